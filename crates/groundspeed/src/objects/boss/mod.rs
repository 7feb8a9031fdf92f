//! What bosses have in common: a [`Fight`]. Each supplies a [`Machine`], or is a custom object.

pub(crate) mod arena;
mod fight;
mod looks;
#[cfg(test)]
mod tests;
pub(crate) mod view;

use super::State;
use crate::context::Context;
use crate::object::{Behaviour, Body, Size};
use crate::player::{Control, Status};
use crate::rules::rule_group;
use crate::view::Canvas;
use crate::{OutlineKind, Placement, Point, Property};
pub(crate) use fight::Fight;
pub(super) use looks::{PARTS, warning};

const EXTENT: Size = Size::new(64, 64);

pub(crate) const HITS: Property = Property::number("hits", 1, 32, 8, "The hits that it takes to beat it.");

rule_group! {
    Differences {
        /// A player who hits a boss rebounds at half his speed, not at all of it.
        halves_rebound: bool = true, S2 = false;
        /// A player who rolls into a boss along the ground is turned back, and does not pass through it.
        turns_roll_back: bool = false, S3 = true;
    }
}

/// The part of a boss that is its own: how it moves, attacks and looks. It faces left while its body is flipped.
pub(crate) trait Machine: Copy + Default {
    /// Its name in levels, and that of its sprite sheet.
    const NAME: &'static str;
    const HITBOX: Size;
    /// Where the pilot sits while it faces right.
    const SEAT: Point;
    /// Where it starts, out of sight, from the arena's centre.
    const ENTRANCE: Point;

    /// Its turn in a frame of the fight.
    fn run(&mut self, fight: &Fight, body: &mut Body, cx: &mut Context);

    /// Whether its hull is within reach. If it is, an attack hits it and any other touch harms.
    fn is_open(&self, fight: &Fight, body: &Body) -> bool;

    /// The part that harms whoever touches it, while it does.
    fn weapon(&self, fight: &Fight, body: &Body) -> Option<(Point, Size)>;

    fn draw(&self, fight: &Fight, body: &Body, canvas: &mut Canvas);
}

/// What a machine is doing, and for how many frames it has been.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Routine<T> {
    pub task: T,
    pub frames: u8,
}

impl<T: Copy> Routine<T> {
    /// Counts a frame. The first of a task is 1.
    pub fn tick(&mut self) -> (T, u8) {
        self.frames = self.frames.saturating_add(1);
        (self.task, self.frames)
    }

    pub fn begin(&mut self, task: T) {
        (self.task, self.frames) = (task, 0);
    }
}

impl Body {
    /// The place of a part that is at `offset` while the body is not flipped.
    pub(super) fn part_at(&self, offset: Point) -> Point {
        self.position().offset(offset.x * self.x_sign(), offset.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Boss<M> {
    fight: Fight,
    machine: M,
}

impl<M: Machine> Boss<M> {
    pub(super) fn new(placed: &Placement) -> Self {
        Self { fight: Fight::new(placed), machine: M::default() }
    }
}

/// Harms each player who overlaps a weapon.
pub(crate) fn strike(at: Point, size: Size, body: &mut Body, cx: &mut Context) {
    let (width, height) = (i32::from(size.width), i32::from(size.height));
    cx.outline(OutlineKind::Hitbox, at, -width..width + 1, -height..height + 1);
    cx.each_player(body, |_, cx| {
        let in_play = cx.player.status == Status::Normal && cx.player.control != Control::Helpless;
        if in_play && size.meets(at, cx.player.hitbox(cx.rules)) && !cx.player.has_insta_shield(cx.rules) {
            cx.harm(at.x);
        }
    });
}

impl<M: Machine> Behaviour for Boss<M>
where
    Self: Into<State>,
{
    const NAME: &'static str = M::NAME;

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        let Self { fight, machine } = self;
        if fight.take_turn(M::ENTRANCE, body, cx) {
            machine.run(fight, body, cx);
            body.hitbox = (machine.is_open(fight, body) && !fight.is_flashing()).then_some(M::HITBOX);
            body.show(EXTENT);
            if let Some((at, size)) = machine.weapon(fight, body) {
                strike(at, size, body, cx);
            }
        }
        fight.end_turn(body, cx);
    }

    fn touched(&mut self, body: &mut Body, cx: &mut Context) {
        self.fight.meet(body, cx);
    }

    fn parts(&self, body: &Body, visit: &mut dyn FnMut(Point)) {
        if let Some((at, _)) = self.machine.weapon(&self.fight, body).filter(|_| self.fight.is_on()) {
            visit(at);
        }
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        self.fight.draw(body, Some(M::SEAT), canvas, |body, canvas| self.machine.draw(&self.fight, body, canvas));
    }
}
