//! Replays: a level's name, the rules, the character and the inputs.

mod special;

use std::path::Path;

use groundspeed::{Character, Inputs, Point, Rules, SIMULATION_VERSION, World};
use serde::{Deserialize, Serialize};

use crate::json::{self, in_field};
use crate::scripts::{Fingerprints, changed_script, fingerprints};
use crate::{Files, Problem};

const FORMAT: u32 = 1;

/// A run through a level, from its start.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// A path from the replay's own folder, or `bundled:` and a name.
    pub level: String,
    /// The name of the level within that file, if it is a project.
    pub project_level: Option<String>,
    /// Where the player started, if not at the level's own start.
    pub start: Option<Point>,
    /// The rules that it was played under.
    pub rules: Rules,
    /// Who played.
    pub character: Character,
    /// The name of the game's own character who had those moves. His changes are in the rules.
    pub hero: Option<String>,
    /// Whether there was a follower.
    pub follower: bool,
    /// The buttons held in each frame.
    pub inputs: Inputs,
    /// The level's frame counter before the first frame, if the run did not start from the level's own.
    pub frame: Option<u32>,
    /// The same of the counter of vertical blanks.
    pub vblank: Option<u32>,
    /// The version of the simulation that it was made with.
    pub simulation: u32,
    end: Option<End>,
    scripts: Fingerprints,
}

/// Where the run ended, by which a changed level is noticed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct End {
    x: i32,
    y: i32,
    rings: u32,
}

impl End {
    fn of(world: &World) -> Self {
        let Point { x, y } = world.player().position;
        Self { x, y, rings: world.rings() }
    }
}

#[derive(Serialize, Deserialize)]
struct ReplayFile {
    format: u32,
    simulation: u32,
    level: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    project_level: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<(i16, i16)>,
    rules: String,
    /// The rules that differ from the preset, as names and values.
    #[serde(default, skip_serializing_if = "std::collections::BTreeMap::is_empty")]
    changed_rules: std::collections::BTreeMap<String, String>,
    /// Absent for the runner.
    #[serde(skip_serializing_if = "Option::is_none")]
    character: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hero: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    follower: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    frame: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    vblank: Option<u32>,
    #[serde(default, skip_serializing_if = "Fingerprints::is_empty")]
    scripts: Fingerprints,
    end: Option<End>,
    inputs: String,
}

impl Replay {
    /// The run in which `inputs` led from the start of `level` to `world`.
    pub fn new(level: impl Into<String>, inputs: Inputs, world: &World) -> Self {
        let (level, rules) = (level.into(), *world.rules());
        Self {
            level,
            project_level: None,
            start: None,
            rules,
            character: world.player().character,
            hero: None,
            follower: world.follower().is_some(),
            inputs,
            frame: None,
            vblank: None,
            simulation: SIMULATION_VERSION,
            end: Some(End::of(world)),
            scripts: fingerprints(world),
        }
    }

    /// Reads a replay file.
    pub fn load(files: &dyn Files, path: &Path) -> Result<Self, Problem> {
        let file: ReplayFile = json::parse_versioned(path, &json::read(files, path)?, "replay", FORMAT)?;
        let preset = Rules::preset(&file.rules).map_err(in_field(path, "rules"))?;
        if file.changed_rules.len() > preset.list().len() {
            let problem = Problem::new(path, "it changes more rules than there are", "name each rule once");
            return Err(problem.at("field \"changed_rules\""));
        }
        let rules = file.changed_rules.iter().try_fold(preset, |rules, (name, value)| rules.with(name, value));
        Ok(Self {
            level: file.level.replace('\\', "/"),
            project_level: file.project_level,
            start: file.start.map(|(x, y)| Point::new(x.into(), y.into())),
            rules: rules.map_err(in_field(path, "changed_rules"))?,
            character: file
                .character
                .as_deref()
                .map_or(Ok(Character::Runner), Character::named)
                .map_err(in_field(path, "character"))?,
            hero: file.hero,
            follower: file.follower,
            inputs: file.inputs.parse().map_err(in_field(path, "inputs"))?,
            frame: file.frame,
            vblank: file.vblank,
            simulation: file.simulation,
            end: file.end,
            scripts: file.scripts,
        })
    }

    /// The text of a replay file.
    pub fn to_text(&self) -> String {
        let changes_from = |preset: &str| {
            let preset = Rules::preset(preset).unwrap_or(self.rules);
            let changed = self.rules.list().into_iter().zip(preset.list()).filter(|(ours, theirs)| ours != theirs);
            changed.map(|(rule, _)| (rule.name, rule.value)).collect::<Vec<_>>()
        };
        let nearest = Rules::preset_names().min_by_key(|name| changes_from(name).len()).unwrap_or_default();
        let file = ReplayFile {
            format: FORMAT,
            simulation: self.simulation,
            level: self.level.clone(),
            project_level: self.project_level.clone(),
            start: self.start.map(|at| (at.x as i16, at.y as i16)),
            rules: nearest.to_owned(),
            changed_rules: changes_from(nearest).into_iter().collect(),
            character: (self.character != Character::Runner).then(|| self.character.name().to_owned()),
            hero: self.hero.clone(),
            follower: self.follower,
            frame: self.frame,
            vblank: self.vblank,
            end: self.end,
            scripts: self.scripts.clone(),
            inputs: self.inputs.to_string(),
        };
        serde_json::to_string_pretty(&file).expect("strings and numbers always make JSON") + "\n"
    }

    /// A warning about the file at `path` if it was made with another version of the simulation. It still plays.
    pub fn version_warning(&self, path: &Path) -> Option<Problem> {
        let fault =
            format!("it was made with simulation version {}, and this is {SIMULATION_VERSION}", self.simulation);
        (self.simulation != SIMULATION_VERSION)
            .then(|| Problem::new(path, fault, "check that it still plays as it did"))
    }

    /// A warning about the file at `path` if `world`, having played all of it, is not where the recording ended.
    pub fn drift(&self, path: &Path, world: &World) -> Option<Problem> {
        let drift = self.drift_to(path, End::of(world))?;
        // Another version may hash a script in another way.
        let script = changed_script(&self.scripts, path, world).filter(|_| self.simulation == SIMULATION_VERSION);
        Some(script.unwrap_or(drift))
    }

    fn drift_to(&self, path: &Path, now: End) -> Option<Problem> {
        let recorded = self.end?;
        let place = |End { x, y, rings }| format!("{x},{y} with {rings} rings");
        let cure = if self.simulation == SIMULATION_VERSION {
            format!("play it on {} as that was when it was recorded", self.level)
        } else {
            format!("play it with a groundspeed of simulation version {}, or record it again", self.simulation)
        };
        let fault = format!("it ended at {} when recorded, but at {} now", place(recorded), place(now));
        (recorded != now).then(|| Problem::new(path, fault, cure))
    }
}

#[cfg(test)]
mod tests {
    use groundspeed::{Level, Setup, Terrain};

    use super::*;
    use crate::Disk;

    #[test]
    fn the_character_is_kept_and_is_the_runner_when_absent() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("run.replay");
        for &character in Character::all() {
            let mut setup = Setup::default();
            setup.character = character;
            let level = Level::builder(Terrain::new(40, 20)).start(Point::new(64, 64)).build().unwrap();
            let text =
                Replay::new("a.tmx", Inputs::default(), &World::with_setup(level.into(), Rules::S2, &setup)).to_text();
            assert_eq!(text.contains("character"), character != Character::Runner);
            std::fs::write(&path, text).unwrap();
            assert_eq!(Replay::load(&Disk, &path).unwrap().character, character);
        }
    }
}
