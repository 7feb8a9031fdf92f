//! An enemy that climbs up and down a trunk and throws nuts.

use super::enemy::is_over;
use super::shot::Shot;
use crate::context::{ANY_HEIGHT, Context};
use crate::math::Speed;
use crate::object::{Behaviour, Body, Size};
use crate::view::{Canvas, Sprite};
use crate::{BuiltIn, OutlineKind};

const HITBOX: Size = Size::new(12, 16);
const SIGHT: std::ops::Range<i32> = -95..97;
/// Pixels down, at one a frame. They add up to nothing.
const CLIMBS: [i8; 6] = [-31, 23, -15, 39, -31, 15];
const WATCH_FRAMES: u8 = 16;
/// Of each half of a throw.
const SWING_FRAMES: u8 = 8;
/// Frames of watching a player in range between one throw and the next.
const RELOAD_FRAMES: u8 = 32;
const HAND: (i32, i32) = (-11, -13);
const NUT_SPEED: Speed = Speed::pixels(1);

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Lemur::NAME,
    about: "An enemy that climbs up and down, as if on a trunk, and throws nuts at a player nearby.",
    properties: &[],
    make: |_| Lemur { phase: Phase::Watching, frames: WATCH_FRAMES, reload: 0, next_climb: 0 }.into(),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Watching,
    Climbing,
    WindingUp,
    FollowingThrough,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lemur {
    phase: Phase,
    frames: u8,
    reload: u8,
    next_climb: u8,
}

impl Lemur {
    fn start_climb(&mut self, body: &mut Body) {
        let climb = CLIMBS[usize::from(self.next_climb)];
        self.next_climb = (self.next_climb + 1) % CLIMBS.len() as u8;
        (self.phase, self.frames) = (Phase::Climbing, climb.unsigned_abs());
        body.motion.y_speed = Speed::pixels(climb.signum().into());
    }

    fn watch(&mut self, body: &mut Body, cx: &mut Context) -> bool {
        let ahead = cx.nearest_x(body.x()) - body.x();
        body.flip_x = ahead <= 0;
        cx.outline(OutlineKind::Trigger, body.position(), SIGHT, ANY_HEIGHT);
        SIGHT.contains(&ahead) && is_over(&mut self.reload)
    }
}

impl Behaviour for Lemur {
    const NAME: &'static str = "lemur";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        if body.is_new() {
            body.hitbox = Some(HITBOX);
            return;
        }
        match (self.phase, is_over(&mut self.frames)) {
            (Phase::Watching, _) if self.watch(body, cx) => {
                (self.phase, self.frames, self.reload) = (Phase::WindingUp, SWING_FRAMES, RELOAD_FRAMES);
            }
            (Phase::Watching | Phase::FollowingThrough, true) => self.start_climb(body),
            (Phase::Climbing, true) => (self.phase, self.frames) = (Phase::Watching, WATCH_FRAMES),
            (Phase::Climbing, false) => body.motion.advance(),
            (Phase::WindingUp, true) => {
                let hand = body.position().offset(HAND.0 * body.x_sign(), HAND.1);
                Shot::Nut.fire(hand, (NUT_SPEED * body.x_sign(), -NUT_SPEED), cx);
                (self.phase, self.frames) = (Phase::FollowingThrough, SWING_FRAMES);
            }
            (_, false) => {}
        }
        cx.show_or_unload(body, HITBOX);
    }

    fn touched(&mut self, body: &mut Body, cx: &mut Context) {
        cx.meet_enemy(body);
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let sprite = |animation| Sprite::of(body, Self::NAME, animation).flipped(body.flip_x, false);
        canvas.add(match self.phase {
            Phase::Watching => sprite("idle"),
            Phase::Climbing => sprite("climb"),
            Phase::WindingUp => sprite("throw").aged(SWING_FRAMES - self.frames),
            Phase::FollowingThrough => sprite("throw").aged(2 * SWING_FRAMES + 2 - self.frames),
        });
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{PRESETS, START_X, Yard};
    use crate::{Event, Point};

    #[test]
    fn left_alone_it_climbs_between_31_above_and_16_below_its_place() {
        for rules in PRESETS {
            let path = Yard::new().place("lemur", START_X + 96, 700).world(rules).path_of("lemur", 1000);
            let ys = path.iter().map(|at| at.y - 700);
            assert_eq!((ys.clone().min(), ys.max()), (Some(-31), Some(16)));
        }
    }

    #[test]
    fn it_throws_towards_a_player_in_range() {
        for (rules, side) in PRESETS.into_iter().flat_map(|rules| [(rules, -1), (rules, 1)]) {
            let mut world = Yard::new().place("lemur", START_X + 95 * side, 700).world(rules);
            world.play_until("-", Event::Shot);
            assert_eq!(world.path_of("shot", 16)[15], Point::new(START_X + 90 * side, 688));
        }
    }
}
