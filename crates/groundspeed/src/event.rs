//! What happened during a frame, for sound and menus.

macro_rules! events {
    ($($(#[$doc:meta])* $name:ident,)+) => {
        /// Something that happened during a frame.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Event { $($(#[$doc])* $name,)+ }

        const ALL: &[Event] = &[$(Event::$name),+];
    };
}

events! {
    /// The player jumped.
    Jump,
    /// The player curled up to roll.
    Roll,
    /// The player braked hard.
    Skid,
    /// A spin dash began or was revved.
    SpinDashRev,
    /// A spin dash was let go.
    SpinDashRelease,
    /// A peel-out began to charge.
    PeelOutRev,
    /// A peel-out was let go.
    PeelOutRelease,
    /// A peel-out or a timed spin dash ended before it was fully charged.
    ChargeLost,
    /// The player tired of standing still, and is about to leave.
    GiveUp,
    /// The player went through the water's surface.
    Splash,
    /// Air is down to 25, 20 or 15 seconds.
    AirWarning,
    /// Air is down to 12 seconds.
    AirRunningOut,
    /// Air ran out.
    Drown,
    /// The player was hit, and lives.
    Hurt,
    /// The player died.
    Death,
    /// The follower was hit, or died.
    FollowerHurt,
    /// The clock reached ten minutes.
    TimeOver,
    /// The act began again after a death.
    Respawn,
    /// The last life is gone.
    GameOver,
    /// A ring was collected.
    Ring,
    /// A life was won.
    ExtraLife,
    /// The player's rings were scattered.
    RingsLost,
    /// Spikes caught the player.
    SpikesHit,
    /// Spikes went in or came out.
    SpikesMove,
    /// A spring, or something springy, threw the player.
    Spring,
    /// A flipper fired.
    Flipper,
    /// A speed booster fired.
    Boost,
    /// A bumper was hit.
    Bumper,
    /// A monitor was broken.
    MonitorBroken,
    /// A shield was won.
    Shield,
    /// Invincibility began.
    InvincibilityStart,
    /// Invincibility ran out.
    InvincibilityEnd,
    /// Speed shoes were won.
    ShoesStart,
    /// Speed shoes ran out.
    ShoesEnd,
    /// A block or a wall was smashed.
    Smash,
    /// A button went down.
    Button,
    /// A checkpoint was lit.
    Checkpoint,
    /// The player breathed a bubble.
    Gulp,
    /// A block was pushed.
    BlockPush,
    /// Something heavy hit the ground, or fell away.
    Thud,
    /// A chain was wound in.
    ChainRattle,
    /// Something took the player's weight.
    Creak,
    /// A fan caught the player, or started.
    Gust,
    /// An enemy was destroyed.
    EnemyDestroyed,
    /// An enemy fired or threw something.
    Shot,
    /// Something blew up.
    Explosion,
    /// A boss's fight began.
    BossAppears,
    /// A boss is winding up an attack.
    BossWarning,
    /// A boss charged, leapt or dived.
    BossLunge,
    /// A walking boss put a foot down.
    BossStep,
    /// A boss's pendulum reached the end of its swing.
    BossTick,
    /// A boss grew angry, and faster.
    BossEnraged,
    /// A boss was hit.
    BossHit,
    /// A boss took its last hit.
    BossBeaten,
    /// A beaten boss's pilot fled, and the fight is over.
    BossEscapes,
    /// The capsule's switch was pressed.
    CapsuleOpened,
    /// A shield's move, or the runner's own flash, was used.
    ShieldMove,
    /// A shot was turned away.
    Deflect,
    /// The flyer beat his wings.
    Flap,
    /// The glider caught a wall or landed from a glide.
    Grab,
    /// A balloon burst.
    Pop,
    /// A cannon took the player in or fired.
    Cannon,
    /// A waterfall is near. It is repeated while it is.
    Waterfall,
    /// A hidden bonus was found.
    HiddenBonus,
    /// The player entered a giant ring.
    GiantRing,
    /// A second passed with fewer than 15 left, in a special stage.
    TimeWarning,
    /// The time UFO appeared, in a special stage.
    TimeUfo,
    /// The gem of a special stage was caught.
    Gem,
    /// A time post was touched.
    TimePost,
    /// The post that the player held was lost.
    TimePostLost,
    /// The player vanished for another time.
    WarpStart,
    /// He arrived there.
    WarpEnd,
    /// The generator was destroyed.
    GoodFuture,
    /// Bonus points were counted.
    TallyStep,
    /// The last bonus points were counted.
    TallyEnd,
    /// The player passed the signpost.
    Signpost,
    /// The act is over.
    ActFinished,
}

/// The different sounds that a level's custom objects can have. Each has one of the top bits of [`Events`].
pub(crate) const MOST_SOUNDS: usize = 32;
const FIRST_SOUND: usize = u128::BITS as usize - MOST_SOUNDS;

const _: () = assert!(ALL.len() <= FIRST_SOUND);

impl Event {
    /// Every event there is.
    pub fn all() -> &'static [Self] {
        ALL
    }
}

/// The events of one frame. [`crate::Level::sounds`] reads the sounds of custom objects from them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Events(u128);

impl Events {
    /// Whether `event` happened.
    pub fn contains(self, event: Event) -> bool {
        self.0 & (1 << event as u32) != 0
    }

    /// Each event that happened, once.
    pub fn iter(self) -> impl Iterator<Item = Event> {
        ALL.iter().copied().filter(move |&event| self.contains(event))
    }

    pub(crate) fn raise(&mut self, event: Event) {
        self.0 |= 1 << event as u32;
    }

    pub(crate) fn has_sound(self, index: usize) -> bool {
        self.0 & (1 << (FIRST_SOUND + index)) != 0
    }

    pub(crate) fn sound(&mut self, index: usize) {
        self.0 |= 1 << (FIRST_SOUND + index);
    }

    pub(crate) fn add_sounds_of(&mut self, other: Self) {
        self.0 |= other.0 >> FIRST_SOUND << FIRST_SOUND;
    }
}
