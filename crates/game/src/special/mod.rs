//! Special stages: opening one, and playing it.

mod cards;
mod session;

use std::path::{Path, PathBuf};

use groundspeed::special::StageWorld;
use groundspeed::{Character, Rules};
use groundspeed_formats::{Files, Problem, StageMap, is_special_stage, load_special_stage};
pub use session::StageSession;

use crate::bundled::Bundled;
use crate::{BUNDLED_PREFIX, Cast, Choices, Hero, Soundtrack, is_built_in};

/// A special stage with its looks, and how it is to be played.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SpecialStage {
    /// What its file says.
    pub map: StageMap,
    /// The rules that it asks for, or else `cd`.
    pub rules: Rules,
    /// Who plays.
    pub character: Character,
    /// Its music.
    pub soundtrack: Soundtrack,
    cast: Cast,
    hero: Hero,
}

impl SpecialStage {
    /// The special stage of the bundled game.
    pub const FIRST: &str = "bundled:special-1";

    /// Whether `path` is a special stage, and so not something for [`crate::Act::open`].
    pub fn is_at(files: &dyn Files, path: &Path) -> bool {
        let (files, path) = locate(files, path);
        is_special_stage(files, &path)
    }

    /// Opens a Tiled map, or with a name such as [`Self::FIRST`] a stage that is built in.
    pub fn open(files: &dyn Files, path: &Path) -> Result<Self, Problem> {
        let cast = if path.to_str().is_some_and(is_built_in) { Cast::default() } else { Cast::around(files, path)? };
        Self::open_for(files, path, cast)
    }

    pub(crate) fn open_for(files: &dyn Files, path: &Path, cast: Cast) -> Result<Self, Problem> {
        let (files, path) = locate(files, path);
        let map = load_special_stage(files, &path)?;
        let soundtrack = Soundtrack::of_map(files, &path, map.music.as_deref(), "special")?;
        let (rules, hero) = (map.rules.unwrap_or(Rules::CD), cast.heroes()[0].clone());
        Ok(Self { soundtrack, rules, character: hero.moves(), map, cast, hero: hero.clone() }.starring(hero))
    }

    /// Every hero moves alike here, so he changes only the looks.
    pub(crate) fn starring(mut self, hero: Hero) -> Self {
        self.map.scenery.art = hero.art().clone();
        Self { character: hero.moves(), hero, ..self }
    }

    /// Those who can play it.
    pub fn cast(&self) -> &Cast {
        &self.cast
    }

    /// The one who does.
    pub fn hero(&self) -> &Hero {
        if self.hero.moves() == self.character { &self.hero } else { self.cast.with_moves(self.character) }
    }

    /// The same stage with a player's choices.
    #[must_use]
    pub fn with(self, choices: Choices) -> Self {
        let hero = self.cast.chosen(&choices).unwrap_or_else(|| self.hero().clone());
        Self { rules: choices.changed(choices.rules.unwrap_or(self.rules)), ..self }.starring(hero)
    }

    /// A world at its start.
    pub fn world(&self) -> StageWorld {
        StageWorld::new(self.map.stage.clone(), self.rules, self.character)
    }
}

fn locate<'a>(files: &'a dyn Files, path: &Path) -> (&'a dyn Files, PathBuf) {
    match path.to_str().and_then(|name| name.strip_prefix(BUNDLED_PREFIX)) {
        Some(name) => (&Bundled, Bundled::path_of(name).into()),
        None => (files, path.to_owned()),
    }
}
