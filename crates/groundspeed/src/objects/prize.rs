//! The icon that rises from a broken monitor, and what it gives.

use crate::Shield;
use crate::context::Context;
use crate::math::Speed;
use crate::object::{Behaviour, Body};
use crate::rules::rule_group;
use crate::view::{Canvas, Sprite};
use crate::words::{Choice, choice};

const RISE: Speed = Speed::pixels(-3);
const GRAVITY: Speed = Speed(24);
/// The ages at which it has stopped and takes effect, and at which it goes.
const ACTS_AT: u16 = 32;
const GOES_AT: u16 = 62;
const RINGS: u16 = 10;

choice! {
    pub(crate) enum Contents {
        Rings = "rings",
        Shield = "shield",
        FireShield = "fire_shield",
        LightningShield = "lightning_shield",
        BubbleShield = "bubble_shield",
        Invincibility = "invincibility",
        Shoes = "shoes",
        Life = "life",
        Harm = "harm",
        Nothing = "nothing",
    }
}

rule_group! {
    Differences {
        /// A monitor that holds harm hurts the player who breaks it. Otherwise it does nothing.
        harm_hurts: bool = false, S2 = true;
        /// How many seconds invincibility and speed shoes last.
        power_seconds: u8 = 20, CD = 22;
    }
}

impl Contents {
    pub(super) fn icon(self, body: &Body, canvas: &Canvas) -> Sprite {
        let name = match self {
            Self::Nothing => "blank",
            Self::Life => canvas.for_leader(["life", "life_flyer", "life_glider"]),
            _ => self.word(),
        };
        Sprite::of(body, "prize", name).flipped(false, false)
    }

    fn give(self, body: &Body, cx: &mut Context) {
        let frames = 60 * u16::from(cx.rules.prize.power_seconds.max(1));
        match self {
            Self::Rings => cx.tally.add_rings(RINGS, cx.events),
            Self::Shield => cx.player.give_shield(Shield::Normal, cx.events),
            Self::FireShield => cx.player.give_shield(Shield::Fire, cx.events),
            Self::LightningShield => cx.player.give_shield(Shield::Lightning, cx.events),
            Self::BubbleShield => cx.player.give_shield(Shield::Bubble, cx.events),
            Self::Invincibility => cx.player.give_invincibility(frames, cx.events),
            Self::Shoes => cx.player.give_shoes(frames, cx.rules, cx.events),
            Self::Life => cx.tally.add_life(cx.events),
            Self::Harm if cx.rules.prize.harm_hurts => _ = cx.stab(body.x(), false),
            Self::Harm | Self::Nothing => {}
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Prize(pub Contents);

impl Behaviour for Prize {
    const NAME: &'static str = "prize";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        if body.is_new() {
            body.motion.y_speed = RISE;
        }
        match body.age {
            ..ACTS_AT => body.motion.fall(GRAVITY),
            ACTS_AT => self.0.give(body, cx),
            GOES_AT => cx.destroy(),
            _ => {}
        }
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        canvas.add(self.0.icon(body, canvas).in_front());
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS_BUT_CD, Yard};
    use crate::{Event, Rules, Shield, World};

    /// Some rules count the time only once in 8 frames.
    const LASTS: std::ops::RangeInclusive<u32> = 1193..=1200;

    /// A world in the frame in which a monitor breaks.
    fn broken(prize: &str, rings: u16, rules: Rules) -> World {
        let mut world =
            Yard::new().rings(rings).place(&format!("monitor prize={prize}"), 1100, FLOOR - 15).world(rules);
        world.play("50:R");
        world.play_until("D", Event::MonitorBroken);
        world
    }

    #[test]
    fn a_life_comes_32_frames_after_the_break() {
        for rules in PRESETS_BUT_CD {
            let mut world = broken("life", 0, rules);
            assert_eq!((world.play_until("-", Event::ExtraLife), world.lives()), (32, 4));
        }
    }

    #[test]
    fn ten_rings_that_pass_100_win_a_life() {
        for rules in PRESETS_BUT_CD {
            let mut world = broken("rings", 95, rules);
            world.play("40:-");
            assert_eq!((world.rings(), world.lives()), (105, 4));
        }
    }

    #[test]
    fn invincibility_lasts_20_seconds() {
        for rules in PRESETS_BUT_CD {
            let mut world = broken("invincibility", 0, rules);
            world.play_until("-", Event::InvincibilityStart);
            assert!(world.player().invincible);
            assert!(LASTS.contains(&world.play_until("-", Event::InvincibilityEnd)));
            assert!(!world.player().invincible);
        }
    }

    #[test]
    fn the_rules_say_how_long_powers_last() {
        for (rules, frames) in [(Rules::CD, 1320), (Rules::CD.with("prize.power_seconds", "20").unwrap(), 1200)] {
            let mut world = broken("shoes", 0, rules.with("monitor.gap", "false").unwrap());
            world.play_until("-", Event::ShoesStart);
            assert_eq!(world.play_until("-", Event::ShoesEnd), frames);
        }
    }

    #[test]
    fn shoes_double_the_acceleration_for_20_seconds() {
        for rules in PRESETS_BUT_CD {
            let mut world = broken("shoes", 0, rules);
            world.play_until("-", Event::ShoesStart);
            world.play("160:- 10:R");
            assert_eq!(world.player().ground_speed, 240);
            assert!(LASTS.contains(&(170 + world.play_until("-", Event::ShoesEnd))));
            world.play("1:J 90:- 10:R");
            assert_eq!(world.player().ground_speed, 120);
        }
    }

    #[test]
    fn harm_hurts_where_the_rules_say() {
        let hurts = |rules| broken("harm", 5, rules).play("40:-").contains(Event::RingsLost);
        assert!(hurts(Rules::S2));
        assert!(!hurts(Rules::S2.with("prize.harm_hurts", "false").unwrap()));
    }

    #[test]
    fn each_shield_comes_from_its_own_prize() {
        let prizes = ["shield", "fire_shield", "lightning_shield", "bubble_shield"];
        for rules in PRESETS_BUT_CD {
            for (prize, shield) in
                prizes.into_iter().zip([Shield::Normal, Shield::Fire, Shield::Lightning, Shield::Bubble])
            {
                let mut world = broken(prize, 0, rules);
                world.play("40:-");
                assert_eq!(world.state.player.powers.shield, Some(shield));
            }
        }
    }
}
