//! What a game asks to be heard.

use std::sync::Arc;

use groundspeed::{Event, Events, Name};

use crate::{Sound, Sounds};

/// What a sixtieth of a second should sound like. The default is silence.
///
/// The music is named on every tick for as long as it is wanted, and starts only when it changes.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Cues {
    /// The music wanted.
    pub music: Option<Music>,
    /// Whether the music runs fast, as it does with speed shoes.
    pub hurried: bool,
    /// Whether the music waits where it is. Pausing chimes.
    pub paused: bool,
    /// Whether time runs backwards. The music waits, and a whirr takes its place.
    pub rewinding: bool,
    /// What happened in the world. Each has the effect that [`effect_name`] gives.
    pub events: Events,
    /// Other effects to start, by name.
    pub effects: Vec<&'static str>,
    /// The effects that custom objects start.
    pub custom: Vec<Name>,
    /// A game's own sounds, which take the place of the mixer's of the same names.
    pub own: Option<Arc<Sounds>>,
}

impl Cues {
    /// Only `music`.
    pub fn with_music(music: Music) -> Self {
        Self { music: Some(music), ..Self::default() }
    }

    /// Starts an effect, such as `menu_move`, `menu_choose` or `menu_back`.
    pub fn play(&mut self, effect: &'static str) {
        self.effects.push(effect);
    }
}

/// A piece of music.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Music {
    /// One of the mixer's [`crate::Sounds`].
    Named(&'static str),
    /// One that came with a level.
    Own(Sound),
}

impl Music {
    /// The tune called `name`, such as `title`.
    pub const fn named(name: &'static str) -> Self {
        Self::Named(name)
    }

    pub(crate) fn repeats(&self) -> bool {
        !matches!(self, Self::Named("drowning" | "results" | "life" | "game_over"))
    }
}

/// The name of an event's effect, such as `spin_dash_rev` for [`Event::SpinDashRev`].
pub fn effect_name(event: Event) -> String {
    let mut name = String::new();
    for letter in format!("{event:?}").chars() {
        if letter.is_ascii_uppercase() && !name.is_empty() {
            name.push('_');
        }
        name.push(letter.to_ascii_lowercase());
    }
    name
}
