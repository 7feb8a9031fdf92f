//! Something to play, from a Tiled map, a project, a case or the bundled game.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, OnceLock};

use groundspeed::{Inputs, Level, Point, Rules, Setup, VIEW_HEIGHT, VIEW_WIDTH, World};
use groundspeed_formats::{Coverage, Files, Problem, Project, is_case, is_project, load_case, load_map};
use groundspeed_render::{Scenery, bundled_file, bundled_paths};

use crate::bundled::{Bundled, tidied};
use crate::{BUNDLED_PREFIX, Cast, Choices, GeneratedLevel, Hero, Soundtrack};

/// A chain of acts that is longer than this is taken to go round in a circle.
const MOST_ACTS: usize = 64;

/// A level with its looks and its start.
#[non_exhaustive]
pub struct Act {
    /// The name of its zone.
    pub title: String,
    /// Its number within the zone.
    pub number: Option<u8>,
    /// The act that follows it, as [`Self::open`] takes it.
    pub next: Option<PathBuf>,
    /// What the simulation runs.
    pub level: Arc<Level>,
    /// The rules that it asks for, or else `s2`.
    pub rules: Rules,
    /// The situation at its start.
    pub setup: Setup,
    /// The inputs that come with a case.
    pub inputs: Option<Inputs>,
    /// A line to show at its start.
    pub hint: Option<String>,
    /// Its music.
    pub soundtrack: Soundtrack,
    /// Inputs that show it off.
    pub demo: Option<Inputs>,
    /// The rules that the lab turns on and off in it.
    pub(crate) quirks: Vec<String>,
    /// What its maker should look at.
    pub warnings: Vec<Problem>,
    /// Its whole name in the project that it is from.
    pub project_level: Option<String>,
    /// How many of that level's objects groundspeed has.
    pub coverage: Option<Coverage>,
    cast: Cast,
    hero: Hero,
    rules_before_hero: Rules,
    scenery: LazyLock<Scenery, Box<dyn FnOnce() -> Scenery + Send>>,
    /// The same with the hero's art.
    dressed: OnceLock<Scenery>,
}

impl Act {
    /// The first act of the bundled game.
    pub const FIRST: &str = "bundled:amber-meadow-1";

    /// Opens a Tiled map, a case or a project of one level, or with a name such as [`Self::FIRST`] a level that is built in.
    ///
    /// A map has the art of the game that it belongs to, and that game's first character.
    pub fn open(files: &dyn Files, path: &Path) -> Result<Self, Problem> {
        Self::open_for(files, path, None)
    }

    /// Opens it for a game whose cast is at hand, if one is.
    pub(crate) fn open_for(files: &dyn Files, path: &Path, cast: Option<&Cast>) -> Result<Self, Problem> {
        let act = Self::open_level(files, path, cast.is_none())?;
        Ok(match cast {
            Some(cast) => act.casting(cast.clone()),
            None => act,
        })
    }

    fn open_level(files: &dyn Files, path: &Path, finds_cast: bool) -> Result<Self, Problem> {
        if let Some(level) = GeneratedLevel::at(path)? {
            return Ok(level.act());
        }
        match path.to_str().and_then(|name| name.strip_prefix(BUNDLED_PREFIX)) {
            Some(name) => Self::bundled(path, name),
            None if is_project(path) => Self::open_in_project(files, path, ""),
            None if is_case(files, path) => Self::from_case(files, path),
            None if finds_cast => {
                let (mut act, cast) = (Self::from_map(files, path)?, Cast::around(files, path)?);
                act.warnings.extend_from_slice(cast.warnings());
                Ok(act.casting(cast))
            }
            None => Self::from_map(files, path),
        }
    }

    /// Opens the level of a SonLVL project that `name` fits.
    pub fn open_in_project(files: &dyn Files, path: &Path, name: &str) -> Result<Self, Problem> {
        if !is_project(path) {
            return Err(Problem::new(path, "only a project's .ini file holds named levels", "leave out --level"));
        }
        let loaded = Project::open(files, path)?.load(files, name)?;
        let (title, level, rules, setup) = (loaded.title.clone(), loaded.level.clone(), loaded.rules, loaded.setup);
        Ok(Self {
            number: loaded.act,
            project_level: Some(loaded.name.clone()),
            coverage: Some(loaded.coverage.clone()),
            ..Self::plain(title, level, rules, setup, move || loaded.scenery())
        })
    }

    /// An act with only what every sort of file gives.
    fn plain(
        title: String,
        level: Arc<Level>,
        rules: Rules,
        setup: Setup,
        scenery: impl FnOnce() -> Scenery + Send + 'static,
    ) -> Self {
        Self {
            title,
            number: None,
            next: None,
            level,
            rules,
            setup,
            inputs: None,
            hint: None,
            soundtrack: Soundtrack::default(),
            demo: None,
            quirks: Vec::new(),
            warnings: Vec::new(),
            project_level: None,
            coverage: None,
            cast: Cast::default(),
            hero: Cast::default().with_moves(setup.character).clone(),
            rules_before_hero: rules,
            scenery: LazyLock::new(Box::new(scenery)),
            dressed: OnceLock::new(),
        }
    }

    fn bundled(asked: &Path, name: &str) -> Result<Self, Problem> {
        let path = Bundled::path_of(name);
        if bundled_file(&path).is_some() {
            let act = Self::from_map(&Bundled, Path::new(&path))?;
            let next = act.next.as_deref().and_then(Path::file_stem);
            return Ok(Self { next: next.map(|name| format!("{BUNDLED_PREFIX}{}", name.display()).into()), ..act });
        }
        let names: Vec<_> =
            bundled_paths().filter_map(|path| path.strip_prefix("levels/")?.strip_suffix(".tmx")).collect();
        let cure = format!("choose from {} and lab/ROOM", names.join(", "));
        Err(Problem::new(asked, "no level of this name is built in", cure))
    }

    /// One of the [rooms of the lab](crate::lab_rooms). A room has no goal, so it has no warnings either.
    pub fn lab_room(room: &str) -> Result<Self, Problem> {
        let name = format!("lab/{room}");
        Ok(Self { warnings: Vec::new(), ..Self::bundled(Path::new(&name), &name)? })
    }

    pub(crate) fn from_map(files: &dyn Files, path: &Path) -> Result<Self, Problem> {
        let map = load_map(files, path)?;
        let mut setup = Setup::default();
        setup.lives = map.lives.unwrap_or(setup.lives);
        Ok(Self {
            number: map.act,
            next: map.next,
            hint: map.hint,
            soundtrack: Soundtrack::of_map(files, path, map.music.as_deref(), "meadow")?,
            demo: map.demo,
            quirks: map.quirks,
            warnings: map.warnings,
            ..Self::plain(map.title, map.level.into(), map.rules.unwrap_or(Rules::S2), setup, || map.scenery)
        })
    }

    fn from_case(files: &dyn Files, path: &Path) -> Result<Self, Problem> {
        let case = load_case(files, path)?;
        let title = format!("Case {}", path.file_stem().unwrap_or_default().display());
        Ok(Self {
            inputs: Some(case.inputs.clone()),
            ..Self::plain(title, case.level.clone(), case.rules, case.setup, move || case.scenery())
        })
    }

    /// The same act with other looks.
    pub(crate) fn with_scenery(self, scenery: impl FnOnce() -> Scenery + Send + 'static) -> Self {
        Self { scenery: LazyLock::new(Box::new(scenery)), ..self }
    }

    fn casting(mut self, cast: Cast) -> Self {
        self.star(cast.heroes()[0].clone());
        Self { cast, ..self }
    }

    /// Has `hero` play it, with his changes to its present rules.
    pub(crate) fn star(&mut self, hero: Hero) {
        (self.rules_before_hero, self.rules) = (self.rules, hero.applied_to(self.rules));
        (self.setup.character, self.hero, self.dressed) = (hero.moves(), hero, OnceLock::new());
    }

    /// Those who can play it.
    pub fn cast(&self) -> &Cast {
        &self.cast
    }

    /// The one who does.
    pub fn hero(&self) -> &Hero {
        if self.hero.moves() == self.setup.character { &self.hero } else { self.cast.with_moves(self.setup.character) }
    }

    /// The same act with a player's choices.
    #[must_use]
    pub fn with(mut self, choices: Choices) -> Self {
        let hero = self.cast.chosen(&choices);
        if hero.is_some() || choices.rules.is_some() {
            let is_untouched = self.rules == self.hero.applied_to(self.rules_before_hero);
            self.rules = choices.rules.unwrap_or(if is_untouched { self.rules_before_hero } else { self.rules });
            let hero = hero.unwrap_or_else(|| self.hero().clone());
            self.star(hero);
        }
        (self.rules, self.rules_before_hero) = (choices.changed(self.rules), choices.changed(self.rules_before_hero));
        self.setup.follower |= choices.follower;
        self
    }

    /// The same act with the player's centre starting at `at`, and a warning about `path` if that is out of bounds.
    #[must_use]
    pub fn starting_at(mut self, at: Point, path: &Path) -> Self {
        (self.setup.start, self.setup.camera, self.setup.lead_in) = (Some(at), None, 0);
        let bounds = self.world().bounds();
        let (left, right, bottom) = (bounds.left, bounds.right + VIEW_WIDTH, bounds.bottom + VIEW_HEIGHT);
        if !(left..right).contains(&at.x) || at.y > bottom {
            let cure = format!("keep x from {left} to {right}, and y up to {bottom}");
            self.warnings.push(Problem::new(path, format!("{},{} is outside the level", at.x, at.y), cure));
        }
        self
    }

    /// Opens the acts that follow this one, which was opened from `path`, until they end or repeat.
    pub fn later(&self, files: &dyn Files, path: &Path) -> Result<Vec<Self>, Problem> {
        let (mut seen, mut acts) = (vec![tidied(path)], Vec::<Self>::new());
        while let Some(next) = acts.last().unwrap_or(self).next.clone() {
            if seen.contains(&tidied(&next)) || seen.len() == MOST_ACTS {
                break;
            }
            seen.push(tidied(&next));
            acts.push(Self::open(files, &next)?);
        }
        Ok(acts)
    }

    /// A world at its start.
    pub fn world(&self) -> World {
        World::with_setup(self.level.clone(), self.rules, &self.setup)
    }

    /// Its looks, which are drawn when first asked for.
    pub fn scenery(&self) -> &Scenery {
        self.dressed.get_or_init(|| {
            let mut scenery = self.scenery.clone();
            scenery.art = self.hero().art().clone();
            scenery
        })
    }
}
