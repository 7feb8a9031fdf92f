//! A rooted enemy that lobs a burr to each side.

use super::enemy::is_over;
use super::shot::Shot;
use super::sleeper::Sleep;
use crate::BuiltIn;
use crate::context::Context;
use crate::math::Speed;
use crate::object::{Behaviour, Body, Size};
use crate::view::{Canvas, Sprite};

const HITBOX: Size = Size::new(12, 24);
/// A wait lasts one frame more than these, and counts only frames on screen.
const FIRST_WAIT: u8 = 31;
const WAIT: u8 = 120;
const VOLLEY_FRAMES: u8 = 52;
/// The frames of a volley in which it fires.
const SHOTS: [u8; 2] = [16, 46];
const MOUTH_HEIGHT: i32 = 16;
const BURR_SPEEDS: (Speed, Speed) = (Speed::pixels(1), Speed::pixels(-5));

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Thistle::NAME,
    about: "An enemy that stays where it is and lobs a burr to each side in turn.",
    properties: &[],
    make: |_| Thistle { sleep: Sleep::Asleep, phase: Phase::Waiting { left: FIRST_WAIT }, aim: -1 }.into(),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Waiting { left: u8 },
    Firing { frame: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Thistle {
    sleep: Sleep,
    phase: Phase,
    /// -1 if the next burr goes left, otherwise 1.
    aim: i8,
}

impl Thistle {
    fn act(&mut self, body: &Body, cx: &mut Context) {
        match &mut self.phase {
            Phase::Waiting { left } => {
                if body.on_screen && is_over(left) {
                    self.phase = Phase::Firing { frame: 0 };
                }
            }
            Phase::Firing { frame } => {
                *frame += 1;
                if *frame == VOLLEY_FRAMES {
                    self.phase = Phase::Waiting { left: WAIT };
                } else if SHOTS.contains(frame) {
                    let speeds = (BURR_SPEEDS.0 * self.aim.into(), BURR_SPEEDS.1);
                    if Shot::Burr.fire(body.position().offset(0, -MOUTH_HEIGHT), speeds, cx) {
                        self.aim = -self.aim;
                    }
                }
            }
        }
    }
}

impl Behaviour for Thistle {
    const NAME: &'static str = "thistle";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        match self.sleep.turn(body, cx) {
            Sleep::Asleep => return,
            Sleep::Stirring => body.hitbox = Some(HITBOX),
            Sleep::Awake => self.act(body, cx),
        }
        cx.show_or_vanish(body, HITBOX);
    }

    fn touched(&mut self, body: &mut Body, cx: &mut Context) {
        cx.meet_enemy(body);
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let sprite = |animation| Sprite::of(body, Self::NAME, animation).flipped(body.flip_x, false);
        canvas.add(match self.phase {
            Phase::Waiting { .. } => sprite("idle"),
            Phase::Firing { frame } => sprite("fire").aged(frame % (SHOTS[1] - SHOTS[0])),
        });
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS, START_X, Yard};
    use crate::{Event, Point};

    #[test]
    fn it_fires_in_pairs_30_frames_apart_every_173_frames() {
        for rules in PRESETS {
            let mut world = Yard::new().place("thistle", START_X + 140, FLOOR - 24).world(rules);
            assert_eq!([0; 5].map(|_| world.play_until("-", Event::Shot)), [3 + 32 + 16, 30, 143, 30, 143]);
        }
    }

    #[test]
    fn the_first_burr_goes_left_and_the_second_right() {
        for rules in PRESETS {
            let mut world = Yard::new().place("thistle", START_X + 140, FLOOR - 24).world(rules);
            world.play_until("-", Event::Shot);
            assert_eq!(world.places_of("shot"), [Point::new(START_X + 139, FLOOR - 45)]);
            world.play_until("-", Event::Shot);
            assert_eq!(world.places_of("shot").iter().map(|at| at.x - START_X).collect::<Vec<_>>(), [109, 141]);
        }
    }
}
