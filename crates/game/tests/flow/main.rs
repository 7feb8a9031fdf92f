//! Whole games, played from the title screen with nothing but a pad.

mod bundled;
mod casting;
mod files;
mod menus;
mod racing;
mod story;
mod support;
