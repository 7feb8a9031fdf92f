//! The figures that the player moves by, on land, in water and with speed shoes.

use super::Player;
use crate::Rules;
use crate::math::Speed;

/// Any faster, and he could pass through a tile.
const FASTEST: Speed = Speed::pixels(16);

/// How the player answers the pad. Water and power-ups overwrite it, so the latest of them wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Handling {
    pub top_speed: Speed,
    pub acceleration: Speed,
    pub braking: Speed,
}

impl Handling {
    pub fn dry(Rules { figures, .. }: &Rules) -> Self {
        Self { top_speed: figures.top_speed.0, acceleration: figures.acceleration.0, braking: figures.braking.0 }
    }

    pub fn shoes(rules: &Rules) -> Self {
        let dry = Self::dry(rules);
        Self { top_speed: (dry.top_speed * 2).min(FASTEST), acceleration: dry.acceleration * 2, ..dry }
    }

    pub fn wet(rules: &Rules) -> Self {
        let dry = Self::dry(rules);
        Self { top_speed: dry.top_speed >> 1, acceleration: dry.acceleration >> 1, braking: dry.braking >> 1 }
    }
}

impl Player {
    /// Takes up the figures of rules that have changed in mid play.
    pub(crate) fn refit(&mut self, rules: &Rules) {
        self.handling = match (self.underwater, self.powers.has_shoes()) {
            (true, _) => Handling::wet(rules),
            (_, true) => Handling::shoes(rules),
            _ => Handling::dry(rules),
        };
    }

    pub(super) fn jump_speed(&self, rules: &Rules) -> Speed {
        let dry = rules.figures.jump.0;
        if self.underwater { Speed(dry.0 * 7 / 13) } else { dry }
    }

    pub(super) fn gravity(&self, rules: &Rules) -> Speed {
        let dry = rules.figures.gravity.0;
        if self.underwater { Speed(dry.0 * 2 / 7) } else { dry }
    }
}
