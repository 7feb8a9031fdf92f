//! From the games' object numbers and subtype bytes to our kinds and properties.

mod cd_course;
mod cd_objects;
mod course;
mod enemies;
mod green_hill;
mod items;
mod launchers;
mod platforms;
mod s2_scenery;
mod s3_enemies;
mod s3_objects;
mod time;

pub(crate) use enemies::animals;

use groundspeed::{Eras, Error, Placement, Point, Rules};
use serde::Deserialize;

/// Whose numbering a layout uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Game {
    S1,
    S2,
    Cd,
    S3,
}

impl Game {
    /// The rows of tiles after which its ground repeats, since it looks for ground with only the low bits of y.
    pub fn repeating_rows(self) -> usize {
        if matches!(self, Self::S1 | Self::S2) { 128 } else { 256 }
    }

    pub fn rules(self) -> Rules {
        match self {
            Self::S1 => Rules::S1,
            Self::S2 => Rules::S2,
            Self::Cd => Rules::CD,
            Self::S3 => Rules::S3,
        }
    }
}

/// An entry of a game's object layout.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct Entry {
    pub x: i16,
    pub y: i16,
    pub id: u8,
    #[serde(default)]
    pub subtype: u8,
    #[serde(default)]
    pub flip_x: bool,
    #[serde(default)]
    pub flip_y: bool,
    #[serde(default)]
    pub remember: bool,
    #[serde(default, deserialize_with = "super::time_zones::list")]
    pub time_zones: Eras,
}

/// A kind and its properties.
struct Words {
    kind: &'static str,
    properties: Vec<(&'static str, String)>,
    /// The flips to use in place of the entry's own.
    flips: Option<(bool, bool)>,
}

impl Words {
    fn new(kind: &'static str) -> Self {
        Self { kind, properties: Vec::new(), flips: None }
    }

    fn flipped(self, x: bool, y: bool) -> Self {
        Self { flips: Some((x, y)), ..self }
    }

    fn with(mut self, property: &'static str, value: impl ToString) -> Self {
        self.properties.push((property, value.to_string()));
        self
    }
}

/// Knows the entries of one family of objects. The third argument is the zone's name.
type Family = fn(Game, &Entry, &str) -> Option<Words>;

const FAMILIES: &[Family] = &[
    cd_course::words,
    cd_objects::words,
    course::words,
    enemies::words,
    green_hill::words,
    items::words,
    launchers::words,
    platforms::words,
    s2_scenery::words,
    s3_enemies::words,
    s3_objects::words,
    time::words,
];

impl Entry {
    fn bit(&self, bit: u8) -> bool {
        self.subtype & (1 << bit) != 0
    }

    /// Our object for this entry, or what is wrong and its cure.
    pub fn placement(&self, game: Game, zone: &str, act: Option<u8>) -> Result<Placement, (String, String)> {
        let words = FAMILIES.iter().find_map(|family| family(game, self, zone)).ok_or_else(|| {
            (format!("groundspeed has no object for id {}, subtype {}", self.id, self.subtype), "remove it".to_owned())
        })?;
        let words = s2_scenery::in_act(words, game, zone, act);
        let placed = self.place(s3_enemies::in_act(words, zone, act), game);
        placed.map_err(|error| (error.fault().to_owned(), error.cure().to_owned()))
    }

    /// What stands in for an object that we do not have.
    pub fn marker(&self, game: Game) -> Result<Placement, Error> {
        self.place(Words::new("marker").with("label", self.id), game)
    }

    fn place(&self, words: Words, game: Game) -> Result<Placement, Error> {
        let (flip_x, flip_y) = words.flips.unwrap_or((self.flip_x, self.flip_y));
        let placed = Placement::new(words.kind, Point::new(self.x.into(), self.y.into()))
            .and_then(|new| words.properties.iter().try_fold(new, |placed, (name, value)| placed.set(name, value)))?
            .flip(flip_x, flip_y)
            .during(self.time_zones);
        // Sonic 3 remembers everything, and uses the bit for something else.
        Ok(if game == Game::S3 {
            placed.remember(true).any_height(self.remember)
        } else {
            placed.remember(self.remember)
        })
    }
}
