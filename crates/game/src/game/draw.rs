//! Drawing a game.

use groundspeed_render::{Art, Frame};

use super::{Game, Scene};
use crate::pages::{draw_game_over, draw_problem};
use crate::route::Mode;

impl Game {
    /// Draws the present moment. `keys` are the front end's controls, as what they do and where they are.
    pub fn draw(&mut self, frame: &mut Frame, keys: &[(&str, &str)]) {
        let (age, hero) = (self.age, self.hero());
        let cast = self.cast();
        frame.use_art(hero.art());
        match (&mut self.scene, &self.story) {
            (Scene::Title(title), Some(story)) => title.draw(&story.campaign.file, &hero, keys, age, frame),
            (Scene::ActList(page), Some(story)) => page.draw(story, &hero, age, frame),
            (Scene::Title(_) | Scene::ActList(_), None) => {}
            (Scene::Heroes(page), _) => page.draw(cast.heroes(), age, frame),
            (Scene::Rooms(page), _) => page.draw(age, frame),
            (Scene::Acts(session), _) => session.draw(frame, keys),
            (Scene::Special(session), _) => session.draw(frame),
            (Scene::Continue(page), _) => page.draw(&hero, age, frame),
            (Scene::Ending(ending), _) => ending.draw(&hero, cast.heroes(), age, frame),
            (Scene::Problem(problem), _) => draw_problem(problem, age, frame),
        }
        if let Some(race) = self.race.as_ref().filter(|_| !self.session().is_some_and(|it| it.is_held_by_card())) {
            race.draw(frame);
        }
        if self.is_game_over() {
            draw_game_over(self.over_for, frame);
        }
        if self.is_paused() {
            let story = self.story.as_ref().filter(|_| matches!(self.mode, Mode::NewGame | Mode::ActSelect));
            let gems = story.map(|story| story.gems(&story.feats)).unwrap_or_default();
            self.pause.draw(self.sitting(), keys, &gems, age, frame);
        }
        self.fade.draw(frame);
        // What it says may be that the game's font is broken.
        frame.use_art(&Art::default());
        self.draw_notice(frame);
    }
}
