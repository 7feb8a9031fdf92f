//! What a game remembers between sittings: how far the player has come, and his best times.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::Hero;
use crate::storage::{Document, Folder};

/// Acts and special stages are known by their paths in the game file, so that it can be reordered.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Feats {
    pub cleared: BTreeSet<String>,
    pub gems: BTreeSet<String>,
    /// For each cleared act that has a generator, whether its future was made good.
    pub good_futures: BTreeMap<String, bool>,
}

impl Document for Feats {
    const FOLDER: Folder = Folder::Data;
    const FORMAT: u64 = 1;
}

impl Feats {
    /// Keeps the better of the two in everything.
    pub fn add(&mut self, other: &Self) {
        self.cleared.extend(other.cleared.iter().cloned());
        self.gems.extend(other.gems.iter().cloned());
        for (act, is_good) in &other.good_futures {
            *self.good_futures.entry(act.clone()).or_default() |= is_good;
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    /// On the act's clock.
    pub frames: u32,
    /// What the ghost presses.
    pub inputs: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Times {
    /// By act, and then by hero.
    best: BTreeMap<String, BTreeMap<String, Record>>,
}

impl Document for Times {
    const FOLDER: Folder = Folder::Data;
    const FORMAT: u64 = 1;
}

impl Times {
    pub fn get(&self, act: &str, hero: &Hero) -> Option<&Record> {
        self.best.get(act)?.get(&filed_under(hero))
    }

    pub fn set(&mut self, act: &str, hero: &Hero, record: Record) {
        self.best.entry(act.to_owned()).or_default().insert(filed_under(hero), record);
    }
}

fn filed_under(hero: &Hero) -> String {
    hero.own_name().unwrap_or_else(|| hero.moves().name().to_owned())
}

/// Minutes, seconds and hundredths, as on the HUD.
pub(crate) fn clock(frames: u32) -> String {
    format!("{}:{:02}.{:02}", frames / 3600, frames / 60 % 60, frames % 60 * 100 / 60)
}
