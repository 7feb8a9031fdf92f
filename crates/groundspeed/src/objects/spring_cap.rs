//! The lid of a pipe: a spring from above, and a door from below.

use super::spring::launch::{Extras, Since};
use crate::context::Context;
use crate::math::Speed;
use crate::object::{Behaviour, Body, Size};
use crate::solid::Solid;
use crate::view::{Canvas, Sprite};
use crate::{BuiltIn, Property};

const BOX: Solid = Solid { ride_height: 16, ..Solid::new(16, 8) }.even_off_screen();
const SPEED: Speed = Speed(2688);
const STRONG_SPEED: Speed = Speed::pixels(16);
/// It pulls the player this far into itself as it fires.
const PULL: i32 = 4;
/// It opens for a player whose centre is less than this far below its own.
const PIPE_DEPTH: i32 = 48;
/// It lets him through for this many frames after that, though it looks open for longer.
const SOFT_FRAMES: u8 = 6;
const OPEN_FRAMES: u8 = 30;
const FRAMES_BETWEEN_OPENINGS: u8 = 32;
/// How far the lid jumps in each frame after a bounce.
const RECOIL: [i32; 5] = [2, -3, -4, -2, -1];

pub(super) const KIND: BuiltIn = BuiltIn {
    name: SpringCap::NAME,
    about: "The lid of a pipe, which throws a player who lands on it and opens for one who comes from below.",
    properties: &[
        Property::flag("strong", "It throws at 16 pixels a frame instead of 10.5."),
        Property::flag("straight", "It stops the player's sideways motion."),
        Extras::TUMBLE,
        Extras::LAYER,
    ],
    make: |placed| {
        SpringCap {
            speed: if placed.choice("strong") { STRONG_SPEED } else { SPEED },
            straight: placed.choice("straight"),
            extras: Extras::of(placed),
            opened: Since::LONG_AGO,
            fired: Since::LONG_AGO,
        }
        .into()
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SpringCap {
    speed: Speed,
    straight: bool,
    extras: Extras,
    opened: Since,
    fired: Since,
}

impl SpringCap {
    fn throw_or_open(&mut self, body: &mut Body, cx: &mut Context) {
        if self.opened.0 > SOFT_FRAMES {
            cx.solid(body, BOX, 0);
            if body.stood_on {
                self.fire(cx);
            }
        }
        if self.opened.0 >= FRAMES_BETWEEN_OPENINGS && cx.player_within(body.position(), -16..16, 0..PIPE_DEPTH) {
            self.opened = Since::NOW;
        }
    }

    fn fire(&mut self, cx: &mut Context) {
        cx.player.motion.y.shift(PULL);
        cx.player.spring_up(self.speed);
        if self.straight {
            cx.player.motion.x_speed = Speed::ZERO;
        }
        self.extras.finish(cx);
        (self.fired, self.opened) = (Since::NOW, Since::LONG_AGO);
    }
}

impl Behaviour for SpringCap {
    const NAME: &'static str = "spring_cap";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        self.opened.tick();
        self.fired.tick();
        if !body.is_new() {
            cx.each_player(body, |body, cx| self.throw_or_open(body, cx));
        }
        body.show(Size::new(16, 16));
        if [self.fired, self.opened] == [Since::LONG_AGO; 2] {
            body.rest(0);
        }
        cx.unload_if_far(body, body.x());
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let sprite = if self.opened.0 < OPEN_FRAMES {
            // It closes by playing its opening backwards.
            Sprite::of(body, "spring_cap", "open").aged(self.opened.0.min(OPEN_FRAMES - 1 - self.opened.0))
        } else {
            Sprite::of(body, "spring_cap", "closed").moved(0, *RECOIL.get(usize::from(self.fired.0)).unwrap_or(&0))
        };
        canvas.add(sprite.flipped(body.flip_x, false));
    }
}

#[cfg(test)]
mod tests {
    use crate::Event;
    use crate::testing::{FLOOR, PRESETS, START_X, Yard};

    #[test]
    fn a_player_from_below_passes_through_and_then_bounces_on_it() {
        for rules in PRESETS {
            for (cap, speed) in [("spring_cap", -2688), ("spring_cap strong=true", -4096)] {
                let yard = Yard::new().start(START_X, FLOOR - 60).place("spring strength=red", START_X, FLOOR - 8);
                let mut world = yard.place(cap, START_X, FLOOR - 160).world(rules);
                world.play_until("-", Event::Spring);
                world.play_until("-", Event::Spring);
                assert_eq!(world.player().y_speed, speed);
                assert!(world.player().position.y < FLOOR - 160);
            }
        }
    }
}
