//! A fish that leaps straight up, again and again.

use crate::context::Context;
use crate::math::Speed;
use crate::object::{Behaviour, Body, Size};
use crate::view::{Canvas, Sprite};
use crate::{BuiltIn, Placement, Property};

const HITBOX: Size = Size::new(12, 16);
const EXTENT: Size = Size::new(16, 16);
const GRAVITY: Speed = Speed(24);

pub(super) const LEAP_SPEED: Property = Property::number(
    "leap_speed",
    2,
    12,
    7,
    "Pixels a frame at the start of a leap: 4 rises 88 pixels, 5 rises 136 and 7 rises 265.",
);

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Snapper::NAME,
    about: "A fish that leaps high from where it is placed, again and again.",
    properties: &[LEAP_SPEED],
    make: |placed| Snapper(Leaper::new(placed)).into(),
};

/// The motion of a leaping fish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Leaper {
    home_y: i32,
    speed: Speed,
}

impl Leaper {
    pub fn new(placed: &Placement) -> Self {
        Self { home_y: placed.position().y, speed: Speed::pixels(-placed.number("leap_speed")) }
    }

    /// Its first leap is slower than the rest by `first_lag`.
    pub fn update(self, first_lag: Speed, body: &mut Body, cx: &mut Context) {
        if body.is_new() {
            (body.hitbox, body.motion.y_speed) = (Some(HITBOX), self.speed + first_lag);
        }
        body.motion.fall(GRAVITY);
        if body.y() > self.home_y {
            body.motion.y.set(self.home_y);
            body.motion.y_speed = self.speed;
        }
        cx.show_or_unload(body, EXTENT);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Snapper(Leaper);

impl Behaviour for Snapper {
    const NAME: &'static str = "snapper";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        self.0.update(Speed::ZERO, body, cx);
    }

    fn touched(&mut self, body: &mut Body, cx: &mut Context) {
        cx.meet_enemy(body);
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        canvas.add(Sprite::of(body, Self::NAME, "bite"));
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{PRESETS, Yard};

    #[test]
    fn a_leap_rises_by_its_speed_even_past_the_top_of_the_level() {
        for (words, home, rise) in [("snapper", 800, 265), ("snapper", 100, 265), ("snapper leap_speed=4", 800, 88)] {
            for rules in PRESETS {
                let path = Yard::new().place(words, 1100, home).world(rules).path_of("snapper", 100);
                assert_eq!(path.iter().map(|at| home - at.y).max(), Some(rise));
            }
        }
    }
}
