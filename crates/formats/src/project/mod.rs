//! Levels from a disassembly of one of the games, read in place through its SonLVL project file.
//!
//! Only data is read. The scripts, object definitions and build commands that a project names are left alone.

mod art;
mod build;
mod ground;
mod ini;
mod names;
mod objects;
mod paths;
mod planes;
mod source;
mod times;
mod unpack;
mod zones;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use groundspeed::limits::PROJECT_BYTES;
use groundspeed::{Level, LevelBuilder, Rules, Setup};
use groundspeed_render::Scenery;

pub(crate) use art::Art;
use source::Source;

use crate::files::{decode_text, read_bytes};
use crate::{Files, Problem};

/// A SonLVL project file.
#[derive(Clone, Debug)]
pub struct Project {
    path: PathBuf,
    sections: Vec<ini::Section>,
}

/// A level of a [`Project`], ready to play.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ProjectLevel {
    /// Its whole name.
    pub name: String,
    /// The name of its zone.
    pub title: String,
    /// Its number within its zone.
    pub act: Option<u8>,
    /// What the simulation runs.
    pub level: Arc<Level>,
    /// Those of the game that the project is of.
    pub rules: Rules,
    /// The situation at its start.
    pub setup: Setup,
    /// How many of its objects groundspeed has.
    pub coverage: Coverage,
    pub(crate) art: Art,
}

/// How many of a level's objects groundspeed has. The others are markers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Coverage {
    /// The entries of its object layout that became objects.
    pub known: usize,
    /// How many entries became markers, by the game's id.
    pub markers: BTreeMap<u8, usize>,
}

/// Whether `path` is named as a project file is.
pub fn is_project(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ini"))
}

impl Project {
    /// Reads the project file, but none of the files that it names.
    pub fn open(files: &dyn Files, path: &Path) -> Result<Self, Problem> {
        let bytes = read_bytes(files, path)?;
        if bytes.len() > PROJECT_BYTES {
            return Err(ini::too_large(path));
        }
        // An old Windows editor saves a byte to each letter.
        let text = decode_text(path, &bytes).unwrap_or_else(|_| bytes.iter().map(|&it| char::from(it)).collect());
        let mut sections = ini::parse(path, &text)?;
        sections.retain(|section| ["chunks", "layout", "fglayout"].iter().any(|key| section.get(key).is_some()));
        if sections.is_empty() {
            return Err(Problem::new(
                path,
                "it holds no levels",
                "name the file that SonLVL opens, such as SonLVL.ini",
            ));
        }
        Ok(Self { path: path.to_owned(), sections })
    }

    /// The names of its levels, in its own order. A level in a group is named as `Group/Level`.
    pub fn levels(&self) -> Vec<&str> {
        self.sections.iter().map(|section| &*section.name).collect()
    }

    /// Reads the level that has `name` as its name, or as a part that tells it from the others.
    pub fn load(&self, files: &dyn Files, name: &str) -> Result<ProjectLevel, Problem> {
        build::whole(&self.sources(files, name)?)
    }

    /// A level's ground and looks alone, for a case that supplies the rest.
    pub(crate) fn load_bare(&self, files: &dyn Files, name: &str) -> Result<(LevelBuilder, Art), Problem> {
        build::bare(&self.sources(files, name)?)
    }

    fn sources(&self, files: &dyn Files, name: &str) -> Result<Vec<Source<'_>>, Problem> {
        Source::read_all(files, self, &times::of_act(self.section(name)?, &self.sections))
    }

    fn section(&self, name: &str) -> Result<&ini::Section, Problem> {
        let levels = self.levels();
        let found = names::candidates(&levels, name);
        let (fault, choices) = match found[..] {
            [only] => return Ok(&self.sections[only]),
            [] => (format!("no level is called \"{name}\""), levels),
            _ if name.is_empty() => (format!("it has {} levels", levels.len()), levels),
            _ => (format!("\"{name}\" fits {} levels", found.len()), found.iter().map(|&it| levels[it]).collect()),
        };
        Err(Problem::new(&self.path, fault, format!("choose one with --level:\n  {}", choices.join("\n  "))))
    }
}

impl ProjectLevel {
    /// Draws both planes from the project's own tiles.
    pub fn scenery(&self) -> Scenery {
        self.art.scenery(self.level.bounds())
    }
}
