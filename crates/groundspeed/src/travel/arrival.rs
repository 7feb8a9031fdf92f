//! What a warp takes from one time to the next, and where a life begins among times.

use super::Travel;
use crate::follower::Follower;
use crate::frame::State;
use crate::math::{Direction, Speed};
use crate::objects::camera_zone;
use crate::player::{Action, CURLED, FLASHING_FRAMES, Player};
use crate::pool::Pool;
use crate::terrain::Face;
use crate::{Angle, Era, Layer, Level, Point, Rules, Setup, Terrain, Tile, TimeZone};

/// A warp turns the clock back to five minutes, if it is past that.
const LATEST_TIME: u32 = 5 * 60 * 60;
/// How far a player who arrives inside the ground is moved to get him out, and in what steps.
const FURTHEST_RESCUE: i32 = 1024;
const RESCUE_STEP: usize = 8;
/// A place to start from has a floor within this many tiles below it.
const FOOTING_TILES: i32 = 16;

/// The moment at which he vanished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Departure {
    pub at: Point,
    pub to: TimeZone,
    speeds: (Speed, Speed),
    ground_speed: Speed,
    angle: Angle,
    layer: Layer,
    facing_left: bool,
    airborne: bool,
    rolling: bool,
    rings: u16,
    time: u32,
}

impl State {
    pub(super) fn depart(&mut self) {
        let (player, travel) = (&self.player, &mut self.shared.travel);
        travel.departure = travel.heading.map(|heading| Departure {
            at: player.position(),
            to: heading.after(travel.zone),
            speeds: (player.motion.x_speed, player.motion.y_speed),
            ground_speed: player.ground_speed,
            angle: player.angle,
            layer: player.layer,
            facing_left: player.facing_left,
            airborne: player.airborne,
            rolling: player.rolling,
            rings: self.tally.rings,
            time: self.clock.time.min(LATEST_TIME),
        });
        self.camera.frozen = true;
        self.pool.wake_all();
    }

    pub(super) fn arrive(&mut self, all_times: &Level, rules: &Rules) {
        let travel = self.shared.travel;
        let Some(departure) = travel.departure else { return };
        let (zone, good_future) = (departure.to, travel.good_future);
        self.shared.travel = Travel { zone, good_future, arrived_at: Some(self.clock.frame), ..Travel::default() };
        let (left, level) = (all_times.during(travel.era()), all_times.during(self.shared.travel.era()));

        self.pool.iter().for_each(|(_, object)| self.loader.release(&object.body));
        self.loader.move_to(level);
        self.ring_field.move_to(left, level);
        (self.pool, self.shared.switches, self.pad.forced) = (Pool::EMPTY, [0; 16], None);
        (self.tally.rings, self.clock.time, self.clock.running) = (departure.rings, departure.time, true);

        let shares_ground = std::ptr::eq(left.terrain(), level.terrain());
        let at = if shares_ground { departure.at } else { open_air_near(level.terrain(), departure) };
        let view = self.camera.position;
        self.player = departure.player(Player::new(self.player.character, at, departure.ground_speed, rules));
        self.follower = self.follower.map(|_| Follower::new(&self.player, level.bounds(), rules));
        self.camera = camera_zone::settled_camera(level, at);
        if at == departure.at {
            (self.camera.position, self.camera.previous) = (view, view);
        }
        self.load(level, rules);
    }
}

impl Departure {
    /// Sets a new player going as the old one went.
    fn player(self, mut player: Player) -> Player {
        player.motion.set_speeds(self.speeds.0, self.speeds.1);
        (player.angle, player.layer, player.facing_left) = (self.angle, self.layer, self.facing_left);
        player.airborne = self.airborne || player.position() != self.at;
        player.flashing = FLASHING_FRAMES;
        if self.rolling {
            (player.rolling, player.radii) = (true, CURLED);
            player.animation.action = Action::Roll;
        }
        player
    }
}

impl Travel {
    /// A new life begins in the time in which the last one ended, unless `start` has no ground under it there.
    pub fn next_life(&self, all_times: &Level, start: Option<Point>) -> Setup {
        let (start, good_future) = (start.unwrap_or(all_times.start()), self.good_future);
        let zones = [self.zone, all_times.start_era().zone(), TimeZone::Present, TimeZone::Past, TimeZone::Future];
        let fits = |zone: &TimeZone| has_footing(all_times.terrain_during(Era::of(*zone, good_future)), start);
        Setup { time_zone: zones.into_iter().find(fits).or(Some(self.zone)), good_future, ..Setup::default() }
    }
}

fn is_buried(terrain: &Terrain, layer: Layer, at: Point) -> bool {
    terrain.sense(layer, at, Direction::Down, Face::SidesAndBottom).distance < 0
}

fn has_footing(terrain: &Terrain, at: Point) -> bool {
    let has_floor = |row| {
        terrain.sense(Layer::Front, at.offset(0, row * Tile::SIZE), Direction::Down, Face::Top).distance < Tile::SIZE
    };
    !is_buried(terrain, Layer::Front, at) && (0..FOOTING_TILES).any(has_floor)
}

/// Where he left from, or if that is now inside the ground, the nearest place above or beside it with room for him.
fn open_air_near(terrain: &Terrain, Departure { at, layer, .. }: Departure) -> Point {
    if !is_buried(terrain, layer, at) {
        return at;
    }
    let has_room = |place: &Point| {
        let corners = [(0, 0), (-10, -19), (10, -19), (-10, 19), (10, 19)];
        (0..terrain.columns() as i32 * Tile::SIZE).contains(&place.x)
            && corners.iter().all(|&(x, y)| !is_buried(terrain, layer, place.offset(x, y)))
    };
    let reaches = (0..FURTHEST_RESCUE).step_by(RESCUE_STEP);
    reaches.flat_map(|far| [at.offset(0, -far), at.offset(-far, 0), at.offset(far, 0)]).find(has_room).unwrap_or(at)
}
