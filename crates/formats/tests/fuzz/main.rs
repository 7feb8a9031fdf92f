//! Gives each reader damaged copies of good files. None may panic.
//!
//! `GROUNDSPEED_FUZZ=100 cargo test --test fuzz -- --nocapture` makes a hundred times as many, and prints the counts.

mod harness;
mod maps;
mod mutate;
