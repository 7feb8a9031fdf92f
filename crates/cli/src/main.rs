//! The `groundspeed` command.

mod arguments;
mod commands;
mod home;
mod live;
mod open;
mod output;
mod speakers;
mod spot;
mod template;
mod terminal;
mod watch;
mod window;

use std::process::ExitCode;

use clap::Parser;

use crate::arguments::{Arguments, Command};

/// A message for the user, who gets exit code 1 with it. Mistakes in the arguments get 2.
type Failure = Box<dyn std::error::Error>;

fn main() -> ExitCode {
    let result = Arguments::parse().command.map_or_else(commands::title, carry_out);
    match result.and_then(|()| Ok(terminal::check_all_was_said()?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            terminal::complain(failure);
            ExitCode::FAILURE
        }
    }
}

fn carry_out(command: Command) -> Result<(), Failure> {
    match command {
        Command::New(new) => commands::new(&new),
        Command::Tiled(tiled) => commands::tiled(&tiled),
        Command::Play(play) => commands::play(&play),
        Command::Lab(lab) => commands::lab(&lab),
        Command::Run(run) => commands::run(&run),
        Command::Verify(verify) => commands::verify(&verify),
        Command::Map(map) => commands::map(&map),
        Command::Solve(solve) => commands::solve(&solve),
        Command::Export(export) => commands::export(&export),
        Command::Check(check) => commands::check(&check),
        Command::Levels(levels) => commands::levels(&levels),
        Command::Generate(generate) => commands::generate(&generate),
        Command::Bench(bench) => commands::bench(&bench),
        Command::Art(asked) => commands::art(&asked),
        Command::Rules(asked) => commands::rules(&asked),
        Command::Completions(completions) => commands::completions(&completions),
    }
}
