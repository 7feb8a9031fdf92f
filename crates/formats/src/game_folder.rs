//! Which game a file belongs to.

use std::path::{Component, Path, PathBuf};

use crate::{Files, GameFile};

/// The name of the game file in a game's folder.
pub const GAME_FILE: &str = "game.json";

/// A relative path does not show where the root is, so the search needs another end.
const MOST_FOLDERS: usize = 8;

/// The folder of the nearest game file beside or above the file at `path`, if there is one.
pub fn enclosing_game(files: &dyn Files, path: &Path) -> Option<PathBuf> {
    let folders = std::iter::successors(Some(path.with_file_name("")), |folder| above(folder));
    folders.take(MOST_FOLDERS).find(|folder| GameFile::is_at(files, &folder.join(GAME_FILE)))
}

/// Where the scripts, sprites and sounds of the file at `path` are: the folder of its game, or else its own.
pub fn game_folder(files: &dyn Files, path: &Path) -> PathBuf {
    enclosing_game(files, path).unwrap_or_else(|| path.with_file_name(""))
}

fn above(folder: &Path) -> Option<PathBuf> {
    match folder.components().next_back() {
        Some(Component::Normal(_)) => folder.parent().map(Path::to_owned),
        Some(Component::RootDir | Component::Prefix(_)) => None,
        Some(Component::CurDir | Component::ParentDir) | None => Some(folder.join("..")),
    }
}

#[cfg(test)]
mod tests {
    use std::io;

    use super::*;

    struct GamesAt(&'static [&'static str]);

    impl Files for GamesAt {
        fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
            let is_game = self.0.iter().any(|folder| Path::new(folder).join(GAME_FILE) == path);
            if is_game { Ok(br#"{"zones": []}"#.to_vec()) } else { Err(io::ErrorKind::NotFound.into()) }
        }
    }

    #[test]
    fn a_file_belongs_to_the_nearest_game_or_else_to_its_own_folder() {
        for (games, file, folder) in [
            (&["/a", "/a/b"][..], "/a/b/levels/one.tmx", "/a/b"),
            (&[""], "levels/one.tmx", ""),
            (&["a"], "a/game.json", "a"),
            (&[".."], "one.tmx", ".."),
            (&["", "../.."], "../one.tmx", "../.."),
            (&["/b"], "/a/levels/one.tmx", "/a/levels"),
        ] {
            assert_eq!(game_folder(&GamesAt(games), Path::new(file)), Path::new(folder), "{file}");
        }
    }
}
