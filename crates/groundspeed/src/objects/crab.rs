//! An enemy that sidles to and fro, and lobs a shell to each side when it stops.

use super::enemy::{DIRECTION, Facing, STEP, is_over};
use super::shot::Shot;
use crate::BuiltIn;
use crate::context::Context;
use crate::math::{Direction, Speed};
use crate::object::{Behaviour, Body, Size};
use crate::view::Canvas;

const HITBOX: Size = Size::new(16, 16);
const EXTENT: Size = Size::new(21, 16);
const RADIUS: i32 = 16;
const SPEED: Speed = Speed(128);
/// It feels for the floor this far ahead, and fires from this far to each side.
const CLAW: i32 = 16;
const WALK_FRAMES: u8 = 127;
const REST_FRAMES: u8 = 59;
const SHELL_SPEEDS: (Speed, Speed) = (Speed::pixels(1), Speed::pixels(-4));

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Crab::NAME,
    about: "An enemy that sidles to and fro, and lobs a shell to each side when it stops.",
    properties: &[DIRECTION],
    make: |placed| {
        Crab { facing: placed.choice("direction"), phase: Phase::Dropping, frames: 0, loaded: false, looked: false }
            .into()
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Dropping,
    Landed,
    Walking,
    Resting,
    Firing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Crab {
    facing: Facing,
    phase: Phase,
    frames: u8,
    /// It fires at the end of its next rest on screen.
    loaded: bool,
    /// It looks ahead and follows the floor on alternate steps.
    looked: bool,
}

impl Crab {
    fn end_rest(&mut self, body: &mut Body, cx: &mut Context) {
        self.loaded ^= body.on_screen;
        if body.on_screen && !self.loaded {
            (self.phase, self.frames) = (Phase::Firing, REST_FRAMES);
            for side in [-1, 1] {
                Shot::Shell.fire(body.position().offset(CLAW * side, 0), (SHELL_SPEEDS.0 * side, SHELL_SPEEDS.1), cx);
            }
        } else {
            body.flip_x ^= self.phase != Phase::Landed;
            (self.phase, self.frames) = (Phase::Walking, WALK_FRAMES);
        }
    }

    /// Takes a step, and says whether the way is still clear.
    fn step(&mut self, body: &mut Body, cx: &mut Context) -> bool {
        let sign = self.facing.sign(body);
        body.motion.x_speed = SPEED * sign;
        body.motion.advance();
        self.looked = !self.looked;
        if self.looked {
            return STEP.contains(&cx.sense(body.position().offset(CLAW * sign, RADIUS), Direction::Down).distance);
        }
        let distance = cx.floor_distance(body, RADIUS);
        body.motion.y.shift(distance);
        true
    }
}

impl Behaviour for Crab {
    const NAME: &'static str = "crab";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        let time_is_up = is_over(&mut self.frames);
        match self.phase {
            Phase::Dropping => {
                body.hitbox = Some(HITBOX);
                if cx.drop_to_floor(body, RADIUS) {
                    self.phase = Phase::Landed;
                }
                return;
            }
            Phase::Walking => {
                let walked = !time_is_up && self.step(body, cx);
                if !walked {
                    (self.phase, self.frames) = (Phase::Resting, REST_FRAMES);
                }
            }
            _ if time_is_up => self.end_rest(body, cx),
            _ => {}
        }
        cx.show_or_unload(body, EXTENT);
    }

    fn touched(&mut self, body: &mut Body, cx: &mut Context) {
        cx.meet_enemy(body);
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let sprite = |animation| self.facing.sprite(body, Self::NAME, animation);
        canvas.add(match self.phase {
            Phase::Dropping => return,
            Phase::Walking => sprite("walk"),
            Phase::Firing => sprite("fire").aged(REST_FRAMES - self.frames),
            _ => sprite("idle"),
        });
    }
}

#[cfg(test)]
mod tests {
    use crate::Event;
    use crate::testing::{FLOOR, PRESETS, Yard};

    #[test]
    fn on_screen_it_fires_both_ways_after_each_walk() {
        for rules in PRESETS {
            let mut world = Yard::new().rings(1).place("crab", 1170, FLOOR - 16).world(rules);
            world.play_until("-", Event::Shot);
            let (crab, shells) = (world.places_of("crab")[0], world.places_of("shot"));
            assert_eq!(shells, [crab.offset(-17, -4), crab.offset(17, -4)]);
            assert_eq!(world.play_until("-", Event::Shot), 60 + 128 + 60);
        }
    }

    #[test]
    fn off_screen_it_never_fires() {
        for rules in PRESETS {
            let mut world = Yard::new().place("crab", 1350, FLOOR - 16).world(rules);
            assert!(!world.play("1000:-").contains(Event::Shot));
            assert_eq!(world.places_of("crab").len(), 1);
        }
    }
}
