//! A flat floor to try scripts on.

use groundspeed::{Error, Event, Inputs, Kind, Layer, Level, Placement, Point, Rules, Setup, Terrain, Tile, World};

pub const FLOOR: i32 = 400;
pub const START: Point = Point::new(400, FLOOR - 20);
pub const REFERENCE: &str = include_str!("../../../../docs/scripts.md");

pub fn compile(text: &str) -> Result<Kind, Error> {
    groundspeed_script::compile("objects/thing.rhai".as_ref(), text)
}

/// The scripts that the reference shows.
pub fn samples() -> Vec<&'static str> {
    REFERENCE.split("```rhai").skip(1).filter_map(|rest| rest.split("```").next()).collect()
}

/// The player has 5 rings. `spawned` are the kinds that the object can spawn.
pub fn world_of(placed: Placement, spawned: &[Kind], rules: Rules) -> World {
    let mut terrain = Terrain::new(80, 30);
    (0..80).for_each(|column| terrain.set(Layer::Front, column, 25, Tile::FULL));
    let level = spawned.iter().fold(Level::builder(terrain).start(START).place(placed), |level, kind| level.kind(kind));
    let mut setup = Setup::default();
    setup.rings = 5;
    World::with_setup(level.build().unwrap().into(), rules, &setup)
}

/// The script's object is `ahead` of the player.
pub fn world(text: &str, ahead: i32) -> World {
    world_of(Placement::of(&compile(text).unwrap(), Point::new(START.x + ahead, START.y)), &[], Rules::S2)
}

pub fn play(world: &mut World, inputs: &str) -> Vec<Event> {
    inputs.parse::<Inputs>().unwrap().frames().iter().flat_map(|&input| world.step(input).iter()).collect()
}

pub fn places(world: &World, kind: &str) -> Vec<Point> {
    let mut places = Vec::new();
    world.objects(|object| places.extend((object.kind == kind).then_some(object.position)));
    places
}
