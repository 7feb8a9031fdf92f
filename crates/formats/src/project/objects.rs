//! A level's objects, rings and start.

use groundspeed::{Eras, Placement, Point, Rules, TimeZone};

use super::source::{Source, words};
use super::zones::Identity;
use crate::Problem;
use crate::case::layout::{Entry, Game};

/// An entry whose first byte has this bit ends a list.
const END: u8 = 0x80;
const Y: u16 = 0xFFF;
/// From each of Sonic 2's rings to the next in its row or column.
const RING_STEP: i32 = 24;
/// The ids that mean the same in Sonic & Knuckles as in Sonic 3.
const SHARED_WITH_S3: [u8; 12] = [0x01, 0x02, 0x05, 0x07, 0x08, 0x0D, 0x26, 0x33, 0x34, 0x4A, 0x54, 0x6C];
/// Each zone of Sonic CD numbers its objects afresh, but for these. The rest that we know are Palmtree Panic's.
const SHARED_BY_CD_ZONES: [u8; 7] = [0x0A, 0x10, 0x13, 0x14, 0x17, 0x19, 0x1B];

/// The entries of a file, each of `length` words, up to the mark of their end or that of the file.
fn list(source: &Source, (key, kind): (&str, &str), length: usize) -> Result<Vec<Vec<u16>>, Problem> {
    let bytes = source.optional(key, kind)?;
    let entries = bytes.chunks(2 * length).take_while(|entry| entry[0] & END == 0);
    let whole = |entry: &[u8]| (entry.len() == 2 * length).then(|| words(entry));
    entries.map(whole).collect::<Option<_>>().ok_or_else(|| source.cut_off(key, bytes.len(), "an entry"))
}

pub(super) fn entries(source: &Source) -> Result<Vec<Entry>, Problem> {
    let format = source.format("object")?;
    let entries =
        list(source, ("objects", "object"), if format == Game::Cd { 4 } else { 3 })?.into_iter().map(|record| {
            let (bit, [id, subtype]) = (|bit: u8| record[1] & (1 << bit) != 0, record[2].to_be_bytes());
            let (id, remember, flip_x, flip_y) = match format {
                Game::S1 | Game::Cd => (id & 0x7F, id & 0x80 != 0, bit(14), bit(15)),
                Game::S2 | Game::S3 => (id, bit(15), bit(13), bit(14)),
            };
            let time_zones = record.get(3).map_or(Eras::ALL, |&word| times(word));
            Entry { x: record[0] as i16, y: (record[1] & Y) as i16, id, subtype, flip_x, flip_y, remember, time_zones }
        });
    Ok(entries.collect())
}

/// From the last word of one of Sonic CD's entries.
fn times(word: u16) -> Eras {
    let zones = [(0x2000, TimeZone::Past), (0x4000, TimeZone::Present), (0x8000, TimeZone::Future)];
    zones.into_iter().filter(|(bit, _)| word & bit != 0).map(|(_, zone)| zone).collect()
}

/// Our object for an entry, if we have one.
pub(super) fn placement(entry: &Entry, identity: &Identity) -> Option<Placement> {
    let id = match (identity.game, identity.zone, entry.id) {
        (Game::S3, _, id) if identity.rules == Rules::SK => SHARED_WITH_S3.contains(&id).then_some(id)?,
        (Game::Cd, "palmtree_panic", id) => id,
        (Game::Cd, "wacky_workbench", 0x1E) => 0x34,
        (Game::Cd, "wacky_workbench", 0x2E) => 0x2D,
        (Game::Cd, _, id) => SHARED_BY_CD_ZONES.contains(&id).then_some(id)?,
        (.., id) => id,
    };
    Entry { id, ..*entry }.placement(identity.game, identity.zone, identity.act).ok()
}

/// The centres of rings that are kept apart from objects.
pub(super) fn rings(source: &Source) -> Result<Vec<Point>, Problem> {
    let (format, mut rings) = (source.format("ring")?, Vec::new());
    for record in list(source, ("rings", "ring"), 2)? {
        let first = Point::new(record[0].into(), (record[1] & Y).into());
        match format {
            Game::S3 if record == [0, 0] => {}
            Game::S3 => rings.push(first),
            _ => {
                let (x, y) = if record[1] & 0x8000 == 0 { (RING_STEP, 0) } else { (0, RING_STEP) };
                let line = 0..=i32::from((record[1] >> 12) & 7);
                rings.extend(line.map(|index| Point::new(first.x + index * x, first.y + index * y)));
            }
        }
    }
    Ok(rings)
}

/// The first of the level's starting places.
pub(super) fn start(source: &Source) -> Result<Option<Point>, Problem> {
    let parts = source.parts("startpos");
    let Some(part) = parts.first() else { return Ok(None) };
    match words(part.bytes)[..] {
        [x, y, ..] => Ok(Some(Point::new(x.into(), y.into()))),
        _ => Err(source.damaged("startpos", "this is too short for a starting place")),
    }
}
