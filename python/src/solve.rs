//! The route solver, run without the interpreter's lock.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::Duration;

use groundspeed::Point;
use groundspeed_solve::{Options, Outcome};
use pyo3::prelude::*;

use crate::refused;
use crate::world::World;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Search {
    seconds: f64,
    to: Option<(i32, i32)>,
    to_beat: String,
    first: bool,
    effort: Option<u64>,
    threads: Option<NonZeroUsize>,
    memory: usize,
    seed: u64,
}

/// The fields of Python's `Solution`.
#[derive(IntoPyObject)]
pub struct Solution {
    inputs: Option<String>,
    frames: Option<usize>,
    furthest: (i32, i32),
    effort: u64,
}

impl From<&Outcome> for Solution {
    fn from(outcome: &Outcome) -> Self {
        let (inputs, frames) = outcome.route.as_ref().map(|route| (route.inputs.to_string(), route.frames)).unzip();
        Self { inputs, frames, furthest: (outcome.furthest.x, outcome.furthest.y), effort: outcome.effort }
    }
}

/// An exception from `watch` or from a signal's handler ends the search, and is raised once its threads have ended.
#[pyfunction]
pub fn solve(py: Python<'_>, world: &World, search: Search, watch: Py<PyAny>) -> PyResult<Solution> {
    let world = &world.world;
    let has_goal = world.level().placements().iter().any(|it| matches!(it.kind().name(), "signpost" | "capsule"));
    if !has_goal && search.to.is_none() {
        return Err(refused("the level has no goal; add a signpost or a capsule, or name a place with `to`"));
    }
    let mut options = Options::default();
    options.to = search.to.map(|(x, y)| Point::new(x, y));
    options.to_beat = search.to_beat.parse().map_err(refused)?;
    options.time = Duration::try_from_secs_f64(search.seconds).unwrap_or(Duration::MAX);
    options.threads = search.threads.unwrap_or(options.threads);
    (options.first, options.effort, options.memory, options.seed) =
        (search.first, search.effort, search.memory, search.seed);

    let mut verdict = Ok(false);
    let outcome = py.detach(|| {
        groundspeed_solve::solve(world, &options, |outcome| {
            verdict = Python::attach(|py| {
                py.check_signals()?;
                watch.call1(py, (Solution::from(outcome),))?.is_truthy(py)
            });
            if matches!(verdict, Ok(false)) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    });
    verdict.map(|_| Solution::from(&outcome))
}
