//! The one thing that a front end drives.

mod cues;
mod draw;
mod notice;
mod play;
mod reload;
mod travel;

use std::path::Path;
use std::sync::Arc;

use groundspeed::Input;
use groundspeed_audio::Sounds;
use groundspeed_formats::{Disk, Problem};
use groundspeed_render::Colour;

use crate::menu::{Press, Presses};
use crate::pages::{ActPage, ContinuePage, Ending, HeroPage, Pause, RoomPage};
use crate::race::Race;
use crate::route::{Fade, Mode, Next};
use crate::story::Story;
use crate::title::Title;
use crate::transport::Pace;
use crate::{Campaign, Choices, Command, Session, StageSession, Store};

enum Scene {
    Title(Box<Title>),
    Heroes(HeroPage),
    ActList(ActPage),
    Rooms(RoomPage),
    Acts(Box<Session>),
    Special(Box<StageSession>),
    Continue(ContinuePage),
    Ending(Box<Ending>),
    Problem(String),
}

/// Which screen a [`Game`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Screen {
    /// The title and its menu.
    Title,
    /// The choice of a hero.
    Heroes,
    /// The choice of an act.
    Acts,
    /// The choice of a room in the lab.
    Rooms,
    /// An act or a room, being played.
    Act,
    /// An act whose goal is reached.
    Results,
    /// A special stage.
    SpecialStage,
    /// The pause menu.
    Pause,
    /// An act in which the last life was lost.
    GameOver,
    /// The offer to continue.
    Continue,
    /// The ending and the credits.
    Ending,
    /// Why a map could not be opened.
    Problem,
}

/// A game's menus, and whatever is being played. Call [`Self::tick`] or [`Self::rewind`] 60 times a second.
///
/// Made from a [`Session`] or a [`StageSession`], it plays only that.
pub struct Game {
    scene: Scene,
    /// Ticks since the scene began.
    age: u32,
    fade: Fade,
    /// With none, there is no title screen.
    story: Option<Story>,
    mode: Mode,
    choices: Choices,
    /// The act that a giant ring broke into.
    waiting: Option<Box<Session>>,
    race: Option<Box<Race>>,
    pause: Pause,
    /// Ticks since the last life was lost.
    over_for: u32,
    presses: Presses,
    /// The jump that is held was meant for a menu.
    ignores_jump: bool,
    /// The latest press that a menu took, until it has been heard.
    unheard: Option<Press>,
    /// The game's own sounds, as the mixer last had them.
    heard: Option<Arc<Sounds>>,
    notice: notice::Notice,
    store: Store,
    wants_options: bool,
    has_quit: bool,
}

impl From<Session> for Game {
    fn from(session: Session) -> Self {
        Self::showing(Scene::Acts(session.into()))
    }
}

impl From<StageSession> for Game {
    fn from(session: StageSession) -> Self {
        Self::showing(Scene::Special(session.into()))
    }
}

impl Game {
    fn showing(scene: Scene) -> Self {
        Self {
            scene,
            age: 0,
            fade: Fade::CLEAR,
            story: None,
            mode: Mode::NewGame,
            choices: Choices::default(),
            waiting: None,
            race: None,
            pause: Pause::default(),
            over_for: 0,
            presses: Presses::default(),
            ignores_jump: false,
            unheard: None,
            heard: None,
            notice: notice::Notice::None,
            store: Store::default(),
            wants_options: false,
            has_quit: false,
        }
    }

    /// A game at its title screen. `choices` apply to all of its acts, and say which hero is offered first.
    pub fn new(campaign: Campaign, choices: Choices) -> Self {
        let title = Self::showing(Scene::Title(Title::waiting().into()));
        Self { story: Some(Story::new(campaign)), choices, fade: Fade::DARK, ..title }
    }

    /// The bundled game, at its title screen.
    pub fn bundled() -> Self {
        let campaign = Campaign::open(Disk, Path::new(Campaign::BUNDLED)).expect("the bundled game file is sound");
        Self::new(campaign, Choices::default())
    }

    /// One of the [rooms of the lab](crate::lab_rooms), from which the others can be reached.
    pub fn lab(room: &'static str, choices: Choices) -> Result<Self, Problem> {
        let scene = Scene::Rooms(RoomPage::new(None));
        let game = Self { choices, mode: Mode::Lab, ..Self::showing(scene) };
        game.choices.hero.as_deref().map(|name| game.cast().named(name).map(drop)).transpose()?;
        Ok(Self { scene: travel::open_room(&game.hero(), room, game.choices.clone())?, ..game })
    }

    /// Takes its progress and best times from `store`, and keeps them there. Without this it forgets them.
    pub fn use_store(&mut self, store: Store) {
        if let Some(story) = &mut self.story {
            story.load(&store);
        }
        self.store = store;
    }

    /// The acts being played, if any are.
    pub fn session(&self) -> Option<&Session> {
        if let Scene::Acts(session) = &self.scene { Some(session) } else { None }
    }

    /// The special stage being played, if one is.
    pub fn stage_session(&self) -> Option<&StageSession> {
        if let Scene::Special(session) = &self.scene { Some(session) } else { None }
    }

    /// The acts being played, to reload them.
    pub fn session_mut(&mut self) -> Option<&mut Session> {
        if let Scene::Acts(session) = &mut self.scene { Some(session) } else { None }
    }

    /// The special stage being played, to reload it.
    pub fn stage_session_mut(&mut self) -> Option<&mut StageSession> {
        if let Scene::Special(session) = &mut self.scene { Some(session) } else { None }
    }

    /// The name of the zone or the stage being played.
    pub fn place(&self) -> Option<&str> {
        match &self.scene {
            Scene::Acts(session) => Some(&session.act().title),
            Scene::Special(session) => Some(&session.stage().map.title),
            _ => None,
        }
    }

    /// What it shows.
    pub fn screen(&self) -> Screen {
        match &self.scene {
            _ if self.is_paused() => Screen::Pause,
            Scene::Title(_) => Screen::Title,
            Scene::Heroes(_) => Screen::Heroes,
            Scene::ActList(_) => Screen::Acts,
            Scene::Rooms(_) => Screen::Rooms,
            Scene::Acts(_) if self.is_game_over() => Screen::GameOver,
            Scene::Acts(session) if session.world().results().is_some() => Screen::Results,
            Scene::Acts(_) => Screen::Act,
            Scene::Special(_) => Screen::SpecialStage,
            Scene::Continue(_) => Screen::Continue,
            Scene::Ending(_) => Screen::Ending,
            Scene::Problem(_) => Screen::Problem,
        }
    }

    /// Whether the pad works the hero, and not a menu.
    pub fn is_playing(&self) -> bool {
        self.transport().is_some() && !self.play_has_menu()
    }

    /// Opens the pause menu, if anything is being played.
    pub fn pause(&mut self) {
        if self.is_playing() && self.transport().is_some_and(|transport| transport.pace == Pace::Playing) {
            self.command_play(Command::Pause);
        }
    }

    /// Whether the player has chosen the options in a menu since this was last asked.
    pub fn take_options_request(&mut self) -> bool {
        std::mem::take(&mut self.wants_options)
    }

    /// Whether the player has chosen to quit.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Goes back a step, or from play to the pause menu, and says whether it did. If not, there is nothing left but
    /// to quit.
    pub fn leave(&mut self) -> bool {
        match &self.scene {
            _ if self.fade.is_leaving() => {}
            Scene::Title(title) if title.is_waiting() => return false,
            _ if !self.is_playing() => self.press(Press::Back),
            _ if self.story.is_none() => return false,
            _ => self.command_play(Command::Pause),
        }
        true
    }

    /// Acts on a command. In a menu, [`Command::Pause`] chooses.
    pub fn command(&mut self, command: Command) {
        match command {
            _ if self.fade.is_leaving() => {}
            Command::Pause if !self.is_playing() => self.press(Press::Confirm),
            _ => self.command_play(command),
        }
    }

    /// A sixtieth of a second with `input` held.
    pub fn tick(&mut self, input: Input) {
        let press = self.presses.read(input);
        self.age = self.age.wrapping_add(1);
        if let Some(next) = self.fade.tick() {
            return self.arrive(next);
        }
        if let Some(press) = press.filter(|_| !self.is_playing() && !self.fade.is_leaving()) {
            self.ignores_jump = true;
            self.press(press);
        }
        self.ignores_jump &= input.holds(Input::JUMP);
        let next = match &mut self.scene {
            Scene::Continue(page) => page.tick(),
            _ if self.fade.is_leaving() => None,
            Scene::ActList(page) => {
                page.tick();
                None
            }
            Scene::Ending(ending) => ending.tick(),
            _ => self.play(if self.ignores_jump { input.without(Input::JUMP) } else { input }),
        };
        self.go(next);
    }

    /// A sixtieth of a second of going back in time.
    pub fn rewind(&mut self) {
        if self.fade.is_leaving() || !self.rewind_play() {
            return self.tick(Input::NONE);
        }
        self.fade.tick();
    }

    fn press(&mut self, press: Press) {
        self.unheard = Some(press);
        let cast = self.cast();
        let next = match &mut self.scene {
            Scene::Title(title) => title.press(press),
            Scene::Heroes(page) => page.press(press, cast.heroes()),
            Scene::ActList(page) => self.story.as_ref().and_then(|story| page.press(press, story)),
            Scene::Rooms(page) => page.press(press),
            Scene::Continue(page) => page.press(press),
            Scene::Ending(ending) => ending.press(press),
            Scene::Problem(_) => Some(if self.story.is_some() { Next::Title } else { Next::Rooms }),
            Scene::Acts(_) | Scene::Special(_) => self.press_in_play(press),
        };
        self.go(next);
    }

    fn go(&mut self, next: Option<Next>) {
        let Some(next) = next else { return };
        let is_dazzling = next == Next::SpecialStage || (next == Next::Onward && self.stage_session().is_some());
        self.fade.start(next, if is_dazzling { Colour::WHITE } else { Colour::BLACK });
    }
}
