//! Rings, alone or in a line. Under rules that keep rings in a field, only the figures here are used.

use crate::context::Context;
use crate::object::{Behaviour, Body, Size};
use crate::view::{Canvas, Sprite};
use crate::{BuiltIn, Point, Property};

pub(crate) const HITBOX: Size = Size::new(6, 6);
pub(crate) const EXTENT: Size = Size::new(8, 8);
pub(crate) const SPARKLE_FRAMES: u8 = 25;

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Ring::NAME,
    about: "A ring to collect, or a line of them.",
    properties: &[
        Property::number("count", 1, 7, 1, "How many rings the line has."),
        Property::number("step_x", -127, 127, 24, "Pixels to the right from each ring to the next."),
        Property::number("step_y", -127, 127, 0, "Pixels down from each ring to the next."),
    ],
    make: |placed| {
        let step = (placed.number("step_x") as i8, placed.number("step_y") as i8);
        Ring::Line { count: placed.number("count") as u8, step }.into()
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ring {
    /// As loaded. In its first turn it makes the others and becomes the first.
    Line {
        count: u8,
        step: (i8, i8),
    },
    /// The whole line unloads together, by the x of its first ring.
    Waiting {
        number: u8,
        line_x: i16,
    },
    Taken {
        number: u8,
        frames: u8,
    },
}

impl Ring {
    /// Where the rings of a line are.
    pub fn places(self, first: Point) -> impl Iterator<Item = Point> {
        let (count, (x, y)) = if let Self::Line { count, step } = self { (count, step) } else { (1, (0, 0)) };
        (0..i32::from(count)).map(move |number| first.offset(number * i32::from(x), number * i32::from(y)))
    }

    fn spread(&mut self, body: &mut Body, cx: &mut Context) {
        let (taken, line_x) = (cx.loader.recall(body), body.x() as i16);
        body.hitbox = Some(HITBOX);
        for (number, at) in (0..).zip(self.places(body.position())).filter(|(number, _)| taken & (1 << number) == 0) {
            cx.loader.release(body);
            let (ring, later) = (Self::Waiting { number, line_x }, cx.rules.rings.fill_later_slots);
            if number > 0
                && let Some(ring) = if later { cx.spawn_after(at, ring) } else { cx.spawn(at, ring) }
            {
                (ring.entry, ring.hitbox) = (body.entry, body.hitbox);
            }
        }
        *self = Self::Waiting { number: 0, line_x };
        if taken & 1 == 0 { self.update(body, cx) } else { cx.destroy() }
    }
}

impl Behaviour for Ring {
    const NAME: &'static str = "ring";

    #[inline]
    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        match self {
            Self::Line { .. } => self.spread(body, cx),
            Self::Waiting { line_x, .. } => {
                body.show(EXTENT);
                if body.on_screen && cx.rules.rings.stay_while_seen && cx.is_far((*line_x).into()) {
                    return;
                }
                body.rest_until_passed();
                cx.unload_if_far(body, (*line_x).into());
            }
            Self::Taken { frames: SPARKLE_FRAMES, .. } => cx.destroy(),
            Self::Taken { number, frames } => {
                if *frames == 0 {
                    body.hitbox = None;
                    cx.tally.add_rings(1, cx.events);
                    cx.loader.remember(body, cx.loader.recall(body) | (1 << *number));
                }
                *frames += 1;
            }
        }
    }

    fn touched(&mut self, _: &mut Body, cx: &mut Context) {
        if let Self::Waiting { number, .. } = *self
            && cx.leader().can_take_rings()
        {
            *self = Self::Taken { number, frames: 0 };
        }
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        match *self {
            Self::Taken { frames, .. } => canvas.add(Sprite::of(body, "ring", "sparkle").aged(frames).in_front()),
            _ => draw(body.position(), canvas),
        }
    }
}

/// All placed rings turn in step.
pub(crate) fn draw(at: Point, canvas: &mut Canvas) {
    canvas.add(Sprite::new("ring", "spin", at, canvas.frame));
}

#[cfg(test)]
mod tests {
    use super::Ring;
    use crate::object::Object;
    use crate::testing::{PRESETS, STANDING, START_X, Yard};
    use crate::{Event, Point, Rules};

    #[test]
    fn the_hitbox_reaches_14_pixels_from_the_players_centre() {
        for rules in PRESETS {
            for (distance, rings) in [(14, 1), (15, 0), (-14, 1), (-15, 0)] {
                let mut world = Yard::new().place("ring", START_X + distance, STANDING).world(rules);
                world.play("5:-");
                assert_eq!(world.rings(), rings, "{distance}");
            }
        }
    }

    #[test]
    fn those_taken_from_a_line_stay_gone_and_the_rest_come_back() {
        for rules in PRESETS {
            let mut world = Yard::new().place("ring count=3 step_x=-100", 1100, STANDING).world(rules);
            world.play("300:R");
            assert_eq!(world.rings(), 2);
            world.play("420:L");
            assert_eq!(world.rings(), 3);
        }
    }

    #[test]
    fn one_on_screen_outlasts_its_line_where_the_rules_say_so() {
        let left = |rules: Rules| {
            let mut world = Yard::new().place("ring count=4 step_x=120", 1020, STANDING - 60).world(rules);
            while world.camera().x < 1290 {
                world.play("1:R");
            }
            world.places_of("ring").len()
        };
        assert_eq!([Rules::CD, Rules::CD.with("rings.stay_while_seen", "false").unwrap()].map(left), [1, 0]);
    }

    #[test]
    fn a_line_fills_gaps_before_its_first_ring_unless_the_rules_say_later_slots() {
        let slots = |rules: Rules| {
            let mut world = Yard::new().world(rules);
            let line = Object::new(Point::new(1100, 600), Ring::Line { count: 2, step: (24, 0) });
            world.state.pool.insert_from(5, line, &rules);
            world.play("1:-");
            world.state.pool.used().collect::<Vec<_>>()
        };
        assert_eq!(slots(Rules::CD), [5, 6]);
        assert_eq!(slots(Rules::CD.with("rings.fill_later_slots", "false").unwrap()), [0, 5]);
    }

    #[test]
    fn the_100th_and_200th_win_a_life_and_the_300th_does_not() {
        for rules in PRESETS {
            let mut world = Yard::new().place("ring count=3 step_x=100", 1100, STANDING).world(rules);
            for (held, lives) in [(99, 4), (199, 5), (299, 5)] {
                world.state.tally.rings = held;
                world.play_until("R", Event::Ring);
                assert_eq!((world.rings(), world.lives()), (u32::from(held) + 1, lives));
            }
        }
    }
}
