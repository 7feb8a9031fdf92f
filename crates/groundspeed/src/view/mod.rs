//! Read-only views of a world, for pictures, traces and agents.

mod player;
mod pose;
mod sprites;

pub use player::{Condition, PlayerView};
pub use pose::Pose;
pub(crate) use sprites::Canvas;
pub use sprites::Sprite;

use crate::{Name, Point, World};

/// An object, or a part of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ObjectView {
    /// Its slot, numbered as in the game that the rules follow.
    pub slot: u32,
    /// What it is.
    pub kind: Name,
    /// Its centre.
    pub position: Point,
}

impl World {
    /// Calls `visit` for each object in the pool, and for each of its parts, in slot order.
    pub fn objects(&self, mut visit: impl FnMut(ObjectView)) {
        for (slot, object) in self.state.pool.iter() {
            let slot = u32::from(slot) + u32::from(self.rules.objects.first_slot);
            let mut visit_at = |position| visit(ObjectView { slot, kind: object.state.name_in(&self.level), position });
            visit_at(object.body.position());
            object.state.parts(&object.body, &mut visit_at);
        }
    }
}
