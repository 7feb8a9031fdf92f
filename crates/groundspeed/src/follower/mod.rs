//! The second character, who follows the player by himself or answers a second pad.

mod pilot;
mod sharing;
#[cfg(test)]
mod tests;
mod trail;

pub use pilot::FollowerMode;
use pilot::Pilot;
pub(crate) use sharing::{Each, Foothold, Who};
use trail::Trail;

use crate::camera::Camera;
use crate::context::Context;
use crate::input::Pad;
use crate::math::Speed;
use crate::object::{Body, Size};
use crate::objects::{State, roll_area};
use crate::player::{Breath, Control, Effects, Perch, Player, Stage, Status};
use crate::pool::Slot;
use crate::rules::rule_group;
use crate::{Bounds, Character, Event, Events, Input, PlayerView, Point, Pose, Rules, World};

/// He starts this far left of the leader.
const HEAD_START: i32 = 32;
const LEFT_MARGIN: i32 = 16;
const EXTENT: Size = Size::new(24, 32);

rule_group! {
    Differences {
        /// On the second pad, pressing jump again sets off his move, such as flight. By himself he never uses it.
        second_pad_has_moves: bool = false, S3 = true;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Follower {
    /// While he takes a turn, these three are the leader's, and his own are in the `Context`.
    player: Player,
    pad: Pad,
    events: Events,
    /// Whose turn it is, while the two are being served one by one.
    turn: Option<Who>,
    breath: Breath,
    trail: Trail,
    pilot: Pilot,
    /// Like an object, he is tested for being on screen only after a frame in which he is drawn.
    shown: bool,
    on_screen: bool,
    /// The object that he last stood on, and the kind that its slot held a frame ago.
    last_perch: Option<Slot>,
    perch_kind: Option<&'static str>,
}

impl Follower {
    pub fn new(leader: &Player, bounds: Bounds, rules: &Rules) -> Self {
        let character = if leader.character == Character::Flyer { Character::Runner } else { Character::Flyer };
        let x = (leader.x() - HEAD_START).max(bounds.left + LEFT_MARGIN);
        let at = Point::new(x, leader.y() + leader.radii.height - character.standing().height);
        Self {
            player: Player::new(character, at, Speed::ZERO, rules),
            pad: Pad::default(),
            events: Events::default(),
            turn: None,
            breath: Breath::default(),
            trail: Trail::new(at),
            pilot: Pilot::default(),
            shown: false,
            on_screen: true,
            last_perch: None,
            perch_kind: None,
        }
    }

    /// Notes where the leader's move has taken him. `pad` is `None` if he did not look at it.
    pub fn watch(&mut self, leader: &Player, was_underwater: bool, pad: Option<&Pad>) {
        self.trail.add(leader, was_underwater, pad);
    }

    /// Frees him from the objects, which are about to start afresh.
    pub fn start_afresh(&mut self, rules: &Rules) {
        self.player.refit(rules);
        (self.player.standing_on, self.player.spin_locked) = (None, false);
        if self.player.control == Control::Carried {
            self.player.control = Control::Own;
        }
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    pub fn player_mut(&mut self) -> &mut Player {
        &mut self.player
    }

    /// Adds his events to the frame's, but for those that would be taken for the leader's fate.
    fn report(&mut self, events: &mut Events) {
        if self.events == Events::default() {
            return;
        }
        events.add_sounds_of(self.events);
        for event in std::mem::take(&mut self.events).iter() {
            match event {
                Event::Hurt | Event::Death | Event::Drown => events.raise(Event::FollowerHurt),
                Event::AirWarning | Event::AirRunningOut | Event::GiveUp => {}
                _ => events.raise(event),
            }
        }
    }
}

/// Springs of every direction count as one kind.
fn kind_of(state: &State) -> &'static str {
    if let State::DiagonalSpring(_) = state { "spring" } else { state.name() }
}

impl Context<'_> {
    /// The follower's own part of a frame, which comes between the leader's and the objects'.
    #[inline(never)]
    pub fn run_follower(&mut self, second_pad: Input) {
        let Some(follower) = self.follower else { return };
        if follower.shown {
            let body = Body { extent: EXTENT, ..Body::at(follower.player.position()) };
            follower.on_screen = body.is_in_view(self.camera, self.rules);
        }
        follower.pad.read(second_pad);
        let began_as = follower.player.status;
        let perch = follower.last_perch.and_then(|slot| self.pool.get(slot));
        if began_as == Status::Normal {
            follower.decide(self.player, perch.map(|it| kind_of(&it.state)), self.clock.frame, self.level.water());
        }
        follower.shown =
            began_as != Status::Normal || follower.player.flashing == 0 || follower.player.flashing & 4 != 0;
        // What went from under him must not leave him standing on air.
        if !perch.is_some_and(|it| it.body.follower.stood_on) {
            follower.player.standing_on = None;
        }
        let has_moves = follower.pilot.obeys_pad() && self.rules.follower.second_pad_has_moves;
        if follower.player.airborne && !has_moves {
            follower.pad.jump_pressed = false;
        }

        let perch = perch.filter(|it| !it.body.edgeless);
        let perch = perch.map(|it| Perch { x: it.body.x(), radius: it.body.extent.width.into() });
        let from_y = follower.player.y();
        self.as_follower(|cx| {
            cx.move_follower(perch);
            if began_as == Status::Normal && cx.player.control != Control::Helpless {
                cx.touch_surroundings();
                roll_area::apply(cx);
            }
        });
        if let Some(follower) = self.follower
            && matches!(follower.player.status, Status::Gone { .. })
        {
            // The last frame of his fall is taken from where he waits.
            let fall = follower.player.y() - from_y;
            follower.leave();
            follower.player.motion.y.shift(fall);
        }
    }

    /// He moves no camera, and a left bound that closes in behind the leader does not hold him.
    fn move_follower(&mut self, perch: Option<Perch>) {
        let mut camera: Camera = *self.camera;
        camera.bounds.left = camera.bounds.left.min(self.level.bounds().left);
        let (level, rules, frame) = (self.level, self.rules, self.clock.frame);
        let (pad, camera, events) = (&*self.pad, &mut camera, &mut *self.events);
        self.player.update(&mut Stage { level, rules, pad, frame, perch, camera, events });
        self.player.animate(rules);
    }

    /// His breath and his dust, which come after the objects.
    #[inline(never)]
    pub fn finish_follower(&mut self) {
        let Some(mut breath) = self.follower.as_ref().map(|follower| follower.breath) else { return };
        let frozen = self.camera.frozen;
        self.as_follower(|cx| {
            breath.update(cx);
            Effects::update(cx);
            cx.update_shield();
        });
        self.camera.frozen = frozen;
        if let Some(follower) = self.follower {
            follower.breath = breath;
            follower.report(self.events);
        }
    }
}

impl World {
    /// The follower, if [`Setup::follower`](crate::Setup::follower) asked for one. While he is
    /// [away](FollowerMode::Away), his position is not a place in the level.
    pub fn follower(&self) -> Option<PlayerView> {
        let follower = self.state.follower.as_ref()?;
        let mut view = self.view_of(&follower.player);
        if follower.pilot.mode() == FollowerMode::Returning && follower.player.status == Status::Normal {
            let pose = if view.character == Character::Flyer { Pose::Fly } else { Pose::Tumble };
            (view.pose, view.pose_age) = (pose, self.frame());
        }
        Some(view)
    }

    /// What the follower is doing, if there is one.
    pub fn follower_mode(&self) -> Option<FollowerMode> {
        Some(self.state.follower.as_ref()?.pilot.mode())
    }
}
