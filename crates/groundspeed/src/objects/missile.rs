//! What bosses throw and roll. It keeps to the arena's floor, not to the terrain, and bursts when its boss is beaten.

use super::boss::arena::Arena;
use super::boss::{Fight, PARTS, warning};
use super::puff::{Look, Puff};
use crate::context::Context;
use crate::math::Speed;
use crate::object::{Behaviour, Body, Size};
use crate::pool::Slot;
use crate::view::{Canvas, Sprite};
use crate::{Event, Point};

const EXTENT: Size = Size::new(16, 16);
const GRAVITY: Speed = Speed(32);
/// A gear that lands slower than this stops bouncing.
const LEAST_BOUNCE: Speed = Speed::pixels(2);
/// A gear bursts this far from the arena's centre.
const GEAR_RANGE: i32 = 152;
const BURST: Puff = Puff::new(Look::Pop, 31);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Load {
    /// The wrecker's. It is lobbed high.
    Bale,
    /// The angler's. It is lobbed low, and a shield or a flight can turn it away.
    Glob,
    /// The pendulum's. It drops, and rolls to the arena's side.
    Gear,
}

impl Load {
    /// From its centre to the floor that it rests on. Its hitbox is smaller.
    fn radius(self) -> i32 {
        if self == Self::Glob { 7 } else { 12 }
    }

    /// Throws it so that it lands in the column `x` after `frames`. The place is marked until then.
    pub fn lob(self, from: Point, x: i32, frames: i32, arena: Arena, cx: &mut Context) {
        let (across, down) = (arena.inside(x) - from.x, arena.floor() - self.radius() - from.y);
        let y_speed = down * 256 / frames - i32::from(GRAVITY.0) * (frames - 1) / 2;
        self.launch(from, (Speed((across * 256 / frames) as i16), Speed(y_speed as i16)), arena.inside(x), arena, cx);
    }

    /// Lets it fall, and go on at `speed`.
    pub fn roll(self, from: Point, speed: Speed, arena: Arena, cx: &mut Context) {
        self.launch(from, (speed, Speed::ZERO), from.x, arena, cx);
    }

    fn launch(self, from: Point, (x_speed, y_speed): (Speed, Speed), target: i32, arena: Arena, cx: &mut Context) {
        if let Some(body) = cx.spawn(from, Missile { load: self, boss: cx.slot, arena, target: target as i16 }) {
            body.motion.set_speeds(x_speed, y_speed);
            (body.flip_x, body.deflectable) = (x_speed < Speed::ZERO, self == Self::Glob);
            cx.events.raise(Event::Shot);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Missile {
    load: Load,
    boss: Slot,
    arena: Arena,
    /// The column in which a lob lands.
    target: i16,
}

impl Missile {
    /// Moves it, and says whether it is spent.
    fn fly(&self, body: &mut Body, cx: &mut Context) -> bool {
        if body.deflected {
            body.motion.advance();
            return !body.on_screen;
        }
        body.motion.fall(GRAVITY);
        let rest = self.arena.floor() - self.load.radius();
        if self.load != Load::Gear {
            return body.y() >= rest && body.motion.y_speed > Speed::ZERO;
        }
        if body.y() >= rest {
            let bounces = body.motion.y_speed >= LEAST_BOUNCE;
            body.motion.y.set(rest);
            body.motion.y_speed = if bounces { -body.motion.y_speed.scaled(96) } else { Speed::ZERO };
            if bounces {
                cx.events.raise(Event::BossStep);
            }
        }
        self.arena.nearest(body.x(), GEAR_RANGE) != body.x()
    }
}

impl Behaviour for Missile {
    const NAME: &'static str = "missile";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        body.show(EXTENT);
        let is_wanted =
            cx.pool.get(self.boss).and_then(|boss| Fight::of(&boss.state, cx.level)).is_some_and(|it| it.is_on());
        if !is_wanted || self.fly(body, cx) {
            cx.events.raise(if self.load == Load::Glob { Event::Pop } else { Event::Smash });
            cx.replace(body.position(), BURST);
            return;
        }
        // On its way up, a lob would catch a player at the boss without warning.
        let (is_live, radius) =
            (self.load == Load::Gear || body.motion.y_speed >= Speed::ZERO, self.load.radius() as u8);
        body.hitbox = is_live.then_some(Size::new(radius - 3, radius - 3));
    }

    fn touched(&mut self, body: &mut Body, cx: &mut Context) {
        cx.harm(body.x());
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let animation = match self.load {
            Load::Bale => "bale",
            Load::Glob => "glob",
            Load::Gear => "gear",
        };
        if self.load != Load::Gear && !body.deflected {
            canvas.add(warning(Point::new(self.target.into(), self.arena.floor()), body.age));
        }
        canvas.add(Sprite::of(body, PARTS, animation).in_front());
    }
}
