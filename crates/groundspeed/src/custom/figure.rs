//! What can be read of a custom object.

use std::cell::Cell;

use super::Definition;
use super::roster::FIRST_SPAWNED;
use crate::object::Body;
use crate::objects::boss::Fight;
use crate::objects::custom::Custom;
use crate::{Error, Level, Name, Placement, Point, Sprite, words};

/// Positions have 16 bits.
const REACH: i32 = i16::MAX as i32;

impl Point {
    pub(crate) fn within_reach(self) -> Self {
        Self::new(self.x.clamp(-REACH, REACH), self.y.clamp(-REACH, REACH))
    }
}

/// A custom object, to read.
#[derive(Clone)]
pub struct Figure<'a> {
    pub(crate) body: Body,
    pub(crate) state: Custom,
    pub(crate) fight: Option<Fight>,
    pub(crate) placed: &'a Placement,
    pub(crate) kind: &'a Definition,
    pub(crate) steady: bool,
    pub(crate) script_steps: Cell<u32>,
}

/// How a boss's fight stands.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Bout {
    pub hits_left: i32,
    pub floor: i32,
    pub angry: bool,
    pub beaten: bool,
    pub stunned: bool,
    pub flashing: bool,
    pub gloating: bool,
}

impl<'a> Figure<'a> {
    pub(crate) fn of(state: Custom, body: Body, level: &'a Level) -> Option<Self> {
        let (placed, kind) = level.role(state.role())?;
        Some(Self { body, state, fight: state.fight(level), placed, kind, steady: false, script_steps: Cell::new(0) })
    }

    pub(crate) fn is_spawned(&self) -> bool {
        usize::from(self.state.role()) >= FIRST_SPAWNED
    }

    /// One of its properties or variables. A flag is 0 or 1, and a word is its place among the choices.
    pub fn get(&self, name: &str) -> Result<i32, Error> {
        let index = words::find(name, self.kind.names(), || format!("a property or a variable of {}", self.kind.name))?;
        Ok(match index.checked_sub(self.kind.properties.len()) {
            Some(index) => self.kind.variables[index].read(&self.state),
            None => self.placed.values[index],
        })
    }

    /// Its centre.
    pub fn position(&self) -> Point {
        self.body.position()
    }

    /// Where it was placed or, if it was spawned, where it is.
    pub fn home(&self) -> Point {
        if self.is_spawned() { self.position() } else { self.placed.position() }
    }

    /// The point that is `ahead` of its centre in the way that it faces, and `down` from there.
    pub fn ahead(&self, ahead: i32, down: i32) -> Point {
        let offset = Point::new(ahead, down).within_reach();
        self.position().offset(offset.x * self.facing(), offset.y).within_reach()
    }

    /// Its speeds to the right and downwards.
    pub fn speed(&self) -> (i32, i32) {
        (self.body.motion.x_speed.0.into(), self.body.motion.y_speed.0.into())
    }

    /// 1 if it faces right, as it does unless it was placed flipped, or -1 if left.
    pub fn facing(&self) -> i32 {
        self.body.x_sign()
    }

    /// The turns that it has taken, up to 65,535.
    pub fn age(&self) -> u32 {
        self.body.age.into()
    }

    /// Whether some of it was in view in the last frame.
    pub fn is_on_screen(&self) -> bool {
        self.body.on_screen
    }

    /// Whether it is being drawn for someone who wants nothing to blink or flash.
    pub fn is_steady(&self) -> bool {
        self.steady
    }

    /// A sprite at its centre, with its age and its flips.
    pub fn sprite(&self, sheet: &str, animation: &str) -> Result<Sprite, Error> {
        Ok(Sprite { sheet: Name::new(sheet)?, animation: Name::new(animation)?, ..Sprite::of(&self.body, "", "") })
    }

    /// Adds to the steps that all scripts have taken in this frame, and gives their number.
    #[doc(hidden)]
    pub fn count_steps(&self, steps: u32) -> u32 {
        self.script_steps.set(self.script_steps.get().saturating_add(steps));
        self.script_steps.get()
    }

    /// Its fight, if it is a boss.
    #[doc(hidden)]
    pub fn bout(&self) -> Option<Bout> {
        self.fight.map(|fight| Bout {
            hits_left: fight.hits_left.into(),
            floor: fight.arena.floor(),
            angry: fight.is_angry(),
            beaten: !fight.is_on(),
            stunned: fight.is_flashing(),
            flashing: fight.is_lit() && !self.steady,
            gloating: fight.gloating > 0,
        })
    }
}
