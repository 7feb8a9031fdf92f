//! The disk as a game sees it. Games are passed around, so none may reach the other files of whoever opens it.

use std::io;
use std::path::{Path, PathBuf};

use crate::files::refusal;
use crate::{Disk, Files, GAME_FILE, GameFile, Problem, enclosing_game};

/// The computer's own files, but only those in one game's folder, wherever `..` and links may lead.
#[derive(Clone, Debug, Default)]
pub struct GameDisk {
    /// With none, there is no game, and every file can be read.
    folder: Option<PathBuf>,
}

impl GameDisk {
    /// The files that whatever is at `path` may read: those of its folder if it is a game file, those of its game if it
    /// is in one, and otherwise all.
    pub fn around(path: &Path) -> Self {
        let path = &Disk::spelling(path);
        let is_game = path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(GAME_FILE));
        let folder = if !path.is_file() {
            None
        } else if is_game || GameFile::is_at(&Disk, path) {
            Some(path.with_file_name(""))
        } else {
            enclosing_game(&Disk, path)
        };
        Self { folder: folder.map(|folder| real_place(&folder)) }
    }

    /// Refuses a `path` that would lead a new file out of the folder.
    #[doc(hidden)]
    pub fn may_write(&self, path: &Path) -> Result<(), Problem> {
        let refusal = || Problem::new(path, "a link leads it outside the game's folder", "remove the link");
        self.allows(path).then_some(()).ok_or_else(refusal)
    }

    fn allows(&self, path: &Path) -> bool {
        self.folder.as_ref().is_none_or(|folder| real_place(path).starts_with(folder))
    }
}

/// Where as much of `path` as exists really is.
fn real_place(path: &Path) -> PathBuf {
    let path = Path::new(".").join(path);
    path.ancestors().find_map(|part| part.canonicalize().ok()).unwrap_or(path)
}

impl Files for GameDisk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let path = &Disk::spelling(path);
        if self.allows(path) {
            Disk.read(path)
        } else {
            Err(refusal("it is outside the game's folder", "copy the file into the game's folder, and use the copy"))
        }
    }

    /// A folder that links to the outside is listed, so that reading what is in it says what is wrong.
    fn list(&self, folder: &Path) -> Vec<String> {
        let folder = &Disk::spelling(folder);
        if self.allows(folder) || self.allows(&folder.with_file_name("")) { Disk.list(folder) } else { Vec::new() }
    }
}
