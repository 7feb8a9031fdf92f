//! A whole game: its menus, acts and special stages, their cards, pausing, rewinding, recording and saves.
//! Nothing here touches a device. This crate is a part of the engine, with no promised API.

#![doc(hidden)]

mod act;
mod bundled;
mod campaign;
mod cast;
mod choices;
mod console;
mod deck;
mod exported;
mod game;
mod generator;
mod heroes;
mod lab;
mod menu;
mod pages;
mod playable;
mod race;
mod results_card;
mod route;
mod rule_change;
mod rule_table;
mod saves;
mod screens;
mod session;
mod settings;
mod slide;
mod slots;
mod sound;
mod special;
mod storage;
#[cfg(test)]
mod stored_files;
mod story;
mod timeline;
mod title;
mod title_card;
mod transport;

pub use act::Act;
pub use bundled::BUNDLED_PREFIX;
pub use campaign::Campaign;
pub use cast::Cast;
pub use choices::Choices;
pub use console::{Console, PadEvent};
pub use game::{Game, Screen};
pub use generator::{GeneratedLevel, Split, is_built_in};
pub use heroes::Hero;
pub use lab::lab_rooms;
pub use playable::Playable;
pub use rule_change::RuleChange;
pub use rule_table::{RuleRow, rule_table};
pub use session::{Command, Session};
pub use settings::Settings;
pub use slots::SlotUse;
pub use sound::{Soundtrack, bundled_sounds};
pub use special::{SpecialStage, StageSession};
pub use storage::{Folder, Storage, Store};
