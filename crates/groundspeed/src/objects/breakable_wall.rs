//! A wall that a fast roll goes through, or that a button removes.

use super::debris::{Burst, Material, piece};
use super::rubble::Rubble;
use crate::context::Context;
use crate::follower::Who;
use crate::math::Speed;
use crate::object::{Behaviour, Body, Size};
use crate::rules::rule_group;
use crate::solid::{Contact, Faces, Solid};
use crate::view::{Canvas, Sprite};
use crate::words::choice;
use crate::{BuiltIn, Property, Shield};

const WIDTH: u8 = 16;
/// How far beyond its box a touch breaks it, where one does.
const TOUCH_MARGIN: Size = Size::new(6, 2);
/// 4.5 pixels a frame.
const LEAST_SPEED: Speed = Speed(1152);
/// The player is moved this far back from the face that he breaks.
const RECOIL: i32 = 4;
const GRAVITY: Speed = Speed(112);

/// The pieces fly back towards the side that he came from.
const FROM_THE_RIGHT: Burst = Burst {
    material: Material::Wall,
    gravity: GRAVITY,
    pieces: &[
        piece((-8, -24), (1024, -1280)),
        piece((-8, -8), (1536, -256)),
        piece((-8, 8), (1536, 256)),
        piece((-8, 24), (1024, 1280)),
        piece((8, -24), (1536, -1536)),
        piece((8, -8), (2048, -512)),
        piece((8, 8), (2048, 512)),
        piece((8, 24), (1536, 1536)),
    ],
};
const FROM_THE_LEFT: Burst = Burst {
    material: Material::Wall,
    gravity: GRAVITY,
    pieces: &[
        piece((-8, -24), (-1536, -1536)),
        piece((-8, -8), (-2048, -512)),
        piece((-8, 8), (-2048, 512)),
        piece((-8, 24), (-1536, 1536)),
        piece((8, -24), (-1024, -1280)),
        piece((8, -8), (-1536, -256)),
        piece((8, 8), (-1536, 256)),
        piece((8, 24), (-1024, 1280)),
    ],
};

/// For each row of a tall wall from the top, the speeds of the piece nearer the player when he came from the right.
const TALL_NEAR: [(i16, i16); 5] = [(1536, -1536), (2048, -512), (2176, 0), (2048, 512), (1536, 1536)];
const TALL_FAR: [(i16, i16); 5] = [(1024, -1280), (1536, -256), (1664, 0), (1536, 256), (1024, 1280)];

choice! {
    enum Opener {
        Player = "player",
        Button = "button",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Height {
    Short,
    Usual,
    Tall,
}

pub(super) const KIND: BuiltIn = BuiltIn {
    name: BreakableWall::NAME,
    about: "A solid wall that breaks when the player rolls into it.",
    properties: &[
        Property::flag("tall", "It is 80 pixels high, not 64."),
        Property::flag("short", "It is 48 pixels high, unless it is also tall."),
        Property::choice::<Opener>("opened_by", "A wall that a button opens cannot be broken, and vanishes for good."),
        Property::number("channel", 0, 15, 0, "The channel of that button."),
    ],
    make: |placed| {
        let channel = (placed.choice::<Opener>("opened_by") == Opener::Button).then(|| placed.number("channel") as u8);
        let height = match (placed.choice("tall"), placed.choice("short")) {
            (true, _) => Height::Tall,
            (_, true) => Height::Short,
            _ => Height::Usual,
        };
        BreakableWall { height, channel, struck: false }.into()
    },
};

rule_group! {
    Differences {
        /// Any touch by a spinning player breaks it, and halves his x speed. Otherwise it takes a fast roll on the ground.
        breaks_at_a_touch: bool = false, CD = true;
        /// A player on top stands a pixel above it, as on other solids.
        lifts_rider: bool = false, S3 = true;
        /// Whoever breaks it stands still for that frame, as the glider always does. Otherwise he is put 4 pixels back from its face.
        standstill: bool = false, SK = true;
    }
}

impl Context<'_> {
    /// Makes `body` solid, unless the player breaks into its side. That gives -1 for its left and 1 for its right.
    pub(super) fn solid_until_rammed(&mut self, body: &mut Body, solid: Solid) -> Option<i32> {
        let mut side = None;
        self.each_player(body, |body, cx| side = side.or_else(|| cx.meet_rammer(body, solid)));
        if side.is_some() {
            self.drop_rider(body);
        }
        side
    }

    fn meet_rammer(&mut self, body: &mut Body, solid: Solid) -> Option<i32> {
        let arrival = self.player.motion;
        let Contact::Side { .. } = self.solid(body, solid, 0) else { return None };
        let (player, speed) = (&mut *self.player, arrival.x_speed);
        let able = body.pushed || player.powers.shield == Some(Shield::Fire);
        let on_contact = player.breaks_walls_on_contact();
        if !(on_contact || (able && player.is_spinning() && speed.abs() >= LEAST_SPEED)) {
            return None;
        }
        let side = if player.x() + RECOIL > body.x() { 1 } else { -1 };
        if on_contact || self.rules.breakable_wall.standstill {
            player.motion.x = arrival.x.after(-speed);
        } else {
            player.motion.x.shift(side * RECOIL);
        }
        (player.motion.x_speed, player.ground_speed, player.pushing) = (speed, speed, false);
        player.burst_through_wall();
        Some(side)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct BreakableWall {
    height: Height,
    /// That of the button which opens it, if the player cannot.
    channel: Option<u8>,
    /// Touched in the player's turn. It breaks in its own.
    struck: bool,
}

impl BreakableWall {
    fn size(self) -> Size {
        Size::new(WIDTH, [24, 32, 40][self.height as usize])
    }

    fn shatter(self, side: i32, body: &Body, cx: &mut Context) {
        if self.height == Height::Usual {
            return if side > 0 { FROM_THE_RIGHT } else { FROM_THE_LEFT }.shatter(body, cx);
        }
        let pieces: [_; 10] = std::array::from_fn(|number| {
            let (row, column) = (number / 2, if number % 2 == 0 { -1 } else { 1 });
            let (x_speed, y_speed) = if column == side { TALL_NEAR } else { TALL_FAR }[row];
            piece((8 * column as i8, 16 * row as i8 - 32), (x_speed * side as i16, y_speed))
        });
        let pieces = if self.height == Height::Short { &pieces[2..8] } else { &pieces };
        Burst { material: Material::Wall, gravity: GRAVITY, pieces }.shatter(body, cx);
    }
}

impl Behaviour for BreakableWall {
    const NAME: &'static str = "breakable_wall";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        let size = self.size();
        let ride_height = i32::from(size.height) + i32::from(cx.rules.breakable_wall.lifts_rider);
        let solid = Solid { ride_height, ..Solid::new(size.width.into(), size.height.into()) };
        body.show(size);
        if let Some(channel) = self.channel {
            cx.solid(body, solid, 0);
            if cx.is_switched_on(channel) {
                cx.drop_rider(body);
                return cx.destroy();
            }
        } else if self.struck {
            cx.each_player(body, |body, cx| _ = cx.lose_touch(body));
            cx.player.motion.x_speed = cx.player.motion.x_speed >> 1;
            cx.player.burst_through_wall();
            return Rubble::scatter(body, size.height.into(), cx);
        } else if cx.rules.breakable_wall.breaks_at_a_touch {
            body.hitbox = Some(Size::new(size.width + TOUCH_MARGIN.width, size.height + TOUCH_MARGIN.height));
            cx.each_player(body, |body, cx| _ = cx.solid_afresh(body, size, Faces::All));
        } else if let Some(side) = cx.solid_until_rammed(body, solid) {
            return self.shatter(side, body, cx);
        }
        if self.channel.is_none() {
            body.rest(0);
        }
        cx.unload_if_far_or_warping(body, body.x());
    }

    fn touched(&mut self, _: &mut Body, cx: &mut Context) {
        self.struck |= cx.who() == Who::Leader && (cx.player.is_spinning() || cx.player.breaks_walls_on_contact());
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let animations = if self.channel.is_some() {
            ["short_gate", "gate", "tall_gate"]
        } else {
            ["short_wall", "wall", "tall_wall"]
        };
        canvas.add(Sprite::of(body, "breakable_wall", animations[self.height as usize]));
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS, PRESETS_BUT_CD, START_X, Yard};
    use crate::{Character, Event, Input, Rules, Shield, World};

    fn approaching(rules: Rules, ground_speed: i16) -> World {
        let mut yard = Yard::new().place("breakable_wall", START_X + 80 * i32::from(ground_speed.signum()), FLOOR - 32);
        yard.setup.ground_speed = ground_speed;
        yard.world(rules)
    }

    #[test]
    fn a_fast_roll_goes_through_from_either_side() {
        for (rules, way) in PRESETS_BUT_CD.into_iter().flat_map(|it| [(it, 1), (it, -1)]) {
            let mut world = approaching(rules, 1400 * way);
            world.play_until("D", Event::Smash);
            assert!(world.player().ground_speed * i32::from(way) >= 1152);
            assert_eq!((world.places_of("debris").len(), world.places_of("breakable_wall").len()), (8, 0));
        }
    }

    #[test]
    fn a_slow_roll_a_run_and_a_jump_are_stopped() {
        for rules in PRESETS_BUT_CD {
            for (speed, inputs) in [(1150, "30:D"), (1536, "30:R"), (1536, "3:R 1:RJ 12:R")] {
                let mut world = approaching(rules, speed);
                assert!(!world.play(inputs).contains(Event::Smash));
                assert_eq!(world.player().position.x, START_X + 80 - 27, "{inputs}");
            }
        }
    }

    #[test]
    fn where_a_touch_breaks_it_a_jump_does_and_loses_half_its_speed() {
        for (wall, pieces) in [("short=true", 6), ("short=false", 8), ("tall=true", 10)] {
            let yard = || Yard::new().place(&format!("breakable_wall {wall}"), START_X + 60, FLOOR - 24);
            assert!(!yard().world(Rules::CD).play("90:R").contains(Event::Smash));
            let mut world = yard().world(Rules::CD);
            world.play("30:R 1:RJ");
            let before = world.player().x_speed;
            world.play_until("-", Event::Smash);
            assert!((before / 3..=before / 2).contains(&world.player().x_speed));
            assert_eq!(world.places_of("rubble").len(), pieces);
            world.play("120:-");
            assert_eq!(world.places_of("rubble"), []);
        }
    }

    #[test]
    fn a_short_one_that_is_rammed_has_6_pieces() {
        let mut yard = Yard::new().place("breakable_wall short=true", START_X + 80, FLOOR - 24);
        yard.setup.ground_speed = 1400;
        let mut world = yard.world(Rules::CD.with("breakable_wall.breaks_at_a_touch", "false").unwrap());
        world.play_until("D", Event::Smash);
        assert_eq!(world.places_of("debris").len(), 6);
    }

    /// How far the player moves in the frame in which a wall breaks, and where that leaves him.
    fn breaking_frame(mut world: World, input: Input) -> (i32, i32) {
        let moves = (0..200).find_map(|_| {
            let before = world.player().position.x;
            world.step(input).contains(Event::Smash).then(|| world.player().position.x - before)
        });
        assert!(world.player().x_speed > 0 && world.player().x_speed == world.player().ground_speed);
        (moves.unwrap(), world.player().position.x)
    }

    #[test]
    fn the_rules_say_whether_he_recoils_or_stands_still_for_a_frame() {
        assert_eq!(breaking_frame(approaching(Rules::S3, 2048), Input::DOWN).1, START_X + 80 - 27 - 4);
        for rules in [Rules::SK, Rules::S3.with("breakable_wall.standstill", "true").unwrap()] {
            for speed in [1400, 2048, 3000] {
                assert_eq!(breaking_frame(approaching(rules, speed), Input::DOWN).0, 0);
            }
        }
    }

    #[test]
    fn the_glider_walks_through_walls_and_rocks_with_a_frame_of_standstill() {
        for rules in PRESETS_BUT_CD {
            for object in ["breakable_wall", "breakable_block shape=boulder breaks=from_the_side"] {
                let mut yard = Yard::new().place(object, START_X + 80, FLOOR - 24);
                yard.setup.character = Character::Glider;
                assert_eq!(breaking_frame(yard.world(rules), Input::RIGHT).0, 0);
            }
        }
    }

    #[test]
    fn the_fire_dash_breaks_a_tall_one_in_the_air_into_10_pieces() {
        for rules in PRESETS_BUT_CD {
            let mut yard = Yard::new().place("breakable_wall tall=true", START_X + 80, FLOOR - 40);
            yard.setup.shield = Some(Shield::Fire);
            let mut world = yard.world(rules);
            world.play("2:- 3:J 2:-");
            world.play_until("J", Event::Smash);
            assert_eq!((world.player().airborne, world.places_of("debris").len()), (true, 10));
        }
    }

    #[test]
    fn one_that_a_button_opens_stops_the_glider_and_goes_for_good() {
        for (rules, channel) in PRESETS.into_iter().flat_map(|it| [(it, 2), (it, 3)]) {
            let mut yard = Yard::new().place("breakable_wall opened_by=button channel=2", START_X + 80, FLOOR - 32);
            yard.setup.character = Character::Glider;
            let yard = yard.place(&format!("button channel={channel}"), START_X, FLOOR - 8);
            let mut world = yard.start(START_X, FLOOR - 60).world(rules);
            assert!(!world.play("30:- 90:R").contains(Event::Smash));
            assert_eq!(world.player().position.x > START_X + 80, channel == 2);
        }
    }

    #[test]
    fn the_rules_say_how_high_a_player_stands_on_it() {
        let height = |rules| {
            let mut world =
                Yard::new().place("breakable_wall", START_X, FLOOR - 32).start(START_X, FLOOR - 100).world(rules);
            world.play("30:-");
            FLOOR - 64 - world.player().position.y
        };
        assert_eq!([Rules::S3, Rules::S3.with("breakable_wall.lifts_rider", "false").unwrap()].map(height), [20, 19]);
    }
}
