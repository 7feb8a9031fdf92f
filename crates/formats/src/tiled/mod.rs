//! Levels from Tiled: files are read into a document, and the document is built into a level.

mod allowance;
mod build;
mod document;
mod editor;
mod read;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use groundspeed::special::Stage;
use groundspeed::{Inputs, Kind, Level, Rules};
use groundspeed_render::{Scenery, StageScenery};

pub(crate) use self::build::is_class;
pub(crate) use self::document::parse_bool;
pub use self::document::plain_word;
#[doc(hidden)]
pub use self::editor::{TILED_PROJECT, first_looks, icon_of, stale_classes, tiled_files};
use crate::scripts::CustomKinds;
use crate::{Files, Problem, game_folder};

/// A Tiled map, ready to play.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Map {
    /// What the simulation runs.
    pub level: Level,
    /// What the renderer draws.
    pub scenery: Scenery,
    /// What its maker should look at. None of it stops play.
    pub warnings: Vec<Problem>,
    /// Its `title` property, or else the name of its file.
    pub title: String,
    /// Its `act` property: its number within the zone that the title names.
    pub act: Option<u8>,
    /// The map that its `next` property names, which is played after it.
    #[doc(hidden)]
    pub next: Option<PathBuf>,
    /// Its `hint` property: a line to show at the start.
    #[doc(hidden)]
    pub hint: Option<String>,
    /// Its `music` property: a bundled tune's name, or a file.
    #[doc(hidden)]
    pub music: Option<String>,
    /// Its `demo` property: inputs that show it off.
    #[doc(hidden)]
    pub demo: Option<Inputs>,
    /// The preset that its `rules` property names, with the rules that its other properties change.
    pub rules: Option<Rules>,
    /// Its `quirk` property: the rules that the lab turns on and off in it.
    #[doc(hidden)]
    pub quirks: Vec<String>,
    /// Its `lives` property: how many a game that begins with it has.
    #[doc(hidden)]
    pub lives: Option<u8>,
}

/// Reads a Tiled map, saved as XML or as JSON, with the tilesets, templates and images that it names, and the
/// scripts of its game that it uses.
pub fn load_map(files: &dyn Files, path: &Path) -> Result<Map, Problem> {
    load_map_with(files, path, &[])
}

/// The same, with custom kinds of object that the map can place by their names, and that its objects can spawn.
pub fn load_map_with(files: &dyn Files, path: &Path, kinds: &[Kind]) -> Result<Map, Problem> {
    let document = read::read_map(files, path)?;
    if build::special::is_stage(&document) {
        return Err(Problem::new(path, "this is a special stage, not an act", "open it on its own"));
    }
    build::build(files, &document, CustomKinds::new(files, &game_folder(files, path), kinds))
}

/// A special stage made in Tiled, ready to play.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct StageMap {
    /// What the simulation runs.
    pub stage: Arc<Stage>,
    /// What the renderer draws.
    pub scenery: StageScenery,
    /// What its maker should look at. None of it stops play.
    pub warnings: Vec<Problem>,
    /// Its `title` property, or else the name of its file.
    pub title: String,
    /// Its `hint` property: a line to show at the start.
    pub hint: Option<String>,
    /// Its `music` property: a bundled tune's name, or a file.
    pub music: Option<String>,
    /// The rules that it asks for.
    pub rules: Option<Rules>,
    /// Its `quirk` property: the rules that the lab turns on and off in it.
    pub quirks: Vec<String>,
    /// Its `demo` property: inputs that show it off.
    pub demo: Option<Inputs>,
}

/// Whether a file is a Tiled map whose class is `special_stage`.
pub fn is_special_stage(files: &dyn Files, path: &Path) -> bool {
    read::map_class(files, path).as_deref() == Some(build::special::CLASS)
}

/// Reads a special stage, saved as XML or as JSON, with the tilesets, templates and images that it names.
pub fn load_special_stage(files: &dyn Files, path: &Path) -> Result<StageMap, Problem> {
    build::special::build(files, &read::read_map(files, path)?)
}
