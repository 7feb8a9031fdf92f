//! The commands, and what they share.

mod audio;
mod bench;
pub mod campaign;
mod check;
mod export;
mod map;
mod play;
mod playback;
mod rules;
mod run;
mod solve;
pub mod special;
mod verify;
mod video;

use std::cell::RefCell;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub use bench::bench;
pub use check::{check, levels};
pub use export::export;
use groundspeed::{Inputs, Setup, World};
use groundspeed_formats::{Disk, Files, Movie, Problem, Replay};
use groundspeed_game::{Act, Choices, is_built_in};
pub use map::map;
pub use play::{lab, play, title};
pub use rules::rules;
pub use run::run;
pub use solve::solve;
pub use verify::verify;

use crate::arguments::Script;
use crate::output::{self, folder_of, resolve};
use crate::spot::Spot;

/// The disk, noting each file that is read so that none of them is overwritten.
#[derive(Default)]
struct NotingDisk(RefCell<Vec<PathBuf>>);

impl Files for NotingDisk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.0.borrow_mut().push(path.to_owned());
        Disk.read(path)
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        Disk.list(folder)
    }
}

impl NotingDisk {
    fn protect<'a>(&self, outputs: impl IntoIterator<Item = &'a PathBuf>) -> Result<(), Problem> {
        output::keep_apart(&self.0.borrow(), outputs)
    }
}

/// Prints a line. A reader that has gone, such as `head`, is no error.
fn say(line: impl std::fmt::Display) {
    let _ = writeln!(io::stdout(), "{line}");
}

fn warn(problem: &Problem) {
    eprintln!("warning: {problem}");
}

/// Opens an act and prints its warnings.
fn open(files: &dyn Files, level: &Path, spot: &Spot, choices: Choices) -> Result<Act, Problem> {
    let act = spot.open(files, level)?;
    act.warnings.iter().for_each(warn);
    Ok(act.with(choices))
}

/// An act and the inputs to give it.
struct Loaded {
    level: PathBuf,
    act: Act,
    inputs: Inputs,
    replay: Option<Replay>,
    /// The frame of a movie at which the inputs start.
    movie_frame: Option<usize>,
}

impl Script {
    /// The level to open, the choices to open it with, and the replay.
    fn resolve(&self, files: &dyn Files) -> Result<(PathBuf, Choices, Option<Replay>), Problem> {
        let replay = self.replay.as_deref().filter(|path| !Movie::is_named(path));
        let replay = replay.map(|path| Replay::load(files, path)).transpose()?;
        let level = match (&self.level, &self.replay, &replay) {
            (Some(level), ..) => level.clone(),
            (_, _, Some(replay)) if is_built_in(&replay.level) => PathBuf::from(&replay.level),
            (_, Some(path), Some(replay)) => path.with_file_name("").join(&replay.level),
            _ => PathBuf::from(Act::FIRST),
        };
        let mut choices = self.style.choices();
        if let Some(replay) = &replay {
            choices.rules.get_or_insert(replay.rules);
            choices.character.get_or_insert(replay.character);
            choices.follower |= replay.follower;
        }
        Ok((level, choices, replay))
    }

    fn open(&self, files: &dyn Files) -> Result<Loaded, Problem> {
        let (level, choices, replay) = self.resolve(files)?;
        let act = open(files, &level, &self.spot.or_from(replay.as_ref()), choices)?;
        let inputs = self.inputs.as_ref().or(replay.as_ref().map(|replay| &replay.inputs)).or(act.inputs.as_ref());
        Ok(Loaded { level, inputs: inputs.cloned().unwrap_or_default(), act, replay, movie_frame: None })
    }
}

fn save_replay(
    path: &Path,
    level: &Path,
    spot: &Spot,
    setup: &Setup,
    inputs: &Inputs,
    world: &World,
) -> Result<(), Problem> {
    write_replay(path, level, |name| {
        let mut replay = Replay::new(name, inputs.clone(), world);
        (replay.project_level, replay.start) = (spot.name.clone(), spot.at);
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
