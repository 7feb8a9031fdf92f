//! Fans, which move the player by shifting him, not by giving him speed.

use crate::context::Context;
use crate::math::Speed;
use crate::object::{Behaviour, Body};
use crate::player::{Action, Control, Status};
use crate::rules::rule_group;
use crate::view::{Canvas, Sprite};
use crate::words::choice;
use crate::{BuiltIn, Event, Property};

/// A fan that pauses begins with its pause.
const PAUSE_FRAMES: u16 = 121;
const BLOW_FRAMES: u16 = 181;
/// A sideways wind dies away this far in front of the fan, and half as far behind it.
const REACH: i32 = 160;
/// Either wind is felt up to this far above the fan.
const HEIGHT: i32 = 96;
const SIDEWAYS_DEPTH: i32 = 16;
const UPDRAUGHT_RADIUS: i32 = 64;
/// The force is the pixels of wind left beyond the player, and this much of it moves him one pixel a frame.
const FORCE_PER_PIXEL: i32 = 16;

choice! {
    enum Wind {
        Right = "right",
        Left = "left",
        Up = "up",
    }
}

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Fan::NAME,
    about: "Blows the player sideways, or holds him in the air: harder the nearer he is.",
    properties: &[
        Property::choice::<Wind>("direction", "The way that it faces."),
        Property::flag("pauses", "It rests for two seconds in every five."),
        Property::flag("sucks", "A sideways fan pulls the player instead."),
    ],
    make: |placed| {
        let (wind, pauses, sucks) = (placed.choice("direction"), placed.choice("pauses"), placed.choice("sucks"));
        Fan { wind, pauses, sucks, cycle: 0, has_player: false }.into()
    },
};

rule_group! {
    Differences {
        /// A sideways fan also moves a player who is hurt, or whom another object holds.
        moves_helpless_player: bool = true, S2 = false;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fan {
    wind: Wind,
    pauses: bool,
    sucks: bool,
    /// Frames into the present pause and blow, from 1.
    cycle: u16,
    has_player: bool,
}

impl Fan {
    fn is_on(&self) -> bool {
        !self.pauses || self.cycle > PAUSE_FRAMES
    }

    fn faces_left(&self, body: &Body) -> bool {
        (self.wind == Wind::Left) != body.flip_x
    }

    /// Says whether the wind has the player.
    fn blow(&self, body: &Body, cx: &mut Context) -> bool {
        let is_free = cx.player.status == Status::Normal && cx.player.control == Control::Own;
        if self.wind == Wind::Up {
            is_free && lift(body, cx)
        } else {
            (is_free || cx.rules.fan.moves_helpless_player) && self.push(body, cx)
        }
    }

    fn push(&self, body: &Body, cx: &mut Context) -> bool {
        let (sign, span) = if self.faces_left(body) { (-1, 1 - REACH..REACH / 2 + 1) } else { (1, -REACH / 2..REACH) };
        let within = cx.player_within(body.position(), span, -HEIGHT..SIDEWAYS_DEPTH);
        if within {
            let ahead = (cx.player.x() - body.x()) * sign;
            let force = REACH - if ahead < 0 { (-1 - ahead) * 2 } else { ahead };
            let pixels = (sign * force).div_euclid(FORCE_PER_PIXEL);
            cx.player.motion.x.shift(if self.sucks { -pixels } else { pixels });
        }
        within
    }
}

fn lift(body: &Body, cx: &mut Context) -> bool {
    let source = body.position().offset(0, -cx.shared.oscillators.flutter.get());
    let within = cx.player_within(source, -UPDRAUGHT_RADIUS..UPDRAUGHT_RADIUS, -HEIGHT..HEIGHT / 2);
    if within {
        let player = &mut *cx.player;
        let below = player.y() - source.y;
        let force = HEIGHT - if below < 0 { -below } else { (below + 1) * 2 };
        player.motion.y.shift((-force).div_euclid(FORCE_PER_PIXEL));
        (player.airborne, player.motion.y_speed, player.ground_speed) = (true, Speed::ZERO, Speed(1));
        if !std::mem::replace(&mut player.tumbling, true) {
            player.animation.play(Action::Walk);
        }
    }
    within
}

impl Behaviour for Fan {
    const NAME: &'static str = "fan";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        self.cycle = self.cycle % (PAUSE_FRAMES + BLOW_FRAMES) + 1;
        let has_player = self.is_on() && self.blow(body, cx);
        cx.for_follower(body, |body, cx| self.is_on() && !cx.is_flying_back() && self.blow(body, cx));
        if has_player && !self.has_player {
            cx.events.raise(Event::Gust);
        }
        // Bobbing out of the top of an updraught and back is not a new gust.
        self.has_player = has_player || (self.has_player && cx.player.tumbling);
        cx.unload_if_far(body, body.x());
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let animations = if self.wind == Wind::Up { ["up_off", "up_on"] } else { ["side_off", "side_on"] };
        // Played backwards, the wind streams into the fan.
        let age = if self.sucks && self.wind != Wind::Up { !canvas.frame } else { canvas.frame };
        let sprite = Sprite::of(body, "fan", animations[usize::from(self.is_on())]);
        canvas.add(sprite.aged(age).flipped(self.faces_left(body), false));
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS, START_X, Yard};
    use crate::{Event, Rules};

    #[test]
    fn the_push_fades_with_distance_and_rounds_leftwards() {
        for rules in PRESETS {
            for (fan, dx, push) in [
                ("fan", 0, 10),
                ("fan", 40, 7),
                ("fan", -41, 5),
                ("fan", 160, 0),
                ("fan direction=left", -40, -8),
                ("fan sucks=true", 40, -7),
            ] {
                let mut world = Yard::new().place(fan, START_X - dx, FLOOR - 16).world(rules);
                world.play("1:-");
                assert_eq!(world.player().position.x - START_X, push, "{fan} at {dx}");
            }
        }
    }

    #[test]
    fn one_that_pauses_starts_with_its_pause() {
        for rules in PRESETS {
            let mut world = Yard::new().place("fan direction=up pauses=true", START_X, FLOOR - 8).world(rules);
            assert_eq!(world.play_until("-", Event::Gust), 122);
            assert_eq!(world.play_until("-", Event::Gust), 302);
            assert!(world.player().airborne);
        }
    }

    #[test]
    fn the_rules_say_whether_it_moves_a_player_on_a_flipper() {
        let stays_on = |rules| {
            let yard = Yard::new().start(START_X - 20, FLOOR - 85).place("flipper", START_X, FLOOR - 60);
            let mut world = yard.place("fan", START_X - 100, FLOOR - 16).world(rules);
            world.play("30:-");
            world.player().on_object
        };
        assert!(stays_on(Rules::S2));
        assert!(!stays_on(Rules::S2.with("fan.moves_helpless_player", "true").unwrap()));
    }
}
