//! A solid box that a spinning player breaks for the prize inside.

use super::prize::{Contents, Prize};
use super::puff::{Look, Puff};
use crate::context::Context;
use crate::follower::Who;
use crate::math::{Motion, Speed};
use crate::object::{Behaviour, Body, Size};
use crate::player::Control;
use crate::rules::rule_group;
use crate::solid::{Faces, Solid, depth};
use crate::view::{Canvas, Sprite};
use crate::words::choice;
use crate::{BuiltIn, Event, OutlineKind, Property, Rules};

const RADIUS: i32 = 15;
const SOLID: Solid = Solid::new(RADIUS, RADIUS).even_off_screen();
const HITBOX: Size = Size::new(16, 16);
/// A rising player at least this far below its centre knocks it loose.
const UNDERNEATH: i32 = 16;
const HOP: Speed = Speed(-384);
/// Where the player's fall is capped, so is its own.
const FASTEST_FALL: Speed = Speed::pixels(16);
/// The top of a monitor that has no underside.
const TOP_WIDTH: i32 = RADIUS + 4;
const TOP_DEPTH: i32 = 16;
/// What the layout remembers of it.
const BROKEN: u8 = 1;

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Monitor::NAME,
    about: "A solid box that a jump or a roll breaks open for its prize.",
    properties: &[Property::choice::<Contents>("prize", "What it holds.")],
    make: |placed| Monitor { contents: placed.choice("prize"), phase: Phase::Resting }.into(),
};

choice! {
    pub(crate) enum Solidity {
        /// It stops a rising player even if he spins, has no underside, and is not solid as it falls.
        TopAndSides = "top_and_sides",
        /// It is like any other solid, but lets a spinning player through.
        Box = "box",
        /// It lets a curled player in at its top and underside, is not solid as it falls, and halts off screen.
        Sides = "sides",
    }
}

rule_group! {
    Differences {
        /// How it is solid: at rest by its top and sides alone, as a box to a player who is not spinning, or at rest as a box whose sides stop even him.
        solidity: Solidity = Solidity::TopAndSides, CD = Solidity::Sides, S2 = Solidity::Box;
        /// With the solidity `sides`, a roll that ends a frame just at its left side stops there, a pixel short of breaking it.
        gap: bool = false, CD = true;
        /// Breaking a monitor that he was last pushing puts the player in the air.
        break_unseats_pusher: bool = false, S2 = true;
        /// Half the width of its box.
        width_radius: u8 = 15, S3 = 14;
        /// Half the height of its box.
        height_radius: u8 = 15, CD = 14, S3 = 16;
        /// How far below its centre a falling monitor meets the floor.
        floor_radius: u8 = 14, S3 = 15;
        /// Knocked loose, it looks for the floor only once it has stopped rising.
        lands_only_falling: bool = false, S3 = true;
        /// A rising player breaks it as any other does, instead of knocking it loose.
        breaks_from_below: bool = false, SK = true;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Resting,
    Falling,
    /// Hit in the player's turn. It opens in its own.
    Struck,
    Broken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Monitor {
    contents: Contents,
    phase: Phase,
}

fn size(rules: &Rules) -> Size {
    Size::new(rules.monitor.width_radius, rules.monitor.height_radius)
}

/// A follower never breaks one.
fn is_breaking(cx: &Context) -> bool {
    cx.player.breaks_monitors() && cx.who() == Who::Leader
}

fn be_box(body: &mut Body, cx: &mut Context) {
    if body.stood_on || !is_breaking(cx) {
        let size = size(cx.rules);
        cx.solid(body, Solid::new(size.width.into(), size.height.into()).even_off_screen(), 0);
    }
}

fn be_top_and_sides(body: &mut Body, cx: &mut Context) {
    if body.stood_on {
        cx.solid(body, SOLID, 0);
        return;
    }
    cx.outline(OutlineKind::Solid, body.position(), -RADIUS..RADIUS + 1, -RADIUS..RADIUS + 1);
    let (breaking, player) = (is_breaking(cx), &mut *cx.player);
    let (dx, half_height) = (player.x() - body.x(), RADIUS + player.radii.height);
    let from_top = player.y() - body.y() + half_height;
    let overlaps = dx.abs() <= SOLID.reach && (0..2 * half_height).contains(&from_top);
    let smashing = breaking && player.motion.y_speed >= Speed::ZERO;
    if !overlaps || smashing || player.control == Control::Helpless || player.status.is_dead() {
        cx.miss(body);
    } else if from_top < TOP_DEPTH && (-TOP_WIDTH..TOP_WIDTH).contains(&dx) {
        player.motion.y.shift(-from_top);
        cx.mount(body);
    } else {
        cx.stop_at_side(body, depth(dx, SOLID.reach));
    }
}

fn be_sides(body: &mut Body, cx: &mut Context) {
    let smashing = is_breaking(cx) && cx.player.motion.y_speed >= Speed::ZERO;
    if smashing && !cx.rules.monitor.gap {
        cx.lose_touch(body);
    } else {
        cx.solid_afresh(body, size(cx.rules), if cx.who() == Who::Leader { Faces::Monitor } else { Faces::All });
    }
}

impl Monitor {
    fn fall(&mut self, body: &mut Body, cx: &mut Context) {
        body.motion.fall(Motion::GRAVITY);
        if cx.rules.air.caps_fall {
            body.motion.y_speed = body.motion.y_speed.min(FASTEST_FALL);
        }
        if body.motion.y_speed < Speed::ZERO && cx.rules.monitor.lands_only_falling {
            return;
        }
        let distance = cx.floor_distance(body, cx.rules.monitor.floor_radius.into());
        if distance < 0 {
            body.motion.y.shift(distance);
            (body.motion.y_speed, self.phase) = (Speed::ZERO, Phase::Resting);
        }
    }

    fn open(&mut self, body: &mut Body, cx: &mut Context) {
        cx.each_player(body, |body, cx| {
            if body.stood_on || (body.pushed && cx.rules.monitor.break_unseats_pusher) {
                (cx.player.standing_on, cx.player.pushing, cx.player.airborne) = (None, false, true);
            }
            (body.stood_on, body.pushed) = (false, false);
        });
        (body.hitbox, self.phase) = (None, Phase::Broken);
        cx.spawn(body.position(), Prize(self.contents));
        cx.spawn(body.position(), Puff::new(Look::Pop, cx.rules.wreck.frames));
        cx.loader.remember(body, BROKEN);
        cx.events.raise(Event::MonitorBroken);
    }
}

impl Behaviour for Monitor {
    const NAME: &'static str = "monitor";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        if body.is_new() {
            cx.loader.release_early(body, cx.rules);
            if cx.loader.recall(body) == BROKEN {
                self.phase = Phase::Broken;
                return;
            }
            body.hitbox = Some(HITBOX);
        }
        match (self.phase, cx.rules.monitor.solidity) {
            (Phase::Resting, Solidity::TopAndSides) => cx.each_player(body, be_top_and_sides),
            (Phase::Resting, Solidity::Box) => cx.each_player(body, be_box),
            (Phase::Resting, Solidity::Sides) => cx.each_player(body, be_sides),
            (Phase::Falling, Solidity::Sides) if !body.on_screen => {}
            (Phase::Falling, Solidity::TopAndSides | Solidity::Sides) => self.fall(body, cx),
            (Phase::Falling, Solidity::Box) => {
                self.fall(body, cx);
                cx.each_player(body, be_box);
            }
            (Phase::Struck, _) => return self.open(body, cx),
            (Phase::Broken, _) => {}
        }
        body.show(size(cx.rules));
        if self.phase != Phase::Falling {
            body.rest(body.extent.width.into());
        }
        cx.unload_if_far_or_warping(body, body.x());
    }

    fn touched(&mut self, body: &mut Body, cx: &mut Context) {
        let knocks = cx.player.motion.y_speed < Speed::ZERO && !cx.rules.monitor.breaks_from_below;
        if knocks && cx.player.y() - body.y() >= UNDERNEATH {
            (body.motion.y_speed, self.phase) = (HOP, Phase::Falling);
        } else if !knocks && is_breaking(cx) {
            self.phase = Phase::Struck;
        } else {
            return;
        }
        cx.player.motion.y_speed = -cx.player.motion.y_speed;
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let animation = if self.phase == Phase::Broken { "broken" } else { "box" };
        canvas.add(Sprite::new("monitor", animation, body.position(), canvas.frame));
        if self.phase != Phase::Broken {
            canvas.add(self.contents.icon(body, canvas));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::math::Speed;
    use crate::testing::{FLOOR, PRESETS_BUT_CD, STANDING, START_X, Yard};
    use crate::{Event, Layer, Point, Rules, Tile};

    #[test]
    fn it_stops_a_walk_and_breaks_under_a_roll() {
        for rules in PRESETS_BUT_CD {
            let yard = || Yard::new().place("monitor", 1100, FLOOR - 15).world(rules);
            let mut world = yard();
            assert!(!world.play("120:R").contains(Event::MonitorBroken));
            assert_eq!(world.player().position.x, 1100 - 11 - i32::from(rules.monitor.width_radius));
            assert!(yard().play("50:R 30:D").contains(Event::MonitorBroken));
        }
    }

    #[test]
    fn a_roll_that_ends_a_frame_in_the_gap_stops_dead() {
        let breaks = |dx: i32, rules| {
            let mut world = Yard::new().place("monitor", 1100, FLOOR - 15).world(rules);
            world.play("2:-");
            let player = &mut world.state.player;
            player.curl();
            // Friction leaves exactly 4 pixels a frame.
            player.ground_speed = Speed(1030) * -dx.signum();
            player.motion.align_x(1100 + dx + 4 * dx.signum());
            world.play("10:-").contains(Event::MonitorBroken)
        };
        let places = [-26, -25, -24, 24, 25, 26];
        assert_eq!(places.map(|dx| breaks(dx, Rules::CD)), [true, false, true, true, true, true]);
        assert!(places.into_iter().all(|dx| breaks(dx, Rules::CD.with("monitor.gap", "false").unwrap())));
    }

    #[test]
    fn a_knock_from_below_brings_it_down() {
        for (rules, rest) in [(Rules::S1, 15), (Rules::CD, 15), (Rules::S2, 15), (Rules::S3, 16)] {
            let mut world = Yard::new().place("monitor", START_X + 20, FLOOR - 80).world(rules);
            assert!(!world.play("5:- 8:J 30:L 60:-").contains(Event::MonitorBroken));
            assert_eq!(world.places_of("monitor"), [Point::new(START_X + 20, FLOOR - rest)]);
        }
    }

    #[test]
    fn it_stays_broken_while_the_camera_is_away() {
        for rules in PRESETS_BUT_CD {
            let mut world = Yard::new().place("monitor", 1100, FLOOR - 15).world(rules);
            world.play("50:R 30:D 260:R");
            assert_eq!((world.rings(), world.places_of("monitor").len()), (10, 0));
            assert!(!world.play("400:L").contains(Event::MonitorBroken));
            assert!(world.player().position.x < 1000);
        }
    }

    #[test]
    fn a_spin_dash_from_a_push_can_unseat_the_player() {
        let airborne = |rules| {
            let mut world = Yard::new().place("monitor", 1040, FLOOR - 15).world(rules);
            world.play("60:R 5:D 1:DJ 5:D");
            world.play_until("-", Event::MonitorBroken);
            world.player().airborne
        };
        assert!(airborne(Rules::S2));
        assert!(!airborne(Rules::S2.with("monitor.break_unseats_pusher", "false").unwrap()));
    }

    #[test]
    fn a_jump_from_below_breaks_it_where_the_rules_say() {
        for rules in [Rules::SK, Rules::S3.with("monitor.breaks_from_below", "true").unwrap()] {
            let mut world = Yard::new().place("monitor", START_X, FLOOR - 80).world(rules);
            world.play("5:-");
            world.play_until("J", Event::MonitorBroken);
            assert!(world.player().y_speed > 4 * 256, "his rise is reversed");
            world.play("60:-");
            assert_eq!((world.places_of("monitor"), world.rings()), (vec![Point::new(START_X, FLOOR - 80)], 10));
        }
    }

    #[test]
    fn a_jump_out_of_a_push_breaks_it_only_where_a_rising_player_can() {
        let breaks = |rules| {
            let mut world = Yard::new().place("monitor", 1040, FLOOR - 16).world(rules);
            world.play("60:R 10:RJ").contains(Event::MonitorBroken)
        };
        assert_eq!([Rules::S3, Rules::SK].map(breaks), [false, true]);
    }

    #[test]
    fn one_that_is_sunk_in_a_ledge_hops_only_if_it_ignores_the_floor_on_its_way_up() {
        let highest = |rules| {
            let yard = Yard::with_terrain(|terrain| terrain.set(Layer::Front, 63, 44, Tile::FULL));
            let mut world = yard.start(992, STANDING).place("monitor", 1012, 44 * 16 - 13).world(rules);
            world.play("5:-");
            let heights = (0..20).map(|_| (world.play("1:J"), world.places_of("monitor")[0].y).1);
            heights.min().unwrap()
        };
        assert!(highest(Rules::S3) < highest(Rules::S3.with("monitor.lands_only_falling", "false").unwrap()));
    }

    #[test]
    fn the_camera_going_up_and_down_does_not_make_a_second_one() {
        let yard = Yard::new().start(START_X, STANDING - 40).place("spring strength=red", START_X, FLOOR - 8);
        let mut world = yard.place("monitor", 1100, FLOOR - 16).place("checkpoint", 1200, FLOOR - 32).world(Rules::S3);
        world.play("300:-");
        assert_eq!(["monitor", "checkpoint"].map(|kind| world.places_of(kind).len()), [1, 1]);
    }
}
