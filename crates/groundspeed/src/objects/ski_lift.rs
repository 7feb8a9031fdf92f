//! A seat that slides down a cable once it is stood on, and drops off at the end.

use super::spring::launch::Side;
use crate::context::Context;
use crate::math::Motion;
use crate::object::{Behaviour, Body, Size};
use crate::view::{Canvas, Sprite};
use crate::{BuiltIn, Event, Property};

const EXTENT: Size = Size::new(32, 64);
/// From its centre down to the top of the seat.
const SEAT_DEPTH: i32 = 40;
const X_SPEED: i32 = 2;
const Y_SPEED: i32 = 1;
const FRAMES_BETWEEN_RATTLES: u32 = 16;

pub(super) const KIND: BuiltIn = BuiltIn {
    name: SkiLift::NAME,
    about: "A seat that slides down a cable when it is stood on, and drops off at the end.",
    properties: &[
        Property::choice::<Side>("direction", "Which way it goes. Flipping it turns it round."),
        Property::number("distance", 16, 4080, 256, "Pixels that it goes sideways. It goes down by half as many."),
    ],
    make: |placed| {
        let frames = (placed.number("distance") / X_SPEED) as u16;
        SkiLift { way: placed.choice("direction"), frames, slid: 0, phase: Phase::Waiting }.into()
    },
};

/// The cable is drawn in lengths of this many frames' travel, through the pulley.
const CABLE_FRAMES: i32 = 8;
const CABLE_HEIGHT: i32 = 56;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Waiting,
    Sliding,
    /// The seat alone.
    Falling,
    /// What the seat leaves on the cable.
    Hanger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SkiLift {
    way: Side,
    /// How long the whole ride takes, and how much of that is over.
    frames: u16,
    slid: u16,
    phase: Phase,
}

impl SkiLift {
    /// 1 for a ride to the right, -1 to the left.
    fn sign(&self, body: &Body) -> i32 {
        if self.way == Side::Left { -body.x_sign() } else { body.x_sign() }
    }

    fn draw_cable(&self, body: &Body, canvas: &mut Canvas) {
        let (sign, slid) = (self.sign(body), i32::from(self.slid));
        for length in -1..=i32::from(self.frames) / CABLE_FRAMES + 1 {
            let frames = length * CABLE_FRAMES - slid;
            let cable = Sprite::of(body, "ski_lift", "cable").flipped(sign < 0, false);
            canvas.add(cable.moved(frames * X_SPEED * sign, frames * Y_SPEED - CABLE_HEIGHT));
        }
    }

    fn slide(&mut self, body: &mut Body, cx: &mut Context) {
        if cx.clock.frame.is_multiple_of(FRAMES_BETWEEN_RATTLES) {
            cx.events.raise(Event::ChainRattle);
        }
        body.motion.x.shift(X_SPEED * self.sign(body));
        body.motion.y.shift(Y_SPEED);
        self.slid += 1;
        if self.slid >= self.frames {
            self.phase = Phase::Falling;
            cx.events.raise(Event::Thud);
            if let Some(hanger) = cx.spawn_after(body.position(), Self { phase: Phase::Hanger, ..*self }) {
                hanger.flip_x = body.flip_x;
            }
        }
    }
}

impl Behaviour for SkiLift {
    const NAME: &'static str = "ski_lift";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        let from_x = body.x();
        match self.phase {
            Phase::Waiting if body.is_ridden() => self.phase = Phase::Sliding,
            Phase::Waiting | Phase::Hanger => {}
            Phase::Sliding => self.slide(body, cx),
            Phase::Falling => {
                body.motion.fall(Motion::GRAVITY);
                if cx.is_in_pit(body.y()) {
                    cx.drop_rider(body);
                    cx.loader.release(body);
                    return cx.destroy();
                }
            }
        }
        if self.phase != Phase::Hanger {
            body.extent = EXTENT;
            cx.platform(body, EXTENT.width.into(), -SEAT_DEPTH, body.x() - from_x);
        }
        cx.unload_if_far(body, body.x());
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let animation = match self.phase {
            Phase::Waiting | Phase::Sliding => "chair",
            Phase::Falling => "seat",
            Phase::Hanger => "rope",
        };
        if self.phase != Phase::Falling {
            self.draw_cable(body, canvas);
        }
        canvas.add(Sprite::of(body, "ski_lift", animation).aged(self.slid).flipped(self.sign(body) < 0, false));
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS, START_X, Yard};
    use crate::{Event, Point};

    const TOP: i32 = FLOOR - 300;

    #[test]
    fn it_takes_a_rider_its_whole_distance_and_on_down_the_pit() {
        for rules in PRESETS {
            for (words, sign) in [("", 1), (" direction=left", -1), (" flip_x", -1)] {
                let yard = Yard::new().place(&format!("ski_lift distance=200{words}"), START_X, TOP);
                let mut world = yard.start(START_X, TOP).world(rules);
                world.play_until("-", Event::Thud);
                let end = Point::new(START_X + 200 * sign, TOP + 100);
                assert_eq!(world.player().position, end.offset(0, 40 - 19));
                world.play("20:-");
                assert!(world.player().on_object && world.player().position.y > end.y + 60);
                world.play_until("-", Event::Death);
                world.play("10:-");
                assert!(world.places_of("ski_lift").contains(&end));
            }
        }
    }

    #[test]
    fn it_waits_for_a_rider() {
        let mut world = Yard::new().place("ski_lift", START_X, TOP).world(PRESETS[1]);
        world.play("200:-");
        assert_eq!(world.places_of("ski_lift"), [Point::new(START_X, TOP)]);
    }
}
