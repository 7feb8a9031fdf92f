//! Gives each reader damaged copies of good files. None may panic.
//!
//! `GROUNDSPEED_FUZZ=100 cargo test --test fuzz -- --nocapture` makes a hundred times as many, and prints the counts.

#[path = "../project/support.rs"]
#[expect(dead_code, reason = "the tests of projects use the rest")]
mod hacks;
mod harness;
mod maps;
mod mutate;
mod projects;
mod runs;
