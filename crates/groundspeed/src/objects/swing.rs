//! A seat that swings on a chain.

use super::State;
use super::platform::Load;
use crate::context::Context;
use crate::object::{Behaviour, Body, Size};
use crate::pool::Slot;
use crate::view::{Canvas, Sprite};
use crate::{Angle, BuiltIn, Point, Property};

const SEAT: Size = Size::new(24, 8);
const LINK: i32 = 16;

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Swing::NAME,
    about: "A seat on a chain that swings through half a circle. Its position is that of the pivot.",
    properties: &[
        Property::number("links", 0, 15, 6, "How many links its chain has, each 16 pixels long."),
        Property::flag("reversed", "It starts from the left, not the right. Flipping the object does the same."),
    ],
    make: |placed| {
        let (links, reversed) = (placed.number("links") as u8, placed.choice("reversed"));
        let pivot = (placed.position().x as i16, placed.position().y as i16);
        Swing::Seat(Seat { pivot, links, reversed, angle: Angle(0), load: Load::default() }).into()
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Swing {
    Seat(Seat),
    /// A link or the pivot. It only holds a slot, for as long as the seat in this one exists.
    Link {
        seat: Slot,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Seat {
    pivot: (i16, i16),
    links: u8,
    reversed: bool,
    angle: Angle,
    load: Load,
}

impl Seat {
    fn along_chain(&self, distance: i32) -> Point {
        let pivot = Point::new(self.pivot.0.into(), self.pivot.1.into());
        pivot.offset((distance * self.angle.cos()) >> 8, (distance * self.angle.sin()) >> 8)
    }

    /// The pivot, and then each link.
    fn chain(&self) -> impl DoubleEndedIterator<Item = Point> {
        (0..=i32::from(self.links)).map(|link| self.along_chain(link * LINK))
    }

    fn length(&self) -> i32 {
        i32::from(self.links) * LINK + i32::from(SEAT.height)
    }

    /// Moves it, and says how far it went to the right.
    fn swing(&mut self, body: &mut Body, cx: &Context) -> i32 {
        let (from_x, swung) = (body.x(), Angle(cx.shared.oscillators.wide.get() as u8));
        self.angle = if self.reversed != body.flip_x { Angle(128) - swung } else { swung };
        let at = self.along_chain(self.length());
        body.motion.x.set(at.x);
        body.motion.y.set(at.y);
        at.x - from_x
    }
}

impl Behaviour for Swing {
    const NAME: &'static str = "swing";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        let Self::Seat(seat) = self else { return body.rest(0) };
        let link = Self::Link { seat: body.slot };
        if body.is_new() {
            (0..=seat.links).for_each(|_| _ = cx.spawn(body.position(), link));
        }
        let ridden = seat.load.meet_player(body, SEAT, cx);
        let moved_x = seat.swing(body, cx);
        cx.for_follower(body, |body, cx| cx.platform(body, SEAT.width.into(), i32::from(SEAT.height) + 1, moved_x));
        if ridden {
            cx.carry_on_ledge(body, SEAT, moved_x);
        }
        body.show(SEAT);
        // The games' longest swings just fit the usual margin.
        if cx.unload_wide_if_far(body, seat.pivot.0.into(), i32::from(seat.links) * LINK) {
            cx.remove_parts(|state| *state == State::from(link));
        }
    }

    fn parts(&self, _: &Body, visit: &mut dyn FnMut(Point)) {
        if let Self::Seat(seat) = self {
            seat.chain().for_each(visit);
        }
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let (Self::Seat(seat), false) = (self, body.is_new()) else { return };
        for half_link in (1..=2 * i32::from(seat.links)).rev() {
            let animation = if half_link % 2 == 0 { "link" } else { "joint" };
            canvas.add(Sprite::new(Self::NAME, animation, seat.along_chain(half_link * LINK / 2), 0));
        }
        canvas.add(Sprite::new(Self::NAME, "pivot", seat.along_chain(0), u32::from(!seat.angle.0)));
        canvas.add(Sprite::new(Self::NAME, "seat", body.position(), 0));
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS, START_X, Yard};
    use crate::{Point, Rules};

    const PIVOT: Point = Point::new(START_X, FLOOR - 300);

    #[test]
    fn it_carries_a_rider_through_half_a_circle() {
        for rules in PRESETS {
            let yard = Yard::new().place("swing", PIVOT.x, PIVOT.y).start(PIVOT.x + 104, PIVOT.y - 28);
            let mut world = yard.world(rules);
            world.play("2:-");
            let mut path = Vec::new();
            for _ in 0..256 {
                world.play("1:-");
                let (seat, player) = (world.places_of("swing")[0], world.player());
                assert_eq!((player.on_object, player.position), (true, seat.offset(0, -28)));
                path.push((seat.x - PIVOT.x, seat.y - PIVOT.y));
            }
            assert!(path.iter().all(|(x, y)| (102 * 102..=105 * 105).contains(&(x * x + y * y))));
            let xs = path.iter().map(|place| place.0);
            assert_eq!((xs.clone().min(), xs.max()), (Some(-104), Some(104)));
        }
    }

    #[test]
    fn reversing_or_flipping_it_starts_it_from_the_left() {
        let start = |swing| {
            let mut world = Yard::new().place(swing, PIVOT.x, PIVOT.y).world(Rules::S1);
            world.play("1:-");
            world.places_of("swing")[0].x - PIVOT.x
        };
        assert_eq!(["swing links=2", "swing links=2 flip_x", "swing links=2 reversed=true"].map(start), [40, -40, -40]);
    }

    #[test]
    fn each_link_and_the_pivot_hold_a_slot_until_it_unloads() {
        let mut world = Yard::new().place("swing links=8", PIVOT.x, PIVOT.y).world(Rules::S1);
        world.play("1:-");
        assert_eq!(world.state.pool.used().count(), 10);
        world.play("200:R");
        assert_eq!(world.state.pool.used().count(), 0);
    }
}
