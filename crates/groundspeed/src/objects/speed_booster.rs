//! A pair of wheels that shoots the player along the ground.

use super::spring::launch::Side;
use crate::context::Context;
use crate::math::Speed;
use crate::object::{Behaviour, Body};
use crate::view::{Canvas, Sprite};
use crate::{BuiltIn, Event, Property};

const RADIUS: i32 = 16;
/// It leaves alone a player who already goes its way this fast, whatever its own speed.
const FAST_ENOUGH: Speed = Speed::pixels(16);

pub(super) const KIND: BuiltIn = BuiltIn {
    name: SpeedBooster::NAME,
    about: "Shoots a player who touches it along the ground.",
    properties: &[
        Property::choice::<Side>("direction", "The way that it shoots."),
        Property::number("speed", 1, 16, 16, "The speed that it gives, in pixels a frame."),
    ],
    make: |placed| {
        SpeedBooster { side: placed.choice("direction"), speed: Speed::pixels(placed.number("speed")) }.into()
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SpeedBooster {
    side: Side,
    speed: Speed,
}

impl Behaviour for SpeedBooster {
    const NAME: &'static str = "speed_booster";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        let sign = self.side.sign(body);
        cx.each_player(body, |body, cx| {
            if cx.player_within(body.position(), -RADIUS..RADIUS, -RADIUS..RADIUS)
                && !cx.player.airborne
                && cx.player.motion.x_speed * sign < FAST_ENOUGH
            {
                cx.player.drive(self.speed * sign);
                cx.player.pushing = false;
                cx.events.raise(Event::Boost);
            }
        });
        body.rest(0);
        cx.unload_if_far(body, body.x());
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        canvas
            .add(Sprite::of(body, "speed_booster", "idle").aged(canvas.frame).flipped(self.side.is_left(body), false));
    }
}

#[cfg(test)]
mod tests {
    use crate::Event;
    use crate::testing::{FLOOR, PRESETS, START_X, Yard};

    #[test]
    fn it_turns_a_runner_round_and_ignores_a_jumper() {
        for rules in PRESETS {
            let yard = Yard::new().place("speed_booster direction=left speed=12", START_X + 100, FLOOR - 16);
            let mut world = yard.world(rules);
            assert!(!world.clone().play("40:R 45:RJ").contains(Event::Boost));
            world.play_until("R", Event::Boost);
            let player = world.player();
            assert_eq!((player.ground_speed, player.facing_left, player.control_lock), (-12 * 256, true, 15));
        }
    }
}
