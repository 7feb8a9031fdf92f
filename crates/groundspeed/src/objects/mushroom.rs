//! A springy cap that throws the player higher the harder he came down on it.

use super::spring::launch::Since;
use crate::context::Context;
use crate::follower::Each;
use crate::math::Speed;
use crate::object::{Behaviour, Body, Size};
use crate::view::{Canvas, Sprite};
use crate::{BuiltIn, Event};

const EXTENT: Size = Size::new(32, 16);
const WIDTH: i32 = 24;
const HEIGHT: i32 = 18;
const SQUASHED_HEIGHT: i32 = 8;
/// From the origin of its picture to the top of the cap.
const PICTURE_HEIGHT: i32 = 12;
/// 6.5, 7.5 and 8.5 pixels a frame.
const BOUNCES: [Speed; 3] = [Speed(1664), Speed(1920), Speed(2176)];
/// A fall no more than this much slower than one bounce earns the next.
const ALLOWANCE: Speed = Speed(32);
// Frames since it took the player's weight. After the squash it throws on every other one, and then only quivers.
const SQUASH_ENDS: u8 = 5;
const THROWS_END: u8 = 14;
const QUIVER_ENDS: u8 = 23;

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Mushroom::NAME,
    about: "A cap that bounces the player, higher each time for three bounces, and can be jumped through from below.",
    properties: &[],
    make: |_| Mushroom { pressed: Since::LONG_AGO, fall: Each::default() }.into(),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Mushroom {
    pressed: Since,
    /// The player's y speed in the last frame before he landed.
    fall: Each<Speed>,
}

fn bounce_after(fall: Speed) -> Speed {
    let [low, middle, high] = BOUNCES;
    [low, middle].into_iter().find(|&bounce| fall < bounce - ALLOWANCE).unwrap_or(high)
}

impl Behaviour for Mushroom {
    const NAME: &'static str = "mushroom";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        body.edgeless = true;
        self.pressed.tick();
        let frames = self.pressed.0;
        cx.each_player(body, |body, cx| {
            cx.platform(body, WIDTH, if frames <= SQUASH_ENDS { SQUASHED_HEIGHT } else { HEIGHT }, 0);
            if !body.stood_on {
                self.fall[cx.who()] = cx.player.motion.y_speed;
            } else if frames > QUIVER_ENDS {
                self.pressed = Since::NOW;
            } else if (SQUASH_ENDS + 1..=THROWS_END).contains(&frames) && frames.is_multiple_of(2) {
                cx.player.spring_up(bounce_after(self.fall[cx.who()]));
                (cx.player.jumping, cx.player.spin_locked) = (false, false);
                cx.events.raise(Event::Spring);
            }
        });
        body.show(EXTENT);
        cx.unload_if_far(body, body.x());
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let sprite = match self.pressed.0 {
            frames @ 1..=QUIVER_ENDS => Sprite::of(body, "mushroom", "bounce").aged(frames - 1),
            _ => Sprite::of(body, "mushroom", "idle"),
        };
        canvas.add(sprite.flipped(body.flip_x, false).moved(0, PICTURE_HEIGHT - HEIGHT));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{FLOOR, PRESETS, START_X, Yard};
    use crate::{Rules, World};

    const Y: i32 = FLOOR - 18;

    fn dropped(height: i32, rules: Rules) -> World {
        Yard::new().place("mushroom", START_X, Y).start(START_X, Y - HEIGHT - 20 - height).world(rules)
    }

    fn next_bounce(world: &mut World) -> i32 {
        world.play_until("-", Event::Spring);
        -world.player().y_speed
    }

    #[test]
    fn three_bounces_rise_and_the_rest_match_the_third() {
        for rules in PRESETS {
            let mut world = dropped(20, rules);
            assert_eq!([(); 5].map(|()| next_bounce(&mut world)), [1664, 1920, 2176, 2176, 2176]);
        }
    }

    #[test]
    fn the_fall_decides_the_bounce() {
        let falls = [0, 1631, 1632, 1887, 1888, 4096];
        assert_eq!(falls.map(|fall| bounce_after(Speed(fall)).0), [1664, 1664, 1920, 1920, 2176, 2176]);
        for rules in PRESETS {
            assert_eq!(next_bounce(&mut dropped(200, rules)), 2176);
        }
    }

    #[test]
    fn it_gives_10_pixels_for_five_frames_and_throws_on_the_sixth() {
        for rules in PRESETS {
            let mut world = dropped(20, rules);
            while !world.player().on_object {
                world.play("1:-");
            }
            for _ in 0..5 {
                assert!(!world.play("1:-").contains(Event::Spring));
                assert_eq!(world.player().position.y, Y - 8 - 19);
            }
            assert!(world.play("1:-").contains(Event::Spring));
            assert_eq!(world.player().position.y, Y - 18 - 19);
        }
    }
}
