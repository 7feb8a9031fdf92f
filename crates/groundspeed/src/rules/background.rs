//! Rules that change only how a background looks.

use super::{Rules, rule_group};

rule_group! {
    Background {
        /// A background with water scrolls only 28 rows of land, though 29 can be in view. Up to 7 lines at the foot
        /// of the screen then slide with the water.
        misses_last_row: bool = false, CD = true;
    }
}

impl Rules {
    /// The most 8-line rows on the screen that scroll as land, in a background with water below them.
    #[doc(hidden)]
    pub fn background_rows(&self) -> u8 {
        if self.background.misses_last_row { 28 } else { 29 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_cd_misses_the_last_row() {
        let fixed = Rules::CD.with("background.misses_last_row", "false").unwrap();
        assert_eq!([Rules::CD, fixed, Rules::S1, Rules::SK].map(|rules| rules.background_rows()), [28, 29, 29, 29]);
    }
}
