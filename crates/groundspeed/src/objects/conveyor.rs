//! A belt in the floor.

use super::spring::launch::Side;
use crate::context::Context;
use crate::object::{Behaviour, Body};
use crate::view::{Canvas, Sprite};
use crate::{BuiltIn, Property};

/// The length of a piece of the belt's picture.
const PIECE: i32 = 16;
const PIXELS_PER_PICTURE: u32 = 2;

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Conveyor::NAME,
    about: "A belt, placed a pixel above a floor, that carries along a player who is on the ground.",
    properties: &[
        Property::choice::<Side>("direction", "The way that it runs."),
        Property::number("length", 32, 480, 128, "Its length in pixels."),
        Property::number("speed", 0, 16, 2, "Pixels a frame."),
        Property::number("reach", 1, 255, 48, "How far above it the player's centre can be, for a floor that slopes."),
    ],
    make: |placed| {
        Conveyor {
            side: placed.choice("direction"),
            radius: (placed.number("length") / 2) as u8,
            speed: placed.number("speed") as u8,
            reach: placed.number("reach") as u8,
        }
        .into()
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Conveyor {
    side: Side,
    radius: u8,
    speed: u8,
    reach: u8,
}

impl Behaviour for Conveyor {
    const NAME: &'static str = "conveyor";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        let radius = i32::from(self.radius);
        cx.each_player(body, |body, cx| {
            if cx.player_within(body.position(), -radius..radius, -i32::from(self.reach)..0) && !cx.player.airborne {
                cx.player.motion.x.shift(i32::from(self.speed) * self.side.sign(body));
            }
        });
        body.rest(radius);
        cx.unload_if_far(body, body.x());
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let (end, sign) = (i32::from(self.radius) - PIECE / 2, self.side.sign(body));
        let age = canvas.frame.wrapping_mul(self.speed.into()) / PIXELS_PER_PICTURE;
        let middle = (PIECE - end..end).step_by(PIECE as usize).map(|along| ("middle", along));
        for (animation, along) in middle.chain([("left", -end), ("right", end)]) {
            let piece = Sprite::of(body, "conveyor", animation).aged(age);
            canvas.add(piece.moved(along * sign, 0).flipped(sign < 0, false));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS, START_X, Yard};

    #[test]
    fn it_carries_a_standing_player_to_its_end_but_not_a_jumping_one() {
        for rules in PRESETS {
            let mut world = Yard::new().place("conveyor direction=left speed=3 length=60", START_X, FLOOR).world(rules);
            world.play("5:-");
            assert_eq!((world.player().position.x, world.player().ground_speed), (START_X - 15, 0));
            world.play("20:J");
            assert_eq!(world.player().position.x, START_X - 15);
            world.play("100:-");
            assert_eq!(world.player().position.x, START_X - 33);
        }
    }
}
