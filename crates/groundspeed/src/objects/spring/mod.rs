//! Springs that point up, down or sideways.

pub(crate) mod launch;
pub(super) mod plain;

use crate::context::Context;
use crate::math::{Direction, Speed};
use crate::object::{Behaviour, Body, Size};
use crate::player::Action;
use crate::rules::rule_group;
use crate::solid::{Contact, Solid};
use crate::view::{Canvas, Sprite};
use crate::{Angle, BuiltIn, Character, Property};
use launch::{Extras, Since, Strength, Way};
use plain::Aim;

const FLAT: Solid = Solid { ride_height: 16, ..Solid::new(16, 8) };
const UPRIGHT: Solid = Solid::new(8, 14);
/// It pulls the player this far into itself as it fires.
const PULL: i32 = 8;
/// Frames from firing until it is solid again, where the rules let him through meanwhile.
const SOFT_FRAMES: u8 = 12;
/// Frames from firing until it senses the player again, and until it looks at rest.
pub(super) const FIRING_FRAMES: u8 = 10;
const SENSE_LENGTH: i32 = 40;
const SENSE_RADIUS: i32 = 24;

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Spring::NAME,
    about: "Throws the player up, down or along the ground.",
    properties: &[
        Property::choice::<Way>("direction", "The way that it throws."),
        Strength::PROPERTY,
        Property::flag("straight", "It stops the player's motion across the throw."),
        Extras::TUMBLE,
        Extras::LAYER,
    ],
    make: |placed| {
        Spring {
            way: placed.choice("direction"),
            strength: placed.choice("strength"),
            straight: placed.choice("straight"),
            extras: Extras::of(placed),
            fired: Since::LONG_AGO,
        }
        .into()
    },
};

rule_group! {
    Differences {
        /// It is a plain box that halts off screen. One that points down also fires when it is landed on, and leaves a hurt player hurt.
        plain_box: bool = false, CD = true;
        /// It is solid off screen and while it fires.
        always_solid: bool = false, S2 = true;
        /// A sideways spring fires when it is pushed from behind too.
        fires_from_behind: bool = true, S2 = false;
        /// A sideways spring turns the player round, whichever way he faced, instead of facing him along the throw.
        turns_player_round: bool = true, CD = false, S2 = false;
        /// A sideways spring also fires at a player on the ground within 40 pixels who is not moving towards it.
        senses_player: bool = false, S2 = true;
        /// A sideways spring fires at a player who meets it in the air too.
        fires_in_air: bool = false, S3 = true;
        /// The most pixels a frame at which it throws downwards.
        top_speed_down: u8 = 16, S3 = 13;
        /// How far above its centre a spring that points down keeps the feet of a player who stands on its back.
        back_height: u8 = 16, S3 = 9;
        /// A throw up or down ends a jump, so that letting go of the button cannot cut it short.
        ends_jump: bool = false, S3 = true;
        /// A throw upwards ends a forced roll or a charging spin dash.
        ends_forced_roll: bool = false, S3 = true;
        /// A throw sideways or down ends a flight or a shield's move, as it always does a glide.
        ends_air_move: bool = false, SK = true;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Spring {
    way: Way,
    strength: Strength,
    straight: bool,
    extras: Extras,
    fired: Since,
}

impl Spring {
    /// Is solid to the player, and says whether he sets it off.
    fn is_triggered(&self, direction: Direction, body: &mut Body, cx: &mut Context) -> bool {
        let rules = cx.rules.spring;
        if rules.plain_box {
            return Aim::straight(direction, body).is_triggered(self.fired, body, cx);
        }
        let solid = match direction {
            Direction::Up => FLAT,
            Direction::Down => Solid { ride_height: rules.back_height.into(), ..FLAT },
            _ => UPRIGHT,
        };
        let contact = if rules.always_solid || self.fired.0 >= SOFT_FRAMES {
            cx.solid(body, Solid { needs_screen: !rules.always_solid, ..solid }, 0)
        } else {
            return false;
        };
        match direction {
            Direction::Up => body.stood_on,
            Direction::Down => contact == Contact::Bottom,
            _ => {
                let in_front = (cx.player.x() > body.x()) == (direction == Direction::Right);
                let met = if rules.fires_in_air { matches!(contact, Contact::Side { .. }) } else { body.pushed };
                (met && (in_front || rules.fires_from_behind))
                    || (rules.senses_player && self.senses(direction, body, cx))
            }
        }
    }

    fn senses(&self, direction: Direction, body: &Body, cx: &mut Context) -> bool {
        let ahead = if direction == Direction::Right { 0..SENSE_LENGTH } else { -SENSE_LENGTH..0 };
        self.fired.0 >= FIRING_FRAMES
            && cx.player_within(body.position(), ahead, -SENSE_RADIUS..SENSE_RADIUS)
            && !cx.player.airborne
            && cx.player.ground_speed * direction.sign() >= Speed::ZERO
    }

    fn fire(&mut self, direction: Direction, body: &mut Body, cx: &mut Context) {
        let (player, speed, rules) = (&mut *cx.player, self.strength.speed(), cx.rules.spring);
        player.jumping &= !(rules.ends_jump && direction.is_vertical());
        player.spin_locked &= !(rules.ends_forced_roll && direction == Direction::Up);
        if direction != Direction::Up && (rules.ends_air_move || player.character == Character::Glider) {
            player.end_move();
        }
        player.motion.shift(direction, -PULL);
        match direction {
            Direction::Up => player.spring_up(speed),
            Direction::Down if rules.plain_box => player.toss(speed),
            Direction::Down => player.launch(speed.min(Speed::pixels(rules.top_speed_down.min(16).into()))),
            _ => {
                let faced_left = player.facing_left;
                player.drive(speed * direction.sign());
                if rules.turns_player_round {
                    player.facing_left = !faced_left;
                }
                if !player.rolling {
                    player.animation.play(Action::Walk);
                }
                if rules.plain_box {
                    player.angle = Angle(0);
                }
                (player.pushing, body.pushed) = (false, false);
            }
        }
        if self.straight {
            *if direction.is_vertical() { &mut player.motion.x_speed } else { &mut player.motion.y_speed } =
                Speed::ZERO;
        }
        // A spring that stays solid finds out in the next frame that he has left.
        body.stood_on &= rules.always_solid && !rules.plain_box;
        self.extras.finish(cx);
        self.fired = Since::NOW;
    }
}

/// One of the spring sheet's pictures. `animations` are those for yellow and for red, each at rest and firing.
pub(super) fn sprite(body: &Body, animations: [[&'static str; 2]; 2], strength: Strength, fired: Since) -> Sprite {
    let animation = animations[strength as usize][usize::from(fired.0 <= FIRING_FRAMES)];
    Sprite::of(body, "spring", animation).aged(fired.0)
}

impl Behaviour for Spring {
    const NAME: &'static str = "spring";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        let direction = self.way.mirrored(body);
        if cx.rules.spring.plain_box {
            Aim::straight(direction, body).tick(&mut self.fired, body);
        } else {
            self.fired.tick();
            body.show(Size::new(if direction.is_vertical() { 16 } else { 8 }, 16));
        }
        let unfired = *self;
        cx.each_player(body, |body, cx| {
            if !body.is_new() && unfired.is_triggered(direction, body, cx) {
                self.fire(direction, body, cx);
            }
        });
        if self.fired == Since::LONG_AGO {
            body.rest(0);
        }
        cx.unload_if_far(body, body.x());
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let direction = self.way.mirrored(body);
        let animations = if direction.is_vertical() {
            [["yellow_up", "yellow_up_fire"], ["red_up", "red_up_fire"]]
        } else {
            [["yellow_side", "yellow_side_fire"], ["red_side", "red_side_fire"]]
        };
        let sprite = sprite(body, animations, self.strength, self.fired);
        canvas.add(sprite.flipped(direction == Direction::Left, direction == Direction::Down));
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS, PRESETS_BUT_CD, STANDING, START_X, Yard};
    use crate::{Character, Event, Pose, Rules};

    #[test]
    fn each_colour_throws_at_its_speed() {
        for rules in PRESETS {
            for (spring, speed) in
                [("spring", -10), ("spring strength=red", -16), ("spring direction=down flip_y", -10)]
            {
                let mut world =
                    Yard::new().start(START_X, STANDING - 60).place(spring, START_X, FLOOR - 8).world(rules);
                world.play_until("-", Event::Spring);
                assert_eq!(world.player().y_speed, speed * 256);
            }
        }
    }

    /// The ground speed, and whether he faces left, after running right at a spring for a second and a half at most.
    fn run_into(spring: &str, rules: Rules) -> (i32, bool) {
        let mut world = Yard::new().place(spring, START_X + 60, FLOOR - 16).world(rules);
        let _fired = (0..90).any(|_| world.play("1:R").contains(Event::Spring));
        (world.player().ground_speed, world.player().facing_left)
    }

    #[test]
    fn a_sideways_spring_sends_the_player_back() {
        for rules in PRESETS {
            assert_eq!(run_into("spring direction=left", rules), (-10 * 256, true));
            assert_eq!(run_into("spring direction=right flip_x", rules), (-10 * 256, true));
        }
    }

    #[test]
    fn the_rules_say_what_a_push_from_behind_does() {
        let spring = "spring direction=right";
        assert!(run_into(spring, Rules::S2).0 < 256);
        assert_eq!(run_into(spring, Rules::S2.with("spring.fires_from_behind", "true").unwrap()), (10 * 256, false));
        assert_eq!(run_into(spring, Rules::S1), (10 * 256, true));
        assert_eq!(run_into(spring, Rules::S1.with("spring.turns_player_round", "false").unwrap()), (10 * 256, false));
    }

    #[test]
    fn it_senses_a_player_at_rest_within_40_pixels() {
        let fires = |gap: i32, rules| {
            let mut world = Yard::new().place("spring direction=right", START_X - gap, FLOOR - 16).world(rules);
            world.play("5:-").contains(Event::Spring)
        };
        assert!(fires(39, Rules::S2) && !fires(40, Rules::S2));
        assert!(!fires(39, Rules::S2.with("spring.senses_player", "false").unwrap()));
    }

    #[test]
    fn two_springs_face_to_face_bounce_him_as_fast_as_the_rules_allow() {
        let second_bounce = |rules| {
            let yard = Yard::new().start(START_X, STANDING - 24).place("spring", START_X, FLOOR - 8);
            let mut world = yard.place("spring direction=down", START_X, FLOOR - 100).world(rules);
            world.play_until("-", Event::Spring);
            world.play_until("-", Event::Spring);
            world.play("8:-").contains(Event::Spring)
        };
        assert!(!second_bounce(Rules::S1));
        assert!(second_bounce(Rules::S1.with("spring.always_solid", "true").unwrap()));
    }

    #[test]
    fn it_can_change_the_layer_and_twirl_him() {
        let yard = Yard::new().start(START_X, STANDING - 40);
        let mut world = yard.place("spring layer=back tumble=true", START_X, FLOOR - 8).world(Rules::S2);
        world.play_until("-", Event::Spring);
        assert_eq!((world.player().layer, world.player().pose), (crate::Layer::Back, Pose::Tumble));
    }

    #[test]
    fn the_rules_say_how_high_he_stands_on_the_back_of_one_that_points_down() {
        let height = |rules| {
            let mut world = Yard::new().start(START_X, 600).place("spring direction=down", START_X, 680).world(rules);
            world.play("60:-");
            680 - 19 - world.player().position.y
        };
        assert_eq!([Rules::S3, Rules::S3.with("spring.back_height", "16").unwrap()].map(height), [9, 16]);
    }

    #[test]
    fn the_rules_say_whether_a_throw_ends_a_jump_and_a_forced_roll() {
        let after = |spring: &str, rules| {
            let mut world = Yard::new().place(spring, START_X, FLOOR - 90).world(rules);
            world.play("2:- 1:J");
            world.state.player.spin_locked = true;
            if !spring.contains("down") {
                world.state.player.motion.y.set(FLOOR - 200);
            }
            world.play_until("J", Event::Spring);
            (world.state.player.jumping, world.state.player.spin_locked)
        };
        assert_eq!(after("spring", Rules::S3), (false, false));
        assert_eq!(after("spring", Rules::S3.with("spring.ends_forced_roll", "false").unwrap()), (false, true));
        assert_eq!(after("spring direction=down", Rules::S3), (false, true));
        assert_eq!(after("spring direction=down", Rules::S3.with("spring.ends_jump", "false").unwrap()), (true, true));
        let diagonal = "diagonal_spring direction=down_left";
        assert_eq!(after(diagonal, Rules::S3), (false, true));
        assert_eq!(after(diagonal, Rules::S3.with("diagonal_spring.ends_jump", "false").unwrap()), (true, true));
    }

    #[test]
    fn a_sideways_throw_ends_a_glide_and_where_the_rules_say_a_flight() {
        let goes_on = |character, rules: Rules| {
            let mut yard = Yard::new().place("spring direction=left", START_X + 100, STANDING - 60);
            yard.setup.character = character;
            let mut world = yard.world(rules.with("spring.fires_in_air", "true").unwrap());
            world.play("10:J 1:- 2:J");
            let pose = world.player().pose;
            world.state.player.motion.x.set(START_X + 85);
            world.state.player.motion.y.set(STANDING - 60);
            world.play_until("J", Event::Spring);
            world.play("2:J");
            world.player().pose == pose
        };
        assert!(goes_on(Character::Flyer, Rules::S3) && !goes_on(Character::Flyer, Rules::SK));
        assert!(!goes_on(Character::Flyer, Rules::S3.with("spring.ends_air_move", "true").unwrap()));
        assert!(PRESETS_BUT_CD.into_iter().all(|rules| !goes_on(Character::Glider, rules)));
    }
}
