//! Going on with a game whose files have changed.

use std::path::PathBuf;

use groundspeed_formats::Problem;

use super::{Game, Scene};
use crate::pages::ActPage;
use crate::route::{Mode, Next};
use crate::{Act, Campaign};

impl Game {
    /// The path of the act in hand, as [`Campaign::acts`] gives it.
    #[doc(hidden)]
    pub fn act_in_hand(&self) -> Option<PathBuf> {
        self.story.as_ref().map(|story| story.campaign.level_paths().swap_remove(story.act))
    }

    /// Goes on with a new version of the game. A player who is in a level stays where he is.
    ///
    /// If that level does not open, nothing changes. `in_hand` is the new [`Self::act_in_hand`], if it is open already.
    #[doc(hidden)]
    pub fn reload(&mut self, campaign: Campaign, in_hand: Option<Act>) -> Result<(), Problem> {
        let is_in_lab = self.lab_in_play().is_some();
        let Some(story) = &mut self.story else { return Ok(()) };
        let same_act = campaign.acts.iter().position(|act| act.map == story.map());
        let index = same_act.unwrap_or(story.act.min(campaign.acts.len() - 1));
        let (session, stage) = match &mut self.scene {
            _ if is_in_lab => (None, None),
            Scene::Acts(session) => (Some(session), None),
            Scene::Special(stage) => (self.waiting.as_mut(), Some(stage)),
            _ => (None, None),
        };
        let is_in_act = session.is_some();
        let session = session
            .map(|session| in_hand.map_or_else(|| campaign.act(index), Ok).map(|act| (session, act)))
            .transpose()?;
        let listed = story.next_stage().filter(|map| campaign.file.special_stages.contains(map));
        let stage = stage.zip(listed).map(|(stage, map)| campaign.special_stage(map).map(|new| (stage, new)));

        if let Some((session, stage)) = stage.transpose()? {
            session.reload(stage.with(self.choices.of_hero()));
        }
        if let Some((session, act)) = session {
            session.reload(act.with(self.choices.clone()), Vec::new());
        }
        let has_other_saves = story.campaign.file.id != campaign.file.id;
        (story.campaign, story.act) = (campaign, index);
        if has_other_saves {
            story.load(&self.store);
        }
        let chosen = story.act.min(story.reached() - 1);
        match &self.scene {
            Scene::ActList(_) => self.scene = Scene::ActList(ActPage::new(self.mode, chosen)),
            Scene::Problem(_) => self.arrive(Next::Start(index)),
            Scene::Acts(_) if is_in_act && same_act.is_none() => self.arrive(Next::Start(index)),
            // A time that was run in two levels is no record.
            _ if self.race.is_some() => self.arrive(Next::Race),
            _ => {}
        }
        Ok(())
    }

    /// Leaves the title screen for the act at `index` in [`Campaign::acts`], if there is one, and plays on from there.
    pub fn skip_to_act(&mut self, index: usize) {
        if self.story.as_ref().is_some_and(|story| index < story.campaign.acts.len()) {
            self.mode = Mode::ActSelect;
            self.arrive(Next::Start(index));
            self.arrive(Next::Restart);
        }
    }
}
