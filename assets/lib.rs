//! The files of the game that comes with groundspeed. This crate is a part of the engine, with no promised API.

/// Each file's path in the game's folder and its contents, sorted by path.
#[doc(hidden)]
pub static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/bundled.rs"));
