//! The binary, `xtask` and the Python package each turn on other features of the engine's dependencies, so each would
//! compile the engine afresh. This crate's manifest turns them all on, and one build serves the three.
//! `cargo tree --package xtask --format '{p} {f}'` shows the features to compare.
