//! Springs that throw at 45 degrees.

use super::spring::launch::{Extras, Side, Since, Slope, Strength};
use super::spring::plain::Aim;
use super::spring::sprite;
use crate::context::Context;
use crate::object::{Behaviour, Body, Size};
use crate::rules::rule_group;
use crate::solid::{Contact, Solid};
use crate::view::Canvas;
use crate::words::choice;
use crate::{Angle, BuiltIn, Property};

const BOX: Solid = Solid::new(16, 16);
const TOP: Slope = Slope {
    heights: &[
        16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 14, 12, 10, 8, 6, 4, 2, 0, -2, -4, -4, -4, -4, -4, -4, -4,
    ],
    stray_height: 5,
};
const UNDERSIDE: Slope = Slope {
    heights: &[
        -12, -16, -16, -16, -16, -16, -16, -16, -16, -16, -16, -16, -14, -12, -10, -8, -6, -4, -2, 0, 2, 4, 4, 4, 4, 4,
        4, 4,
    ],
    stray_height: 28,
};
/// One that points up can be stood on further than this behind its centre.
const PAD_START: i32 = 4;
/// It pulls the player this far into itself, along each axis, as it fires.
const PULL: i32 = 6;
const PLAIN_PULL: i32 = 8;

choice! {
    enum Diagonal {
        UpRight = "up_right",
        UpLeft = "up_left",
        DownRight = "down_right",
        DownLeft = "down_left",
    }
}

pub(super) const KIND: BuiltIn = BuiltIn {
    name: DiagonalSpring::NAME,
    about: "Throws the player at 45 degrees.",
    properties: &[
        Property::choice::<Diagonal>("direction", "The way that it throws."),
        Strength::PROPERTY,
        Extras::TUMBLE,
        Extras::LAYER,
    ],
    make: |placed| {
        let direction = placed.choice("direction");
        DiagonalSpring {
            side: if matches!(direction, Diagonal::UpLeft | Diagonal::DownLeft) { Side::Left } else { Side::Right },
            down: matches!(direction, Diagonal::DownRight | Diagonal::DownLeft),
            strength: placed.choice("strength"),
            extras: Extras::of(placed),
            fired: Since::LONG_AGO,
        }
        .into()
    },
};

rule_group! {
    Differences {
        /// Its strength is the speed along the diagonal. Otherwise it is the speed along each axis.
        true_speed: bool = false, CD = true;
        /// It is a level box that fires when it is landed on or pushed, and leaves the player's pose as it is.
        plain_box: bool = false, CD = true;
        /// Its throw ends a jump, so that letting go of the button cannot cut it short.
        ends_jump: bool = false, S3 = true;
        /// For one that throws left, the last column of its reach has a height of its own, unrelated to the slope.
        stray_column: Stray = Stray::Low, S3 = Stray::High;
    }
}

choice! {
    pub(crate) enum Stray {
        /// 5 pixels for one that points up, and 28 for one that points down.
        Low = "low",
        /// 74 and -16.
        High = "high",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DiagonalSpring {
    side: Side,
    down: bool,
    strength: Strength,
    extras: Extras,
    fired: Since,
}

impl DiagonalSpring {
    fn points_down(&self, body: &Body) -> bool {
        self.down != body.flip_y
    }

    fn aim(&self, body: &Body) -> Aim {
        Aim::Diagonal { hanging: self.points_down(body) }
    }

    /// Is solid to the player, and says whether he sets it off.
    fn is_triggered(&self, body: &mut Body, cx: &mut Context) -> bool {
        if cx.rules.diagonal_spring.plain_box {
            return self.aim(body).is_triggered(self.fired, body, cx);
        }
        let (top, underside) = match cx.rules.diagonal_spring.stray_column {
            Stray::Low => (TOP, UNDERSIDE),
            Stray::High => (Slope { stray_height: 74, ..TOP }, Slope { stray_height: -16, ..UNDERSIDE }),
        };
        if self.points_down(body) {
            return cx.solid_slope(body, BOX, &underside) == Contact::Bottom;
        }
        cx.solid_slope(body, BOX, &top);
        body.stood_on && is_on_pad(body, cx.player.x(), PAD_START)
    }

    fn fire(&mut self, body: &mut Body, cx: &mut Context) {
        let (player, rules) = (&mut *cx.player, cx.rules.diagonal_spring);
        let speed =
            if rules.true_speed { self.strength.speed().scaled(Angle(32).sin()) } else { self.strength.speed() };
        let (pull, y_sign) =
            (if rules.plain_box { PLAIN_PULL } else { PULL }, if self.points_down(body) { 1 } else { -1 });
        if rules.plain_box {
            player.end_move();
            player.toss(speed * y_sign);
            (player.pushing, body.pushed, body.stood_on) = (false, false, false);
        } else if self.points_down(body) {
            player.launch(speed);
        } else {
            player.spring_up(speed);
        }
        player.motion.x.shift(-pull * body.x_sign());
        player.motion.y.shift(-pull * y_sign);
        (player.motion.x_speed, player.facing_left) = (speed * body.x_sign(), body.flip_x);
        player.jumping &= !rules.ends_jump;
        self.extras.finish(cx);
        self.fired = Since::NOW;
    }
}

/// Whether the column `x` is on a pad that starts `behind` the centre of `body` and runs to its front.
pub(super) fn is_on_pad(body: &Body, x: i32, behind: i32) -> bool {
    if body.flip_x { x <= body.x() + behind } else { x > body.x() - behind }
}

impl Behaviour for DiagonalSpring {
    const NAME: &'static str = "diagonal_spring";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        if cx.rules.diagonal_spring.plain_box {
            self.aim(body).tick(&mut self.fired, body);
        } else {
            self.fired.tick();
            body.show(Size::new(16, 16));
        }
        if body.is_new() {
            self.side.settle(body);
        } else {
            cx.each_player(body, |body, cx| {
                if self.is_triggered(body, cx) {
                    self.fire(body, cx);
                }
            });
        }
        if self.fired == Since::LONG_AGO {
            body.rest(0);
        }
        cx.unload_if_far(body, body.x());
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let animations = [["yellow_diagonal", "yellow_diagonal_fire"], ["red_diagonal", "red_diagonal_fire"]];
        let sprite = sprite(body, animations, self.strength, self.fired);
        canvas.add(sprite.flipped(self.side.is_left(body), self.points_down(body)));
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS_BUT_CD, STANDING, START_X, Yard};
    use crate::{Event, Rules};

    #[test]
    fn it_throws_at_full_strength_along_both_axes() {
        for rules in PRESETS_BUT_CD {
            for (spring, y, inputs, speeds) in [
                ("diagonal_spring", FLOOR - 16, "-", (10, -10)),
                ("diagonal_spring direction=up_left strength=red", FLOOR - 16, "-", (-16, -16)),
                ("diagonal_spring direction=down_right", FLOOR - 100, "J", (10, 10)),
                ("diagonal_spring flip_x flip_y", FLOOR - 100, "J", (-10, 10)),
            ] {
                let start = if inputs == "J" { STANDING } else { STANDING - 60 };
                let mut world = Yard::new().start(START_X, start).place(spring, START_X, y).world(rules);
                world.play_until(inputs, Event::Spring);
                assert_eq!((world.player().x_speed, world.player().y_speed), (speeds.0 * 256, speeds.1 * 256));
            }
        }
    }

    #[test]
    fn its_back_can_be_stood_on() {
        for rules in PRESETS_BUT_CD {
            let yard = Yard::new().start(START_X - 4, STANDING - 60);
            let mut world = yard.place("diagonal_spring", START_X, FLOOR - 16).world(rules);
            assert!(!world.play("60:-").contains(Event::Spring) && world.player().on_object);
        }
    }

    #[test]
    fn the_rules_say_where_the_stray_column_is_solid() {
        let pushes = |rules| {
            let yard = Yard::new().place("diagonal_spring direction=up_left", START_X - 27, FLOOR - 16);
            let mut world = yard.world(rules);
            world.play("2:-");
            world.player().pushing
        };
        assert!(!pushes(Rules::S3));
        assert!(pushes(Rules::S3.with("diagonal_spring.stray_column", "low").unwrap()));
    }
}
