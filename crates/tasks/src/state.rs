//! The state vector. `docs/tasks.md` has its layout.
//!
//! It says nothing of where in the level the player is, so what is learnt carries over to other levels. Whatever is
//! measured along x is measured towards the goal.

use groundspeed::{Condition, Input, PlayerView, Pose, Role, Thing, Tile, VIEW_HEIGHT, World};

use crate::Course;
use crate::relief::Gap;

const PLAYER_LEN: usize = 20;
/// Columns of tiles, and how many of them are behind the player's own.
const COLUMNS: usize = 24;
const BEHIND: usize = 6;
const DANGERS: usize = 3;
const SOLIDS: usize = 3;
const RINGS: usize = 2;
const THING_LEN: usize = 7;
const RING_LEN: usize = 3;

/// The number of values in a state vector.
pub const STATE_LEN: usize = PLAYER_LEN + 3 * COLUMNS + (DANGERS + SOLIDS) * THING_LEN + RINGS * RING_LEN;

/// The floor is followed uphill from this far above it.
const CLEARANCE: i32 = 24;
/// Things further above or below than this are not listed.
const THING_RANGE: i32 = 192;

pub(crate) fn write(course: &Course, world: &World, out: &mut [f32]) {
    let (player, heading) = (world.player(), course.heading());
    let mut sight = Sight::new(course, world, &player);
    let ends = [0, COLUMNS - 1].map(|place| sight.column(place) * Tile::SIZE);
    world.things(ends[0].min(ends[1]), ends[0].max(ends[1]) + Tile::SIZE, |thing| sight.add(thing));

    let (own, out) = out.split_at_mut(PLAYER_LEN);
    own.copy_from_slice(&describe_player(world, &player, heading));
    let (ground, out) = out.split_at_mut(3 * COLUMNS);
    sight.write_ground(world.bounds().bottom + VIEW_HEIGHT, ground);
    let (dangers, out) = out.split_at_mut(DANGERS * THING_LEN);
    sight.write_things::<THING_LEN>(&sight.dangers.0, dangers);
    let (solids, rings) = out.split_at_mut(SOLIDS * THING_LEN);
    sight.write_things::<THING_LEN>(&sight.solids.0, solids);
    sight.write_things::<RING_LEN>(&sight.rings.0, rings);
}

fn describe_player(world: &World, player: &PlayerView, heading: i32) -> [f32; PLAYER_LEN] {
    let across_tile = if heading > 0 { player.position.x & 15 } else { !player.position.x & 15 };
    [
        speed(player.x_speed * heading),
        speed(player.y_speed),
        speed(player.ground_speed * heading),
        (player.angle.sin() * heading) as f32 / 256.0,
        player.angle.cos() as f32 / 256.0,
        heading as f32,
        across_tile as f32 / 16.0,
        (player.facing_left == (heading > 0)).into(),
        player.airborne.into(),
        player.rolling.into(),
        player.pushing.into(),
        player.on_object.into(),
        matches!(player.pose, Pose::Crouch | Pose::SpinDash).into(),
        (player.pose == Pose::SpinDash).into(),
        world.holds(Input::JUMP).into(),
        (player.control_lock > 0).into(),
        (player.condition != Condition::Normal).into(),
        (world.rings() > 0 || player.shield.is_some()).into(),
        (player.invincible || player.flashing).into(),
        if player.underwater { (player.air_seconds.min(30) + 1) as f32 / 31.0 } else { 0.0 },
    ]
}

/// Brings any distance within -1 to 1, and keeps the most detail in the short ones. 64 pixels are a half.
fn distance(pixels: i32) -> f32 {
    pixels as f32 / ((pixels as f32).abs() + 64.0)
}

/// The same for 256ths of a pixel a frame. 4 pixels a frame are a half.
fn speed(speed: i32) -> f32 {
    speed as f32 / ((speed as f32).abs() + 1024.0)
}

/// What is around the player.
struct Sight<'a> {
    player: &'a PlayerView,
    heading: i32,
    floors: [i32; COLUMNS],
    roofs: [i32; COLUMNS],
    dangers: Nearest<DANGERS>,
    solids: Nearest<SOLIDS>,
    rings: Nearest<RINGS>,
}

impl<'a> Sight<'a> {
    fn new(course: &Course, world: &World, player: &'a PlayerView) -> Self {
        let (dangers, solids, rings) = (Nearest::NONE, Nearest::NONE, Nearest::NONE);
        let (floors, roofs) = ([0; COLUMNS], [0; COLUMNS]);
        let mut sight = Self { player, heading: course.heading(), floors, roofs, dangers, solids, rings };
        let relief = course.reliefs.get(course.start().level(), world.era(), player.layer);
        // Hills are often hollow, so a level look would pass under their surface and find a pit.
        let mut look = |y: i32, place: usize| {
            let Gap { floor, roof } = relief.gap(sight.column(place), y);
            (sight.floors[place], sight.roofs[place]) = (floor.into(), roof.into());
            player.position.y.min(i32::from(floor) - CLEARANCE)
        };
        let y = look(player.position.y, BEHIND);
        (BEHIND + 1..COLUMNS).fold(y, &mut look);
        (0..BEHIND).rev().fold(y, &mut look);
        sight
    }

    fn column(&self, place: usize) -> i32 {
        (self.player.position.x >> 4) + (place as i32 - BEHIND as i32) * self.heading
    }

    fn add(&mut self, thing: Thing) {
        let (at, (width, height)) = (thing.position, thing.radii);
        let (across, down) = ((at.x - self.player.position.x) * self.heading, at.y - self.player.position.y);
        if thing.role == Role::Solid {
            self.raise_floor(thing);
        }
        if down.abs() - height > THING_RANGE {
            return;
        }
        // What he has passed matters less than what is coming.
        let remoteness = (across - width).max(0) + 3 * (-across - width).max(0) + (down.abs() - height).max(0);
        match thing.role {
            Role::Enemy | Role::Hazard => self.dangers.offer(remoteness, thing),
            Role::Solid | Role::Spring => self.solids.offer(remoteness, thing),
            Role::Ring => self.rings.offer(remoteness, thing),
        }
    }

    /// Counts a solid as ground: as a roof if he could walk under it, and otherwise as a floor.
    fn raise_floor(&mut self, Thing { position, radii: (width, height), .. }: Thing) {
        let place = |x: i32| ((x >> 4) - (self.player.position.x >> 4)) * self.heading + BEHIND as i32;
        let ends = [position.x - width, position.x + width - 1].map(place);
        let (top, bottom) = (position.y - height, position.y + height);
        for place in ends[0].min(ends[1]).max(0)..(ends[0].max(ends[1]) + 1).min(COLUMNS as i32) {
            let (floor, roof) = (&mut self.floors[place as usize], &mut self.roofs[place as usize]);
            if bottom < self.player.position.y.min(*floor - CLEARANCE) - CLEARANCE {
                *roof = bottom.max(*roof);
            } else {
                *floor = top.min(*floor);
            }
        }
    }

    fn write_ground(&self, deadly_below: i32, out: &mut [f32]) {
        let ([floors, roofs, pits], _) = out.as_chunks_mut::<COLUMNS>() else { return };
        let feet = self.player.position.y + self.player.height_radius + 1;
        let deepest = (deadly_below + self.player.height_radius).min(i32::from(Gap::OPEN.floor) - 1);
        for place in 0..COLUMNS {
            let (floor, roof) = (self.floors[place], self.roofs[place]);
            floors[place] = if floor > deepest { -1.0 } else { distance(feet - floor) };
            roofs[place] = if roof == i32::from(Gap::OPEN.roof) { 0.0 } else { 1.0 - distance((feet - roof).max(0)) };
            pits[place] = (floor > deepest).into();
        }
    }

    /// Writes the first `LEN` values of each.
    fn write_things<const LEN: usize>(&self, things: &[(i32, Option<Thing>)], out: &mut [f32]) {
        for (out, (_, thing)) in out.as_chunks_mut::<LEN>().0.iter_mut().zip(things) {
            let values = thing.map_or([0.0; THING_LEN], |Thing { role, position, radii, x_speed }| {
                [
                    1.0,
                    distance((position.x - self.player.position.x) * self.heading),
                    distance(self.player.position.y - position.y),
                    distance(radii.0),
                    distance(radii.1),
                    speed(x_speed * self.heading),
                    matches!(role, Role::Enemy | Role::Spring).into(),
                ]
            });
            out.copy_from_slice(&values[..LEN]);
        }
    }
}

/// The least remote things so far, in order.
struct Nearest<const COUNT: usize>([(i32, Option<Thing>); COUNT]);

impl<const COUNT: usize> Nearest<COUNT> {
    const NONE: Self = Self([(i32::MAX, None); COUNT]);

    fn offer(&mut self, remoteness: i32, thing: Thing) {
        let mut moving = (remoteness, Some(thing));
        for held in self.0.iter_mut().filter(|held| remoteness < held.0) {
            std::mem::swap(held, &mut moving);
        }
    }
}
