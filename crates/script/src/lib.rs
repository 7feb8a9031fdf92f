//! Objects for groundspeed written in Rhai. `docs/scripts.md` describes the language.
//!
//! ```
//! use groundspeed::{Level, Placement, Point, Terrain};
//!
//! let text = "fn update() { me.enemy(); if !me.walk(128) { me.turn(); } }";
//! let walker = groundspeed_script::compile("objects/walker.rhai".as_ref(), text)?;
//! let level = Level::builder(Terrain::new(40, 20)).place(Placement::of(&walker, Point::new(200, 100))).build()?;
//! # Ok::<(), groundspeed::Error>(())
//! ```

mod api;
mod bundled;
mod call;
mod declarations;
mod errors;
mod sandbox;
mod script;
mod survey;

use std::path::Path;

pub use bundled::{bundled_names, standard_kinds};
use groundspeed::{Error, Kind};

/// Makes a kind of object from the `text` of a script. It is named after `file`, which is not read.
pub fn compile(file: &Path, text: &str) -> Result<Kind, Error> {
    compile_with_words(file, text).map(|(kind, _)| kind)
}

/// The same, with every word that the script has in quotes, among which are the kinds that it spawns.
#[doc(hidden)]
pub fn compile_with_words(file: &Path, text: &str) -> Result<(Kind, Vec<String>), Error> {
    script::compile(file, text)
}
