use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use groundspeed::{Layer, Level, LevelBuilder, Placement, Point, Rules, Terrain, Tile, World};
use groundspeed_formats::Disk;
use groundspeed_game::Act;
use groundspeed_tasks::{Autoreset, Batch, Course, Observations, Outcome, STATE_LEN, Settings};

pub const NONE: i64 = 0;
pub const LEFT: i64 = 1;
pub const RIGHT: i64 = 2;
pub const JUMP: i64 = 7;

/// The first solid row of flat ground.
pub const FLOOR: i32 = 320;
pub const START_X: i32 = 1000;

/// Flat ground, 3,200 pixels long, but for a pit in some columns of tiles.
pub fn ground(pit: Range<usize>) -> Terrain {
    let mut terrain = Terrain::new(200, 24);
    (0..200)
        .filter(|column| !pit.contains(column))
        .for_each(|column| terrain.set(Layer::Front, column, 20, Tile::FULL));
    terrain
}

pub fn level(terrain: Terrain, objects: &[(&str, i32, i32)]) -> LevelBuilder {
    let level = Level::builder(terrain).start(Point::new(START_X, FLOOR - 20));
    objects.iter().fold(level, |level, &(kind, x, y)| level.place(Placement::new(kind, Point::new(x, y)).unwrap()))
}

pub fn world(level: LevelBuilder) -> World {
    World::new(level.build().unwrap().into(), Rules::S2)
}

pub fn course(level: LevelBuilder, goal_x: Option<i32>) -> Arc<Course> {
    Course::bare(world(level), goal_x).unwrap().into()
}

pub fn flat(signpost_x: i32) -> Arc<Course> {
    course(level(ground(0..0), &[("signpost", signpost_x, FLOOR - 24)]), None)
}

pub fn named(name: &str) -> Arc<Course> {
    Course::new(Act::open(&Disk, Path::new(name)).unwrap().into(), None).unwrap().into()
}

/// No stickiness and no autoreset.
pub fn plain() -> Settings {
    Settings { stickiness: 0.0, autoreset: Autoreset::Off, ..Settings::default() }
}

pub fn single(course: Arc<Course>, settings: Settings) -> Batch {
    Batch::new(vec![course], 1, settings).unwrap()
}

/// Steps a batch, and gives its state vectors.
pub fn step_all(batch: &mut Batch, actions: &[i64]) -> Vec<f32> {
    let mut states = vec![f32::NAN; batch.len() * STATE_LEN];
    batch.step(actions, Observations::State(&mut states), None).unwrap();
    states
}

pub fn states(batch: &Batch) -> Vec<f32> {
    let mut states = vec![f32::NAN; batch.len() * STATE_LEN];
    batch.observe(Observations::State(&mut states)).unwrap();
    states
}

pub fn step(batch: &mut Batch, action: i64) -> Outcome {
    step_all(batch, &[action]);
    batch.outcomes()[0]
}

/// Plays an episode out, and gives its last outcome and its whole reward.
pub fn play(batch: &mut Batch, mut policy: impl FnMut(&World) -> i64) -> (Outcome, f64) {
    let mut total = 0.0;
    loop {
        let action = policy(batch.world(0).unwrap());
        let outcome = step(batch, action);
        total += outcome.reward;
        if outcome.terminated || outcome.truncated {
            return (outcome, total);
        }
    }
}

/// Random actions that mostly go right.
pub fn wander(dice: &mut fastrand::Rng, count: usize) -> Vec<i64> {
    (0..count).map(|_| if dice.u8(..4) > 0 { RIGHT } else { dice.i64(0..8) }).collect()
}
