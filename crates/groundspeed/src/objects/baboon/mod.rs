//! An enemy that climbs up and down a trunk, and has one coconut to throw.

mod arm;

use super::enemy::{DIRECTION, Facing};
use super::sleeper::Sleep;
use crate::context::Context;
use crate::object::{Behaviour, Body, Size};
use crate::view::Canvas;
use crate::{BuiltIn, Property};
use arm::Limb;

const HITBOX: Size = Size::new(8, 8);
const EXTENT: Size = Size::new(32, 32);
const REST_FRAMES: u16 = 60;
const STEP: i32 = 8;
/// It is stretched for this many frames, and then hunched for as many. A step takes one of each.
const POSE_FRAMES: u16 = 8;

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Baboon::NAME,
    about: "An enemy that climbs up and down, as if on a trunk, and throws one coconut with its long arm.",
    properties: &[
        DIRECTION,
        Property::number("steps", 0, 62, 3, "Steps of 8 pixels in each climb. It starts about half way up."),
    ],
    make: |placed| {
        let steps = placed.number("steps") as u8;
        let (sleep, facing, steps_left) = (Sleep::Asleep, placed.choice("direction"), steps.saturating_sub(1) / 2);
        Baboon::Climber(Climber { sleep, facing, steps, steps_left, phase: Phase::Resting, upwards: false, frames: 0 })
            .into()
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Baboon {
    Climber(Climber),
    Limb(Limb),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Resting,
    Climbing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Climber {
    sleep: Sleep,
    facing: Facing,
    steps: u8,
    /// Of this climb or, at rest, of the next.
    steps_left: u8,
    upwards: bool,
    phase: Phase,
    /// Turns taken in this phase.
    frames: u16,
}

impl Climber {
    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        match self.sleep.turn(body, cx) {
            Sleep::Asleep => return,
            Sleep::Stirring => {
                body.hitbox = Some(HITBOX);
                arm::grow(body, self.facing.sign(body), cx);
            }
            Sleep::Awake => self.act(body),
        }
        cx.show_or_vanish(body, EXTENT);
    }

    /// It moves up as it stretches, and down as it hunches.
    fn act(&mut self, body: &mut Body) {
        let due = self.frames % (2 * POSE_FRAMES) == if self.upwards { 0 } else { POSE_FRAMES };
        self.frames += 1;
        match self.phase {
            Phase::Resting if self.frames == REST_FRAMES => (self.phase, self.frames) = (Phase::Climbing, 0),
            Phase::Climbing if due => {
                let ends = self.steps_left <= u8::from(!self.upwards);
                if self.steps_left > 0 {
                    self.steps_left -= 1;
                    body.motion.y.shift(if self.upwards { -STEP } else { STEP });
                }
                if ends {
                    (self.phase, self.frames) = (Phase::Resting, 0);
                    (self.steps_left, self.upwards) = (self.steps, !self.upwards);
                }
            }
            _ => {}
        }
    }

    fn is_stretched(&self) -> bool {
        (1..=POSE_FRAMES).contains(&(self.frames % (2 * POSE_FRAMES)))
    }
}

impl Behaviour for Baboon {
    const NAME: &'static str = "baboon";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        match self {
            Self::Climber(climber) => climber.update(body, cx),
            Self::Limb(limb) => limb.update(body, cx),
        }
    }

    fn touched(&mut self, body: &mut Body, cx: &mut Context) {
        cx.meet_enemy(body);
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        match self {
            Self::Climber(climber) => {
                let animation = if climber.phase == Phase::Resting { "idle" } else { "climb" };
                canvas.add(climber.facing.sprite(body, Self::NAME, animation).aged(climber.frames));
            }
            Self::Limb(limb) => limb.draw(body, canvas),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{PRESETS, START_X, Yard};
    use crate::{Event, Rules};

    #[test]
    fn it_climbs_by_its_steps_about_its_place() {
        for (steps, range) in [(0, (0, 0)), (1, (-8, 0)), (3, (-16, 8)), (7, (-32, 24))] {
            let mut world = Yard::new().place(&format!("baboon steps={steps}"), START_X - 50, 700).world(Rules::S3);
            let ys: Vec<_> = world.path_of("baboon", 1000).iter().map(|at| at.y - 700).collect();
            assert_eq!((ys.iter().min(), ys.iter().max()), (Some(&range.0), Some(&range.1)));
        }
    }

    #[test]
    fn it_throws_once_at_a_player_less_than_128_ahead_of_its_shoulder() {
        for (rules, (words, sign)) in PRESETS.into_iter().zip([("baboon", -1), ("baboon direction=right", 1)].repeat(2))
        {
            let world = |ahead: i32| Yard::new().rings(1).place(words, START_X - ahead * sign, 680).world(rules);
            assert!([142, -50].iter().all(|&ahead| !world(ahead).play("300:-").contains(Event::Shot)));
            let mut world = world(141);
            world.play_until("-", Event::Shot);
            let path = world.path_of("shot", 2);
            assert_eq!(path[1].x - path[0].x, 2 * sign);
            assert!(!world.play("600:-").contains(Event::Shot));
        }
    }

    #[test]
    fn the_arm_goes_with_its_owner() {
        for rules in PRESETS {
            let mut world = Yard::new().place("baboon", START_X, 680).world(rules);
            world.play("5:-");
            assert_eq!(world.places_of("baboon").len(), 6);
            world.play_until("J", Event::EnemyDestroyed);
            assert!(world.path_of("baboon", 5).is_empty());
        }
    }
}
