//! A springboard, which throws harder towards its tip.

use super::diagonal_spring::is_on_pad;
use super::spring::launch::{Extras, Side, Since, Slope};
use crate::context::Context;
use crate::math::Speed;
use crate::object::{Behaviour, Body, Size};
use crate::solid::Solid;
use crate::view::{Canvas, Sprite};
use crate::words::choice;
use crate::{BuiltIn, Property};

const BOX: Solid = Solid::new(28, 8);
const RELAXED: Slope = Slope {
    heights: &[
        8, 8, 8, 8, 8, 8, 8, 9, 10, 11, 12, 13, 14, 15, 16, 16, 17, 18, 19, 20, 20, 21, 21, 22, 23, 24, 24, 24, 24, 24,
        24, 24, 24, 24, 24, 24, 24, 24, 24, 24,
    ],
    stray_height: 7,
};
const PRESSED: Slope = Slope {
    heights: &[
        8, 8, 8, 8, 8, 8, 8, 9, 10, 11, 12, 12, 12, 12, 13, 13, 13, 13, 13, 13, 14, 14, 15, 15, 16, 16, 16, 16, 15, 15,
        14, 14, 13, 13, 13, 13, 13, 13, 13, 13,
    ],
    stray_height: 3,
};
/// It bears the player without bending further than this behind its centre.
const PAD_START: i32 = 16;
/// Frames after he steps on the pad: it is down, and then throws anyone who is on it.
const DOWN: std::ops::Range<u8> = 1..5;
const THROWING: std::ops::Range<u8> = 5..9;
const SWAY_FRAMES: u8 = 15;
const LEAST_THROW: Speed = Speed::pixels(4);
/// A player at least this fast gains sideways speed too.
const RUN_UP: Speed = Speed::pixels(4);

choice! {
    enum Anchor {
        Board = "board",
        Footing = "footing",
    }
}

impl Anchor {
    /// From this part down to the footing, which the heights are measured from.
    fn depth(self) -> i32 {
        if self == Self::Board { 16 } else { 0 }
    }
}

pub(super) const KIND: BuiltIn = BuiltIn {
    name: SpringRamp::NAME,
    about: "A springboard that bends under the player, and throws him harder the nearer he is to its tip.",
    properties: &[
        Property::choice::<Side>("direction", "The side that its tip is on."),
        Extras::TUMBLE,
        Extras::LAYER,
        Property::choice::<Anchor>("anchor", "The part at its position: 8 pixels above the floor, or 8 below."),
    ],
    make: |placed| {
        SpringRamp {
            side: placed.choice("direction"),
            anchor: placed.choice("anchor"),
            extras: Extras::of(placed),
            pressed: Since::LONG_AGO,
        }
        .into()
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SpringRamp {
    side: Side,
    anchor: Anchor,
    extras: Extras,
    pressed: Since,
}

/// The pixels a frame that are added to the throw of a player `dx` from its centre.
fn bonus(dx: i32, points_left: bool) -> i32 {
    // Pointing left, the steps begin 18 pixels nearer to the tip, and the best is out of reach.
    match if points_left { -18 - dx } else { dx } {
        -4..12 => 1,
        12..20 => 2,
        20..26 => 3,
        26..28 => 4,
        _ => 0,
    }
}

impl SpringRamp {
    fn fire(&self, body: &Body, cx: &mut Context) {
        let player = &mut *cx.player;
        let bonus = Speed::pixels(bonus(player.x() - body.x(), body.flip_x));
        player.spring_up(LEAST_THROW + bonus);
        if player.motion.x_speed.abs() >= RUN_UP {
            player.motion.x_speed += bonus * body.x_sign();
        }
        (player.facing_left, player.spin_locked) = (body.flip_x, false);
        self.extras.finish(cx);
    }
}

impl Behaviour for SpringRamp {
    const NAME: &'static str = "spring_ramp";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        self.side.settle(body);
        body.motion.y.shift(std::mem::replace(&mut self.anchor, Anchor::Footing).depth());
        self.pressed.tick();
        cx.each_player(body, |body, cx| {
            cx.solid_slope(body, BOX, if DOWN.contains(&self.pressed.0) { &PRESSED } else { &RELAXED });
            if body.stood_on && is_on_pad(body, cx.player.x(), PAD_START) {
                if THROWING.contains(&self.pressed.0) {
                    self.fire(body, cx);
                } else if self.pressed.0 >= THROWING.end {
                    self.pressed = Since::NOW;
                }
            }
        });
        body.edgeless = true;
        body.show(Size::new(28, 24));
        if self.pressed == Since::LONG_AGO {
            body.rest(0);
        }
        cx.unload_if_far(body, body.x());
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let sprite = match self.pressed.0 {
            frames if DOWN.contains(&frames) => Sprite::of(body, "spring_ramp", "pressed"),
            frames @ 1..SWAY_FRAMES => Sprite::of(body, "spring_ramp", "fire").aged(frames - DOWN.end),
            _ => Sprite::of(body, "spring_ramp", "idle"),
        };
        canvas.add(sprite.moved(0, self.anchor.depth()).flipped(self.side.is_left(body), false));
    }
}

#[cfg(test)]
mod tests {
    use crate::Event;
    use crate::testing::{FLOOR, PRESETS, STANDING, START_X, Yard};

    #[test]
    fn the_throw_depends_on_where_he_stands() {
        for rules in PRESETS {
            for (direction, dx, speed) in
                [("right", -10, 4), ("right", 0, 5), ("right", 26, 8), ("left", 0, 4), ("left", -26, 5)]
            {
                let yard = Yard::new().start(START_X + dx, STANDING - 60);
                let mut world =
                    yard.place(&format!("spring_ramp direction={direction}"), START_X, FLOOR - 8).world(rules);
                world.play_until("-", Event::Spring);
                assert_eq!((world.player().x_speed, world.player().y_speed), (0, -speed * 256));
            }
        }
    }
}
