//! The one place where a path from the command line becomes something to play.

use std::path::{Path, PathBuf};

use groundspeed_formats::{Disk, GAME_FILE, GameDisk, Problem};
use groundspeed_game::{Act, Campaign, Playable};

use crate::output::resolve;
use crate::spot::Spot;
use crate::watch::WatchedDisk;

#[expect(clippy::large_enum_variant, reason = "there is only ever one at a time")]
pub enum Content {
    Level(Playable),
    Game(Campaign),
}

pub struct Opened {
    /// The file: a game's, and not its folder.
    pub path: PathBuf,
    /// What it was read through. Whatever it names must be read through this too.
    pub files: WatchedDisk,
    pub content: Content,
}

/// An act or a special stage, by itself or out of a game.
pub struct Level {
    /// The path by which it opens alone.
    pub path: PathBuf,
    pub files: WatchedDisk,
    pub playable: Playable,
}

/// The file that `path` stands for, which for a folder is its game file, and the disk as that file may see it.
pub fn locate(path: &Path) -> Result<(PathBuf, GameDisk), Problem> {
    let file = if path.is_dir() { path.join(GAME_FILE) } else { path.to_owned() };
    if path.is_dir() && !file.exists() {
        let cure = "name a level in it, or make a game with `groundspeed new`";
        return Err(Problem::new(path, format!("this is a folder with no {GAME_FILE}"), cure));
    }
    Ok((file.clone(), GameDisk::around(&file)))
}

/// Whether [`open`] would give a game.
pub fn is_game(path: &Path) -> bool {
    // A pipe can be read only once.
    path.is_dir() || (path.is_file() || !path.exists()) && Campaign::is_at(&Disk, path)
}

/// Opens an act, a special stage or a game. `name` says which level of a project; a game takes no notice of it.
pub fn open(disk: &WatchedDisk, path: &Path, name: Option<&str>) -> Result<Opened, Problem> {
    let (path, allowed) = locate(path)?;
    let files = disk.through(allowed);
    let content = match name {
        _ if Campaign::is_at(&files, &path) => Content::Game(Campaign::open(files.clone(), &path)?),
        Some(name) => Content::Level(Playable::Act(Act::open_in_project(&files, &path, name)?)),
        None => Content::Level(Playable::open(&files, &path)?),
    };
    Ok(Opened { path, files, content })
}

impl Opened {
    /// One level, started at `spot`. Of a game, it is the one that `spot` names, or else `likely`, or else the first.
    pub fn level(self, spot: &Spot, likely: Option<&Path>) -> Result<Level, Problem> {
        let (path, playable) = match self.content {
            Content::Level(playable) => (self.path, playable),
            Content::Game(campaign) => {
                let mut paths = campaign.level_paths();
                let index = match &spot.name {
                    Some(name) => campaign.level_named(name)?,
                    None => paths.iter().position(|path| Some(resolve(path)) == likely.map(resolve)).unwrap_or(0),
                };
                (paths.swap_remove(index), campaign.level(index)?)
            }
        };
        let playable = match (playable, spot.at) {
            (playable, None) => playable,
            (Playable::Act(act), Some(at)) => Playable::Act(act.starting_at(at, &path)),
            _ => return Err(Problem::new(path, "a special stage does not take --at", "move its start in Tiled")),
        };
        Ok(Level { path, files: self.files, playable })
    }
}
