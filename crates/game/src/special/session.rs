//! One sitting with a special stage.

use groundspeed::special::{Phase, StageWorld};
use groundspeed::{Event, Input, Inputs};
use groundspeed_render::Frame;

use super::{SpecialStage, cards};
use crate::Command;
use crate::attempts::Attempts;
use crate::lab::Lab;
use crate::timeline::Timeline;
use crate::transport::{Due, Transport};

/// A special stage being played. Call [`Self::tick`] or [`Self::rewind`] 60 times a second.
pub struct StageSession {
    stage: SpecialStage,
    pub(crate) timeline: Timeline<StageWorld>,
    attempts: Attempts<StageWorld>,
    pub(crate) transport: Transport,
    pub(crate) lab: Option<Lab>,
}

impl StageSession {
    /// A session at the start of `stage`.
    pub fn new(stage: SpecialStage) -> Self {
        let timeline = Timeline::new(stage.world());
        Self { stage, timeline, attempts: Attempts::new(), transport: Transport::default(), lab: None }
    }

    /// Lets `inputs` play. Where they end, the pad takes over.
    pub fn watch(&mut self, inputs: Inputs) {
        self.attempts.watched = inputs;
    }

    /// Goes on with a new version of the stage, from wherever the inputs so far lead in it.
    pub fn reload(&mut self, stage: SpecialStage) {
        let old = std::mem::replace(&mut self.timeline, Timeline::new(stage.world()));
        old.inputs().frames().iter().for_each(|&input| _ = self.timeline.step(input));
        self.attempts.forget_best();
        self.stage = stage;
    }

    /// The world as it is now.
    pub fn world(&self) -> &StageWorld {
        self.timeline.world()
    }

    /// The stage being played.
    pub fn stage(&self) -> &SpecialStage {
        &self.stage
    }

    /// The attempt that is worth keeping, as its inputs and their result: the latest to win, or else this one.
    pub fn recording(&self) -> (&Inputs, &StageWorld) {
        self.attempts.best().unwrap_or((self.timeline.inputs(), self.world()))
    }

    /// Acts on a command.
    pub fn command(&mut self, command: Command) {
        match (command, &mut self.lab) {
            (Command::Restart, _) => self.restart(),
            (Command::Differences, Some(lab)) => lab.turn_page(),
            (Command::NextRules, Some(lab)) => {
                self.stage.rules = lab.switch_from(self.stage.rules);
                // No rule changes what a special stage's inputs lead to, so its past stays good.
                self.timeline.world_mut().change_rules(self.stage.rules);
            }
            _ => self.transport.command(command),
        }
    }

    fn restart(&mut self) {
        self.transport.restart();
        self.timeline = Timeline::new(self.stage.world());
    }

    /// A sixtieth of a second with `input` held.
    pub fn tick(&mut self, input: Input) {
        if self.lab.as_mut().is_some_and(Lab::tick) {
            return;
        }
        match self.transport.tick(input, self.world().phase().0 == Phase::Over) {
            Due::Nothing => {}
            Due::Again => self.restart(),
            Due::Frame(input) => {
                let input = self.attempts.next_watched(&self.timeline).unwrap_or(input);
                let events = self.timeline.step(input);
                if self.world().ufos_left() == 0
                    && [Event::ActFinished, Event::TallyEnd].iter().any(|&it| events.contains(it))
                {
                    self.attempts.keep(&self.timeline);
                }
            }
        }
    }

    /// A sixtieth of a second of going back in time, as far as the start.
    pub fn rewind(&mut self) {
        self.timeline.rewind_to(self.timeline.len().saturating_sub(self.transport.rewind()));
    }

    /// Draws the present moment.
    pub fn draw(&self, frame: &mut Frame) {
        self.stage.draw(self.world(), frame);
        cards::draw_controls(self, frame);
    }
}
