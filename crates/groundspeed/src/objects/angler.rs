//! A boss: an anglerfish craft that swims through the floor, bursts out under the player, swings its lure and spits.

use super::boss::{Boss, Fight, HITS, Machine, PARTS, Routine};
use super::missile::Load;
use crate::context::Context;
use crate::math::{Motion, Speed};
use crate::object::{Body, Size};
use crate::view::{Canvas, Sprite};
use crate::{Angle, BuiltIn, Event, Point};

/// Of its middle: under the floor while it lurks, and above it while it swims.
const DEPTH: i32 = 72;
const HEIGHT: i32 = 66;
/// It is in the floor, and throws up spray, while its middle is this near to it.
const SPRAY_REACH: i32 = 36;
/// From the arena's centre to the furthest that it goes.
const RANGE: i32 = 124;
/// Further out than this, it comes up facing the centre and not the player.
const ELBOW_ROOM: i32 = 56;
/// Its bubbles show after the first of these, and chase the player until the second.
const QUIET_FRAMES: u8 = 20;
const STALK_FRAMES: u8 = 90;
const STALK_SPEED: i32 = 2;
/// The bubbles boil in one place for long enough to walk clear, even under water.
const BOIL_FRAMES: u8 = 64;
const SURGE_SPEED: i32 = 7;
const GAPE_FRAMES: u8 = 40;
/// From spitting to diving.
const SPENT_FRAMES: u8 = 50;
/// It spits and dives at once when it has taken this many hits since it came up.
const PATIENCE: u8 = 2;
const DIVE_GRAVITY: Speed = Speed(40);
const MOUTH: Point = Point::new(26, 6);
const GLOB_FLIGHT: i32 = 70;
const GLOB_GAP: i32 = 72;
/// Each pair is for before and after half of its hits are gone.
const SWIM_FRAMES: [u8; 2] = [90, 60];
const SWIM_SPEEDS: [Speed; 2] = [Speed(128), Speed(208)];
const VOLLEYS: [&[i32]; 2] = [&[0, 1], &[-1, 0, 1]];

const STALK_ROOT: Point = Point::new(17, -19);
const JOINTS: usize = 10;
const JOINT_LENGTH: i32 = 7;
/// The first joint's heading, and the turn at each one after it, about which the swing varies. Both are clockwise.
const STALK_HEADING: i32 = -52;
const STALK_CURL: i32 = 13;
const LURE_HITBOX: Size = Size::new(7, 8);

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Craft::NAME,
    about: "A middling boss: an anglerfish craft that bursts out of the floor, swings a lantern and spits.",
    properties: &[HITS],
    make: |placed| Angler::new(placed).into(),
};

pub(crate) type Angler = Boss<Craft>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Task {
    #[default]
    Stalking,
    Boiling,
    Surging,
    Swimming,
    Gaping,
    Spent,
    Diving,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Craft {
    routine: Routine<Task>,
    /// How far the lure is through its swing, and the craft through its bobbing.
    swing: u8,
    /// The hits that it had left when it last came up.
    hits_on_surfacing: u8,
}

impl Craft {
    /// The stalk's joints, from its root. The last is the lure.
    fn joints(&self, body: &Body) -> [Point; JOINTS] {
        let (mut x, mut y, mut heading) = (0, 0, STALK_HEADING * 256);
        std::array::from_fn(|joint| {
            let angle = Angle((heading >> 8) as u8);
            let length = if joint + 1 == JOINTS { 2 * JOINT_LENGTH } else { JOINT_LENGTH };
            (x, y) = (x + angle.cos() * length, y + angle.sin() * length);
            // Each joint lags behind the one before, so that the swing runs down the stalk like a whip's.
            heading += STALK_CURL * 256 + 3 * Angle(self.swing.wrapping_sub(6 * joint as u8)).sin();
            body.part_at(STALK_ROOT.offset(x >> 8, y >> 8))
        })
    }

    fn stalk(&mut self, frames: u8, fight: &Fight, body: &mut Body, cx: &mut Context) {
        let way = fight.arena.nearest(cx.player.x(), RANGE) - body.x();
        body.motion.x.shift(way.clamp(-STALK_SPEED, STALK_SPEED));
        if frames == STALK_FRAMES {
            cx.events.raise(Event::BossWarning);
            self.routine.begin(Task::Boiling);
        }
    }

    fn surge(&mut self, fight: &Fight, body: &mut Body) {
        let left = body.y() - (fight.arena.floor() - HEIGHT);
        body.motion.y.shift(-(left / 4 + 1).min(SURGE_SPEED));
        if left <= SURGE_SPEED {
            self.routine.begin(Task::Swimming);
        }
    }

    fn hover(&self, speed: Speed, fight: &Fight, body: &mut Body) {
        body.motion.set_speeds(speed * body.x_sign(), Speed::ZERO);
        body.motion.advance();
        body.motion.x.set(fight.arena.nearest(body.x(), RANGE));
        let level = fight.arena.floor() - HEIGHT + Angle(self.swing).sin() / 80;
        body.motion.y.shift((level - body.y()).signum());
    }

    /// One glob is for the player, or for the floor ahead if he has got behind it. The others fall to each side.
    fn spit(&mut self, fight: &Fight, body: &Body, cx: &mut Context) {
        let ahead = ((cx.player.x() - body.x()) * body.x_sign()).max(MOUTH.x);
        for place in VOLLEYS[usize::from(fight.is_angry())] {
            let x = body.x() + (ahead + place * GLOB_GAP) * body.x_sign();
            Load::Glob.lob(body.part_at(MOUTH), x, GLOB_FLIGHT, fight.arena, cx);
        }
        self.routine.begin(Task::Spent);
    }

    fn is_lit(&self, fight: &Fight) -> bool {
        matches!(self.routine.task, Task::Swimming | Task::Gaping | Task::Spent)
            && fight.is_on()
            && !fight.is_flashing()
    }

    fn has_had_enough(&self, fight: &Fight) -> bool {
        self.hits_on_surfacing >= fight.hits_left + PATIENCE
    }

    /// A dive begins upwards, which warns a player who is underneath.
    fn rear(&mut self, body: &mut Body, cx: &mut Context) {
        body.motion.set_speeds(Speed::ZERO, Speed::pixels(-3));
        cx.events.raise(Event::BossLunge);
        self.routine.begin(Task::Diving);
    }

    fn dive(&mut self, fight: &Fight, body: &mut Body) {
        body.motion.fall(DIVE_GRAVITY);
        if body.y() >= fight.arena.floor() + DEPTH {
            body.motion = Motion::at(Point::new(body.x(), fight.arena.floor() + DEPTH));
            self.routine.begin(Task::Stalking);
        }
    }
}

fn is_in_floor(fight: &Fight, body: &Body) -> bool {
    (body.y() - fight.arena.floor()).abs() <= SPRAY_REACH
}

impl Machine for Craft {
    const NAME: &'static str = "angler";
    const HITBOX: Size = Size::new(24, 22);
    const SEAT: Point = Point::new(-6, -24);
    const ENTRANCE: Point = Point::new(0, 80 + DEPTH);

    fn run(&mut self, fight: &Fight, body: &mut Body, cx: &mut Context) {
        let (angry, was_in_floor) = (usize::from(fight.is_angry()), is_in_floor(fight, body));
        self.swing = self.swing.wrapping_add(3);
        match self.routine.tick() {
            (Task::Stalking, frames) => self.stalk(frames, fight, body, cx),
            (Task::Boiling, BOIL_FRAMES) => {
                let is_cramped = fight.arena.nearest(body.x(), ELBOW_ROOM) != body.x();
                let ahead = if is_cramped { fight.arena.centre().x } else { cx.player.x() };
                (body.flip_x, self.hits_on_surfacing) = (ahead < body.x(), fight.hits_left);
                cx.events.raise(Event::BossLunge);
                self.routine.begin(Task::Surging);
            }
            (Task::Boiling, _) => {}
            (Task::Surging, _) => self.surge(fight, body),
            (Task::Swimming | Task::Gaping, _) if self.has_had_enough(fight) => self.spit(fight, body, cx),
            (Task::Spent, _) if self.has_had_enough(fight) => self.rear(body, cx),
            (Task::Swimming, frames) if frames >= SWIM_FRAMES[angry] => {
                cx.events.raise(Event::BossWarning);
                self.routine.begin(Task::Gaping);
            }
            (Task::Swimming, _) => self.hover(SWIM_SPEEDS[angry], fight, body),
            (Task::Gaping, GAPE_FRAMES) => self.spit(fight, body, cx),
            (Task::Spent, SPENT_FRAMES) => self.rear(body, cx),
            (Task::Gaping | Task::Spent, _) => self.hover(Speed::ZERO, fight, body),
            (Task::Diving, _) => self.dive(fight, body),
        }
        if is_in_floor(fight, body) && !was_in_floor {
            cx.events.raise(Event::Splash);
        }
    }

    fn is_open(&self, fight: &Fight, body: &Body) -> bool {
        body.y() < fight.arena.floor() - SPRAY_REACH && !self.has_had_enough(fight)
    }

    /// Its jaws on the way up through the floor, and then its lantern, which is out for as long as the hull flashes.
    fn weapon(&self, fight: &Fight, body: &Body) -> Option<(Point, Size)> {
        match self.routine.task {
            Task::Surging if is_in_floor(fight, body) => Some((body.position(), Self::HITBOX)),
            _ => self.is_lit(fight).then(|| (self.joints(body)[JOINTS - 1], LURE_HITBOX)),
        }
    }

    fn draw(&self, fight: &Fight, body: &Body, canvas: &mut Canvas) {
        let (Routine { task, frames }, floor) = (self.routine, fight.arena.floor());
        let (jaw, mood) = match task {
            Task::Surging => ("bite", "glare"),
            Task::Gaping => ("gape", "glare"),
            Task::Spent | Task::Diving if frames < 16 => ("gape", "steer"),
            _ => ("hull", "steer"),
        };
        let hull = fight.hull_sprite(body, Self::NAME, jaw, canvas.steady);
        let mut add = |sprite| canvas.add(Sprite { hidden_from: Some(floor), ..sprite });
        add(Sprite::of(body, Self::NAME, "tail"));
        add(fight.pilot_sprite(body, Self::SEAT, mood));
        let [stalk @ .., lure] = self.joints(body);
        stalk.into_iter().for_each(|at| add(Sprite::new(PARTS, "joint", at, 0)));
        add(hull);
        add(Sprite::new(PARTS, if self.is_lit(fight) { "lantern" } else { "lantern_out" }, lure, body.age.into()));

        let (surface, places): (_, &[i32]) = match task {
            _ if !fight.is_on() => return,
            Task::Stalking if frames > QUIET_FRAMES => ("simmer", &[0]),
            Task::Boiling => ("boil", &[-16, 16, 0]),
            Task::Surging | Task::Diving if body.y() > floor - SPRAY_REACH => ("spray", &[-26, 26, 0]),
            _ => return,
        };
        for (&x, lead) in places.iter().zip([0, 7, 13]) {
            let at = Point::new(body.x() + x, floor);
            canvas.add(Sprite::new(PARTS, surface, at, u32::from(frames) + lead).in_front());
        }
    }
}
