//! A seesaw, and the spiked ball that it throws.

use super::State;
use super::spring::launch::Side;
use crate::context::Context;
use crate::math::{Motion, Speed};
use crate::object::{Behaviour, Body, Size};
use crate::pool::Slot;
use crate::solid::slope_height;
use crate::view::{Canvas, Sprite};
use crate::words::choice;
use crate::{BuiltIn, Event, Point, Property};

const RADIUS: i32 = 48;
/// Heights above the pivot, with the right end down.
const TILTED: &[i8] = &[
    20, 20, 22, 24, 26, 28, 26, 24, 22, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0, -1,
    -2, -3, -4, -5, -6, -7, -8, -9, -10, -11, -12, -13, -14, -14, -14, -14, -14,
];
const LEVEL: &[i8] = &[5];
const PIVOT_ABOVE_BASE: i32 = 16;
/// A player nearer than this to the pivot holds it level.
const BALANCE_RADIUS: i32 = 8;

const BALL_HITBOX: Size = Size::new(8, 8);
const BALL_DISTANCE: i32 = 40;
/// The height of the ball above the pivot, on an end that is down, level or up.
const BALL_HEIGHTS: [i32; 3] = [-8, 12, 31];
/// The ball's speeds inwards and upwards: when the board is levelled, tipped, and tipped by a hard landing.
const SOFT_THROW: (Speed, Speed) = (Speed(276), Speed(2072));
const THROW: (Speed, Speed) = (Speed(204), Speed(2800));
const HARD_THROW: (Speed, Speed) = (Speed(160), Speed(3584));
const HARD_LANDING: Speed = Speed::pixels(10);

choice! {
    enum Anchor {
        Pivot = "pivot",
        Base = "base",
    }
}

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Seesaw::NAME,
    about: "Tipping it throws a spiked ball across, which comes down and throws a player who has changed ends.",
    properties: &[
        Property::choice::<Side>("low_end", "The end that starts down, with the ball on it."),
        Property::flag("ball", "It has a ball.").or(1),
        Property::choice::<Anchor>("anchor", "The part at its position: 24 or 8 pixels above the floor."),
    ],
    make: |placed| {
        Seesaw::Board(Board {
            low_end: placed.choice("low_end"),
            has_ball: placed.choice("ball"),
            anchor: placed.choice("anchor"),
            tilt: Tilt::RightDown,
            goal: Tilt::RightDown,
            landing_speed: Speed::ZERO,
        })
        .into()
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Tilt {
    RightDown,
    Level,
    LeftDown,
}

impl Tilt {
    fn down_on(left: bool) -> Self {
        if left { Self::LeftDown } else { Self::RightDown }
    }

    fn steps_from(self, other: Self) -> usize {
        (self as usize).abs_diff(other as usize)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Seesaw {
    Board(Board),
    Ball(Ball),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    low_end: Side,
    has_ball: bool,
    anchor: Anchor,
    tilt: Tilt,
    /// The tilt that it turns towards, by one step a frame.
    goal: Tilt,
    /// The player's y speed when he was last off it.
    landing_speed: Speed,
}

impl Board {
    fn pivot(&self, body: &Body) -> Point {
        body.position().offset(0, if self.anchor == Anchor::Base { -PIVOT_ABOVE_BASE } else { 0 })
    }

    fn set_up(&mut self, body: &Body, cx: &mut Context) {
        let (pivot, sign) = (self.pivot(body), self.low_end.sign(body));
        self.tilt = Tilt::down_on(sign < 0);
        self.goal = self.tilt;
        if self.has_ball {
            let ball =
                Ball { board: body.slot, pivot: (pivot.x as i16, pivot.y as i16), end: self.tilt, flying: false };
            cx.spawn_after(pivot.offset(BALL_DISTANCE * sign, PIVOT_ABOVE_BASE), Seesaw::Ball(ball));
        }
    }

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        if body.is_new() {
            self.set_up(body, cx);
        }
        // The weight on its right end less that on its left, and the faster fall.
        let (mut weight, mut fall) = (0, Speed(i16::MIN));
        cx.each_player(body, |body, cx| {
            let dx = cx.player.x() - body.x();
            weight += if body.stood_on && dx.abs() >= BALANCE_RADIUS { dx.signum() } else { 0 };
            fall = fall.max(cx.player.motion.y_speed);
        });
        let goal = if body.is_ridden() {
            if weight == 0 { Tilt::Level } else { Tilt::down_on(weight < 0) }
        } else {
            self.landing_speed = fall;
            self.goal
        };
        if goal != self.tilt {
            (self.tilt, self.goal) = (if self.tilt == Tilt::Level { goal } else { Tilt::Level }, goal);
        }
        cx.each_player(body, |body, cx| self.bear(cx.player.x() - body.x(), body, cx));
        body.show(Size::new(RADIUS as u8, 48));
        cx.unload_if_far(body, body.x());
    }

    fn bear(&self, dx: i32, body: &mut Body, cx: &mut Context) {
        let (heights, pivot) = (if self.tilt == Tilt::Level { LEVEL } else { TILTED }, self.pivot(body));
        let mirrored = self.tilt == Tilt::LeftDown;
        if cx.outlines.is_some() {
            cx.outline_slope(&Body { flip_x: mirrored, ..Body::at(pivot) }, heights, RADIUS, -RADIUS..RADIUS);
        }
        let top = || pivot.y - slope_height(heights, RADIUS, dx, mirrored);
        if body.stood_on {
            if !cx.leave_if_off(body, -RADIUS..RADIUS) {
                cx.carry(top(), 0);
            }
        } else if (-RADIUS..RADIUS).contains(&dx) && cx.catch(body, dx..dx + 1, top()) {
            cx.events.raise(Event::Creak);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ball {
    board: Slot,
    pivot: (i16, i16),
    /// The tilt that it gave the board when it last came down.
    end: Tilt,
    flying: bool,
}

impl Ball {
    fn pivot(&self) -> Point {
        Point::new(self.pivot.0.into(), self.pivot.1.into())
    }

    /// Where it would rest on the side of the pivot that it is on.
    fn seat(&self, body: &Body, board: &Board) -> Point {
        let left = body.x() < self.pivot().x;
        let height = BALL_HEIGHTS[board.tilt.steps_from(Tilt::down_on(left))];
        self.pivot().offset(if left { -BALL_DISTANCE } else { BALL_DISTANCE }, -height)
    }

    fn take_off(&mut self, body: &mut Body, board: &Board) {
        let (inwards, upwards) = match board.goal {
            Tilt::Level => SOFT_THROW,
            _ if board.landing_speed < HARD_LANDING => THROW,
            _ => HARD_THROW,
        };
        body.motion.set_speeds(if body.x() < self.pivot().x { inwards } else { -inwards }, -upwards);
        self.flying = true;
    }

    /// Says whether it comes down on the board.
    fn fly(&self, body: &mut Body, board: &Board) -> bool {
        let rising = body.motion.y_speed < Speed::ZERO;
        body.motion.fall(Motion::GRAVITY);
        // It goes at double pace until it is clear of the rising end.
        if rising && body.y() >= self.pivot().y - BALL_HEIGHTS[2] {
            body.motion.fall(Motion::GRAVITY);
        }
        !rising && body.y() >= self.seat(body, board).y
    }

    fn throw_rider(&self, body: &Body, cx: &mut Context) {
        let who = cx.who();
        if cx.pool.get_mut(self.board).is_some_and(|board| std::mem::take(board.body.stood_on_by(who))) {
            cx.player.spring_up(body.motion.y_speed);
            cx.player.jumping = false;
            cx.events.raise(Event::Spring);
        }
    }

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        let Some(holder) = cx.pool.get_mut(self.board) else { return cx.destroy() };
        let State::Seesaw(Seesaw::Board(board)) = &mut holder.state else { return cx.destroy() };
        if !self.flying && board.goal != self.end {
            self.take_off(body, board);
        }
        if !self.flying {
            body.motion = Motion::at(self.seat(body, board));
        } else if self.fly(body, board) {
            self.end = Tilt::down_on(body.motion.x_speed < Speed::ZERO);
            (board.goal, self.flying) = (self.end, false);
            cx.events.raise(Event::Thud);
            if board.tilt != self.end {
                cx.each_player(body, |body, cx| self.throw_rider(body, cx));
            }
        }
        body.hitbox = Some(BALL_HITBOX);
        body.show(Size::new(12, 12));
        cx.unload_if_far(body, self.pivot().x);
    }
}

impl Behaviour for Seesaw {
    const NAME: &'static str = "seesaw";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        match self {
            Self::Board(board) => board.update(body, cx),
            Self::Ball(ball) => ball.update(body, cx),
        }
    }

    fn touched(&mut self, body: &mut Body, cx: &mut Context) {
        cx.harm(body.x());
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        canvas.add(match self {
            Self::Ball(_) => Sprite::of(body, "seesaw", "ball").aged(canvas.frame),
            Self::Board(board) => {
                let tilt = if body.is_new() { Tilt::down_on(board.low_end.is_left(body)) } else { board.tilt };
                let animation = if tilt == Tilt::Level { "flat" } else { "tilted" };
                Sprite::new("seesaw", animation, board.pivot(body), 0).flipped(tilt == Tilt::LeftDown, false)
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use crate::Event;
    use crate::testing::{FLOOR, PRESETS, STANDING, START_X, Yard};

    #[test]
    fn the_ball_throws_the_player_at_the_speed_at_which_it_lands() {
        for rules in PRESETS {
            for (seesaw, y) in [("seesaw", FLOOR - 24), ("seesaw anchor=base", FLOOR - 8)] {
                for (dx, drop, speed) in [(0, 80, 1848), (-12, 80, 2688), (-12, 400, 3528)] {
                    let mut world =
                        Yard::new().start(START_X + dx, STANDING - drop).place(seesaw, START_X, y).world(rules);
                    world.play_until("-", Event::Creak);
                    world.play("26:R");
                    world.play_until("-", Event::Spring);
                    assert_eq!(world.player().y_speed, -speed);
                }
            }
        }
    }

    #[test]
    fn the_ball_hurts_and_can_be_left_out() {
        for rules in PRESETS {
            for (seesaw, hurts) in [("seesaw low_end=left", true), ("seesaw low_end=left ball=false", false)] {
                let mut world = Yard::new().rings(1).place(seesaw, START_X + 100, FLOOR - 24).world(rules);
                assert_eq!(world.play("70:R").contains(Event::Hurt), hurts);
            }
        }
    }
}
