//! Files in memory, which take a game to where its folder is not: a browser, or another process.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, Read, Write};
use std::path::{Component, Path};

use groundspeed::limits::{BUNDLE_BYTES, MB};
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::json::too_new;
use crate::{Files, Problem};

/// What comes before the format in the comment of the zip file that a bundle is saved as.
const MARK: &str = "groundspeed bundle ";
const FORMAT: u32 = 1;

/// Files in memory, by path.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bundle(BTreeMap<String, Vec<u8>>);

impl Bundle {
    /// Adds a file, or replaces it.
    pub fn insert(&mut self, path: impl AsRef<Path>, contents: impl Into<Vec<u8>>) {
        self.0.insert(key(path.as_ref()), contents.into());
    }

    /// Each file's path, with `/` between its parts, and its contents, sorted by path.
    #[doc(hidden)]
    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(path, contents)| (path.as_str(), contents.as_slice()))
    }

    /// The same files by their paths from `folder`, which must hold them all.
    #[doc(hidden)]
    pub fn within(self, folder: &Path) -> Result<Self, Problem> {
        let prefix = prefix(folder);
        let moved = self.0.into_iter().map(|(path, contents)| {
            let is_inside = |rest: &&str| Path::new(rest).components().all(|part| matches!(part, Component::Normal(_)));
            let outside = || Problem::new(&path, "this is outside the game's folder", "copy it into the folder");
            Ok((path.strip_prefix(&prefix).filter(is_inside).ok_or_else(outside)?.to_owned(), contents))
        });
        moved.collect::<Result<_, _>>().map(Self)
    }

    /// A zip file. Equal bundles give equal bytes.
    #[doc(hidden)]
    pub fn to_bytes(&self) -> Vec<u8> {
        let pack = || -> ZipResult<_> {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            zip.set_comment(format!("{MARK}{FORMAT}"))?;
            for (path, contents) in self.iter() {
                zip.start_file(path, SimpleFileOptions::default())?;
                zip.write_all(contents)?;
            }
            Ok(zip.finish()?.into_inner())
        };
        pack().expect("the names differ, and memory can be written to")
    }

    /// Reads what [`Self::to_bytes`] wrote. An error calls it `path`.
    #[doc(hidden)]
    pub fn from_bytes(path: &Path, bytes: &[u8]) -> Result<Self, Problem> {
        let damaged = |error| Problem::new(path, format!("this bundle of files is damaged ({error})"), "make it again");
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        if zip.comment() != format!("{MARK}{FORMAT}").as_bytes() {
            let format = str::from_utf8(zip.comment()).ok().and_then(|it| it.strip_prefix(MARK)?.parse().ok());
            let foreign = || Problem::new(path, "this is not an exported game", "export the game again");
            return Err(format.map_or_else(foreign, |format| too_new(path, "bundle", format, FORMAT)));
        }
        if zip.decompressed_size().is_none_or(|size| size > BUNDLE_BYTES as u128) {
            return Err(Problem::new(
                path,
                format!("it unpacks to over {} MB", BUNDLE_BYTES / MB),
                "use a smaller game",
            ));
        }
        let indices = 0..zip.len();
        let unpack = |index| -> ZipResult<_> {
            let (mut file, mut contents) = (zip.by_index(index)?, Vec::new());
            let stated = file.size();
            if file.by_ref().take(stated + 1).read_to_end(&mut contents)? as u64 != stated {
                return Err(io::Error::other("a file is not of its stated size").into());
            }
            Ok((String::from_utf8_lossy(file.name_raw()).into_owned(), contents))
        };
        indices.map(unpack).collect::<Result<_, _>>().map(Self).map_err(damaged)
    }
}

impl Files for Bundle {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let absent = || if self.list(path).is_empty() { io::ErrorKind::NotFound } else { io::ErrorKind::IsADirectory };
        self.0.get(&key(path)).cloned().ok_or_else(|| absent().into())
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        let prefix = prefix(folder);
        let names = self.0.keys().filter_map(|path| path.strip_prefix(&prefix)?.split('/').next());
        let names: BTreeSet<_> = names.filter(|name| !matches!(*name, "" | "..")).collect();
        names.into_iter().map(str::to_owned).collect()
    }
}

/// One spelling for a path on every system, without the `.` and `..` that its text can do without.
fn key(path: &Path) -> String {
    let mut parts: Vec<std::borrow::Cow<str>> = Vec::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::RootDir => parts.push("".into()),
            Component::ParentDir if parts.last().is_some_and(|last| last != ".." && !last.is_empty()) => {
                drop(parts.pop())
            }
            other => parts.push(other.as_os_str().to_string_lossy()),
        }
    }
    parts.join("/")
}

/// What the keys of the files in `folder` start with.
fn prefix(folder: &Path) -> String {
    let mut prefix = key(&folder.join("_"));
    prefix.pop();
    prefix
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bundle(paths: &[&str]) -> Bundle {
        let mut bundle = Bundle::default();
        paths.iter().for_each(|path| bundle.insert(path, *path));
        bundle
    }

    #[test]
    fn files_are_found_and_listed_however_their_paths_are_spelt() {
        let bundle = bundle(&["game.json", "levels/one.tmx", "levels/art/sky.png", "levels.txt", "../up", "/top"]);
        assert_eq!(bundle.read(Path::new("./levels/art/../../game.json")).unwrap(), b"game.json");
        assert_eq!(bundle.read(Path::new("../game.json")).unwrap_err().kind(), io::ErrorKind::NotFound);
        assert_eq!(bundle.read(Path::new("levels")).unwrap_err().kind(), io::ErrorKind::IsADirectory);
        assert_eq!(bundle.list(Path::new("")), ["game.json", "levels", "levels.txt"]);
        assert_eq!(bundle.list(Path::new("levels/")), ["art", "one.tmx"]);
        assert_eq!(bundle.list(Path::new("/")), ["top"]);
    }

    #[test]
    fn a_folder_must_hold_all_of_its_files() {
        let paths = |bundle: Bundle| bundle.iter().map(|(path, _)| path.to_owned()).collect::<Vec<_>>();
        assert_eq!(paths(bundle(&["/a/b/c", "/a/./d"]).within(Path::new("/a")).unwrap()), ["b/c", "d"]);
        assert_eq!(paths(bundle(&["../a/b"]).within(Path::new("../a/")).unwrap()), ["b"]);
        for (folder, path) in [("a", "ab/c"), ("a", "a/../b"), (".", "../b"), ("", "/b"), ("..", "../../b")] {
            assert!(bundle(&[path]).within(Path::new(folder)).is_err(), "{path} in {folder}");
        }
    }

    #[test]
    fn a_bundle_comes_back_from_its_bytes_and_not_from_some_of_them() {
        let (bundle, name) = (bundle(&["game.json", "é/ü.tmx", "../up", "/top"]), Path::new("bundle"));
        let bytes = bundle.to_bytes();
        assert_eq!(Bundle::from_bytes(name, &bytes), Ok(bundle));
        assert!((0..bytes.len()).all(|length| Bundle::from_bytes(name, &bytes[..length]).is_err()));
    }
}
