//! An enemy that hides until the player is near, and then charges or spits.

use super::shot::Shot;
use crate::context::{ANY_HEIGHT, Context};
use crate::math::Speed;
use crate::object::{Behaviour, Body, Size};
use crate::view::{Canvas, Sprite};
use crate::words::choice;
use crate::{BuiltIn, Property};

const CLINGING_HITBOX: Size = Size::new(20, 16);
const CHARGING_HITBOX: Size = Size::new(20, 8);
const RADIUS: i32 = 16;
const SIGHT: i32 = 127;
/// Of its charge, and of what it spits.
const SPEED: Speed = Speed::pixels(2);
const MOUTH: (i32, i32) = (20, -8);
/// Frames after it is roused.
const SOLID_AT: u8 = 21;
const ATTACK_AT: u8 = 61;
const FIRED_AT: u8 = 77;
const FADE_AT: u8 = 121;
const GONE_AT: u8 = 141;

choice! {
    enum Attack {
        Charge = "charge",
        Spit = "spit",
    }
}

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Gecko::NAME,
    about: "An enemy that hides until the player is near, and then charges or spits.",
    properties: &[Property::choice::<Attack>(
        "attack",
        "Whether it drops to the floor and charges, or spits once and vanishes.",
    )],
    make: |placed| Gecko { attack: placed.choice("attack"), phase: Phase::Hidden }.into(),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Hidden,
    Roused {
        frames: u8,
    },
    Dropping,
    Charging,
    /// It has met a wall or a drop, and flies straight on.
    Flying,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Gecko {
    attack: Attack,
    phase: Phase,
}

impl Gecko {
    fn act(&mut self, frames: u8, body: &mut Body, cx: &mut Context) {
        self.phase = Phase::Roused { frames };
        match (self.attack, frames) {
            (Attack::Charge, ATTACK_AT) => self.fall(body, cx),
            (Attack::Charge, _) => body.flip_x = cx.player.x() < body.x(),
            (Attack::Spit, SOLID_AT) => body.hitbox = Some(CLINGING_HITBOX),
            (Attack::Spit, ATTACK_AT) => {
                let mouth = body.position().offset(MOUTH.0 * body.x_sign(), MOUTH.1);
                Shot::Spit.fire(mouth, (SPEED * body.x_sign(), Speed::ZERO), cx);
            }
            (Attack::Spit, GONE_AT) => cx.destroy(),
            (Attack::Spit, _) => {}
        }
    }

    fn fall(&mut self, body: &mut Body, cx: &mut Context) {
        self.phase = Phase::Dropping;
        if cx.drop_to_floor(body, RADIUS) {
            (self.phase, body.hitbox) = (Phase::Charging, Some(CHARGING_HITBOX));
            body.motion.x_speed = SPEED * body.x_sign();
        }
    }
}

impl Behaviour for Gecko {
    const NAME: &'static str = "gecko";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        match self.phase {
            Phase::Hidden => {
                body.flip_x = cx.player.x() < body.x();
                if cx.player_within(body.position(), -SIGHT..SIGHT + 1, ANY_HEIGHT) {
                    self.phase = Phase::Roused { frames: 0 };
                }
            }
            Phase::Roused { frames } => self.act(frames + 1, body, cx),
            Phase::Dropping => self.fall(body, cx),
            Phase::Charging => {
                if !cx.follow_floor(body, RADIUS) {
                    self.phase = Phase::Flying;
                }
            }
            Phase::Flying => body.motion.advance(),
        }
        if !cx.gone {
            cx.show_or_unload(body, CLINGING_HITBOX);
            if self.phase == Phase::Hidden {
                body.rest(SIGHT);
            }
        }
    }

    fn touched(&mut self, body: &mut Body, cx: &mut Context) {
        cx.meet_enemy(body);
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let sprite = |animation| Sprite::of(body, Self::NAME, animation).flipped(body.flip_x, false);
        canvas.add(match self.phase {
            Phase::Hidden => return,
            Phase::Roused { frames: frames @ ..SOLID_AT } => sprite("appear").aged(frames),
            Phase::Roused { frames: frames @ FADE_AT.. } => sprite("appear").aged(GONE_AT - frames),
            Phase::Roused { frames: frames @ ATTACK_AT..FIRED_AT } => sprite("fire").aged(frames - ATTACK_AT),
            Phase::Roused { .. } | Phase::Dropping => sprite("idle"),
            Phase::Charging | Phase::Flying => sprite("zoom"),
        });
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS, START_X, Yard};
    use crate::{Event, Point};

    #[test]
    fn it_is_roused_from_127_pixels_and_charges_at_the_player() {
        for (rules, (distance, moves)) in PRESETS.into_iter().flat_map(|r| [(r, (127, true)), (r, (128, false))]) {
            let path = Yard::new().place("gecko", START_X + distance, 720).world(rules).path_of("gecko", 100);
            assert_eq!(path[60], Point::new(START_X + distance, 720));
            assert_eq!((path[98].x - path[99].x, path[99].y), if moves { (2, FLOOR - 17) } else { (0, 720) });
        }
    }

    #[test]
    fn a_spitter_fires_once_and_vanishes() {
        for rules in PRESETS {
            let mut world = Yard::new().place("gecko attack=spit", START_X + 100, 700).world(rules);
            world.play_until("-", Event::Shot);
            assert_eq!(world.places_of("shot"), [Point::new(START_X + 80, 692)]);
            assert_eq!(world.path_of("gecko", 200).len(), 79);
        }
    }
}
