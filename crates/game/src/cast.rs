//! A game's art, and the heroes who are drawn from it.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use groundspeed::Character;
use groundspeed_formats::{Files, GAME_FILE, GameCharacter, Problem, enclosing_game, load_art};
use groundspeed_render::Art;

use crate::{Choices, Hero};

/// A set of moves also goes by the name of the original whom it is compatible with.
const ORIGINALS: [(&str, Character); 3] =
    [("sonic", Character::Runner), ("tails", Character::Flyer), ("knuckles", Character::Glider)];

/// The heroes of a game. The default has the bundled three. Clones share them.
#[derive(Clone, Debug)]
pub struct Cast(Arc<Members>);

#[derive(Debug)]
struct Members {
    /// Never empty.
    heroes: Vec<Hero>,
    /// For each set of moves, the first hero who has it, or else the bundled one.
    by_moves: Vec<Hero>,
    warnings: Vec<Problem>,
    /// The game file, if there is one.
    path: PathBuf,
}

impl Default for Cast {
    fn default() -> Self {
        static BUNDLED: LazyLock<Cast> =
            LazyLock::new(|| Cast::new(GameCharacter::bundled(), &Art::default(), Vec::new(), "--character".into()));
        BUNDLED.clone()
    }
}

impl Cast {
    fn new(characters: &[GameCharacter], art: &Art, warnings: Vec<Problem>, path: PathBuf) -> Self {
        let first_with = |moves| characters.iter().chain(GameCharacter::bundled()).find(|it| it.moves == moves);
        let hero = |character: &GameCharacter| {
            let follows = if character.moves == Character::Flyer { Character::Runner } else { Character::Flyer };
            Hero::new(character.clone(), first_with(follows).cloned(), art.clone())
        };
        let by_moves = Character::all().iter().filter_map(|&moves| first_with(moves)).map(hero).collect();
        Self(Arc::new(Members { heroes: characters.iter().map(hero).collect(), by_moves, warnings, path }))
    }

    /// That of the game that the map at `path` belongs to, or else the bundled heroes with the art in its folder.
    pub(crate) fn around(files: &dyn Files, path: &Path) -> Result<Self, Problem> {
        let Some(game) = enclosing_game(files, path).map(|folder| folder.join(GAME_FILE)) else {
            return Self::of_game(files, path, GameCharacter::bundled());
        };
        Self::of_game(files, &game, &GameCharacter::load_all(files, &game)?)
    }

    /// The characters of the game file at `path`, with the art in its folder.
    pub(crate) fn of_game(files: &dyn Files, path: &Path, characters: &[GameCharacter]) -> Result<Self, Problem> {
        let (art, warnings) = load_art(files, &path.with_file_name(""), characters)?;
        characters.iter().try_for_each(|character| character.check_looks(&art, path))?;
        Ok(Self::new(characters, &art, warnings, path.into()))
    }

    /// At least one, in the game file's order.
    pub fn heroes(&self) -> &[Hero] {
        &self.0.heroes
    }

    /// The hero called `name`, or the first who has the moves of that name, such as `flyer`.
    pub fn named(&self, name: &str) -> Result<&Hero, Problem> {
        let by_name = self.heroes().iter().find(|hero| hero.character().answers_to(name));
        let as_original = ORIGINALS.iter().find(|(it, _)| it.eq_ignore_ascii_case(name)).map(|(_, moves)| *moves);
        let moves = Character::named(name).ok().or(as_original);
        by_name.or(moves.map(|moves| self.with_moves(moves))).ok_or_else(|| {
            let names = self.heroes().iter().map(Hero::name).chain(Character::all().iter().map(|it| it.name()));
            let cure = format!("choose from {}", names.collect::<Vec<_>>().join(", "));
            Problem::new(&self.0.path, format!("there is no character called \"{name}\""), cure)
        })
    }

    pub(crate) fn with_moves(&self, moves: Character) -> &Hero {
        self.0.by_moves.iter().find(|hero| hero.moves() == moves).unwrap_or(&self.0.heroes[0])
    }

    /// Whoever `choices` ask for, if they ask for anyone.
    pub(crate) fn chosen(&self, choices: &Choices) -> Option<Hero> {
        let named = choices.hero.as_ref().and_then(|name| self.named(name).ok());
        let Some(moves) = choices.character else { return named.cloned() };
        Some(named.filter(|hero| hero.moves() == moves).unwrap_or(self.with_moves(moves)).plain())
    }

    pub(crate) fn warnings(&self) -> &[Problem] {
        &self.0.warnings
    }
}
