//! A game's levels as one list, for the front ends: its acts, and then its special stages.

use std::path::{Path, PathBuf};

use groundspeed_formats::Problem;

use super::Campaign;
use crate::Playable;

#[doc(hidden)]
impl Campaign {
    fn maps(&self) -> impl Iterator<Item = &String> {
        self.acts.iter().map(|listing| &listing.map).chain(&self.file.special_stages)
    }

    /// The path of each level, by which it opens alone.
    pub fn level_paths(&self) -> Vec<PathBuf> {
        self.maps().map(|map| self.path_of(map)).collect()
    }

    /// Whether the level at `index` in [`Self::level_paths`] is an act.
    pub fn is_act(&self, index: usize) -> bool {
        index < self.acts.len()
    }

    /// Opens the level at `index` in [`Self::level_paths`].
    pub fn level(&self, index: usize) -> Result<Playable, Problem> {
        let mut level = match index.checked_sub(self.acts.len()) {
            Some(stage) => Playable::Stage(self.special_stage(&self.file.special_stages[stage])?),
            None => Playable::Act(self.act(index)?),
        };
        level.soundtrack().own = Some(self.sounds.clone());
        Ok(level)
    }

    /// The index of the level that has `name` as its map, its name or its number, or else alone has it as a part.
    pub fn level_named(&self, name: &str) -> Result<usize, Problem> {
        let plain = |text: &str| text.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "");
        let stem = |map: &String| Path::new(map).file_stem().unwrap_or_default().display().to_string();
        let names = self.maps().enumerate().map(|(index, map)| {
            let title = self.acts.get(index).map(|listing| listing.name());
            [stem(map), map.clone()].iter().chain(&title).map(|name| plain(name)).collect::<Vec<_>>()
        });
        let (names, wanted): (Vec<_>, _) = (names.collect(), plain(name));
        let fitting = |fits: &dyn Fn(&String) -> bool| {
            (0..names.len()).filter(|&index| names[index].iter().any(fits)).collect::<Vec<_>>()
        };
        let numbered = name.parse().ok().filter(|number| (1..=names.len()).contains(number));
        let same = fitting(&|it| *it == wanted).first().copied().or(numbered.map(|number| number - 1));
        let fault = match (same, &fitting(&|it| it.contains(&wanted))[..]) {
            (Some(index), _) | (None, &[index]) => return Ok(index),
            (None, []) => format!("it has no level called \"{name}\""),
            (None, several) => format!("\"{name}\" fits {} of its levels", several.len()),
        };
        let stems: Vec<_> = self.maps().map(stem).collect();
        Err(Problem::new(&self.path, fault, format!("choose from {}", stems.join(", "))))
    }
}
