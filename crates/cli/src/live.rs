//! A whole game that is being edited while it is played.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use groundspeed_formats::Problem;
use groundspeed_game::{Act, Campaign, Game, Playable};

use crate::watch::{Source, WatchedDisk};

/// What each level is made from.
type Sources = BTreeMap<PathBuf, BTreeSet<Source>>;

/// The last good version of a game's files.
pub struct LiveGame {
    path: PathBuf,
    files: WatchedDisk,
    sources: Sources,
}

impl LiveGame {
    /// Opens every level, since it is better to hear of a broken map now than after playing up to it.
    pub fn new(path: PathBuf, files: WatchedDisk, campaign: &Campaign) -> Result<Self, Problem> {
        let unopened = Self { path, files: files.clone(), sources: BTreeMap::new() };
        let (sources, _) = unopened.try_levels(&files, campaign, BTreeSet::new(), None)?;
        Ok(Self { sources, ..unopened })
    }

    /// Moves `game` on to the files as they are now, unless they are broken.
    pub fn reload(&mut self, game: &mut Game) -> Result<(), Problem> {
        let (files, changed) = self.files.renewed();
        let campaign = Campaign::open(files.clone(), &self.path)?;
        let (sources, in_hand) = self.try_levels(&files, &campaign, changed, game.act_in_hand().as_deref())?;
        game.reload(campaign, in_hand)?;
        (self.files, self.sources) = (files, sources);
        Ok(())
    }

    /// Opens the new levels, and one that uses each `untried` file. So a large game reloads as fast as a small one.
    ///
    /// The act `in_hand` has the first turn, and is given back if it was opened.
    fn try_levels(
        &self,
        files: &WatchedDisk,
        campaign: &Campaign,
        mut untried: BTreeSet<Source>,
        in_hand: Option<&Path>,
    ) -> Result<(Sources, Option<Act>), Problem> {
        let (mut levels, mut opened): (Vec<_>, _) = (campaign.level_paths().into_iter().enumerate().collect(), None);
        levels.sort_by_key(|(_, path)| in_hand != Some(path));
        let each = levels.into_iter().map(|(index, path)| {
            if let Some(sources) = self.sources.get(&path).filter(|sources| sources.is_disjoint(&untried)) {
                return Ok((path, sources.clone()));
            }
            let (level, sources) = files.sources_of(|| campaign.level(index));
            let level = level?;
            level.warnings().iter().for_each(crate::terminal::warn);
            if let (Playable::Act(act), true) = (level, in_hand == Some(&path)) {
                opened = Some(act);
            }
            untried.retain(|source| !sources.contains(source));
            Ok((path, sources))
        });
        Ok((each.collect::<Result<_, Problem>>()?, opened))
    }
}

#[cfg(test)]
mod tests;
