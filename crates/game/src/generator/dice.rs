//! The generator's random numbers: SplitMix64, written out here because no library promises its sequence for good.

use std::ops::RangeInclusive;

pub struct Dice(u64);

impl Dice {
    /// Dice that depend on each of `parts`.
    pub fn of(parts: [u64; 3]) -> Self {
        parts.into_iter().fold(Self(0), |mut dice, part| Self(dice.roll() ^ part))
    }

    fn roll(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    pub fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + (self.roll() % (range.end() - range.start() + 1) as u64) as i32
    }

    pub fn one_in(&mut self, chances: i32) -> bool {
        self.within(1..=chances) == 1
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.within(0..=choices.len() as i32 - 1) as usize]
    }
}
