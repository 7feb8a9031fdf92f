//! `groundspeed bench`.

use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use groundspeed::{Input, World};
use groundspeed_formats::Problem;
use groundspeed_render::{Frame, Renderer, View};

use super::loading::Subject;
use super::special;
use crate::Failure;
use crate::arguments::Bench;
use crate::terminal::say;
use crate::watch::WatchedDisk;

pub fn bench(bench: &Bench) -> Result<(), Failure> {
    let loaded = match bench.script.load_either(&WatchedDisk::default())? {
        Subject::Act(loaded) => loaded,
        Subject::Stage(loaded) if bench.state => {
            return Err(Problem::new(&loaded.level, "--state measures acts, not special stages", "name an act").into());
        }
        Subject::Stage(loaded) => return special::bench(bench, loaded),
    };
    let mut world = loaded.act.world();
    if bench.state {
        say(state_costs(world, loaded.inputs.frames()));
        return Ok(());
    }
    let start = world.snapshot();
    let (scenery, mut frame) = (bench.draw.then(|| loaded.act.scenery()), Frame::new(View::Classic));
    let mut renderer = Renderer::new();
    let lap = |world: &mut World, inputs: &[Input]| {
        world.restore(&start);
        for &input in inputs {
            world.step(input);
            if let Some(scenery) = scenery {
                renderer.draw(world, scenery, black_box(&mut frame));
            }
        }
    };
    measure(bench, &loaded.level, loaded.inputs.frames(), &mut world, lap, World::state_hash)
}

/// The mean over moments all through the run, each of which is copied a few times so as to outweigh the clock.
fn state_costs(mut world: World, inputs: &[Input]) -> String {
    const MOMENTS: usize = 500;
    const COPIES: u32 = 40;
    let (mut saved, mut snapshots, mut restores, mut copies) = (world.snapshot(), Duration::ZERO, Duration::ZERO, 0);
    for stretch in std::iter::once(&[][..]).chain(inputs.chunks(inputs.len().div_ceil(MOMENTS).max(1))) {
        for &input in stretch {
            world.step(input);
        }
        let began = Instant::now();
        for _ in 0..COPIES {
            *black_box(&mut saved) = black_box(&world).snapshot();
        }
        snapshots += began.elapsed();
        let began = Instant::now();
        for _ in 0..COPIES {
            black_box(&mut world).restore(black_box(&saved));
        }
        restores += began.elapsed();
        copies += COPIES;
    }
    let [snapshot, restore] = [snapshots, restores].map(|time| (time / copies).as_nanos());
    format!(r#"{{"snapshot_ns": {snapshot}, "restore_ns": {restore}, "world_bytes": {}}}"#, size_of::<World>())
}

/// Times laps of `inputs`, each of which `lap` runs from the start.
pub(super) fn measure<W>(
    bench: &Bench,
    level: &Path,
    inputs: &[Input],
    world: &mut W,
    mut lap: impl FnMut(&mut W, &[Input]),
    hash: impl Fn(&W) -> u64,
) -> Result<(), Failure> {
    if inputs.is_empty() {
        return Err(Problem::new(level, "there are no inputs to replay", "add --inputs or --replay").into());
    }
    let began = Instant::now();
    let frames = bench.frames.unwrap_or(if bench.draw { 20_000 } else { 10_000_000 });
    let mut left = frames;
    while left > 0 {
        let inputs = &inputs[..left.min(inputs.len() as u64) as usize];
        lap(world, inputs);
        // Every lap but the last would otherwise be dead code.
        black_box(&*world);
        left -= inputs.len() as u64;
    }
    let seconds = began.elapsed().as_secs_f64().max(1e-9);

    let hash = hash(world);
    say(format!("{:.0} frames/s ({frames} frames in {seconds:.3} s), state hash {hash:016x}", frames as f64 / seconds));
    Ok(())
}
