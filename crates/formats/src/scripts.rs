//! A game's own kinds of object: the scripts in its `objects` folder.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use groundspeed::custom::Fault;
use groundspeed::{Error, Kind, World};
use groundspeed_render::bundled_paths;
use groundspeed_script::{Survey, bundled_names, compile_and_survey, standard_kinds};

use crate::files::read_bytes;
use crate::lines::check_format;
use crate::tiled::plain_word;
use crate::{Files, Problem, decode_text};

const FORMAT: u32 = 1;

const FOLDER: &str = "objects";

enum Source {
    Bundled,
    File(PathBuf),
}

/// The custom kinds that a map can use. A script is compiled only when it is asked for.
pub(crate) struct CustomKinds<'a> {
    files: &'a dyn Files,
    waiting: BTreeMap<String, Source>,
    ready: Vec<Kind>,
    pub game: PathBuf,
    pub warnings: Vec<Problem>,
}

impl<'a> CustomKinds<'a> {
    /// A kind that is `given` hides a script of the same name, and one in `folder` hides a bundled one.
    pub fn new(files: &'a dyn Files, folder: &Path, given: &[Kind]) -> Self {
        let bundled = bundled_names().map(|name| (name.to_owned(), Source::Bundled));
        let own = scripts_in(files, folder).into_iter().map(|(name, path)| (name, Source::File(path)));
        let waiting = bundled.chain(own).filter(|(name, _)| given.iter().all(|kind| kind.name() != name)).collect();
        Self { files, waiting, ready: given.to_vec(), game: folder.to_owned(), warnings: Vec::new() }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.ready.iter().map(Kind::name).chain(self.waiting.keys().map(String::as_str))
    }

    /// Makes ready the script called `name`, if there is one, and any that it names and so may spawn.
    pub fn prepare(&mut self, name: &str) -> Result<(), Problem> {
        let mut wanted = vec![name.to_owned()];
        while let Some(name) = wanted.pop() {
            match self.waiting.remove(&name) {
                Some(Source::File(path)) => {
                    let (kind, survey) = compile(self.files, &path)?;
                    self.ready.push(kind);
                    wanted.extend(survey.words.iter().map(|word| plain_word(word)));
                    self.look_for(&path, "sprite sheet", "sprites", &survey.sheets);
                    self.look_for(&path, "sound", "sound", &survey.sounds);
                }
                Some(Source::Bundled) => {
                    self.ready.extend(standard_kinds().iter().filter(|kind| kind.name() == name).copied().cloned());
                }
                None => {}
            }
        }
        Ok(())
    }

    /// Warns of each of the `names` in a script that neither its game nor the bundled one has in `folder`.
    fn look_for(&mut self, script: &Path, what: &str, folder: &str, names: &BTreeSet<String>) {
        let own = self.files.list(&self.game.join(folder));
        let bundled = bundled_paths().filter_map(|path| path.strip_prefix(folder)?.strip_prefix('/'));
        let files = own.iter().map(String::as_str).chain(bundled);
        let known: BTreeSet<_> = files.filter_map(|file| Some(file.rsplit_once('.')?.0.to_lowercase())).collect();
        for name in names.difference(&known) {
            let nearest = known.iter().min_by_key(|known| strsim::damerau_levenshtein(known, name));
            let cure = format!("add it to the {folder} folder, or did you mean \"{}\"?", nearest.unwrap_or(name));
            self.warnings.push(Problem::new(script, format!("there is no {what} called \"{name}\""), cure));
        }
    }

    pub fn ready(&self) -> &[Kind] {
        &self.ready
    }
}

/// Each script's class and its file, in order.
fn scripts_in(files: &dyn Files, game: &Path) -> BTreeMap<String, PathBuf> {
    let folder = game.join(FOLDER);
    let script = |file: String| {
        let (name, extension) = file.rsplit_once('.')?;
        (extension.eq_ignore_ascii_case("rhai") && !file.starts_with('.'))
            .then(|| (plain_word(name), folder.join(&file)))
    };
    let mut listed = files.list(&folder);
    listed.sort();
    listed.into_iter().filter_map(script).collect()
}

fn compile(files: &dyn Files, path: &Path) -> Result<(Kind, Survey), Problem> {
    let text = decode_text(path, &read_bytes(files, path)?)?;
    check_format(path, &text, "script", FORMAT)?;
    let (kind, survey) = compile_and_survey(path, &text).map_err(|error| problem(path, &error))?;
    if crate::tiled::is_class(kind.name()) {
        return Err(Problem::new(path, format!("`{}` means something else in a map", kind.name()), "rename the file"));
    }
    Ok((kind, survey))
}

fn problem(file: &Path, error: &Error) -> Problem {
    let problem = Problem::new(file, error.fault(), error.cure());
    error.line().into_iter().fold(problem, |problem, line| problem.at(format!("line {line}")))
}

fn fault_as_problem(Fault { kind, error, .. }: Fault) -> Problem {
    problem(kind.script().map_or(kind.name(), |(file, _)| file).as_ref(), &error)
}

/// The kinds of object that the game in `folder` has scripts for, in order of name.
pub fn game_kinds(files: &dyn Files, folder: &Path) -> Result<Vec<Kind>, Problem> {
    scripts_in(files, folder).values().map(|path| Ok(compile(files, path)?.0)).collect()
}

/// The [fault](World::fault) of `world`, with the file and the line of its script.
pub fn script_fault(world: &World) -> Option<Problem> {
    world.fault().map(fault_as_problem)
}

/// Runs each custom kind that the level of `world` places for 20 seconds, in which the player passes by and then
/// attacks it, and gives what went wrong.
pub fn try_scripts(world: &World) -> Vec<Problem> {
    world.try_custom_kinds().into_iter().map(fault_as_problem).collect()
}

/// A hash of each script in a level, by the name of its kind.
pub(crate) type Fingerprints = BTreeMap<String, String>;

pub(crate) fn fingerprints(world: &World) -> Fingerprints {
    let fingerprint = |kind: &Kind| Some((kind.name().to_owned(), format!("{:016x}", kind.script()?.1)));
    world.level().custom_kinds().filter_map(fingerprint).collect()
}

/// Why the replay at `path` has drifted, if a script of `world` is not as it was `recorded`.
pub(crate) fn changed_script(recorded: &Fingerprints, path: &Path, world: &World) -> Option<Problem> {
    let now = fingerprints(world);
    let (name, _) = recorded.iter().find(|&(name, hash)| now.get(name) != Some(hash))?;
    let fault = format!("{FOLDER}/{name}.rhai has changed since it was recorded, and it no longer ends as it did");
    Some(Problem::new(path, fault, "play it with the script as that was, or record it again"))
}
