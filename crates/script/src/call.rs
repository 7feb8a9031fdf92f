//! Lends the object to the script's functions for the length of a call, since Rhai's values cannot borrow.

use groundspeed::custom::{Actor, Figure};
use groundspeed::{Error, Sprite};
use scoped_tls_hkt::{ReborrowMut, scoped_thread_local};

use crate::errors::{Outcome, raise};

/// Finding the nearest name to a wrong one is slow, and a script could catch the error and try again.
const STEPS_FOR_AN_ERROR: u32 = 1000;

/// An object in its turn, or one that is being drawn.
pub trait Subject {
    fn figure(&self) -> &Figure<'_>;

    /// Runs `act` if the object can act.
    fn act(&mut self, _act: &mut dyn FnMut(&mut Actor)) {}
}

impl Subject for &Figure<'_> {
    fn figure(&self) -> &Figure<'_> {
        self
    }
}

impl Subject for Actor<'_, '_> {
    fn figure(&self) -> &Figure<'_> {
        self
    }

    fn act(&mut self, act: &mut dyn FnMut(&mut Actor)) {
        act(self);
    }
}

/// What a call leaves behind.
#[derive(Default)]
pub struct Traces {
    /// There are none outside `draw`.
    pub sprites: Option<Vec<Sprite>>,
    /// The line that it last reached.
    pub line: Option<usize>,
}

pub struct Call<'a> {
    pub subject: &'a mut dyn Subject,
    pub traces: &'a mut Traces,
}

impl<'a> ReborrowMut<'a> for Call<'_> {
    type Result = Call<'a>;

    fn reborrow_mut(&'a mut self) -> Call<'a> {
        Call { subject: self.subject, traces: self.traces }
    }
}

scoped_thread_local!(static mut CALL: for<'a> Call<'a>);

pub fn lend<R>(call: Call, run: impl FnOnce() -> R) -> R {
    CALL.set(call, run)
}

/// Only what a script runs within `lend` may use this.
pub fn with<R>(use_it: impl FnOnce(Call) -> R) -> R {
    CALL.with(use_it)
}

pub fn look<R>(read: impl FnOnce(&Figure) -> R) -> R {
    with(|call| read(call.subject.figure()))
}

pub fn try_act<R>(change: impl FnOnce(&mut Actor) -> Result<R, Error>) -> Outcome<R> {
    let (mut change, mut result) = (Some(change), None);
    with(|call| call.subject.act(&mut |actor| result = change.take().map(|change| change(actor))));
    let refusal = || Error::new("draw() can only read `me` and show sprites", "do this in update()");
    result
        .unwrap_or_else(|| Err(refusal()))
        .inspect_err(|_| _ = look(|me| me.count_steps(STEPS_FOR_AN_ERROR)))
        .map_err(raise)
}

pub fn act<R>(change: impl FnOnce(&mut Actor) -> R) -> Outcome<R> {
    try_act(|actor| Ok(change(actor)))
}
