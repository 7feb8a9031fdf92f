//! The times that a level can be seen in, and sets of them.

use std::fmt;
use std::str::FromStr;

use crate::Error;
use crate::words::{self, Choice, choice};

choice! {
    /// The three stops of time travel, from the earliest.
    pub enum TimeZone {
        /// Where the generator stands.
        Past = "past",
        /// Where an act begins, unless it says otherwise.
        Present = "present",
        /// Good or bad, by what was done in the past.
        Future = "future",
    }
}

impl TimeZone {
    /// The one before it or the one after it. A step beyond the past or the future stays there.
    #[doc(hidden)]
    #[must_use]
    pub fn neighbour(self, earlier: bool) -> Self {
        match (self, earlier) {
            (Self::Future, true) | (Self::Past, false) => Self::Present,
            (_, true) => Self::Past,
            (_, false) => Self::Future,
        }
    }
}

impl FromStr for TimeZone {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self, Error> {
        Ok(Self::ALL[words::find(word, Self::WORDS.iter().copied(), || "a time zone".into())?])
    }
}

choice! {
    /// One of the four looks of a level: a time zone, with the two futures told apart.
    pub enum Era {
        /// The past.
        Past = "past",
        /// The present.
        Present = "present",
        /// The future once the generator is destroyed.
        GoodFuture = "good future",
        /// The future while the generator stands.
        BadFuture = "bad future",
    }
}

impl Era {
    /// All four. `era as usize` is a place in this list.
    pub const ALL: [Self; 4] = [Self::Past, Self::Present, Self::GoodFuture, Self::BadFuture];

    /// What `zone` is like, given whether the future is good.
    #[doc(hidden)]
    pub fn of(zone: TimeZone, good_future: bool) -> Self {
        match zone {
            TimeZone::Past => Self::Past,
            TimeZone::Present => Self::Present,
            TimeZone::Future if good_future => Self::GoodFuture,
            TimeZone::Future => Self::BadFuture,
        }
    }

    /// Its time zone.
    pub fn zone(self) -> TimeZone {
        match self {
            Self::Past => TimeZone::Past,
            Self::Present => TimeZone::Present,
            Self::GoodFuture | Self::BadFuture => TimeZone::Future,
        }
    }

    /// Its name in level files, such as `good future`.
    pub fn name(self) -> &'static str {
        self.word()
    }
}

/// A set of eras. As text it is a list such as `past, good future`, in which `future` stands for both futures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Eras(u8);

impl Eras {
    /// No era.
    pub const NONE: Self = Self(0);
    /// Every era.
    pub const ALL: Self = Self(0b1111);

    /// Whether `era` is one of them.
    pub fn contains(self, era: Era) -> bool {
        self.0 & Self::from(era).0 != 0
    }

    /// Those in either set.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Those in both sets.
    #[must_use]
    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// Each of them, from the earliest.
    pub fn iter(self) -> impl Iterator<Item = Era> + Clone {
        Era::ALL.into_iter().filter(move |&era| self.contains(era))
    }
}

impl Default for Eras {
    fn default() -> Self {
        Self::ALL
    }
}

impl From<Era> for Eras {
    fn from(era: Era) -> Self {
        Self(1 << era as u8)
    }
}

impl From<TimeZone> for Eras {
    fn from(zone: TimeZone) -> Self {
        Self::from(Era::of(zone, true)).union(Era::of(zone, false).into())
    }
}

impl<T: Into<Eras>> FromIterator<T> for Eras {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().map(Into::into).fold(Self::NONE, Self::union)
    }
}

impl FromStr for Eras {
    type Err = Error;

    fn from_str(list: &str) -> Result<Self, Error> {
        let known = Era::WORDS.iter().copied().chain([TimeZone::Future.word()]);
        let named = |word: &str| {
            let place = words::find(word, known.clone(), || "a time".into())?;
            Ok(Era::ALL.get(place).map_or(Self::from(TimeZone::Future), |&era| era.into()))
        };
        list.split(',').map(str::trim).filter(|word| !word.is_empty()).map(named).collect()
    }
}

impl fmt::Display for Eras {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.iter().map(Era::name).collect::<Vec<_>>().join(", "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_of_times_is_read_as_people_type_it() {
        let read = |list: &str| list.parse::<Eras>().map(|eras| eras.to_string());
        assert_eq!(read("Present ,past,").unwrap(), "past, present");
        assert_eq!(read("future").unwrap(), "good future, bad future");
        assert_eq!(read("bad_future").unwrap(), "bad future");
        assert_eq!(read(" ").unwrap(), "");
        assert!(read("past, presnt").unwrap_err().cure().starts_with("did you mean \"present\"?"));
    }
}
