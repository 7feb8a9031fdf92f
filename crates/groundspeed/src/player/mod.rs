//! The player.

mod air;
mod animation;
mod attack;
mod breath;
mod character;
mod charge;
mod climb;
mod effects;
mod fate;
mod flight;
mod footing;
mod gait;
mod glide;
mod ground;
mod handling;
mod look;
mod moves;
mod powers;
mod roll;
mod sensors;
mod shield;
mod stand;
#[cfg(test)]
mod tests;
mod touch;
mod turns;
mod water;

pub(crate) use animation::{Action, Animation};
pub(crate) use breath::{Breath, FULL_AIR, LOW_AIR};
pub use character::Character;
pub(crate) use effects::Effects;
pub(crate) use fate::{FLASHING_FRAMES, Status};
use handling::Handling;
use look::Taps;
use moves::Move;
use powers::Powers;
pub(crate) use sensors::PUSH_RADIUS;
pub use shield::Shield;

use crate::camera::Camera;
use crate::input::Pad;
use crate::math::{Motion, Speed};
use crate::pool::Slot;
use crate::rules::CrouchHitbox;
use crate::{Angle, Events, Layer, Level, Point, Pose, Rules};

/// Half the size of a box, not counting its centre pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Radii {
    pub width: i32,
    pub height: i32,
}

pub(crate) const CURLED: Radii = Radii { width: 7, height: 14 };

/// Who moves the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Control {
    Own,
    /// An object does. He still touches things.
    Carried,
    /// He is out of play, and nothing is solid to him.
    Helpless,
}

/// The top of the object that the player stands on.
#[derive(Clone, Copy)]
pub(crate) struct Perch {
    pub x: i32,
    pub radius: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Player {
    pub motion: Motion,
    pub ground_speed: Speed,
    pub angle: Angle,
    pub radii: Radii,
    pub layer: Layer,
    pub over_scenery: bool,
    pub character: Character,
    pub status: Status,
    pub animation: Animation,
    pub effects: Effects,
    pub facing_left: bool,
    pub airborne: bool,
    pub rolling: bool,
    pub pushing: bool,
    pub underwater: bool,
    /// In a jump, whose height the button still decides.
    pub jumping: bool,
    /// In a jump out of a roll, which cannot be steered.
    pub roll_jumping: bool,
    /// Charging a spin dash. It outlasts a fall, and a player who rolls with it set cannot uncurl or jump.
    pub spin_locked: bool,
    /// While `spin_locked` keeps him rolling, neither friction nor steering acts on him.
    pub coasting: bool,
    /// Twirling until he lands. It is only for show.
    pub tumbling: bool,
    /// Taken out of sight by a giant ring.
    pub vanished: bool,
    pub control: Control,
    /// The slot of the object that he stands on.
    pub standing_on: Option<Slot>,
    pub powers: Powers,
    /// Things destroyed since he last landed.
    pub chain: u8,
    /// Frames on the ground for which left and right are ignored.
    pub control_lock: u8,
    /// Frames of safety left after a hit.
    pub flashing: u8,
    /// Seconds of breath left.
    pub air: u8,
    special: Move,
    handling: Handling,
    /// The spin dash's charge, in 256ths of a rev.
    revs: u16,
    /// Frames for which a peel-out or a timed spin dash has charged, up to a full charge; otherwise 0.
    charge: u8,
    taps: Taps,
    /// Frames for which up or down has been held at rest.
    looking: u8,
    /// Frames for which a wall on the right cannot push him out.
    wall_hold: u8,
    /// For each sensor of a pair: it has seen no tile since it last followed the ground.
    sensing_gap: [bool; 2],
    /// The same as the last frame ended, which tells the side of a ledge.
    over_gap: [bool; 2],
}

/// What the player acts on during a frame.
pub(crate) struct Stage<'a> {
    pub level: &'a Level,
    pub rules: &'a Rules,
    pub pad: &'a Pad,
    /// The level's frame counter.
    pub frame: u32,
    /// `None` on terrain, and on an object without edges.
    pub perch: Option<Perch>,
    pub camera: &'a mut Camera,
    pub events: &'a mut Events,
}

impl Stage<'_> {
    /// The highest that he can fly or climb.
    fn sky(&self) -> i32 {
        self.camera.bounds.top + 16
    }
}

impl Player {
    pub fn new(character: Character, at: Point, ground_speed: Speed, rules: &Rules) -> Self {
        Self {
            motion: Motion::at(at),
            ground_speed,
            angle: Angle(0),
            radii: character.standing(),
            layer: Layer::Front,
            over_scenery: false,
            character,
            status: Status::Normal,
            animation: Animation::default(),
            effects: Effects::default(),
            facing_left: false,
            airborne: false,
            rolling: false,
            pushing: false,
            underwater: false,
            jumping: false,
            roll_jumping: false,
            spin_locked: false,
            coasting: false,
            tumbling: false,
            vanished: false,
            control: Control::Own,
            standing_on: None,
            powers: Powers::default(),
            chain: 0,
            control_lock: 0,
            flashing: 0,
            air: FULL_AIR,
            special: Move::Ready,
            handling: Handling::dry(rules),
            revs: 0,
            charge: 0,
            taps: Taps::default(),
            looking: 0,
            wall_hold: 0,
            sensing_gap: [false; 2],
            over_gap: [false; 2],
        }
    }

    pub fn x(&self) -> i32 {
        self.motion.x.pixel()
    }

    pub fn y(&self) -> i32 {
        self.motion.y.pixel()
    }

    pub fn position(&self) -> Point {
        self.motion.position()
    }

    /// -1 facing left, 1 facing right.
    pub fn facing(&self) -> i32 {
        if self.facing_left { -1 } else { 1 }
    }

    /// The player's own part of a frame, but for `animate`.
    pub fn update(&mut self, stage: &mut Stage) {
        match self.status {
            Status::Normal => self.play(stage),
            Status::Hurt => self.reel(stage),
            Status::Drowning => self.sink(),
            Status::Dead => self.fall_dead(stage),
            Status::Gone { frames } => self.status = Status::Gone { frames: frames.saturating_add(1) },
        }
        stage.camera.note_player(self.x());
    }

    #[inline(always)]
    fn play(&mut self, stage: &mut Stage) {
        self.count_charge();
        stage.camera.lead(self.ground_speed, stage.rules);
        match (self.control != Control::Own, self.airborne, self.rolling) {
            (true, ..) if self.has_given_up() => self.leave(stage),
            (true, ..) => self.end_move(),
            (_, true, _) => self.move_in_air(stage),
            (_, _, true) => self.roll(stage),
            _ => self.run(stage),
        }
        self.flashing = self.flashing.saturating_sub(1);
        self.wear_powers(stage);
        self.cross_water(stage);
        self.over_gap = self.sensing_gap;
    }

    /// The centre and radii of the box that touches rings and enemies.
    pub fn hitbox(&self, rules: &Rules) -> (Point, Radii) {
        let height = self.radii.height - 3;
        let crouched = self.animation.action == Action::Crouch
            && match rules.stand.crouch_hitbox {
                CrouchHitbox::AtOnce => true,
                CrouchHitbox::OnceDown => self.animation.age >= 6,
                CrouchHitbox::Never => false,
            };
        if (crouched || self.animation.gait.low) && self.character == Character::Runner {
            (self.position().offset(0, 22 - height), Radii { width: 8, height: 10 })
        } else {
            (self.position(), Radii { width: 8, height })
        }
    }

    /// The box that touches objects, which the insta-shield makes larger.
    pub fn reach(&self, rules: &Rules) -> (Point, Radii) {
        if self.has_insta_shield(rules) { (self.position(), touch::SHIELD_REACH) } else { self.hitbox(rules) }
    }

    fn halt(&mut self) {
        self.motion.set_speeds(Speed::ZERO, Speed::ZERO);
        self.ground_speed = Speed::ZERO;
    }

    /// The pose of a flight or a glide that is under way, and how far into its animation he is.
    pub fn soaring_pose(&self) -> Option<(Pose, u32)> {
        match self.special {
            _ if self.rolling => None,
            Move::Flight(flight) => Some((flight.pose(self.underwater), self.animation.age)),
            Move::Glide(glide) => Some(glide.pose(self)),
            _ => None,
        }
    }

    pub fn attracts_rings(&self) -> bool {
        self.powers.shield == Some(Shield::Lightning)
    }

    /// Whether he breaks what he touches. The animation decides, not whether he is curled up.
    pub fn is_spinning(&self) -> bool {
        self.animation.action == Action::Roll
    }

    /// Objects and the player share the sensors' memory, so one that looks at the ground wipes part of it.
    pub fn lend_sensor(&mut self) {
        self.sensing_gap[0] = false;
    }

    /// Just after a hit, rings pass through him.
    pub fn can_take_rings(&self) -> bool {
        self.flashing < 90
    }
}
