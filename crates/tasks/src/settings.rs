//! What can be chosen about a batch.

use crate::TaskError;

const MOST_THREADS: usize = 1024;

/// How a [`Batch`](crate::Batch) runs. The default is the contest's task, on one thread.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    /// Frames for which an action is held.
    pub frames_per_step: u32,
    /// The probability that the previous action lasts one frame more.
    pub stickiness: f64,
    /// Steps after which an episode is truncated.
    pub step_limit: u32,
    /// What becomes of an environment whose episode has ended.
    pub autoreset: Autoreset,
    /// Threads that step it, counting the caller's. 0 is one for each core.
    pub threads: usize,
}

/// When an environment whose episode has ended begins the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Autoreset {
    /// In the next step, which ignores its action and gives no reward.
    NextStep,
    /// In the step that ends it.
    SameStep,
    /// When it is reset. Until then it stands still.
    Off,
}

impl Default for Settings {
    fn default() -> Self {
        Self { frames_per_step: 4, stickiness: 0.25, step_limit: 4500, autoreset: Autoreset::NextStep, threads: 1 }
    }
}

impl Settings {
    pub(crate) fn check(&self) -> Result<(), TaskError> {
        let Self { frames_per_step, stickiness, step_limit, threads, .. } = *self;
        Err(if frames_per_step == 0 {
            TaskError::new("a step has no frames", "give it at least 1")
        } else if step_limit == 0 {
            TaskError::new("an episode has no steps", "give it at least 1")
        } else if !(0.0..=1.0).contains(&stickiness) {
            TaskError::new(format!("the stickiness is {stickiness}"), "give a probability from 0 to 1")
        } else if threads > MOST_THREADS {
            TaskError::new(format!("{threads} threads are too many"), format!("keep to {MOST_THREADS}"))
        } else {
            return Ok(());
        })
    }
}
