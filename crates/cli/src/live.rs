//! A whole game that is being edited while it is played.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use groundspeed_formats::Problem;
use groundspeed_game::{Campaign, Game};

use crate::watch::{Source, WatchedDisk};

/// The last good version of a game's files.
pub struct LiveGame {
    path: PathBuf,
    files: WatchedDisk,
    /// What each level is made from.
    sources: BTreeMap<PathBuf, BTreeSet<Source>>,
}

impl LiveGame {
    /// Opens every level, since it is better to hear of a broken map now than after playing up to it.
    pub fn new(path: PathBuf, files: WatchedDisk, campaign: &Campaign) -> Result<Self, Problem> {
        let unopened = Self { path, files: files.clone(), sources: BTreeMap::new() };
        let sources = unopened.try_levels(&files, campaign, BTreeSet::new())?;
        Ok(Self { sources, ..unopened })
    }

    /// Moves `game` on to the files as they are now, unless they are broken.
    pub fn reload(&mut self, game: &mut Game) -> Result<(), Problem> {
        let (files, changed) = self.files.renewed();
        let campaign = Campaign::open(files.clone(), &self.path)?;
        let sources = self.try_levels(&files, &campaign, changed)?;
        game.reload(campaign)?;
        (self.files, self.sources) = (files, sources);
        Ok(())
    }

    /// Opens the new levels, and one that uses each `untried` file. So a large game reloads as fast as a small one.
    fn try_levels(
        &self,
        files: &WatchedDisk,
        campaign: &Campaign,
        mut untried: BTreeSet<Source>,
    ) -> Result<BTreeMap<PathBuf, BTreeSet<Source>>, Problem> {
        let each = campaign.level_paths().into_iter().enumerate().map(|(index, path)| {
            if let Some(sources) = self.sources.get(&path).filter(|sources| sources.is_disjoint(&untried)) {
                return Ok((path, sources.clone()));
            }
            let (level, sources) = files.sources_of(|| campaign.level(index));
            level?.warnings().iter().for_each(crate::commands::warn);
            untried.retain(|source| !sources.contains(source));
            Ok((path, sources))
        });
        each.collect()
    }
}

#[cfg(test)]
mod tests;
