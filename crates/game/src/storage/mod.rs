//! What outlasts a sitting: named, versioned JSON documents, on whatever storage the front end has.

mod memory;
mod merge;
mod parse;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use groundspeed_formats::Problem;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use self::memory::Memory;
use self::parse::{Parsed, parse};

/// Where a file belongs. A platform may keep the two together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Folder {
    /// What the player has chosen.
    Configuration,
    /// What the player has achieved.
    Data,
}

/// Files that outlast a sitting. Their names are safe on any file system.
pub trait Storage {
    /// The whole of a file, or `None` if there is none.
    fn read(&self, folder: Folder, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces a file. However this ends, the file must hold all of the old bytes or all of the new.
    fn write(&mut self, folder: Folder, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Gives a file another name, which no file has.
    fn rename(&mut self, folder: Folder, name: &str, new_name: &str) -> io::Result<()>;

    /// What to call a file in a message.
    fn locate(&self, _folder: Folder, name: &str) -> PathBuf {
        name.into()
    }
}

/// A struct that is kept as a JSON object. Mark it `#[serde(default)]`; the [`Store`] adds the `format` field.
pub(crate) trait Document: Serialize + DeserializeOwned + Default {
    const FOLDER: Folder;
    /// Raise it when an older groundspeed would misread the file. A new field is no such change.
    const FORMAT: u64;
}

/// Settings, progress and times, kept on a [`Storage`]. Clones share it, and the default one forgets when dropped.
///
/// Nothing here fails: the game goes on with what it has, and [`Self::take_notices`] says what went wrong.
#[derive(Clone)]
pub struct Store(Rc<RefCell<Shared>>);

struct Shared {
    storage: Box<dyn Storage>,
    /// Each document as it was last loaded or saved. Only what differs from that is written over the file.
    known: BTreeMap<(Folder, String), Fields>,
    notices: Vec<Problem>,
    notices_taken: usize,
    has_failed_to_write: bool,
}

type Fields = Map<String, Value>;

enum Found<T> {
    Nothing,
    Document(Parsed<T>),
    /// A file that we cannot use and must not replace.
    Untouchable,
}

impl Default for Store {
    fn default() -> Self {
        Self::new(Memory::default())
    }
}

impl Store {
    /// A store on `storage`.
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self(Rc::new(RefCell::new(Shared {
            storage: Box::new(storage),
            known: BTreeMap::new(),
            notices: Vec::new(),
            notices_taken: 0,
            has_failed_to_write: false,
        })))
    }

    /// What has gone wrong since this was last asked. Each thing is told once.
    pub fn take_notices(&self) -> Vec<Problem> {
        let shared = &mut *self.0.borrow_mut();
        let first = std::mem::replace(&mut shared.notices_taken, shared.notices.len());
        shared.notices[first..].to_vec()
    }

    /// The document in `NAME.json`, or the default if there is none that can be used. Any name will do.
    pub(crate) fn load<T: Document>(&self, name: &str) -> T {
        self.load_mended(name, |document| document)
    }

    /// The same, put through `mend`. What that changes or drops stays in the file, as a later version may want it.
    pub(crate) fn load_mended<T: Document>(&self, name: &str, mend: impl FnOnce(T) -> T) -> T {
        let (shared, file) = (&mut *self.0.borrow_mut(), file_name(name));
        let document =
            if let Found::Document(found) = shared.find(&file) { mend(found.document) } else { T::default() };
        shared.known.insert((T::FOLDER, file), fields_of(&document));
        document
    }

    /// Writes what has changed in a document. Fields that we do not know stay, and so do another program's changes.
    pub(crate) fn save<T: Document>(&self, name: &str, document: &T) {
        let (shared, file) = (&mut *self.0.borrow_mut(), file_name(name));
        let mut fields = match shared.find::<T>(&file) {
            Found::Nothing => Fields::new(),
            Found::Document(found) => {
                match found.with_comments.map(|text| shared.keep_comments(T::FOLDER, &file, &text)) {
                    Some(Err(error)) => return shared.cannot_write(&shared.storage.locate(T::FOLDER, &file), &error),
                    _ => found.fields,
                }
            }
            Found::Untouchable => return,
        };
        let (key, new) = ((T::FOLDER, file), fields_of(document));
        merge::apply(&mut fields, shared.known.get(&key), &new);
        fields.insert("format".to_owned(), T::FORMAT.into());
        match shared.storage.write(T::FOLDER, &key.1, format!("{:#}\n", Value::Object(fields)).as_bytes()) {
            Ok(()) => drop(shared.known.insert(key, new)),
            Err(error) => shared.cannot_write(&shared.storage.locate(T::FOLDER, &key.1), &error),
        }
    }
}

impl Shared {
    fn find<T: Document>(&mut self, file: &str) -> Found<T> {
        let path = self.storage.locate(T::FOLDER, file);
        let (fault, cure) = match self.storage.read(T::FOLDER, file) {
            Ok(None) => return Found::Nothing,
            Ok(Some(bytes)) => match parse(&path, &bytes) {
                Ok(Some(found)) => return Found::Document(found),
                Ok(None) => (
                    "a newer groundspeed wrote it, so it is neither used nor changed".to_owned(),
                    "play with that one, or move the file away",
                ),
                Err(damage) => match self.set_aside(T::FOLDER, file) {
                    Ok(kept) => {
                        let fault = format!("it is damaged ({damage}), so it has been renamed {kept}");
                        self.tell(Problem::new(path, fault, "to use it again, mend it and give it back its name"));
                        return Found::Nothing;
                    }
                    Err(_) => (format!("it is damaged ({damage}), so it is neither used nor changed"), "mend it"),
                },
            },
            Err(error) => (
                format!("it cannot be read ({}), so it is neither used nor changed", error.kind()),
                "check its permissions",
            ),
        };
        self.tell(Problem::new(path, fault, cure));
        Found::Untouchable
    }

    /// The first free name of `FILE.WHY-1`, `-2` and so on.
    fn spare_name(&self, folder: Folder, file: &str, why: &str) -> io::Result<String> {
        let mut names = (1..10_000).map(|number| format!("{file}.{why}-{number}"));
        names
            .find(|name| matches!(self.storage.read(folder, name), Ok(None)))
            .ok_or(io::ErrorKind::AlreadyExists.into())
    }

    fn set_aside(&mut self, folder: Folder, file: &str) -> io::Result<String> {
        let name = self.spare_name(folder, file, "damaged")?;
        self.storage.rename(folder, file, &name).map(|()| name)
    }

    /// Saving writes no comments, so a file that has some is copied first.
    fn keep_comments(&mut self, folder: Folder, file: &str, text: &str) -> io::Result<()> {
        let name = self.spare_name(folder, file, "commented")?;
        self.storage.write(folder, &name, text.as_bytes())?;
        let cure = format!("find them in {name}");
        self.tell(Problem::new(self.storage.locate(folder, file), "saving it has dropped its comments", cure));
        Ok(())
    }

    fn cannot_write(&mut self, path: &Path, error: &io::Error) {
        if !std::mem::replace(&mut self.has_failed_to_write, true) {
            let fault = format!("it cannot be written ({}), so changes last only until you quit", error.kind());
            self.tell(Problem::new(path, fault, "check the folder's permissions and free space"));
        }
    }

    fn tell(&mut self, notice: Problem) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}

fn fields_of(document: &impl Serialize) -> Fields {
    if let Ok(Value::Object(fields)) = serde_json::to_value(document) { fields } else { Fields::new() }
}

/// Spells out whatever a file system might take for a folder, refuse, or fold to another case.
fn file_name(name: &str) -> String {
    let spelt = name.bytes().map(|byte| match byte {
        b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_' => char::from(byte).to_string(),
        _ => format!("%{byte:02x}"),
    });
    spelt.chain([".json".to_owned()]).collect()
}
