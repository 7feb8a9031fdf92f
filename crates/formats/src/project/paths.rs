//! Finding files whose names were written for Windows.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::ini::parts;
use crate::files::read_bytes;
use crate::{Files, Problem};

/// How alike two names must be, from 0 to 1, for one to be offered in place of the other.
const ALIKE: f64 = 0.6;
/// No file system has longer names, and measuring likeness takes time in step with the length.
const LONGEST_NAME: usize = 255;

pub(super) enum Search {
    Found(PathBuf, Vec<u8>),
    /// With the name that it seems to have now.
    Missing(Option<String>),
}

/// Reads the file that `written` names from `folder`, whatever its slashes and the case of its letters.
///
/// A file that `is_taken` is another level's, so it is never offered as the new name of a missing one.
pub(super) fn find(
    files: &dyn Files,
    folder: &Path,
    written: &str,
    is_taken: impl Fn(&str) -> bool,
) -> Result<Search, Problem> {
    let as_written = parts(written).fold(folder.to_owned(), |path, part| path.join(part));
    match files.read(&as_written) {
        Ok(bytes) => return Ok(Search::Found(as_written, bytes)),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {}
        Err(_) => return read_bytes(files, &as_written).map(|bytes| Search::Found(as_written, bytes)),
    }
    let (mut path, mut spelling, mut renamed) = (folder.to_owned(), Vec::new(), false);
    for part in parts(written) {
        let mut name = part.to_owned();
        if !matches!(part, "." | "..") {
            let mut names = files.list(&path);
            names.retain(|name| name.to_lowercase() == part.to_lowercase() || !is_taken(name));
            let Some(nearest) = nearest(names, part) else { return Ok(Search::Missing(None)) };
            renamed |= nearest.to_lowercase() != part.to_lowercase();
            name = nearest;
        }
        path.push(&name);
        spelling.push(name);
    }
    if renamed {
        return Ok(Search::Missing(Some(spelling.join("/"))));
    }
    read_bytes(files, &path).map(|bytes| Search::Found(path, bytes))
}

/// The same name, or else the same but for case, or else the same but for its extension, or else a like one.
fn nearest(mut names: Vec<String>, wanted: &str) -> Option<String> {
    if wanted.chars().count() > LONGEST_NAME {
        return None;
    }
    let stem = |name: &str| name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_lowercase();
    let rank = |name: &str| {
        let likeness = strsim::normalized_damerau_levenshtein(&name.to_lowercase(), &wanted.to_lowercase());
        likeness + f64::from(u8::from(name == wanted) + u8::from(stem(name) == stem(wanted)))
    };
    names.sort();
    names.into_iter().filter(|name| rank(name) >= ALIKE).min_by(|a, b| rank(b).total_cmp(&rank(a)))
}
