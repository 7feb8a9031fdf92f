//! Finding out which files a game is made of, by noting what it reads.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::{Bundle, Files};

/// A source of files that notes what is asked of it. Its clones share their notes, so one can be given away.
#[derive(Clone, Debug, Default)]
pub struct Noting<F> {
    files: F,
    notes: Arc<Mutex<Notes>>,
}

#[derive(Debug, Default)]
struct Notes {
    asked: BTreeSet<PathBuf>,
    found: Bundle,
}

impl<F> Noting<F> {
    /// Wraps `files`.
    pub fn new(files: F) -> Self {
        Self { files, notes: Arc::default() }
    }

    /// Every file that was read or looked for, and every folder that was listed.
    pub fn paths(&self) -> Vec<PathBuf> {
        self.notes().asked.iter().cloned().collect()
    }

    /// The files that were read, as they were then and by the same paths.
    pub fn bundle(&self) -> Bundle {
        self.notes().found.clone()
    }

    fn notes(&self) -> MutexGuard<'_, Notes> {
        self.notes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<F: Files> Files for Noting<F> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.notes().asked.insert(path.to_owned());
        self.files.read(path).inspect(|contents| self.notes().found.insert(path, contents.as_slice()))
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        self.notes().asked.insert(folder.to_owned());
        self.files.list(folder)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_that_a_clone_asks_for_is_noted_and_what_it_reads_is_kept() {
        let mut files = Bundle::default();
        files.insert("in/read", "1");
        let read = files.clone();
        files.insert("in/unread", "2");
        let noting = Noting::new(files);
        let clone = noting.clone();
        assert!(clone.read(Path::new("in/read")).is_ok() && clone.read(Path::new("absent")).is_err());
        assert_eq!(clone.list(Path::new("in")), ["read", "unread"]);
        assert_eq!(noting.paths(), ["absent", "in", "in/read"].map(PathBuf::from));
        assert_eq!(noting.bundle(), read);
    }
}
