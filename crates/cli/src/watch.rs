//! The files that a command reads: kept as they were first read, and watched for saves.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::SystemTime;

use groundspeed_formats::{Disk, Files, GameDisk, Problem};

use crate::output;

/// Something that was asked of the disk.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    File(PathBuf),
    Folder(PathBuf),
}

/// What tells one state of a [`Source`] from the next.
#[derive(Clone, PartialEq)]
enum Stamp {
    File(Option<(SystemTime, u64)>),
    Folder(BTreeSet<String>),
}

impl Source {
    fn stamp(&self) -> Stamp {
        // Editors keep their drafts and locks beside the file.
        let is_lasting = |name: &String| !name.starts_with(['.', '#']) && !name.ends_with('~');
        match self {
            Self::File(path) => {
                Stamp::File(Disk::spelling(path).metadata().and_then(|it| Ok((it.modified()?, it.len()))).ok())
            }
            Self::Folder(path) => Stamp::Folder(Disk.list(path).into_iter().filter(is_lasting).collect()),
        }
    }
}

#[derive(Clone)]
enum Found {
    Bytes(Rc<[u8]>),
    Names(Vec<String>),
    Nothing,
}

#[derive(Default)]
struct Notes {
    stamps: BTreeMap<Source, Stamp>,
    is_changing: bool,
    latest: BTreeSet<Source>,
}

/// One version of the files. Whatever it has given once it gives again, even if a broken save has replaced it since.
///
/// Its clones are the same version. All versions that come from one another are watched together.
#[derive(Clone, Default)]
pub struct WatchedDisk {
    disk: GameDisk,
    kept: Rc<RefCell<BTreeMap<Source, (Stamp, Found)>>>,
    notes: Rc<RefCell<Notes>>,
}

impl Files for WatchedDisk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let found = self.find(Source::File(path.to_owned()), || match self.disk.read(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Found::Nothing),
            read => read.map(|bytes| Found::Bytes(bytes.into())),
        });
        if let Found::Bytes(bytes) = found? { Ok(bytes.to_vec()) } else { Err(io::ErrorKind::NotFound.into()) }
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        let found = self.find(Source::Folder(folder.to_owned()), || Ok(Found::Names(self.disk.list(folder))));
        if let Ok(Found::Names(names)) = found { names } else { Vec::new() }
    }
}

impl WatchedDisk {
    fn find(&self, source: Source, look: impl FnOnce() -> io::Result<Found>) -> io::Result<Found> {
        let mut notes = self.notes.borrow_mut();
        notes.latest.insert(source.clone());
        if let Some((_, found)) = self.kept.borrow().get(&source) {
            return Ok(found.clone());
        }
        let stamp = source.stamp();
        notes.stamps.insert(source.clone(), stamp.clone());
        let found = look()?;
        self.kept.borrow_mut().insert(source, (stamp, found.clone()));
        Ok(found)
    }

    /// The files as they are now, as far as `disk` lets them be read.
    pub fn through(&self, disk: GameDisk) -> Self {
        Self { disk, kept: Rc::default(), notes: self.notes.clone() }
    }

    /// The next version, and what is different in it.
    pub fn renewed(&self) -> (Self, BTreeSet<Source>) {
        let all = self.kept.borrow().clone().into_iter();
        let (same, changed): (BTreeMap<_, _>, _) = all.partition(|(source, (stamp, _))| source.stamp() == *stamp);
        (Self { kept: Rc::new(same.into()), ..self.clone() }, changed.into_keys().collect())
    }

    /// What `work` gives, and all that it asked for.
    pub fn sources_of<T>(&self, work: impl FnOnce() -> T) -> (T, BTreeSet<Source>) {
        self.notes.borrow_mut().latest.clear();
        (work(), std::mem::take(&mut self.notes.borrow_mut().latest))
    }

    /// Refuses outputs that cannot be written, or would overwrite a file that was read or each other.
    pub fn protect<'a>(&self, outputs: impl IntoIterator<Item = &'a PathBuf>) -> Result<(), Problem> {
        let notes = self.notes.borrow();
        let paths = notes.stamps.keys().map(|(Source::File(path) | Source::Folder(path))| Disk::spelling(path));
        output::check(&paths.filter(|path| !path.is_dir()).collect::<Vec<_>>(), outputs)
    }

    /// Whether a save has just ended: files changed, and then none did since the last call. Editors write several.
    pub fn has_settled(&self) -> bool {
        let (mut notes, mut changed) = (self.notes.borrow_mut(), false);
        for (source, noted) in &mut notes.stamps {
            changed |= std::mem::replace(noted, source.stamp()) != *noted;
        }
        std::mem::replace(&mut notes.is_changing, changed) && !changed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_counts_once_when_it_is_over() {
        let folder = tempfile::tempdir().unwrap();
        let [read, absent, other, listed] = ["read", "absent", "other", "listed"].map(|name| folder.path().join(name));
        std::fs::write(&read, "").unwrap();
        std::fs::create_dir(&listed).unwrap();
        let disk = WatchedDisk::default();
        assert!(disk.read(&read).is_ok() && disk.read(&absent).is_err() && disk.list(&listed).is_empty());
        let polls_after = |path: &Path, text: &str| {
            std::fs::write(path, text).unwrap();
            [(); 3].map(|()| disk.has_settled())
        };
        assert_eq!(polls_after(&other, "new"), [false; 3]);
        assert_eq!(polls_after(&read, "longer"), [false, true, false]);
        assert_eq!(polls_after(&absent, "restored"), [false, true, false]);
        assert_eq!(polls_after(&listed.join(".new.swp"), ""), [false; 3]);
        assert_eq!(polls_after(&listed.join("new"), ""), [false, true, false]);
    }
}
