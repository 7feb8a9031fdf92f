//! An area that keeps the player rolling. In the game that has it, it is part of the terrain, so it takes no slot.

use std::ops::Range;

use super::camera_zone::span;
use crate::context::Context;
use crate::math::Speed;
use crate::object::{Behaviour, Body};
use crate::{BuiltIn, Event, Point, Property};

/// The push, always to the right, for a player who is at rest in it.
const PUSH: Speed = Speed::pixels(2);

pub(super) const KIND: BuiltIn = BuiltIn {
    name: RollArea::NAME,
    about: "An invisible area, such as the inside of a tunnel, in which the player is made to roll.",
    properties: &[
        Property::number("width", 1, 32000, 256, "Its width in pixels."),
        Property::number("height", 1, 32000, 64, "Its height in pixels."),
    ],
    make: |placed| RollArea { width: placed.number("width") as i16, height: placed.number("height") as i16 }.into(),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RollArea {
    width: i16,
    height: i16,
}

impl RollArea {
    pub fn columns(self, centre: Point) -> Range<i32> {
        let xs = span(self.width);
        centre.x + xs.start..centre.x + xs.end
    }
}

impl Behaviour for RollArea {
    const NAME: &'static str = "roll_area";

    /// It is never loaded: see [`apply`].
    fn update(&mut self, _: &mut Body, _: &mut Context) {}
}

/// Curls up a player who is in any of the level's areas, at the end of his turn.
#[inline]
pub(crate) fn apply(cx: &mut Context) {
    let areas = cx.level.roll_areas();
    for &(centre, area) in if cx.outlines.is_some() { areas.all() } else { areas.near(cx.player.x()) } {
        if cx.player_within(centre, span(area.width), span(area.height)) && !cx.player.rolling {
            cx.player.curl();
            cx.events.raise(Event::Roll);
            if cx.player.ground_speed == Speed::ZERO {
                cx.player.ground_speed = PUSH;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::Event;
    use crate::testing::{FLOOR, PRESETS, START_X, Yard};

    #[test]
    fn a_player_at_rest_in_it_is_rolled_out_to_the_right() {
        for rules in PRESETS {
            let mut world = Yard::new().place("roll_area width=400", START_X, FLOOR - 32).world(rules);
            assert!(world.play("1:-").contains(Event::Roll));
            assert_eq!((world.player().rolling, world.player().ground_speed), (true, 2 * 256));
            world.play("600:-");
            assert!(!world.player().rolling && world.player().position.x >= START_X + 200);
        }
    }

    #[test]
    fn he_can_jump_in_it() {
        for rules in PRESETS {
            let mut world = Yard::new().place("roll_area", START_X, FLOOR - 32).world(rules);
            assert!(world.play("5:- 1:J").contains(Event::Jump));
        }
    }
}
