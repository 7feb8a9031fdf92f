//! Going from one scene of a game to the next, in the dark of a fade.

use std::path::PathBuf;

use groundspeed_formats::{Problem, standard_kinds};

use super::{Game, Scene};
use crate::bundled::Bundled;
use crate::lab::Lab;
use crate::pages::{ActPage, ContinuePage, Ending, HeroPage, Part, RoomPage};
use crate::race::Race;
use crate::route::{Mode, Next};
use crate::saves::Feats;
use crate::session::Role;
use crate::story::Story;
use crate::title::Title;
use crate::title_card::TitleCard;
use crate::{BUNDLED_PREFIX, Cast, Choices, Command, Hero, Session, SpecialStage, StageSession};

impl Game {
    pub(super) fn cast(&self) -> Cast {
        self.story.as_ref().map(|story| story.campaign.cast().clone()).unwrap_or_default()
    }

    pub(super) fn hero(&self) -> Hero {
        let cast = self.cast();
        cast.chosen(&self.choices).unwrap_or_else(|| cast.heroes()[0].clone())
    }

    pub(super) fn arrive(&mut self, next: Next) {
        match next {
            Next::Quit => self.has_quit = true,
            Next::Restart => self.command_play(Command::Restart),
            Next::Options => self.wants_options = true,
            Next::Race if self.race.is_some() => self.race_again(),
            _ => {
                let scene = self.scene_at(next).unwrap_or_else(|problem| Scene::Problem(problem.to_string()));
                let before = std::mem::replace(&mut self.scene, scene);
                self.waiting = match before {
                    Scene::Acts(session) if next == Next::SpecialStage && !session.has_ended() => Some(session),
                    _ => None,
                };
                self.race = self.new_race();
                (self.age, self.over_for) = (0, 0);
            }
        }
    }

    fn scene_at(&mut self, next: Next) -> Result<Scene, Problem> {
        let cast = self.cast();
        // With one hero there is no choice, either on the way in or on the way back.
        let next = match (next, cast.heroes(), &self.scene) {
            (Next::Heroes(mode), [_], Scene::Title(_)) => Next::Chosen(mode, 0),
            (Next::Heroes(_), [_], _) => Next::Title,
            _ => next,
        };
        if let Next::Chosen(mode, place) = next {
            let name = cast.heroes().get(place).map(|hero| hero.name().to_owned());
            (self.mode, self.choices.hero, self.choices.character) = (mode, name, None);
        }
        let (hero, room) = (self.hero(), self.lab_in_play().map(Lab::room));
        let story = match (next, &mut self.story) {
            // A quirk's room has rules of its own.
            (Next::Room(room), _) if !standard_kinds().iter().any(|kind| kind.name() == room) => {
                return open_room(&hero, room, Choices { rules: None, changes: Vec::new(), ..self.choices.clone() });
            }
            (Next::Room(room), _) => return open_room(&hero, room, self.choices.clone()),
            (Next::Rooms | Next::Chosen(Mode::Lab, _), _) | (_, None) => return Ok(Scene::Rooms(RoomPage::new(room))),
            (_, Some(story)) => story,
        };
        let mut card = TitleCard::ENTERING_ZONE;
        match next {
            Next::Heroes(mode) => {
                self.mode = mode;
                return Ok(Scene::Heroes(HeroPage::new(mode, cast.heroes(), &hero)));
            }
            Next::Chosen(Mode::NewGame, _) => story.begin(0, Feats::default()),
            Next::Chosen(Mode::ActSelect, _) => {
                return Ok(Scene::ActList(ActPage::new(self.mode, story.reached() - 1)));
            }
            Next::Chosen(mode, _) | Next::Acts(mode) => {
                return Ok(Scene::ActList(ActPage::new(mode, story.act.min(story.reached() - 1))));
            }
            Next::Start(act) => story.begin(act, story.saved.clone()),
            Next::SpecialStage if story.next_stage().is_some() => return open_stage(story, hero),
            Next::Onward => {
                if let Scene::Special(session) = &self.scene {
                    story.leave_stage(session.world());
                }
                if let Some(session) = self.waiting.take() {
                    return Ok(Scene::Acts(session));
                }
                if !story.advance() {
                    return Ok(Scene::Ending(Ending::new(Part::Tale, story, &hero).into()));
                }
                if story.campaign.acts[story.act].number.is_some_and(|number| number > 1) {
                    card = TitleCard::BETWEEN_ACTS;
                }
            }
            Next::GameOver if story.continues > 0 => {
                return Ok(Scene::Continue(ContinuePage::new(story.continues)));
            }
            Next::Continue => story.use_continue(),
            Next::Ending(part) => return Ok(Scene::Ending(Ending::new(part, story, &hero).into())),
            _ => return Ok(Scene::Title(Title::after(self.mode).into())),
        }
        let mut act = story.campaign.act(story.act)?.with(self.choices.clone());
        (act.setup.score, act.setup.lives) = (story.score, story.lives);
        let role = if self.mode == Mode::TimeAttack { Role::Race } else { Role::Story };
        Ok(Scene::Acts(Session::hosted(act, role, card).into()))
    }

    /// What races the act that has just begun, in time attack.
    fn new_race(&self) -> Option<Box<Race>> {
        let (session, story) = (self.session().filter(|session| session.role == Role::Race)?, self.story.as_ref()?);
        let is_practice = self.choices != self.choices.of_hero();
        Some(Race::new(story.times.get(story.map(), session.act().hero()), session.world(), is_practice).into())
    }

    fn race_again(&mut self) {
        if let Some(session) = self.session_mut() {
            session.command(Command::Restart);
            session.ghost = None;
        }
        (self.race, self.over_for) = (self.new_race(), 0);
    }
}

/// A special stage keeps its own rules, whatever the acts are played under.
fn open_stage(story: &Story, hero: Hero) -> Result<Scene, Problem> {
    let stage = story.campaign.special_stage(story.next_stage().map_or("", String::as_str))?;
    Ok(Scene::Special(StageSession::new(stage.starring(hero)).into()))
}

fn path_of_room(room: &str) -> PathBuf {
    format!("{BUNDLED_PREFIX}lab/{room}").into()
}

pub(super) fn is_stage_room(room: &str) -> bool {
    SpecialStage::is_at(&Bundled, &path_of_room(room))
}

pub(super) fn open_room(hero: &Hero, room: &'static str, choices: Choices) -> Result<Scene, Problem> {
    if !is_stage_room(room) {
        return Ok(Scene::Acts(Session::lab_for(hero, room, choices)?.into()));
    }
    let stage = SpecialStage::open(&Bundled, &path_of_room(room))?;
    let lab = Lab::new(room, &stage.map.quirks, &stage.rules);
    let mut session = StageSession::new(stage.with(choices).starring(hero.clone()));
    session.deck.lab = Some(lab);
    Ok(Scene::Special(session.into()))
}
