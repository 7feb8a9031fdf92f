//! Tiled maps, written in memory, loaded and played.

mod backgrounds;
mod curves;
mod foreign;
mod ground;
mod limits;
mod loops;
mod objects;
mod refusals;
mod support;
mod syntax;
mod times;
