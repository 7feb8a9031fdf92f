//! A fast flying enemy that stops once on each pass to fire down at the player.

use super::enemy::{DIRECTION, Facing, is_over};
use super::shot::Shot;
use crate::BuiltIn;
use crate::context::{ANY_HEIGHT, Context};
use crate::math::Speed;
use crate::object::{Behaviour, Body, Size};
use crate::view::Canvas;

const HITBOX: Size = Size::new(24, 12);
const SPEED: Speed = Speed::pixels(4);
const SIGHT: i32 = 95;
const FLIGHT_FRAMES: u8 = 127;
const AIM_FRAMES: u8 = 29;
const HOVER_FRAMES: u8 = 59;
const STING_FROM: (i32, i32) = (24, 28);
const STING_SPEED: Speed = Speed::pixels(2);

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Wasp::NAME,
    about: "A fast flying enemy that stops once on each pass to fire down at the player.",
    properties: &[DIRECTION],
    make: |placed| Wasp { facing: placed.choice("direction"), phase: Phase::Hovering, frames: 0 }.into(),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Hovering,
    Hunting,
    Aiming,
    Firing,
    /// It has fired, and flies a whole pass more before it turns.
    Leaving,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Wasp {
    facing: Facing,
    phase: Phase,
    frames: u8,
}

impl Wasp {
    fn fly(&mut self, body: &mut Body, cx: &mut Context) {
        body.motion.x_speed = SPEED * self.facing.sign(body);
        body.motion.advance();
        if self.phase == Phase::Hunting
            && body.on_screen
            && cx.player_within(body.position(), -SIGHT..SIGHT + 1, ANY_HEIGHT)
        {
            (self.phase, self.frames) = (Phase::Aiming, AIM_FRAMES);
        }
    }

    fn fire(&self, body: &Body, cx: &mut Context) -> bool {
        let sign = self.facing.sign(body);
        let from = body.position().offset(STING_FROM.0 * sign, STING_FROM.1);
        Shot::Sting { wasp: body.slot }.fire(from, (STING_SPEED * sign, STING_SPEED), cx)
    }
}

impl Behaviour for Wasp {
    const NAME: &'static str = "wasp";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        body.hitbox = Some(HITBOX);
        if is_over(&mut self.frames) {
            (self.phase, self.frames) = match self.phase {
                Phase::Hovering => (Phase::Hunting, FLIGHT_FRAMES),
                Phase::Aiming if self.fire(body, cx) => (Phase::Firing, HOVER_FRAMES),
                Phase::Aiming => (Phase::Aiming, 0),
                Phase::Firing => (Phase::Leaving, FLIGHT_FRAMES),
                Phase::Hunting | Phase::Leaving => {
                    body.flip_x = !body.flip_x;
                    (Phase::Hovering, HOVER_FRAMES)
                }
            };
        } else if matches!(self.phase, Phase::Hunting | Phase::Leaving) {
            self.fly(body, cx);
        }
        cx.show_or_unload(body, HITBOX);
    }

    fn touched(&mut self, body: &mut Body, cx: &mut Context) {
        cx.meet_enemy(body);
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        canvas.add(match self.phase {
            Phase::Firing => self.facing.sprite(body, Self::NAME, "fire").aged(HOVER_FRAMES - self.frames),
            _ => self.facing.sprite(body, Self::NAME, "fly"),
        });
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{PRESETS, START_X, Yard};
    use crate::{Event, Point};

    #[test]
    fn it_stops_within_96_pixels_and_fires_down_at_45_degrees() {
        for rules in PRESETS {
            let mut world = Yard::new().place("wasp", START_X + 200, 660).world(rules);
            world.play_until("-", Event::Shot);
            assert_eq!(world.places_of("wasp"), [Point::new(START_X + 92, 660)]);
            assert_eq!(world.places_of("shot"), [Point::new(START_X + 92 - 26, 690)]);
        }
    }

    #[test]
    fn a_sting_that_is_still_charging_goes_with_its_wasp() {
        for rules in PRESETS {
            let mut world = Yard::new().place("wasp", START_X + 20, 680).world(rules);
            world.play("35:-");
            assert_eq!(world.places_of("shot").len(), 1);
            world.play_until("J", Event::EnemyDestroyed);
            assert_eq!(world.places_of("shot"), []);
        }
    }
}
