//! The player's sensors: a pair at the feet or head, and one to the side.

use super::{CURLED, Player, Stage};
use crate::math::Direction;
use crate::sensor::Reading;
use crate::terrain::Face;
use crate::{Point, Terrain};

/// How far from the centre the side sensor sits.
pub(crate) const PUSH_RADIUS: i32 = 10;

impl Player {
    /// The places of the two sensors that point in `direction`: right before left, or top before bottom.
    #[inline(always)]
    pub(crate) fn sensor_pair(&self, direction: Direction) -> [Point; 2] {
        let (middle, apart) = (self.position().towards(direction, self.radii.height), self.radii.width);
        if direction.is_vertical() {
            [middle.offset(apart, 0), middle.offset(-apart, 0)]
        } else {
            [middle.offset(0, -apart), middle.offset(0, apart)]
        }
    }

    /// Stands him on top of any ground that he is too deep in to come out of by himself.
    pub(crate) fn rise_out_of(&mut self, terrain: &Terrain) {
        let Point { x, y } = self.position().offset(0, self.radii.height - CURLED.height);
        let is_air =
            |&y: &i32| terrain.sense(self.layer, Point::new(x, y), Direction::Down, Face::SidesAndBottom).distance >= 0;
        if let Some(feet) = (-1..=y).rev().find(is_air).filter(|&feet| feet < y && !self.status.is_dead()) {
            self.motion.y.set(feet - self.radii.height);
        }
    }

    /// The readings of a pair, the nearer first. The second sensor wins a tie.
    #[inline(always)]
    pub(super) fn sense_pair(&mut self, stage: &Stage, direction: Direction, face: Face) -> [Reading; 2] {
        let [first, second] = self.sensor_pair(direction);
        let first = stage.level.terrain().sense_under(stage.rules, self.layer, first, direction, face);
        let second = stage.level.terrain().sense_under(stage.rules, self.layer, second, direction, face);
        self.sensing_gap[0] &= !first.saw_tile;
        self.sensing_gap[1] &= !second.saw_tile;
        if first.distance < second.distance { [first, second] } else { [second, first] }
    }

    /// The room beside a player whose centre is at `centre`.
    #[inline(always)]
    pub(super) fn sense_wall(&mut self, stage: &Stage, centre: Point, direction: Direction) -> i32 {
        let from = centre.towards(direction, PUSH_RADIUS);
        let reading = stage.level.terrain().sense_under(stage.rules, self.layer, from, direction, Face::SidesAndBottom);
        self.sensing_gap[0] &= !reading.saw_tile;
        reading.distance
    }
}
