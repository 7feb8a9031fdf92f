//! Falling water, which is only for show but takes a slot.

use crate::context::Context;
use crate::object::{Behaviour, Body};
use crate::view::{Canvas, Sprite};
use crate::{BuiltIn, Property};

/// The height of a piece of its picture.
const PIECE: i32 = 32;

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Waterfall::NAME,
    about: "Falling water, 64 pixels wide, that the player passes behind. It does not push him.",
    properties: &[
        Property::number("above", 0, 1024, 64, "Pixels from its position up to its top."),
        Property::number("below", 32, 1024, 64, "Pixels from its position down to its foot."),
        Property::flag("crest", "It curls over a lip at the top.").or(1),
        Property::flag("veil_only", "Only the streaks in front are drawn, for a level whose own art has the water."),
    ],
    make: |placed| {
        Waterfall {
            above: placed.number("above") as i16,
            below: placed.number("below") as i16,
            crest: placed.choice("crest"),
            veil_only: placed.choice("veil_only"),
        }
        .into()
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Waterfall {
    above: i16,
    below: i16,
    crest: bool,
    veil_only: bool,
}

impl Behaviour for Waterfall {
    const NAME: &'static str = "waterfall";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        body.rest(0);
        cx.unload_if_far(body, body.x());
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let (top, last, frame) = (-i32::from(self.above), i32::from(self.below) - PIECE, canvas.frame);
        let piece = |animation, y| Sprite::new(Self::NAME, animation, body.position().offset(0, y), frame);
        for y in (top..last).step_by(PIECE as usize).chain([last]) {
            if !self.veil_only {
                canvas.add(piece("water", y));
            }
            canvas.add(piece("veil", y).in_front());
        }
        if self.crest {
            canvas.add(piece("crest", top).in_front());
        }
        if !self.veil_only {
            canvas.add(piece("spray", last).in_front());
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::Rules;
    use crate::testing::{STANDING, START_X, Yard};

    #[test]
    fn its_pieces_reach_exactly_from_its_top_to_its_foot() {
        let world = Yard::new().place("waterfall above=10 below=70", START_X, 600).world(Rules::S2);
        let mut tops = Vec::new();
        world.sprites(|sprite| tops.extend((sprite.animation == "water").then_some(sprite.position.y)));
        assert_eq!(tops, [590, 622, 638]);
    }

    #[test]
    fn it_holds_a_slot_until_it_is_left_behind_and_lets_him_through() {
        let mut world = Yard::new().place("waterfall", START_X + 100, STANDING).world(Rules::S2);
        world.play("100:R");
        assert!(world.player().position.x > START_X + 200);
        assert_eq!(world.state.pool.used().count(), 1);
        world.play("200:R");
        assert_eq!(world.state.pool.used().count(), 0);
    }
}
