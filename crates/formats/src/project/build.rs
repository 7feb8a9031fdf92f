//! Putting a level together from its parts.

use groundspeed::{Bounds, Era, Eras, Error, Level, LevelBuilder, Placement, Setup, Terrain, Tile};
use groundspeed::{VIEW_HEIGHT, VIEW_WIDTH};

use super::art::{Art, Look};
use super::planes::Planes;
use super::source::Source;
use super::zones::Identity;
use super::{Coverage, ProjectLevel, ground, objects, times};
use crate::Problem;
use crate::acts::ActFacts;
use crate::case::{check_count, layout, roll_area};

/// Where the water is in a level that has an underwater palette and no height.
const USUAL_WATER: u16 = 0x600;

/// The first of `sources` is the level that was asked for, and any others are its other times.
pub(super) fn whole(sources: &[Source]) -> Result<ProjectLevel, Problem> {
    let (source, (mut level, art)) = (&sources[0], bare(sources)?);
    let (identity, name) = (Identity::of(source)?, &source.section.name);
    if let Some(start) = objects::start(source)? {
        level = level.start(start);
    }
    if source.hex_numbers("waterpal")?.first().is_some_and(|&palette| palette != 0) {
        level = level.water(source.hex_numbers("waterheight")?.first().copied().unwrap_or(USUAL_WATER).into());
    }
    let mut setup = Setup::default();
    if let Some(facts) = ActFacts::of(name) {
        level = facts.bound(level).map_err(blame(source))?;
        facts.begin(&mut setup);
    }
    let mut coverage = Coverage::default();
    let (entries, rings) = (objects::entries(source)?, objects::rings(source)?);
    check_count(entries.len() + rings.len(), |fault, cure| source.problem(fault, cure))?;
    for entry in entries {
        let ours = objects::placement(&entry, &identity);
        *if ours.is_some() { &mut coverage.known } else { coverage.markers.entry(entry.id).or_default() } += 1;
        level = level.place(ours.map_or_else(|| entry.marker(identity.game), Ok).map_err(blame(source))?);
    }
    for ring in rings {
        level = level.place(Placement::new("ring", ring).map_err(blame(source))?);
    }
    let level = layout::animals(level, identity.game, identity.zone).and_then(LevelBuilder::build);
    Ok(ProjectLevel {
        name: name.clone(),
        title: title(name),
        act: identity.act,
        level: level.map_err(blame(source))?.into(),
        rules: identity.rules,
        setup,
        coverage,
        art,
    })
}

/// The ground and the looks of each time, with bounds that take them all in.
pub(super) fn bare(sources: &[Source]) -> Result<(LevelBuilder, Art), Problem> {
    let eras: Vec<_> = sources.iter().map(|source| times::era(source.section).unwrap_or(Era::Present)).collect();
    let (mut level, mut looks) = (Level::builder(Terrain::new(0, 0)).start_era(eras[0]), Vec::new());
    let mut bounds = Bounds { left: 0, top: 0, right: 0, bottom: 0 };
    for (source, &era) in sources.iter().zip(&eras) {
        // The level that was asked for also stands in for the times that the project lacks.
        let shows = |other: &Era| *other == era || (era == eras[0] && !eras.contains(other));
        let during: Eras = Era::ALL.into_iter().filter(shows).collect();
        let (identity, planes) = (Identity::of(source)?, Planes::read(source)?);
        let terrain = ground::terrain(source, &planes, &identity)?;
        bounds.right = bounds.right.max(terrain.columns() as i32 * Tile::SIZE - VIEW_WIDTH);
        bounds.bottom = bounds.bottom.max(terrain.rows() as i32 * Tile::SIZE - VIEW_HEIGHT);
        level = level.terrain_during(during, terrain);
        for tunnel in ground::tunnels(&planes, &identity, era) {
            level = level.place(roll_area(tunnel).map_err(blame(source))?.during(during));
        }
        looks.push(Look::read(source, planes, during)?);
    }
    Ok((level.bounds(bounds), Art(looks)))
}

/// The zone's name alone: `Icecap` from `Sonic 3/Icecap Zone Act 2`.
fn title(name: &str) -> String {
    let zone = [" Zone", " Act "].into_iter().find_map(|word| name.split_once(word)).map_or(name, |(zone, _)| zone);
    zone.rsplit('/').next().unwrap_or(zone).to_owned()
}

fn blame<'a>(source: &'a Source) -> impl Fn(Error) -> Problem + 'a {
    |error| source.problem(error.fault(), error.cure())
}
