//! A batch of environments, stepped into NumPy arrays without the interpreter's lock.

use std::process;
use std::sync::Arc;

use groundspeed_tasks::{Autoreset, Course, Episode, Info, Settings, TaskError};
use numpy::{PyArray1, PyReadonlyArray1, PyReadwriteArrayDyn};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::history::History;
use crate::level::Level;
use crate::observe::Array;
use crate::world::World;
use crate::{refused, warn_of_script};

type Column<'py, T> = Bound<'py, PyArray1<T>>;
/// Rewards, terminations and truncations.
type Results<'py> = (Column<'py, f64>, Column<'py, bool>, Column<'py, bool>);

/// Makes an info's dictionary. `$column` is given how to read each field, and returns its value or values.
/// Gymnasium says under `_key` which environments of a vector a `key` holds for, and `$mask` makes that.
macro_rules! info_dictionary {
    ($py:expr, |$read:ident| $column:expr, $mask:expr) => {
        info_dictionary!($py, $read, $column, $mask,
            x: i64, y: i64, share: f64, rings: i64, finished: bool, level: i64, steps: i64, frames: i64)
    };
    ($py:expr, $read:ident, $column:expr, $mask:expr, $($field:ident: $kind:ty),+) => {{
        let dictionary = PyDict::new($py);
        $(
            let $read = |info: &Info| <$kind>::from(info.$field);
            dictionary.set_item(pyo3::intern!($py, stringify!($field)), $column)?;
            if let Some(mask) = $mask {
                dictionary.set_item(pyo3::intern!($py, concat!("_", stringify!($field))), mask)?;
            }
        )+
        Ok(dictionary)
    }};
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Choices {
    count: usize,
    goal_x: Option<i32>,
    frames_per_step: u32,
    stickiness: f64,
    step_limit: u32,
    autoreset: String,
    threads: Option<usize>,
}

#[pyclass(module = "groundspeed._native")]
pub struct Batch {
    levels: Vec<Py<Level>>,
    courses: Vec<Arc<Course>>,
    batch: groundspeed_tasks::Batch,
    /// The process in which its threads run.
    process: u32,
    has_warned: bool,
}

impl Batch {
    /// A forked process has none of its parent's threads, so it starts its own.
    fn with_threads(&mut self) -> Result<&mut groundspeed_tasks::Batch, TaskError> {
        let settings = self.batch.settings();
        if settings.threads != 1 && self.process != process::id() {
            let mut batch = groundspeed_tasks::Batch::new(self.courses.clone(), self.batch.len(), settings)?;
            for (index, episode) in (0..).map_while(|index| self.batch.episode(index)).enumerate() {
                batch.resume(index, &episode)?;
            }
            // Dropping it would take locks that those threads may have held.
            std::mem::forget(std::mem::replace(&mut self.batch, batch));
            self.process = process::id();
        }
        Ok(&mut self.batch)
    }

    fn warn_once(&mut self, py: Python<'_>) -> PyResult<()> {
        let Some(fault) = self.batch.script_fault().filter(|_| !self.has_warned) else { return Ok(()) };
        self.has_warned = true;
        warn_of_script(py, fault)
    }
}

#[pymethods]
impl Batch {
    #[new]
    fn new(levels: Vec<Py<Level>>, settings: Choices) -> PyResult<Self> {
        let Choices { count, goal_x, frames_per_step, stickiness, step_limit, autoreset, threads } = settings;
        let autoreset = match &*autoreset {
            "NextStep" => Autoreset::NextStep,
            "SameStep" => Autoreset::SameStep,
            _ => Autoreset::Off,
        };
        let settings = Settings { frames_per_step, stickiness, step_limit, autoreset, threads: threads.unwrap_or(0) };
        let course = |level: &Level| {
            let name = level.act.project_level.as_ref().map(|name| format!(", {name}")).unwrap_or_default();
            let course = Course::new(level.act.clone(), goal_x);
            course.map(Arc::new).map_err(|error| refused(format!("{}{name}: {error}", level.recipe.source)))
        };
        let courses: Vec<_> = levels.iter().map(Py::get).map(course).collect::<PyResult<_>>()?;
        let batch = groundspeed_tasks::Batch::new(courses.clone(), count, settings).map_err(refused)?;
        Ok(Self { levels, courses, batch, process: process::id(), has_warned: false })
    }

    fn reset(&mut self, index: usize, seed: Option<u64>, level: Option<usize>) -> PyResult<()> {
        self.batch.reset(index, seed, level).map_err(refused)
    }

    fn observe(&mut self, py: Python<'_>, mut out: Array<'_>) -> PyResult<()> {
        let out = out.observations()?;
        py.detach(|| self.with_threads()?.observe(out)).map_err(refused)
    }

    fn step<'py>(
        &mut self,
        actions: PyReadonlyArray1<'py, i64>,
        mut out: Array<'_>,
        mut last: Option<Array<'_>>,
    ) -> PyResult<Results<'py>> {
        let (py, actions, out) = (actions.py(), actions.as_slice()?, out.observations()?);
        let last = last.as_mut().map(Array::observations).transpose()?;
        py.detach(|| self.with_threads()?.step(actions, out, last)).map_err(refused)?;
        self.warn_once(py)?;
        let outcomes = self.batch.outcomes();
        Ok((
            PyArray1::from_iter(py, outcomes.iter().map(|it| it.reward)),
            PyArray1::from_iter(py, outcomes.iter().map(|it| it.terminated)),
            PyArray1::from_iter(py, outcomes.iter().map(|it| it.truncated)),
        ))
    }

    fn step_one(&mut self, py: Python<'_>, action: i64, mut out: Array<'_>) -> PyResult<(f64, bool, bool)> {
        let out = out.observations()?;
        py.detach(|| self.with_threads()?.step(&[action], out, None)).map_err(refused)?;
        self.warn_once(py)?;
        let outcome = self.batch.outcomes()[0];
        Ok((outcome.reward, outcome.terminated, outcome.truncated))
    }

    /// That of the first environment, as plain numbers.
    fn info<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        info_dictionary!(py, |read| read(&self.batch.outcomes()[0].info), None::<bool>)
    }

    /// They hold for the environments of `mask`, or else for all.
    #[pyo3(signature = (mask = None))]
    fn infos<'py>(&self, py: Python<'py>, mask: Option<PyReadonlyArray1<'_, bool>>) -> PyResult<Bound<'py, PyDict>> {
        let mask =
            mask.map_or_else(|| Ok(vec![true; self.batch.len()]), |mask| mask.as_slice().map(<[bool]>::to_vec))?;
        columns(py, &self.batch.infos().collect::<Vec<_>>(), &mask)
    }

    fn final_infos<'py>(&self, py: Python<'py>, mask: PyReadonlyArray1<'_, bool>) -> PyResult<Bound<'py, PyDict>> {
        columns(py, &self.batch.outcomes().iter().map(|outcome| outcome.info).collect::<Vec<_>>(), mask.as_slice()?)
    }

    fn picture(&self, py: Python<'_>, index: usize, mut out: PyReadwriteArrayDyn<'_, u8>) -> PyResult<()> {
        let out = out.as_slice_mut()?;
        py.detach(|| self.batch.picture(index, out)).map_err(refused)
    }

    /// The index of its level, and a copy of the world.
    fn world(&self, py: Python<'_>, index: usize) -> Option<(usize, World)> {
        let (level, mut history) = (self.batch.episode(index)?.level, History::default());
        self.batch.inputs(index)?.for_each(|input| history.push(input, 1));
        let world = self.batch.world(index)?.clone();
        Some((level, World { level: self.levels[level].clone_ref(py), world, history }))
    }

    fn episode(&self, index: usize) -> Option<(u64, usize, Vec<u8>)> {
        self.batch.episode(index).map(|episode| (episode.seed, episode.level, episode.actions))
    }

    fn resume(&mut self, index: usize, seed: u64, level: usize, actions: Vec<u8>) -> PyResult<()> {
        self.batch.resume(index, &Episode { seed, level, actions }).map_err(refused)
    }
}

fn columns<'py>(py: Python<'py>, infos: &[Info], mask: &[bool]) -> PyResult<Bound<'py, PyDict>> {
    info_dictionary!(py, |read| PyArray1::from_iter(py, infos.iter().map(read)), Some(PyArray1::from_slice(py, mask)))
}
