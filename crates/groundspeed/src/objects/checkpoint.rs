//! A post at which the next life starts, the ball that circles when it is lit, and its ring of stars.

use std::ops::Range;

use crate::context::Context;
use crate::math::Direction;
use crate::object::{Behaviour, Body};
use crate::player::Control;
use crate::rules::rule_group;
use crate::tally::Restart;
use crate::terrain::Face;
use crate::view::{Canvas, Sprite};
use crate::{Angle, BuiltIn, Event, Point, Property};

const TRIGGER_XS: Range<i32> = -8..8;
const TRIGGER_YS: Range<i32> = -64..40;
/// From its centre down to its foot.
const FOOT: i32 = 32;
/// The next life starts on the first floor that is this near below its centre.
const FLOOR_SEARCH: i32 = 128;
const ORBIT: i32 = 12;
const ORBIT_FRAMES: u8 = 32;
const STARS_ABOVE: i32 = 48;
/// The ring of stars takes this long to open, and as long to close at the end of its life.
const STARS_OPEN_FRAMES: i32 = 128;
const STAR_FRAMES: u16 = 512;
/// What the layout remembers of it.
const LIT: u8 = 1;

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Checkpoint::NAME,
    about: "A post that the player lights by passing, and starts from after losing a life.",
    properties: &[Property::number(
        "number",
        0,
        127,
        0,
        "Its place in order: lighting it uses up those with lower numbers. With 0 it works whenever it is reached.",
    )],
    make: |placed| Checkpoint::Post { number: placed.number("number") as u8, lamp: Lamp::Dark }.into(),
};

rule_group! {
    Differences {
        /// Pixels from the post's centre up to the middle of its ball's circle.
        orbit_height: u8 = 24, S2 = 20;
        /// The ball keeps a slot of its own after it has stopped.
        ball_stays: bool = true, S2 = false;
        /// Lighting it with enough rings brings out a ring of stars.
        stars: bool = false, S2 = true;
        /// How many rings are enough.
        rings_for_stars: u8 = 50, SK = 20;
        /// The stars take the slots after the post's, not the lowest free ones.
        stars_fill_later_slots: bool = true, S3 = false;
        /// A drowned player lights it as he sinks past.
        lit_by_drowned: bool = false, S2 = true;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Lamp {
    Dark,
    /// The ball is an object of its own for this many more frames.
    Circling(u8),
    Lit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Checkpoint {
    Post { number: u8, lamp: Lamp },
    Ball { centre: (i16, i16) },
    Star { centre: (i16, i16), phase: Angle },
}

/// Where the player stands at the post: on the ground below it, or else level with its foot.
fn standing_place(body: &Body, cx: &Context) -> Point {
    let floor = (0..FLOOR_SEARCH).step_by(16).find_map(|down| {
        let from = body.position().offset(0, down);
        let distance = cx.level.terrain().sense(cx.player.layer, from, Direction::Down, Face::Top).distance;
        (distance < 16).then_some(down + distance)
    });
    body.position().offset(0, floor.unwrap_or(FOOT - 1) - cx.player.character.standing().height)
}

fn latest_number(cx: &Context) -> u8 {
    cx.tally.restart.map_or(0, |restart| restart.number)
}

fn light(number: u8, body: &Body, cx: &mut Context) {
    // Only whole seconds are kept.
    let time = cx.clock.time / 60 * 60;
    let (at, layer) = (standing_place(body, cx), cx.player.layer);
    cx.tally.restart = Some(Restart { number: number.max(latest_number(cx)), at, layer, time });
    cx.loader.remember(body, LIT);
    cx.events.raise(Event::Checkpoint);

    let rules = cx.rules.checkpoint;
    let above = |height: i32| (body.x() as i16, (body.y() - height) as i16);
    let ball = Checkpoint::Ball { centre: above(rules.orbit_height.into()) };
    if cx.spawn(body.position(), ball).is_some() && rules.stars && cx.tally.rings >= rules.rings_for_stars.into() {
        for quarter in 0..4 {
            let star = Checkpoint::Star { centre: above(STARS_ABOVE), phase: Angle(quarter * 64) };
            let at = body.position().offset(0, -STARS_ABOVE);
            _ = if rules.stars_fill_later_slots { cx.spawn_after(at, star) } else { cx.spawn(at, star) };
        }
    }
}

/// The turn of a post that is still dark.
fn watch(number: u8, body: &Body, cx: &mut Context) -> Lamp {
    if body.is_new() {
        cx.loader.release_early(body, cx.rules);
        let restarts_here = cx.tally.restart.is_some_and(|restart| restart.at == standing_place(body, cx));
        if restarts_here || cx.loader.recall(body) == LIT {
            return Lamp::Lit;
        }
    }
    if (1..=latest_number(cx)).contains(&number) {
        return Lamp::Lit;
    }
    let able = cx.player.control != Control::Helpless || cx.rules.checkpoint.lit_by_drowned;
    if cx.player_within(body.position(), TRIGGER_XS, TRIGGER_YS) && able {
        light(number, body, cx);
        return Lamp::Circling(ORBIT_FRAMES);
    }
    Lamp::Dark
}

fn put(body: &mut Body, centre: (i16, i16), x: i32, y: i32) {
    body.motion.x.set(i32::from(centre.0) + x);
    body.motion.y.set(i32::from(centre.1) + y);
}

impl Behaviour for Checkpoint {
    const NAME: &'static str = "checkpoint";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        match self {
            Self::Post { number, lamp } => match *lamp {
                Lamp::Dark => *lamp = watch(*number, body, cx),
                Lamp::Circling(left @ 2..) => *lamp = Lamp::Circling(left - 1),
                _ => *lamp = Lamp::Lit,
            },
            Self::Ball { .. } if body.age == ORBIT_FRAMES.into() && !cx.rules.checkpoint.ball_stays => cx.destroy(),
            // Twice round, anticlockwise from the top.
            Self::Ball { centre } => {
                let turned = body.age.min(ORBIT_FRAMES.into()) as u8;
                let angle = Angle(192u8.wrapping_sub(turned.wrapping_mul(16)));
                put(body, *centre, (angle.cos() * ORBIT) >> 8, (angle.sin() * ORBIT) >> 8);
            }
            Self::Star { .. } if body.age == STAR_FRAMES => cx.destroy(),
            Self::Star { centre, phase } => {
                *phase = *phase + Angle(10);
                let turns = i32::from(body.age) + 1;
                let open = turns.min(i32::from(STAR_FRAMES) - turns).min(STARS_OPEN_FRAMES);
                let opened = |full: i32| (full * open).div_euclid(STARS_OPEN_FRAMES);
                put(body, *centre, opened(phase.cos() >> 3), opened(phase.sin() >> 5));
            }
        }
        if let Self::Post { number: 0, lamp: Lamp::Dark } | Self::Post { lamp: Lamp::Lit, .. } = self {
            body.rest(0);
        }
        cx.unload_if_far(body, body.x());
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let (frame, top) = (canvas.frame, -i32::from(canvas.rules.checkpoint.orbit_height) - ORBIT);
        let part = |animation| Sprite::new("checkpoint", animation, body.position(), frame);
        match *self {
            Self::Post { lamp, .. } => {
                canvas.add(part("post"));
                match lamp {
                    Lamp::Dark => canvas.add(part("ball").moved(0, top)),
                    Lamp::Circling(_) => {}
                    Lamp::Lit => canvas.add(part("ball_lit").moved(0, top)),
                }
            }
            Self::Ball { .. } if body.is_new() || body.age > ORBIT_FRAMES.into() => {}
            Self::Ball { .. } => canvas.add(part("ball_lit").in_front()),
            Self::Star { .. } => canvas.add(part("star").in_front()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Checkpoint, Lamp};
    use crate::clock::LAST_FRAME;
    use crate::object::Object;
    use crate::player::Control;
    use crate::testing::{FLOOR, PRESETS, STANDING, START_X, Yard};
    use crate::{Event, Events, Layer, Point, Rules, Tile, World};

    const POST_Y: i32 = FLOOR - super::FOOT;

    fn lose_a_life(world: &mut World) -> Point {
        world.state.player.kill(&world.rules, &mut Events::default());
        world.play_until("-", Event::Respawn);
        world.player().position
    }

    #[test]
    fn the_next_life_starts_on_the_ground_there_with_its_time_and_no_rings() {
        for (rules, y) in PRESETS.into_iter().flat_map(|rules| [POST_Y, POST_Y - 20, FLOOR].map(|y| (rules, y))) {
            let mut world = Yard::new().rings(7).place("checkpoint", 1100, y).world(rules);
            world.play("150:-");
            world.play_until("R", Event::Checkpoint);
            assert!((181..240).contains(&world.time()));
            world.play("100:R");
            assert_eq!(lose_a_life(&mut world), Point::new(1100, STANDING));
            assert_eq!((world.time(), world.rings(), world.lives()), (180, 0, 2));
            assert!(!world.play("30:-").contains(Event::Checkpoint));
            assert_eq!((world.player().position, world.player().airborne), (Point::new(1100, STANDING), false));
        }
    }

    #[test]
    fn the_next_life_starts_on_the_layer_that_it_was_lit_from() {
        let yard = Yard::with_terrain(|terrain| (0..192).for_each(|x| terrain.set(Layer::Back, x, 48, Tile::FULL)));
        let mut world = yard.place("layer_switcher", 1040, STANDING).place("checkpoint", 1100, POST_Y).world(Rules::S2);
        world.play_until("R", Event::Checkpoint);
        assert_eq!((lose_a_life(&mut world).y, world.player().layer), (STANDING, Layer::Back));
    }

    #[test]
    fn after_a_time_over_the_clock_starts_again() {
        let mut world = Yard::new().place("checkpoint", 1100, POST_Y).world(Rules::S2);
        world.state.clock.time = LAST_FRAME - 200;
        world.play_until("R", Event::Checkpoint);
        world.play_until("-", Event::TimeOver);
        world.play_until("-", Event::Respawn);
        assert_eq!((world.player().position.x, world.time()), (1100, 0));
    }

    #[test]
    fn a_higher_number_uses_up_the_lower_but_not_those_with_none() {
        for rules in PRESETS {
            for (first, second, restart) in [(0, 0, 1200), (1, 2, 1200), (2, 1, 1100), (1, 1, 1100), (2, 0, 1200)] {
                let yard = Yard::new().place(&format!("checkpoint number={first}"), 1100, POST_Y);
                let mut world = yard.place(&format!("checkpoint number={second}"), 1200, POST_Y).world(rules);
                world.play("120:R 160:L");
                assert!(world.player().position.x < 1090);
                assert_eq!(lose_a_life(&mut world).x, restart);
            }
        }
    }

    #[test]
    fn its_ball_and_stars_hold_slots_as_the_rules_say() {
        let parts = |rings, rules| {
            let mut world = Yard::new().rings(rings).place("checkpoint", START_X, POST_Y).world(rules);
            world.play_until("-", Event::Checkpoint);
            ["31:-", "480:-", "1:-"].map(|frames| {
                world.play(frames);
                world.places_of("checkpoint").len() - 1
            })
        };
        assert_eq!(parts(49, Rules::S2), [1, 0, 0]);
        assert_eq!(parts(50, Rules::S2), [5, 4, 0]);
        assert_eq!(parts(50, Rules::S2.with("checkpoint.stars", "false").unwrap()), [1, 0, 0]);
        assert_eq!(parts(0, Rules::S2.with("checkpoint.ball_stays", "true").unwrap()), [1, 1, 1]);
    }

    #[test]
    fn a_drowned_player_lights_it_where_the_rules_say() {
        let lights = |rules| {
            let mut world = Yard::new().place("checkpoint", START_X, POST_Y).world(rules);
            world.state.player.control = Control::Helpless;
            world.play("5:-").contains(Event::Checkpoint)
        };
        assert!(lights(Rules::S2));
        assert!(!lights(Rules::S2.with("checkpoint.lit_by_drowned", "false").unwrap()));
    }

    #[test]
    fn the_rules_say_how_many_rings_bring_out_the_stars() {
        let has_stars = |rings, rules| {
            let mut world = Yard::new().rings(rings).place("checkpoint", START_X, POST_Y).world(rules);
            world.play("40:-");
            world.places_of("checkpoint").len() == 5
        };
        for rules in [Rules::SK, Rules::S3.with("checkpoint.rings_for_stars", "20").unwrap()] {
            assert!(has_stars(20, rules) && !has_stars(19, rules));
        }
        assert!(has_stars(50, Rules::S3) && !has_stars(49, Rules::S3));
    }

    #[test]
    fn the_rules_say_whether_stars_fill_earlier_slots() {
        let slots = |rules: Rules| {
            let mut world = Yard::new().rings(50).world(rules);
            let post = Checkpoint::Post { number: 0, lamp: Lamp::Dark };
            world.state.pool.insert_from(9, Object::new(Point::new(START_X, POST_Y), post), &rules);
            world.play("1:-");
            world.state.pool.used().collect::<Vec<_>>()
        };
        assert_eq!(slots(Rules::S3), [0, 1, 2, 3, 4, 9]);
        assert_eq!(slots(Rules::S3.with("checkpoint.stars_fill_later_slots", "true").unwrap()), [0, 9, 10, 11, 12, 13]);
    }
}
