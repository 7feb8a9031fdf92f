//! Learning tasks on groundspeed levels: rewards, observations and batches.
//!
//! It serves the Python package, and promises no API of its own.

#![doc(hidden)]

mod batch;
mod course;
mod crew;
mod environment;
mod error;
mod observer;
mod relief;
mod settings;
mod state;

pub use batch::{Batch, Episode};
pub use course::Course;
pub use environment::{ACTION_NAMES, ACTIONS, Info, Outcome};
pub use error::TaskError;
pub use observer::{GREY_SHAPE, Observations, Observer, RGB_SHAPE};
pub use settings::{Autoreset, Settings};
pub use state::STATE_LEN;
