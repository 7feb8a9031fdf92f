//! Read-only views of a world, for pictures, traces and agents.

use crate::follower::Follower;
use crate::math::Speed;
use crate::object::{Body, Object};
use crate::objects::{corkscrew, ring};
use crate::player::{Action, Player, Status};
use crate::rules::RingStore;
use crate::words::{Choice, choice};
use crate::{Angle, Character, Layer, Level, Name, Point, Rules, Shield, VIEW_WIDTH, World};

/// A standing player shows impatience after this many frames.
const WAIT_AFTER: u32 = 180;
/// Rings are listed this far to each side of the view, for pictures that are wider than it.
const WIDE_MARGIN: i32 = 128;

choice! {
    /// What the player is seen to be doing.
    #[non_exhaustive]
    pub enum Pose {
        /// At rest.
        Stand = "stand",
        /// At rest for a long time.
        Wait = "wait",
        /// Upright and below the usual top speed, in the air too.
        Walk = "walk",
        /// Upright and at the usual top speed or more.
        Run = "run",
        /// Upright and at 10 pixels a frame or more, under rules that have the peel-out.
        Sprint = "sprint",
        /// Charging a peel-out.
        PeelOut = "peel_out",
        /// Curled up, rolling or jumping.
        Roll = "roll",
        /// Braking hard.
        Skid = "skid",
        /// Pushing a wall or an object.
        Push = "push",
        /// At an edge.
        Balance = "balance",
        /// Looking up.
        LookUp = "look_up",
        /// Looking down.
        Crouch = "crouch",
        /// Charging a spin dash.
        SpinDash = "spin_dash",
        /// Thrown upwards by an object.
        Spring = "spring",
        /// Twirling through the air.
        Tumble = "tumble",
        /// Running round a corkscrew. Its age is the twelfths of a turn that he has made.
        Twist = "twist",
        /// Breathing a bubble.
        Gulp = "gulp",
        /// Thrown back by a hit.
        Hurt = "hurt",
        /// Falling off the screen.
        Dead = "dead",
        /// Sinking.
        Drown = "drown",
        /// Flying.
        Fly = "fly",
        /// Flying, too tired to rise.
        FlyTired = "fly_tired",
        /// Swimming.
        Swim = "swim",
        /// Swimming, too tired to rise.
        SwimTired = "swim_tired",
        /// Gliding.
        Glide = "glide",
        /// Turning in a glide. Its age is the frames of turning from level flight, and so runs down again.
        GlideTurn = "glide_turn",
        /// Falling after a glide.
        Drop = "drop",
        /// Sliding on his belly.
        Slide = "slide",
        /// Getting up from that.
        GetUp = "get_up",
        /// Climbing. Its age counts pixels upwards.
        Climb = "climb",
        /// Holding still on a wall.
        Cling = "cling",
        /// Pulling himself over a ledge.
        PullUp = "pull_up",
    }
}

impl Pose {
    /// Every pose.
    pub fn all() -> &'static [Self] {
        Self::ALL
    }

    /// The name of its animation in a sprite sheet.
    pub fn name(self) -> &'static str {
        self.word()
    }

    fn of(player: &Player, perch: Option<&Object>, rules: &Rules) -> (Self, u32) {
        if let Some(pose) = player.soaring_pose() {
            return pose;
        }
        if let (Action::Walk, Some(twist)) =
            (player.animation.action, perch.and_then(|it| corkscrew::twist(it, player.x())))
        {
            return (Self::Twist, twist);
        }
        let age = player.animation.age;
        let pose = match player.animation.action {
            Action::Walk if player.tumbling => Self::Tumble,
            Action::Walk if player.pushing => Self::Push,
            Action::Walk if player.is_charging() && player.ground_speed.abs() < Speed::pixels(3) => Self::Run,
            Action::Walk if player.is_charging() => Self::PeelOut,
            Action::Walk if rules.ground.peel_out && player.ground_speed.abs() >= Speed::pixels(10) => Self::Sprint,
            Action::Walk if player.ground_speed.abs() >= Speed::pixels(6).min(rules.figures.top_speed.0) => Self::Run,
            Action::Walk | Action::Soar => Self::Walk,
            Action::Recover => Self::GetUp,
            Action::Stand if age >= WAIT_AFTER => return (Self::Wait, age - WAIT_AFTER),
            Action::Stand | Action::Stir | Action::GetUp => Self::Stand,
            Action::GiveUp if player.airborne => Self::Spring,
            Action::GiveUp => Self::Wait,
            Action::Roll if player.is_charging() => Self::SpinDash,
            Action::Roll => Self::Roll,
            Action::Skid => Self::Skid,
            Action::Balance => Self::Balance,
            Action::LookUp => Self::LookUp,
            Action::Crouch | Action::Squat => Self::Crouch,
            Action::SpinDash => Self::SpinDash,
            Action::Spring => Self::Spring,
            Action::Gulp => Self::Gulp,
            Action::Hurt => Self::Hurt,
            Action::Dead => Self::Dead,
            Action::Drown => Self::Drown,
        };
        (pose, age)
    }
}

/// Whether the player is in control.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Condition {
    /// In play.
    Normal,
    /// Thrown back by a hit.
    Hurt,
    /// Dead.
    Dead,
}

/// The player. Speeds are in 256ths of a pixel a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayerView {
    /// Who it is.
    pub character: Character,
    /// The centre.
    pub position: Point,
    /// The rest of the position, in 65536ths of a pixel.
    pub subpixel: (u16, u16),
    /// Speed to the right.
    pub x_speed: i32,
    /// Speed downwards.
    pub y_speed: i32,
    /// Speed along the ground.
    pub ground_speed: i32,
    /// The angle of the ground. In the air it returns to 0.
    pub angle: Angle,
    /// From the centre to each foot sensor, sideways.
    pub width_radius: i32,
    /// From the centre to the feet.
    pub height_radius: i32,
    /// The layer that he collides with.
    pub layer: Layer,
    /// Whether he is drawn over the scenery that would otherwise hide him.
    pub over_scenery: bool,
    /// Whether he is in play, hurt or dead.
    pub condition: Condition,
    /// What he is seen to be doing.
    pub pose: Pose,
    /// Frames since the pose began.
    pub pose_age: u32,
    /// Pixels covered at ground speed, for pacing a walk. It wraps.
    pub stride: u32,
    /// Whether he faces left.
    pub facing_left: bool,
    /// Whether he is off the ground.
    pub airborne: bool,
    /// Whether he is curled up.
    pub rolling: bool,
    /// Whether he stands on an object.
    pub on_object: bool,
    /// The shield that will take the next hit.
    pub shield: Option<Shield>,
    /// Whether he is invincible.
    pub invincible: bool,
    /// Whether he has speed shoes.
    pub speed_shoes: bool,
    /// Whether he pushes something.
    pub pushing: bool,
    /// Whether he is under water.
    pub underwater: bool,
    /// Whether he is safe after a hit.
    pub flashing: bool,
    /// Taken out of sight by a giant ring.
    pub vanished: bool,
    /// Frames on the ground for which left and right are ignored.
    pub control_lock: u32,
    /// Seconds of breath left.
    pub air_seconds: u32,
}

/// An object, or a part of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ObjectView {
    /// Its slot, numbered as in the game that the rules follow.
    pub slot: u32,
    /// What it is.
    pub kind: Name,
    /// Its centre.
    pub position: Point,
}

/// Something to draw, by name. The simulation knows no art.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sprite {
    /// The name of a sprite sheet.
    pub sheet: Name,
    /// The name of an animation in it.
    pub animation: Name,
    /// Frames since that animation began.
    pub age: u32,
    /// Where the sheet's origin goes.
    pub position: Point,
    /// Mirrored left to right.
    pub flip_x: bool,
    /// Mirrored top to bottom.
    pub flip_y: bool,
    /// Drawn over the player, not behind him.
    pub in_front: bool,
    /// The row of the level from which it is cut off, if it is sinking into the ground.
    pub hidden_from: Option<i32>,
}

impl Sprite {
    pub(crate) fn new(sheet: &'static str, animation: &'static str, position: Point, age: u32) -> Self {
        let (sheet, animation) = (sheet.into(), animation.into());
        Self { sheet, animation, age, position, flip_x: false, flip_y: false, in_front: false, hidden_from: None }
    }

    /// At an object's place, with its flips and its age.
    pub(crate) fn of(body: &Body, sheet: &'static str, animation: &'static str) -> Self {
        Self {
            flip_x: body.flip_x,
            flip_y: body.flip_y,
            ..Self::new(sheet, animation, body.position(), body.age.into())
        }
    }

    pub(crate) fn aged(self, age: impl Into<u32>) -> Self {
        Self { age: age.into(), ..self }
    }

    pub(crate) fn moved(self, x: i32, y: i32) -> Self {
        Self { position: self.position.offset(x, y), ..self }
    }

    pub(crate) fn flipped(self, flip_x: bool, flip_y: bool) -> Self {
        Self { flip_x, flip_y, ..self }
    }

    pub(crate) fn in_front(self) -> Self {
        Self { in_front: true, ..self }
    }
}

/// What an object draws on.
pub(crate) struct Canvas<'a> {
    pub level: &'a Level,
    pub rules: &'a Rules,
    pub camera: Point,
    /// The level's frame counter, for things that move in step.
    pub frame: u32,
    /// Nothing should blink or flash.
    pub steady: bool,
    leader: Character,
    visit: &'a mut dyn FnMut(Sprite),
}

impl Canvas<'_> {
    pub fn add(&mut self, sprite: Sprite) {
        (self.visit)(sprite);
    }

    /// The one of these that shows the player: the runner's, the flyer's or the glider's.
    pub fn for_leader(&self, [runner, flyer, glider]: [&'static str; 3]) -> &'static str {
        match self.leader {
            Character::Runner => runner,
            Character::Flyer => flyer,
            Character::Glider => glider,
        }
    }
}

impl World {
    /// The player.
    pub fn player(&self) -> PlayerView {
        self.view_of(&self.state.player)
    }

    pub(crate) fn view_of(&self, player: &Player) -> PlayerView {
        PlayerView::of(player, player.standing_on.and_then(|slot| self.state.pool.get(slot)), &self.rules)
    }
}

impl PlayerView {
    pub(crate) fn of(player: &Player, perch: Option<&Object>, rules: &Rules) -> Self {
        let (pose, pose_age) = Pose::of(player, perch, rules);
        PlayerView {
            character: player.character,
            position: player.position(),
            subpixel: (player.motion.x.subpixel(), player.motion.y.subpixel()),
            x_speed: player.motion.x_speed.0.into(),
            y_speed: player.motion.y_speed.0.into(),
            ground_speed: player.ground_speed.0.into(),
            angle: player.angle,
            width_radius: player.radii.width,
            height_radius: player.radii.height,
            layer: player.layer,
            over_scenery: player.over_scenery,
            condition: match player.status {
                Status::Normal => Condition::Normal,
                Status::Hurt => Condition::Hurt,
                _ => Condition::Dead,
            },
            pose,
            pose_age,
            stride: player.animation.stride >> 8,
            facing_left: player.facing_left,
            airborne: player.airborne,
            rolling: player.rolling,
            on_object: player.standing_on.is_some(),
            shield: player.powers.shield,
            invincible: player.powers.is_invincible(),
            speed_shoes: player.powers.has_shoes(),
            pushing: player.pushing,
            underwater: player.underwater,
            flashing: player.flashing > 0 && player.status == Status::Normal,
            vanished: player.vanished,
            control_lock: player.control_lock.into(),
            air_seconds: player.air.into(),
        }
    }
}

impl World {
    /// Calls `visit` for each object in the pool, and for each of its parts, in slot order.
    pub fn objects(&self, mut visit: impl FnMut(ObjectView)) {
        for (slot, object) in self.state.pool.iter() {
            let slot = u32::from(slot) + u32::from(self.rules.objects.first_slot);
            let mut visit_at = |position| visit(ObjectView { slot, kind: object.state.name_in(&self.level), position });
            visit_at(object.body.position());
            object.state.parts(&object.body, &mut visit_at);
        }
    }

    /// Calls `visit` for everything to draw near the view but the player and the ground, from back to front.
    pub fn sprites(&self, visit: impl FnMut(Sprite)) {
        self.visit_sprites(false, visit);
    }

    /// The same, but whatever would blink or flash holds still.
    pub fn steady_sprites(&self, visit: impl FnMut(Sprite)) {
        self.visit_sprites(true, visit);
    }

    fn visit_sprites(&self, steady: bool, mut visit: impl FnMut(Sprite)) {
        let (state, camera) = (&self.state, self.camera());
        let leader = state.player.character;
        let mut canvas = Canvas {
            level: &self.level,
            rules: &self.rules,
            camera,
            frame: self.frame(),
            leader,
            steady,
            visit: &mut visit,
        };
        if self.rules.rings.kept_as == RingStore::Field {
            let rings = self.level.rings();
            for at in state.ring_field.between(rings, camera.x - WIDE_MARGIN, camera.x + VIEW_WIDTH + WIDE_MARGIN) {
                ring::draw(at, &mut canvas);
            }
            state.ring_field.draw_sparkles(rings, &mut canvas);
        }
        for (_, object) in state.pool.iter() {
            object.state.draw(&object.body, &mut canvas);
        }
        state.shared.travel.draw(&mut canvas);
        state.player.powers.draw(&state.player, &mut canvas);
        let players = std::iter::once(&state.player).chain(state.follower.as_ref().map(Follower::player));
        players.filter_map(|player| player.effects.splash(&self.level)).for_each(|splash| canvas.add(splash));
    }
}
