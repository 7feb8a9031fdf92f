//! A game while an act or a special stage is on the screen.

use groundspeed::special::{Phase, StageWorld};
use groundspeed::{Condition, Input, Progress};

use super::{Game, Scene, travel};
use crate::lab::Lab;
use crate::menu::Press;
use crate::pages::{GAME_OVER_TICKS, Pause, PauseChoice, Sitting};
use crate::route::Next;
use crate::session::Role;
use crate::transport::{Pace, Transport};
use crate::{Command, StageSession};

/// Ticks before a press cuts the game over short.
const GAME_OVER_HOLDS: u32 = 60;
/// In time attack, a death starts the act again after this many ticks.
const FALLING_TICKS: u32 = 40;

impl Game {
    pub(super) fn transport(&self) -> Option<&Transport> {
        self.session().map(|it| &it.deck.transport).or(self.stage_session().map(|it| &it.deck.transport))
    }

    pub(super) fn lab_in_play(&self) -> Option<&Lab> {
        self.session().and_then(|it| it.deck.lab.as_ref()).or(self.stage_session().and_then(|it| it.deck.lab.as_ref()))
    }

    pub(super) fn is_paused(&self) -> bool {
        self.transport().is_some_and(|transport| transport.pace == Pace::Paused)
    }

    pub(super) fn is_game_over(&self) -> bool {
        self.session().is_some_and(|it| it.role == Role::Story && it.world().progress() == Progress::GameOver)
    }

    /// The special stage that a giant ring has led to, if that is what is being played.
    fn visited_stage(&self) -> Option<&StageWorld> {
        self.stage_session().filter(|_| !self.sitting().can_restart()).map(StageSession::world)
    }

    fn is_stage_over(&self) -> bool {
        self.visited_stage().is_some_and(|world| world.phase().0 == Phase::Over)
    }

    pub(super) fn play_has_menu(&self) -> bool {
        self.is_paused()
            || self.is_game_over()
            || self.is_stage_over()
            || self.lab_in_play().is_some_and(Lab::is_being_read)
            || self.race.as_ref().is_some_and(|race| race.is_over())
    }

    pub(super) fn sitting(&self) -> Sitting {
        Sitting {
            has_title: self.story.is_some(),
            is_lab: self.lab_in_play().is_some(),
            is_race: self.race.is_some(),
            is_stage: self.stage_session().is_some(),
        }
    }

    pub(super) fn press_in_play(&mut self, press: Press) -> Option<Next> {
        if self.is_paused() {
            match self.pause.press(press, self.sitting())? {
                PauseChoice::GoOn => self.command_play(Command::Pause),
                PauseChoice::Do(command) => [Command::Pause, command].into_iter().for_each(|it| self.command_play(it)),
                PauseChoice::Go(next) => return Some(next),
                PauseChoice::Keys => {}
            }
            return None;
        }
        if let Some(race) = &mut self.race {
            return race.press(press);
        }
        match press {
            Press::Up | Press::Down | Press::Left | Press::Right => self.unheard = None,
            _ if self.is_game_over() => return (self.over_for >= GAME_OVER_HOLDS).then_some(Next::GameOver),
            _ if self.is_stage_over() => return self.transport()?.can_go_on().then_some(Next::Onward),
            _ => self.command_play(Command::Differences),
        }
        None
    }

    pub(super) fn command_play(&mut self, command: Command) {
        match command {
            Command::Pause => self.pause = Pause::default(),
            Command::Restart if self.is_game_over() || !self.sitting().can_restart() => return,
            Command::Restart if self.race.is_some() => return self.arrive(Next::Race),
            Command::NextRoom | Command::PreviousRoom if self.change_sort_of_room(command) => return,
            _ => {}
        }
        match &mut self.scene {
            Scene::Acts(session) => session.command(command),
            Scene::Special(session) => session.command(command),
            _ => {}
        }
    }

    /// Goes to the room that a command leads to, unless a session can go there by itself.
    fn change_sort_of_room(&mut self, command: Command) -> bool {
        let Some(room) = self.lab_in_play().map(|lab| lab.neighbour(command == Command::NextRoom)) else {
            return false;
        };
        let is_change = self.stage_session().is_some() || travel::is_stage_room(room);
        if is_change {
            self.arrive(Next::Room(room));
        }
        is_change
    }

    pub(super) fn play(&mut self, input: Input) -> Option<Next> {
        if self.visited_stage().is_some_and(|world| world.ufos_left() == 0)
            && let Some(story) = &mut self.story
        {
            story.save_gem(&self.store);
        }
        // Jump would start it again.
        let input = if self.is_stage_over() { Input::NONE } else { input };
        match &mut self.scene {
            Scene::Special(session) => session.tick(input),
            Scene::Acts(session) => match session.role {
                Role::Alone => session.tick(input),
                Role::Story => return self.play_story(input),
                Role::Race => return self.play_race(input),
            },
            _ => {}
        }
        None
    }

    fn play_story(&mut self, input: Input) -> Option<Next> {
        let (Scene::Acts(session), Some(story)) = (&mut self.scene, &mut self.story) else { return None };
        let (detours, was_finished) = (session.world().detours(), session.world().progress() == Progress::Finished);
        session.tick(input);
        let (world, has_stages) = (session.world(), story.next_stage().is_some());
        self.over_for = if world.progress() == Progress::GameOver { self.over_for + 1 } else { 0 };
        if world.progress() == Progress::Finished && !was_finished {
            story.clear(world);
            story.save_progress(&self.store);
        }
        if world.results().is_some_and(|results| results.are_over()) {
            story.carry_over(world);
            return Some(if world.player().vanished && has_stages { Next::SpecialStage } else { Next::Onward });
        }
        let detour = (world.detours() > detours && has_stages).then_some(Next::SpecialStage);
        (self.over_for >= GAME_OVER_TICKS).then_some(Next::GameOver).or(detour)
    }

    fn play_race(&mut self, input: Input) -> Option<Next> {
        let (Scene::Acts(session), Some(story), Some(race)) = (&mut self.scene, &mut self.story, &mut self.race) else {
            return None;
        };
        race.is_practice |= session.deck.transport.slow || matches!(session.deck.transport.pace, Pace::Stepping { .. });
        session.tick(if race.is_over() { Input::NONE } else { input });
        session.ghost = race.ghost_beside(&session.deck.timeline);
        if let Some(record) = race.watch(&session.deck.timeline) {
            story.set_record(session.act().hero(), record, &self.store);
        }
        let is_falling = session.world().player().condition == Condition::Dead && !race.is_over();
        self.over_for =
            if is_falling { self.over_for + u32::from(session.deck.transport.pace == Pace::Playing) } else { 0 };
        (self.over_for >= FALLING_TICKS).then_some(Next::Race)
    }

    /// Says whether there is anything to rewind.
    pub(super) fn rewind_play(&mut self) -> bool {
        match (&mut self.scene, &mut self.race) {
            (Scene::Acts(_), Some(race)) if race.is_over() => return false,
            (Scene::Acts(session), Some(race)) => {
                session.rewind();
                (race.is_practice, session.ghost) = (true, race.ghost_beside(&session.deck.timeline));
            }
            (Scene::Acts(session), None) => session.rewind(),
            (Scene::Special(session), _) => session.rewind(),
            _ => return false,
        }
        self.over_for = 0;
        true
    }
}
