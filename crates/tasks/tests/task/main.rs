//! The task, its batches and its observations, as the Python package uses them.

mod batches;
mod pictures;
mod rules;
mod state;
mod support;
