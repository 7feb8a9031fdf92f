//! Making a level, and checking that it fits.

use std::ops::Range;
use std::sync::Arc;

use super::{Entry, Level, MOST_ENTRIES};
use crate::custom::Roster;
use crate::object::Behaviour;
use crate::objects::State;
use crate::objects::animal::Species;
use crate::objects::camera_zone::CameraZone;
use crate::objects::roll_area::RollArea;
use crate::objects::time_post::TimePost;
use crate::ring_field::MOST_RINGS;
use crate::strips::Strips;
use crate::words::{self, Choice};
use crate::zone::{Animals, Zone};
use crate::{Bounds, Era, Eras, Error, Kind, Placement, Point, Terrain, Tile, VIEW_HEIGHT, VIEW_WIDTH};

const TIME_ZONES: usize = 3;
const FURTHEST: i32 = Terrain::MAX_TILES as i32 * Tile::SIZE;

impl Level {
    /// Begins a level that has no objects or water, and whose bounds are those of `terrain`.
    pub fn builder(terrain: Terrain) -> LevelBuilder {
        let right = (terrain.columns() as i32 * Tile::SIZE - VIEW_WIDTH).max(0);
        let bottom = (terrain.rows() as i32 * Tile::SIZE - VIEW_HEIGHT).max(0);
        let level = Self {
            terrain: terrain.into(),
            start: Point::new(VIEW_WIDTH / 4, 0),
            bounds: Bounds { left: 0, top: 0, right, bottom },
            water: None,
            placements: Arc::default(),
            entries: Arc::default(),
            roster: Arc::default(),
            rings: Arc::default(),
            absent_rings: Vec::new(),
            roll_areas: Strips::default(),
            camera_zones: Strips::default(),
            animals: Animals::Named([Species::Hopper, Species::Flapper]),
            era: Era::Present,
            has_time_posts: false,
            eras: Vec::new(),
        };
        LevelBuilder {
            terrains: Era::ALL.map(|_| level.terrain.clone()),
            level,
            placements: Vec::new(),
            kinds: Vec::new(),
        }
    }
}

/// A level in the making.
#[derive(Clone, Debug)]
#[must_use]
pub struct LevelBuilder {
    level: Level,
    terrains: [Arc<Terrain>; 4],
    placements: Vec<Placement>,
    kinds: Vec<Kind>,
}

impl LevelBuilder {
    /// Sets where the player's centre starts. Standing, it is 20 pixels above the first solid one.
    pub fn start(mut self, start: Point) -> Self {
        self.level.start = start;
        self
    }

    /// Sets the time in which it starts, which is otherwise the present.
    pub fn start_era(mut self, era: Era) -> Self {
        self.level.era = era;
        self
    }

    /// Gives some times other ground than the level began with.
    pub fn terrain_during(mut self, eras: Eras, terrain: Terrain) -> Self {
        let terrain = Arc::new(terrain);
        eras.iter().for_each(|era| self.terrains[era as usize] = terrain.clone());
        self
    }

    /// Sets the range of the camera.
    pub fn bounds(mut self, bounds: Bounds) -> Self {
        self.level.bounds = bounds;
        self
    }

    /// Floods everything below `y`.
    pub fn water(mut self, y: i32) -> Self {
        self.level.water = Some(y);
        self
    }

    /// Names the two kinds of animal that enemies and capsules set free.
    pub fn animals(mut self, first: &str, second: &str) -> Result<Self, Error> {
        let species = |name| words::find(name, Species::WORDS.iter().copied(), || "an animal".into());
        self.level.animals = Animals::Named([Species::ALL[species(first)?], Species::ALL[species(second)?]]);
        Ok(self)
    }

    /// Takes the two animals from a zone of Sonic 3 or Sonic & Knuckles, such as `icecap`, under the rules in force.
    #[doc(hidden)]
    pub fn animals_of(mut self, zone: &str) -> Result<Self, Error> {
        self.level.animals =
            Animals::Of(Zone::ALL[words::find(zone, Zone::WORDS.iter().copied(), || "a zone".into())?]);
        Ok(self)
    }

    /// Adds an object. Those with the same x load in the order in which they were added.
    pub fn place(mut self, placement: Placement) -> Self {
        self.placements.push(placement);
        self
    }

    /// Adds a custom kind that objects spawn. One that is placed needs no adding.
    pub fn kind(mut self, kind: &Kind) -> Self {
        self.kinds.push(kind.clone());
        self
    }

    /// Finishes the level. It can hold 4,096 objects and 8,192 rings, within 32,000 pixels of the origin.
    /// With a time post it can hold a third as many.
    pub fn build(self) -> Result<Level, Error> {
        let Self { mut level, terrains, mut placements, kinds } = self;
        let Bounds { left, top, right, bottom } = level.bounds;
        if left > right || top > bottom {
            return Err(Error::new("the bounds are inside out", "put left before right, and top before bottom"));
        }
        check_reach("the start", level.start)?;
        check_reach("a corner of the bounds", Point::new(left, top))?;
        check_reach("a corner of the bounds", Point::new(right, bottom))?;
        check_reach("the water", Point::new(0, level.water.unwrap_or(0)))?;
        level.has_time_posts = placements.iter().any(|placed| placed.kind().name() == TimePost::NAME);
        let (parts, with) = if level.has_time_posts { (TIME_ZONES, " and a time post") } else { (1, "") };
        check_count(&format!("objects{with}"), placements.len(), MOST_ENTRIES / parts)?;

        placements.sort_by_key(|placement| placement.position().x);
        placements.iter().try_for_each(|placed| check_reach(placed.kind().name(), placed.position()))?;
        level.entries = placements.iter().enumerate().map(|(role, placed)| placed.entry(role)).collect();
        level.roster = Roster::new(placements.iter().map(Placement::kind).chain(&kinds))?.into();
        level.placements = placements.into();
        let rings = placed_rings(&level.entries);
        check_count(&format!("rings{with}"), rings.len(), MOST_RINGS / parts)?;
        level.rings = rings.iter().map(|&(at, _)| at).collect();

        let during = |era: Era| Level {
            era,
            terrain: terrains[era as usize].clone(),
            absent_rings: (0..).zip(&rings).filter(|(_, ring)| !ring.1.contains(era)).map(|(index, _)| index).collect(),
            roll_areas: areas(
                &level.entries,
                era,
                |state| if let State::RollArea(it) = state { Some(it) } else { None },
                RollArea::columns,
            ),
            camera_zones: areas(
                &level.entries,
                era,
                |state| if let State::CameraZone(it) = state { Some(it) } else { None },
                CameraZone::reach,
            ),
            ..level.clone()
        };
        let timeless = !level.has_time_posts
            && level.entries.iter().all(|entry| entry.eras == Eras::ALL)
            && terrains.iter().all(|terrain| Arc::ptr_eq(terrain, &terrains[0]));
        Ok(Level { eras: if timeless { Vec::new() } else { Era::ALL.map(during).into() }, ..during(level.era) })
    }
}

/// Every ring from left to right, with its times.
fn placed_rings(entries: &[Entry]) -> Vec<(Point, Eras)> {
    let mut rings = Vec::new();
    for entry in entries {
        if let State::Ring(line) = entry.object.state {
            rings.extend(line.places(entry.object.body.position()).map(|at| (at, entry.eras)));
        }
    }
    rings.sort_by_key(|(at, _)| at.x);
    rings
}

/// The entries of `era` that `pick` knows as one sort of area.
fn areas<T: Copy>(
    entries: &[Entry],
    era: Era,
    pick: fn(State) -> Option<T>,
    columns: fn(T, Point) -> Range<i32>,
) -> Strips<(Point, T)> {
    let area = |entry: &Entry| Some((entry.object.body.position(), pick(entry.object.state)?));
    let mut strips = Strips::default();
    for (centre, area) in entries.iter().filter(|entry| entry.eras.contains(era)).filter_map(area) {
        strips.add((centre, area), columns(area, centre));
    }
    strips
}

fn check_reach(what: &str, Point { x, y }: Point) -> Result<(), Error> {
    if [x, y].iter().all(|pixels| (-FURTHEST..=FURTHEST).contains(pixels)) {
        return Ok(());
    }
    Err(Error::new(format!("{what} is at {x},{y}"), format!("move it to within {FURTHEST} pixels of 0,0")))
}

fn check_count(what: &str, count: usize, most: usize) -> Result<(), Error> {
    if count <= most {
        return Ok(());
    }
    Err(Error::new(format!("the level has {count} {what}"), format!("keep to {most}, or split it into acts")))
}
