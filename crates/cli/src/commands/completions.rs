//! `groundspeed completions`.

use clap::CommandFactory;

use super::say;
use crate::Failure;
use crate::arguments::{Arguments, Completions};

pub fn completions(completions: &Completions) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(completions.shell, &mut Arguments::command(), "groundspeed", &mut script);
    say(String::from_utf8(script)?.trim_end());
    Ok(())
}
