//! The arguments of the commands that study runs and levels. The comments here are their help.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args};
use groundspeed::{Era, Inputs};

use super::Script;

/// How the inputs line up with the original game.
#[derive(Args, Clone, Default)]
pub struct Timing {
    /// The frame of the movie at which the level starts [default: from the metadata.json beside the trace, or 0]
    #[arg(long, value_name = "FRAME", requires = "replay")]
    pub from: Option<usize>,
    /// Take lag frames, the counters and the follower from this emulator trace
    #[arg(long, value_name = "TRACE")]
    pub lag: Option<PathBuf>,
    /// The count of vertical blanks before the first frame [default: the trace's or the replay's, or 0]
    #[arg(long, value_name = "N")]
    pub vblank: Option<u32>,
}

#[derive(Args)]
#[command(mut_arg("lag", |lag| lag.hide(true)))]
pub struct Verify {
    #[command(flatten)]
    pub script: Script,
    /// A trace from `run --trace` or from BizHawk, gzipped or not. Without other inputs, its own are played
    #[arg(long, value_name = "T.csv", conflicts_with = "lag")]
    pub trace: PathBuf,
    /// Columns not to compare, such as pushing,camera_y; `follower` means all of his
    #[arg(long, value_name = "COLUMNS", value_delimiter = ',')]
    pub ignore: Vec<String>,
}

#[derive(Args)]
#[command(group(ArgGroup::new("output").args(["web", "desktop", "out"]).required(true).multiple(true)))]
pub struct Export {
    /// A game's folder, or bundled:game. With --out, a replay as --record saves it
    #[arg(value_name = "GAME|REPLAY")]
    pub source: PathBuf,
    /// Write the game to this folder as a static site, fit for itch.io
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["out", "into", "from"])]
    pub web: Option<PathBuf>,
    /// Write the game to this folder with a program that plays it, for computers of this kind
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["out", "into", "from"])]
    pub desktop: Option<PathBuf>,
    /// Write the replay as this BizHawk movie
    #[arg(long, value_name = "NEW.bk2")]
    pub out: Option<PathBuf>,
    /// Copy this movie, with the replay's buttons in place of its own from --from on
    #[arg(long, value_name = "MOVIE.bk2", requires = "from")]
    pub into: Option<PathBuf>,
    /// The frame of the movie at which the replay starts [default: 0]
    #[arg(long, value_name = "FRAME", value_parser = clap::value_parser!(u32).range(..=Inputs::MAX_FRAMES as i64))]
    pub from: Option<u32>,
}

#[derive(Args)]
pub struct Map {
    #[command(flatten)]
    pub script: Script,
    /// The picture to write
    #[arg(long, value_name = "MAP.png")]
    pub out: PathBuf,
    /// Draw both layers of collision, and the objects' solid boxes and triggers
    #[arg(long)]
    pub collision: bool,
    /// Draw the path of a case's own inputs. That of --replay or --inputs is always drawn
    #[arg(long)]
    pub path: bool,
    /// The time to draw, in a level with time travel [default: the one that it starts in]
    #[arg(long, value_parser = era(), ignore_case = true)]
    pub time: Option<Era>,
    /// Shrink the picture this many times each way
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=64))]
    pub scale: u32,
}

fn era() -> impl TypedValueParser<Value = Era> {
    let word = |era: &Era| era.name().replace(' ', "-");
    let named = move |typed: String| Era::ALL.into_iter().find(|era| word(era).eq_ignore_ascii_case(&typed));
    PossibleValuesParser::new(Era::ALL.iter().map(word)).map(move |typed| named(typed).unwrap_or(Era::Present))
}
