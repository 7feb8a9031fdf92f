//! A slow flying enemy that fires once on each pass, at a player just ahead of it.

use super::State;
use super::enemy::{DIRECTION, Facing, is_over};
use super::shot::Shot;
use crate::BuiltIn;
use crate::context::{ANY_HEIGHT, Context};
use crate::math::Speed;
use crate::object::{Behaviour, Body, Size};
use crate::pool::Slot;
use crate::view::Canvas;

const HITBOX: Size = Size::new(16, 8);
const SPEED: Speed = Speed::pixels(1);
const PASS_FRAMES: u8 = 255;
/// It turns half way through the pause at each end.
const PAUSE_FRAMES: u8 = 30;
/// It fires at a player from the first to the second of these ahead.
const SIGHT: (i32, i32) = (40, 48);
const ATTACK_FRAMES: u8 = 51;
const FRAMES_AFTER_SHOT: u8 = 21;
const DART_FROM: (i32, i32) = (-13, 24);
const DART_SPEED: Speed = Speed(384);

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Hornet::NAME,
    about: "A slow flying enemy that fires once on each pass, at a player just ahead of it.",
    properties: &[DIRECTION],
    make: |placed| {
        let facing = placed.choice("direction");
        Hornet::Insect(Insect { facing, pass: PASS_FRAMES, pause: 0, attack: 0, loaded: true }).into()
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Hornet {
    Insect(Insect),
    /// It only holds a slot, until that of its `owner` is empty.
    Exhaust {
        owner: Slot,
        burning: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Insect {
    facing: Facing,
    /// Frames left of each. An attack holds up the other two.
    pass: u8,
    pause: u8,
    attack: u8,
    loaded: bool,
}

impl Insect {
    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        if body.is_new() {
            body.hitbox = Some(HITBOX);
            if cx.spawn_after(body.position(), Hornet::Exhaust { owner: body.slot, burning: false }).is_none() {
                self.pass = 0;
            }
            return;
        }
        if is_over(&mut self.attack) {
            self.look(body, cx);
            self.patrol(body);
        } else if self.attack == FRAMES_AFTER_SHOT {
            let sign = self.facing.sign(body);
            let from = body.position().offset(DART_FROM.0 * sign, DART_FROM.1);
            Shot::Dart.fire(from, (DART_SPEED * sign, DART_SPEED), cx);
        }
        cx.show_or_unload(body, HITBOX);
    }

    /// On odd frames it looks for the follower instead, even if there is none.
    fn look(&mut self, body: &Body, cx: &mut Context) {
        let ahead = if self.facing.sign(body) < 0 { -SIGHT.1..1 - SIGHT.0 } else { SIGHT.0..SIGHT.1 + 1 };
        let sees = [
            cx.player_within(body.position(), ahead.clone(), ANY_HEIGHT),
            ahead.contains(&(cx.follower_x() - body.x())),
        ];
        if self.loaded && sees[(cx.clock.vblank % 2) as usize] {
            (self.loaded, self.attack) = (false, ATTACK_FRAMES);
        }
    }

    fn patrol(&mut self, body: &mut Body) {
        if !is_over(&mut self.pause) {
            if self.pause == PAUSE_FRAMES / 2 {
                (self.loaded, self.pass, body.flip_x) = (true, PASS_FRAMES, !body.flip_x);
            }
        } else if is_over(&mut self.pass) {
            self.pause = PAUSE_FRAMES;
        } else if body.age == 1 || body.motion.x_speed != Speed::ZERO {
            // One that had no slot for its exhaust missed its only chance to set off.
            body.motion.x_speed = SPEED * self.facing.sign(body);
            body.motion.advance();
        }
    }
}

impl Behaviour for Hornet {
    const NAME: &'static str = "hornet";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        match self {
            Self::Insect(insect) => insect.update(body, cx),
            Self::Exhaust { owner, burning } => {
                let Some(owner) = cx.pool.get(*owner) else { return cx.destroy() };
                *burning = match &owner.state {
                    State::Hornet(Self::Insect(insect)) => insect.pause == 0,
                    State::Wreck(_) => *burning,
                    _ => false,
                };
                if *burning {
                    body.motion = owner.body.motion;
                    cx.unload_if_far(body, body.x());
                }
            }
        }
    }

    fn touched(&mut self, body: &mut Body, cx: &mut Context) {
        cx.meet_enemy(body);
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let Self::Insect(insect) = self else { return };
        let sprite = |animation| insect.facing.sprite(body, Self::NAME, animation);
        if insect.attack > 0 {
            return canvas.add(sprite("fire").aged(ATTACK_FRAMES - insect.attack));
        }
        if insect.pause == 0 {
            canvas.add(sprite("flame"));
        }
        canvas.add(sprite("fly"));
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{PRESETS, START_X, Yard};
    use crate::{Event, Point, Rules};

    #[test]
    fn it_patrols_255_pixels_and_fires_once_each_way() {
        for rules in PRESETS {
            let mut world = Yard::new().place("hornet", START_X + 128, 500).world(rules);
            for ahead in [47..=48, -48..=-47] {
                world.play_until("-", Event::Shot);
                assert!((-1..=1).any(|step| ahead.contains(&(world.places_of("hornet")[0].x - START_X + step))));
            }
            let xs: Vec<_> = world.path_of("hornet", 700).iter().map(|at| at.x - START_X).collect();
            assert_eq!((xs.iter().min(), xs.iter().max()), (Some(&-127), Some(&128)));
        }
    }

    #[test]
    fn with_no_slot_for_its_exhaust_it_hovers_where_it_is() {
        let rules = Rules::S2.with("objects.slots", "1").unwrap();
        let path = Yard::new().place("hornet", START_X + 150, 650).world(rules).path_of("hornet", 600);
        assert_eq!(path, [Point::new(START_X + 150, 650); 600]);
    }
}
