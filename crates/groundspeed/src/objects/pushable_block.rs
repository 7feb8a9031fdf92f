//! A block that the player pushes along, and off ledges.

use crate::context::Context;
use crate::math::{Direction, Speed};
use crate::object::{Behaviour, Body, Size};
use crate::solid::{Contact, Solid};
use crate::view::{Canvas, Sprite};
use crate::{BuiltIn, Event, Point, Property, Tile, VIEW_HEIGHT, VIEW_WIDTH};

/// Of one stone. A long block is a row of them.
const RADIUS: u8 = 16;
const FLOOR_RADIUS: i32 = 15;
/// The ground speed that a pusher is left with.
const PUSHER_SPEED: Speed = Speed(64);
/// It follows a floor that drops by up to this much, and slides off anything more.
const LONGEST_STEP: i32 = 4;
const SLIDE_SPEED: i32 = 4;
const GRAVITY: Speed = Speed(24);
/// Kept in the layout's memory while the block exists, wherever it has been pushed.
const EXISTS: u8 = 1;

pub(super) const KIND: BuiltIn = BuiltIn {
    name: PushableBlock::NAME,
    about: "A solid block that the player can push along, off ledges and on to buttons.",
    properties: &[
        Property::number("stones", 1, 4, 1, "How many stones long it is, each 32 pixels square."),
        Property::flag("floats", "It keeps its height, and neither follows the floor nor falls."),
    ],
    make: |placed| {
        PushableBlock {
            home: (placed.position().x as i16, placed.position().y as i16),
            stones: placed.number("stones") as u8,
            floats: placed.choice("floats"),
            phase: Phase::Resting,
        }
        .into()
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// The only phase in which it is solid.
    Resting,
    /// Clearing a ledge.
    Sliding,
    Falling,
    /// Back home and unseen, until the camera looks away.
    Returning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PushableBlock {
    home: (i16, i16),
    stones: u8,
    floats: bool,
    phase: Phase,
}

impl PushableBlock {
    pub fn size(&self) -> Size {
        Size::new(self.stones * RADIUS, RADIUS)
    }

    fn width(&self) -> i32 {
        self.size().width.into()
    }

    fn is_against_wall(&self, way: i32, body: &Body, cx: &mut Context) -> bool {
        let reading = if way > 0 {
            cx.sense(body.position().offset(self.width(), 0), Direction::Right)
        } else {
            // The game's sensor is mirrored within its tile, which tells only on slopes.
            cx.sense(Point::new((body.x() - self.width() - 1) ^ (Tile::SIZE - 1), body.y()), Direction::Left)
        };
        reading.distance < 0
    }

    fn rest(&mut self, body: &mut Body, cx: &mut Context) {
        let Contact::Side { depth } = cx.solid(body, Solid::new(self.width(), RADIUS.into()), 0) else { return };
        let way = depth.signum();
        if way != cx.player.facing() || self.is_against_wall(way, body, cx) {
            return;
        }
        body.motion.x.shift(way);
        cx.player.motion.x.shift(way);
        (cx.player.ground_speed, cx.player.motion.x_speed) = (PUSHER_SPEED * way, Speed::ZERO);
        cx.events.raise(Event::BlockPush);
        if self.floats {
            return;
        }
        match cx.floor_distance(body, FLOOR_RADIUS) {
            step @ ..=LONGEST_STEP => body.motion.y.shift(step),
            _ => (self.phase, body.motion.x_speed) = (Phase::Sliding, Speed::pixels(SLIDE_SPEED * way)),
        }
    }

    fn slide(&mut self, body: &mut Body) {
        body.motion.advance();
        let past_tile = body.x().rem_euclid(Tile::SIZE);
        if past_tile < SLIDE_SPEED {
            body.motion.x.shift(-past_tile);
            (self.phase, body.motion.x_speed) = (Phase::Falling, Speed::ZERO);
        }
    }

    fn fall(&mut self, body: &mut Body, cx: &mut Context) {
        body.motion.fall(GRAVITY);
        let distance = cx.floor_distance(body, FLOOR_RADIUS);
        if distance < 0 {
            body.motion.y.shift(distance);
            (self.phase, body.motion.y_speed) = (Phase::Resting, Speed::ZERO);
            cx.events.raise(Event::Thud);
        }
    }

    /// A block that is left behind, or lost down a pit, starts again from home.
    fn go_home(&mut self, body: &mut Body, cx: &mut Context) {
        if cx.is_far(self.home.0.into()) {
            cx.loader.remember(body, 0);
            return cx.destroy();
        }
        body.motion.x.set(self.home.0.into());
        body.motion.y.set(self.home.1.into());
        body.motion.set_speeds(Speed::ZERO, Speed::ZERO);
        self.phase = Phase::Returning;
        self.appear_unseen(body, cx);
    }

    fn appear_unseen(&mut self, body: &Body, cx: &Context) {
        let (x, y) = (body.x() - cx.camera.position.x, body.y() - cx.camera.position.y);
        if !(-self.width()..VIEW_WIDTH + self.width()).contains(&x) || !(0..VIEW_HEIGHT).contains(&y) {
            self.phase = Phase::Resting;
        }
    }
}

impl Behaviour for PushableBlock {
    const NAME: &'static str = "pushable_block";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        if body.is_new() {
            cx.loader.release(body);
            if cx.loader.recall(body) == EXISTS {
                return cx.destroy();
            }
            cx.loader.remember(body, EXISTS);
        }
        match self.phase {
            Phase::Resting => self.rest(body, cx),
            Phase::Sliding => self.slide(body),
            Phase::Falling => self.fall(body, cx),
            Phase::Returning => return self.appear_unseen(body, cx),
        }
        let lost = self.phase == Phase::Falling && !body.on_screen && cx.is_in_pit(body.y());
        if lost || cx.is_far(body.x()) { self.go_home(body, cx) } else { body.show(self.size()) }
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        if self.phase != Phase::Returning {
            for stone in 0..i32::from(self.stones) {
                let x = (2 * stone + 1) * i32::from(RADIUS) - self.width();
                canvas.add(Sprite::of(body, "pushable_block", "block").moved(x, 0));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS, STANDING, START_X, Yard};
    use crate::{Event, Layer, Point, Tile};

    #[test]
    fn it_is_pushed_as_far_as_a_wall() {
        for rules in PRESETS {
            let yard =
                Yard::with_terrain(|terrain| (44..48).for_each(|row| terrain.set(Layer::Front, 69, row, Tile::FULL)));
            let mut world = yard.place("pushable_block", START_X + 40, FLOOR - 16).world(rules);
            assert!(world.play("400:R").contains(Event::BlockPush));
            assert_eq!(world.places_of("pushable_block"), [Point::new(69 * 16 - 16, FLOOR - 16)]);
        }
    }

    #[test]
    fn it_slides_clear_of_a_ledge_and_lands() {
        for rules in PRESETS {
            let yard = Yard::with_terrain(|terrain| {
                (56..66).for_each(|column| terrain.set(Layer::Front, column, 45, Tile::FULL))
            });
            let yard = yard.start(START_X, STANDING - 48).place("pushable_block", START_X + 40, FLOOR - 64);
            let mut world = yard.world(rules);
            world.play_until("R", Event::Thud);
            assert_eq!(world.places_of("pushable_block"), [Point::new(66 * 16 + 16, FLOOR - 16)]);
        }
    }

    #[test]
    fn one_that_is_lost_down_a_pit_comes_home() {
        for rules in PRESETS {
            let yard = Yard::new().start(3020, STANDING).place("pushable_block", 3060, FLOOR - 16);
            let mut world = yard.world(rules);
            while world.places_of("pushable_block").first().is_none_or(|block| block.x <= 3072) {
                world.play("1:R");
                assert!(world.frame() < 200);
            }
            world.play("200:-");
            assert_eq!(world.places_of("pushable_block"), [Point::new(3060, FLOOR - 16)]);
        }
    }
}
