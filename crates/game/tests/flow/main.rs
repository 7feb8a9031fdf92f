//! Whole games, played from the title screen with nothing but a pad.

mod bundled;
mod casting;
mod files;
mod menus;
#[path = "../../../formats/tests/fuzz/mutate.rs"]
mod mutate;
mod racing;
mod saves;
mod story;
mod support;
