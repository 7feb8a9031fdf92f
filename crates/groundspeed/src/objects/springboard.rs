//! A springy plank that throws a falling player back up a little faster than he came.

use super::spring::launch::Side;
use crate::context::Context;
use crate::math::{Motion, Speed};
use crate::object::{Behaviour, Body};
use crate::player::Control;
use crate::rules::rule_group;
use crate::view::{Canvas, Sprite};
use crate::{BuiltIn, Event, OutlineKind, Point, Property, Rules};

const LENGTH: i32 = 24;
/// The top and bottom of its box, from its root.
const AT_REST: (i32, i32) = (-4, 4);
const SWINGING: (i32, i32) = (0, 12);
const GAIN: Speed = Speed::pixels(1);
const TOP_SPEED: Speed = Speed::pixels(10);
const SWING_FRAMES: u16 = 64;
/// How long its very first swing lasts, if that throws nobody.
const FIRST_SWING_FRAMES: u16 = 256;

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Springboard::NAME,
    about: "A springy plank that throws a falling player back up, a little higher each time.",
    properties: &[Property::choice::<Side>("direction", "The way that it reaches from its root.")],
    make: |placed| {
        Springboard { side: placed.choice("direction"), swinging: false, frames_left: FIRST_SWING_FRAMES }.into()
    },
};

rule_group! {
    Differences {
        /// It reaches left if its direction or its flip says so, even if both do. Otherwise a flip mirrors its direction.
        either_flip_counts: bool = true;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Springboard {
    side: Side,
    swinging: bool,
    frames_left: u16,
}

impl Springboard {
    fn reaches_left(&self, body: &Body, rules: &Rules) -> bool {
        if rules.springboard.either_flip_counts {
            self.side == Side::Left || body.flip_x
        } else {
            self.side.is_left(body)
        }
    }

    fn meets_player(&self, body: &Body, cx: &mut Context) -> bool {
        let left = if self.reaches_left(body, cx.rules) { -LENGTH } else { 0 };
        let (top, bottom) = if self.swinging { SWINGING } else { AT_REST };
        cx.outline(OutlineKind::Hitbox, body.position(), left..left + LENGTH + 1, top..bottom + 1);
        let player = &*cx.player;
        let overlaps = |offset: i32, radius: i32, from: i32, to: i32| from < offset + radius && offset - radius < to;
        overlaps(player.x() - body.x(), player.radii.width, left, left + LENGTH)
            && overlaps(player.y() - body.y(), player.radii.height, top, bottom)
            && player.motion.y_speed >= Speed::ZERO
            && !player.status.is_dead()
            && player.control != Control::Helpless
    }

    fn swing(&mut self, body: &mut Body, cx: &mut Context) {
        cx.each_player(body, |body, cx| {
            if self.meets_player(body, cx) {
                throw(cx);
                self.frames_left = SWING_FRAMES;
            }
        });
        self.frames_left -= 1;
        if self.frames_left == 0 {
            (self.swinging, self.frames_left) = (false, SWING_FRAMES);
        }
    }
}

/// One who is curled up already takes his standing size, though he stays curled.
fn throw(cx: &mut Context) {
    let player = &mut *cx.player;
    player.motion.y_speed = -(player.motion.y_speed + GAIN).min(TOP_SPEED);
    (player.airborne, player.jumping, player.pushing) = (true, false, false);
    if player.rolling {
        player.radii = player.character.standing();
    } else {
        player.end_move();
        player.force_curl();
    }
    cx.events.raise(Event::Spring);
}

impl Behaviour for Springboard {
    const NAME: &'static str = "springboard";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        if self.swinging {
            self.swing(body, cx);
        } else if !body.is_new() {
            let at_rest = *self;
            cx.each_player(body, |body, cx| {
                if at_rest.meets_player(body, cx) {
                    cx.player.motion.y = Motion::at(Point::new(0, body.y() - cx.player.radii.height)).y;
                    self.swinging = true;
                }
            });
        }
        if !self.swinging {
            body.rest(LENGTH);
        }
        cx.unload_if_far_or_warping(body, body.x());
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let sprite = match SWING_FRAMES.checked_sub(self.frames_left) {
            _ if !self.swinging => Sprite::of(body, "springboard", "rest"),
            Some(age) => Sprite::of(body, "springboard", "swing").aged(age),
            None => Sprite::of(body, "springboard", "swing").aged(FIRST_SWING_FRAMES - self.frames_left),
        };
        canvas.add(sprite.flipped(self.reaches_left(body, canvas.rules), false));
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS, START_X, Yard};
    use crate::{Event, Rules, World};

    /// The player falls 12 pixels to one side of its root.
    fn above(board: &str, side: i32, rules: Rules) -> World {
        Yard::new().place(board, START_X - 12 * side, FLOOR - 60).start(START_X, FLOOR - 120).world(rules)
    }

    #[test]
    fn each_throw_is_faster_up_to_10_pixels_a_frame() {
        for rules in PRESETS.into_iter().chain([Rules::CD]) {
            let mut world = above("springboard", 1, rules);
            let speeds = [(); 12].map(|()| (world.play_until("-", Event::Spring), -world.player().y_speed).1);
            assert!(speeds[..4].is_sorted_by(|a, b| a < b), "{speeds:?}");
            assert_eq!((speeds[11], world.player().rolling), (10 * 256, true));
        }
    }

    #[test]
    fn a_rising_player_passes_through() {
        let mut world = Yard::new().place("springboard", START_X - 12, FLOOR - 60).world(Rules::CD);
        assert!(!world.play("2:- 25:J").contains(Event::Spring));
        assert!(world.player().position.y < FLOOR - 100);
    }

    #[test]
    fn two_flips_cancel_only_without_the_quirk() {
        let boards = ["", " direction=left", " flip_x", " direction=left flip_x"].map(|it| format!("springboard{it}"));
        let throws_on =
            |side, rules| boards.each_ref().map(|it| above(it, side, rules).play("60:-").contains(Event::Spring));
        assert_eq!(throws_on(-1, Rules::CD), [false, true, true, true]);
        assert_eq!(throws_on(1, Rules::CD), [true, false, false, false]);
        let mended = Rules::CD.with("springboard.either_flip_counts", "false").unwrap();
        assert_eq!(throws_on(-1, mended), [false, true, true, false]);
        assert_eq!(throws_on(1, mended), [true, false, false, true]);
    }
}
