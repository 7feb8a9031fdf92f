//! Jumping, falling through the air and landing.

use super::ground::{STEERING, accelerated};
use super::{Action, Character, Move, Player, Stage, Taps};
use crate::math::{Direction, Motion, Speed};
use crate::rules::Uncurl;
use crate::sensor::Reading;
use crate::terrain::Face;
use crate::{Angle, Event, Input, Rules};

const GLIDER_JUMP_LOSS: Speed = Speed(128);
/// Letting go of jump cuts the rise to this.
const RELEASE_SPEED: Speed = Speed::pixels(-4);
const WET_RELEASE_SPEED: Speed = Speed::pixels(-2);
/// The fastest rise outside a jump, and the fastest fall that a wall turns into ground speed.
const TOP_Y_SPEED: Speed = Speed(4032);
const TOP_FALL_SPEED: Speed = Speed::pixels(16);
/// Drag acts while rising more slowly than this.
const DRAG_SPEED: Speed = Speed::pixels(-4);
const LEAST_HEADROOM: i32 = 6;
/// A ceiling that he is this far into while flying left is taken for a wall on the right.
const DEEP_CEILING: i32 = 20;

impl Player {
    /// Jumps if asked to and there is room, which takes up the frame.
    #[inline(always)]
    pub(super) fn jump(&mut self, stage: &mut Stage) -> bool {
        stage.pad.jump_pressed && self.take_off(stage)
    }

    #[inline(never)]
    fn take_off(&mut self, stage: &mut Stage) -> bool {
        if self.jump_is_for_charging(stage) {
            return false;
        }
        let overhead = self.angle.quadrant().opposite();
        let face = if overhead == Direction::Down { Face::Top } else { Face::SidesAndBottom };
        self.sensing_gap = [false; 2];
        if self.sense_pair(stage, overhead, face)[0].distance < LEAST_HEADROOM {
            return false;
        }
        let speed = self.jump_speed(stage.rules);
        self.spring_off(if self.character == Character::Glider { speed - GLIDER_JUMP_LOSS } else { speed });
        self.taps = Taps::default();
        if !self.rolling {
            self.curl();
        } else if !stage.rules.air.plain_roll_jump {
            self.roll_jumping = true;
            self.radii = self.character.standing();
        }
        stage.events.raise(Event::Jump);
        true
    }

    /// Leaves the ground at a right angle to it.
    pub(super) fn spring_off(&mut self, speed: Speed) {
        let away = self.angle - Angle::QUARTER;
        self.motion.x_speed += speed.scaled(away.cos());
        self.motion.y_speed += speed.scaled(away.sin());
        (self.airborne, self.jumping, self.pushing) = (true, true, false);
    }

    /// An ordinary frame in the air.
    #[inline(always)]
    pub(super) fn fall(&mut self, stage: &mut Stage) {
        if stage.rules.animation.walks_when_falling
            && !self.rolling
            && self.motion.y_speed >= Speed::ZERO
            && self.animation.action != Action::Gulp
        {
            self.animation.play(Action::Walk);
        }
        self.limit_rise(stage);
        self.drift(self.gravity(stage.rules), stage);
    }

    /// Steers, moves and meets the terrain.
    #[inline(always)]
    pub(super) fn drift(&mut self, gravity: Speed, stage: &mut Stage) {
        self.steer_in_air(stage);
        self.keep_in_bounds(stage);
        self.motion.fall(gravity);
        self.cap_fall(gravity, stage.rules);
        self.angle = self.angle - Angle(self.angle.signed().clamp(-2, 2) as u8);
        self.collide(stage);
    }

    /// The cap is on a fall at full gravity, so a weaker `gravity` lowers it.
    #[inline(always)]
    pub(super) fn cap_fall(&mut self, gravity: Speed, rules: &Rules) {
        if rules.air.caps_fall {
            self.motion.y_speed = self.motion.y_speed.min(TOP_FALL_SPEED - Motion::GRAVITY + gravity);
        }
    }

    #[inline(always)]
    pub(super) fn steer_in_air(&mut self, stage: &mut Stage) {
        for (button, sign) in STEERING {
            if stage.pad.holds(button) && !self.roll_jumping {
                let (gain, top_speed) = (self.handling.acceleration * 2, self.handling.top_speed);
                self.motion.x_speed =
                    accelerated(self.motion.x_speed, sign, gain, top_speed, stage.rules.air.over_top_speed);
                self.facing_left = sign < 0;
            }
        }
        stage.camera.recentre();
        if (DRAG_SPEED..Speed::ZERO).contains(&self.motion.y_speed) {
            self.motion.x_speed -= self.motion.x_speed >> 5;
        }
    }

    fn limit_rise(&mut self, stage: &mut Stage) {
        let release_speed = if self.underwater { WET_RELEASE_SPEED } else { RELEASE_SPEED };
        if !self.jumping {
            if !self.spin_locked {
                self.motion.y_speed = self.motion.y_speed.max(-TOP_Y_SPEED);
            }
        } else if self.motion.y_speed >= release_speed {
            if stage.pad.jump_pressed {
                self.start_move(stage);
            }
        } else if !stage.pad.holds(Input::JUMP) {
            self.motion.y_speed = release_speed;
        }
    }

    /// Meets walls, ceilings and floors. The way that he mostly moves decides which sensors look.
    pub(super) fn collide(&mut self, stage: &Stage) {
        match heading_of(&self.motion) {
            side @ (Direction::Left | Direction::Right) => self.collide_sideways(stage, side),
            way => {
                self.meet_wall(stage, Direction::Left);
                self.meet_wall(stage, Direction::Right);
                if way == Direction::Down { self.drop_on_floor(stage) } else { self.rise_into_ceiling(stage) }
            }
        }
    }

    #[inline(always)]
    pub(super) fn meet_wall(&mut self, stage: &Stage, side: Direction) -> bool {
        let room = self.sense_wall(stage, self.position(), side);
        if room < 0 {
            self.motion.shift(side, room);
            self.motion.x_speed = Speed::ZERO;
        }
        room < 0
    }

    fn collide_sideways(&mut self, stage: &Stage, side: Direction) {
        let looks_past_walls = stage.rules.air.looks_past_walls;
        if self.meet_wall(stage, side) {
            self.ground_speed = self.motion.y_speed;
            if !looks_past_walls {
                return;
            }
        }
        let [ceiling, _] = self.sense_pair(stage, Direction::Up, Face::SidesAndBottom);
        if ceiling.distance <= -DEEP_CEILING && side == Direction::Left && looks_past_walls {
            self.meet_wall(stage, Direction::Right);
        } else if ceiling.distance < 0 {
            self.duck_under(ceiling);
        } else if self.motion.y_speed >= Speed::ZERO {
            let [floor, _] = self.sense_pair(stage, Direction::Down, Face::Top);
            if floor.distance < 0 {
                self.rest_on(floor);
                self.run_on_from_x_speed();
                self.land(stage.rules);
            }
        }
    }

    fn drop_on_floor(&mut self, stage: &Stage) {
        let [floor, other] = self.sense_pair(stage, Direction::Down, Face::Top);
        // With both feet deeper than a frame's fall explains, he came from below a jump-through floor.
        if floor.distance >= 0 || other.distance < -(self.motion.y_speed.whole() + 8) {
            return;
        }
        self.rest_on(floor);
        if is_steep(self.angle) {
            self.motion.set_speeds(Speed::ZERO, self.motion.y_speed.min(TOP_Y_SPEED));
        } else if (self.angle + Angle(16)).0 & 32 != 0 {
            self.motion.y_speed = self.motion.y_speed >> 1;
        } else {
            self.run_on_from_x_speed();
            return self.land(stage.rules);
        }
        self.land(stage.rules);
        self.run_on_from_y_speed();
    }

    fn rise_into_ceiling(&mut self, stage: &Stage) {
        let [ceiling, _] = self.sense_pair(stage, Direction::Up, Face::SidesAndBottom);
        if ceiling.distance >= 0 {
            return;
        }
        self.motion.shift(Direction::Up, ceiling.distance);
        match ceiling.angle {
            Some(angle) if is_steep(angle) => {
                self.angle = angle;
                if stage.rules.air.ceilings_keep_curl && self.animation.action != Action::Soar {
                    self.end_flight();
                } else {
                    self.land(stage.rules);
                }
                self.run_on_from_y_speed();
            }
            _ => self.motion.y_speed = Speed::ZERO,
        }
    }

    pub(super) fn duck_under(&mut self, ceiling: Reading) {
        self.motion.shift(Direction::Up, ceiling.distance);
        self.motion.y_speed = self.motion.y_speed.max(Speed::ZERO);
    }

    pub(super) fn rest_on(&mut self, floor: Reading) {
        self.motion.y.shift(floor.distance);
        self.angle = floor.angle.unwrap_or_default();
    }

    fn land(&mut self, rules: &Rules) {
        if self.spin_locked {
            self.end_flight();
        } else {
            self.animation.play(Action::Walk);
            self.touch_down(rules);
        }
    }

    /// Ends a flight upright, on terrain or on an object. The bubble shield may send him straight up again.
    pub(crate) fn touch_down(&mut self, rules: &Rules) {
        if self.rolling {
            let curled_y = self.y();
            self.uncurl(rules);
            if rules.air.uncurls_away_from_ceiling && !self.angle.within(64) {
                self.motion.y.set(2 * curled_y - self.y());
            }
            self.animation.play(Action::Walk);
        } else if rules.roll.uncurl == Uncurl::KeepsFeet {
            self.radii = self.character.standing();
        }
        self.end_flight();
    }

    fn end_flight(&mut self) {
        (self.airborne, self.jumping, self.roll_jumping, self.pushing) = (false, false, false, false);
        (self.looking, self.chain, self.tumbling) = (0, 0, false);
        if self.special != Move::Ready {
            self.land_from_move();
        }
    }

    pub(crate) fn run_on_from_x_speed(&mut self) {
        self.motion.y_speed = Speed::ZERO;
        self.ground_speed = self.motion.x_speed;
    }

    fn run_on_from_y_speed(&mut self) {
        self.ground_speed = if self.angle.signed() < 0 { -self.motion.y_speed } else { self.motion.y_speed };
    }
}

/// The way that something mostly moves.
pub(super) fn heading_of(motion: &Motion) -> Direction {
    (Angle::of(motion.x_speed.0.into(), motion.y_speed.0.into()) - Angle::QUARTER).quadrant()
}

/// Nearer to a wall than to a floor or a ceiling.
fn is_steep(angle: Angle) -> bool {
    !angle.quadrant().is_vertical()
}
