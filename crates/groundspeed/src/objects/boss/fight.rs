//! The course of a fight, from the boss's entrance to its pilot's escape.

use super::arena::Arena;
use super::looks::draw_escape;
use crate::context::Context;
use crate::object::Body;
use crate::objects::State;
use crate::objects::points::Points;
use crate::objects::puff::{Look, Puff};
use crate::player::Status;
use crate::view::Canvas;
use crate::{Event, Level, Placement, Point};

const FLASHING_FRAMES: u8 = 32;
const GLOATING_FRAMES: u8 = 60;
const POINTS: u16 = 1000;
const EXPLODING_FRAMES: u8 = 150;
const FLEEING_FRAMES: u8 = 160;
/// Frames from one explosion to the next.
const BEAT: u8 = 8;
const BLAST: Puff = Puff::new(Look::Blast, 31);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stage {
    Waiting,
    Fighting,
    Exploding { frames: u8 },
    Fleeing { frames: u8 },
}

/// How a fight stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fight {
    pub arena: Arena,
    stage: Stage,
    pub hits: u8,
    pub hits_left: u8,
    pub flashing: u8,
    /// Frames for which the pilot still laughs at a player who was hurt.
    pub gloating: u8,
}

impl Fight {
    /// The bits that `packed` uses.
    pub const BITS: u32 = 40;

    pub fn new(placed: &Placement) -> Self {
        Self::unpacked(placed, 0)
    }

    /// All that changes, as a number that is 0 at first.
    pub fn packed(&self) -> u64 {
        let (stage, frames) = match self.stage {
            Stage::Waiting => (0, 0),
            Stage::Fighting => (1, 0),
            Stage::Exploding { frames } => (2, frames),
            Stage::Fleeing { frames } => (3, frames),
        };
        u64::from_le_bytes([stage, frames, self.hits - self.hits_left, self.flashing, self.gloating, 0, 0, 0])
    }

    pub fn unpacked(placed: &Placement, packed: u64) -> Self {
        let [stage, frames, hits_taken, flashing, gloating, ..] = packed.to_le_bytes();
        let stage = match stage {
            0 => Stage::Waiting,
            1 => Stage::Fighting,
            2 => Stage::Exploding { frames: frames.min(EXPLODING_FRAMES) },
            _ => Stage::Fleeing { frames },
        };
        let (arena, hits) = (Arena::around(placed.position()), placed.number("hits") as u8);
        Self { arena, stage, hits, hits_left: hits.saturating_sub(hits_taken), flashing, gloating }
    }

    /// The same fight, under way.
    pub fn begun(self) -> Self {
        Self { stage: Stage::Fighting, ..self }
    }

    /// That of an object, if it is a boss.
    pub fn of(state: &State, level: &Level) -> Option<Self> {
        match state {
            State::Angler(boss) => Some(boss.fight),
            State::Pendulum(boss) => Some(boss.fight),
            State::Custom(custom) => custom.fight(level),
            _ => None,
        }
    }

    pub fn is_on(&self) -> bool {
        self.stage == Stage::Fighting
    }

    pub fn holds_arena(&self) -> bool {
        matches!(self.stage, Stage::Fighting | Stage::Exploding { .. })
    }

    pub fn is_flashing(&self) -> bool {
        self.flashing > 0
    }

    /// Whether this is one of the frames after a hit in which the hull is lit.
    pub fn is_lit(&self) -> bool {
        self.flashing & 4 != 0
    }

    /// Whether half of its hits are gone.
    pub fn is_angry(&self) -> bool {
        self.hits_left <= self.hits / 2
    }

    /// Its part of a frame, before the machine's. It says whether the machine is to run.
    pub fn take_turn(&mut self, entrance: Point, body: &mut Body, cx: &mut Context) -> bool {
        match self.stage {
            Stage::Waiting => self.wait(entrance, body, cx),
            Stage::Fighting => return self.go_on(body, cx),
            Stage::Exploding { frames } => self.explode(frames, body, cx),
            Stage::Fleeing { frames: FLEEING_FRAMES.. } => cx.destroy(),
            Stage::Fleeing { frames } => self.stage = Stage::Fleeing { frames: frames + 1 },
        }
        false
    }

    /// Its part after the machine's.
    pub fn end_turn(&self, body: &mut Body, cx: &mut Context) {
        if self.holds_arena() {
            self.arena.hold(body, cx);
        }
    }

    /// The player has touched the hull: he hits it and rebounds, or it harms him.
    pub fn meet(&mut self, body: &mut Body, cx: &mut Context) {
        if !cx.player.is_attacking(body.position()) {
            return cx.harm(body.x());
        }
        rebound(cx);
        body.hitbox = None;
        (self.hits_left, self.flashing) = (self.hits_left.saturating_sub(1), FLASHING_FRAMES);
    }

    /// Draws what there is to see, with `machine` for as long as that is in one piece.
    pub fn draw(
        &self,
        body: &Body,
        seat: Option<Point>,
        canvas: &mut Canvas,
        machine: impl FnOnce(&Body, &mut Canvas),
    ) {
        match self.stage {
            Stage::Waiting => {}
            Stage::Fighting => machine(body, canvas),
            Stage::Exploding { frames } => {
                let mut shaken = *body;
                shaken.motion.x.shift([-1, 0, 1, 0][usize::from(frames / 2 % 4)]);
                machine(&shaken, canvas);
            }
            Stage::Fleeing { frames } => draw_escape(self, body, seat, frames.into(), canvas),
        }
    }

    fn wait(&mut self, entrance: Point, body: &mut Body, cx: &mut Context) {
        if !cx.unload_if_far(body, body.x()) && self.arena.is_entered(cx) {
            body.motion.x.shift(entrance.x);
            body.motion.y.shift(entrance.y);
            (body.flip_x, body.flip_y) = (cx.player.x() < body.x(), false);
            self.stage = Stage::Fighting;
            cx.events.raise(Event::BossAppears);
        }
    }

    fn go_on(&mut self, body: &Body, cx: &mut Context) -> bool {
        // A hit is announced here, so that the follower's count as the leader's do.
        if self.flashing == FLASHING_FRAMES {
            cx.events.raise(Event::BossHit);
        }
        if self.hits_left == 0 {
            (self.stage, self.flashing) = (Stage::Exploding { frames: 0 }, 0);
            cx.add_score(POINTS.into());
            cx.spawn(body.position(), Points(POINTS));
            cx.events.raise(Event::BossBeaten);
            return false;
        }
        self.flashing = self.flashing.saturating_sub(1);
        self.gloating =
            if cx.player.status == Status::Normal { self.gloating.saturating_sub(1) } else { GLOATING_FRAMES };
        true
    }

    fn explode(&mut self, frames: u8, body: &Body, cx: &mut Context) {
        if frames == EXPLODING_FRAMES {
            for (x, y) in [(-22, -12), (22, -12), (-16, 16), (16, 16), (0, 0)] {
                cx.spawn(body.position().offset(x, y), BLAST);
            }
            cx.events.raise(Event::Explosion);
            cx.events.raise(Event::BossEscapes);
            self.stage = Stage::Fleeing { frames: 0 };
            return;
        }
        if frames.is_multiple_of(BEAT) {
            let random = i32::from(cx.random.draw());
            cx.spawn(body.position().offset(random % 64 - 32, random / 256 % 48 - 20), BLAST);
            cx.events.raise(Event::Explosion);
        }
        self.stage = Stage::Exploding { frames: frames + 1 };
    }
}

fn rebound(cx: &mut Context) {
    let (player, shift) = (&mut *cx.player, u32::from(cx.rules.boss.halves_rebound));
    player.motion.set_speeds(-player.motion.x_speed >> shift, -player.motion.y_speed >> shift);
    if cx.rules.boss.turns_roll_back {
        player.ground_speed = -player.ground_speed;
    }
    // A glide ends as it does at a wall that breaks, or it would carry him on into the hull.
    player.burst_through_wall();
}
