//! What `run`, `check` and `bench` do with a special stage.

use std::path::Path;

use groundspeed::special::StageWorld;
use groundspeed::{Input, Progress};
use groundspeed_formats::{
    OBJECTS_HEADER, Problem, STAGE_TRACE_HEADER, StageMap, write_stage_trace_row, write_ufo_rows,
};
use groundspeed_render::{Frame, View};

use super::bench::measure;
use super::loading::LoadedStage;
use super::recording::save_stage_replay;
use super::run::{write_screenshot, write_table};
use crate::arguments::{Bench, Run};
use crate::terminal::{count, say, warn};
use crate::{Failure, output};

pub(super) fn run(run: &Run, LoadedStage { level, stage, inputs, replay }: LoadedStage) -> Result<(), Failure> {
    let mut world = stage.world();
    for &input in inputs.frames() {
        world.step(input);
    }
    if let Some(path) = &run.trace {
        write_table(path, STAGE_TRACE_HEADER, &inputs, stage.world(), StageWorld::step, write_stage_trace_row)?;
    }
    if let Some(path) = &run.objects {
        write_table(path, OBJECTS_HEADER, &inputs, stage.world(), StageWorld::step, |out, frame, _, world| {
            write_ufo_rows(out, frame, world)
        })?;
    }
    if let Some(path) = &run.audio {
        super::audio::record_stage(path, &stage, &inputs)?;
    }
    if let Some(path) = &run.screenshot {
        let mut frame = Frame::new(run.picture.view());
        stage.draw(&world, &mut frame);
        write_screenshot(path, &frame)?;
    }
    super::video::write(run, inputs.frames(), stage.world(), StageWorld::step, |world, frame| {
        stage.draw(world, frame)
    })?;
    if run.overlay {
        warn(Problem::new(&level, "a special stage has no overlay", "use --trace and --objects"));
    }
    if let Some(path) = &run.record {
        save_stage_replay(path, &level, stage.hero(), &inputs, &world)?;
    }
    if let (Some(replay), Some(path)) = (&replay, &run.script.replay) {
        replay.special_stage_drift(path, &world).iter().for_each(warn);
    }
    output::report(run.outputs(), summary(&world, inputs.frames().len()));
    Ok(())
}

fn summary(world: &StageWorld, frames: usize) -> String {
    let outcome = match world.progress() {
        Progress::Finished => "won",
        Progress::GameOver => "time up",
        _ => "playing",
    };
    let (at, score) = (world.runner().position, world.bonuses().map_or(0, |bonuses| bonuses.score));
    let (ufos, seconds, rings) = (world.ufos_left(), world.seconds(), world.rings());
    format!(
        "{frames} frames: {outcome} at {},{}; UFOs {ufos}, seconds {seconds}, rings {rings}, score {score}",
        at.x, at.y
    )
}

pub(super) fn report(map: &StageMap, level: &Path) {
    for warning in &map.warnings {
        say(format!("warning: {warning}"));
    }
    let (width, height) = map.stage.size();
    let (ufos, warnings) = (count(map.stage.ufo_count(), "UFO"), count(map.warnings.len(), "warning"));
    say(format!("{}: a special stage of {width}x{height} pixels, {ufos}, no errors, {warnings}", level.display()));
}

pub(super) fn bench(bench: &Bench, LoadedStage { level, stage, inputs, .. }: LoadedStage) -> Result<(), Failure> {
    let mut world = stage.world();
    let (start, mut frame) = (world.snapshot(), Frame::new(View::Classic));
    let lap = |world: &mut StageWorld, inputs: &[Input]| {
        world.restore(&start);
        for &input in inputs {
            world.step(input);
            if bench.draw {
                stage.draw(world, std::hint::black_box(&mut frame));
            }
        }
    };
    measure(bench, &level, inputs.frames(), &mut world, lap, StageWorld::state_hash)
}
