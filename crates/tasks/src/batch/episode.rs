//! An episode so far, by which it is saved as a replay or carried on in another batch.

use groundspeed::Input;

use super::{Batch, check_index};
use crate::{ACTIONS, TaskError};

/// All that a batch with the same courses and settings needs to repeat an episode.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Episode {
    /// The state of its random numbers, once its level was drawn.
    pub seed: u64,
    /// The course's place in the batch's list.
    pub level: usize,
    /// The action of each step.
    pub actions: Vec<u8>,
}

#[derive(Clone, Debug)]
pub(crate) struct Record {
    seed: u64,
    /// Each action, and whether the previous one lasted into its first frame.
    steps: Vec<(u8, bool)>,
}

impl Record {
    pub fn new(seed: u64) -> Self {
        Self { seed, steps: Vec::new() }
    }

    pub fn push(&mut self, action: u8, is_late: bool) {
        self.steps.push((action, is_late));
    }
}

impl Batch {
    /// An environment's episode so far.
    pub fn episode(&self, index: usize) -> Option<Episode> {
        let environment = self.environments.get(index)?;
        let actions = environment.record.steps.iter().map(|&(action, _)| action).collect();
        Some(Episode { seed: environment.record.seed, level: environment.latest.info.level as usize, actions })
    }

    /// Brings an environment to the end of `episode`.
    pub fn resume(&mut self, index: usize, episode: &Episode) -> Result<(), TaskError> {
        episode.actions.iter().try_for_each(|&action| check_index("action", action.into(), ACTIONS.len()))?;
        self.reset(index, Some(episode.seed), Some(episode.level))?;
        let environment = &mut self.environments[index];
        for &action in &episode.actions {
            if !environment.latest.has_ended() {
                environment.step(&self.courses[episode.level], action, &self.settings);
            }
        }
        self.outcomes[index] = environment.latest;
        Ok(())
    }

    /// The buttons of each frame of an environment's episode so far.
    pub fn inputs(&self, index: usize) -> Option<impl Iterator<Item = Input>> {
        let (environment, mut previous) = (self.environments.get(index)?, Input::NONE);
        let frames = environment.record.steps.iter().flat_map(move |&(action, is_late)| {
            let action = ACTIONS[usize::from(action)];
            let first = if is_late { previous } else { action };
            previous = action;
            (0..self.settings.frames_per_step).map(move |frame| if frame == 0 { first } else { action })
        });
        Some(frames.take(environment.latest.info.frames as usize))
    }
}
