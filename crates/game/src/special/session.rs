//! One sitting with a special stage.

use groundspeed::special::{Phase, StageWorld};
use groundspeed::{Event, Input, Inputs};
use groundspeed_audio::Cues;
use groundspeed_render::Frame;

use super::{SpecialStage, cards};
use crate::Command;
use crate::deck::Deck;
use crate::timeline::Timeline;
use crate::transport::Due;

/// A special stage being played. Call [`Self::tick`] or [`Self::rewind`] 60 times a second.
pub struct StageSession {
    stage: SpecialStage,
    pub(crate) deck: Deck<StageWorld>,
}

impl StageSession {
    /// A session at the start of `stage`.
    pub fn new(stage: SpecialStage) -> Self {
        Self { deck: Deck::new(stage.world()), stage }
    }

    /// Lets `inputs` play. Where they end, the pad takes over.
    pub fn watch(&mut self, inputs: Inputs) {
        self.deck.watched = inputs;
    }

    /// Goes on with a new version of the stage, from wherever the inputs so far lead in it.
    pub fn reload(&mut self, stage: SpecialStage) {
        let old = std::mem::replace(&mut self.deck.timeline, Timeline::new(stage.world()));
        old.inputs().frames().iter().for_each(|&input| _ = self.deck.timeline.step(input));
        (self.deck.best, self.stage) = (None, stage);
    }

    /// The world as it is now.
    pub fn world(&self) -> &StageWorld {
        self.deck.timeline.world()
    }

    /// The stage being played.
    pub fn stage(&self) -> &SpecialStage {
        &self.stage
    }

    /// The attempt that is worth keeping, as its inputs and their result: the latest to win, or else this one.
    pub fn recording(&self) -> (&Inputs, &StageWorld) {
        self.deck.recording()
    }

    /// Acts on a command.
    pub fn command(&mut self, command: Command) {
        match (command, &mut self.deck.lab) {
            (Command::Restart, _) => self.deck.restart(self.stage.world()),
            (Command::Differences, Some(lab)) => lab.turn_page(),
            (Command::NextRules, Some(lab)) => {
                self.stage.rules = lab.switch_from(self.stage.rules);
                // No rule changes what a special stage's inputs lead to, so its past stays good.
                self.deck.timeline.world_mut().change_rules(self.stage.rules);
            }
            _ => self.deck.transport.command(command),
        }
    }

    /// A sixtieth of a second with `input` held.
    pub fn tick(&mut self, input: Input) {
        match self.deck.tick(input, self.world().phase().0 == Phase::Over) {
            Due::Nothing => {}
            Due::Again => self.deck.restart(self.stage.world()),
            Due::Frame(input) => {
                let input = self.deck.next_watched().unwrap_or(input);
                let events = self.deck.timeline.step(input);
                if self.world().ufos_left() == 0
                    && [Event::ActFinished, Event::TallyEnd].iter().any(|&it| events.contains(it))
                {
                    self.deck.keep_as_best();
                }
            }
        }
    }

    /// A sixtieth of a second of going back in time, as far as the start.
    pub fn rewind(&mut self) {
        self.deck.rewind();
    }

    /// What the latest tick sounds like. Its events are given only once.
    pub fn cues(&mut self) -> Cues {
        self.deck.cues(|world, events| self.stage.soundtrack.stage_cues(world, events))
    }

    /// Draws the present moment.
    pub fn draw(&self, frame: &mut Frame) {
        self.stage.draw(self.world(), frame);
        cards::draw_controls(self, frame);
    }
}
