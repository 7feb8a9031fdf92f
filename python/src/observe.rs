//! NumPy arrays as places to write observations.

use groundspeed_tasks::Observations;
use numpy::{PyReadwriteArrayDyn, PyUntypedArrayMethods};
use pyo3::prelude::*;

/// Its type and its last dimension say which observation it is for.
#[derive(FromPyObject)]
pub enum Array<'py> {
    State(PyReadwriteArrayDyn<'py, f32>),
    Picture(PyReadwriteArrayDyn<'py, u8>),
}

impl Array<'_> {
    pub fn observations(&mut self) -> PyResult<Observations<'_>> {
        Ok(match self {
            Self::State(array) => Observations::State(array.as_slice_mut()?),
            Self::Picture(array) => {
                let kind = if array.shape().last() == Some(&3) { Observations::Rgb } else { Observations::Grey };
                kind(array.as_slice_mut()?)
            }
        })
    }
}
