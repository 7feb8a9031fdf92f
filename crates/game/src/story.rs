//! A player's way through a game: where he is, what he has won, and what is saved of it.

use groundspeed::World;
use groundspeed::special::StageWorld;

use crate::saves::{Feats, Record, Times};
use crate::{Campaign, Hero, Store};

const MOST_CONTINUES: u8 = 9;

pub(crate) struct Story {
    pub campaign: Campaign,
    /// The best of all sittings.
    pub saved: Feats,
    pub times: Times,
    /// The rest is of the game in hand.
    pub feats: Feats,
    pub act: usize,
    /// At the start of the act.
    pub score: u32,
    /// Won in special stages since then. It joins the score after the act, so that no act's replay depends on it.
    bonus: u32,
    pub lives: u8,
    pub continues: u8,
    stages_entered: usize,
}

impl Story {
    pub fn new(campaign: Campaign) -> Self {
        let (saved, times, feats) = Default::default();
        Self { campaign, saved, times, feats, act: 0, score: 0, bonus: 0, lives: 0, continues: 0, stages_entered: 0 }
    }

    fn document(&self, sort: &str) -> String {
        format!("{}-{sort}", self.campaign.file.id)
    }

    pub fn load(&mut self, store: &Store) {
        (self.saved, self.times) = (store.load(&self.document("progress")), store.load(&self.document("times")));
    }

    pub fn save_progress(&mut self, store: &Store) {
        self.saved.add(&self.feats);
        store.save(&self.document("progress"), &self.saved);
    }

    pub fn set_record(&mut self, hero: &Hero, record: Record, store: &Store) {
        self.times.set(&self.campaign.acts[self.act].map, hero, record);
        store.save(&self.document("times"), &self.times);
    }

    pub fn begin(&mut self, act: usize, feats: Feats) {
        (self.act, self.feats, self.stages_entered) = (act, feats, 0);
        self.continues = self.campaign.file.continues.min(MOST_CONTINUES);
        self.refill();
    }

    pub fn use_continue(&mut self) {
        self.continues = self.continues.saturating_sub(1);
        self.refill();
    }

    fn refill(&mut self) {
        (self.score, self.bonus, self.lives) = (0, 0, self.campaign.file.lives);
    }

    /// The act in hand, as saves know it.
    pub fn map(&self) -> &str {
        &self.campaign.acts[self.act].map
    }

    /// How many acts, from the first, can be chosen.
    pub fn reached(&self) -> usize {
        let acts = &self.campaign.acts;
        acts.iter().rposition(|act| self.saved.cleared.contains(&act.map)).map_or(1, |last| acts.len().min(last + 2))
    }

    /// Notes that the goal is reached.
    pub fn clear(&mut self, world: &World) {
        let map = self.map().to_owned();
        if world.level().placements().iter().any(|placed| placed.kind().name() == "generator") {
            *self.feats.good_futures.entry(map.clone()).or_default() |= world.good_future();
        }
        self.feats.cleared.insert(map);
    }

    /// Takes the score and the lives from an act whose tally is over.
    pub fn carry_over(&mut self, world: &World) {
        (self.score, self.lives) = (world.score(), world.lives().try_into().unwrap_or(u8::MAX));
    }

    /// Moves on, and says whether there is another act.
    pub fn advance(&mut self) -> bool {
        self.score = self.score.saturating_add(std::mem::take(&mut self.bonus));
        let goes_on = self.act + 1 < self.campaign.acts.len();
        self.act += usize::from(goes_on);
        goes_on
    }

    /// The special stages come in turn, passing over those that are won until all of them are.
    pub fn next_stage(&self) -> Option<&String> {
        let stages = &self.campaign.file.special_stages;
        let mut in_turn = stages.iter().cycle().skip(self.stages_entered).take(stages.len());
        in_turn.clone().find(|map| !self.feats.gems.contains(*map)).or(in_turn.next())
    }

    /// Saves the gem of [`Self::next_stage`] at once, in case he quits during its results.
    pub fn save_gem(&mut self, store: &Store) {
        if self.next_stage().cloned().is_some_and(|map| self.saved.gems.insert(map)) {
            self.save_progress(store);
        }
    }

    /// Takes what was won in [`Self::next_stage`]. A new gem brings a continue.
    pub fn leave_stage(&mut self, world: &StageWorld) {
        let Some(map) = self.next_stage().cloned() else { return };
        self.stages_entered = self.campaign.file.special_stages.iter().take_while(|&it| *it != map).count() + 1;
        self.bonus = self.bonus.saturating_add(world.bonuses().map_or(0, |bonuses| bonuses.score));
        if world.ufos_left() == 0 && self.feats.gems.insert(map) {
            self.continues = MOST_CONTINUES.min(self.continues + 1);
        }
    }

    /// For each special stage, whether `feats` has its gem.
    pub fn gems(&self, feats: &Feats) -> Vec<bool> {
        self.campaign.file.special_stages.iter().map(|map| feats.gems.contains(map)).collect()
    }

    pub fn is_future_good(&self) -> bool {
        self.campaign.acts.iter().all(|act| self.feats.good_futures.get(&act.map) != Some(&false))
    }
}
