//! The boss being fought, for the music, the health bar and agents.

use super::Fight;
use crate::{Name, Point, World};

/// A boss whose fight is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BossView {
    /// What it is.
    pub kind: Name,
    /// The middle of the part to hit.
    pub position: Point,
    /// The hits that it can still take. It is 0 while it blows up.
    pub hits_left: u32,
    /// The hits that it takes in all.
    pub hits: u32,
    /// Whether an attack on it would count now.
    pub vulnerable: bool,
}

impl World {
    /// The boss, from the frame in which it locks the camera until it has blown up and frees it.
    pub fn boss(&self) -> Option<BossView> {
        self.state.pool.iter().find_map(|(_, object)| {
            let fight = Fight::of(&object.state, &self.level).filter(|fight| fight.holds_arena())?;
            Some(BossView {
                kind: object.state.name_in(&self.level),
                position: object.body.position(),
                hits_left: fight.hits_left.into(),
                hits: fight.hits.into(),
                vulnerable: object.body.hitbox.is_some(),
            })
        })
    }
}
