//! A fish that leaps as the snapper does, but lower.

use super::snapper::{LEAP_SPEED, Leaper};
use crate::BuiltIn;
use crate::context::Context;
use crate::math::Speed;
use crate::object::{Behaviour, Body};
use crate::view::{Canvas, Sprite};

const FIRST_LEAP_LAG: Speed = Speed::pixels(1);

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Piranha::NAME,
    about: "A fish that makes quick, low leaps from where it is placed.",
    properties: &[LEAP_SPEED.or(5)],
    make: |placed| Piranha(Leaper::new(placed)).into(),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Piranha(Leaper);

impl Behaviour for Piranha {
    const NAME: &'static str = "piranha";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        self.0.update(FIRST_LEAP_LAG, body, cx);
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
    fn its_first_leap_is_lower_than_the_rest() {
        for rules in PRESETS {
            let path = Yard::new().place("piranha", 1100, 800).world(rules).path_of("piranha", 180);
            let (first, second) = path.split_at(86);
            assert_eq!([first, second].map(|leap| leap.iter().map(|at| 800 - at.y).max()), [Some(88), Some(136)]);
        }
    }
}
