//! The bundled game as a folder of files.

use std::io;
use std::path::{Component, Path, PathBuf};

use groundspeed_formats::Files;
use groundspeed_render::bundled_file;

/// What the name of a level that is built in starts with.
pub const BUNDLED_PREFIX: &str = "bundled:";

/// The files that are built into the binary.
pub(crate) struct Bundled;

impl Bundled {
    /// The file of the level `bundled:NAME`.
    pub fn path_of(name: &str) -> String {
        let path = if name.starts_with("lab/") { format!("{name}.tmx") } else { format!("levels/{name}.tmx") };
        if bundled_file(&path).is_some() { path } else { path.replacen("lab/", "lab/quirks/", 1) }
    }
}

impl Files for Bundled {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let path = tidied(path).to_string_lossy().replace('\\', "/");
        bundled_file(&path).map(<[u8]>::to_vec).ok_or_else(|| io::ErrorKind::NotFound.into())
    }
}

/// `path` without the `.` and `..` that can be worked out from its text.
pub(crate) fn tidied(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if tidy.file_name().is_some() => drop(tidy.pop()),
            other => tidy.push(other),
        }
    }
    tidy
}
