//! Writing files so that none is left half written and no input is lost.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use groundspeed_formats::Problem;

/// What the name of a draft starts with. One is left behind only if the process is killed.
const DRAFT: &str = ".groundspeed-draft-";
/// No process that is still writing a draft leaves it alone for this long.
const ABANDONED_AFTER: Duration = Duration::from_secs(24 * 60 * 60);

/// The folder that holds `path`.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// One spelling for a file, whether or not it exists yet.
pub fn resolve(path: &Path) -> PathBuf {
    let in_folder = |_| Ok(folder_of(path).canonicalize()?.join(path.file_name().unwrap_or_default()));
    path.canonicalize().or_else(in_folder).unwrap_or_else(|_: io::Error| path.to_owned())
}

/// A terminal, a pipe or the like, which is written to and not replaced.
pub fn is_stream(path: &Path) -> bool {
    // These stand for whatever the shell has opened, which may be a file.
    let is_inherited = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"].iter().any(|it| path.starts_with(it));
    fs::metadata(path).is_ok_and(|found| is_inherited || !found.is_file())
}

/// Whether two paths lead to one file, by any links, mounts or letter case.
fn is_same_file(one: &Path, other: &Path) -> bool {
    // Opening a pipe would wait for its other end.
    resolve(one) == resolve(other)
        || one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

/// Refuses outputs that would overwrite one of the `inputs`, or each other.
pub fn keep_apart<'a>(inputs: &[PathBuf], outputs: impl IntoIterator<Item = &'a PathBuf>) -> Result<(), Problem> {
    let mut taken = inputs.to_vec();
    for output in outputs.into_iter().filter(|output| output.is_file() || !output.exists()) {
        if taken.iter().any(|other| is_same_file(output, other)) {
            return Err(Problem::new(output, "this command already reads or writes this file", "choose another name"));
        }
        taken.extend((!is_stream(output)).then(|| output.clone()));
    }
    Ok(())
}

/// Writes to a stream, or else [replaces](replace) a file.
pub fn write(path: &Path, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Problem> {
    let result = if is_stream(path) {
        File::options().append(true).open(path).and_then(|file| fill(&file, contents))
    } else {
        replace(path, contents)
    };
    result.map_err(|error| unwritable(path, error.kind()))
}

/// Writes a draft beside `path` and then moves it there, so that the file is always wholly old or wholly new.
///
/// A link is followed, and stays a link. The file keeps its permissions, and one that is read-only is refused.
pub fn replace(path: &Path, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let target = resolve(path);
    let permissions = fs::metadata(&target).ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    remove_abandoned_drafts(folder_of(&target));
    let draft = tempfile::Builder::new().prefix(DRAFT).make_in(folder_of(&target), |draft| File::create_new(draft))?;
    // Some file systems have no permissions to set.
    permissions.into_iter().for_each(|permissions| drop(draft.as_file().set_permissions(permissions)));
    fill(draft.as_file(), contents)?;
    draft.as_file().sync_all()?;
    draft.persist(&target).map(drop).map_err(|failed| failed.error)
}

fn fill(file: &File, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::new(file);
    contents(&mut out)?;
    out.flush()
}

fn remove_abandoned_drafts(folder: &Path) {
    let age = |entry: &fs::DirEntry| entry.metadata().ok()?.modified().ok()?.elapsed().ok();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().as_encoded_bytes().starts_with(DRAFT.as_bytes()) && age(&entry) > Some(ABANDONED_AFTER) {
            drop(fs::remove_file(entry.path()));
        }
    }
}

/// Finds out before a long task that its result could not be saved.
pub fn try_folder(path: &Path) -> Result<(), Problem> {
    if path.is_dir() {
        return Err(unwritable(path, io::ErrorKind::IsADirectory));
    }
    tempfile::tempfile_in(folder_of(path)).map(drop).map_err(|error| unwritable(path, error.kind()))
}

pub fn unwritable(path: &Path, why: io::ErrorKind) -> Problem {
    let (fault, cure) = match why {
        io::ErrorKind::NotFound => ("its folder does not exist".to_owned(), "make the folder first"),
        io::ErrorKind::IsADirectory => ("this is a folder".to_owned(), "name a file in it"),
        _ => (format!("it cannot be written ({why})"), "check the permissions and the free space"),
    };
    Problem::new(path, fault, cure)
}
