//! A replay as a BizHawk movie.

use std::path::PathBuf;

use groundspeed_formats::{Movie, Problem, Replay};

use crate::arguments::Export;
use crate::watch::WatchedDisk;
use crate::{Failure, output};

pub fn write(export: &Export, out: &PathBuf) -> Result<(), Failure> {
    if Movie::is_named(&export.source) {
        let cure = "make a replay of it first, with `groundspeed run --record`";
        return Err(Problem::new(&export.source, "this is a movie already", cure).into());
    }
    let (disk, from) = (WatchedDisk::default(), export.from.unwrap_or(0) as usize);
    let replay = Replay::load(&disk, &export.source)?;
    let mut movie = export.into.as_deref().map_or_else(|| Movie::blank(out, from), |path| Movie::load(&disk, path))?;
    disk.protect([out])?;
    movie.splice(from, &replay.inputs)?;
    let bytes = movie.to_bytes()?;
    output::write(out, |file| file.write_all(&bytes))?;
    let (frames, all) = (replay.inputs.frames().len(), movie.frame_count());
    output::report([out], format!("{}: {all} frames, with the replay's {frames} from frame {from}", out.display()));
    Ok(())
}
