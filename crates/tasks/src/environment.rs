//! The contest-style task: its actions, its reward and its ends.

use std::sync::Arc;

use fastrand::Rng;
use groundspeed::{Event, Input, World};

use crate::batch::Record;
use crate::{Course, Settings};

/// What each action is called.
pub const ACTION_NAMES: [&str; 8] = ["none", "left", "right", "left+down", "right+down", "down", "down+jump", "jump"];

/// The buttons of each action.
pub const ACTIONS: [Input; 8] = [
    Input::NONE,
    Input::LEFT,
    Input::RIGHT,
    Input::LEFT.with(Input::DOWN),
    Input::RIGHT.with(Input::DOWN),
    Input::DOWN,
    Input::DOWN.with(Input::JUMP),
    Input::JUMP,
];

const WHOLE_WAY: f64 = 9000.0;
const BEST_BONUS: f64 = 1000.0;
const BONUS_FRAMES: f64 = 18_000.0;

/// A giant ring ends an act with no signpost.
const GOALS: [Event; 3] = [Event::Signpost, Event::CapsuleOpened, Event::ActFinished];
const DEATHS: [Event; 2] = [Event::Death, Event::Drown];

/// What a step came to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outcome {
    /// The reward.
    pub reward: f64,
    /// A life was lost, or the goal reached.
    pub terminated: bool,
    /// The steps ran out first.
    pub truncated: bool,
    /// How the episode stood at the end of the step.
    pub info: Info,
}

/// How an episode stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Info {
    /// The player's centre.
    pub x: i32,
    /// The player's centre.
    pub y: i32,
    /// How much of the way is covered, from 0 to 1.
    pub share: f32,
    /// Rings held.
    pub rings: u32,
    /// Whether the goal was reached.
    pub finished: bool,
    /// The course's place in the batch's list.
    pub level: u32,
    /// Steps taken.
    pub steps: u32,
    /// Frames run.
    pub frames: u32,
}

impl Outcome {
    pub(crate) fn has_ended(&self) -> bool {
        self.terminated || self.truncated
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Environment {
    pub world: World,
    /// That of the latest step, or of the reset.
    pub latest: Outcome,
    pub record: Record,
    dice: Rng,
    previous: Input,
    share: f64,
}

impl Environment {
    pub fn new(courses: &[Arc<Course>], mut dice: Rng, level: Option<u32>) -> Self {
        let level = level.unwrap_or_else(|| dice.u32(..courses.len() as u32));
        let world = courses[level as usize].start().clone();
        let at = world.player().position;
        let info = Info { x: at.x, y: at.y, rings: world.rings(), level, ..Info::default() };
        let record = Record::new(dice.get_seed());
        Self { world, record, latest: Outcome { info, ..Outcome::default() }, dice, previous: Input::NONE, share: 0.0 }
    }

    #[inline(never)]
    pub fn reset(&mut self, courses: &[Arc<Course>], seed: Option<u64>, level: Option<u32>) {
        *self = Self::new(courses, seed.map_or_else(|| self.dice.clone(), Rng::with_seed), level);
    }

    pub fn course<'a>(&self, courses: &'a [Arc<Course>]) -> &'a Arc<Course> {
        &courses[self.latest.info.level as usize]
    }

    pub fn step(&mut self, course: &Course, action: u8, settings: &Settings) {
        let is_late = self.dice.f64() < settings.stickiness;
        self.record.push(action, is_late);
        let action = ACTIONS[usize::from(action)];
        let mut held = if is_late { self.previous } else { action };
        let (mut info, mut died) = (self.latest.info, false);
        for _ in 0..settings.frames_per_step {
            let events = self.world.step(held);
            (held, info.frames) = (action, info.frames.saturating_add(1));
            died = DEATHS.into_iter().any(|event| events.contains(event));
            info.finished =
                !died && (GOALS.into_iter().any(|event| events.contains(event)) || course.has_reached_x(&self.world));
            if died || info.finished {
                break;
            }
        }
        let at = self.world.player().position;
        let (share, bonus) = if info.finished { (1.0, bonus(info.frames)) } else { (course.share(at.x), 0.0) };
        let info =
            Info { x: at.x, y: at.y, share: share as f32, rings: self.world.rings(), steps: info.steps + 1, ..info };
        let terminated = died || info.finished;
        let truncated = !terminated && info.steps >= settings.step_limit;
        self.latest = Outcome { reward: WHOLE_WAY * (share - self.share) + bonus, terminated, truncated, info };
        (self.previous, self.share) = (action, share);
    }
}

fn bonus(frames: u32) -> f64 {
    BEST_BONUS * (1.0 - f64::from(frames) / BONUS_FRAMES).max(0.0)
}
