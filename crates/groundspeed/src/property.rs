//! What a maker can set about an object, in plain words.

use std::borrow::Cow;

use crate::Error;
use crate::words::{self, Choice};

/// The values that a property can have.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Values<'a> {
    /// `true` or `false`.
    Flag,
    /// A whole number from the first to the second.
    Number(i32, i32),
    /// One of these words.
    Words(Vec<&'a str>),
}

#[derive(Clone, Debug)]
enum Domain {
    Flag,
    Number(i32, i32),
    BuiltInWords(&'static [&'static str]),
    Words(Vec<String>),
}

/// Something about an object that a maker can set.
#[derive(Clone, Debug)]
pub struct Property {
    name: Cow<'static, str>,
    about: Cow<'static, str>,
    domain: Domain,
    pub(crate) default: i32,
}

impl Property {
    const fn built_in(name: &'static str, about: &'static str, domain: Domain, default: i32) -> Self {
        Self { name: Cow::Borrowed(name), about: Cow::Borrowed(about), domain, default }
    }

    /// Off unless set.
    pub(crate) const fn flag(name: &'static str, about: &'static str) -> Self {
        Self::built_in(name, about, Domain::Flag, 0)
    }

    pub(crate) const fn number(name: &'static str, least: i32, most: i32, default: i32, about: &'static str) -> Self {
        Self::built_in(name, about, Domain::Number(least, most), default)
    }

    /// The first of the choices unless set.
    pub(crate) const fn choice<T: Choice>(name: &'static str, about: &'static str) -> Self {
        Self::built_in(name, about, Domain::BuiltInWords(T::WORDS), 0)
    }

    /// The same with another default: a number, or a place among the choices.
    pub(crate) const fn or(mut self, default: i32) -> Self {
        self.default = default;
        self
    }

    /// One of a custom kind.
    pub(crate) fn declared(name: &str, values: Values, default: &str, about: &str) -> Result<Self, Error> {
        words::check_name(name)?;
        let domain = match values {
            Values::Flag => Domain::Flag,
            Values::Number(least, most) => Domain::Number(least, most),
            Values::Words(words) => Domain::Words(words.into_iter().map(str::to_owned).collect()),
        };
        let property = Self { name: name.to_owned().into(), about: about.to_owned().into(), domain, default: 0 };
        if property.count() < 1 {
            return Err(Error::new(format!("{name} has no values"), "give it a word, or put the least number first"));
        }
        Ok(Self { default: property.parse(default)?, ..property })
    }

    /// Its name in level files.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it decides, in a sentence.
    pub fn about(&self) -> &str {
        &self.about
    }

    /// What it can be set to.
    pub fn values(&self) -> Values<'_> {
        match &self.domain {
            Domain::Flag => Values::Flag,
            &Domain::Number(least, most) => Values::Number(least, most),
            Domain::BuiltInWords(words) => Values::Words(words.to_vec()),
            Domain::Words(words) => Values::Words(words.iter().map(String::as_str).collect()),
        }
    }

    /// Its value when it is not set.
    pub fn default_value(&self) -> String {
        match self.values() {
            Values::Flag => (self.default != 0).to_string(),
            Values::Number(..) => self.default.to_string(),
            Values::Words(words) => words[self.default as usize].to_owned(),
        }
    }

    /// The lowest number that stands for a value.
    pub(crate) fn least(&self) -> i64 {
        if let Domain::Number(least, _) = self.domain { least.into() } else { 0 }
    }

    /// How many values it can have.
    pub(crate) fn count(&self) -> i64 {
        match &self.domain {
            Domain::Flag => 2,
            &Domain::Number(least, most) => i64::from(most) - i64::from(least) + 1,
            Domain::BuiltInWords(words) => words.len() as i64,
            Domain::Words(words) => words.len() as i64,
        }
    }

    pub(crate) fn parse(&self, text: &str) -> Result<i32, Error> {
        let what = || format!("a value of {}", self.name);
        let place = match &self.domain {
            &Domain::Number(least, most) => return words::number(text, least, most, &self.name),
            Domain::Flag => words::find(text, bool::WORDS.iter().copied(), what),
            Domain::BuiltInWords(words) => words::find(text, words.iter().copied(), what),
            Domain::Words(words) => words::find(text, words.iter().map(String::as_str), what),
        };
        Ok(place? as i32)
    }
}
