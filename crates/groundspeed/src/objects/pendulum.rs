//! A boss: a flying clock that sweeps the floor with its bob and rolls gears along it, faster once it is half beaten.

use super::boss::{Boss, Fight, HITS, Machine, PARTS, Routine};
use super::missile::Load;
use crate::context::Context;
use crate::math::Speed;
use crate::object::{Body, Size};
use crate::view::{Canvas, Sprite};
use crate::{Angle, BuiltIn, Event, Point};

/// Of its middle above the floor. The lowest jump, the glider's under water, just reaches its hull.
const HEIGHT: i32 = 112;
const DESCENT: i32 = 2;
/// From the arena's centre to the furthest that it drifts.
const RANGE: i32 = 56;
/// The chain is let down by 2 pixels in each of these frames.
const UNWINDING_FRAMES: u8 = 46;
const LINK_LENGTH: usize = 7;
const BOB_HITBOX: Size = Size::new(11, 11);
/// After that, the swing widens by a 512th of a turn in each of these.
const WIDENING_FRAMES: u8 = 96;
const RING_FRAMES: u8 = 48;
const RAGE_FRAMES: u8 = 90;
const CHUTE: Point = Point::new(24, 20);
const SWINGS_IN_A_DRIFT: u16 = 4;
/// Each pair is for its first and second phase. A whole drift, to and fro, is 65536.
const DRIFT_RATES: [u16; 2] = [96, 136];
const TICKING_FRAMES: [u8; 2] = [170, 120];
const GEAR_SPEEDS: [Speed; 2] = [Speed(448), Speed(640)];

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Clock::NAME,
    about: "A hard boss: a flying clock that swings a spiked bob and rolls gears, faster once it is half beaten.",
    properties: &[HITS],
    make: |placed| Pendulum::new(placed).into(),
};

pub(crate) type Pendulum = Boss<Clock>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Task {
    #[default]
    Descending,
    /// It lets its chain down.
    Unwinding,
    Ticking,
    /// Its bells warn of a gear.
    Ringing,
    /// It changes to its second phase, and cannot be touched.
    Raging,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Clock {
    routine: Routine<Task>,
    enraged: bool,
    /// Frames of unwinding and then of widening, so far.
    wound: u8,
    drift: u16,
}

/// The sine, in 256ths, of an angle in 65536ths of a turn. A long chain would jerk from one of the games' angles to the
/// next.
fn fine_sine(angle: u16) -> i32 {
    let [whole, part] = angle.to_be_bytes();
    let (before, after) = (Angle(whole).sin(), Angle(whole.wrapping_add(1)).sin());
    before + (after - before) * i32::from(part) / 256
}

impl Clock {
    fn chain(&self) -> i32 {
        2 * i32::from(self.wound.min(UNWINDING_FRAMES))
    }

    fn swing(&self) -> u16 {
        self.drift.wrapping_mul(SWINGS_IN_A_DRIFT)
    }

    /// The point of the chain that is `length` from the hub.
    fn along_chain(&self, body: &Body, length: i32) -> Point {
        let angle = (fine_sine(self.swing()) * i32::from(self.wound.saturating_sub(UNWINDING_FRAMES)) / 2) as u16;
        body.position().offset(fine_sine(angle) * length / 256, fine_sine(angle.wrapping_add(0x4000)) * length / 256)
    }

    fn sway(&mut self, fight: &Fight, body: &mut Body, cx: &mut Context) {
        let before = self.swing();
        self.drift = self.drift.wrapping_add(DRIFT_RATES[usize::from(self.enraged)]);
        self.wound = (self.wound + 1).min(UNWINDING_FRAMES + WIDENING_FRAMES);
        body.motion.x.set(fight.arena.centre().x + fine_sine(self.drift) * RANGE / 256);
        let half = |swing: u16| swing.wrapping_add(0x4000) >> 15;
        if half(before) != half(self.swing()) {
            cx.events.raise(Event::BossTick);
        }
    }

    /// One gear rolls towards the player. In the second phase another rolls the other way.
    fn drop_gears(&self, fight: &Fight, body: &Body, cx: &mut Context) {
        let speed = GEAR_SPEEDS[usize::from(self.enraged)];
        for side in [body.x_sign(), -body.x_sign()].into_iter().take(1 + usize::from(self.enraged)) {
            Load::Gear.roll(body.position().offset(CHUTE.x * side, CHUTE.y), speed * side, fight.arena, cx);
        }
    }
}

impl Machine for Clock {
    const NAME: &'static str = "pendulum";
    const HITBOX: Size = Size::new(26, 26);
    const SEAT: Point = Point::new(0, -38);
    const ENTRANCE: Point = Point::new(0, -180);

    fn run(&mut self, fight: &Fight, body: &mut Body, cx: &mut Context) {
        let (task, frames) = self.routine.tick();
        match task {
            Task::Descending if body.y() >= fight.arena.floor() - HEIGHT => {
                cx.events.raise(Event::ChainRattle);
                self.routine.begin(Task::Unwinding);
            }
            Task::Descending => body.motion.y.shift(DESCENT),
            Task::Unwinding if self.wound == UNWINDING_FRAMES => self.routine.begin(Task::Ticking),
            Task::Unwinding => self.wound += 1,
            Task::Ticking | Task::Ringing if fight.is_angry() && !self.enraged => {
                self.enraged = true;
                cx.events.raise(Event::BossEnraged);
                self.routine.begin(Task::Raging);
            }
            Task::Ticking if frames >= TICKING_FRAMES[usize::from(self.enraged)] => {
                cx.events.raise(Event::BossWarning);
                self.routine.begin(Task::Ringing);
            }
            Task::Ticking => body.flip_x = cx.player.x() < body.x(),
            Task::Ringing if frames == RING_FRAMES => {
                self.drop_gears(fight, body, cx);
                self.routine.begin(Task::Ticking);
            }
            Task::Raging if frames == RAGE_FRAMES => {
                self.drop_gears(fight, body, cx);
                self.routine.begin(Task::Ticking);
            }
            Task::Ringing | Task::Raging => {}
        }
        if !matches!(task, Task::Descending | Task::Unwinding) {
            self.sway(fight, body, cx);
        }
    }

    fn is_open(&self, _: &Fight, _: &Body) -> bool {
        matches!(self.routine.task, Task::Ticking | Task::Ringing)
    }

    fn weapon(&self, _: &Fight, body: &Body) -> Option<(Point, Size)> {
        (self.wound > UNWINDING_FRAMES).then(|| (self.along_chain(body, self.chain()), BOB_HITBOX))
    }

    fn draw(&self, fight: &Fight, body: &Body, canvas: &mut Canvas) {
        let Routine { task, frames } = self.routine;
        let rings = matches!(task, Task::Ringing | Task::Raging) && fight.is_on();
        // A clock's face does not mirror when its pilot turns.
        let part = |sheet, animation| Sprite::new(sheet, animation, body.position(), body.age.into());
        for length in (0..self.chain()).rev().step_by(LINK_LENGTH) {
            canvas.add(Sprite::new(PARTS, "link", self.along_chain(body, length), 0));
        }
        canvas.add(Sprite { position: self.along_chain(body, self.chain()), ..part(PARTS, "bob") });
        if rings {
            // The gears that are about to fall edge out from behind the case.
            let out = i32::from(frames.min(RING_FRAMES / 2)) * 256 / i32::from(RING_FRAMES / 2);
            for side in [body.x_sign(), -body.x_sign()].into_iter().take(1 + usize::from(self.enraged)) {
                let gear = part(PARTS, "gear").flipped(side < 0, false);
                canvas.add(gear.moved(CHUTE.x * side * out / 256, CHUTE.y * out / 256));
            }
        }
        canvas.add(part(Self::NAME, "rotors"));
        canvas.add(part(Self::NAME, if rings { "bells_ring" } else { "bells" }));
        canvas.add(fight.pilot_sprite(body, Self::SEAT, if rings || self.enraged { "glare" } else { "steer" }));
        canvas.add(
            fight
                .hull_sprite(body, Self::NAME, if self.enraged { "angry" } else { "hull" }, canvas.steady)
                .flipped(false, false),
        );
        let pace = if task == Task::Raging || !fight.is_on() { 8 } else { 1 + 2 * u32::from(self.enraged) };
        canvas.add(part(PARTS, "hands").aged(u32::from(body.age) * pace));
    }
}
