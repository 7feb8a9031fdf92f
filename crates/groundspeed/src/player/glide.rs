//! The glider's glide, and the drop and the slide that end it.

use super::air::heading_of;
use super::{Action, Move, Player, Radii, Stage};
use crate::math::{Direction, Speed};
use crate::terrain::Face;
use crate::{Angle, Event, Input, Pose};

const SPREAD: Radii = Radii { width: 10, height: 10 };
const START_SPEED: Speed = Speed::pixels(4);
/// Added to the y speed at the start, which then is no less than 0.
const START_DIP: Speed = Speed::pixels(2);
const TOP_SPEED: Speed = Speed::pixels(24);
const ACCELERATION: Speed = Speed(4);
/// The acceleration below the starting speed.
const RECOVERY: Speed = Speed(8);
/// The y speed is drawn towards the first by the second.
const SINK_SPEED: Speed = Speed(128);
const SINK_CHANGE: Speed = Speed(32);
const TURN: Angle = Angle(2);
const RIGHTWARDS: Angle = Angle(0);
const LEFTWARDS: Angle = Angle(128);
const SLIDE_FRICTION: Speed = Speed(32);
/// A slide ends over a drop this deep.
const SLIDE_REACH: i32 = 14;
const LANDING_LOCK: u8 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Glide {
    /// His ground speed is his speed along `bearing`, which is seen from above.
    Soaring {
        bearing: Angle,
    },
    Dropping,
    /// On his belly. He still counts as off the ground.
    Sliding,
    /// He lets go if he is moved from the column `x`.
    Climbing {
        x: i16,
        moving: bool,
    },
    PullingUp {
        frames: u8,
    },
}

impl Glide {
    /// The pose, and how far into its animation he is.
    pub fn pose(self, player: &Player) -> (Pose, u32) {
        let age = player.animation.age;
        match self {
            Self::Soaring { bearing: RIGHTWARDS | LEFTWARDS } => (Pose::Glide, age),
            Self::Soaring { bearing } => {
                let turned = bearing.0 % 128;
                (Pose::GlideTurn, (turned.min(128 - turned) / TURN.0).into())
            }
            Self::Dropping => (Pose::Drop, age),
            Self::Sliding => (Pose::Slide, age),
            Self::Climbing { moving: true, .. } => (Pose::Climb, (i32::from(i16::MAX) - player.y()).unsigned_abs()),
            Self::Climbing { .. } => (Pose::Cling, age),
            Self::PullingUp { frames } => (Pose::PullUp, frames.into()),
        }
    }
}

/// What a glider has run into.
struct Contact {
    wall: bool,
    floor: bool,
}

/// A turn that has begun goes on by itself, and the other direction reverses it.
fn turned(bearing: Angle, stage: &Stage) -> Angle {
    let from_right = Angle(bearing.signed().unsigned_abs() as u8);
    if stage.pad.holds(Input::LEFT) && bearing != LEFTWARDS {
        from_right + TURN
    } else if stage.pad.holds(Input::RIGHT) && bearing != RIGHTWARDS {
        RIGHTWARDS - from_right + TURN
    } else if matches!(bearing, RIGHTWARDS | LEFTWARDS) {
        bearing
    } else {
        bearing + TURN
    }
}

impl Player {
    pub(super) fn start_glide(&mut self) {
        (self.rolling, self.radii, self.angle, self.ground_speed) = (false, SPREAD, Angle(0), START_SPEED);
        self.motion.set_speeds(START_SPEED * self.facing(), (self.motion.y_speed + START_DIP).max(Speed::ZERO));
        self.enter(Glide::Soaring { bearing: if self.facing_left { LEFTWARDS } else { RIGHTWARDS } });
    }

    pub(super) fn enter(&mut self, phase: Glide) {
        self.special = Move::Glide(phase);
        self.animation.play(Action::Soar);
        self.animation.restart();
    }

    pub(super) fn start_drop(&mut self) {
        self.radii = self.character.standing();
        self.enter(Glide::Dropping);
    }

    #[inline(never)]
    pub(super) fn glide(&mut self, phase: Glide, stage: &mut Stage) {
        if matches!(self.animation.action, Action::Spring | Action::Gulp) {
            self.end_move();
            return self.fall(stage);
        }
        if let Glide::Soaring { bearing } = phase {
            self.steer_glide(bearing, stage);
        }
        stage.camera.recentre();
        self.keep_in_bounds(stage);
        self.motion.advance();
        match self.special {
            Move::Glide(Glide::Soaring { .. }) => self.soar(stage),
            Move::Glide(Glide::Dropping) => self.drop_down(stage),
            Move::Glide(Glide::Sliding) => self.slide(stage),
            Move::Glide(Glide::Climbing { x, .. }) => self.climb(x, stage),
            Move::Glide(Glide::PullingUp { frames }) => self.pull_up(frames + 1, stage),
            _ => {}
        }
    }

    fn steer_glide(&mut self, bearing: Angle, stage: &Stage) {
        self.ground_speed = match self.ground_speed.abs() {
            speed if speed < START_SPEED => speed + RECOVERY,
            speed if speed < TOP_SPEED && matches!(bearing, RIGHTWARDS | LEFTWARDS) => speed + ACCELERATION,
            speed => speed,
        };
        let bearing = turned(bearing, stage);
        (self.special, self.facing_left) = (Move::Glide(Glide::Soaring { bearing }), !bearing.within(64));
        self.motion.x_speed = self.ground_speed.scaled(bearing.cos());
        self.motion.y_speed += if self.motion.y_speed < SINK_SPEED { SINK_CHANGE } else { -SINK_CHANGE };
        if self.y() < stage.sky() {
            (self.motion.x_speed, self.ground_speed) = (self.motion.x_speed >> 1, self.ground_speed >> 1);
        }
    }

    fn soar(&mut self, stage: &mut Stage) {
        let contact = self.feel_around(stage);
        if contact.floor {
            stage.events.raise(Event::Grab);
            if self.is_on_floor() {
                self.enter(Glide::Sliding);
                self.effects.start_skid(self.air);
            } else {
                self.motion.set_speeds(self.ground_speed, Speed::ZERO);
                self.touch_down(stage.rules);
            }
        } else if contact.wall {
            self.grab_wall(stage);
        } else if !stage.pad.holds(Input::JUMP) {
            self.motion.x_speed = self.motion.x_speed >> 2;
            self.start_drop();
        }
    }

    fn drop_down(&mut self, stage: &mut Stage) {
        self.steer_in_air(stage);
        self.motion.y_speed += self.gravity(stage.rules);
        if self.feel_around(stage).floor {
            self.come_to_rest(Action::Walk, stage);
            stage.events.raise(Event::Grab);
            if self.is_on_floor() {
                self.control_lock = LANDING_LOCK;
                self.animation.play(Action::Squat);
            }
        }
    }

    fn slide(&mut self, stage: &mut Stage) {
        let leftwards = self.motion.x_speed < Speed::ZERO;
        self.motion.x_speed += if leftwards { SLIDE_FRICTION } else { -SLIDE_FRICTION };
        if !stage.pad.holds(Input::JUMP) || (self.motion.x_speed < Speed::ZERO) != leftwards {
            self.stand_up_from(self.radii);
            self.control_lock = LANDING_LOCK;
            return self.come_to_rest(Action::Recover, stage);
        }
        self.feel_around(stage);
        let [floor, _] = self.sense_pair(stage, Direction::Down, Face::Top);
        if floor.distance < SLIDE_REACH {
            self.rest_on(floor);
        } else {
            self.start_drop();
        }
    }

    pub(super) fn come_to_rest(&mut self, action: Action, stage: &Stage) {
        self.halt();
        self.touch_down(stage.rules);
        self.animation.play(action);
    }

    /// Keeps him out of the terrain without landing him.
    fn feel_around(&mut self, stage: &Stage) -> Contact {
        let way = heading_of(&self.motion);
        let wall = if way.is_vertical() {
            self.meet_wall(stage, Direction::Left) | self.meet_wall(stage, Direction::Right)
        } else {
            self.meet_wall(stage, way)
        };
        let under_ceiling = way != Direction::Down && self.meet_ceiling(stage);
        let mut contact = Contact { wall, floor: false };
        if !under_ceiling && self.motion.y_speed >= Speed::ZERO {
            let [floor, _] = self.sense_pair(stage, Direction::Down, Face::Top);
            if floor.distance < 0 {
                self.rest_on(floor);
                (self.motion.y_speed, contact.floor) = (Speed::ZERO, true);
            }
        }
        contact
    }

    fn meet_ceiling(&mut self, stage: &Stage) -> bool {
        let [ceiling, _] = self.sense_pair(stage, Direction::Up, Face::SidesAndBottom);
        if ceiling.distance < 0 {
            self.duck_under(ceiling);
        }
        ceiling.distance < 0
    }
}
