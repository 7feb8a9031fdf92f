//! From a command's arguments to a level and the inputs to give it.

use std::path::{Path, PathBuf};

use groundspeed::Inputs;
use groundspeed_formats::{Movie, Problem, Replay};
use groundspeed_game::{Act, Choices, Playable, SpecialStage, is_built_in};

use crate::arguments::Script;
use crate::open::{Level, open};
use crate::terminal::warn;
use crate::watch::WatchedDisk;

/// An act and the inputs to give it.
pub struct Loaded {
    pub level: PathBuf,
    /// What the acts that follow it are read through.
    pub files: WatchedDisk,
    pub act: Act,
    pub inputs: Inputs,
    pub replay: Option<Replay>,
    /// The frame of a movie at which the inputs start.
    pub movie_frame: Option<usize>,
}

/// A special stage and the inputs to give it.
pub struct LoadedStage {
    pub level: PathBuf,
    pub stage: SpecialStage,
    pub inputs: Inputs,
    pub replay: Option<Replay>,
}

#[expect(clippy::large_enum_variant, reason = "there is only ever one at a time")]
pub enum Subject {
    Act(Loaded),
    Stage(LoadedStage),
}

impl Subject {
    pub fn act(self) -> Result<Loaded, Problem> {
        match self {
            Self::Act(loaded) => Ok(loaded),
            Self::Stage(loaded) => Err(needs_an_act(&loaded.level)),
        }
    }
}

pub fn needs_an_act(stage: &Path) -> Problem {
    Problem::new(stage, "this is a special stage, and only an act can be solved, mapped or verified", "name an act")
}

impl Script {
    /// Opens the level that it names, and prints its warnings.
    pub(super) fn open(&self, disk: &WatchedDisk) -> Result<Subject, Problem> {
        let replay_path = self.replay.as_deref().filter(|path| !Movie::is_named(path));
        let replay = replay_path.map(|path| Replay::load(disk, path)).transpose()?;
        replay_path.zip(replay.as_ref()).and_then(|(path, replay)| replay.version_warning(path)).inspect(|it| warn(it));
        let replayed = replay_path.zip(replay.as_ref()).map(|(path, replay)| {
            if is_built_in(&replay.level) {
                PathBuf::from(&replay.level)
            } else {
                path.with_file_name("").join(&replay.level)
            }
        });
        let path = self.level.as_deref().or(replayed.as_deref()).unwrap_or(Path::new(Act::FIRST));
        let spot = self.spot.or_from(replay.as_ref());
        let Level { path: level, files, playable } =
            open(disk, path, spot.name.as_deref())?.level(&spot, replayed.as_deref())?;
        playable.warnings().iter().for_each(warn);
        let choices = replay.iter().fold(self.style.choices_among(playable.cast())?, Choices::or_from);

        let inputs = self.inputs.as_ref().or(replay.as_ref().map(|replay| &replay.inputs)).cloned();
        Ok(match playable.with(choices) {
            Playable::Act(act) => {
                let inputs = inputs.or_else(|| act.inputs.clone()).unwrap_or_default();
                Subject::Act(Loaded { level, files, act, inputs, replay, movie_frame: None })
            }
            Playable::Stage(stage) => {
                Subject::Stage(LoadedStage { level, stage, inputs: inputs.unwrap_or_default(), replay })
            }
        })
    }
}
