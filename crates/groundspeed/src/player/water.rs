//! Going into the water and out of it.

use super::breath::FULL_AIR;
use super::{Handling, Player, Stage};
use crate::Event;
use crate::math::Speed;
use crate::rules::ExitBoost;

const SLOW_EXIT_SPEED: Speed = Speed::pixels(-4);
const TOP_EXIT_SPEED: Speed = Speed::pixels(-16);

impl Player {
    pub(super) fn cross_water(&mut self, stage: &mut Stage) {
        let Some(surface) = stage.level.water() else { return };
        if self.underwater == (self.y() > surface) {
            return;
        }
        if self.underwater && self.motion.y_speed > Speed::ZERO && stage.rules.water.holds_faller {
            return;
        }
        self.underwater = !self.underwater;
        self.air = FULL_AIR;
        let motion = &mut self.motion;
        if self.underwater {
            self.handling = Handling::wet(stage.rules);
            motion.set_speeds(motion.x_speed >> 1, motion.y_speed >> 2);
        } else {
            self.handling = Handling::dry(stage.rules);
            let boosted = stage.rules.water.exit_boost == ExitBoost::Always || motion.y_speed >= SLOW_EXIT_SPEED;
            motion.y_speed = (motion.y_speed * if boosted { 2 } else { 1 }).max(TOP_EXIT_SPEED);
        }
        if motion.y_speed != Speed::ZERO {
            self.effects.start_splash(self.motion.x.pixel());
            stage.events.raise(Event::Splash);
        }
    }
}
