//! Short texts that are copied, so that they can come from a level and outlive it.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

use crate::Error;

const LONGEST_NAME: usize = 30;

/// Up to `N` bytes of text, where `N` is under 256.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Text<const N: usize> {
    length: u8,
    bytes: [u8; N],
}

impl<const N: usize> Text<N> {
    /// As much of `text` as fits.
    pub fn cut(text: &str) -> Self {
        let length = (0..=N.min(text.len())).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
        let mut bytes = [0; N];
        bytes[..length].copy_from_slice(&text.as_bytes()[..length]);
        Self { length: length as u8, bytes }
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length.into()]).unwrap_or_default()
    }
}

/// The name of a kind of object, a sprite sheet, an animation or a sound. It is used as a `str` is.
#[derive(Clone, Copy)]
pub struct Name(Storage);

#[derive(Clone, Copy)]
enum Storage {
    Static(&'static str),
    Inline(Text<LONGEST_NAME>),
}

impl Name {
    /// A copy of `name`, which can have up to 30 bytes.
    pub fn new(name: &str) -> Result<Self, Error> {
        if name.len() > LONGEST_NAME {
            return Err(Error::new(
                format!("the name \"{name}\" is too long"),
                format!("keep to {LONGEST_NAME} letters"),
            ));
        }
        Ok(Self(Storage::Inline(Text::cut(name))))
    }

    /// Its text.
    #[inline]
    pub fn as_str(&self) -> &str {
        match &self.0 {
            Storage::Static(name) => name,
            Storage::Inline(name) => name.as_str(),
        }
    }
}

impl From<&'static str> for Name {
    #[inline]
    fn from(name: &'static str) -> Self {
        Self(Storage::Static(name))
    }
}

impl Deref for Name {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.as_str() == other.as_str()
    }
}

impl Eq for Name {}

impl PartialEq<&str> for Name {
    #[inline]
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Name {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.as_str().cmp(other)
    }
}

impl Hash for Name {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.as_str().hash(hasher);
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_kept_whole_or_refused_and_a_text_is_cut_between_letters() {
        assert_eq!(Name::new("ring"), Ok(Name::from("ring")));
        assert_eq!(Name::new(&"é".repeat(15)).unwrap().chars().count(), 15);
        assert!(Name::new(&"a".repeat(31)).is_err());
        assert_eq!(Text::<3>::cut("éé").as_str(), "é");
    }
}
