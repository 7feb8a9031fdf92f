//! `groundspeed solve`, and the search of `check --solve`.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use groundspeed::{Condition, Inputs, Point, Progress, VIEW_HEIGHT, VIEW_WIDTH, World};
use groundspeed_formats::Problem;
use groundspeed_game::Act;
use groundspeed_solve::{Options, Outcome};

use super::recording::save_replay;
use crate::arguments::Solve;
use crate::spot::Spot;
use crate::terminal::{say, show};
use crate::watch::WatchedDisk;
use crate::{Failure, output};

/// Where progress goes to a file and not a terminal, a line is written this often.
const BETWEEN_LINES: Duration = Duration::from_secs(5);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn solve(solve: &Solve) -> Result<(), Failure> {
    let disk = WatchedDisk::default();
    let loaded = solve.script.load(&disk)?;
    disk.protect([&solve.out])?;
    let (level, given) = (&loaded.level, loaded.inputs.frames());
    let source = solve.script.replay.as_ref().unwrap_or(level);
    let Some((opening, rest)) = given.split_at_checked(solve.branch) else {
        let fault = format!("there are {} frames of input, so none to branch from at {}", given.len(), solve.branch);
        return Err(Problem::new(source, fault, "give a --replay or --inputs at least as long as --branch").into());
    };
    let (mut world, mut inputs) = (loaded.act.world(), Inputs::default());
    for &input in opening {
        world.step(input);
        inputs.push(input);
    }
    if world.progress() != Progress::Playing || world.player().condition == Condition::Dead {
        let fault = format!("after {} frames the player is dead or the act is over", solve.branch);
        return Err(Problem::new(source, fault, "choose an earlier --branch").into());
    }
    match solve.to {
        Some(place) => require_inside(&loaded.act, level, place)?,
        None => require_goal(&loaded.act, level)?,
    }

    let mut options = Options::default();
    (options.to, options.first, options.seed) = (solve.to, solve.first, solve.seed);
    (options.time, options.memory) =
        (Duration::from_secs(solve.seconds), (solve.memory as usize).saturating_mul(1 << 20));
    options.threads = solve.threads.unwrap_or(options.threads);
    rest.iter().for_each(|&input| options.to_beat.push(input));
    let outcome = search(&world, &options, solve.branch);
    let route = outcome.route.as_ref().ok_or_else(|| no_route(level, &outcome))?;

    for &input in route.inputs.frames() {
        world.step(input);
        inputs.push(input);
    }
    save_replay(&solve.out, level, &Spot::of(&loaded.act), (&loaded.act.setup, loaded.act.hero()), &inputs, &world)?;
    let place = solve.to.map_or("the goal".to_owned(), |Point { x, y }| format!("{x},{y}"));
    let against = match outcome.frames_to_beat.map(|frames| frames - route.frames) {
        Some(0) => ", as given: nothing faster was found".to_owned(),
        Some(saved) => format!(", {saved} fewer than given"),
        None => String::new(),
    };
    let taken = length(solve.branch + route.frames);
    output::report([&solve.out], format!("{}: reaches {place} in {taken}{against}", solve.out.display()));
    Ok(())
}

/// Says that `act` can be finished, once a route shows it.
pub(super) fn prove(act: &Act, path: &Path) -> Result<(), Problem> {
    require_goal(act, path)?;
    let mut options = Options::default();
    options.first = true;
    let outcome = search(&act.world(), &options, 0);
    let route = outcome.route.as_ref().ok_or_else(|| no_route(path, &outcome))?;
    let character = act.setup.character.name();
    say(format!("{}: the {character} can finish it, in {} or less", path.display(), length(route.frames)));
    Ok(())
}

fn require_goal(act: &Act, path: &Path) -> Result<(), Problem> {
    if act.level.placements().iter().any(|placed| ["signpost", "capsule"].contains(&placed.kind().name())) {
        return Ok(());
    }
    Err(Problem::new(path, "the level has no goal", "add a signpost or a capsule, or name a place with solve --to"))
}

fn require_inside(act: &Act, path: &Path, place: Point) -> Result<(), Problem> {
    let bounds = act.level.bounds();
    let terrain_bottom = act.level.terrain().rows() as i32 * groundspeed::Tile::SIZE;
    let (left, right) = (bounds.left, bounds.right + VIEW_WIDTH);
    let bottom = terrain_bottom.max(bounds.bottom + VIEW_HEIGHT);
    if (left..=right).contains(&place.x) && place.y <= bottom {
        return Ok(());
    }
    let cure = format!("keep x from {left} to {right}, and y up to {bottom}");
    Err(Problem::new(path, format!("{},{} is outside the level", place.x, place.y), cure))
}

fn no_route(level: &Path, outcome: &Outcome) -> Problem {
    let Point { x, y } = outcome.furthest;
    let fault = format!("no route found; the furthest place reached was {x},{y}");
    Problem::new(level, fault, "look at what comes after that place, or search for longer with solve --seconds")
}

/// Shows progress, and ends early on Ctrl-C.
fn search(world: &World, options: &Options, frames_before: usize) -> Outcome {
    static HANDLER: Once = Once::new();
    // Without a handler the search still works, and Ctrl-C just ends the program.
    HANDLER.call_once(|| drop(ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))));

    let (began, is_terminal) = (Instant::now(), io::stderr().is_terminal());
    let (mut next_line, mut widest) = (BETWEEN_LINES, 0);
    let outcome = groundspeed_solve::solve(world, options, |outcome| {
        let found = match &outcome.route {
            Some(route) => format!("best {}", length(frames_before + route.frames)),
            None => format!("no route yet, furthest {},{}", outcome.furthest.x, outcome.furthest.y),
        };
        let millions = outcome.effort as f64 / 1e6;
        let line = format!("{} s, {millions:.1} million frames: {found}", began.elapsed().as_secs());
        if is_terminal {
            widest = widest.max(line.len());
            show(format!("\r{line:widest$}"));
        } else if began.elapsed() >= next_line {
            next_line += BETWEEN_LINES;
            show(line + "\n");
        }
        if INTERRUPTED.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    if is_terminal {
        // Two more for the ^C that a terminal echoes.
        show(format!("\r{:widest$}  \r", ""));
    }
    outcome
}

/// Such as `2105 frames (0:35.08)`.
fn length(frames: usize) -> String {
    format!("{frames} frames ({}:{:02}.{:02})", frames / 3600, frames / 60 % 60, frames % 60 * 100 / 60)
}
