//! Where files come from, so that one reader serves the disk and a game built into the binary.

use std::io;
use std::path::Path;

use crate::Problem;

/// A source of files.
pub trait Files {
    /// The whole of the file at `path`, which may hold `..` components.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// The names of what is in `folder`, by which a file is found when the case of its letters is wrong.
    fn list(&self, _folder: &Path) -> Vec<String> {
        Vec::new()
    }
}

/// The computer's own files.
#[derive(Clone, Copy, Debug, Default)]
pub struct Disk;

impl Files for Disk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        std::fs::read(path)
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        let entries = std::fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }
}

pub(crate) fn read_bytes(files: &dyn Files, path: &Path) -> Result<Vec<u8>, Problem> {
    files.read(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => Problem::new(path, "there is no such file", "check the name and the folder"),
        io::ErrorKind::IsADirectory => Problem::new(path, "this is a folder", "name a file in it"),
        _ => {
            Problem::new(path, format!("it cannot be read ({error})"), crate::cure_for(&error, "check its permissions"))
        }
    })
}

/// Text as editors save it: UTF-8 with or without a byte-order mark, or UTF-16 with one.
pub fn decode_text(path: &Path, bytes: &[u8]) -> Result<String, Problem> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16(&bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect::<Vec<_>>()).ok()
    };
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => String::from_utf8(rest.to_vec()).ok(),
    };
    text.ok_or_else(|| {
        Problem::new(path, "this is not UTF-8 text", "check that it is the right file and save it as UTF-8")
    })
}
