//! The kinds of object that a level can hold, and objects of those kinds at places.

use std::fmt;
use std::sync::Arc;

use crate::custom::Definition;
use crate::level::Entry;
use crate::object::Object;
use crate::objects::custom::Custom;
use crate::objects::{State, kinds, rule_groups};
use crate::words::{self, Choice};
use crate::{Eras, Error, Name, Point, Property, Rule, Rules};

pub(crate) const MOST_PROPERTIES: usize = 16;

/// A kind that has a line in the table of objects.
pub(crate) struct BuiltIn {
    pub name: &'static str,
    pub about: &'static str,
    pub properties: &'static [Property],
    pub make: fn(&Placement) -> State,
}

#[derive(Clone)]
pub(crate) enum Origin {
    BuiltIn(&'static BuiltIn),
    Custom(Arc<Definition>),
}

/// A kind of object that a level can hold: one of [`kinds`], or one from [`Kind::custom`]. Copies are cheap, and kinds
/// are equal if their names are.
#[derive(Clone)]
pub struct Kind(pub(crate) Origin);

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Kind {}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Kind").field(&self.name()).finish()
    }
}

impl Kind {
    /// Its name in level files.
    pub fn name(&self) -> &str {
        match &self.0 {
            Origin::BuiltIn(kind) => kind.name,
            Origin::Custom(kind) => &kind.name,
        }
    }

    /// What it does, in a sentence.
    pub fn about(&self) -> &str {
        match &self.0 {
            Origin::BuiltIn(kind) => kind.about,
            Origin::Custom(kind) => &kind.about,
        }
    }

    /// What a maker can set.
    pub fn properties(&self) -> &[Property] {
        match &self.0 {
            Origin::BuiltIn(kind) => kind.properties,
            Origin::Custom(kind) => &kind.properties,
        }
    }

    /// The effects that a custom kind plays by name.
    #[doc(hidden)]
    pub fn sounds(&self) -> &[Name] {
        self.definition().map_or(&[], |kind| &kind.sounds)
    }

    /// Those of `rules` that bear on it, its own first.
    #[doc(hidden)]
    pub fn rules(&self, rules: &Rules) -> Vec<Rule> {
        let all = rules.list();
        let in_group = |group| all.iter().filter(move |rule| rule.name.split('.').next() == Some(group));
        let is_boss = self.definition().is_some_and(|kind| kind.boss.is_some());
        let groups = if is_boss { &["boss"] } else { rule_groups(self.name()) };
        groups.iter().copied().flat_map(in_group).cloned().collect()
    }

    pub(crate) fn definition(&self) -> Option<&Definition> {
        if let Origin::Custom(kind) = &self.0 { Some(kind) } else { None }
    }
}

/// An object at a place in a level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Placement {
    kind: Kind,
    at: Point,
    pub(crate) values: [i32; MOST_PROPERTIES],
    flips: (bool, bool),
    remember: Option<bool>,
    any_height: bool,
    eras: Eras,
}

impl Placement {
    /// An object of the built-in kind called `kind`, centred on `at`, with every property at its default.
    pub fn new(kind: &str, at: Point) -> Result<Self, Error> {
        let kind = kinds()[words::find(kind, kinds().iter().map(|kind| kind.name()), || "a kind of object".into())?];
        Ok(Self::of(kind, at))
    }

    /// The same for any kind, built in or custom.
    pub fn of(kind: &Kind, at: Point) -> Self {
        let values = std::array::from_fn(|index| kind.properties().get(index).map_or(0, |property| property.default));
        Self {
            kind: kind.clone(),
            at,
            values,
            flips: (false, false),
            remember: None,
            any_height: true,
            eras: Eras::ALL,
        }
    }

    /// Sets a property.
    pub fn set(mut self, property: &str, value: &str) -> Result<Self, Error> {
        let names = self.kind.properties().iter().map(Property::name);
        let index = words::find(property, names, || format!("a property of {}", self.kind.name()))?;
        self.values[index] = self.kind.properties()[index].parse(value)?;
        Ok(self)
    }

    /// Mirrors it left to right, top to bottom or both.
    pub fn flip(self, x: bool, y: bool) -> Self {
        Self { flips: (x, y), ..self }
    }

    /// Whether it stays destroyed, as it does unless told otherwise, or comes back each time the camera does.
    ///
    /// Saying that it does, as a game's own layout says it, also subjects it to the rule `objects.miscounts_when_full`.
    pub fn remember(self, remember: bool) -> Self {
        Self { remember: Some(remember), ..self }
    }

    /// Whether it loads however far above or below the camera it is, as it does unless told otherwise.
    #[doc(hidden)]
    pub fn any_height(self, any_height: bool) -> Self {
        Self { any_height, ..self }
    }

    /// Keeps it to some times. It is in all of them unless told otherwise.
    pub fn during(self, eras: Eras) -> Self {
        Self { eras, ..self }
    }

    /// The times that it is in.
    pub fn eras(&self) -> Eras {
        self.eras
    }

    /// Its kind.
    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    /// Its centre.
    pub fn position(&self) -> Point {
        self.at
    }

    /// The value of one of its kind's own properties.
    pub(crate) fn number(&self, name: &str) -> i32 {
        let index = self.kind.properties().iter().position(|property| property.name() == name);
        self.values[index.expect("a kind reads only the properties that it declares")]
    }

    pub(crate) fn choice<T: Choice>(&self, name: &str) -> T {
        T::ALL[self.number(name) as usize]
    }

    /// `role` is the number by which the level knows this placement.
    pub(crate) fn entry(&self, role: usize) -> Entry {
        let mut object = match &self.kind.0 {
            Origin::BuiltIn(kind) => Object::new(self.at, (kind.make)(self)),
            Origin::Custom(kind) => Custom::object(role, kind, self.at),
        };
        (object.body.flip_x, object.body.flip_y) = self.flips;
        let is_enemy = self.kind.definition().map_or_else(|| object.state.is_enemy(), |kind| kind.is_enemy);
        let (remember, numbered) = (self.remember != Some(false), self.remember == Some(true));
        Entry { object, remember, numbered, any_height: self.any_height, eras: self.eras, is_enemy }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn switcher() -> Placement {
        Placement::new("Layer Switcher", Point::default()).unwrap()
    }

    #[test]
    fn a_placement_has_room_for_the_properties_of_every_kind() {
        assert!(kinds().iter().all(|kind| kind.properties().len() <= MOST_PROPERTIES));
    }

    #[test]
    fn words_are_read_as_people_type_them() {
        let placed = switcher().set("Length", "96.0").unwrap().set("grounded-only", "TRUE").unwrap();
        assert_eq!((placed.number("length"), placed.choice("grounded_only")), (96, true));
    }

    #[test]
    fn a_wrong_word_gets_the_nearest_right_one() {
        let cure = |result: Result<Placement, Error>| result.unwrap_err().cure().to_owned();
        assert!(cure(Placement::new("rign", Point::default())).starts_with("did you mean \"ring\"?"));
        assert!(cure(switcher().set("lenght", "1")).starts_with("did you mean \"length\"?"));
        assert!(cure(switcher().set("after", "bak")).starts_with("did you mean \"back\"?"));
        assert!(cure(switcher().set("length", "1.5")).starts_with("give a whole number from 2"));
    }
}
