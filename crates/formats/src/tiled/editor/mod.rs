//! What Tiled needs to edit a game: a project with our classes, and a tileset of icons.

mod classes;
mod defaults;
mod icons;
mod project;
mod tileset;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

pub(super) use defaults::apply_class_defaults;
use groundspeed::Kind;
pub use icons::{first_looks, icon_of};

use self::classes::Class;
use self::project::Project;
use crate::files::{decode_text, read_bytes};
use crate::{Files, GAME_FILE, GameCharacter, Problem, game_kinds, load_art, standard_kinds};

/// The Tiled project's place in a game's folder.
pub const TILED_PROJECT: &str = "tiled/game.tiled-project";
/// Tiled 1.8 opens a project from the command line only if it has one of these.
const SESSION: &str = "tiled/game.tiled-session";
const TILESET: &str = "tiled/objects.tsx";

/// Each file that brings the Tiled project of the game in `folder` up to date, by its path from there.
///
/// The maker's own settings, types and tiles stay in them, and so do the numbers of all tiles.
pub fn tiled_files(files: &dyn Files, folder: &Path) -> Result<Vec<(PathBuf, Vec<u8>)>, Problem> {
    let characters = GameCharacter::load_all(files, &folder.join(GAME_FILE))?;
    let (scripted, art) = (game_kinds(files, folder)?, &load_art(files, folder, &characters)?.0);
    let standard = standard_kinds().iter().copied().filter(|kind| scripted.iter().all(|it| it.name() != kind.name()));
    let kinds: Vec<&Kind> = standard.chain(&scripted).collect();

    let mut project = Project::read(files, folder)?.unwrap_or_default();
    let mut classes = classes::built_in();
    classes.retain(|class| scripted.iter().all(|kind| kind.name() != class.name));
    classes.iter().for_each(|class| project.declare(class, true));
    scripted.iter().for_each(|kind| project.declare(&Class::of(kind), false));

    let icons = kinds.iter().map(|kind| (kind.name(), icon_of(kind, art)));
    let icons: Vec<_> =
        icons.chain([("start", icons::start(&characters[0].sheet, art)), ("loop", icons::track())]).collect();
    let path = folder.join(TILESET);
    let tileset = tileset::with_tiles(&path, text_if_present(files, &path)?, &icons)?;

    let mut written = Vec::new();
    for (name, icon) in icons {
        let path = PathBuf::from(format!("tiled/icons/{name}.png"));
        let png = icon.encode_png().map_err(|error| Problem::new(&path, error.to_string(), "use a smaller sprite"))?;
        written.push((path, png));
    }
    let session = files
        .read(&folder.join(SESSION))
        .is_err()
        .then(|| (SESSION, r#"{"project": "game.tiled-project"}"#.to_owned()));
    let texts = project.files().into_iter().chain([(TILESET, tileset)]).chain(session);
    written.extend(texts.map(|(path, text)| (path.into(), text.into_bytes())));
    Ok(written)
}

/// A warning for each of the `scripted` kinds that the Tiled project in `folder`, if there is one, shows wrongly.
pub fn stale_classes(files: &dyn Files, folder: &Path, scripted: &[Kind]) -> Result<Vec<Problem>, Problem> {
    let Some(project) = Project::read(files, folder)? else { return Ok(Vec::new()) };
    let stale = scripted.iter().filter(|kind| !project.shows(&Class::of(kind)));
    let problem = |kind: &Kind| {
        let fault = format!("the class `{}` is not as its script has it", kind.name());
        Problem::new(folder.join(TILED_PROJECT), fault, "run `groundspeed tiled` in the game's folder")
    };
    Ok(stale.map(problem).collect())
}

fn text_if_present(files: &dyn Files, path: &Path) -> Result<Option<String>, Problem> {
    if files.read(path).is_err_and(|error| error.kind() == ErrorKind::NotFound) {
        return Ok(None);
    }
    decode_text(path, &read_bytes(files, path)?).map(Some)
}
