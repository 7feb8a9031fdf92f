//! The post that gives the player a warp to the past or to the future.

use crate::context::Context;
use crate::object::{Behaviour, Body, Size};
use crate::travel::Heading;
use crate::view::{Canvas, Sprite};
use crate::{BuiltIn, Event, Property};

const HITBOX: Size = Size::new(4, 24);
const EXTENT: Size = Size::new(15, 32);
const SPIN_FRAMES: u8 = 60;
/// The bit that the layout keeps for a post that has been touched.
const USED: u8 = 1;

pub(super) const KIND: BuiltIn = BuiltIn {
    name: TimePost::NAME,
    about: "Touch it and then keep up a run, and it sends the player one step through time.",
    properties: &[Property::choice::<Heading>("to", "The way that it sends him.")],
    make: |placed| TimePost { to: placed.choice("to"), phase: Phase::Waiting }.into(),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Waiting,
    /// Touched in the player's turn. It answers in its own.
    Touched,
    Spinning {
        frames: u8,
    },
    Used,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TimePost {
    to: Heading,
    phase: Phase,
}

impl Behaviour for TimePost {
    const NAME: &'static str = "time_post";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        if body.is_new() {
            cx.loader.release_early(body, cx.rules);
            // It keeps its hitbox after it is touched, and so hides any later object at the same place.
            match cx.loader.recall(body) {
                USED => self.phase = Phase::Used,
                _ => body.hitbox = Some(HITBOX),
            }
        }
        body.show(EXTENT);
        match self.phase {
            Phase::Waiting | Phase::Used => body.rest(0),
            Phase::Touched => {
                cx.loader.remember(body, USED);
                cx.shared.travel.heading = Some(self.to);
                cx.events.raise(Event::TimePost);
                self.phase = Phase::Spinning { frames: 0 };
            }
            Phase::Spinning { frames } if frames + 1 == SPIN_FRAMES => self.phase = Phase::Used,
            Phase::Spinning { frames } => self.phase = Phase::Spinning { frames: frames + 1 },
        }
        cx.unload_if_far_or_warping(body, body.x());
    }

    fn touched(&mut self, _: &mut Body, _: &mut Context) {
        if self.phase == Phase::Waiting {
            self.phase = Phase::Touched;
        }
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let (ready, spinning, used) = match self.to {
            Heading::Past => ("past", "past_spin", "past_used"),
            Heading::Future => ("future", "future_spin", "future_used"),
        };
        let (animation, age) = match self.phase {
            Phase::Waiting | Phase::Touched => (ready, canvas.frame),
            Phase::Spinning { frames } => (spinning, frames.into()),
            Phase::Used => (used, 0),
        };
        canvas.add(Sprite::new("time_post", animation, body.position(), age));
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, START_X, Yard};
    use crate::{Era, Event, Rules};

    #[test]
    fn it_is_touched_from_12_pixels() {
        for (distance, touched) in [(12, true), (13, false), (-12, true), (-13, false)] {
            let mut world = Yard::new().place("time_post", START_X + distance, FLOOR - 32).world(Rules::CD);
            assert_eq!(world.play("5:-").contains(Event::TimePost), touched, "{distance}");
        }
    }

    #[test]
    fn the_latest_post_sets_the_way_and_each_works_once() {
        let yard = Yard::new().place("time_post", 1030, FLOOR - 32).place("time_post to=future", 1060, FLOOR - 32);
        let mut world = yard.world(Rules::S2);
        for era in [Era::Past, Era::BadFuture] {
            world.play_until("R", Event::TimePost);
            assert_eq!(world.warp().unwrap().to, era);
        }
        world.play("190:R");
        assert!(world.places_of("time_post").is_empty());
        assert!(!world.play("290:L").contains(Event::TimePost));
        assert!(world.player().position.x < 1030);
    }
}
