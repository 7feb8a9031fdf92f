//! A flag that is only for show. It still holds a slot, which other objects' timing depends on.

use crate::BuiltIn;
use crate::context::Context;
use crate::object::{Behaviour, Body};
use crate::view::{Canvas, Sprite};

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Pennant::NAME,
    about: "A small flag that flutters. It is only for show.",
    properties: &[],
    make: |_| Pennant.into(),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pennant;

impl Behaviour for Pennant {
    const NAME: &'static str = "pennant";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        body.rest(0);
        cx.unload_if_far(body, body.x());
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        canvas.add(Sprite::of(body, Self::NAME, "flutter").aged(canvas.frame.wrapping_add(body.x().unsigned_abs())));
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS, START_X, Yard};

    #[test]
    fn it_holds_a_slot_near_the_camera_and_never_touches_the_player() {
        for rules in PRESETS {
            let (mut world, mut bare) =
                (Yard::new().place("pennant", START_X + 50, FLOOR - 8).world(rules), Yard::new().world(rules));
            for (inputs, pennants) in [("60:R", 1), ("140:R", 0), ("200:L", 1)] {
                assert_eq!(world.play(inputs), bare.play(inputs));
                assert_eq!((world.player(), world.places_of("pennant").len()), (bare.player(), pennants));
            }
        }
    }
}
