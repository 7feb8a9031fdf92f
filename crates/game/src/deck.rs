//! What playing an act and playing a special stage have in common.

use groundspeed::{Events, Input, Inputs};
use groundspeed_audio::Cues;

use crate::lab::Lab;
use crate::timeline::{Simulation, Timeline};
use crate::transport::{Due, Pace, Transport};

/// The attempt in hand, the pace at which it goes, and what outlives it.
pub(crate) struct Deck<W: Simulation> {
    pub timeline: Timeline<W>,
    pub transport: Transport,
    pub lab: Option<Lab>,
    /// What plays in place of the pad, for as long as it lasts.
    pub watched: Inputs,
    /// The latest attempt that succeeded.
    pub best: Option<(Inputs, W)>,
}

impl<W: Simulation + Clone> Deck<W> {
    pub fn new(world: W) -> Self {
        let (timeline, transport) = (Timeline::new(world), Transport::default());
        Self { timeline, transport, lab: None, watched: Inputs::default(), best: None }
    }

    pub fn restart(&mut self, world: W) {
        self.transport.restart();
        self.timeline = Timeline::new(world);
    }

    pub fn tick(&mut self, input: Input, has_ended: bool) -> Due {
        if self.lab.as_mut().is_some_and(Lab::tick) { Due::Nothing } else { self.transport.tick(input, has_ended) }
    }

    pub fn rewind(&mut self) {
        self.timeline.rewind_to(self.timeline.len().saturating_sub(self.transport.rewind()));
    }

    pub fn next_watched(&self) -> Option<Input> {
        self.watched.frames().get(self.timeline.len()).copied()
    }

    pub fn keep_as_best(&mut self) {
        self.best = Some((self.timeline.inputs().clone(), self.timeline.world().clone()));
    }

    /// The best attempt, or else this one.
    pub fn recording(&self) -> (&Inputs, &W) {
        self.best.as_ref().map_or((self.timeline.inputs(), self.timeline.world()), |(inputs, world)| (inputs, world))
    }

    /// The cues that `hear` makes of the latest frame, whose events it is given only once.
    pub fn cues(&mut self, hear: impl FnOnce(&W, Events) -> Cues) -> Cues {
        let events = std::mem::take(&mut self.timeline.unheard);
        let mut cues = hear(self.timeline.world(), events);
        cues.paused |= self.transport.pace != Pace::Playing;
        cues.rewinding = self.transport.rewinding;
        cues
    }
}
