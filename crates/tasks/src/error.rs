//! What a task refuses.

use std::fmt::{self, Display};

/// What is wrong, and its cure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TaskError(String);

impl TaskError {
    pub(crate) fn new(what: impl Display, cure: impl Display) -> Self {
        Self(format!("{what}: {cure}"))
    }
}

impl Display for TaskError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for TaskError {}
