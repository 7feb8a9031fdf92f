//! The native part of the groundspeed package for Python. It is private: `python/groundspeed` is the API.

mod batch;
mod buttons;
mod history;
mod level;
mod observe;
mod replay;
mod solve;
mod world;

use std::ffi::CString;

use groundspeed_formats::Problem;
use pyo3::exceptions::{PyRuntimeWarning, PyValueError};
use pyo3::prelude::*;

fn refused(error: impl std::fmt::Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// The world goes on without the object, as it does in the game. The warning points at the caller of the public method.
fn warn_of_script(py: Python<'_>, fault: &Problem) -> PyResult<()> {
    let message = format!("a script failed, and its object was removed: {fault}").replace('\0', " ");
    PyErr::warn(py, &py.get_type::<PyRuntimeWarning>(), &CString::new(message)?, 2)
}

#[pymodule]
#[pyo3(name = "_native")]
fn native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add("ACTION_NAMES", groundspeed_tasks::ACTION_NAMES)?;
    module.add("STATE_SHAPE", [groundspeed_tasks::STATE_LEN])?;
    module.add("GREY_SHAPE", groundspeed_tasks::GREY_SHAPE)?;
    module.add("RGB_SHAPE", groundspeed_tasks::RGB_SHAPE)?;
    module.add_class::<batch::Batch>()?;
    module.add_class::<level::Level>()?;
    module.add_class::<replay::Replay>()?;
    module.add_class::<world::Snapshot>()?;
    module.add_class::<world::World>()?;
    module.add_function(wrap_pyfunction!(level::game_maps, module)?)?;
    module.add_function(wrap_pyfunction!(level::is_built_in, module)?)?;
    module.add_function(wrap_pyfunction!(level::project_levels, module)?)?;
    module.add_function(wrap_pyfunction!(solve::solve, module)?)
}
