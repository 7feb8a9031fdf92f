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
#[doc(hidden)]
pub use {script::compile_and_survey, survey::Survey};

/// Makes a kind of object from the `text` of a script. It is named after `file`, which is not read.
pub fn compile(file: &Path, text: &str) -> Result<Kind, Error> {
    compile_and_survey(file, text).map(|(kind, _)| kind)
}
