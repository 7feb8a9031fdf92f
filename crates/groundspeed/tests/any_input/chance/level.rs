//! Random levels.

use std::ops::Range;

use fastrand::Rng;
use groundspeed::{Angle, Bounds, Era, Eras, Kind, Layer, Level, Placement, Point, Solidity, Terrain, Tile};
use groundspeed::{Values, kinds};

use super::{imp, one_in, pick};

const FURTHEST: i32 = Terrain::MAX_TILES as i32 * Tile::SIZE;
/// The rows of tiles above the floor in which things stand.
const HEADROOM: usize = 15;

/// The part of the grid in which play happens. It can lie at the very end of the largest terrain.
struct Site {
    columns: Range<usize>,
    floor: usize,
}

impl Site {
    fn new(rng: &mut Rng) -> Self {
        let width = pick(rng, &[20, 100, 100, 500]);
        let (end, floor) = match rng.u8(..12) {
            0 => (Terrain::MAX_TILES, 30),
            1 => (width, Terrain::MAX_TILES - 2),
            2 => (width, HEADROOM),
            _ => (width, 30),
        };
        Self { columns: end - width..end, floor }
    }

    fn point(&self, rng: &mut Rng) -> Point {
        let (left, right) = (self.columns.start as i32 * Tile::SIZE, self.columns.end as i32 * Tile::SIZE);
        let y = self.floor as i32 * Tile::SIZE - if rng.bool() { 20 } else { rng.i32(-10..150) };
        Point::new(rng.i32(left - 50..right + 50).min(FURTHEST), y)
    }

    fn terrain(&self, rng: &mut Rng) -> Terrain {
        let mut terrain = Terrain::new(self.columns.end, self.floor + 10);
        let (lumps, pit_rarity) = (self.columns.len() * pick(rng, &[0, 0, 1, 3]), pick(rng, &[4, 40, u32::MAX]));
        for layer in [Layer::Front, Layer::Back] {
            for column in self.columns.clone().filter(|_| !one_in(rng, pit_rarity)) {
                terrain.set(layer, column, self.floor, Tile::FULL);
            }
            for _ in 0..lumps {
                terrain.set(layer, rng.usize(self.columns.clone()), self.floor - rng.usize(..=HEADROOM), tile(rng));
            }
        }
        for _ in 0..pick(rng, &[0, 0, 3]) {
            let at = self.point(rng);
            terrain.add_loop(Point::new(at.x, at.y - 200), rng.bool());
        }
        if one_in(rng, 3) {
            terrain.repeat_downwards(pick(rng, &[0, 32, 128, 256, usize::MAX]));
        }
        terrain
    }
}

fn tile(rng: &mut Rng) -> Tile {
    let rising = std::array::from_fn(|pixel| pixel as i8 + 1);
    let [heights, widths] = [(); 2].map(|()| [(); 16].map(|()| rng.i8(-20..=20)));
    let solidity = pick(rng, &[Solidity::Full, Solidity::Top, Solidity::SidesAndBottom]);
    let noise = Tile { heights, widths, angle: Some(Angle(rng.u8(..))), solidity };
    let slope = Tile { heights: rising, widths: rising, angle: Some(Angle(224)), solidity };
    pick(rng, &[noise, noise, slope, Tile::FULL]).flipped(rng.bool(), rng.bool())
}

fn far_point(rng: &mut Rng) -> Point {
    let mut far = || rng.i32(-2 * FURTHEST..2 * FURTHEST).clamp(-FURTHEST, FURTHEST) >> pick(rng, &[0, 0, 6]);
    Point::new(far(), far())
}

fn eras(rng: &mut Rng) -> Eras {
    Era::ALL.into_iter().filter(|_| rng.bool()).collect()
}

fn object(rng: &mut Rng, kind: &Kind, at: Point) -> Placement {
    let mut placed = Placement::of(kind, at).flip(rng.bool(), rng.bool()).any_height(rng.bool());
    for property in kind.properties() {
        let value = match property.values() {
            _ if rng.bool() => continue,
            Values::Number(least, most) => [least, most, rng.i32(least..=most)][rng.usize(..3)].to_string(),
            Values::Words(words) => pick(rng, &words).to_owned(),
            _ => rng.bool().to_string(),
        };
        placed = placed.set(property.name(), &value).unwrap();
    }
    if rng.bool() { placed.remember(rng.bool()) } else { placed }
}

/// Every kind is as likely as any other. Most levels keep to a few, or a goal or a boss would soon end all play.
pub fn level(rng: &mut Rng) -> Level {
    let (site, has_eras) = (Site::new(rng), one_in(rng, 3));
    let start = if one_in(rng, 40) { far_point(rng) } else { site.point(rng) };
    let mut level = Level::builder(site.terrain(rng)).start(start);
    let rarity = pick(rng, &[1, 4, 4, 16]);
    let mut cast: Vec<_> = kinds().iter().copied().filter(|_| one_in(rng, rarity)).cloned().collect();
    if cast.is_empty() || one_in(rng, 4) {
        let imps = imp::kinds(rng);
        level = level.kind(&imps[0]);
        cast.extend(imps);
    }
    for _ in 0..pick(rng, &[10, 60, 60, 300]) {
        let at = if one_in(rng, 50) { far_point(rng) } else { site.point(rng) };
        let kind = &cast[rng.usize(..cast.len())];
        level = level.place(object(rng, kind, at).during(if has_eras { eras(rng) } else { Eras::ALL }));
    }
    if has_eras {
        level = level.start_era(pick(rng, &Era::ALL)).terrain_during(eras(rng), site.terrain(rng));
        for kind in kinds().iter().filter(|kind| ["time_post", "speed_booster"].contains(&kind.name())) {
            for _ in 0..site.columns.len() / 20 {
                let at = site.point(rng);
                level = level.place(object(rng, kind, at));
            }
        }
    }
    if one_in(rng, 3) {
        level = level.water(if one_in(rng, 8) { far_point(rng).y } else { site.point(rng).y - 100 });
    }
    if one_in(rng, 8) {
        let [a, b] = [(); 2].map(|()| if rng.bool() { far_point(rng) } else { site.point(rng) });
        level =
            level.bounds(Bounds { left: a.x.min(b.x), top: a.y.min(b.y), right: a.x.max(b.x), bottom: a.y.max(b.y) });
    }
    level.build().unwrap()
}
