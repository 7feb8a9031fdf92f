//! What a game sounds like.

use groundspeed_audio::{Cues, Music};

use super::{Game, Scene};
use crate::menu::Press;

impl Game {
    /// What the latest tick sounds like. Call it once after each.
    pub fn cues(&mut self) -> Cues {
        let mut cues = match &mut self.scene {
            Scene::Acts(session) => session.cues(),
            Scene::Special(session) => session.cues(),
            Scene::Ending(_) => Cues::with_music(Music::named("ending")),
            Scene::Continue(_) => Cues::with_music(Music::named("drowning")),
            _ => Cues::with_music(Music::named("title")),
        };
        cues.own = self.story.as_ref().map(|story| story.campaign.sounds.clone()).or(cues.own);
        // The mixer knows a tune by its name, so it takes up a new version only after a rest.
        if std::mem::replace(&mut self.heard, cues.own.clone()).is_some_and(|old| Some(old) != cues.own) {
            cues.music = None;
        }
        cues.effects.extend(self.unheard.take().map(Press::effect));
        cues
    }
}
