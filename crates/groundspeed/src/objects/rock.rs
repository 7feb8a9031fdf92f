//! A rock that is simply in the way.

use crate::BuiltIn;
use crate::context::Context;
use crate::object::{Behaviour, Body, Size};
use crate::solid::Solid;
use crate::view::{Canvas, Sprite};

const EXTENT: Size = Size::new(19, 16);
const SOLID: Solid = Solid { ride_height: 16, top_width: EXTENT.width as i32, ..Solid::new(16, 16) };

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Rock::NAME,
    about: "A rock to jump over or stand on. Nothing breaks or moves it.",
    properties: &[],
    make: |_| Rock.into(),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rock;

impl Behaviour for Rock {
    const NAME: &'static str = "rock";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        cx.solid(body, SOLID, 0);
        body.show(EXTENT);
        body.rest(SOLID.reach);
        cx.unload_if_far(body, body.x());
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        canvas.add(Sprite::of(body, Self::NAME, "idle"));
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS_BUT_CD, START_X, Yard};

    #[test]
    fn it_stops_a_player_who_rolls_into_it() {
        for rules in PRESETS_BUT_CD {
            let mut world = Yard::new().place("rock", START_X + 200, FLOOR - 16).world(rules);
            world.play("70:R 40:D 30:R");
            assert_eq!((world.player().position.x, world.player().pushing), (START_X + 200 - 27, true));
        }
    }

    #[test]
    fn its_top_is_3_pixels_wider_to_each_side_than_the_rest() {
        for rules in PRESETS_BUT_CD {
            let lands = |dx| {
                let yard = Yard::new().place("rock", START_X, FLOOR - 16).start(START_X + dx, FLOOR - 60);
                let mut world = yard.world(rules);
                world.play("40:-");
                world.player().on_object.then_some(world.player().position.y)
            };
            assert_eq!([-20, -19, 18, 19].map(lands), [None, Some(FLOOR - 51), Some(FLOOR - 51), None]);
        }
    }
}
