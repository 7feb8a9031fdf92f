//! The machine in the past that makes the enemies. Destroying it makes the future good.

use super::flower::Flower;
use super::puff::{Look, Puff};
use crate::context::Context;
use crate::object::{Behaviour, Body, Object, Size};
use crate::solid::Solid;
use crate::view::{Canvas, Sprite};
use crate::{Angle, BuiltIn, Event, TimeZone};

const HITBOX: Size = Size::new(40, 36);
const EXTENT: Size = Size::new(34, 32);
const SOLID: Solid = Solid::new(34, 32);
const POINTS: u32 = 1500;
const BURST_FRAMES: u8 = 48;
const FRAMES_BETWEEN_BLASTS: u8 = 3;
const BLAST: Puff = Puff::new(Look::Blast, 32);

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Generator::NAME,
    about: "A machine that can be broken in the past, which makes the future good and clears it of enemies.",
    properties: &[],
    make: |_| Generator::Running.into(),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Generator {
    Running,
    /// Hit in the player's turn. It breaks in its own.
    Struck,
    Bursting {
        frames: u8,
    },
    /// Seen in a later time, where it has done its work and is out of reach.
    Idle,
    Ruined,
}

impl Generator {
    fn destroy(&mut self, body: &mut Body, cx: &mut Context) {
        (*self, body.hitbox) = (Self::Bursting { frames: 0 }, None);
        if std::mem::take(&mut body.stood_on) {
            (cx.player.standing_on, cx.player.airborne) = (None, true);
        }
        cx.miss(body);
        cx.add_score(POINTS);
        cx.events.raise(Event::GoodFuture);
        cx.shared.travel.good_future = true;
        for slot in cx.pool.used() {
            if let Some(object) = cx.pool.get_mut(slot).filter(|object| object.state.is_enemy()) {
                *object =
                    Object { body: Body { slot, ..Flower::body_for(&object.body) }, state: Flower::FROM_ENEMY.into() };
            }
        }
    }

    fn burst(&mut self, frames: u8, body: &Body, cx: &mut Context) {
        if frames.is_multiple_of(FRAMES_BETWEEN_BLASTS) {
            let (way, reach) = (Angle(frames.wrapping_mul(33)), 8 + i32::from(frames) * 7 % 24);
            cx.spawn(body.position().offset((way.cos() * reach) >> 8, (way.sin() * reach) >> 8), BLAST);
            cx.events.raise(Event::Explosion);
        }
        *self = if frames + 1 == BURST_FRAMES { Self::Ruined } else { Self::Bursting { frames: frames + 1 } };
    }
}

impl Behaviour for Generator {
    const NAME: &'static str = "generator";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        if body.is_new() {
            match (cx.shared.travel.good_future, cx.time_zone()) {
                (true, _) => *self = Self::Ruined,
                (_, TimeZone::Past) => body.hitbox = Some(HITBOX),
                _ => *self = Self::Idle,
            }
        }
        match *self {
            Self::Running => _ = cx.solid(body, SOLID, 0),
            Self::Struck => self.destroy(body, cx),
            Self::Bursting { frames } => self.burst(frames, body, cx),
            Self::Idle | Self::Ruined => {}
        }
        cx.show_or_unload(body, EXTENT);
    }

    fn touched(&mut self, _: &mut Body, cx: &mut Context) {
        if *self == Self::Running && cx.player.breaks_monitors() {
            *self = Self::Struck;
        }
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let (animation, shake) = match *self {
            Self::Running | Self::Struck => ("running", 0),
            Self::Bursting { frames } if frames < BURST_FRAMES * 3 / 4 => ("running", i32::from(frames & 2) - 1),
            Self::Idle => ("idle", 0),
            Self::Bursting { .. } | Self::Ruined => ("ruined", 0),
        };
        canvas.add(Sprite::of(body, "generator", animation).moved(shake, 0));
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS, Yard};
    use crate::{Event, Rules, TimeZone, World};

    fn world(zone: TimeZone, rules: Rules) -> World {
        let mut yard = Yard::new().place("generator", 1200, FLOOR - 32).place("wasp", 1300, 500);
        yard.setup.time_zone = Some(zone);
        yard.world(rules)
    }

    #[test]
    fn it_stops_a_runner_and_breaks_at_a_roll() {
        for rules in PRESETS.into_iter().chain([Rules::CD]) {
            let mut runner = world(TimeZone::Past, rules);
            runner.play("130:R");
            assert!(runner.player().pushing && !runner.good_future());

            let mut roller = world(TimeZone::Past, rules);
            roller.play("70:R");
            roller.play_until("D", Event::GoodFuture);
            assert_eq!((roller.score(), roller.good_future()), (1500, true));
            assert_eq!(["wasp", "flower"].map(|kind| roller.places_of(kind).len()), [0, 1]);
            roller.play("60:R");
            assert!(roller.player().position.x > 1250);
        }
    }

    #[test]
    fn outside_the_past_it_cannot_be_touched() {
        let mut world = world(TimeZone::Present, Rules::CD);
        world.play("70:R 60:D");
        assert!(world.player().position.x > 1200 && !world.good_future());
    }
}
