//! An opened level, with the files that it was made from.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use groundspeed::{Character, Point, Rules, VIEW_WIDTH};
use groundspeed_formats::{Bundle, Disk, Files, GAME_FILE, GameDisk, GameFile, Noting, Problem, Project, is_project};
use groundspeed_game::{Act, Campaign, Choices};
use groundspeed_render::bundled_file;
use groundspeed_tasks::Course;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::refused;

/// The player can come this near to the right edge.
const EDGE_MARGIN: i32 = 32;

/// How to open a level. Python keeps it as a dictionary, which pickles store.
#[derive(FromPyObject, IntoPyObject)]
#[pyo3(from_item_all)]
pub struct Recipe {
    pub source: String,
    pub name: Option<String>,
    pub rules: Option<String>,
    pub rule_changes: BTreeMap<String, String>,
    pub character: Option<String>,
    /// A replay's set of moves. Its rules hold its character's changes already, so he lends only his looks.
    pub moves: Option<String>,
    pub follower: bool,
    pub start: Option<(i32, i32)>,
    pub frame: Option<u32>,
    pub vblank: Option<u32>,
}

impl Recipe {
    fn open(&self, files: &dyn Files) -> PyResult<Act> {
        let path = Path::new(&self.source);
        let opened = match &self.name {
            Some(name) => Act::open_in_project(files, path, name),
            None => Act::open(files, path),
        };
        let mut act = opened.map_err(in_our_words)?;
        if let Some((x, y)) = self.start {
            act = act.starting_at(Point::new(x, y), path);
        }
        let mut choices = Choices::default();
        choices.rules = self.rules.as_deref().map(Rules::preset).transpose().map_err(refused)?;
        choices.character = self.moves.as_deref().map(Character::named).transpose().map_err(refused)?;
        (choices.hero, choices.follower) = (self.character.clone(), self.follower);
        if let (Some(name), None) = (&self.character, &self.moves) {
            act.cast().named(name).map_err(in_our_words)?;
        }
        act = act.with(choices);
        let changed = self.rule_changes.iter().try_fold(act.rules, |rules, (name, value)| rules.with(name, value));
        act.rules = changed.map_err(refused)?;
        let setup = &mut act.setup;
        setup.frame = self.frame.unwrap_or(setup.frame);
        setup.vblank = self.vblank.unwrap_or(setup.vblank);
        Ok(act)
    }
}

/// The readers' cures name the command line's options.
fn in_our_words(problem: Problem) -> PyErr {
    refused(problem.to_string().replace("--level", "`name`").replace("--character", "character"))
}

#[pyclass(frozen, module = "groundspeed._native")]
pub struct Level {
    pub act: Arc<Act>,
    pub recipe: Recipe,
    files: Bundle,
    course: OnceLock<Arc<Course>>,
}

impl Level {
    /// The course by which a plain world is seen. Without a goal, its way leads to the right edge.
    pub fn course(&self) -> PyResult<&Course> {
        if let Some(course) = self.course.get() {
            return Ok(course);
        }
        let to = |goal_x| Course::new(self.act.clone(), goal_x);
        let far = self.act.level.bounds().right + VIEW_WIDTH - EDGE_MARGIN;
        // The start may be just there.
        let course = to(None).or_else(|_| to(Some(far))).or_else(|_| to(Some(far - 1))).map_err(refused)?;
        Ok(self.course.get_or_init(|| course.into()))
    }
}

#[pymethods]
impl Level {
    /// Reads from `files`, or else from the disk. An act that `game` lists is kept to that game's folder.
    #[new]
    fn new(
        py: Python<'_>,
        recipe: Recipe,
        files: Option<BTreeMap<String, PyBackedBytes>>,
        game: Option<&str>,
    ) -> PyResult<Self> {
        py.detach(|| {
            let (act, files) = if let Some(files) = &files {
                let mut bundle = Bundle::default();
                files.iter().for_each(|(path, contents)| bundle.insert(path, &**contents));
                (recipe.open(&bundle)?, bundle)
            } else {
                let disk = Noting::new(GameDisk::around(Path::new(game.unwrap_or(&recipe.source))));
                (recipe.open(&disk)?, disk.bundle())
            };
            Ok(Self { act: act.into(), recipe, files, course: OnceLock::new() })
        })
    }

    fn files(&self) -> BTreeMap<&str, &[u8]> {
        self.files.iter().collect()
    }

    fn title(&self) -> String {
        self.act.number.map_or(self.act.title.clone(), |number| format!("{} {number}", self.act.title))
    }

    fn project_level(&self) -> Option<&str> {
        self.act.project_level.as_deref()
    }

    fn rules(&self) -> BTreeMap<String, String> {
        self.act.rules.list().into_iter().map(|rule| (rule.name, rule.value)).collect()
    }

    fn inputs(&self) -> Option<String> {
        self.act.inputs.as_ref().map(ToString::to_string)
    }

    fn warnings(&self) -> Vec<String> {
        self.act.warnings.iter().map(ToString::to_string).collect()
    }
}

struct BuiltIn;

impl Files for BuiltIn {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        path.to_str().and_then(bundled_file).map(<[u8]>::to_vec).ok_or_else(|| io::ErrorKind::NotFound.into())
    }
}

/// The maps of a game's acts as its file lists them, if `path` is a game.
#[pyfunction]
pub fn game_maps(path: PathBuf) -> PyResult<Option<Vec<String>>> {
    let game = if path == Path::new(Campaign::BUNDLED) {
        GameFile::load(&BuiltIn, Path::new(GAME_FILE))
    } else if GameFile::is_at(&Disk, &path) {
        GameFile::load(&GameDisk::around(&path), &path)
    } else {
        return Ok(None);
    };
    Ok(Some(game.map_err(refused)?.zones.into_iter().flat_map(|zone| zone.acts).collect()))
}

/// The names of a project's levels, if `path` is a project.
#[pyfunction]
pub fn project_levels(path: PathBuf) -> PyResult<Option<Vec<String>>> {
    let project = is_project(&path).then(|| Project::open(&Disk, &path)).transpose().map_err(refused)?;
    Ok(project.map(|project| project.levels().into_iter().map(str::to_owned).collect()))
}

#[pyfunction]
pub fn is_built_in(name: &str) -> bool {
    groundspeed_game::is_built_in(name)
}
