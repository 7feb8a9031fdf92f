//! The commands, and what they share.

mod art;
mod audio;
mod bench;
mod check;
mod completions;
mod export;
mod generate;
mod map;
mod new;
mod play;
mod playback;
mod rules;
mod run;
mod solve;
mod special;
mod verify;
mod video;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub use art::{CopyArt, art};
pub use bench::bench;
pub use check::{check, levels};
pub use completions::completions;
pub use export::{export, title};
pub use generate::{Generate, generate};
use groundspeed::{Inputs, Setup, World};
use groundspeed_formats::{Movie, Problem, Replay};
use groundspeed_game::{Act, Choices, Hero, Playable, SpecialStage, is_built_in};
pub use map::map;
pub use new::{new, tiled};
pub use play::{lab, play};
pub use rules::rules;
pub use run::run;
pub use solve::solve;
pub use verify::verify;

use crate::arguments::Script;
use crate::open::{Level, open};
use crate::output::{self, folder_of, resolve};
use crate::spot::Spot;
use crate::watch::WatchedDisk;

type NotingDisk = WatchedDisk;

/// Prints a line. A reader that has gone, such as `head`, is no error.
fn say(line: impl std::fmt::Display) {
    let _ = writeln!(io::stdout(), "{line}");
}

pub fn warn(problem: &Problem) {
    eprintln!("warning: {problem}");
}

/// An act and the inputs to give it.
struct Loaded {
    level: PathBuf,
    /// What the acts that follow it are read through.
    files: WatchedDisk,
    act: Act,
    inputs: Inputs,
    replay: Option<Replay>,
    /// The frame of a movie at which the inputs start.
    movie_frame: Option<usize>,
}

/// A special stage and the inputs to give it.
struct LoadedStage {
    level: PathBuf,
    stage: SpecialStage,
    inputs: Inputs,
    replay: Option<Replay>,
}

#[expect(clippy::large_enum_variant, reason = "there is only ever one at a time")]
enum Subject {
    Act(Loaded),
    Stage(LoadedStage),
}

impl Subject {
    fn act(self) -> Result<Loaded, Problem> {
        match self {
            Self::Act(loaded) => Ok(loaded),
            Self::Stage(loaded) => Err(needs_an_act(&loaded.level)),
        }
    }
}

fn needs_an_act(stage: &Path) -> Problem {
    Problem::new(stage, "this is a special stage, and only an act can be solved, mapped or verified", "name an act")
}

impl Script {
    /// Opens the level that it names, and prints its warnings.
    fn open(&self, disk: &WatchedDisk) -> Result<Subject, Problem> {
        let replay_path = self.replay.as_deref().filter(|path| !Movie::is_named(path));
        let replay = replay_path.map(|path| Replay::load(disk, path)).transpose()?;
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

fn save_replay(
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

/// Saves a replay that names `level` from its own folder, so that the two can be moved together.
fn write_replay(path: &Path, level: &Path, replay: impl FnOnce(String) -> Replay) -> Result<(), Problem> {
    let mut name = level.to_string_lossy().into_owned();
    if !is_built_in(&name) {
        let relative = pathdiff::diff_paths(resolve(level), resolve(folder_of(path))).unwrap_or(resolve(level));
        name = relative.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    }
    output::write(path, |out| out.write_all(replay(name).to_text().as_bytes()))
}
