//! A custom object that does whatever the world's random numbers tell it to.

use fastrand::Rng;
use groundspeed::custom::{Actor, Behaviour, Figure, Touch};
use groundspeed::{Error, Kind, Point, Sprite, Values};

use super::{anywhere, number, one_in, pick};

struct Imp;

/// A plain one, which they can spawn, an enemy and a boss.
pub fn kinds(rng: &mut Rng) -> [Kind; 3] {
    let mut begin = |name| {
        let kind = Kind::custom(name, Imp).unwrap().size(number(rng), number(rng)).sound("thud").unwrap();
        let kind = kind.property("calm", Values::Number(1, 60), "10", "It acts once in so many frames.").unwrap();
        kind.variable("habit", Values::Number(-3, 4), "0").unwrap()
    };
    let (plain, enemy, boss) = (begin("imp"), begin("imp_enemy").enemy(), begin("imp_boss"));
    let entrance = if one_in(rng, 4) { anywhere(rng) } else { Point::new(0, 40) };
    [plain.build(), enemy.build(), boss.boss(entrance, rng.bool().then(|| anywhere(rng))).unwrap().build()]
}

fn act(me: &mut Actor, rng: &mut Rng) -> Result<(), Error> {
    let near = me.ahead(rng.i32(-60..60), rng.i32(-60..60));
    let (at, x, y) = (if one_in(rng, 10) { anywhere(rng) } else { near }, number(rng), number(rng));
    match rng.u8(..24) {
        0 => me.move_to(at),
        1 => me.set_speed(x, y),
        2 => me.face(x),
        3 => me.resize(x, y),
        4 => _ = (me.distance_to_floor(at), me.distance_to_ceiling(at), me.distance_to_wall(at, x)),
        5 => me.strike(at, x, y),
        6 => _ = (me.player(), me.is_attacked(), me.ahead(x, y), me.home(), me.bout()),
        7 => me.push_player(x, y),
        8 => me.launch_player(x, pick(rng, &[0, y])),
        9 => me.harm_player(),
        10 => me.add_rings(x as u32),
        11 => me.add_score(x as u32),
        12 => me.shoot(at, x, y),
        13 => me.toss(at, x, y),
        14 => me.puff("smoke", at)?,
        15 => me.sound("thud")?,
        16 => _ = me.spawn("imp", at, &[("habit", "2")])?,
        17 => _ = me.spawn(pick(rng, groundspeed::kinds()).name(), at, &[])?,
        18 if me.bout().is_some() || one_in(rng, 10) => me.lob("glob", at, x, y)?,
        19 if one_in(rng, 10) => me.destroy(),
        _ => me.set("habit", x)?,
    }
    Ok(())
}

impl Behaviour for Imp {
    fn update(&self, me: &mut Actor) -> Result<(), Error> {
        if me.age().is_multiple_of(me.get("calm")? as u32) {
            self.touched(me)?;
        }
        match me.get("habit")? {
            -3 => _ = me.fall(),
            -2 => _ = me.walk(me.speed().0),
            -1 => _ = (me.advance(), me.solid()),
            0 => _ = (me.advance(), me.platform()),
            touch => {
                me.set_touch([Touch::Enemy, Touch::Harmful, Touch::Collectable, Touch::Trigger][touch as usize - 1])
            }
        }
        Ok(())
    }

    fn touched(&self, me: &mut Actor) -> Result<(), Error> {
        let seed = u64::from(me.random()) << 16 | u64::from(me.age());
        act(me, &mut Rng::with_seed(seed))
    }

    fn draw(&self, me: &Figure, add: &mut dyn FnMut(Sprite)) -> Result<(), Error> {
        me.sprite("ring", "spin").map(add)
    }
}
