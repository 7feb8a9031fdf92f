//! An enemy that drives to and fro along the floor.

use super::enemy::{DIRECTION, Facing, is_over};
use super::puff::{Look, Puff};
use crate::BuiltIn;
use crate::context::Context;
use crate::math::Speed;
use crate::object::{Behaviour, Body, Size};
use crate::view::Canvas;

const HITBOX: Size = Size::new(20, 16);
const RADIUS: i32 = 14;
const SPEED: Speed = Speed::pixels(1);
const REST_FRAMES: u8 = 59;
const FRAMES_BETWEEN_PUFFS: u8 = 15;
const SMOKE: Puff = Puff::new(Look::Smoke, 23);
const EXHAUST: (i32, i32) = (-22, -2);

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Beetle::NAME,
    about: "An enemy that drives along the floor, and turns round at a wall or a drop.",
    properties: &[DIRECTION],
    make: |placed| Beetle { facing: placed.choice("direction"), phase: Phase::Dropping, smoke_wait: 0 }.into(),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Dropping,
    Landed,
    Driving,
    Resting { frames: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Beetle {
    facing: Facing,
    phase: Phase,
    smoke_wait: u8,
}

impl Beetle {
    fn drive(&mut self, body: &mut Body, cx: &mut Context) {
        let sign = self.facing.sign(body);
        body.motion.x_speed = SPEED * sign;
        if !cx.follow_floor(body, RADIUS) {
            self.phase = Phase::Resting { frames: REST_FRAMES };
        } else if is_over(&mut self.smoke_wait) {
            self.smoke_wait = FRAMES_BETWEEN_PUFFS;
            cx.spawn(body.position().offset(EXHAUST.0 * sign, EXHAUST.1), SMOKE);
        }
    }
}

impl Behaviour for Beetle {
    const NAME: &'static str = "beetle";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        match &mut self.phase {
            Phase::Dropping => {
                body.hitbox = Some(HITBOX);
                if cx.drop_to_floor(body, RADIUS) {
                    self.phase = Phase::Landed;
                }
                return;
            }
            Phase::Landed => self.phase = Phase::Driving,
            Phase::Driving => self.drive(body, cx),
            Phase::Resting { frames } => {
                if is_over(frames) {
                    (self.phase, body.flip_x) = (Phase::Driving, !body.flip_x);
                }
            }
        }
        cx.show_or_unload(body, HITBOX);
    }

    fn touched(&mut self, body: &mut Body, cx: &mut Context) {
        cx.meet_enemy(body);
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let animation = match self.phase {
            Phase::Dropping => return,
            Phase::Driving => "move",
            _ => "idle",
        };
        canvas.add(self.facing.sprite(body, Self::NAME, animation));
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS, STANDING, Yard};

    #[test]
    fn it_waits_a_second_at_a_drop_and_drives_back() {
        for rules in PRESETS {
            let mut world = Yard::new().start(2900, STANDING).place("beetle direction=right", 3040, 700).world(rules);
            let path = world.path_of("beetle", 160);
            assert_eq!(path.iter().filter(|at| at.x == 3072).count(), 61);
            assert_eq!((path[158].x - path[159].x, path[159].y), (1, FLOOR - 15));
        }
    }
}
