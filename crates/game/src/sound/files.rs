//! Effects and tunes from their files: the bundled ones, and a game's own.

use std::io::ErrorKind;
use std::path::Path;

use groundspeed::limits::ALL_SAMPLES;
use groundspeed_audio::{Sound, Sounds};
use groundspeed_formats::{Files, Problem, cure_for};
use groundspeed_render::{bundled_file, bundled_paths};

/// The effects and the tunes that are built in.
pub fn bundled_sounds() -> Sounds {
    let decoded = |(name, path)| Some((name, Sound::decode(bundled_file(path)?).ok()?));
    let mut sounds = Sounds::default();
    bundled_in("sound/").filter_map(decoded).for_each(|(name, sound)| sounds.set_effect(name, sound));
    bundled_in("music/").filter_map(decoded).for_each(|(name, sound)| sounds.set_tune(name, sound));
    sounds
}

/// The name and the path of each bundled file in `folder`.
pub(super) fn bundled_in(folder: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    bundled_paths().filter_map(move |path| Some((path.strip_prefix(folder)?.rsplit_once('.')?.0, path)))
}

/// Reads a WAV, Ogg Vorbis, MOD, XM, S3M or IT file.
fn load_sound(files: &dyn Files, path: &Path) -> Result<Sound, Problem> {
    let missing = || Problem::new(path, "there is no such file", "check the name and the folder");
    load_if_present(files, path)?.ok_or_else(missing)
}

pub(super) fn load_if_present(files: &dyn Files, path: &Path) -> Result<Option<Sound>, Problem> {
    match files.read(path) {
        Ok(bytes) => Sound::decode(&bytes).map(Some).map_err(|error| Problem::new(path, error.fault(), error.cure())),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => {
            Err(Problem::new(path, format!("it cannot be read ({error})"), cure_for(&error, "check its permissions")))
        }
    }
}

/// What the `sound` and `music` folders in `game` hold in place of the bundled effects and tunes. Without a game
/// file, they may be there for something else, so a name that means nothing is no error.
pub(crate) fn own_sounds(files: &dyn Files, game: &Path, has_game_file: bool) -> Result<Sounds, Problem> {
    const EXTENSIONS: [&str; 6] = ["wav", "ogg", "mod", "xm", "s3m", "it"];
    let mut sounds = Sounds::default();
    let mut samples = 0;
    let mut load = |path: &Path| {
        let sound = load_sound(files, path)?;
        samples += sound.samples();
        let fault = format!("with this, the game's recordings have over {ALL_SAMPLES} samples");
        (samples <= ALL_SAMPLES).then_some(sound).ok_or_else(|| Problem::new(path, fault, "use fewer, or shorter ones"))
    };
    // Scripts play effects by names of their own.
    let has_scripts = files.list(&game.join("objects")).iter().any(|name| name.to_lowercase().ends_with(".rhai"));
    for folder in ["sound/", "music/"] {
        let (place, known) = (game.join(folder), bundled_in(folder).map(|(name, _)| name).collect::<Vec<_>>());
        let mut listed = files.list(&place);
        listed.sort();
        for file in listed.iter().filter(|file| !file.starts_with('.')) {
            let (lowercase, path) = (file.to_lowercase(), place.join(file));
            let Some((name, _)) = lowercase.rsplit_once('.').filter(|(_, end)| EXTENSIONS.contains(end)) else {
                continue;
            };
            match (folder, known.contains(&name)) {
                ("sound/", is_known) if is_known || has_scripts => sounds.set_effect(name, load(&path)?),
                ("sound/", false) if has_game_file => {
                    let cure = format!("move it elsewhere, or name it after one of {}", known.join(", "));
                    return Err(Problem::new(path, format!("no effect is called {name}"), cure));
                }
                (_, true) => sounds.set_tune(name, load(&path)?),
                // It may be some map's music.
                (_, false) => {}
            }
        }
    }
    Ok(sounds)
}
