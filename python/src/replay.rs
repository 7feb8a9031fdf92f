//! Replay files.

use std::collections::BTreeMap;
use std::path::PathBuf;

use groundspeed::{Point, Rules};
use groundspeed_formats::Disk;
use pyo3::prelude::*;

use crate::level::Recipe;
use crate::refused;
use crate::world::World;

#[pyclass(frozen, module = "groundspeed._native")]
pub struct Replay {
    path: PathBuf,
    replay: groundspeed_formats::Replay,
}

#[pymethods]
impl Replay {
    #[new]
    fn load(path: PathBuf) -> PyResult<Self> {
        Ok(Self { replay: groundspeed_formats::Replay::load(&Disk, &path).map_err(refused)?, path })
    }

    /// The file's text for the run that led to `world`, whose level it calls `level`.
    #[staticmethod]
    fn text(level: String, world: &World) -> PyResult<String> {
        let inputs = world.history.to_text().parse().map_err(refused)?;
        let mut replay = groundspeed_formats::Replay::new(level, inputs, &world.world);
        let level = world.level.get();
        replay.project_level.clone_from(&level.act.project_level);
        replay.hero = level.act.hero().own_name();
        replay.start = level.recipe.start.map(|(x, y)| Point::new(x, y));
        (replay.frame, replay.vblank) = (level.recipe.frame, level.recipe.vblank);
        Ok(replay.to_text())
    }

    fn recipe(&self) -> Recipe {
        let replay = &self.replay;
        let presets = Rules::preset_names().map(|name| (name, changes(name, &replay.rules)));
        let (preset, rule_changes) = presets.min_by_key(|(_, changes)| changes.len()).unwrap_or_default();
        Recipe {
            source: replay.level.clone(),
            name: replay.project_level.clone(),
            rules: Some(preset.to_owned()),
            rule_changes,
            character: replay.hero.clone(),
            moves: Some(replay.character.name().to_owned()),
            follower: replay.follower,
            start: replay.start.map(|at| (at.x, at.y)),
            frame: replay.frame,
            vblank: replay.vblank,
        }
    }

    /// Plays it in `world`, and says what is wrong if that does not end as the recording did.
    fn play(&self, py: Python<'_>, world: &mut World) -> PyResult<Option<String>> {
        world.hold_each(py, self.replay.inputs.frames())?;
        Ok(self.replay.drift(&self.path, &world.world).map(|problem| problem.to_string()))
    }
}

fn changes(preset: &str, rules: &Rules) -> BTreeMap<String, String> {
    let usual = Rules::preset(preset).unwrap_or(*rules).list();
    rules.list().into_iter().filter(|rule| !usual.contains(rule)).map(|rule| (rule.name, rule.value)).collect()
}
