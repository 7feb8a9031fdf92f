//! The commands.

mod art;
mod audio;
mod bench;
mod check;
mod completions;
mod export;
mod generate;
mod loading;
mod map;
mod new;
mod play;
mod playback;
mod recording;
mod rules;
mod run;
mod solve;
mod special;
mod verify;
mod video;

pub use art::art;
pub use bench::bench;
pub use check::{check, levels};
pub use completions::completions;
pub use export::{export, title};
pub use generate::generate;
pub use map::map;
pub use new::{new, tiled};
pub use play::{lab, play};
pub use rules::rules;
pub use run::run;
pub use solve::solve;
pub use verify::verify;
