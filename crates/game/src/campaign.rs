//! A whole game: its file, and the way to its acts and special stages.

mod levels;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use groundspeed_audio::Sounds;
use groundspeed_formats::{Files, GameFile, Problem};

use crate::bundled::Bundled;
use crate::sound::own_sounds;
use crate::{Act, BUNDLED_PREFIX, Cast, SpecialStage, is_built_in};

/// An act's place in a game.
pub(crate) struct Listing {
    /// Its path as the game file gives it, under which its progress and its times are saved.
    pub map: String,
    pub zone: String,
    /// The only act of a zone has none.
    pub number: Option<u8>,
}

impl Listing {
    pub fn name(&self) -> String {
        self.number.map_or(self.zone.clone(), |number| format!("{} {number}", self.zone))
    }
}

/// A game file, whose maps are opened when they are wanted.
pub struct Campaign {
    pub(crate) file: GameFile,
    pub(crate) acts: Vec<Listing>,
    pub(crate) sounds: Arc<Sounds>,
    cast: Cast,
    files: Box<dyn Files>,
    path: PathBuf,
    is_bundled: bool,
}

impl Campaign {
    /// The name of the game that is built in.
    pub const BUNDLED: &str = "bundled:game";

    /// Whether `path` is a game, and so not something for [`Act::open`].
    pub fn is_at(files: &dyn Files, path: &Path) -> bool {
        path == Path::new(Self::BUNDLED) || GameFile::is_at(files, path)
    }

    /// Reads a game file, or [`Self::BUNDLED`].
    pub fn open(files: impl Files + 'static, path: &Path) -> Result<Self, Problem> {
        let is_bundled = path == Path::new(Self::BUNDLED);
        let (files, path): (Box<dyn Files>, PathBuf) =
            if is_bundled { (Box::new(Bundled), "game.json".into()) } else { (Box::new(files), path.into()) };
        let file = GameFile::load(&*files, &path)?;
        let listings = file.zones.iter().flat_map(|zone| {
            zone.acts.iter().enumerate().map(|(index, map)| Listing {
                map: map.clone(),
                zone: zone.name.clone(),
                number: u8::try_from(index + 1).ok().filter(|_| zone.acts.len() > 1),
            })
        });
        Ok(Self {
            acts: listings.collect(),
            sounds: own_sounds(&*files, &path.with_file_name(""), true)?.into(),
            cast: Cast::of_game(&*files, &path, &file.characters)?,
            file,
            files,
            path,
            is_bundled,
        })
    }

    /// Its heroes.
    pub fn cast(&self) -> &Cast {
        &self.cast
    }

    /// Opens each act in turn, and gives it with its path.
    pub fn acts(&self) -> impl Iterator<Item = (PathBuf, Result<Act, Problem>)> {
        self.acts.iter().enumerate().map(|(index, listing)| (self.path_of(&listing.map), self.act(index)))
    }

    /// The same of the special stages.
    pub fn special_stages(&self) -> impl Iterator<Item = (PathBuf, Result<SpecialStage, Problem>)> {
        self.file.special_stages.iter().map(|map| (self.path_of(map), self.special_stage(map)))
    }

    fn path_of(&self, map: &str) -> PathBuf {
        if self.is_bundled {
            return format!("{BUNDLED_PREFIX}{}", Path::new(map).file_stem().unwrap_or_default().display()).into();
        }
        if is_built_in(map) { map.into() } else { self.path.with_file_name("").join(map) }
    }

    pub(crate) fn act(&self, index: usize) -> Result<Act, Problem> {
        let listing = &self.acts[index];
        let path = self.path_of(&listing.map);
        // Telling the two apart costs a reading of the map, so it waits until something is wrong.
        let mut act = Act::open_for(&*self.files, &path, Some(&self.cast)).map_err(|problem| {
            if !SpecialStage::is_at(&*self.files, &path) {
                return problem;
            }
            Problem::new(&self.path, format!("{} is a special stage", listing.map), "list it in \"special_stages\"")
                .at(format!("zone \"{}\"", listing.zone))
        })?;
        (act.title, act.number, act.next) = (listing.zone.clone(), listing.number, None);
        // Once is enough.
        act.warnings.extend(self.cast.warnings().iter().filter(|_| index == 0).cloned());
        Ok(act)
    }

    pub(crate) fn special_stage(&self, map: &str) -> Result<SpecialStage, Problem> {
        let path = self.path_of(map);
        SpecialStage::open_for(&*self.files, &path, self.cast.clone()).map_err(|problem| {
            if SpecialStage::is_at(&*self.files, &path) || Act::open(&*self.files, &path).is_err() {
                return problem;
            }
            Problem::new(&self.path, format!("{map} is an act"), "list it in a zone's \"acts\"")
                .at("field \"special_stages\"")
        })
    }
}
