//! A line across the mouth of a tunnel, beyond which the player has to roll.

use super::spring::launch::Way;
use crate::context::Context;
use crate::follower::Each;
use crate::math::Speed;
use crate::object::{Behaviour, Body};
use crate::rules::rule_group;
use crate::view::{Canvas, Sprite};
use crate::{BuiltIn, Event, OutlineKind, Property};

pub(super) const KIND: BuiltIn = BuiltIn {
    name: RollTunnel::NAME,
    about: "A line across a tunnel's mouth: crossing it inwards forces a roll, and crossing it outwards lifts that.",
    properties: &[
        Property::choice::<Way>("direction", "The way into the tunnel.").or(Way::Right as i32),
        Property::number("length", 2, 32000, 128, "The line's length in pixels."),
        Property::flag("sign", "A sign 32 pixels tall marks its middle.").or(1),
        Property::flag("coast", "Inside, neither friction nor steering changes the player's speed."),
    ],
    make: |placed| {
        RollTunnel {
            inwards: placed.choice("direction"),
            radius: (placed.number("length") / 2) as i16,
            has_sign: placed.choice("sign"),
            coast: placed.choice("coast"),
            is_past: Each::default(),
        }
        .into()
    },
};

/// 5.5 pixels a frame.
const ENTRY_SPEED: Speed = Speed(1408);

rule_group! {
    Differences {
        /// Entering to the left or right sets the ground speed to 5.5 pixels a frame, whatever it was.
        sets_speed: bool = false, S3 = true;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RollTunnel {
    inwards: Way,
    radius: i16,
    has_sign: bool,
    coast: bool,
    /// He is on the line, to its right or below it.
    is_past: Each<bool>,
}

impl RollTunnel {
    fn watch(&mut self, body: &Body, cx: &mut Context) {
        let (inwards, span) = (self.inwards.mirrored(body), i32::from(-self.radius)..i32::from(self.radius));
        let (dx, dy) = (cx.player.x() - body.x(), cx.player.y() - body.y());
        let (past, along, xs, ys) =
            if inwards.is_vertical() { (dy, dx, span.clone(), 0..1) } else { (dx, dy, 0..1, span.clone()) };
        cx.outline(OutlineKind::Trigger, body.position(), xs, ys);
        let was_past = if body.is_new() { past > 0 } else { self.is_past[cx.who()] };
        self.is_past[cx.who()] = past >= 0;
        if (past >= 0) != was_past && span.contains(&along) && !cx.is_flying_back() {
            cx.player.spin_locked = (past >= 0) == (inwards.sign() > 0);
            cx.player.coasting = self.coast;
            if cx.player.spin_locked && cx.rules.roll_tunnel.sets_speed && !inwards.is_vertical() {
                cx.player.ground_speed = ENTRY_SPEED * inwards.sign();
            }
            if cx.player.spin_locked && !cx.player.rolling {
                cx.player.force_curl();
                cx.events.raise(Event::Roll);
            }
        }
    }
}

impl Behaviour for RollTunnel {
    const NAME: &'static str = "roll_tunnel";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        cx.each_player(body, |body, cx| self.watch(body, cx));
        cx.unload_if_far(body, body.x());
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        if self.has_sign {
            let sign = Sprite::new("roll_tunnel", "sign", body.position(), canvas.frame);
            canvas.add(sign.flipped(self.inwards.mirrored(body).sign() < 0, false));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::Event;
    use crate::testing::{FLOOR, PRESETS, START_X, Yard};

    #[test]
    fn between_two_mouths_he_can_neither_stop_nor_jump() {
        for rules in PRESETS {
            let yard = Yard::new().place("roll_tunnel", START_X + 20, FLOOR - 16);
            let mut world = yard.place("roll_tunnel direction=left", START_X + 900, FLOOR - 16).world(rules);
            world.play_until("R", Event::Roll);
            assert!(!world.play("100:- 1:J 100:-").contains(Event::Jump));
            assert!(world.player().rolling && world.player().ground_speed > 0);
            world.play("600:-");
            assert!(!world.player().rolling && world.player().position.x > START_X + 900);
        }
    }

    #[test]
    fn one_to_coast_in_keeps_his_speed_against_the_pad() {
        for rules in PRESETS {
            let mut world = Yard::new().place("roll_tunnel coast=true", START_X + 20, FLOOR - 16).world(rules);
            world.play_until("R", Event::Roll);
            let speed = world.player().ground_speed;
            assert_eq!(speed == 1408, rules.roll_tunnel.sets_speed);
            world.play("100:L");
            assert_eq!(world.player().ground_speed, speed);
        }
    }
}
