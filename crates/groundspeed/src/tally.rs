//! What outlasts a life: rings won, the score, lives and the latest checkpoint.

use crate::{Event, Events, Layer, Point, Rules, Setup, World};

const MOST_RINGS: u16 = 999;
const RINGS_PER_LIFE: u16 = 100;
const MOST_RING_LIVES: u16 = 2;
const TOP_SCORE: u32 = 9_999_990;
const POINTS_PER_LIFE: u32 = 50_000;

/// Where the next life starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Restart {
    /// The number of the checkpoint.
    pub number: u8,
    /// The player's centre.
    pub at: Point,
    pub layer: Layer,
    /// The time on the clock.
    pub time: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tally {
    pub rings: u16,
    pub score: u32,
    pub lives: u8,
    pub restart: Option<Restart>,
    /// A bit for each returning giant ring that is used up.
    pub detours: u64,
    /// Lives won from the rings now held.
    ring_lives: u16,
}

impl Tally {
    pub fn new(setup: &Setup) -> Self {
        let (rings, score) = (setup.rings.min(MOST_RINGS), setup.score.min(TOP_SCORE));
        Self { rings, score, lives: setup.lives.max(1), restart: None, detours: 0, ring_lives: 0 }
    }

    pub fn add_rings(&mut self, rings: u16, events: &mut Events) {
        self.rings = (self.rings + rings).min(MOST_RINGS);
        events.raise(Event::Ring);
        if self.ring_lives < (self.rings / RINGS_PER_LIFE).min(MOST_RING_LIVES) {
            self.ring_lives += 1;
            self.add_life(events);
        }
    }

    pub fn add_score(&mut self, points: u32, rules: &Rules, events: &mut Events) {
        let before = self.score;
        self.score = (before + points).min(TOP_SCORE);
        if rules.score.wins_lives && self.score / POINTS_PER_LIFE > before / POINTS_PER_LIFE {
            self.add_life(events);
        }
    }

    pub fn lose_rings(&mut self) {
        (self.rings, self.ring_lives) = (0, 0);
    }

    pub fn add_life(&mut self, events: &mut Events) {
        self.lives = self.lives.saturating_add(1);
        events.raise(Event::ExtraLife);
    }

    /// A player who `gave_up` loses them all.
    pub fn lose_life(&mut self, gave_up: bool, rules: &Rules) {
        let left = self.lives.saturating_sub(1);
        let negative = rules.score.signed_lives && left.cast_signed() < 0;
        self.lives = if gave_up || negative { 0 } else { left };
    }
}

impl World {
    /// The lives to show on screen, which under some rules are fewer than [`Self::lives`].
    #[doc(hidden)]
    pub fn lives_shown(&self) -> u32 {
        if self.rules.score.one_digit_lives { self.lives().min(9) } else { self.lives() }
    }
}
