//! Levels made from a seed. A course is laid piece by piece, and then opened as any Tiled map is.

mod course;
mod dice;
mod flow;
mod obstacles;
mod plan;
mod routes;
mod theme;
mod tmx;

use std::fmt;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

use groundspeed_formats::{Bundle, Problem, load_map};

use self::course::Course;
use self::dice::Dice;
use self::theme::{THEMES, Theme};
use crate::{Act, BUNDLED_PREFIX};

/// What the name of a generated level starts with.
const PREFIX: &str = "generated:";
const MAP: &str = "generated.tmx";
const ALWAYS_OPENS: &str = "the generator writes only maps that open";

/// Whether a level's name is that of a bundled or a generated one, and so not a path.
pub fn is_built_in(name: &str) -> bool {
    name.starts_with(BUNDLED_PREFIX) || name.starts_with(PREFIX)
}

/// One of two sets of generated levels, which are made alike and have no level in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Split {
    /// Levels to learn on.
    Train,
    /// Levels to be judged on.
    Test,
}

impl fmt::Display for Split {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Train { "train" } else { "test" })
    }
}

impl FromStr for Split {
    type Err = Problem;

    fn from_str(name: &str) -> Result<Self, Problem> {
        let split = [Self::Train, Self::Test].into_iter().find(|split| split.to_string() == name);
        split.ok_or_else(|| Problem::new(name, "there is no such split", "choose train or test"))
    }
}

/// A level that is made from a seed, the same on every platform and in every release.
///
/// Its name, such as `generated:train/17@3`, is what it displays as and is parsed from, and [`Act::open`] takes it.
///
/// ```
/// use groundspeed_game::{GeneratedLevel, Split};
///
/// let level = GeneratedLevel::new(Split::Test, 17, 2)?;
/// assert_eq!(level.to_string(), "generated:test/17@2");
/// assert_eq!(level.act().world().rings(), 0);
/// # Ok::<(), groundspeed_formats::Problem>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GeneratedLevel {
    split: Split,
    seed: u64,
    difficulty: u8,
}

impl GeneratedLevel {
    /// The version of the generator that a name means unless it gives another, as `generated:v1/train/17` does.
    pub const VERSION: u32 = 1;
    /// From the easiest to the hardest.
    pub const DIFFICULTIES: RangeInclusive<u8> = 1..=5;
    /// The difficulty of a name that gives none.
    pub const USUAL_DIFFICULTY: u8 = 3;

    /// Fails if the difficulty is not one of [`Self::DIFFICULTIES`].
    pub fn new(split: Split, seed: u64, difficulty: u8) -> Result<Self, Problem> {
        let level = Self { split, seed, difficulty };
        if Self::DIFFICULTIES.contains(&difficulty) { Ok(level) } else { Err(bad_difficulty(&level.to_string())) }
    }

    /// The level that `path` names, if it is meant for a generated one.
    pub(crate) fn at(path: &Path) -> Result<Option<Self>, Problem> {
        path.to_str().filter(|name| name.starts_with(PREFIX)).map(str::parse).transpose()
    }

    /// Makes the level. Its scenery is made when it is first asked for.
    pub fn act(&self) -> Act {
        let level = *self;
        let act = Act::from_map(&self.files(), Path::new(MAP)).expect(ALWAYS_OPENS);
        act.with_scenery(move || {
            let (theme, course) = level.course();
            theme.dress(course, load_map(&level.files(), Path::new(MAP)).expect(ALWAYS_OPENS).scenery)
        })
    }

    /// The text of a Tiled map that plays the same. It needs no other file, so it has no plants and the usual backdrop.
    pub fn to_tmx(&self) -> String {
        let (theme, course) = self.course();
        let title = format!("{} {}", self.split, self.seed);
        let words = [("format", "1"), ("title", &title), ("rules", "s2"), ("skin", theme.skin), ("music", theme.music)];
        tmx::text(&course, &words.map(|(name, value)| (name, value.to_owned())))
    }

    fn files(&self) -> Bundle {
        let mut files = Bundle::default();
        files.insert(Path::new(MAP), self.to_tmx().into_bytes());
        files
    }

    fn course(&self) -> (&'static Theme, Course) {
        let mut dice = Dice::of([self.split as u64, self.difficulty.into(), self.seed]);
        let theme = dice.pick(&THEMES);
        let mut course = Course::new(dice, self.difficulty);
        plan::lay(&mut course, self.split);
        (theme, course)
    }
}

fn bad_difficulty(name: &str) -> Problem {
    let (easiest, hardest) = GeneratedLevel::DIFFICULTIES.into_inner();
    Problem::new(name, "there is no such difficulty", format!("choose from {easiest} to {hardest}"))
}

impl fmt::Display for GeneratedLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{PREFIX}{}/{}@{}", self.split, self.seed, self.difficulty)
    }
}

impl FromStr for GeneratedLevel {
    type Err = Problem;

    fn from_str(name: &str) -> Result<Self, Problem> {
        let misnamed = |fault| {
            let cure = "write train or test, a seed and a difficulty if you like, such as generated:train/17@3";
            Problem::new(name, fault, cure)
        };
        let parts: Vec<_> = name.strip_prefix(PREFIX).unwrap_or_default().split('/').collect();
        let (split, rest) = match parts[..] {
            [split, rest] | ["v1", split, rest] => (split, rest),
            [version, _, _] if version.starts_with('v') => {
                let fault = format!("this groundspeed has only version {} of the generator", Self::VERSION);
                return Err(Problem::new(name, fault, "open it with a newer groundspeed"));
            }
            _ => return Err(misnamed("this is not the name of a generated level")),
        };
        let (seed, difficulty) = match rest.split_once('@') {
            Some((seed, difficulty)) => (seed, difficulty.parse().map_err(|_| bad_difficulty(name))?),
            None => (rest, Self::USUAL_DIFFICULTY),
        };
        let split = split.parse().map_err(|_| misnamed("there is no such split"))?;
        let seed = seed.parse().map_err(|_| misnamed("the seed is not a whole number from 0 to 2^64 - 1"))?;
        Self::new(split, seed, difficulty)
    }
}
