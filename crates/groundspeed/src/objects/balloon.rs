//! A bobbing balloon that bursts at a touch and bounces the player upwards.

use super::bubble::{Bubble, Growth};
use crate::context::Context;
use crate::follower::Each;
use crate::math::Speed;
use crate::object::{Behaviour, Body, Size};
use crate::player::Control;
use crate::view::{Canvas, Sprite};
use crate::{Angle, BuiltIn, Event, Property};

const HITBOX: Size = Size::new(8, 8);
const EXTENT: Size = Size::new(16, 32);
const BOUNCE: Speed = Speed::pixels(7);
const UNDERWATER_BOUNCE: Speed = Speed(896);
const BOB: i32 = 8;
/// It bounces the player again on each of these frames that he still touches it.
const BURST_FRAMES: u8 = 6;
const POP_PICTURE_FRAMES: u8 = 15;
const BUBBLES: [Growth; 4] = [Growth::Small, Growth::Small, Growth::Medium, Growth::Ready];

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Balloon::NAME,
    about: "Bursts at a touch from any side, and bounces the player upwards.",
    properties: &[Property::flag("underwater", "It bounces half as hard, and leaves a bubble to breathe.")],
    make: |placed| {
        let (underwater, home_y) = (placed.choice("underwater"), placed.position().y as i16);
        Balloon { underwater, home_y, bob: Angle(0), struck: Each::default(), burst_for: None }.into()
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Balloon {
    underwater: bool,
    home_y: i16,
    bob: Angle,
    /// Touched in the player's turn. It bounces him in its own.
    struck: Each<bool>,
    burst_for: Option<u8>,
}

/// The bubbles lie along a diagonal, but for the one to breathe, which is in the middle.
fn release_bubbles(body: &Body, cx: &mut Context) {
    for growth in BUBBLES {
        let mut random = *cx.random;
        let scatter = i32::from(random.draw() % 16) - 8;
        let offset = if growth == Growth::Ready { 0 } else { scatter };
        if cx.spawn(body.position().offset(offset, offset), Bubble::new(growth)).is_some() {
            *cx.random = random;
        }
    }
}

impl Balloon {
    fn bounce(&mut self, body: &Body, cx: &mut Context) {
        let player = &mut *cx.player;
        player.motion.y_speed = -if self.underwater { UNDERWATER_BOUNCE } else { BOUNCE };
        (player.airborne, player.jumping, player.roll_jumping, player.pushing) = (true, false, false, false);
        if player.control == Control::Carried {
            player.control = Control::Own;
        }
        if self.burst_for.is_none() {
            self.burst_for = Some(0);
            cx.events.raise(Event::Pop);
            if self.underwater {
                release_bubbles(body, cx);
            }
        }
    }
}

impl Behaviour for Balloon {
    const NAME: &'static str = "balloon";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        if body.is_new() {
            (body.hitbox, self.bob) = (Some(HITBOX), Angle(cx.random.draw() as u8));
        }
        self.burst_for = self.burst_for.map(|frames| frames + 1);
        cx.each_player(body, |body, cx| {
            if std::mem::take(&mut self.struck[cx.who()]) {
                self.bounce(body, cx);
            }
        });
        if self.burst_for == Some(BURST_FRAMES) {
            // It goes as if left behind, so it is whole again when the camera comes back.
            cx.loader.release(body);
            return cx.destroy();
        }
        body.motion.y.set(i32::from(self.home_y) + ((self.bob.sin() * BOB) >> 8));
        self.bob = self.bob + Angle(1);
        body.show(EXTENT);
        cx.unload_if_far(body, body.x());
    }

    fn touched(&mut self, _: &mut Body, cx: &mut Context) {
        self.struck[cx.who()] = true;
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        canvas.add(match self.burst_for {
            None => Sprite::of(body, "balloon", "idle"),
            Some(frames) => Sprite::of(body, "balloon", "pop").aged(frames * POP_PICTURE_FRAMES / BURST_FRAMES),
        });
    }
}

#[cfg(test)]
mod tests {
    use crate::Event;
    use crate::testing::{PRESETS, STANDING, START_X, Yard};

    #[test]
    fn it_bounces_at_7_keeps_the_x_speed_and_is_back_after_a_walk() {
        for rules in PRESETS {
            let mut world = Yard::new().place("balloon", START_X + 100, STANDING).world(rules);
            let frames = world.clone().play_until("R", Event::Pop);
            world.play(&format!("{frames}:R"));
            assert_eq!((world.player().x_speed, world.player().y_speed), (12 * frames as i32, -7 * 256));
            world.play("5:R");
            assert_eq!(world.places_of("balloon").len(), 1);
            world.play("1:R");
            assert_eq!(world.places_of("balloon"), []);
            world.play("150:R");
            assert!(world.play("300:L").contains(Event::Pop));
        }
    }

    #[test]
    fn it_bobs_8_pixels_each_way() {
        for rules in PRESETS {
            let mut world = Yard::new().place("balloon", START_X + 100, 700).world(rules);
            let ys: Vec<_> = (0..260).map(|_| (world.play("1:-"), world.places_of("balloon")[0].y).1).collect();
            assert_eq!((ys.iter().min(), ys.iter().max()), (Some(&692), Some(&708)));
        }
    }

    #[test]
    fn the_underwater_kind_bounces_half_as_hard_and_gives_a_breath() {
        for rules in PRESETS {
            let mut world =
                Yard::new().water(100).place("balloon underwater=true", START_X, 600).start(START_X, 500).world(rules);
            world.play_until("-", Event::Pop);
            assert_eq!((world.player().y_speed, world.places_of("bubble").len()), (-896, 4));
            assert!(world.play("200:-").contains(Event::Gulp));
        }
    }
}
