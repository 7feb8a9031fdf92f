//! Reads and writes the files of groundspeed.

mod acts;
mod art;
mod bundle;
mod case;
mod characters;
mod collision;
mod files;
mod game_disk;
mod game_file;
mod game_folder;
mod json;
mod lenient;
mod movie;
mod noting;
mod problem;
mod project;
mod replay;
mod scripts;
mod stage_trace;
mod tiled;
mod trace;

pub use art::load_art;
pub use bundle::Bundle;
pub use case::{Case, is_case, load_case};
pub use characters::GameCharacter;
pub use files::{Disk, Files, decode_text};
#[doc(hidden)]
pub use files::{cure_for, read_bytes};
pub use game_disk::GameDisk;
pub use game_file::{GameCredit, GameEnding, GameFile, GameZone};
pub use game_folder::{GAME_FILE, enclosing_game, game_folder};
pub use groundspeed_script::standard_kinds;
pub use movie::Movie;
pub use noting::Noting;
pub use problem::Problem;
pub use project::{Coverage, Project, ProjectLevel, is_project};
pub use replay::Replay;
pub use scripts::{game_kinds, script_fault, try_scripts};
pub use stage_trace::{STAGE_TRACE_HEADER, write_stage_trace_row, write_ufo_rows};
pub use tiled::{Map, StageMap, is_special_stage, load_map, load_map_with, load_special_stage};
#[doc(hidden)]
pub use tiled::{TILED_PROJECT, first_looks, icon_of, stale_classes, tiled_files};
pub use trace::{
    ComparedFrame, Comparison, OBJECTS_HEADER, Stop, Trace, trace_header, write_object_rows, write_trace_row,
};
