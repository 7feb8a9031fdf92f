//! What a session keeps beside the attempt in hand.

use groundspeed::{Input, Inputs};

use crate::timeline::{Simulation, Timeline};

pub(crate) struct Attempts<W> {
    /// What plays in place of the pad, for as long as it lasts.
    pub watched: Inputs,
    /// The latest attempt that succeeded, which outlives a restart.
    best: Option<(Inputs, W)>,
}

impl<W: Simulation + Clone> Attempts<W> {
    pub fn new() -> Self {
        Self { watched: Inputs::default(), best: None }
    }

    pub fn next_watched(&self, timeline: &Timeline<W>) -> Option<Input> {
        self.watched.frames().get(timeline.len()).copied()
    }

    pub fn keep(&mut self, timeline: &Timeline<W>) {
        self.best = Some((timeline.inputs().clone(), timeline.world().clone()));
    }

    pub fn forget_best(&mut self) {
        self.best = None;
    }

    pub fn best(&self) -> Option<(&Inputs, &W)> {
        self.best.as_ref().map(|(inputs, world)| (inputs, world))
    }
}
