//! Reading sound files, which are told apart by their contents.

mod extent;
mod ogg;
mod wav;

use std::fmt;
use std::hash::{DefaultHasher, Hasher};
use std::panic::catch_unwind;

pub(crate) use extent::{is_whole, notes};
use groundspeed::limits::SOUND_SAMPLES;

use crate::clip::Clip;
use crate::sound::Content;
use crate::tracker::Score;

/// Why a file cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SoundError {
    fault: String,
    cure: &'static str,
}

impl SoundError {
    pub(crate) fn new(fault: impl Into<String>, cure: &'static str) -> Self {
        Self { fault: fault.into(), cure }
    }

    pub(crate) fn damaged(format: &str, why: impl fmt::Display) -> Self {
        Self::new(format!("this {format} file is damaged ({why})"), "save it again from the program that made it")
    }

    /// What is wrong.
    pub fn fault(&self) -> &str {
        &self.fault
    }

    /// What to do about it.
    pub fn cure(&self) -> &str {
        self.cure
    }
}

impl fmt::Display for SoundError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; {}", self.fault, self.cure)
    }
}

impl std::error::Error for SoundError {}

pub(crate) fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Content, SoundError> {
    let unknown =
        || SoundError::new("this is not a known sound file", "save it as WAV, Ogg Vorbis, MOD, XM, S3M or IT");
    // The decoders are others' work, and not all of them check all that they read.
    catch_unwind(|| match bytes.get(..4) {
        Some(b"RIFF") => wav::read(bytes)?.finish(),
        Some(b"OggS") => ogg::read(bytes)?.finish(),
        _ => Score::read(bytes).ok_or_else(unknown)?.map(Content::Score),
    })
    .unwrap_or_else(|_| Err(SoundError::damaged("sound", "its decoder gave up")))
}

/// A recording as it is being read.
struct Draft {
    channels: usize,
    rate: u32,
    samples: Vec<[i16; 2]>,
    loop_start: Option<usize>,
    /// The first sample after the loop.
    loop_end: Option<usize>,
}

impl Draft {
    fn new(channels: usize, rate: u32) -> Result<Self, SoundError> {
        if !(1..=2).contains(&channels) {
            return Err(SoundError::new(format!("it has {channels} channels"), "save it as mono or stereo"));
        }
        if !(1_000..=384_000).contains(&rate) {
            return Err(SoundError::new(format!("it has {rate} samples a second"), "save it at 44100 Hz"));
        }
        Ok(Self { channels, rate, samples: Vec::new(), loop_start: None, loop_end: None })
    }

    fn add(&mut self, interleaved: &[i16]) -> Result<(), SoundError> {
        if self.samples.len() + interleaved.len() / self.channels > SOUND_SAMPLES {
            return Err(SoundError::new("it is too long", "keep it under 12 minutes at 44100 Hz, and let it loop"));
        }
        self.samples.extend(interleaved.chunks_exact(self.channels).map(|sides| [sides[0], sides[sides.len() - 1]]));
        Ok(())
    }

    fn finish(self) -> Result<Content, SoundError> {
        let length = self.samples.len();
        let repeat = self.loop_start.unwrap_or(0)..self.loop_end.unwrap_or(length);
        if length == 0 {
            return Err(SoundError::new("it holds no sound", "save it again with at least one sample"));
        }
        // Editors differ on whether a loop's end is its last sample or the next.
        if repeat.is_empty() || repeat.start >= length || repeat.end > length + 1 {
            let fault = format!("its loop runs from sample {} to {}, of {length}", repeat.start, repeat.end);
            return Err(SoundError::new(fault, "put the loop's start before its end, and both within the sound"));
        }
        let repeat = repeat.start..repeat.end.min(length);
        Ok(Content::Clip(Clip { samples: self.samples, rate: self.rate, repeat }.into()))
    }
}
