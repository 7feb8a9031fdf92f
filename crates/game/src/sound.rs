//! What the game sounds like. The music wanted depends only on the state, so it is right after a rewind.

use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;

use groundspeed::special::{Phase, StageWorld};
use groundspeed::{Condition, Era, Events, Pose, Progress, World};
use groundspeed_audio::{Cues, Music, Sound, Sounds};
use groundspeed_formats::{Files, Problem, cure_for, enclosing_game};
use groundspeed_render::{bundled_file, bundled_paths};

use crate::transport::{Pace, Transport};
use crate::{Session, StageSession, is_built_in};

/// With this many seconds of air or fewer, the drowning tune plays. It lasts as long as they do.
const LAST_BREATH: u32 = 11;

/// The effects and the tunes that are built in.
pub fn bundled_sounds() -> Sounds {
    let decoded = |(name, path)| Some((name, Sound::decode(bundled_file(path)?).ok()?));
    let mut sounds = Sounds::default();
    bundled_in("sound/").filter_map(decoded).for_each(|(name, sound)| sounds.set_effect(name, sound));
    bundled_in("music/").filter_map(decoded).for_each(|(name, sound)| sounds.set_tune(name, sound));
    sounds
}

/// The name and the path of each bundled file in `folder`.
fn bundled_in(folder: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    bundled_paths().filter_map(move |path| Some((path.strip_prefix(folder)?.rsplit_once('.')?.0, path)))
}

/// Reads a WAV, Ogg Vorbis, MOD, XM, S3M or IT file.
fn load_sound(files: &dyn Files, path: &Path) -> Result<Sound, Problem> {
    let missing = || Problem::new(path, "there is no such file", "check the name and the folder");
    load_if_present(files, path)?.ok_or_else(missing)
}

fn load_if_present(files: &dyn Files, path: &Path) -> Result<Option<Sound>, Problem> {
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
    // Scripts play effects by names of their own.
    let has_scripts = files.list(&game.join("objects")).iter().any(|name| name.ends_with(".rhai"));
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
                ("sound/", is_known) if is_known || has_scripts => sounds.set_effect(name, load_sound(files, &path)?),
                ("sound/", false) if has_game_file => {
                    let cure = format!("move it elsewhere, or name it after one of {}", known.join(", "));
                    return Err(Problem::new(path, format!("no effect is called {name}"), cure));
                }
                (_, true) => sounds.set_tune(name, load_sound(files, &path)?),
                // It may be some map's music.
                (_, false) => {}
            }
        }
    }
    Ok(sounds)
}

/// A level's music, in each of its eras.
#[derive(Clone, Debug, PartialEq)]
pub struct Soundtrack {
    by_era: [Option<Music>; Era::ALL.len()],
    /// Its game's sounds, where it is played by itself.
    pub(crate) own: Option<Arc<Sounds>>,
}

impl Default for Soundtrack {
    fn default() -> Self {
        Self { by_era: Era::ALL.map(|_| Some(Music::named("meadow"))), own: None }
    }
}

impl Soundtrack {
    /// What the `music` property of the map at `map` asks for, or else the tune called `usual`.
    pub(crate) fn of_map(files: &dyn Files, map: &Path, property: Option<&str>, usual: &str) -> Result<Self, Problem> {
        let asked = property.map(str::trim).filter(|asked| !asked.is_empty()).unwrap_or(usual);
        let mut by_era: [Option<Music>; Era::ALL.len()] = Default::default();
        if asked == "none" {
            return Ok(Self { by_era, own: None });
        }
        let find = |name: &str| -> Result<Option<Music>, Problem> {
            if !name.contains('.') {
                return Ok(bundled_in("music/").find(|tune| tune.0 == name).map(|tune| Music::named(tune.0)));
            }
            Ok(load_if_present(files, &map.with_file_name(name.replace('\\', "/")))?.map(Music::Own))
        };
        let Some(present) = find(asked)? else {
            let tunes: Vec<_> = bundled_in("music/").map(|(name, _)| name).collect();
            let cure = format!("name a sound file from the map's folder, none, or one of {}", tunes.join(", "));
            return Err(Problem::new(map, format!("\"{asked}\" was not found"), cure).at("property \"music\""));
        };
        let (stem, extension) = asked.split_at(asked.rfind('.').unwrap_or(asked.len()));
        for era in Era::ALL {
            let variant = find(&format!("{stem}_{}{extension}", era.name().replace(' ', "_")))?;
            by_era[era as usize] = variant.or_else(|| Some(present.clone()));
        }
        Ok(Self { by_era, own: None })
    }

    /// Takes the sounds of the game that the level at `path` belongs to.
    pub(crate) fn use_sounds_around(&mut self, files: &dyn Files, path: &Path) -> Result<(), Problem> {
        if !is_built_in(&path.to_string_lossy()) {
            let game = enclosing_game(files, path);
            self.own =
                Some(own_sounds(files, game.as_deref().unwrap_or(&path.with_file_name("")), game.is_some())?.into());
        }
        Ok(())
    }

    /// What should be heard of `world`, after a frame in which `events` happened.
    pub fn cues(&self, world: &World, events: Events) -> Cues {
        let (player, boss) = (world.player(), world.boss());
        let mut cues = Cues::default();
        (cues.events, cues.own) = (events, self.own.clone());
        cues.music = match world.progress() {
            Progress::GameOver => Some(Music::named("game_over")),
            _ if world.results().is_some() => Some(Music::named("results")),
            _ if player.condition == Condition::Dead || player.pose == Pose::Drown => None,
            _ if player.underwater && player.air_seconds <= LAST_BREATH => Some(Music::named("drowning")),
            _ if boss.is_some_and(|boss| boss.hits_left == 0) => None,
            _ if boss.is_some() => Some(Music::named("boss")),
            _ if player.invincible => Some(Music::named("invincible")),
            _ => self.by_era[world.era() as usize].clone(),
        };
        cues.custom.extend(world.level().sounds(events));
        (cues.hurried, cues.paused) = (player.speed_shoes, world.is_paused());
        cues
    }

    /// The same for a special stage.
    pub fn stage_cues(&self, world: &StageWorld, events: Events) -> Cues {
        let mut cues = Cues::default();
        (cues.events, cues.own) = (events, self.own.clone());
        cues.music = match world.phase().0 {
            Phase::Ready | Phase::Playing | Phase::Landing => self.by_era[Era::Present as usize].clone(),
            Phase::Results | Phase::Over => Some(Music::named("results")),
            _ => None,
        };
        cues
    }
}

fn paced(mut cues: Cues, transport: &Transport) -> Cues {
    (cues.paused, cues.rewinding) = (cues.paused || transport.pace != Pace::Playing, transport.rewinding);
    cues
}

impl Session {
    /// What the latest tick sounds like. Its events are given only once.
    pub fn cues(&mut self) -> Cues {
        let events = std::mem::take(&mut self.timeline.unheard);
        paced(self.act().soundtrack.cues(self.world(), events), &self.transport)
    }
}

impl StageSession {
    /// What the latest tick sounds like. Its events are given only once.
    pub fn cues(&mut self) -> Cues {
        let events = std::mem::take(&mut self.timeline.unheard);
        paced(self.stage().soundtrack.stage_cues(self.world(), events), &self.transport)
    }
}
