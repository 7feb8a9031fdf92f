use groundspeed::{Layer, LevelBuilder, Tile};
use groundspeed_tasks::{Batch, STATE_LEN, Settings};

use crate::support::*;

/// Where each part begins, as the manual has it.
const FLOORS: usize = 20;
const ROOFS: usize = 44;
const PITS: usize = 68;
const DANGERS: usize = 92;
const SOLIDS: usize = 113;
const RINGS: usize = 134;
/// The player stands in this column of tiles, which is the seventh that he sees.
const COLUMN: usize = START_X as usize / 16;

fn state_in(level: LevelBuilder, goal_x: i32) -> Vec<f32> {
    step_all(&mut single(course(level, Some(goal_x)), plain()), &[NONE])
}

fn pixels(value: f32) -> i32 {
    (64.0 * value / (1.0 - value.abs())).round() as i32
}

#[test]
fn it_shows_walls_roofs_and_pits_towards_the_goal() {
    for (goal_x, heading) in [(3000, 1), (100, -1)] {
        let ahead = |tiles: isize| COLUMN.wrapping_add_signed(tiles * heading);
        let mut terrain = ground(ahead(9)..ahead(9) + 1);
        (18..20).for_each(|row| terrain.set(Layer::Front, ahead(3), row, Tile::FULL));
        terrain.set(Layer::Front, ahead(-2), 15, Tile::FULL);
        let state = state_in(level(terrain, &[]), goal_x);
        let only = |place: usize, value: f32| Vec::from_iter((0..24).map(|at| if at == place { value } else { 0.0 }));
        let mut floors = only(9, 32.0 / 96.0);
        floors[15] = -1.0;
        assert_eq!(state[FLOORS..ROOFS], floors);
        assert_eq!((&state[ROOFS..PITS], &state[PITS..DANGERS]), (&only(4, 0.5)[..], &only(15, 1.0)[..]));
        assert_eq!(state[5], heading as f32);
    }
}

#[test]
fn it_follows_a_hollow_hill_and_counts_a_bridge_as_floor() {
    let mut hill = ground(COLUMN + 1..200);
    (1..18).for_each(|tiles| hill.set(Layer::Front, COLUMN + tiles, 20 - tiles, Tile::FULL));
    let state = state_in(level(hill, &[]), 3000);
    assert!((0..18).all(|tiles| pixels(state[FLOORS + 6 + tiles]) == 16 * tiles as i32));

    let state = state_in(level(ground(64..78), &[("bridge", 70 * 16, FLOOR + 8)]), 3000);
    assert_eq!(state[PITS + 7..DANGERS], [&[0.0; 13][..], &[1.0, 1.0, 0.0, 0.0]].concat());
}

#[test]
fn it_lists_the_nearest_things_of_each_sort() {
    let objects = [
        ("spikes", 1100, FLOOR - 16),
        ("beetle", 1200, FLOOR - 14),
        ("spikes", 920, FLOOR - 16),
        ("spikes", 1280, FLOOR - 16),
        ("spring", 1150, FLOOR - 8),
        ("rock", 1060, FLOOR - 16),
        ("ring", 1040, FLOOR - 60),
    ];
    let state = state_in(level(ground(0..0), &objects), 3000);
    let thing = |at: usize| (state[at], (pixels(state[at + 1]) + 5).div_euclid(10) * 10, state[at + 6]);
    assert_eq!([0, 7, 14].map(|at| thing(DANGERS + at)), [(1.0, 100, 0.0), (1.0, 200, 1.0), (1.0, -80, 0.0)]);
    assert_eq!([0, 7, 14].map(|at| thing(SOLIDS + at)), [(1.0, 60, 0.0), (1.0, 150, 1.0), (0.0, 0, 0.0)]);
    assert_eq!((state[RINGS], pixels(state[RINGS + 1]), pixels(state[RINGS + 2])), (1.0, 40, 40));
    assert_eq!(state[RINGS + 3..], [0.0; 3]);
}

#[test]
fn it_shows_speed_and_a_held_jump() {
    let mut batch = single(flat(3000), plain());
    let running = step_all(&mut batch, &[RIGHT]);
    assert_eq!((running[0], running[8], running[14]), (48.0 / 1072.0, 0.0, 0.0));
    let jumping = step_all(&mut batch, &[JUMP]);
    assert!(jumping[1] < -0.5 && jumping[8..10] == [1.0; 2] && jumping[14] == 1.0);
}

#[test]
fn every_value_stays_in_range_in_whole_levels() {
    let courses = ["bundled:lantern-grotto-1", "generated:train/1@5", "generated:test/2@5"].map(named).into();
    let (mut batch, mut dice) = (Batch::new(courses, 12, Settings::default()).unwrap(), fastrand::Rng::with_seed(4));
    let mut has_varied = [false; STATE_LEN];
    for _ in 0..600 {
        for (at, value) in step_all(&mut batch, &wander(&mut dice, 12)).into_iter().enumerate() {
            assert!((-1.0..=1.0).contains(&value), "{value} at {}", at % STATE_LEN);
            has_varied[at % STATE_LEN] |= value != 0.0;
        }
    }
    assert!(has_varied.iter().filter(|&&it| it).count() > 100);
}
