//! Reading the words that people type for kinds, properties and rules.

use crate::Error;

/// A type whose every value has a word.
pub(crate) trait Choice: Copy + PartialEq + 'static {
    const WORDS: &'static [&'static str];
    const ALL: &'static [Self];

    fn word(self) -> &'static str {
        Self::ALL.iter().zip(Self::WORDS).find_map(|(&value, &word)| (value == self).then_some(word)).unwrap_or("")
    }
}

impl Choice for bool {
    const WORDS: &'static [&'static str] = &["false", "true"];
    const ALL: &'static [Self] = &[false, true];
}

/// Declares an enum together with its words.
macro_rules! choice {
    ($(#[$about:meta])* $vis:vis enum $name:ident { $($(#[$doc:meta])* $variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $vis enum $name { $($(#[$doc])* $variant),+ }

        impl $crate::words::Choice for $name {
            const WORDS: &'static [&'static str] = &[$($word),+];
            const ALL: &'static [Self] = &[$(Self::$variant),+];
        }
    };
}
pub(crate) use choice;

/// Letter case and the marks between words carry no meaning.
fn plain(word: &str) -> String {
    word.chars().filter(|c| !matches!(c, ' ' | '_' | '-' | '\t')).flat_map(char::to_lowercase).collect()
}

/// The place of `typed` among `words`, or an error that calls it `what` and names the nearest word.
pub(crate) fn find<'a>(
    typed: &str,
    words: impl Iterator<Item = &'a str> + Clone,
    what: impl FnOnce() -> String,
) -> Result<usize, Error> {
    if let Some(index) = words.clone().position(|word| word == typed) {
        return Ok(index);
    }
    // Measuring the distance takes memory in step with the length, and no word is this long.
    let wanted = plain(&format!("{typed:.100}"));
    words.clone().position(|word| plain(word) == wanted).ok_or_else(|| {
        let distance = |word: &&str| strsim::damerau_levenshtein(&plain(word), &wanted);
        let all: Vec<_> = words.clone().collect();
        let cure = match words.min_by_key(distance) {
            None => "remove it".to_owned(),
            Some(nearest) if all.len() > 8 => format!("did you mean \"{nearest}\"?"),
            Some(nearest) => format!("did you mean \"{nearest}\"? The choices are {}", all.join(", ")),
        };
        Error::new(format!("\"{typed}\" is not {}", what()), cure)
    })
}

/// Refuses a new name that a map could not give exactly.
pub(crate) fn check_name(name: &str) -> Result<(), Error> {
    let is_word = |word: &str| !word.is_empty() && word.bytes().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit());
    if name.split('_').all(is_word) {
        return Ok(());
    }
    Err(Error::new(format!("\"{name}\" cannot be a name"), "use small letters and digits, with _ between words"))
}

/// A whole number within `least..=most`. Editors write 12 as `12.0` too.
pub(crate) fn number(typed: &str, least: i32, most: i32, name: &str) -> Result<i32, Error> {
    let typed = typed.trim();
    let whole = typed.split_once('.').filter(|(_, rest)| rest.bytes().all(|b| b == b'0')).map_or(typed, |(n, _)| n);
    whole.parse().ok().filter(|n| (least..=most).contains(n)).ok_or_else(|| {
        Error::new(format!("{name} cannot be \"{typed}\""), format!("give a whole number from {least} to {most}"))
    })
}
