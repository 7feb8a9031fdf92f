//! A round bumper that throws the player straight away from its centre.

use super::points::Points;
use crate::context::Context;
use crate::follower::Each;
use crate::math::Speed;
use crate::object::{Behaviour, Body, Size};
use crate::rules::rule_group;
use crate::view::{Canvas, Sprite};
use crate::{Angle, BuiltIn, Event, Property};

const HITBOX: Size = Size::new(8, 8);
const EXTENT: Size = Size::new(16, 16);
const FORCE: Speed = Speed::pixels(7);
const POINTS: u16 = 10;
/// The layout counts them, so one that it does not remember scores for ever.
const SCORING_HITS: u8 = 10;
const SHAKE_FRAMES: u8 = 15;

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Bumper::NAME,
    about: "Throws the player away from its centre, and scores for the first ten hits.",
    properties: &[
        Property::number("orbit", 0, 128, 0, "The radius of the circle that it goes round, once in 256 frames."),
        Property::number("phase", 0, 255, 0, "Where it starts, in 256ths of a turn clockwise from the right."),
        Property::flag("anticlockwise", "It goes round the other way."),
    ],
    make: |placed| {
        Bumper {
            centre: (placed.position().x as i16, placed.position().y as i16),
            orbit: placed.number("orbit") as u8,
            phase: Angle(placed.number("phase") as u8),
            anticlockwise: placed.choice("anticlockwise"),
            struck: Each::default(),
            shaking: 0,
        }
        .into()
    },
};

rule_group! {
    Differences {
        /// The throw is turned clockwise by 0 to 3 256ths of a turn, an amount that changes every 256 frames.
        aim_drifts: bool = false, S2 = true;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bumper {
    centre: (i16, i16),
    orbit: u8,
    phase: Angle,
    anticlockwise: bool,
    /// Touched in the player's turn. It throws him in its own.
    struck: Each<bool>,
    shaking: u8,
}

impl Bumper {
    /// The level's clock turns it, so a group keeps its formation whenever each was loaded.
    fn circle(&self, body: &mut Body, frame: u32) {
        let turned = Angle(frame as u8);
        let angle = if self.anticlockwise != body.flip_x { self.phase - turned } else { self.phase + turned };
        let out = |fraction: i32| (fraction * i32::from(self.orbit)) >> 8;
        body.motion.x.set(i32::from(self.centre.0) + out(angle.cos()));
        body.motion.y.set(i32::from(self.centre.1) + out(angle.sin()));
    }
}

fn throw(body: &Body, cx: &mut Context) {
    let player = &mut *cx.player;
    let drift = if cx.rules.bumper.aim_drifts { cx.clock.frame / 256 % 4 } else { 0 };
    let inwards = Angle::of(body.x() - player.x(), body.y() - player.y()) + Angle(drift as u8);
    player.motion.set_speeds((-FORCE).scaled(inwards.cos()), (-FORCE).scaled(inwards.sin()));
    (player.airborne, player.jumping, player.roll_jumping, player.pushing) = (true, false, false, false);
    cx.events.raise(Event::Bumper);
}

fn score(body: &Body, cx: &mut Context) {
    let hits = cx.loader.recall(body);
    if hits < SCORING_HITS {
        cx.loader.remember(body, hits + 1);
        cx.add_score(POINTS.into());
        cx.spawn(body.position(), Points(POINTS));
    }
}

impl Behaviour for Bumper {
    const NAME: &'static str = "bumper";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        body.hitbox = Some(HITBOX);
        if self.orbit > 0 {
            self.circle(body, cx.clock.frame);
        }
        self.shaking = self.shaking.saturating_sub(1);
        cx.each_player(body, |body, cx| {
            if std::mem::take(&mut self.struck[cx.who()]) {
                self.shaking = SHAKE_FRAMES;
                throw(body, cx);
                score(body, cx);
            }
        });
        body.show(EXTENT);
        if self.orbit == 0 && self.shaking == 0 {
            body.rest(0);
        }
        cx.unload_if_far(body, self.centre.0.into());
    }

    fn touched(&mut self, _: &mut Body, cx: &mut Context) {
        self.struck[cx.who()] = true;
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        canvas.add(match self.shaking {
            0 => Sprite::of(body, "bumper", "idle").aged(canvas.frame),
            left => Sprite::of(body, "bumper", "hit").aged(SHAKE_FRAMES - left),
        });
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{PRESETS, STANDING, Yard};
    use crate::{Event, Point, Rules};

    #[test]
    fn it_throws_at_7_pixels_a_frame_and_scores_ten_times() {
        for rules in PRESETS {
            let mut world = Yard::new().place("bumper", 1060, STANDING).world(rules);
            world.play_until("R", Event::Bumper);
            assert_eq!((world.player().x_speed, world.player().y_speed, world.score()), (-7 * 256, 0, 10));
            (0..12).for_each(|_| _ = world.play_until("R", Event::Bumper));
            assert_eq!(world.score(), 100);
        }
    }

    #[test]
    fn points_that_pass_50_000_win_a_life_where_the_rules_say() {
        for (rules, lives) in
            [(Rules::S2, 4), (Rules::S2.with("score.wins_lives", "false").unwrap(), 3), (Rules::S1, 3)]
        {
            let mut world = Yard::new().place("bumper", 1060, STANDING).world(rules);
            world.state.tally.score = 49_980;
            for expected in [3, lives, lives] {
                world.play_until("R", Event::Bumper);
                assert_eq!(world.lives(), expected);
            }
        }
    }

    #[test]
    fn one_in_orbit_goes_round_in_256_frames() {
        for rules in PRESETS {
            for (way, x) in [("anticlockwise=false", -40), ("anticlockwise=true", 40), ("flip_x", 40)] {
                let mut world = Yard::new().place(&format!("bumper orbit=40 phase=64 {way}"), 1100, 600).world(rules);
                world.play("64:-");
                assert_eq!(world.places_of("bumper"), [Point::new(1100 + x, 600)]);
                world.play("192:-");
                assert_eq!(world.places_of("bumper"), [Point::new(1100, 640)]);
            }
        }
    }
}
