//! A vent that lets out runs of bubbles under water.

use super::bubble::{Bubble, Growth};
use crate::context::Context;
use crate::object::{Behaviour, Body, Size};
use crate::view::{Canvas, Sprite};
use crate::{BuiltIn, Property};

const EXTENT: Size = Size::new(16, 0);
const LONGEST_RUN: u16 = 6;
/// A few seeds never draw a length that fits, which hangs the games.
const MOST_DRAWS: usize = 64;
const LEAST_REST: u16 = 128;
/// For each of the four sets, which bubbles are medium and not small, counted back from the last of a run.
const MEDIUM: [&[u8]; 4] = [&[1], &[2], &[3, 5], &[1, 4]];

pub(super) const KIND: BuiltIn = BuiltIn {
    name: BubbleMaker::NAME,
    about: "A vent that lets out bubbles under water, with a large one to breathe now and then.",
    properties: &[Property::number("large_every", 1, 128, 1, "One run of bubbles in this many has a large one.")],
    make: |placed| {
        let large_every = placed.number("large_every") as u8;
        BubbleMaker { large_every, runs_to_large: large_every, wait: 0, run: None }.into()
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Large {
    NotInThisRun,
    Due,
    Made,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Run {
    /// Bubbles to come after the next.
    more: u8,
    set: u8,
    large: Large,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct BubbleMaker {
    large_every: u8,
    runs_to_large: u8,
    /// Frames until the next bubble.
    wait: u16,
    run: Option<Run>,
}

impl Run {
    /// A large bubble that is due takes the place of any by a chance of one in four, or else of the last.
    fn next_growth(&mut self, cx: &mut Context) -> Growth {
        let lucky = self.large != Large::NotInThisRun && cx.random.draw() & 3 == 0;
        if self.large == Large::Due && (lucky || self.more == 0) {
            self.large = Large::Made;
            Growth::Large
        } else if MEDIUM[usize::from(self.set)].contains(&self.more) {
            Growth::Medium
        } else {
            Growth::Small
        }
    }
}

impl BubbleMaker {
    fn plan_run(&mut self, cx: &mut Context) -> Run {
        let drawn = (0..MOST_DRAWS).map(|_| cx.random.draw()).find(|drawn| drawn % 8 < LONGEST_RUN).unwrap_or(0);
        self.runs_to_large -= 1;
        let large = if self.runs_to_large == 0 { Large::Due } else { Large::NotInThisRun };
        if large == Large::Due {
            self.runs_to_large = self.large_every;
        }
        Run { more: (drawn % 8) as u8, set: (drawn / 4 % 4) as u8, large }
    }

    fn blow(&mut self, body: &Body, cx: &mut Context) {
        let mut run = self.run.unwrap_or_else(|| self.plan_run(cx));
        self.wait = cx.random.draw() % 32;
        if !cx.pool.is_full(cx.rules) {
            let at = body.position().offset(i32::from(cx.random.draw() % 16) - 8, 0);
            let bubble = Bubble::new(run.next_growth(cx));
            cx.spawn(at, bubble);
        }
        self.run = run.more.checked_sub(1).map(|more| Run { more, ..run });
        if self.run.is_none() {
            self.wait += LEAST_REST + cx.random.draw() % 128;
        }
    }
}

impl Behaviour for BubbleMaker {
    const NAME: &'static str = "bubble_maker";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        let submerged = cx.level.water().is_some_and(|surface| body.y() > surface);
        // A run that has begun goes on off screen, but a rest does not.
        if submerged && (self.run.is_some() || body.on_screen || body.is_new()) {
            if self.wait == 0 { self.blow(body, cx) } else { self.wait -= 1 }
        }
        body.show(EXTENT);
        cx.unload_if_far(body, body.x());
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        canvas.add(Sprite::of(body, "bubble_maker", "idle").aged(canvas.frame));
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS, START_X, Yard};
    use crate::{Event, Rules};

    #[test]
    fn out_of_water_it_makes_nothing() {
        for yard in [Yard::new(), Yard::new().water(FLOOR)] {
            let mut world = yard.place("bubble_maker", START_X, FLOOR - 8).world(Rules::S2);
            world.play("20:-");
            assert_eq!(world.places_of("bubble"), []);
        }
    }

    #[test]
    fn a_player_lives_on_its_bubbles_unless_they_are_too_rare() {
        for rules in PRESETS {
            for (large_every, drowns) in [(1, false), (128, true)] {
                let maker = format!("bubble_maker large_every={large_every}");
                let mut world = Yard::new().water(100).place(&maker, START_X, FLOOR + 20).world(rules);
                assert_eq!(world.play("2400:-").contains(Event::Drown), drowns);
            }
        }
    }

    #[test]
    fn a_seed_whose_draws_never_fit_does_not_hang_it() {
        let mut yard = Yard::new().water(FLOOR + 8).place("bubble_maker", START_X, FLOOR + 40);
        yard.setup.seed = 6 << 16;
        let mut world = yard.world(Rules::S2);
        world.play("5:-");
        assert_eq!(world.places_of("bubble").len(), 1);
    }
}
