//! Random special stages.

use fastrand::Rng;
use groundspeed::Point;
use groundspeed::special::{Floor, Heading, Prize, Stage, Yaw};

use super::{anywhere, number, one_in, pick};

fn floor(rng: &mut Rng) -> Floor {
    use Floor::*;
    let way = pick(rng, &[Heading::Up, Heading::Right, Heading::Down, Heading::Left]);
    pick(rng, &[Bumper, Fan, Water, Rough, Spring, Chopper, BigBooster(way), SmallBooster(way)])
}

pub fn stage(rng: &mut Rng) -> Stage {
    let [columns, rows] = [(); 2].map(|()| pick(rng, &[1, 4, 4, 30, Stage::MOST_TILES as i32]));
    let point = |rng: &mut Rng| match one_in(rng, 4) {
        true => anywhere(rng),
        false => Point::new(rng.i32(0..columns * Stage::TILE), rng.i32(0..rows * Stage::TILE)),
    };
    let mut stage = Stage::builder(columns as u32, rows as u32).seconds(number(rng) as u16);
    stage = stage.start(point(rng), Yaw::new(number(rng)));
    let rarity = pick(rng, &[1, 3, 30]);
    for cell in 0..columns * rows {
        stage = stage.floor(cell % columns, cell / columns, if one_in(rng, rarity) { floor(rng) } else { Floor::Path });
    }
    for _ in 0..pick(rng, &[1, 3, Stage::MOST_UFOS]) {
        let corners: Vec<_> = (0..rng.u8(1..5)).map(|_| (point(rng), number(rng) as u16)).collect();
        stage = stage.ufo(pick(rng, &[Prize::Rings, Prize::Shoes, Prize::Time]), &corners);
    }
    stage.build().unwrap()
}
