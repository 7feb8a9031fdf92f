//! `groundspeed generate`.

use std::path::PathBuf;

use clap::Args;
use groundspeed_formats::Problem;
use groundspeed_game::GeneratedLevel;

use super::say;
use crate::{Failure, output};

#[derive(Args)]
pub struct Generate {
    /// Its name, such as generated:train/17@3: train or test, a seed, and a difficulty from 1 to 5
    level: GeneratedLevel,
    /// The TMX file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub fn generate(Generate { level, out }: &Generate) -> Result<(), Failure> {
    if out.is_file() {
        let fault = "this file exists, and may be a map that you have edited";
        return Err(Problem::new(out, fault, "choose another name, or delete it").into());
    }
    output::write(out, |file| file.write_all(level.to_tmx().as_bytes()))?;
    if !output::is_stream(out) {
        say(format!("{}: {level} as a Tiled map", out.display()));
    }
    Ok(())
}
