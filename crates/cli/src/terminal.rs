//! What is printed. Unlike `println!`, nothing here panics when its reader has gone, as `head` does.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::sync::OnceLock;

use groundspeed_formats::Problem;

use crate::output::unwritable;

static FIRST_LOSS: OnceLock<ErrorKind> = OnceLock::new();

/// Prints a line of a command's result.
pub fn say(line: impl Display) {
    if let Err(error) = writeln!(io::stdout(), "{line}")
        && error.kind() != ErrorKind::BrokenPipe
    {
        FIRST_LOSS.get_or_init(|| error.kind());
    }
}

/// Fails if a line was lost that somebody wanted, as on a full disk.
pub fn check_all_was_said() -> Result<(), Problem> {
    FIRST_LOSS.get().map_or(Ok(()), |&why| Err(unwritable("the standard output".as_ref(), why)))
}

/// Prints to the standard error, and adds no line end.
pub fn show(text: impl Display) {
    let _ = write!(io::stderr(), "{text}");
}

pub fn warn(warning: impl Display) {
    show(format_args!("warning: {warning}\n"));
}

pub fn complain(error: impl Display) {
    show(format_args!("error: {error}\n"));
}

/// Such as `no maps`, `1 map` or `2 maps`.
pub fn count(number: usize, thing: &str) -> String {
    match number {
        0 => format!("no {thing}s"),
        1 => format!("1 {thing}"),
        _ => format!("{number} {thing}s"),
    }
}

/// The width of each column of a table.
pub fn widths(rows: &[Vec<String>]) -> Vec<usize> {
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    (0..rows.first().map_or(0, Vec::len)).map(width).collect()
}
