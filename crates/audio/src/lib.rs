//! Turns what happens in a groundspeed game into samples. Nothing here touches a device.
//! This crate is a part of the engine, with no promised API.
//!
//! A game fills in [`Cues`] 60 times a second, and a [`Mixer`] plays them with [`Sounds`].
//!
//! ```
//! use groundspeed_audio::{Cues, Mixer, Music, SAMPLES_PER_TICK, Sounds};
//!
//! let mut mixer = Mixer::new(Sounds::default());
//! let mut cues = Cues::with_music(Music::named("title"));
//! cues.play("menu_choose");
//! mixer.cue(&cues);
//!
//! let mut samples = [[0.0; 2]; SAMPLES_PER_TICK];
//! mixer.fill(&mut samples);
//! ```

#![doc(hidden)]
#![forbid(unsafe_code)]

mod clip;
mod cues;
mod decode;
mod master;
mod mixer;
mod recording;
mod sound;
mod tracker;
mod voice;

pub use cues::{Cues, Music, effect_name};
pub use decode::SoundError;
pub use mixer::Mixer;
pub use recording::Recording;
pub use sound::{Sound, Sounds};

/// The mixer's samples in each second.
pub const SAMPLE_RATE: u32 = 44_100;
/// The mixer's samples in each sixtieth of a second.
pub const SAMPLES_PER_TICK: usize = SAMPLE_RATE as usize / 60;

/// Left and right, from -1 to 1.
type Stereo = [f32; 2];
