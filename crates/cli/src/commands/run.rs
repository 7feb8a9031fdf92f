//! `groundspeed run`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use groundspeed::{Condition, Events, Input, Inputs, Progress, World};
use groundspeed_formats::{OBJECTS_HEADER, Problem, script_fault, trace_header, write_object_rows, write_trace_row};
use groundspeed_render::{Frame, Renderer};

use super::loading::{Loaded, Subject};
use super::recording::save_replay;
use super::special;
use crate::arguments::Run;
use crate::spot::Spot;
use crate::terminal::warn;
use crate::watch::WatchedDisk;
use crate::{Failure, output};

impl Run {
    /// Every file that it writes.
    pub(super) fn outputs(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.trace, &self.objects, &self.screenshot, &self.audio, &self.video.path, &self.record]
            .into_iter()
            .flatten()
    }
}

pub fn run(run: &Run) -> Result<(), Failure> {
    let disk = WatchedDisk::default();
    let subject = run.script.load_either(&disk)?;
    disk.protect(run.outputs())?;
    match subject {
        Subject::Act(loaded) => run_act(run, &loaded),
        Subject::Stage(loaded) => special::run(run, loaded),
    }
}

fn run_act(run: &Run, loaded: &Loaded) -> Result<(), Failure> {
    let mut world = loaded.act.world();
    let mut outlines = Vec::new();
    if let Some((&last, rest)) = loaded.inputs.frames().split_last() {
        for &input in rest {
            world.step(input);
        }
        world.step_with_outlines(last, &mut outlines);
    }
    if let Some(path) = &run.trace {
        write_table(path, &trace_header(&world), &loaded.inputs, loaded.act.world(), World::step, write_trace_row)?;
    }
    if let Some(path) = &run.objects {
        write_table(path, OBJECTS_HEADER, &loaded.inputs, loaded.act.world(), World::step, |out, frame, _, world| {
            write_object_rows(out, frame, world)
        })?;
    }
    if let Some(path) = &run.audio {
        super::audio::record_act(path, &loaded.act, &loaded.inputs)?;
    }
    if let Some(path) = &run.screenshot {
        let mut frame = Frame::new(run.picture.view());
        let mut renderer = Renderer::new();
        renderer.draw(&world, loaded.act.scenery(), &mut frame);
        if run.overlay {
            renderer.draw_overlay(&world, &outlines, &mut frame);
        }
        write_screenshot(path, &frame)?;
    }
    let mut renderer = Renderer::new();
    let draw = |world: &World, frame: &mut Frame| renderer.draw(world, loaded.act.scenery(), frame);
    super::video::write(run, loaded.inputs.frames(), loaded.act.world(), World::step, draw)?;
    if let Some(path) = &run.record {
        save_replay(
            path,
            &loaded.level,
            &Spot::of(&loaded.act),
            (&loaded.act.setup, loaded.act.hero()),
            &loaded.inputs,
            &world,
        )?;
    }
    if let (Some(replay), Some(path)) = (&loaded.replay, &run.script.replay)
        && (replay.rules, replay.character) == (*world.rules(), world.player().character)
        && replay.start == loaded.act.setup.start
        && replay.follower == world.follower().is_some()
    {
        replay.drift(path, &world).iter().for_each(warn);
    }
    output::report(run.outputs(), summary(&world, loaded.inputs.frames().len()));
    script_fault(&world).map_or(Ok(()), |fault| Err(fault.into()))
}

pub(super) fn write_screenshot(path: &Path, frame: &Frame) -> Result<(), Problem> {
    output::write(path, |out| out.write_all(&frame.to_image().encode_png().map_err(io::Error::other)?))
}

/// Runs the inputs once more for each table: that costs far less than writing its rows.
pub(super) fn write_table<W>(
    path: &Path,
    header: &str,
    inputs: &Inputs,
    mut world: W,
    step: fn(&mut W, Input) -> Events,
    rows: impl Fn(&mut dyn Write, usize, Input, &W) -> io::Result<()>,
) -> Result<(), Problem> {
    output::write(path, |out| {
        writeln!(out, "{header}")?;
        inputs.frames().iter().enumerate().try_for_each(|(frame, &input)| {
            step(&mut world, input);
            rows(out, frame, input, &world)
        })
    })
}

fn summary(world: &World, frames: usize) -> String {
    let player = world.player();
    let outcome = match (world.progress(), player.condition) {
        (Progress::Finished, _) => "finished",
        (Progress::GameOver, _) => "game over",
        (_, Condition::Dead) => "dead",
        _ => "playing",
    };
    let (x, y) = (player.position.x, player.position.y);
    let (rings, score, lives) = (world.rings(), world.score(), world.lives());
    format!("{frames} frames: {outcome} at {x},{y}; rings {rings}, score {score}, lives {lives}")
}
