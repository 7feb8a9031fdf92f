//! `groundspeed generate`.

use groundspeed_formats::Problem;

use crate::arguments::Generate;
use crate::{Failure, output};

pub fn generate(Generate { level, out }: &Generate) -> Result<(), Failure> {
    if out.is_file() && !output::is_stream(out) {
        let fault = "this file exists, and may be a map that you have edited";
        return Err(Problem::new(out, fault, "choose another name, or delete it").into());
    }
    output::write(out, |file| file.write_all(level.to_tmx().as_bytes()))?;
    output::report([out], format!("{}: {level} as a Tiled map", out.display()));
    Ok(())
}
