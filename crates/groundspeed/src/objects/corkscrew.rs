//! A track that takes a fast runner once round its own length.

use std::ops::Range;

use super::State;
use crate::context::Context;
use crate::math::Speed;
use crate::object::{Behaviour, Body, Object};
use crate::player::Control;
use crate::view::{Canvas, Sprite};
use crate::{BuiltIn, Property};

const RADIUS: i32 = 208;
/// From its centre down to a rider's feet, at either end.
const FOOT_DEPTH: i32 = 51;
const LEAST_SPEED: Speed = Speed::pixels(6);
/// He boards within this many pixels of the end that he comes to, or within the next as many if he is on an object.
const MOUTH: i32 = 16;
const MOUTH_ROWS: Range<i32> = 16..64;
/// He turns by a twelfth in this many pixels.
const PIXELS_PER_TWIST: i32 = 32;
const TWISTS: i32 = 12;
/// The twelfths of a turn at which he is clear of the ground.
const ALOFT: Range<u32> = 3..10;
/// The columns, from its left end, at which the track goes up a pixel, and those at which it comes down one.
#[rustfmt::skip]
const RISES: [u16; 69] = [
    30, 45, 54, 59, 63, 67, 70, 73, 76, 78, 80, 82, 84, 85, 87, 88, 90, 91, 93, 94, 96, 97, 99, 100, 102, 103, 105, 106,
    108, 109, 111, 112, 113, 114, 116, 117, 119, 120, 121, 123, 124, 126, 128, 130, 132, 133, 135, 137, 139, 141, 143,
    146, 147, 149, 151, 153, 155, 157, 159, 161, 164, 166, 169, 172, 175, 179, 182, 190, 199,
];
#[rustfmt::skip]
const FALLS: [u16; 69] = [
    228, 235, 243, 246, 250, 253, 256, 259, 261, 264, 266, 268, 270, 272, 274, 276, 278, 279, 281, 283, 284, 286, 287,
    289, 290, 291, 293, 294, 295, 296, 298, 299, 300, 301, 302, 303, 304, 305, 306, 307, 308, 309, 310, 311, 312, 314,
    315, 317, 318, 319, 321, 323, 325, 327, 329, 331, 333, 335, 337, 339, 341, 344, 348, 352, 356, 362, 369, 376, 386,
];

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Corkscrew::NAME,
    about: "A twisted track, placed 52 pixels above the floor, that a player at full speed runs right round.",
    properties: &[Property::flag("track", "It draws its track. Turn this off if the level's own art has one.").or(1)],
    make: |placed| Corkscrew { has_track: placed.choice("track") }.into(),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Corkscrew {
    has_track: bool,
}

/// How far a rider is lifted, `along` pixels from its left end.
fn lift(along: i32) -> i32 {
    let passed = |columns: &[u16]| columns.partition_point(|&column| i32::from(column) <= along) as i32;
    passed(&RISES) - passed(&FALLS)
}

fn twist_at(along: i32) -> u32 {
    (along.max(0) / PIXELS_PER_TWIST % TWISTS) as u32
}

/// The twelfths of a turn by which `perch` has twisted a rider at `x`, if it is a corkscrew and has.
pub(crate) fn twist(perch: &Object, x: i32) -> Option<u32> {
    matches!(perch.state, State::Corkscrew(_)).then(|| twist_at(x - perch.body.x() + RADIUS)).filter(|&it| it > 0)
}

fn board(body: &mut Body, cx: &mut Context) {
    let on_object = cx.player.standing_on.is_some();
    let outer = if on_object { RADIUS - MOUTH } else { RADIUS };
    let mouth =
        if cx.player.motion.x_speed < Speed::ZERO { outer - MOUTH..outer + 1 } else { -outer..MOUTH - outer + 1 };
    if cx.player_within(body.position(), mouth, MOUTH_ROWS)
        && !cx.player.airborne
        && (on_object || cx.player.control == Control::Own)
    {
        cx.mount(body);
    }
}

fn carry(body: &mut Body, cx: &mut Context) {
    let player = &mut *cx.player;
    let along = player.x() - body.x() + RADIUS;
    if player.airborne || player.ground_speed.abs() < LEAST_SPEED || !(0..2 * RADIUS).contains(&along) {
        (player.standing_on, body.stood_on) = (None, false);
        player.tumbling |= ALOFT.contains(&twist_at(along));
    } else if player.standing_on.is_some() {
        player.motion.y.set(body.y() + FOOT_DEPTH - lift(along) - player.radii.height);
    }
}

impl Behaviour for Corkscrew {
    const NAME: &'static str = "corkscrew";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        body.extent.width = RADIUS as u8;
        cx.each_player(body, |body, cx| if body.stood_on { carry(body, cx) } else { board(body, cx) });
        body.rest(RADIUS - MOUTH);
        cx.unload_wide_if_far(body, body.x(), if self.has_track { RADIUS } else { 0 });
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        if self.has_track {
            canvas.add(Sprite::new(Self::NAME, "far", body.position(), canvas.frame));
            canvas.add(Sprite::new(Self::NAME, "near", body.position(), canvas.frame).in_front());
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS, STANDING, START_X, Yard};
    use crate::{PlayerView, Pose, Rules};

    /// The player in each frame of a run at a corkscrew 500 pixels away.
    fn run(rules: Rules, speed: i16, buttons: &str) -> Vec<PlayerView> {
        let mut yard = Yard::new().place("corkscrew", START_X + 500 * i32::from(speed.signum()), FLOOR - 52);
        yard.setup.ground_speed = speed;
        let mut world = yard.world(rules);
        let frame = |_| {
            world.play(&format!("1:{buttons}"));
            world.player()
        };
        (0..130).map(frame).collect()
    }

    #[test]
    fn at_full_speed_either_way_he_goes_69_pixels_up_and_comes_down_without_a_fall() {
        for (rules, (speed, buttons)) in PRESETS.into_iter().flat_map(|it| [(it, (1536, "R")), (it, (-1536, "L"))]) {
            let run = run(rules, speed, buttons);
            let top = run.iter().min_by_key(|player| player.position.y).unwrap();
            assert_eq!((top.position.y, top.pose, top.pose_age), (STANDING - 69, Pose::Twist, 6));
            assert!(run.iter().all(|player| !player.airborne));
            assert_eq!((run[129].position.y, run[129].on_object), (STANDING, false));
        }
    }

    #[test]
    fn one_who_is_too_slow_stays_on_the_floor() {
        let run = run(Rules::S2, 256, "R");
        assert!(run.iter().all(|player| player.position.y == STANDING));
        assert!(run[129].position.x > START_X + 400);
    }

    #[test]
    fn one_who_slows_down_on_it_tumbles_off() {
        let run = run(Rules::S2, 2200, "-");
        let fall = run.iter().find(|player| player.airborne).unwrap();
        assert_eq!(fall.pose, Pose::Tumble);
        assert!((1500..1536).contains(&fall.ground_speed), "{fall:?}");
    }
}
