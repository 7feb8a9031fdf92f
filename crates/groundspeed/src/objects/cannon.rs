//! A cannon that swallows the player, swings from side to side and fires him at a press of jump.

use super::puff::{Look, Puff};
use crate::context::Context;
use crate::math::{Motion, Speed};
use crate::object::{Behaviour, Body, Size};
use crate::player::{Action, CURLED, Control, Status};
use crate::view::{Canvas, Sprite};
use crate::{Angle, BuiltIn, Event, Point};

const EXTENT: Size = Size::new(48, 48);
const MOUTH_WIDTH: i32 = 16;
const MOUTH_HEIGHT: i32 = 41;
/// Whatever its aim, the player leaves from this far above its centre.
const MUZZLE_HEIGHT: i32 = 24;
const SHOT_SPEED: Speed = Speed::pixels(16);
const SWING_STEP: Angle = Angle(2);
/// Its nine aims, from left through up to right.
const BARRELS: [&str; 9] =
    ["barrel_0", "barrel_1", "barrel_2", "barrel_3", "barrel_4", "barrel_5", "barrel_6", "barrel_7", "barrel_8"];
const UPRIGHT: u8 = 4;
const SMOKING_FRAMES: u8 = 16;
const SMOKE_EVERY: u32 = 4;
const SMOKE_SPEED: Speed = Speed::pixels(8);
const SMOKE: Puff = Puff::new(Look::Smoke, 15);

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Cannon::NAME,
    about: "Swallows a player who lands in its mouth, swings to and fro, and fires him when he presses jump.",
    properties: &[],
    make: |_| Cannon { phase: Phase::Open, swing: Angle(0), aim: UPRIGHT }.into(),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Open,
    Swallowing,
    /// It can fire, but has not begun to swing.
    Loaded,
    Aiming,
    Smoking {
        frames: u8,
    },
    /// It swings on until it is upright.
    Returning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cannon {
    phase: Phase,
    /// Kept from shot to shot, so the next swing can start either way.
    swing: Angle,
    aim: u8,
}

fn muzzle(body: &Body) -> Point {
    body.position().offset(0, -MUZZLE_HEIGHT)
}

fn swallow(body: &mut Body, cx: &mut Context) {
    let player = &mut *cx.player;
    (body.stood_on, player.standing_on) = (false, None);
    player.motion.x.set(body.x());
    player.motion.set_speeds(Speed::ZERO, Speed::ZERO);
    (player.ground_speed, player.control, player.status) = (Speed::ZERO, Control::Helpless, Status::Normal);
    (player.airborne, player.rolling, player.radii) = (true, true, CURLED);
    player.animation.play(Action::Roll);
    cx.events.raise(Event::Cannon);
}

impl Cannon {
    fn holds_player(&self) -> bool {
        matches!(self.phase, Phase::Swallowing | Phase::Loaded | Phase::Aiming)
    }

    fn turn(&mut self) {
        self.aim = ((self.swing.sin() + 256 + 32) / 64) as u8;
        self.swing = self.swing + SWING_STEP;
    }

    fn send(&self, motion: &mut Motion, speed: Speed) {
        let angle = Angle::HALF + Angle(self.aim * 16);
        motion.set_speeds(speed.scaled(angle.cos()), speed.scaled(angle.sin()));
    }

    fn fire_if_asked(&self, body: &Body, cx: &mut Context) -> Phase {
        if !cx.pad.jump_pressed {
            return Phase::Aiming;
        }
        let player = &mut *cx.player;
        self.send(&mut player.motion, SHOT_SPEED);
        player.motion.x.set(body.x());
        player.motion.y.set(muzzle(body).y);
        (player.ground_speed, player.control, player.jumping) = (player.motion.x_speed, Control::Own, false);
        cx.events.raise(Event::Cannon);
        Phase::Smoking { frames: 1 }
    }

    fn next_phase(&mut self, body: &mut Body, cx: &mut Context) -> Phase {
        match self.phase {
            Phase::Open => {
                cx.platform(body, MOUTH_WIDTH, MOUTH_HEIGHT, 0);
                if !body.stood_on {
                    return Phase::Open;
                }
                swallow(body, cx);
                Phase::Swallowing
            }
            Phase::Swallowing => {
                let motion = &mut cx.player.motion;
                motion.fall(Motion::GRAVITY);
                if motion.y.pixel() <= body.y() {
                    return Phase::Swallowing;
                }
                motion.y.set(body.y());
                Phase::Loaded
            }
            Phase::Loaded => self.fire_if_asked(body, cx),
            Phase::Aiming => {
                self.turn();
                self.fire_if_asked(body, cx)
            }
            Phase::Smoking { frames } => {
                if cx.clock.frame.is_multiple_of(SMOKE_EVERY)
                    && let Some(smoke) = cx.spawn_after(muzzle(body), SMOKE)
                {
                    self.send(&mut smoke.motion, SMOKE_SPEED);
                }
                if frames < SMOKING_FRAMES { Phase::Smoking { frames: frames + 1 } } else { Phase::Returning }
            }
            Phase::Returning => {
                self.turn();
                if self.aim == UPRIGHT { Phase::Open } else { Phase::Returning }
            }
        }
    }
}

impl Behaviour for Cannon {
    const NAME: &'static str = "cannon";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        if self.holds_player() && cx.player.status.is_dead() {
            self.phase = Phase::Returning;
        }
        self.phase = self.next_phase(body, cx);
        body.show(EXTENT);
        if cx.unload_if_far(body, body.x()) && self.holds_player() {
            cx.player.control = Control::Own;
        }
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        // It hides the player from when he drops in until he is clear of the barrel.
        let in_front = !matches!(self.phase, Phase::Open | Phase::Returning);
        for animation in [BARRELS[usize::from(self.aim)], "base"] {
            canvas.add(Sprite { in_front, ..Sprite::new("cannon", animation, body.position(), canvas.frame) });
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use crate::testing::{FLOOR, PRESETS, START_X, Yard};
    use crate::{Event, Point, Rules, World};

    const CENTRE: Point = Point::new(START_X + 10, FLOOR - 24);

    fn loaded(rules: Rules) -> World {
        let mut world = Yard::new().place("cannon", CENTRE.x, CENTRE.y).world(rules);
        world.play("2:-");
        world.play_until("J", Event::Cannon);
        world.play("30:-");
        world
    }

    #[test]
    fn it_holds_him_until_he_presses_jump() {
        for rules in PRESETS {
            let mut world = loaded(rules);
            world.play("100:L 100:R");
            assert_eq!(world.player().position, CENTRE);
            assert!(world.play("1:J").contains(Event::Cannon));
            assert_eq!(world.player().position, CENTRE.offset(0, -24));
        }
    }

    #[test]
    fn a_swing_has_nine_aims_that_each_fire_at_16() {
        for rules in PRESETS {
            let mut world = loaded(rules);
            let shots = (0..128).map(|_| {
                world.play("1:-");
                let mut fired = world.clone();
                fired.play("1:J");
                (fired.player().x_speed, fired.player().y_speed)
            });
            let shots: Vec<_> = shots.collect::<BTreeSet<_>>().into_iter().collect();
            assert_eq!((shots.len(), shots[0], shots[4], shots[8]), (9, (-4096, 0), (0, -4096), (4096, 0)));
            assert_eq!(shots[6], (2896, -2896));
        }
    }

    #[test]
    fn changing_the_rules_lets_him_out() {
        let mut world = loaded(Rules::S3);
        world.change_rules(Rules::S2);
        world.play("60:R");
        assert!(world.player().position.x > CENTRE.x + 30);
    }
}
