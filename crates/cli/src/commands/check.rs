//! `groundspeed check` and `groundspeed levels`.

use std::cmp::Reverse;
use std::path::Path;

use groundspeed::{VIEW_HEIGHT, VIEW_WIDTH};
use groundspeed_formats::{
    Coverage, Disk, Files, Problem, Project, game_folder, game_kinds, is_project, stale_classes, try_scripts,
};
use groundspeed_game::{Act, Campaign, Playable, is_built_in};

use super::loading::needs_an_act;
use super::special;
use crate::Failure;
use crate::arguments::{Check, Levels};
use crate::open::{Content, Level, open};
use crate::spot::Spot;
use crate::terminal::{complain, count, say};
use crate::watch::WatchedDisk;

pub fn levels(levels: &Levels) -> Result<(), Failure> {
    Project::open(&Disk, &levels.project)?.levels().into_iter().for_each(say);
    Ok(())
}

pub fn check(check: &Check) -> Result<(), Failure> {
    if is_project(&check.level) && check.spot.name.is_none() {
        if check.solve {
            return Err(Problem::new(&check.level, "--solve takes one level at a time", "name it with --level").into());
        }
        return check_project(&check.level);
    }
    let opened = open(&WatchedDisk::default(), &check.level, check.spot.name.as_deref())?;
    check_scripts(&opened.files, &opened.path)?;
    if let Content::Game(campaign) = &opened.content
        && check.spot == Spot::default()
    {
        return check_game(campaign, &opened.path, check.solve);
    }
    let Level { path, files, playable } = opened.level(&check.spot, None)?;
    match &playable {
        Playable::Act(act) => drop(act.later(&files, &path)?),
        Playable::Stage(_) if check.solve => return Err(needs_an_act(&path).into()),
        Playable::Stage(_) => {}
    }
    Ok(check_level(&playable, &path, check.solve)?)
}

/// Compiles every script of the game that the file at `path` belongs to, even those that no map uses yet.
fn check_scripts(files: &dyn Files, path: &Path) -> Result<(), Problem> {
    if !is_built_in(&path.to_string_lossy()) {
        let folder = game_folder(files, path);
        for warning in stale_classes(files, &folder, &game_kinds(files, &folder)?)? {
            say(format!("warning: {warning}"));
        }
    }
    Ok(())
}

fn check_level(level: &Playable, path: &Path, solves: bool) -> Result<(), Problem> {
    match level {
        Playable::Stage(stage) => special::report(&stage.map, path),
        Playable::Act(act) => {
            try_scripts(&act.world()).into_iter().next().map_or(Ok(()), Err)?;
            report(act, path);
            if solves {
                super::solve::prove(act, path)?;
            }
        }
    }
    Ok(())
}

/// Goes on past a map that does not open, so that one run shows all that is wrong.
pub(super) fn check_game(campaign: &Campaign, path: &Path, solves: bool) -> Result<(), Failure> {
    let (maps, mut problems) = (campaign.level_paths(), Vec::new());
    for (index, map) in maps.iter().enumerate() {
        if let Err(problem) = campaign.level(index).and_then(|level| check_level(&level, map, solves)) {
            // A broken script or picture is the same problem in every map.
            if !problems.contains(&problem) {
                complain(&problem);
            }
            problems.push(problem);
        }
    }
    if !problems.is_empty() {
        return Err(format!("{}: errors in {} of {}", path.display(), problems.len(), count(maps.len(), "map")).into());
    }
    let acts = (0..maps.len()).filter(|&index| campaign.is_act(index)).count();
    let (acts, stages) = (count(acts, "act"), count(maps.len() - acts, "special stage"));
    say(format!("{}: a game of {acts} and {stages}, no errors", path.display()));
    Ok(())
}

/// Goes on past a level that does not open, so that one run shows all that is wrong.
fn check_project(path: &Path) -> Result<(), Failure> {
    let (project, mut broken) = (Project::open(&Disk, path)?, 0);
    for name in project.levels() {
        match Act::open_in_project(&Disk, path, name) {
            Ok(act) => report(&act, path),
            Err(problem) => {
                complain(&problem);
                broken += 1;
            }
        }
    }
    let total = count(project.levels().len(), "level");
    if broken > 0 {
        return Err(format!("{}: {broken} of {total} cannot be opened", path.display()).into());
    }
    say(format!("{}: {total}, no errors", path.display()));
    Ok(())
}

fn report(act: &Act, path: &Path) {
    let (slots, mut warnings) = (act.slot_use(), act.warnings.clone());
    let level = act.project_level.as_ref().map(|name| format!("level \"{name}\", ")).unwrap_or_default();
    warnings.extend(slots.full.iter().map(|(from, to)| {
        let until = if from == to { String::new() } else { format!(" to {},{}", to.x, to.y) };
        let fault = format!("all {} object slots are in use, so objects will be missing", slots.slots);
        Problem::new(path, fault, "remove some, or spread them out")
            .at(format!("{level}near {},{}{until}", from.x, from.y))
    }));
    for warning in &warnings {
        say(format!("warning: {warning}"));
    }
    let bounds = act.level.bounds();
    let (width, height) = (bounds.right - bounds.left + VIEW_WIDTH, bounds.bottom - bounds.top + VIEW_HEIGHT);
    let warnings = count(warnings.len(), "warning");
    let Some((name, coverage)) = act.project_level.as_ref().zip(act.coverage.as_ref()) else {
        let objects = count(act.level.placements().len(), "object");
        return say(format!("{}: {width}x{height} pixels, {objects}, no errors, {warnings}", path.display()));
    };
    let (objects, most) = (covered(coverage), slots.most);
    say(format!("{name}: {width}x{height} pixels, {objects}, up to {most} of {} slots, {warnings}", slots.slots));
    if !coverage.markers.is_empty() {
        let mut markers: Vec<_> = coverage.markers.iter().collect();
        markers.sort_by_key(|(_, count)| Reverse(**count));
        let markers: Vec<_> = markers.into_iter().map(|(id, count)| format!("{id:02X} x{count}")).collect();
        say(format!("  markers: {}", markers.join(", ")));
    }
}

fn covered(coverage: &Coverage) -> String {
    let total = coverage.known + coverage.markers.values().sum::<usize>();
    match (100 * coverage.known).checked_div(total) {
        Some(percent) => format!("{} of {} ({percent}%)", coverage.known, count(total, "object")),
        None => count(0, "object"),
    }
}
