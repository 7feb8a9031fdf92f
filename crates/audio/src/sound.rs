//! Effects and tunes, ready to play.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use crate::clip::Clip;
use crate::tracker::Score;
use crate::{SoundError, decode};

/// An effect or a tune. Copies are cheap, and sounds from files with the same bytes are equal.
#[derive(Clone)]
pub struct Sound {
    fingerprint: u64,
    pub(crate) content: Content,
}

#[derive(Clone)]
pub(crate) enum Content {
    Clip(Arc<Clip>),
    Score(Score),
}

impl Sound {
    /// Reads a WAV, Ogg Vorbis, MOD, XM, S3M or IT file.
    pub fn decode(bytes: &[u8]) -> Result<Self, SoundError> {
        Ok(Self { fingerprint: decode::fingerprint(bytes), content: decode::decode(bytes)? })
    }

    /// The length of a recording. A module has none.
    pub fn samples(&self) -> usize {
        if let Content::Clip(clip) = &self.content { clip.samples.len() } else { 0 }
    }
}

impl PartialEq for Sound {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint
    }
}

impl fmt::Debug for Sound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Sound({:016x})", self.fingerprint)
    }
}

/// Effects and tunes by name. An effect and a tune may share one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sounds {
    pub(crate) effects: BTreeMap<String, Sound>,
    pub(crate) tunes: BTreeMap<String, Sound>,
}

impl Sounds {
    /// Adds an effect, in place of any of that name.
    pub fn set_effect(&mut self, name: &str, sound: Sound) {
        self.effects.insert(name.to_owned(), sound);
    }

    /// Adds a tune, in place of any of that name.
    pub fn set_tune(&mut self, name: &str, sound: Sound) {
        self.tunes.insert(name.to_owned(), sound);
    }

    /// The names of the effects, in order.
    pub fn effects(&self) -> impl Iterator<Item = &str> {
        self.effects.keys().map(String::as_str)
    }

    /// The names of the tunes, in order.
    pub fn tunes(&self) -> impl Iterator<Item = &str> {
        self.tunes.keys().map(String::as_str)
    }
}
