//! Writing an export's folder, again and again, without harm to anything that an export did not put there.

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use groundspeed_formats::Problem;

use crate::output::{folder_of, resolve};

/// The file in which an export lists its others, a name on each line after [`HEADING`].
const LIST: &str = "groundspeed-export.txt";
const HEADING: &str = "groundspeed export, format 1. The next export to this folder replaces these files:";
/// What the name of a folder of drafts starts with. One is left only if the command is killed.
const DRAFTS: &str = ".groundspeed-drafts";

/// A file of an export, which has no folders.
pub struct Part {
    pub name: String,
    pub contents: Vec<u8>,
    pub permissions: Option<fs::Permissions>,
}

impl Part {
    pub fn new(name: &str, contents: impl Into<Vec<u8>>) -> Self {
        Self { name: name.to_owned(), contents: contents.into(), permissions: None }
    }
}

/// A folder, and the files that it has been found safe to write there.
pub struct Destination {
    folder: PathBuf,
    parts: Vec<Part>,
    /// The files of an earlier export that this one lacks.
    outdated: Vec<OsString>,
}

impl Destination {
    pub fn new(folder: &Path, mut parts: Vec<Part>, inputs: &[PathBuf]) -> Result<Self, Problem> {
        let refuse = |path: &Path, fault: &str| Err(Problem::new(path, fault, "export to a new or empty folder"));
        let names: String = parts.iter().map(|part| format!("{}\n", part.name)).collect();
        parts.push(Part::new(LIST, format!("{HEADING}\n{names}")));
        let inputs: Vec<_> = inputs.iter().map(|input| resolve(input)).collect();
        let mut present = match names_in(folder) {
            Ok(names) => names,
            Err(error) if error.kind() == ErrorKind::NotFound && !folder.is_symlink() => Vec::new(),
            Err(_) if folder.is_file() => return refuse(folder, "this is a file"),
            Err(error) => return Err(unwritable(folder, &error)),
        };
        present.retain(|name| !name.as_encoded_bytes().starts_with(DRAFTS.as_bytes()));
        let list = fs::read_to_string(folder.join(LIST)).unwrap_or_default();
        if !present.is_empty() && list.lines().next() != Some(HEADING) {
            return refuse(folder, "this folder holds other things than an export");
        }
        if inputs.contains(&resolve(folder)) {
            return refuse(folder, "the game reads this folder");
        }
        let mut outdated = Vec::new();
        for name in present {
            let path = folder.join(&name);
            let is_ours = !path.is_dir() && list.lines().skip(1).chain([LIST]).any(|listed| name == listed);
            // Some systems take names that differ only in case for one.
            let is_wanted = parts.iter().any(|part| name.eq_ignore_ascii_case(&part.name));
            match (is_ours, is_wanted) {
                (true, _) if inputs.contains(&resolve(&path)) => return refuse(&path, "this command reads this file"),
                (true, false) => outdated.push(name),
                (false, true) => return refuse(&path, "no export wrote this, and this one would replace it"),
                _ => {}
            }
        }
        Ok(Self { folder: folder.to_owned(), parts, outdated })
    }

    /// Writes every file as a draft, and only then moves them into place.
    pub fn write(&self) -> Result<(), Problem> {
        self.try_write().map_err(|error| unwritable(&self.folder, &error))
    }

    fn try_write(&self) -> io::Result<()> {
        let folder = &self.folder;
        let nearest = folder.ancestors().find(|folder| folder.is_dir()).unwrap_or(Path::new("."));
        let holder = tempfile::Builder::new().prefix(DRAFTS).tempdir_in(nearest)?;
        let drafts = holder.path().join("export");
        fs::create_dir(&drafts)?;
        for Part { name, contents, permissions } in &self.parts {
            fs::write(drafts.join(name), contents)?;
            permissions.iter().try_for_each(|it| fs::set_permissions(drafts.join(name), it.clone()))?;
        }
        if !folder.is_dir() {
            fs::create_dir_all(folder_of(folder))?;
            return fs::rename(drafts, folder);
        }
        self.parts.iter().try_for_each(|Part { name, .. }| fs::rename(drafts.join(name), folder.join(name)))?;
        self.outdated.iter().try_for_each(|name| fs::remove_file(folder.join(name)))
    }
}

impl fmt::Display for Destination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size: usize = self.parts.iter().map(|part| part.contents.len()).sum();
        write!(f, "{}: {} files, {:.1} MB", self.folder.display(), self.parts.len(), size as f64 / 1e6)
    }
}

/// One spelling for a folder, however many of those above it are yet to be made.
pub fn real_place(folder: &Path) -> PathBuf {
    let folder = Path::new(".").join(folder);
    let real = |above: &Path| Some(above.canonicalize().ok()?.join(folder.strip_prefix(above).ok()?));
    folder.ancestors().find_map(real).unwrap_or_else(|| folder.clone())
}

fn names_in(folder: &Path) -> io::Result<Vec<OsString>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name())).collect()
}

fn unwritable(folder: &Path, error: &io::Error) -> Problem {
    let fault = format!("it cannot be written ({})", error.kind());
    Problem::new(folder, fault, "check its path, its permissions and the free space")
}
