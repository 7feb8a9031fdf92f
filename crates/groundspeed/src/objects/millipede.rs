//! A flying enemy whose harmful body follows its head, move for move.

use super::State;
use super::enemy::{DIRECTION, Facing, is_over};
use super::sleeper::Sleep;
use crate::BuiltIn;
use crate::context::Context;
use crate::math::{Motion, Speed};
use crate::object::{Behaviour, Body, Size};
use crate::pool::Slot;
use crate::view::{Canvas, Sprite};

const HITBOX: Size = Size::new(8, 8);
const TAIL_HITBOX: Size = Size::new(4, 4);
const SPEED: Speed = Speed::pixels(1);
/// What its y speed changes by in a frame, and the limits of that speed on the straight and in a turn.
const SWING: Speed = Speed(8);
const RIPPLE_SPEED: Speed = Speed(128);
const LOOP_SPEED: Speed = Speed(256);
/// Half waves between one turn and the next.
const RIPPLES: u8 = 4;
/// Frames by which each segment is behind the head.
const DELAYS: [u8; 6] = [12, 24, 36, 48, 56, 64];
/// Those from this one on are the tail.
const FIRST_OF_TAIL: u8 = 4;
/// Pixels a frame at which each leaves a head that was flying left.
const SCATTER: [(i32, i32); 6] = [(-1, -1), (1, -1), (-2, -2), (2, -2), (-3, -2), (3, -2)];
/// The first segments crackle after one frame more than these, and then than the interval.
const FIRST_CRACKLES: [u8; 3] = [56, 48, 40];
const CRACKLE_INTERVAL: u8 = 26;
const CRACKLE_FRAMES: u16 = 13;

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Millipede::NAME,
    about: "A flying enemy that weaves to and fro, and can be beaten only by a hit on its head.",
    properties: &[DIRECTION],
    make: |placed| {
        Millipede::Head(Head { sleep: Sleep::Asleep, facing: placed.choice("direction"), flight: Flight::START }).into()
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Millipede {
    Head(Head),
    Segment(Segment),
    /// A segment that has lost its head. It is harmless.
    Scrap {
        number: u8,
    },
    /// It is only for show.
    Crackle {
        segment: Slot,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Head {
    sleep: Sleep,
    facing: Facing,
    flight: Flight,
}

/// Where a head or a segment has got to in the course that they all fly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Flight {
    /// Half waves flown: the ripples, and then the two halves of the loop.
    waves: u8,
}

impl Flight {
    const START: Self = Self { waves: 0 };

    fn start(&mut self, body: &mut Body, sign: i32) {
        *self = Self::START;
        body.motion.set_speeds(SPEED * sign, RIPPLE_SPEED);
    }

    /// Changes the y speed or, at its limit, ends the half wave and says so.
    fn swing(&mut self, body: &mut Body) -> bool {
        let limit = if self.waves < RIPPLES { RIPPLE_SPEED } else { LOOP_SPEED };
        let next = body.motion.y_speed + if self.waves.is_multiple_of(2) { -SWING } else { SWING };
        let ends = next.abs() >= limit;
        if ends {
            self.waves += 1
        } else {
            body.motion.y_speed = next
        }
        ends
    }

    /// A frame of flight. It is false for those at the start and end of a loop, in which nothing moves.
    fn fly(&mut self, body: &mut Body) -> bool {
        let into_loop = if self.swing(body) { self.waves.checked_sub(RIPPLES) } else { None };
        match into_loop {
            None => {}
            Some(0) => body.motion.y_speed = LOOP_SPEED,
            Some(1) => (body.motion.x_speed, body.flip_x) = (-body.motion.x_speed, !body.flip_x),
            Some(_) => self.start(body, body.motion.x_speed.whole()),
        }
        let moves = matches!(into_loop, None | Some(1));
        if moves {
            body.motion.advance();
        }
        moves
    }
}

/// It is flipped while it flies right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Segment {
    head: Slot,
    number: u8,
    flight: Flight,
    until_crackle: Option<u8>,
}

impl Segment {
    fn grow_all(head: &Body, sign: i32, cx: &mut Context) {
        for number in 0..DELAYS.len() as u8 {
            let until_crackle = FIRST_CRACKLES.get(usize::from(number)).copied();
            let segment = Self { head: head.slot, number, flight: Flight::START, until_crackle };
            if let Some(body) = cx.spawn_after(head.position(), Millipede::Segment(segment)) {
                (body.flip_x, body.hitbox) =
                    (sign > 0, Some(if number < FIRST_OF_TAIL { HITBOX } else { TAIL_HITBOX }));
            }
        }
    }

    fn follow(&mut self, body: &mut Body, cx: &mut Context) {
        body.show(HITBOX);
        let delay = DELAYS[usize::from(self.number)].into();
        if body.age == delay {
            self.flight.start(body, Facing::Left.sign(body));
        } else if body.age > delay && self.flight.fly(body) && self.until_crackle.as_mut().is_some_and(is_over) {
            self.until_crackle = Some(CRACKLE_INTERVAL);
            cx.spawn_after(body.position(), Millipede::Crackle { segment: body.slot });
        }
    }

    fn break_off(self, body: &mut Body) -> Millipede {
        let (x, y) = SCATTER[usize::from(self.number)];
        body.motion.set_speeds(Speed::pixels(x * body.x_sign()), Speed::pixels(y));
        body.hitbox = None;
        Millipede::Scrap { number: self.number }
    }
}

fn part_in<'a>(slot: Slot, cx: &'a Context) -> Option<(&'a Millipede, &'a Body)> {
    let object = cx.pool.get(slot)?;
    if let State::Millipede(part) = &object.state { Some((part, &object.body)) } else { None }
}

impl Behaviour for Millipede {
    const NAME: &'static str = "millipede";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        match self {
            Self::Head(Head { sleep, facing, flight }) => {
                match sleep.turn(body, cx) {
                    Sleep::Asleep => return,
                    Sleep::Stirring => {
                        body.hitbox = Some(HITBOX);
                        flight.start(body, facing.sign(body));
                        Segment::grow_all(body, facing.sign(body), cx);
                    }
                    Sleep::Awake => _ = flight.fly(body),
                }
                cx.show_or_vanish(body, HITBOX);
            }
            Self::Segment(segment) => {
                segment.follow(body, cx);
                if !matches!(part_in(segment.head, cx), Some((Self::Head(_), _))) {
                    *self = segment.break_off(body);
                }
            }
            Self::Scrap { .. } => {
                body.motion.fall(Motion::GRAVITY);
                cx.vanish_if_astray(body);
            }
            Self::Crackle { segment } => match part_in(*segment, cx) {
                Some((Self::Segment(_), segment)) if body.age < CRACKLE_FRAMES => body.motion = segment.motion,
                _ => cx.vanish(body),
            },
        }
    }

    fn touched(&mut self, body: &mut Body, cx: &mut Context) {
        if matches!(self, Self::Head(_)) { cx.meet_enemy(body) } else { cx.harm(body.x()) }
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let piece =
            |number| Facing::Left.sprite(body, Self::NAME, if number < FIRST_OF_TAIL { "body" } else { "tail" });
        canvas.add(match *self {
            Self::Head(Head { facing, .. }) => facing.sprite(body, Self::NAME, "head").in_front(),
            Self::Segment(Segment { number, .. }) => piece(number),
            Self::Scrap { .. } if canvas.frame.is_multiple_of(4) => return,
            Self::Scrap { number } => piece(number),
            Self::Crackle { .. } => Sprite::of(body, "ring", "sparkle").aged(body.age * 2).in_front(),
        });
    }
}

#[cfg(test)]
mod tests {
    use super::DELAYS;
    use crate::Event;
    use crate::testing::{FLOOR, PRESETS, START_X, Yard};

    #[test]
    fn each_segment_repeats_the_moves_of_the_head() {
        for (rules, words) in PRESETS.into_iter().zip(["millipede", "millipede direction=right"].repeat(2)) {
            let mut world = Yard::new().place(words, START_X + 50, 680).world(rules);
            let path = world.path_of("millipede", 600);
            assert_eq!(world.places_of("millipede")[1..7], DELAYS.map(|delay| path[599 - usize::from(delay)]));
            assert_eq!(path[2].x, path[2 + 2 * 252].x, "it comes back to where it began");
        }
    }

    #[test]
    fn a_hit_on_the_head_scatters_the_body() {
        for rules in PRESETS {
            let mut world = Yard::new().place("millipede", START_X + 10, FLOOR - 80).world(rules);
            world.play_until("J", Event::EnemyDestroyed);
            assert_eq!(world.places_of("millipede").len(), 6);
            assert!(!world.play("120:-").contains(Event::Death) && world.places_of("millipede").is_empty());
        }
    }

    #[test]
    fn the_body_harms_even_a_spinning_player() {
        for rules in PRESETS {
            let mut world = Yard::new().rings(1).place("millipede", START_X + 10, FLOOR - 80).world(rules);
            let events = world.play("40:- 20:J");
            assert!(events.contains(Event::Hurt) && !events.contains(Event::EnemyDestroyed));
        }
    }
}
