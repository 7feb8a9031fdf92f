//! An enemy that rolls to and fro, and charges at a player ahead of it.

use std::ops::Range;

use super::State;
use super::enemy::{DIRECTION, Facing, is_over};
use super::sleeper::Sleep;
use crate::context::Context;
use crate::math::{Direction, Speed};
use crate::object::{Behaviour, Body, Size};
use crate::pool::Slot;
use crate::rules::rule_group;
use crate::view::{Canvas, Sprite};
use crate::{BuiltIn, Event, Property};

const HITBOX: Size = Size::new(8, 8);
const EXTENT: Size = Size::new(20, 16);
const RADIUS: i32 = 16;
/// It feels for the floor this far ahead, and turns unless the distance to it is within `STEP`.
const FEELER: i32 = 4;
const STEP: Range<i32> = -1..12;
const ACCELERATION: Speed = Speed(16);
const TOP_SPEED: Speed = Speed::pixels(3);
/// It skids once it has braked to this.
const SKID_SPEED: Speed = Speed(640);
const CHARGE_SPEED: Speed = Speed::pixels(4);
const SIGHT: (i32, i32) = (96, 32);
/// It stands for one frame more than this before a charge.
const REV_FRAMES: u8 = 32;
const SKID_DUST: Dust = Dust { owner: 0, behind: 12, frames: 36 };
const REV_DUST: Dust = Dust { owner: 0, behind: 16, frames: 24 };
const DUST_DEPTH: i32 = 8;
const MOST_DUST: usize = 2;

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Warthog::NAME,
    about: "An enemy that rolls to and fro, and charges at a player ahead of it until it meets a wall or a drop.",
    properties: &[
        DIRECTION,
        Property::flag("dust", "Whether it raises dust as it skids and before it charges.").or(1),
        Property::flag("drops", "Whether it first drops to the floor. If not, place it exactly.").or(1),
    ],
    make: |placed| {
        Warthog::Beast(Beast {
            sleep: Sleep::Asleep,
            facing: placed.choice("direction"),
            dusty: placed.choice("dust"),
            phase: if placed.choice("drops") { Phase::Dropping } else { Phase::Rolling },
            thrust: 0,
            braking: false,
            skidded: false,
        })
        .into()
    },
};

rule_group! {
    Differences {
        /// How many warthogs can be awake at once. One more is erased as it wakes, and never comes back.
        most_awake: u8 = 2;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Warthog {
    Beast(Beast),
    Dust(Dust),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Dropping,
    Rolling,
    Revving { left: u8 },
    Charging,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Beast {
    sleep: Sleep,
    facing: Facing,
    dusty: bool,
    phase: Phase,
    /// The sign of its acceleration. Turning at an edge leaves it as it was, so that it dithers there for a moment.
    thrust: i8,
    braking: bool,
    /// It has raised dust since it last turned.
    skidded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Dust {
    owner: Slot,
    behind: u8,
    /// With none, it goes in its first turn.
    frames: u8,
}

/// How many of the warthogs and their clouds pass `test`.
fn count(cx: &Context, test: impl Fn(&Warthog, &Body) -> bool) -> usize {
    cx.pool.iter().filter(|(_, it)| matches!(&it.state, State::Warthog(part) if test(part, &it.body))).count()
}

impl Beast {
    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        match self.sleep.turn(body, cx) {
            Sleep::Asleep => return,
            Sleep::Stirring => {
                let awake = count(cx, |part, _| matches!(part, Warthog::Beast(it) if it.sleep == Sleep::Awake));
                if awake >= cx.rules.warthog.most_awake.into() {
                    return cx.destroy();
                }
                (body.hitbox, self.thrust) = (Some(HITBOX), self.facing.sign(body) as i8);
            }
            Sleep::Awake => self.act(body, cx),
        }
        cx.show_or_vanish(body, EXTENT);
    }

    fn act(&mut self, body: &mut Body, cx: &mut Context) {
        let sign = self.facing.sign(body);
        let ahead = if sign < 0 { -SIGHT.0..1 } else { 1..SIGHT.0 + 1 };
        match &mut self.phase {
            Phase::Dropping => {
                if cx.drop_to_floor(body, RADIUS) {
                    self.phase = Phase::Rolling;
                }
            }
            Phase::Revving { left } => {
                if is_over(left) {
                    (self.phase, body.motion.x_speed) = (Phase::Charging, CHARGE_SPEED * sign);
                }
            }
            Phase::Rolling if cx.player_within(body.position(), ahead, -SIGHT.1..SIGHT.1 + 1) => {
                self.phase = Phase::Revving { left: REV_FRAMES };
                self.raise_dust(REV_DUST, body, cx);
            }
            Phase::Rolling | Phase::Charging => {
                let distance = cx.sense(body.position().offset(FEELER * sign, RADIUS), Direction::Down).distance;
                if !STEP.contains(&distance) {
                    return self.turn(body);
                }
                body.motion.y.shift(distance);
                if self.phase == Phase::Charging { body.motion.advance() } else { self.roll(body, cx) }
            }
        }
    }

    fn roll(&mut self, body: &mut Body, cx: &mut Context) {
        body.motion.x_speed += ACCELERATION * self.thrust.into();
        body.motion.advance();
        let (speed, sign) = (body.motion.x_speed, self.facing.sign(body));
        let intended = if self.braking { -sign } else { sign };
        if speed == Speed::ZERO || speed * intended >= TOP_SPEED * i32::from(self.thrust) * intended {
            if self.braking {
                return self.turn_about(body);
            }
            (self.braking, self.thrust) = (true, -self.thrust);
        }
        let skids = if sign < 0 { speed > -SKID_SPEED } else { speed <= SKID_SPEED };
        if self.braking && skids && !self.skidded {
            self.raise_dust(SKID_DUST, body, cx);
        }
    }

    /// Stops dead, and sets off the other way.
    fn turn(&mut self, body: &mut Body) {
        (self.phase, body.motion.x_speed) = (Phase::Rolling, Speed::ZERO);
        self.turn_about(body);
    }

    fn turn_about(&mut self, body: &mut Body) {
        (body.flip_x, self.braking, self.skidded) = (!body.flip_x, false, false);
    }

    fn raise_dust(&mut self, dust: Dust, body: &Body, cx: &mut Context) {
        self.skidded = true;
        cx.events.raise(Event::Gust);
        let frames = if self.dusty { dust.frames } else { 0 };
        cx.spawn_after(body.position(), Warthog::Dust(Dust { owner: body.slot, frames, ..dust }));
    }
}

impl Dust {
    fn update(self, body: &mut Body, cx: &mut Context) {
        let is_raised = |part: &Warthog, body: &Body| matches!(part, Warthog::Dust(_)) && !body.is_new();
        if body.is_new() && (self.frames == 0 || count(cx, is_raised) >= MOST_DUST) {
            return cx.destroy();
        }
        match cx.pool.get(self.owner).map(|owner| (&owner.state, &owner.body)) {
            Some((State::Warthog(Warthog::Beast(beast)), owner)) if body.age < self.frames.into() => {
                let sign = beast.facing.sign(owner);
                body.motion = Body::at(owner.position().offset(-sign * i32::from(self.behind), DUST_DEPTH)).motion;
                body.flip_x = sign < 0;
            }
            _ => cx.vanish(body),
        }
    }
}

impl Behaviour for Warthog {
    const NAME: &'static str = "warthog";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        match self {
            Self::Beast(beast) => beast.update(body, cx),
            Self::Dust(dust) => dust.update(body, cx),
        }
    }

    fn touched(&mut self, body: &mut Body, cx: &mut Context) {
        cx.meet_enemy(body);
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        /// A cloud is one puff after another, each drifting back.
        const PUFF_FRAMES: u16 = 12;
        canvas.add(match self {
            Self::Beast(beast) => {
                let animation = match beast.phase {
                    Phase::Revving { .. } | Phase::Charging => "charge",
                    _ if beast.skidded => "brake",
                    _ => "roll",
                };
                beast.facing.sprite(body, Self::NAME, animation)
            }
            Self::Dust(_) => {
                let age = body.age % PUFF_FRAMES;
                Sprite::of(body, "dust", "skid").aged(age).moved(-body.x_sign() * i32::from(age), 4)
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS, START_X, Yard};
    use crate::{Event, Layer, Rules, Tile};

    const Y: i32 = FLOOR - 17;

    #[test]
    fn left_alone_it_rolls_144_pixels_each_way() {
        for rules in PRESETS {
            let mut world = Yard::new().place("warthog direction=right", START_X + 120, Y - 40).world(rules);
            let path = world.path_of("warthog", 500);
            let xs = path[100..].iter().map(|at| at.x - START_X);
            assert_eq!((xs.clone().min(), xs.max(), path[499].y), (Some(120), Some(264), Y));
        }
    }

    #[test]
    fn it_stands_for_33_frames_and_then_charges_at_4_as_far_as_a_wall() {
        for rules in PRESETS {
            let yard = Yard::with_terrain(|terrain| terrain.set(Layer::Front, 63, 47, Tile::FULL));
            let mut world = yard.start(990, FLOOR - 20).place("warthog drops=false", 1086, Y).world(rules);
            assert_eq!(world.play_until("-", Event::Gust), 4);
            let xs: Vec<_> = world.path_of("warthog", 60).iter().map(|at| at.x).collect();
            assert_eq!((xs[32], xs[33], xs[34], xs.iter().min()), (1086, 1082, 1078, Some(&1025)));
        }
    }

    #[test]
    fn its_dust_can_be_turned_off() {
        for (dust, parts) in [("true", 2), ("false", 1)] {
            let mut world = Yard::new().place(&format!("warthog dust={dust}"), START_X + 90, Y).world(Rules::S3);
            world.play_until("-", Event::Gust);
            assert_eq!(world.places_of("warthog").len(), parts);
        }
    }

    #[test]
    fn a_third_is_erased_as_it_wakes() {
        for (rules, left) in [(Rules::S3, 2), (Rules::S3.with("warthog.most_awake", "3").unwrap(), 3)] {
            let mut world = (0..3).fold(Yard::new(), |yard, n| yard.place("warthog", 1130 + n, Y)).world(rules);
            world.play("5:-");
            assert_eq!(world.places_of("warthog").len(), left);
        }
    }
}
