//! Writing files so that none is left half written and no input is lost.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use groundspeed_formats::Problem;
use tempfile::NamedTempFile;

use crate::terminal::{say, show};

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

/// Refuses, before any work is done, outputs that cannot be written or would overwrite the `inputs` or each other.
pub fn check<'a>(inputs: &[PathBuf], outputs: impl IntoIterator<Item = &'a PathBuf>) -> Result<(), Problem> {
    let mut taken = inputs.to_vec();
    for output in outputs {
        if output.is_dir() {
            return Err(unwritable(output, io::ErrorKind::IsADirectory));
        }
        if taken.iter().any(|other| is_same_file(output, other)) {
            return Err(Problem::new(output, "this command already reads or writes this file", "choose another name"));
        }
        if !is_stream(output) {
            draft_for(&resolve(output)).map_err(|error| unwritable(output, error.kind()))?;
            taken.push(output.clone());
        }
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
    match result {
        // Its reader has had enough, as `head` soon has.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(unwritable(path, error.kind())),
        _ => Ok(()),
    }
}

/// Says how a command went, but not in the midst of one of its `outputs`.
pub fn report<'a>(outputs: impl IntoIterator<Item = &'a PathBuf>, line: impl Display) {
    let is_printed = |output: &PathBuf| is_stream(output) && resolve(output) == resolve(Path::new("/dev/stdout"));
    if outputs.into_iter().any(is_printed) { show(format_args!("{line}\n")) } else { say(line) }
}

/// Writes a draft beside `path` and then moves it there, so that the file is always wholly old or wholly new.
///
/// A link is followed, and stays a link. The file keeps its permissions, and one that is read-only is refused.
pub fn replace(path: &Path, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let target = resolve(path);
    remove_abandoned_drafts(folder_of(&target));
    let draft = draft_for(&target)?;
    fill(draft.as_file(), contents)?;
    draft.as_file().sync_all()?;
    draft.persist(&target).map(drop).map_err(|failed| failed.error)
}

fn draft_for(target: &Path) -> io::Result<NamedTempFile> {
    let permissions = fs::metadata(target).ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let draft = tempfile::Builder::new().prefix(DRAFT).make_in(folder_of(target), |draft| File::create_new(draft))?;
    // Some file systems have no permissions to set.
    permissions.into_iter().for_each(|permissions| drop(draft.as_file().set_permissions(permissions)));
    Ok(draft)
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

pub fn unwritable(path: &Path, why: io::ErrorKind) -> Problem {
    let (fault, cure) = match why {
        io::ErrorKind::NotFound => ("its folder does not exist".to_owned(), "make the folder first"),
        io::ErrorKind::IsADirectory => ("this is a folder".to_owned(), "name a file in it"),
        io::ErrorKind::InvalidFilename => ("no file can have this name".to_owned(), "choose a shorter or plainer one"),
        _ => (format!("it cannot be written ({why})"), "check the permissions and the free space"),
    };
    Problem::new(path, fault, cure)
}
