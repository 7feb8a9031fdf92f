//! An area in a tunnel that curls the player up and speeds him on.

use crate::context::Context;
use crate::follower::Each;
use crate::math::{Direction, Speed};
use crate::object::{Behaviour, Body};
use crate::player::{Control, Player};
use crate::rules::rule_group;
use crate::terrain::Face;
use crate::view::{Canvas, Sprite};
use crate::words::{Choice, choice};
use crate::{BuiltIn, Event, Input, Property, Tile};

const REACH: i32 = 40;
const SLOW: Speed = Speed::pixels(10);
const FAST: Speed = Speed::pixels(13);
/// He is in a tunnel while there is terrain this near his centre on two opposite sides.
const TUNNEL_RADIUS: i32 = 64;
/// The push for one who stops there, and may not uncurl.
const PUSH: Speed = Speed::pixels(4);

choice! {
    enum Boost {
        Sideways = "sideways",
        Vertical = "vertical",
        TurnRising = "turn_rising",
        TurnFalling = "turn_falling",
        TurnUp = "turn_up",
    }
}

pub(super) const KIND: BuiltIn = BuiltIn {
    name: RollBooster::NAME,
    about: "An area of 80 by 80 pixels in a tunnel, which curls the player up and speeds him on or lets him turn off.",
    properties: &[
        Property::choice::<Boost>(
            "boost",
            "It speeds him on along an axis, or sends him the way that the pad is held.",
        ),
        Property::flag("sign", "Arrows mark its middle.").or(1),
    ],
    make: |placed| {
        RollBooster { boost: placed.choice("boost"), has_sign: placed.choice("sign"), holding: Each::default() }.into()
    },
};

rule_group! {
    Differences {
        /// Past it, the player uncurls on stopping or landing, even in the tunnel. Otherwise he rolls until he is out.
        lets_uncurl: bool = true;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RollBooster {
    boost: Boost,
    has_sign: bool,
    /// It keeps the player curled up until he leaves the tunnel.
    holding: Each<bool>,
}

/// A speed of 0 counts as right or down.
fn at_least(speed: Speed, least: Speed) -> Speed {
    if speed < Speed::ZERO { speed.min(-least) } else { speed.max(least) }
}

fn shoot_vertically(player: &mut Player, speed: Speed) {
    (player.motion.y_speed, player.ground_speed, player.airborne) = (speed, speed, true);
}

impl Boost {
    fn give(self, cx: &mut Context) {
        let player = &mut *cx.player;
        let rising = player.motion.y_speed < Speed::ZERO;
        let steered = [(Input::RIGHT, FAST), (Input::LEFT, -FAST)].into_iter().find(|&(way, _)| cx.pad.holds(way));
        match (self, steered) {
            (Self::Sideways, _) => {
                let speed = at_least(player.motion.x_speed, SLOW);
                player.motion.x_speed = speed;
                player.ground_speed = if (96..160).contains(&player.angle.0) { -speed } else { speed };
            }
            (Self::Vertical, _) => shoot_vertically(player, at_least(player.motion.y_speed, FAST)),
            (Self::TurnRising | Self::TurnFalling, Some((_, speed))) if rising == (self == Self::TurnRising) => {
                (player.motion.x_speed, player.ground_speed) = (speed, speed);
                player.airborne |= !rising;
            }
            (Self::TurnUp, _) if player.motion.x_speed >= Speed::ZERO && cx.pad.holds(Input::UP) => {
                shoot_vertically(player, -SLOW);
            }
            _ => {}
        }
    }
}

fn is_in_tunnel(cx: &Context) -> bool {
    let is_walled = |direction: Direction| {
        (0..TUNNEL_RADIUS).step_by(Tile::SIZE as usize).any(|out| {
            let from = cx.player.position().towards(direction, out);
            let reading = cx.level.terrain().sense(cx.player.layer, from, direction, Face::SidesAndBottom);
            reading.saw_tile && out + reading.distance < TUNNEL_RADIUS
        })
    };
    [Direction::Up, Direction::Left].into_iter().any(|way| is_walled(way) && is_walled(way.opposite()))
}

impl RollBooster {
    fn meet_player(&mut self, body: &Body, cx: &mut Context) {
        let in_play = !cx.player.status.is_dead() && cx.player.control != Control::Helpless;
        let inside = cx.player_within(body.position(), -REACH..REACH, -REACH..REACH) && in_play;
        if inside {
            self.boost.give(cx);
        }
        let holding = &mut self.holding[cx.who()];
        *holding = in_play && !cx.rules.roll_booster.lets_uncurl && (inside || (*holding && is_in_tunnel(cx)));
        if (inside || *holding) && !cx.player.rolling {
            cx.player.force_curl();
            cx.events.raise(Event::Roll);
            if !inside && cx.player.ground_speed == Speed::ZERO {
                cx.player.ground_speed = PUSH * cx.player.facing();
            }
        }
    }
}

impl Behaviour for RollBooster {
    const NAME: &'static str = "roll_booster";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        cx.each_player(body, |body, cx| self.meet_player(body, cx));
        if self.holding == Each::default() {
            body.rest(0);
            cx.unload_if_far_or_warping(body, body.x());
        }
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        if self.has_sign {
            canvas.add(Sprite::new("roll_booster", self.boost.word(), body.position(), canvas.frame));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::math::Speed;
    use crate::testing::{FLOOR, PRESETS, START_X, Yard};
    use crate::{Event, Layer, Rules, Tile};

    #[test]
    fn each_boost_sets_its_speeds() {
        for rules in PRESETS.into_iter().chain([Rules::CD]) {
            for (boost, moving, input, wanted) in [
                ("sideways", (0, 0), "-", (Some(10), None)),
                ("sideways", (-3, 0), "-", (Some(-10), None)),
                ("sideways", (12, 0), "-", (Some(12), None)),
                ("vertical", (0, 0), "-", (None, Some(13))),
                ("vertical", (0, -5), "-", (None, Some(-13))),
                ("turn_rising", (0, -5), "L", (Some(-13), None)),
                ("turn_rising", (0, 5), "L", (None, None)),
                ("turn_falling", (0, 5), "R", (Some(13), None)),
                ("turn_falling", (0, -5), "R", (None, None)),
                ("turn_up", (3, 0), "U", (None, Some(-10))),
                ("turn_up", (-3, 0), "U", (None, None)),
            ] {
                let yard = Yard::new().place(&format!("roll_booster boost={boost}"), START_X, 500);
                let mut world = yard.start(START_X, 400).world(rules);
                world.play("2:-");
                world.state.player.motion.y.set(500);
                world.state.player.motion.set_speeds(Speed::pixels(moving.0), Speed::pixels(moving.1));
                assert!(world.play(&format!("1:{input}")).contains(Event::Roll));
                let boosted = |speed: i32| (speed.abs() >= 10 * 256).then_some(speed / 256);
                assert_eq!((boosted(world.player().x_speed), boosted(world.player().y_speed)), wanted, "{boost}");
            }
        }
    }

    #[test]
    fn he_can_stop_and_stand_up_in_the_tunnel_only_with_the_quirk() {
        let braking = |rules| {
            let roofed =
                Yard::with_terrain(|terrain| (64..150).for_each(|x| terrain.set(Layer::Front, x, 43, Tile::FULL)));
            let mut world = roofed.place("roll_booster", START_X + 60, FLOOR - 16).world(rules);
            world.play_until("R", Event::Roll);
            world.play("65:L");
            let stood_up = (0..120).any(|_| (world.play("1:-"), !world.player().rolling).1);
            (stood_up, world)
        };
        assert!(braking(Rules::CD).0);
        let (stood_up, mut world) = braking(Rules::CD.with("roll_booster.lets_uncurl", "false").unwrap());
        assert!(!stood_up);
        world.state.player.motion.x.set(152 * 16);
        world.state.player.ground_speed = Speed(64);
        world.play("30:-");
        assert!(!world.player().rolling, "he is let go in the open");
    }
}
