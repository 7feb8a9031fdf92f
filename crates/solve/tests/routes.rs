//! Small levels, each of which needs one thing of the search.

use std::num::NonZeroUsize;
use std::ops::{ControlFlow, Range};
use std::time::Duration;

use groundspeed::{
    Character, Era, Event, Layer, Level, LevelBuilder, Placement, Point, Progress, Rules, Setup, Terrain, Tile, World,
};
use groundspeed_solve::{Options, Outcome, Route, solve};

const FLOOR: i32 = 640;
const STANDING: i32 = FLOOR - 20;

/// Columns and rows of solid tiles.
type Block = (Range<usize>, Range<usize>);

const GROUND: Block = (0..240, 40..44);

fn thing(kind: &str, x: i32, y: i32) -> Placement {
    let kind = groundspeed_script::standard_kinds().iter().find(|known| known.name() == kind);
    Placement::of(kind.unwrap(), Point::new(x, y))
}

fn signpost() -> Placement {
    thing("signpost", 1600, FLOOR - 24)
}

fn terrain(blocks: &[Block]) -> Terrain {
    let mut terrain = Terrain::new(240, 44);
    for (columns, rows) in blocks.iter().cloned() {
        for (column, row) in columns.flat_map(|column| rows.clone().map(move |row| (column, row))) {
            [Layer::Front, Layer::Back].into_iter().for_each(|layer| terrain.set(layer, column, row, Tile::FULL));
        }
    }
    terrain
}

fn world_of(character: Character, level: LevelBuilder, things: &[Placement]) -> World {
    let level = things.iter().cloned().fold(level, LevelBuilder::place);
    let mut setup = Setup::default();
    setup.character = character;
    World::with_setup(level.start(Point::new(400, STANDING)).build().unwrap().into(), Rules::S2, &setup)
}

fn world(blocks: &[Block], things: &[Placement]) -> World {
    world_of(Character::Runner, Level::builder(terrain(blocks)), things)
}

/// A search that the clock has no part in.
fn search(world: &World, change: impl FnOnce(&mut Options)) -> Outcome {
    let mut options = Options::default();
    (options.threads, options.time) = (NonZeroUsize::MIN, Duration::MAX);
    (options.first, options.effort) = (true, Some(3_000_000));
    change(&mut options);
    solve(world, &options, |_| ControlFlow::Continue(()))
}

/// Plays a route, which must lose no life, and lists what happened.
fn play(world: &mut World, route: &Route) -> Vec<Event> {
    let events: Vec<_> = route.inputs.frames().iter().flat_map(|&input| world.step(input).iter()).collect();
    assert!(!events.contains(&Event::Death));
    events
}

#[track_caller]
fn finish(mut world: World) -> Vec<Event> {
    let route = search(&world, |_| {}).route.expect("a route");
    let events = play(&mut world, &route);
    assert_eq!(world.progress(), Progress::Finished);
    events
}

#[test]
fn it_jumps_pits_and_walls() {
    finish(world(&[(0..45, 40..44), (55..120, 40..44), (70..72, 35..40)], &[signpost()]));
}

#[test]
fn it_goes_back_for_a_spring() {
    let (cliff, roof) = ((60..120, 26..44), (12..60, 26..27));
    let spring = thing("spring", 120, FLOOR - 8).set("strength", "red").unwrap();
    assert!(finish(world(&[GROUND, cliff, roof], &[spring, thing("signpost", 1600, 392)])).contains(&Event::Spring));
}

/// A wall, but for a doorway that a button opens.
fn gate() -> (Block, Placement) {
    ((60..62, 0..36), thing("breakable_wall", 976, FLOOR - 32).set("opened_by", "button").unwrap())
}

#[test]
fn it_goes_back_for_the_button_that_opens_a_gate() {
    let ((wall, gate), shelf) = (gate(), (4..10, 36..37));
    let button = thing("button", 112, FLOOR - 72).set("stays_on", "true").unwrap();
    assert!(finish(world(&[GROUND, wall, shelf], &[button, gate, signpost()])).contains(&Event::Button));
}

#[test]
fn it_pushes_a_block_to_climb_on() {
    let (block, cliff) = (thing("pushable_block", 600, FLOOR - 16), (60..240, 32..40));
    let level = Level::builder(terrain(&[GROUND, cliff]));
    let events = finish(world_of(Character::Runner, level, &[block, thing("signpost", 1600, FLOOR - 152)]));
    assert!(events.contains(&Event::BlockPush));
}

#[test]
fn it_travels_to_the_time_in_which_the_way_is_open() {
    let walled = Level::builder(terrain(&[GROUND, (170..174, 0..40)]));
    let level = walled.terrain_during(Era::Past.into(), terrain(&[GROUND]));
    let things = [thing("time_post", 2400, FLOOR - 32), thing("signpost", 3200, FLOOR - 24)];
    assert!(finish(world_of(Character::Runner, level, &things)).contains(&Event::WarpEnd));
}

#[test]
fn the_flyer_and_the_glider_get_over_what_stops_the_runner() {
    let blocks = [GROUND, (60..64, 24..40)];
    let level = || Level::builder(terrain(&blocks));
    assert!(finish(world_of(Character::Flyer, level(), &[signpost()])).contains(&Event::Flap));
    assert!(finish(world_of(Character::Glider, level(), &[signpost()])).contains(&Event::Grab));

    let outcome = search(&world(&blocks, &[signpost()]), |options| options.effort = Some(100_000));
    assert_eq!(outcome.route, None);
    assert!((900..960).contains(&outcome.furthest.x) && outcome.furthest.y >= STANDING, "{outcome:?}");
}

#[test]
fn it_opens_a_capsule_and_keeps_out_of_a_giant_ring() {
    let events = finish(world(&[GROUND], &[thing("giant_ring", 800, STANDING), thing("capsule", 1600, FLOOR - 32)]));
    assert!(events.contains(&Event::CapsuleOpened) && !events.contains(&Event::GiantRing));
}

#[test]
fn it_beats_each_boss() {
    for boss in ["wrecker", "angler", "pendulum"] {
        let things = [thing(boss, 900, FLOOR - 80), thing("capsule", 1380, FLOOR - 32)];
        assert!(finish(world(&[GROUND], &things)).contains(&Event::BossBeaten), "{boss}");
    }
}

#[test]
fn it_stops_at_a_place_even_behind_the_start() {
    let (mut world, place) = (world(&[GROUND], &[signpost()]), Point::new(100, STANDING - 70));
    let route = search(&world, |options| options.to = Some(place)).route.unwrap();
    play(&mut world, &route);
    let at = world.player().position;
    assert!((at.x - place.x).abs() <= 16 && (at.y - place.y).abs() <= 16);
    assert_eq!(route.frames, route.inputs.frames().len());
}

#[test]
fn it_beats_holding_right_and_never_does_worse_than_it_was_given() {
    let world = world(&[GROUND], &[signpost()]);
    let against =
        |effort| search(&world, |options| (options.to_beat, options.effort) = ("600:R".parse().unwrap(), Some(effort)));
    let (idle, faster) = (against(1), against(3_000_000));
    assert_eq!(Some(idle.route.unwrap().frames), idle.frames_to_beat);
    assert!(faster.route.unwrap().frames < faster.frames_to_beat.unwrap());
}

#[test]
fn one_thread_finds_the_same_route_again_and_several_find_one_in_little_memory() {
    let world = world(&[GROUND, (70..72, 35..40)], &[signpost()]);
    let improved = || search(&world, |options| (options.first, options.effort) = (false, Some(150_000)));
    assert!(improved().route.is_some() && improved() == improved());
    let crowded = search(&world, |options| (options.threads, options.memory) = (3.try_into().unwrap(), 16 << 20));
    assert!(crowded.route.is_some());
}

#[test]
fn the_watcher_can_end_a_search_and_keep_its_route() {
    let mut options = Options::default();
    (options.threads, options.time) = (NonZeroUsize::MIN, Duration::MAX);
    let once_found =
        |so_far: &Outcome| so_far.route.as_ref().map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(()));
    assert!(solve(&world(&[GROUND], &[signpost()]), &options, once_found).route.is_some());
}
