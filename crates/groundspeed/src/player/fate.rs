//! The level's edges, being hurt and dying.

use super::breath::FULL_AIR;
use super::{Action, Control, Player, Stage};
use crate::math::{Motion, Speed};
use crate::rules::{Drowning, FallEnd};
use crate::{Event, Events, Rules, VIEW_HEIGHT, VIEW_WIDTH};

const LEFT_MARGIN: i32 = 16;
const RIGHT_MARGIN: i32 = 24;
const HURT_GRAVITY: Speed = Speed(48);
const WET_HURT_GRAVITY: Speed = Speed(16);
const SINKING_GRAVITY: Speed = Speed(16);
pub(crate) const FLASHING_FRAMES: u8 = 120;
const DEATH_LEAP: Speed = Speed::pixels(-7);
const DEATH_FALL: i32 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Status {
    Normal,
    /// Thrown back by a hit, until he lands.
    Hurt,
    /// Sinking, under rules that count that as dead.
    Drowning,
    /// Falling off the screen.
    Dead,
    /// Off the screen for this many frames.
    Gone {
        frames: u8,
    },
}

impl Status {
    pub fn is_dead(self) -> bool {
        !matches!(self, Self::Normal | Self::Hurt)
    }

    pub fn stops_objects(self) -> bool {
        matches!(self, Self::Dead | Self::Gone { .. })
    }
}

impl Player {
    /// Stops him at the level's sides, and kills him in a pit.
    #[inline(always)]
    pub(super) fn keep_in_bounds(&mut self, stage: &mut Stage) {
        let bounds = stage.camera.bounds;
        let left = bounds.left + LEFT_MARGIN;
        let right = bounds.right + VIEW_WIDTH - RIGHT_MARGIN + i32::from(stage.rules.bounds.right_overrun);
        // The games read x as unsigned, so leaping past 0 in one frame wraps to the level's far end.
        let x = self.motion.next_position().x & 0xFFFF;
        if x < left || x >= right + i32::from(stage.rules.bounds.last_column_is_free) {
            self.motion.align_x(if x < left { left } else { right });
            (self.motion.x_speed, self.ground_speed) = (Speed::ZERO, Speed::ZERO);
        }
        if self.y() > bounds.bottom + VIEW_HEIGHT {
            self.kill(stage.rules, stage.events);
        }
    }

    fn has_fallen_below(&self, line: i32, rules: &Rules) -> bool {
        self.y() > line || (self.y() < 0 && rules.bounds.top_counts_as_pit)
    }

    /// Throws him up and away from the column `from_x`.
    pub(crate) fn knock_back(&mut self, from_x: i32, rules: &Rules, events: &mut Events) {
        let away = if self.x() < from_x { -1 } else { 1 };
        let strength = Speed::pixels(if self.underwater { 1 } else { 2 });
        self.throw(Action::Hurt, strength * away, strength * -2, rules);
        (self.status, self.flashing) = (Status::Hurt, FLASHING_FRAMES);
        events.raise(Event::Hurt);
    }

    pub(crate) fn kill(&mut self, rules: &Rules, events: &mut Events) {
        (self.status, self.powers) = (Status::Dead, Default::default());
        self.throw(Action::Dead, Speed::ZERO, DEATH_LEAP, rules);
        events.raise(Event::Death);
    }

    pub(super) fn drown(&mut self, rules: &Rules, events: &mut Events) {
        self.throw(Action::Drown, Speed::ZERO, Speed::ZERO, rules);
        (self.control, self.air) = (Control::Helpless, FULL_AIR);
        if rules.water.drowning == Drowning::Dead {
            self.status = Status::Drowning;
        }
        events.raise(Event::Drown);
    }

    fn throw(&mut self, action: Action, x_speed: Speed, y_speed: Speed, rules: &Rules) {
        self.touch_down(rules);
        self.airborne = true;
        (self.ground_speed, self.charge) = (Speed::ZERO, 0);
        self.motion.set_speeds(x_speed, y_speed);
        self.animation.play(action);
    }

    /// A frame of being thrown back.
    pub(super) fn reel(&mut self, stage: &mut Stage) {
        self.motion.fall(if self.underwater { WET_HURT_GRAVITY } else { HURT_GRAVITY });
        if self.has_fallen_below(stage.camera.bounds.bottom + VIEW_HEIGHT, stage.rules) {
            self.kill(stage.rules, stage.events);
        } else {
            self.collide(stage);
        }
        if !self.airborne {
            self.halt();
            (self.status, self.flashing, self.spin_locked) = (Status::Normal, FLASHING_FRAMES, false);
            if self.control == Control::Carried {
                self.control = Control::Own;
            }
            self.animation.play(Action::Walk);
        }
        self.keep_in_bounds(stage);
    }

    pub(super) fn sink(&mut self) {
        self.motion.fall(SINKING_GRAVITY);
    }

    pub(super) fn fall_dead(&mut self, stage: &mut Stage) {
        stage.camera.frozen = true;
        self.spin_locked = false;
        let top = match stage.rules.bounds.fall_ends_below {
            FallEnd::Bounds => stage.camera.bounds.bottom,
            FallEnd::Camera => stage.camera.position.y,
        };
        if self.has_fallen_below(top + DEATH_FALL, stage.rules) {
            self.status = Status::Gone { frames: 0 };
            if stage.rules.bounds.halts_when_gone {
                self.motion.y_speed = -Motion::GRAVITY;
            }
        }
        self.motion.fall(Motion::GRAVITY);
        self.cap_fall(Motion::GRAVITY, stage.rules);
    }
}
