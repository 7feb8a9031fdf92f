//! Seeded chaos: any inputs, under any mix of rules, on random terrain crowded with objects.
//!
//! `GROUNDSPEED_CHAOS_FRAMES` makes the run longer, and `GROUNDSPEED_CHAOS_SEED` is the seed that it starts from.

mod allocations;
mod chance;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use chance::one_in;
use fastrand::Rng;
use groundspeed::special::StageWorld;
use groundspeed::{Event, Events, Input, Progress, World};

const FRAMES: u64 = 600_000;
const WORLDS_IN_A_LEVEL: usize = 6;
const STRETCH: usize = 400;
/// Enough for the clock to run out.
const STRETCHES_OF_A_MARATHON: usize = 100;

/// What a run has got through.
#[derive(Default)]
struct Tally {
    frames: u64,
    frames_again: u64,
    events: Vec<Event>,
}

impl Tally {
    fn note(&mut self, raised: &[Events]) {
        self.frames += raised.len() as u64;
        for event in raised.iter().flat_map(|events| events.iter()) {
            if !self.events.contains(&event) {
                self.events.push(event);
            }
        }
    }
}

/// Plays one seed after another, and fails at the end with all that went wrong, or if chaos never got as far as `due`.
fn run(play: fn(&mut Rng, &mut Tally), due: &[Event]) {
    let setting = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().expect(name));
    let (frames, first) = (setting("GROUNDSPEED_CHAOS_FRAMES"), setting("GROUNDSPEED_CHAOS_SEED"));
    let (mut tally, mut failed, mut seed) = (Tally::default(), Vec::new(), first.unwrap_or(0));
    while tally.frames < frames.unwrap_or(FRAMES) && failed.len() < 20 {
        if catch_unwind(AssertUnwindSafe(|| play(&mut Rng::with_seed(seed), &mut tally))).is_err() {
            eprintln!("seed {seed} failed");
            failed.push(seed);
        }
        seed += 1;
        if seed.is_multiple_of(1000) {
            eprintln!("{} frames before seed {seed}", tally.frames);
        }
    }
    let Tally { frames, frames_again, events } = tally;
    println!("{frames} frames before seed {seed}, {frames_again} of them again, {} kinds of event", events.len());
    assert!(failed.is_empty(), "these seeds failed: {failed:?}");
    let missed: Vec<_> = due.iter().filter(|event| !events.contains(event)).collect();
    assert!(first.is_some() || missed.is_empty(), "the run is too tame: it has no {missed:?}");
}

fn look_at(world: &World) {
    world.sprites(|_| {});
    world.steady_sprites(|_| {});
    world.objects(|_| {});
    world.things(world.camera().x, world.camera().x + 320, |_| {});
    _ = (world.player(), world.follower(), world.boss(), world.warp(), world.results(), world.fault());
}

/// Goes back to before `inputs`, strays into another future, and goes back again to play them as they were.
///
/// The second time it steps with outlines, which skips no object's turn.
fn play_and_roll_back(world: &mut World, inputs: &[Input], rng: &mut Rng, tally: &mut Tally) {
    let (before, mut raised) = (world.snapshot(), Vec::with_capacity(inputs.len()));
    let allocations = allocations::count();
    raised.extend(inputs.iter().map(|&input| world.step(input)));
    let is_custom = world.level().custom_kinds().next().is_some();
    assert!(allocations::count() == allocations || is_custom, "stepping allocated");
    tally.note(&raised);
    look_at(world);
    if !one_in(rng, 4) {
        return;
    }

    let (after, hash, mut outlines) = (world.snapshot(), world.state_hash(), Vec::new());
    world.restore(&before);
    chance::inputs(rng, 20).into_iter().for_each(|input| _ = world.step(input));
    world.restore(&before);
    for (&input, events) in inputs.iter().zip(raised) {
        assert_eq!(world.step_with_outlines(input, &mut outlines), events);
        if one_in(rng, 16) {
            look_at(world);
        }
    }
    assert!(world.snapshot() == after && world.state_hash() == hash, "rollback gave another state");
    tally.frames_again += inputs.len() as u64;
}

fn play_level(rng: &mut Rng, tally: &mut Tally) {
    let (level, mix) = (Arc::new(chance::level(rng)), chance::rules(rng));
    let rules = |rng: &mut Rng| if rng.bool() { mix } else { chance::preset(rng) };
    for _ in 0..WORLDS_IN_A_LEVEL {
        let mut world = World::with_setup(level.clone(), rules(rng), &chance::setup(rng, &level));
        let stretches = if one_in(rng, 200) { STRETCHES_OF_A_MARATHON } else { rng.usize(2..10) };
        for inputs in chance::inputs(rng, stretches * STRETCH).chunks(STRETCH) {
            let had_ended = world.progress() == Progress::GameOver;
            play_and_roll_back(&mut world, inputs, rng, tally);
            // What the lab, a reloaded map and a rewind past a change of rules do to a world.
            match rng.u8(..100) {
                _ if had_ended => break,
                0 | 1 => world.change_rules(rules(rng)),
                2 => world.change_level(chance::level(rng).into(), rules(rng)),
                3 => {
                    let earlier = world.snapshot();
                    world.change_rules(rules(rng));
                    world.restore(&earlier);
                }
                _ => {}
            }
        }
    }
}

fn play_stage(rng: &mut Rng, tally: &mut Tally) {
    let mut world = StageWorld::new(chance::stage(rng).into(), chance::preset(rng), chance::character(rng));
    for inputs in chance::inputs(rng, 10 * STRETCH).chunks(STRETCH) {
        let before = world.snapshot();
        let [first, again] = [(); 2].map(|()| {
            world.restore(&before);
            let seen = |&input| (world.step(input), (world.runner(), world.ufos().last()));
            (inputs.iter().map(seen).unzip::<_, _, Vec<_>, Vec<_>>(), world.state_hash())
        });
        assert!(first == again, "rollback gave another state");
        tally.note(&first.0.0);
        tally.frames_again += inputs.len() as u64;
    }
}

#[test]
fn a_level_never_panics_or_allocates_and_rolls_back_exactly() {
    use Event::*;
    run(play_level, &[WarpEnd, Respawn, GameOver, ActFinished, BossHit, Drown, RingsLost, MonitorBroken]);
}

#[test]
fn a_special_stage_never_panics_and_rolls_back_exactly() {
    run(play_stage, &[Event::TallyEnd, Event::Gem, Event::TimeOver, Event::TimeUfo]);
}

#[test]
fn a_world_is_small() {
    assert!(size_of::<World>() < 16 * 1024, "{} bytes", size_of::<World>());
}
