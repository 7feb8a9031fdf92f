//! What the game sounds like. The music wanted depends only on the state, so it is right after a rewind.

mod files;

use std::path::Path;
use std::sync::Arc;

pub use files::bundled_sounds;
pub(crate) use files::own_sounds;
use files::{bundled_in, load_if_present};
use groundspeed::special::{Phase, StageWorld};
use groundspeed::{Condition, Era, Events, Pose, Progress, World};
use groundspeed_audio::{Cues, Music, Sounds};
use groundspeed_formats::{Files, Problem, enclosing_game};

use crate::is_built_in;

/// With this many seconds of air or fewer, the drowning tune plays. It lasts as long as they do.
const LAST_BREATH: u32 = 11;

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
