//! One sitting with a run of acts, or with the lab.

mod reload;

use groundspeed::{Event, Input, Inputs, PlayerView, Progress, Results, WarpStage, World};
use groundspeed_formats::{Problem, standard_kinds};
use groundspeed_render::{Frame, Renderer};

use crate::attempts::Attempts;
use crate::lab::Lab;
use crate::screens::FADE_FRAMES;
use crate::timeline::Timeline;
use crate::title_card::TitleCard;
use crate::transport::{Due, Transport};
use crate::{Act, Cast, Choices, Hero, screens};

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

/// Frames between the loss of a life and the start of the next.
const RESPAWN_FRAMES: usize = 60;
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
    pub(crate) timeline: Timeline,
    /// Those at the first act.
    attempts: Attempts<World>,
    pub(crate) card: Option<TitleCard>,
    pub(crate) lab: Option<Lab>,
    pub(crate) transport: Transport,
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
            timeline: Timeline::new(first.world()),
            acts: in_order(first, later),
            current: 0,
            attempts: Attempts::new(),
            card: Some(TitleCard::ENTERING_ZONE),
            lab: None,
            transport: Transport::default(),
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

    /// A session in one of the [rooms of the lab](crate::lab_rooms).
    pub fn lab(room: &'static str, choices: Choices) -> Result<Self, Problem> {
        let cast = Cast::default();
        Self::lab_for(&cast.chosen(&choices).unwrap_or_else(|| cast.heroes()[0].clone()), room, choices)
    }

    /// The lab compares presets, so the hero changes no rule there.
    pub(crate) fn lab_for(hero: &Hero, room: &'static str, choices: Choices) -> Result<Self, Problem> {
        let act = Act::lab_room(room)?;
        let lab = Some(Lab::new(room, &act.quirks, &act.rules));
        let mut act = act.with(choices);
        act.star(hero.plain());
        Ok(Self { lab, card: None, ..Self::new(act, Vec::new()) })
    }

    /// Lets `inputs` play the first act. Where they end, the pad takes over.
    pub fn watch(&mut self, inputs: Inputs) {
        self.attempts.watched = inputs;
    }

    /// The world as it is now.
    pub fn world(&self) -> &World {
        self.timeline.world()
    }

    /// The act being played.
    pub fn act(&self) -> &Act {
        &self.acts[self.current]
    }

    /// The attempt at the first act that is worth keeping, as its inputs and their result: the latest to reach the
    /// goal, or else this one, unless the level was reloaded during it.
    pub fn recording(&self) -> Option<(&Inputs, &World)> {
        let this_one = (!self.reloaded).then(|| (self.timeline.inputs(), self.world()));
        self.attempts.best().or(this_one)
    }

    pub(crate) fn has_ended(&self) -> bool {
        let is_raced = |results: Results| self.role == Role::Race && results.age >= RACE_RUNS_ON;
        self.world().progress() == Progress::GameOver
            || self.world().results().is_some_and(|it| it.are_over() || is_raced(it))
    }

    pub(crate) fn is_held_by_card(&self) -> bool {
        self.card.is_some_and(TitleCard::holds_play)
    }

    /// How far the act has faded, at either end of a life or of the act: wholly from [`FADE_FRAMES`] on.
    pub(crate) fn darkness(&self) -> u32 {
        let world = self.world();
        let age = world.frame().saturating_sub(self.act().setup.frame);
        let next_life = self.life_lost_at.filter(|_| world.progress() == Progress::Playing);
        let to_next_life = next_life.and_then(|lost| (lost + RESPAWN_FRAMES).checked_sub(self.timeline.len()));
        let results = world.results().filter(|_| self.current + 1 < self.acts.len());
        let to_next_act = results.map(|it| (it.leave_at + FADE_FRAMES).saturating_sub(it.age));
        let from_start = (world.warp().is_none() && !self.card.is_some_and(TitleCard::is_on_black)).then_some(age);
        let nearest = [from_start, to_next_life.map(|frames| frames as u32), to_next_act].into_iter().flatten().min();
        nearest.map_or(0, |frames| FADE_FRAMES.saturating_sub(frames))
    }

    /// Acts on a command.
    pub fn command(&mut self, command: Command) {
        match command {
            Command::Pause | Command::Step | Command::SlowMotion => self.transport.command(command),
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
        (self.current, self.life_lost_at) = (act, None);
        self.transport.restart();
        (self.timeline, self.reloaded) = (Timeline::new(self.act().world()), false);
        self.card = card.map(|card| card.clear_of(self.world()));
    }

    fn lab_command(&mut self, command: Command) {
        let (Some(lab), act) = (&mut self.lab, &mut self.acts[self.current]) else { return };
        match command {
            Command::Differences => lab.turn_page(),
            Command::NextRules => {
                act.rules = lab.switch_from(act.rules);
                let mut world = self.timeline.world().clone();
                world.change_rules(act.rules);
                self.timeline = Timeline::new(world);
            }
            _ => {
                // A quirk's room has rules of its own, which go neither in nor out.
                let (room, is_object) = (lab.neighbour(command == Command::NextRoom), !lab.shows_a_quirk());
                let keeps_rules = is_object && standard_kinds().iter().any(|kind| kind.name() == room);
                let (rules, follower) = (keeps_rules.then_some(act.rules), act.setup.follower);
                if let Ok(room) = Self::lab_for(act.hero(), room, Choices { rules, follower, ..Choices::default() }) {
                    *self = Self { overlay: self.overlay, transport: self.transport, ..room };
                    self.transport.restart();
                }
            }
        }
    }

    /// A sixtieth of a second with `input` held.
    pub fn tick(&mut self, input: Input) {
        if self.lab.as_mut().is_some_and(Lab::tick) {
            return;
        }
        match self.transport.tick(input, self.has_ended()) {
            Due::Nothing => {}
            Due::Frame(input) => self.step(input),
            Due::Again if self.role != Role::Alone => {}
            Due::Again => self.begin(0, self.lab.is_none().then_some(TitleCard::ENTERING_ZONE)),
        }
    }

    /// A sixtieth of a second of going back in time, as far as the start of the act.
    pub fn rewind(&mut self) {
        self.timeline.rewind_to(self.timeline.len().saturating_sub(self.transport.rewind()));
        (self.card, self.life_lost_at) = (None, self.life_lost_at.filter(|&at| at <= self.timeline.len()));
    }

    fn step(&mut self, input: Input) {
        self.card = self.card.and_then(|card| card.next(input != Input::NONE));
        if self.is_held_by_card() {
            return;
        }
        let lives = self.world().lives();
        let watched = self.attempts.next_watched(&self.timeline).filter(|_| self.current == 0 && !self.reloaded);
        // No key is Start, so a pause that the watched inputs leave behind is ended by tapping it.
        let resumes = self.world().is_paused() && self.timeline.len().is_multiple_of(2);
        let input = watched.unwrap_or(if resumes { Input::START } else { input });
        if self.timeline.step(input).contains(Event::ActFinished) && self.current == 0 && !self.reloaded {
            self.attempts.keep(&self.timeline);
        }
        if self.world().lives() < lives {
            self.life_lost_at = Some(self.timeline.len());
        }
        if self.world().results().is_some_and(|it| it.are_over()) && self.current + 1 < self.acts.len() {
            let (score, lives, zone) = (self.world().score(), self.world().lives(), self.act().title.clone());
            let next = &mut self.acts[self.current + 1];
            (next.setup.score, next.setup.lives) = (score, lives.try_into().unwrap_or(u8::MAX));
            let card = if next.title == zone { TitleCard::BETWEEN_ACTS } else { TitleCard::ENTERING_ZONE };
            self.begin(self.current + 1, Some(card));
        }
    }

    /// Draws the present moment. `keys` are the front end's controls, as what they do and where they are.
    pub fn draw(&mut self, frame: &mut Frame, keys: &[(&str, &str)]) {
        self.renderer.draw(self.timeline.world(), self.acts[self.current].scenery(), frame);
        let is_between_times = self.world().warp().is_some_and(|warp| warp.stage == WarpStage::Scene);
        if let Some(ghost) = self.ghost.filter(|_| !is_between_times) {
            self.renderer.draw_ghost(self.timeline.world(), &ghost, frame);
        }
        if self.overlay {
            let outlines = self.timeline.outlines();
            self.renderer.draw_overlay(self.timeline.world(), &outlines, frame);
        }
        screens::draw(self, frame, keys);
    }
}
