//! The one error of this crate.

use std::fmt;

/// Something that cannot be done as asked, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    fault: String,
    cure: String,
    line: Option<u32>,
}

impl Error {
    /// An error of your own, such as a custom object's. Neither sentence takes a capital or a full stop.
    pub fn new(fault: impl Into<String>, cure: impl Into<String>) -> Self {
        Self { fault: fault.into(), cure: cure.into(), line: None }
    }

    /// The same, found in a line of a script.
    #[doc(hidden)]
    #[must_use]
    pub fn at_line(self, line: u32) -> Self {
        Self { line: Some(line), ..self }
    }

    /// The line of the script that it was found in, counted from 1.
    pub fn line(&self) -> Option<u32> {
        self.line
    }

    /// What is wrong.
    pub fn fault(&self) -> &str {
        &self.fault
    }

    /// What to do instead.
    pub fn cure(&self) -> &str {
        &self.cure
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.iter().try_for_each(|line| write!(f, "line {line}: "))?;
        write!(f, "{}; {}", self.fault, self.cure)
    }
}

impl std::error::Error for Error {}
