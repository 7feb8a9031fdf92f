//! Writing files so that none is left half written and no input is lost.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use groundspeed_formats::Problem;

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
    path.starts_with("/dev") && path.exists() || fs::metadata(path).is_ok_and(|found| !found.is_file())
}

/// Refuses outputs that would overwrite one of the `inputs`, or each other.
pub fn keep_apart<'a>(inputs: &[PathBuf], outputs: impl IntoIterator<Item = &'a PathBuf>) -> Result<(), Problem> {
    let mut taken: Vec<_> = inputs.iter().map(|input| resolve(input)).collect();
    for output in outputs.into_iter().filter(|output| !is_stream(output)) {
        let resolved = resolve(output);
        if taken.contains(&resolved) {
            return Err(Problem::new(output, "this command already reads or writes this file", "choose another name"));
        }
        taken.push(resolved);
    }
    Ok(())
}

/// Writes a file beside `path` and then moves it there.
pub fn write(path: &Path, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Problem> {
    let fill = |file: &File| {
        let mut out = BufWriter::new(file);
        contents(&mut out)?;
        out.flush()
    };
    let result = if is_stream(path) {
        File::options().append(true).open(path).and_then(|file| fill(&file))
    } else {
        let target = resolve(path);
        let draft = tempfile::Builder::new().make_in(folder_of(&target), |draft| File::create_new(draft));
        draft.and_then(|draft| {
            fill(draft.as_file())?;
            draft.persist(&target).map(drop).map_err(|failed| failed.error)
        })
    };
    result.map_err(|error| unwritable(path, error.kind()))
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
        _ => (format!("it cannot be written ({why})"), "check the folder's permissions and free space"),
    };
    Problem::new(path, fault, cure)
}
