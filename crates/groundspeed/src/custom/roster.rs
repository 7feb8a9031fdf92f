//! The custom kinds of a level.

use super::Definition;
use crate::event::MOST_SOUNDS;
use crate::level::MOST_ENTRIES;
use crate::{Error, Events, Kind, Level, Name, Placement, Point};

/// A placed object's role is its place in the layout. A spawned one's is its kind's place in the roster, after this.
pub(crate) const FIRST_SPAWNED: usize = MOST_ENTRIES;

#[derive(Debug, Default)]
pub(crate) struct Roster {
    /// One of each kind, with its defaults, in order of name.
    pub spawnable: Vec<Placement>,
    pub sounds: Vec<Name>,
}

impl Roster {
    pub fn new<'a>(kinds: impl Iterator<Item = &'a Kind>) -> Result<Self, Error> {
        let mut kinds: Vec<_> = kinds.filter(|kind| kind.definition().is_some()).collect();
        let mut sounds: Vec<_> = kinds.iter().flat_map(|kind| kind.sounds()).copied().collect();
        kinds.sort_by_key(|kind| kind.name());
        kinds.dedup();
        sounds.sort();
        sounds.dedup();
        for (count, most, what) in [(kinds.len(), MOST_ENTRIES, "kinds"), (sounds.len(), MOST_SOUNDS, "sounds")] {
            if count > most {
                return Err(Error::new(
                    format!("the level's own objects have {count} {what}"),
                    format!("keep to {most}"),
                ));
            }
        }
        Ok(Self { spawnable: kinds.into_iter().map(|kind| Placement::of(kind, Point::default())).collect(), sounds })
    }
}

impl Level {
    /// The custom kinds that it places or can spawn.
    #[doc(hidden)]
    pub fn custom_kinds(&self) -> impl Iterator<Item = &Kind> {
        self.roster.spawnable.iter().map(Placement::kind)
    }

    /// The effects that its custom objects played in the frame that gave `events`.
    pub fn sounds(&self, events: Events) -> impl Iterator<Item = Name> {
        self.roster.sounds.iter().enumerate().filter(move |&(index, _)| events.has_sound(index)).map(|(_, &name)| name)
    }

    /// What a custom object is. A snapshot of another level can have a role that this one lacks.
    pub(crate) fn role(&self, role: u16) -> Option<(&Placement, &Definition)> {
        let placed = match usize::from(role).checked_sub(FIRST_SPAWNED) {
            Some(index) => self.roster.spawnable.get(index),
            None => self.placements().get(usize::from(role)),
        }?;
        Some((placed, placed.kind().definition()?))
    }
}
