//! A level: everything that does not change during play.

mod builder;

use std::sync::Arc;

pub use builder::LevelBuilder;

use crate::custom::Roster;
use crate::object::Object;
use crate::objects::animal::Species;
use crate::objects::camera_zone::CameraZone;
use crate::objects::roll_area::RollArea;
use crate::strips::Strips;
use crate::zone::Animals;
use crate::{Bounds, Era, Eras, Placement, Point, Rules, Terrain};

pub(crate) const MOST_ENTRIES: usize = 4096;

/// An object as the loader makes it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub object: Object,
    pub remember: bool,
    /// It has a number in a game's own table of what to remember.
    pub numbered: bool,
    pub any_height: bool,
    pub eras: Eras,
    pub is_enemy: bool,
}

/// Terrain, objects, a start and bounds. It works under any rules, and any number of worlds can share it.
#[derive(Clone, Debug)]
pub struct Level {
    terrain: Arc<Terrain>,
    start: Point,
    bounds: Bounds,
    water: Option<i32>,
    placements: Arc<[Placement]>,
    entries: Arc<[Entry]>,
    pub(crate) roster: Arc<Roster>,
    rings: Arc<[Point]>,
    absent_rings: Vec<u16>,
    roll_areas: Strips<(Point, RollArea)>,
    camera_zones: Strips<(Point, CameraZone)>,
    animals: Animals,
    era: Era,
    has_time_posts: bool,
    /// The level as it is in each era. It is empty if they are all alike, and in those levels themselves.
    eras: Vec<Level>,
}

impl Level {
    /// The ground, at the time in which the level starts.
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// The ground in `era`.
    pub fn terrain_during(&self, era: Era) -> &Terrain {
        self.during(era).terrain()
    }

    /// The time in which it starts.
    pub fn start_era(&self) -> Era {
        self.era
    }

    /// Whether it has a time post, or anything that differs from one time to another.
    pub fn has_time_travel(&self) -> bool {
        !self.eras.is_empty()
    }

    /// Where time zones can be travelled between, each has a part of the loader's and the ring field's memory. This
    /// is the number of parts before its own.
    pub(crate) fn memory_part(&self) -> usize {
        if self.has_time_posts { self.era.zone() as usize } else { 0 }
    }

    /// The level with the ground, the rings and the roll areas of `era`.
    #[inline]
    pub(crate) fn during(&self, era: Era) -> &Self {
        self.eras.get(era as usize).unwrap_or(self)
    }

    /// The era of a level that came from `during`.
    pub(crate) fn era(&self) -> Era {
        self.era
    }

    /// Where the player's centre starts.
    pub fn start(&self) -> Point {
        self.start
    }

    /// The range of the camera at the start.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// The y of the water's surface, if there is water.
    pub fn water(&self) -> Option<i32> {
        self.water
    }

    /// Its objects, from left to right.
    pub fn placements(&self) -> &[Placement] {
        &self.placements
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(crate) fn roll_areas(&self) -> &Strips<(Point, RollArea)> {
        &self.roll_areas
    }

    pub(crate) fn camera_zones(&self) -> &Strips<(Point, CameraZone)> {
        &self.camera_zones
    }

    pub(crate) fn animals(&self, rules: &Rules) -> [Species; 2] {
        self.animals.under(rules)
    }

    /// Every placed ring from left to right, for rules that keep rings apart from objects.
    pub(crate) fn rings(&self) -> &[Point] {
        &self.rings
    }

    /// The places in `rings` of those that belong to other times.
    pub(crate) fn absent_rings(&self) -> &[u16] {
        &self.absent_rings
    }
}
