#![doc = include_str!("../guide.md")]

mod acts;
mod art;
mod bundle;
mod case;
mod characters;
mod collision;
mod comments;
mod files;
mod game_disk;
mod game_file;
mod game_folder;
mod json;
mod lenient;
mod lines;
mod movie;
mod noting;
mod problem;
mod project;
mod replay;
mod scripts;
mod stage_trace;
mod tiled;
mod trace;

pub use bundle::Bundle;
pub use case::{Case, load_case};
pub use files::{Disk, Files};
pub use movie::Movie;
pub use problem::Problem;
pub use project::{Coverage, Project, ProjectLevel};
pub use replay::Replay;
pub use tiled::{Map, load_map, load_map_with};

// For the engine's own crates: no part of the promised API.
#[doc(hidden)]
pub use {
    art::load_art,
    case::is_case,
    characters::GameCharacter,
    comments::has_comments,
    files::{cure_for, decode_text, read_bytes},
    game_disk::GameDisk,
    game_file::{GameCredit, GameEnding, GameFile, GameZone},
    game_folder::{GAME_FILE, enclosing_game, game_folder},
    groundspeed_script::standard_kinds,
    json::parse as parse_json,
    noting::Noting,
    project::is_project,
    scripts::{game_kinds, script_fault, try_scripts},
    stage_trace::{STAGE_TRACE_HEADER, write_stage_trace_row, write_ufo_rows},
    tiled::{
        StageMap, TILED_PROJECT, first_looks, icon_of, is_special_stage, load_special_stage, plain_word, stale_classes,
        tiled_files,
    },
    trace::{ComparedFrame, Comparison, OBJECTS_HEADER, Stop, Trace, trace_header, write_object_rows, write_trace_row},
};
