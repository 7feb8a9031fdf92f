//! The arguments of the commands that make a game's files. The comments here are their help.

use std::path::PathBuf;

use clap::Args;
use groundspeed_game::GeneratedLevel;

#[derive(Args)]
pub struct New {
    /// A new folder, or an empty one. The game is named after it
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
}

#[derive(Args)]
pub struct Tiled {
    /// The game's folder
    #[arg(value_name = "DIR", default_value = ".")]
    pub folder: PathBuf,
}

#[derive(Args)]
pub struct CopyArt {
    /// A sprite sheet such as hero or ring, a font such as fonts/hud, or a skin such as skins/meadow [default: list them]
    #[arg(value_name = "NAME")]
    pub names: Vec<String>,
    /// The game's folder. Sheets go into its `sprites` folder, and no file is overwritten
    #[arg(long, value_name = "DIR", default_value = ".", requires = "names")]
    pub out: PathBuf,
}

#[derive(Args)]
pub struct Generate {
    /// Its name, such as generated:train/17@3: train or test, a seed, and a difficulty from 1 to 5
    pub level: GeneratedLevel,
    /// The TMX file to write
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
}
