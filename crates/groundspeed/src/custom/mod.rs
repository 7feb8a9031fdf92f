//! Objects of your own.
//!
//! A [`Behaviour`] says what a kind of object does, and [`Kind::custom`](crate::Kind::custom) names it and declares
//! its properties and variables. The variables are kept in the object's slot, so it rewinds as everything else does.
//!
//! ```
//! use groundspeed::custom::{Actor, Behaviour, Touch};
//! use groundspeed::{Error, Kind, Level, Placement, Point, Terrain};
//!
//! struct Walker;
//!
//! impl Behaviour for Walker {
//!     fn update(&self, me: &mut Actor) -> Result<(), Error> {
//!         me.set_touch(Touch::Enemy);
//!         if !me.walk(128) {
//!             me.face(-me.facing());
//!         }
//!         Ok(())
//!     }
//! }
//!
//! let walker = Kind::custom("walker", Walker)?.size(32, 28).build();
//! let level = Level::builder(Terrain::new(40, 20)).place(Placement::of(&walker, Point::new(200, 100))).build()?;
//! # Ok::<(), Error>(())
//! ```
//!
//! Distances are in pixels, and speeds in 256ths of a pixel a frame. What is out of range is clamped.

mod actor;
mod fault;
mod figure;
mod kind;
mod making;
mod roster;
#[cfg(test)]
mod tests;

pub use actor::{Actor, Contact, Touch};
pub use fault::Fault;
pub(crate) use fault::Stop;
pub use figure::{Bout, Figure};
pub(crate) use kind::Definition;
pub use kind::KindBuilder;
pub(crate) use roster::Roster;

use crate::{Error, Sprite};

/// What objects of a custom kind do.
///
/// One value serves every object of the kind in every world, so it must keep nothing that changes, and what it does
/// must depend only on its arguments. An error removes the object, and is kept as the [world's
/// fault](crate::World::fault).
pub trait Behaviour: Send + Sync + 'static {
    /// Called before the first `update`, and again whenever the camera comes back for an object that it left behind.
    fn start(&self, _me: &mut Actor) -> Result<(), Error> {
        Ok(())
    }

    /// Its turn in a frame.
    fn update(&self, me: &mut Actor) -> Result<(), Error>;

    /// Called when a player overlaps it after a turn in which it [had a touch](Actor::set_touch), before that acts.
    fn touched(&self, _me: &mut Actor) -> Result<(), Error> {
        Ok(())
    }

    /// Gives its sprites to `add`, from back to front. It is also called after each turn, to find errors.
    fn draw(&self, _me: &Figure, _add: &mut dyn FnMut(Sprite)) -> Result<(), Error> {
        Ok(())
    }
}
