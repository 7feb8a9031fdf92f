//! Saving a run as a replay.

use std::path::Path;

use groundspeed::special::StageWorld;
use groundspeed::{Inputs, Setup, World};
use groundspeed_formats::{Problem, Replay};
use groundspeed_game::{Hero, is_built_in};

use crate::arguments::Play;
use crate::output::{self, folder_of, resolve};
use crate::spot::Spot;
use crate::terminal::say;
use crate::watch::WatchedDisk;

pub fn save_replay(
    path: &Path,
    level: &Path,
    spot: &Spot,
    (setup, hero): (&Setup, &Hero),
    inputs: &Inputs,
    world: &World,
) -> Result<(), Problem> {
    write_replay(path, level, |name| {
        let mut replay = Replay::new(name, inputs.clone(), world);
        (replay.project_level, replay.start, replay.hero) = (spot.name.clone(), spot.at, hero.own_name());
        [replay.frame, replay.vblank] = [setup.frame, setup.vblank].map(|count| (count != 0).then_some(count));
        replay
    })
}

pub fn save_stage_replay(
    path: &Path,
    level: &Path,
    hero: &Hero,
    inputs: &Inputs,
    world: &StageWorld,
) -> Result<(), Problem> {
    write_replay(path, level, |name| {
        let mut replay = Replay::of_special_stage(name, inputs.clone(), world);
        replay.hero = hero.own_name();
        replay
    })
}

/// Saves a replay that names `level` from its own folder, so that the two can be moved together.
fn write_replay(path: &Path, level: &Path, replay: impl FnOnce(String) -> Replay) -> Result<(), Problem> {
    let mut name = level.to_string_lossy().into_owned();
    if !is_built_in(&name) {
        let relative = pathdiff::diff_paths(resolve(level), resolve(folder_of(path))).unwrap_or(resolve(level));
        name = relative.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    }
    output::write(path, |out| out.write_all(replay(name).to_text().as_bytes()))
}

/// The file of `play --record`, if there is one.
pub struct Recorder<'a> {
    path: Option<&'a Path>,
    frames_saved: usize,
}

impl<'a> Recorder<'a> {
    /// Fails before play begins if the file could not be written, or is one that was read.
    pub fn new(play: &'a Play, disk: &WatchedDisk) -> Result<Self, Problem> {
        disk.protect(&play.record)?;
        Ok(Self { path: play.record.as_deref(), frames_saved: 0 })
    }

    /// Has `write` save a replay of `inputs`, unless there are none.
    pub fn save(&mut self, inputs: &Inputs, write: impl FnOnce(&Path) -> Result<(), Problem>) -> Result<(), Problem> {
        let Some(path) = self.path.filter(|_| !inputs.frames().is_empty()) else { return Ok(()) };
        self.frames_saved = inputs.frames().len();
        write(path)
    }

    pub fn report(&self) {
        if let Some(path) = self.path {
            say(format!("{} frames recorded in {}", self.frames_saved, path.display()));
        }
    }
}
