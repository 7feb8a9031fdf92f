//! What is wrong with a file, in words that its maker can act on.

use std::fmt;
use std::path::{Path, PathBuf};

/// An error or a warning: the file, the place in it, what is wrong and the cure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    file: PathBuf,
    place: Option<String>,
    fault: String,
    cure: String,
}

impl Problem {
    /// A problem with `file` as a whole. Neither sentence takes a capital or a full stop.
    pub fn new(file: impl AsRef<Path>, fault: impl Into<String>, cure: impl Into<String>) -> Self {
        Self {
            file: file.as_ref().to_owned(),
            place: None,
            fault: printable(fault.into()),
            cure: printable(cure.into()),
        }
    }

    /// Narrows the problem to a place, such as `line 12` or `layer "Ground"`.
    #[must_use]
    pub fn at(self, place: impl Into<String>) -> Self {
        Self { place: Some(printable(place.into())), ..self }
    }

    /// Where in the file it is, unless it is of the whole.
    pub fn place(&self) -> Option<&str> {
        self.place.as_deref()
    }

    /// What is wrong.
    pub fn fault(&self) -> &str {
        &self.fault
    }
}

/// What is quoted from a file may be of any length, and hold codes that a terminal would obey.
fn printable(mut text: String) -> String {
    const KEPT_AT_EACH_END: usize = 600;
    let starts = || text.char_indices().map(|(at, _)| at);
    if let (Some(from), Some(to)) = (starts().nth(KEPT_AT_EACH_END), starts().nth_back(KEPT_AT_EACH_END))
        && from < to
    {
        text.replace_range(from..to, "...");
    }
    text.replace(|letter: char| letter.is_control() && letter != '\n', "?")
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", printable(self.file.display().to_string()))?;
        if let Some(place) = &self.place {
            write!(f, ", {place}")?;
        }
        write!(f, ": {}; {}", self.fault, self.cure)
    }
}

impl std::error::Error for Problem {}
