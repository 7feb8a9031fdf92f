//! A game that has left its folder.

use std::path::Path;

use groundspeed_formats::{Bundle, GAME_FILE, GameFile, Problem};

use crate::Campaign;

#[doc(hidden)]
impl Campaign {
    /// Opens the files of an export. That of the bundled game has none, since the engine carries them.
    pub fn exported(files: Bundle) -> Result<Self, Problem> {
        let path = if files == Bundle::default() { Self::BUNDLED } else { GAME_FILE };
        Self::open(files, Path::new(path))
    }

    /// What its game file says.
    pub fn file(&self) -> &GameFile {
        &self.file
    }
}
