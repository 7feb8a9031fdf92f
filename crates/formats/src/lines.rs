//! Checks on files that are lines of text.

use std::path::Path;

use groundspeed::limits::LINE_BYTES;

use crate::Problem;
use crate::json::too_new;

/// Refuses `text` of over `most` lines, or with one that is too long.
pub(crate) fn check_lines(path: &Path, text: &str, most: usize) -> Result<(), Problem> {
    if text.bytes().filter(|&byte| byte == b'\n').count() > most {
        return Err(Problem::new(path, format!("it has over {most} lines"), "use a shorter file"));
    }
    let Some(place) = text.lines().position(|line| line.len() > LINE_BYTES) else { return Ok(()) };
    let fault = format!("this line is longer than {LINE_BYTES} bytes");
    Err(Problem::new(path, fault, "check that it is the right file").at(format!("line {}", place + 1)))
}

/// For a file that has no fields: a first line such as `# groundspeed trace 2` gives its format, which is otherwise 1.
pub(crate) fn check_format(path: &Path, text: &str, what: &str, newest: u32) -> Result<(), Problem> {
    let marked = || {
        let comment = text.strip_prefix("//").or_else(|| text.trim_start_matches('"').strip_prefix('#'))?;
        let rest = comment.trim_start_matches(' ').strip_prefix(&format!("groundspeed {what} "))?;
        rest.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
    };
    match marked() {
        Some(format) if format > newest => Err(too_new(path, what, format, newest).at("line 1")),
        _ => Ok(()),
    }
}
