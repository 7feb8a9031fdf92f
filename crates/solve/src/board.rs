//! What the threads share: the task, and the best that any of them has found.

use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use groundspeed::{Input, Inputs, Point, World};

use crate::field::Field;
use crate::goal::{Goal, is_failure, places_of};
use crate::{Options, Outcome, Route};

pub struct Board<'a> {
    pub start: &'a World,
    pub goal: Goal,
    pub field: Field,
    pub buttons: Vec<Point>,
    pub has_blocks: bool,
    pub options: &'a Options,
    frames_to_beat: Option<usize>,
    best: Mutex<Best>,
    /// The frames of the best route, which are read too often to lock for.
    record: AtomicUsize,
    effort: AtomicU64,
    closed: AtomicBool,
}

struct Best {
    route: Option<Route>,
    /// With its estimate.
    furthest: (i32, Point),
}

impl<'a> Board<'a> {
    pub fn new(start: &'a World, options: &'a Options) -> Self {
        let (level, goal) = (start.level(), options.to.map_or(Goal::Finish, Goal::Place));
        let route = route_of(start, goal, options.to_beat.frames());
        let frames_to_beat = route.as_ref().map(|route| route.frames);
        Self {
            start,
            goal,
            field: Field::new(level, &goal.targets(level)),
            buttons: places_of(level, "button"),
            has_blocks: !places_of(level, "pushable_block").is_empty(),
            options,
            frames_to_beat,
            best: Mutex::new(Best { route, furthest: (i32::MAX, start.player().position) }),
            record: frames_to_beat.unwrap_or(usize::MAX).into(),
            effort: 0.into(),
            closed: false.into(),
        }
    }

    fn best(&self) -> MutexGuard<'_, Best> {
        self.best.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn route(&self) -> Option<Route> {
        self.best().route.clone()
    }

    /// The frames that a route must come in under.
    pub fn record(&self) -> usize {
        self.record.load(Relaxed)
    }

    /// Plays `inputs` from the start, and keeps them if they are the fastest route. Says whether they were.
    pub fn offer(&self, inputs: &[Input]) -> bool {
        self.spend(inputs.len() as u64);
        let Some(route) = route_of(self.start, self.goal, inputs) else { return false };
        let mut best = self.best();
        let faster = route.frames < self.record();
        if faster {
            self.record.store(route.frames, Relaxed);
            best.route = Some(route);
            self.closed.fetch_or(self.options.first, Relaxed);
        }
        faster
    }

    pub fn stood_at(&self, estimate: i32, place: Point) {
        let mut best = self.best();
        if estimate < best.furthest.0 {
            best.furthest = (estimate, place);
        }
    }

    pub fn spend(&self, frames: u64) {
        let spent = self.effort.fetch_add(frames, Relaxed) + frames;
        if self.options.effort.is_some_and(|most| spent >= most) {
            self.close();
        }
    }

    pub fn close(&self) {
        self.closed.store(true, Relaxed);
    }

    pub fn is_closed(&self) -> bool {
        self.closed.load(Relaxed)
    }

    pub fn outcome(&self) -> Outcome {
        let (best, effort) = (self.best(), self.effort.load(Relaxed));
        Outcome { route: best.route.clone(), frames_to_beat: self.frames_to_beat, furthest: best.furthest.1, effort }
    }
}

/// As much of `inputs` as it takes to arrive, and then the end of the act.
fn route_of(start: &World, goal: Goal, inputs: &[Input]) -> Option<Route> {
    let (mut world, mut played) = (start.clone(), Inputs::default());
    for &input in inputs {
        let events = world.step(input);
        played.push(input);
        if is_failure(events) {
            return None;
        }
        if goal.is_reached(&world, events) {
            let frames = played.frames().len();
            goal.ending(&world)?.into_iter().for_each(|input| played.push(input));
            return Some(Route { inputs: played, frames });
        }
    }
    None
}
