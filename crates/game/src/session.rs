//! One sitting with a run of acts, or with the lab.

mod draw;
mod lab;
mod reload;

use groundspeed::{Event, Input, Inputs, PlayerView, Progress, Results, World};
use groundspeed_audio::Cues;
use groundspeed_render::Renderer;

use crate::Act;
use crate::deck::Deck;
use crate::title_card::TitleCard;
use crate::transport::Due;

/// Something that the player asks of the game, not of the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Pauses, or goes on.
    Pause,
    /// Pauses and runs one frame.
    Step,
    /// Turns slow motion on or off.
    SlowMotion,
    /// Starts the act again.
    Restart,
    /// Shows or hides the sensors, boxes and speeds.
    Overlay,
    /// In the lab, goes on under the next preset, or switches the room's quirk.
    NextRules,
    /// In the lab, shows the next page of how the presets differ, or closes the last.
    Differences,
    /// In the lab, goes to the next room.
    NextRoom,
    /// In the lab, goes to the room before.
    PreviousRoom,
}

/// In time attack the world stops this long after the goal, before the bonuses would be counted.
const RACE_RUNS_ON: u32 = 300;

/// Who decides what follows an act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// The session does.
    Alone,
    Story,
    Race,
}

/// Acts being played. Call [`Self::tick`] or [`Self::rewind`] 60 times a second.
pub struct Session {
    acts: Vec<Act>,
    current: usize,
    /// What it watches and keeps is of the first act.
    pub(crate) deck: Deck<World>,
    card: Option<TitleCard>,
    pub(crate) role: Role,
    pub(crate) ghost: Option<PlayerView>,
    /// The length of the timeline when a life was last lost.
    life_lost_at: Option<usize>,
    /// The level changed during this attempt, so no replay could repeat it.
    reloaded: bool,
    overlay: bool,
    renderer: Renderer,
}

/// Acts that follow another are of its game, and so share its sounds.
fn in_order(first: Act, mut later: Vec<Act>) -> Vec<Act> {
    later.iter_mut().for_each(|act| act.soundtrack.own.clone_from(&first.soundtrack.own));
    std::iter::once(first).chain(later).collect()
}

impl Session {
    /// A session at the start of `first`, which goes on to each of `later` in turn.
    pub fn new(first: Act, later: Vec<Act>) -> Self {
        Self {
            deck: Deck::new(first.world()),
            acts: in_order(first, later),
            current: 0,
            card: Some(TitleCard::ENTERING_ZONE),
            role: Role::Alone,
            ghost: None,
            life_lost_at: None,
            reloaded: false,
            overlay: false,
            renderer: Renderer::new(),
        }
    }

    /// One act of a game.
    pub(crate) fn hosted(act: Act, role: Role, card: TitleCard) -> Self {
        let session = Self::new(act, Vec::new());
        Self { role, card: Some(card.clear_of(session.world())), ..session }
    }

    /// Lets `inputs` play the first act. Where they end, the pad takes over.
    pub fn watch(&mut self, inputs: Inputs) {
        self.deck.watched = inputs;
    }

    /// The world as it is now.
    pub fn world(&self) -> &World {
        self.deck.timeline.world()
    }

    /// The act being played.
    pub fn act(&self) -> &Act {
        &self.acts[self.current]
    }

    /// The attempt at the first act that is worth keeping, as its inputs and their result: the latest to reach the
    /// goal, or else this one, unless the level was reloaded during it.
    pub fn recording(&self) -> Option<(&Inputs, &World)> {
        (self.deck.best.is_some() || !self.reloaded).then(|| self.deck.recording())
    }

    pub(crate) fn has_ended(&self) -> bool {
        let is_raced = |results: Results| self.role == Role::Race && results.age >= RACE_RUNS_ON;
        self.world().progress() == Progress::GameOver
            || self.world().results().is_some_and(|it| it.are_over() || is_raced(it))
    }

    pub(crate) fn is_held_by_card(&self) -> bool {
        self.card.is_some_and(TitleCard::holds_play)
    }

    /// Acts on a command.
    pub fn command(&mut self, command: Command) {
        match command {
            Command::Pause | Command::Step | Command::SlowMotion => self.deck.transport.command(command),
            Command::Restart => {
                if self.role == Role::Story {
                    let lives = u8::try_from(self.world().lives()).unwrap_or(u8::MAX);
                    let setup = &mut self.acts[self.current].setup;
                    setup.lives = setup.lives.min(lives);
                }
                self.begin(self.current, None);
            }
            Command::Overlay => self.overlay = !self.overlay,
            _ => self.lab_command(command),
        }
    }

    fn begin(&mut self, act: usize, card: Option<TitleCard>) {
        (self.current, self.life_lost_at, self.reloaded) = (act, None, false);
        self.deck.restart(self.act().world());
        self.card = card.map(|card| card.clear_of(self.world()));
    }

    /// A sixtieth of a second with `input` held.
    pub fn tick(&mut self, input: Input) {
        match self.deck.tick(input, self.has_ended()) {
            Due::Nothing => {}
            Due::Frame(input) => self.step(input),
            Due::Again if self.role != Role::Alone => {}
            Due::Again => self.begin(0, self.deck.lab.is_none().then_some(TitleCard::ENTERING_ZONE)),
        }
    }

    /// A sixtieth of a second of going back in time, as far as the start of the act.
    pub fn rewind(&mut self) {
        self.deck.rewind();
        (self.card, self.life_lost_at) = (None, self.life_lost_at.filter(|&at| at <= self.deck.timeline.len()));
    }

    fn step(&mut self, input: Input) {
        self.card = self.card.and_then(|card| card.next(input != Input::NONE));
        if self.is_held_by_card() {
            return;
        }
        let lives = self.world().lives();
        let watched = self.deck.next_watched().filter(|_| self.current == 0 && !self.reloaded);
        // No key is Start, so a pause that the watched inputs leave behind is ended by tapping it.
        let resumes = self.world().is_paused() && self.deck.timeline.len().is_multiple_of(2);
        let input = watched.unwrap_or(if resumes { Input::START } else { input });
        if self.deck.timeline.step(input).contains(Event::ActFinished) && self.current == 0 && !self.reloaded {
            self.deck.keep_as_best();
        }
        if self.world().lives() < lives {
            self.life_lost_at = Some(self.deck.timeline.len());
        }
        if self.world().results().is_some_and(|it| it.are_over()) && self.current + 1 < self.acts.len() {
            let (score, lives, zone) = (self.world().score(), self.world().lives(), self.act().title.clone());
            let next = &mut self.acts[self.current + 1];
            (next.setup.score, next.setup.lives) = (score, lives.try_into().unwrap_or(u8::MAX));
            let card = if next.title == zone { TitleCard::BETWEEN_ACTS } else { TitleCard::ENTERING_ZONE };
            self.begin(self.current + 1, Some(card));
        }
    }

    /// What the latest tick sounds like. Its events are given only once.
    pub fn cues(&mut self) -> Cues {
        self.deck.cues(|world, events| self.acts[self.current].soundtrack.cues(world, events))
    }
}
