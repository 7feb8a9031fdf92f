//! A label that stands in for an object of another game. It holds a slot, as that object would.

use crate::context::Context;
use crate::object::{Behaviour, Body};
use crate::view::Canvas;
use crate::{BuiltIn, Property, Sprite};

const DIGITS: [&str; 16] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "a", "b", "c", "d", "e", "f"];
/// From the centre to that of each digit.
const DIGIT_OFFSET: i32 = 3;

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Marker::NAME,
    about: "A numbered tag that stands in for an object. It takes a slot and does nothing.",
    properties: &[Property::number("label", 0, 255, 0, "The number that it shows, in hexadecimal.")],
    make: |placed| Marker { label: placed.number("label") as u8 }.into(),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Marker {
    label: u8,
}

impl Behaviour for Marker {
    const NAME: &'static str = "marker";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        if !cx.unload_if_far(body, body.x()) {
            body.rest(0);
        }
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let sprite = |animation| Sprite::new(Self::NAME, animation, body.position(), 0);
        canvas.add(sprite("tag"));
        canvas.add(sprite(DIGITS[usize::from(self.label >> 4)]).moved(-DIGIT_OFFSET, 0));
        canvas.add(sprite(DIGITS[usize::from(self.label & 15)]).moved(DIGIT_OFFSET, 0));
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{PRESETS, STANDING, START_X, Yard};

    #[test]
    fn it_holds_a_slot_while_the_camera_is_near() {
        for rules in PRESETS {
            let mut world = Yard::new().place("marker", START_X + 40, STANDING).world(rules);
            let held = ["20:R", "200:R", "230:L"].map(|inputs| {
                world.play(inputs);
                world.places_of("marker").len()
            });
            assert_eq!(held, [1, 0, 1]);
        }
    }

    #[test]
    fn it_shows_its_label_in_hexadecimal() {
        let mut shown = Vec::new();
        let world = Yard::new().place("marker label=60", START_X, STANDING).world(PRESETS[0]);
        world.sprites(|sprite| shown.push(sprite.animation));
        assert_eq!(shown, ["tag", "3", "c"]);
    }
}
