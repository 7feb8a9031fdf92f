//! The native part of the groundspeed package for Python. It is private: `python/groundspeed` is the API.

mod batch;
mod buttons;
mod history;
mod level;
mod observe;
mod replay;
mod solve;
mod world;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

fn refused(error: impl std::fmt::Display) -> PyErr {
    PyValueError::new_err(error.to_string())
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
