//! Pinball flippers.

use super::spring::launch::{Side, Since, Slope};
use crate::context::Context;
use crate::follower::Each;
use crate::math::Speed;
use crate::object::{Behaviour, Body, Size};
use crate::player::Control;
use crate::solid::Solid;
use crate::view::{Canvas, Sprite};
use crate::{Angle, BuiltIn, Event, Property};

const BOX: Solid = Solid::new(24, 6);
const DOWN: Slope = Slope {
    heights: &[
        7, 7, 7, 7, 7, 7, 7, 8, 9, 10, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0, -1, -2, -3, -4, -5, -6, -7, -8, -9, -10,
        -11, -12, -13, -14,
    ],
    stray_height: -40,
};
const LEVEL: Slope = Slope {
    heights: &[
        6, 6, 6, 6, 6, 6, 7, 8, 9, 9, 9, 9, 9, 9, 8, 8, 8, 8, 8, 8, 7, 7, 7, 7, 6, 6, 6, 6, 5, 5, 4, 4, 4, 4, 4, 4,
    ],
    stray_height: 14,
};
const UP: Slope = Slope {
    heights: &[
        5, 5, 5, 5, 5, 6, 7, 8, 9, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 15, 16, 16, 17, 17, 18, 18, 17, 17, 16, 16,
        16, 16, 16, 16, 16, 16,
    ],
    stray_height: 84,
};
const SWING_FRAMES: u8 = 13;
/// The throw from its hinge, and what each pixel towards the tip adds, for up to `LONGEST_LEVER` pixels.
const LEAST_THROW: Speed = Speed::pixels(8);
const THROW_PER_PIXEL: Speed = Speed(32);
const LONGEST_LEVER: i32 = 64;

const HANGING_BOX: Solid = Solid { top_width: 24, ..Solid::new(8, 24) }.even_off_screen();
const BAT_SPEED: Speed = Speed::pixels(16);
/// A hanging flipper pulls the player this far into itself as it fires.
const PULL: i32 = 8;

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Flipper::NAME,
    about: "Holds the player in a roll, and flings him when jump is pressed: further from near its tip.",
    properties: &[
        Property::choice::<Side>("direction", "The side that its tip is on."),
        Property::flag("hanging", "It hangs by its hinge, and bats away a player who runs into either side."),
    ],
    make: |placed| {
        let (side, hanging) = (placed.choice("direction"), placed.choice("hanging"));
        Flipper { side, hanging, holding: Each::default(), fired: Since::LONG_AGO }.into()
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Flipper {
    /// For one that hangs, the way that it last swung.
    side: Side,
    hanging: bool,
    holding: Each<bool>,
    fired: Since,
}

impl Flipper {
    fn hold_and_fling(&mut self, body: &mut Body, cx: &mut Context) {
        self.side.settle(body);
        // The pixels that he slides towards the tip in a frame go with the slope.
        let (slope, slide) = match self.fired.0 {
            5..9 => (&UP, -1),
            ..=SWING_FRAMES => (&LEVEL, 0),
            _ => (&DOWN, 1),
        };
        let mut flings = false;
        cx.each_player(body, |body, cx| {
            cx.solid_slope(body, BOX, slope);
            match (self.holding[cx.who()], body.stood_on, cx.pad.jump_pressed && cx.obeys_pad()) {
                (false, true, _) => {
                    (self.holding[cx.who()], cx.player.control) = (true, Control::Carried);
                    cx.player.force_curl();
                }
                (true, true, true) => flings = true,
                (true, true, false) => {
                    let (player, slide) = (&mut *cx.player, slide * body.x_sign());
                    player.motion.x.shift(slide);
                    player.motion.set_speeds(Speed::pixels(slide), Speed::ZERO);
                    (player.ground_speed, player.facing_left) = (Speed::pixels(slide), body.flip_x);
                }
                (true, false, false) => self.let_go(cx),
                _ => {}
            }
        });
        cx.each_player(body, |body, cx| {
            if flings && body.stood_on {
                self.fling(body, cx)
            }
        });
    }

    fn let_go(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.holding[cx.who()]) && cx.player.control == Control::Carried {
            cx.player.control = Control::Own;
        }
    }

    fn fling(&mut self, body: &mut Body, cx: &mut Context) {
        let lever = (cx.player.x() - body.x()) * body.x_sign() + BOX.reach;
        let speed = -(LEAST_THROW + THROW_PER_PIXEL * lever.min(LONGEST_LEVER));
        let angle = Angle::QUARTER + Angle((lever / 4) as u8);
        cx.player.launch(speed.scaled(angle.sin()));
        cx.player.motion.x_speed = speed.scaled(angle.cos()) * body.x_sign();
        body.stood_on = false;
        self.let_go(cx);
        if self.fired.0 >= SWING_FRAMES {
            self.fired = Since::NOW;
        }
        cx.events.raise(Event::Flipper);
    }

    fn bat(&mut self, body: &mut Body, cx: &mut Context) {
        cx.solid(body, HANGING_BOX, 0);
        if body.pushed {
            let away = if cx.player.x() > body.x() { 1 } else { -1 };
            cx.player.motion.x.shift(-PULL * away);
            cx.player.drive(BAT_SPEED * away);
            cx.player.force_curl();
            (self.side, self.fired) = (if away < 0 { Side::Left } else { Side::Right }, Since::NOW);
            cx.events.raise(Event::Flipper);
        }
    }
}

impl Behaviour for Flipper {
    const NAME: &'static str = "flipper";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        self.fired.tick();
        if self.hanging {
            cx.each_player(body, |body, cx| self.bat(body, cx));
        } else {
            self.hold_and_fling(body, cx);
        }
        body.show(Size::new(24, 24));
        if cx.unload_if_far(body, body.x()) {
            cx.each_player(body, |_, cx| self.let_go(cx));
        }
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let (animations, left) = if self.hanging {
            (["side", "side_flip"], self.side == Side::Left)
        } else {
            (["idle", "flip"], self.side.is_left(body))
        };
        let animation = animations[usize::from(self.fired.0 < SWING_FRAMES)];
        canvas.add(Sprite::of(body, "flipper", animation).aged(self.fired.0).flipped(left, false));
    }
}

#[cfg(test)]
mod tests {
    use crate::Event;
    use crate::testing::{FLOOR, PRESETS, STANDING, START_X, Yard};

    #[test]
    fn it_holds_the_player_until_he_slides_off_or_is_flung() {
        for rules in PRESETS {
            let yard = Yard::new().start(START_X + 20, STANDING - 90);
            let mut world = yard.place("flipper direction=left", START_X, FLOOR - 60).world(rules);
            world.play("30:- 5:R");
            assert!(world.player().on_object && world.player().rolling);
            assert_eq!(world.player().ground_speed, -256);

            let mut flung = world.clone();
            assert!(flung.play("1:J").contains(Event::Flipper));
            assert!(flung.player().y_speed < -8 * 256 && flung.player().x_speed < 0);

            world.play("120:-");
            assert!(world.play("1:J").contains(Event::Jump));
        }
    }

    #[test]
    fn a_hanging_one_bats_him_back_from_either_side() {
        for rules in PRESETS {
            for (sign, button) in [(1, "R"), (-1, "L")] {
                let mut world = Yard::new().place("flipper hanging=true", START_X + 60 * sign, FLOOR - 24).world(rules);
                world.play_until(button, Event::Flipper);
                assert_eq!((world.player().ground_speed, world.player().rolling), (-16 * 256 * sign, true));
            }
        }
    }
}
