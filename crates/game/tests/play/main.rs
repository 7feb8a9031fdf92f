//! Acts and special stages as a session plays them.

mod flashing;
mod generated;
mod lab;
mod playing;
mod reloading;
mod replays;
mod script_sound;
mod sound;
mod special_stage;
mod time_travel;
mod watching;
