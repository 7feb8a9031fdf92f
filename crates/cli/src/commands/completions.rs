//! `groundspeed completions`.

use clap::CommandFactory;

use crate::Failure;
use crate::arguments::{Arguments, Completions};
use crate::terminal::say;

pub fn completions(completions: &Completions) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(completions.shell, &mut Arguments::command(), "groundspeed", &mut script);
    say(String::from_utf8(script)?.trim_end());
    Ok(())
}
