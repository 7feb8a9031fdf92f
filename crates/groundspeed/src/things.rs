//! What each object means to the player, for agents that play without a picture.

use crate::object::{Object, Size};
use crate::objects::bridge::Bridge;
use crate::objects::collapsing_ledge::CollapsingLedge;
use crate::objects::millipede::Millipede;
use crate::objects::seesaw::Seesaw;
use crate::objects::spike_trap::SpikeTrap;
use crate::objects::swing::Swing;
use crate::objects::{State, ring};
use crate::rules::RingStore;
use crate::{Input, Point, World};

/// What meeting a thing does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It is collected.
    Ring,
    /// It harms, unless the player attacks it.
    Enemy,
    /// It harms.
    Hazard,
    /// It is stood on, or in the way.
    Solid,
    /// It throws the player.
    Spring,
}

/// An object that bears on play, as a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thing {
    /// What meeting it does.
    pub role: Role,
    /// Its centre.
    pub position: Point,
    /// Half its width and half its height.
    pub radii: (i32, i32),
    /// Its speed to the right in 256ths of a pixel a frame, if it moves by a speed and not along a path.
    pub x_speed: i32,
}

impl Thing {
    fn new(role: Role, position: Point, size: Size) -> Self {
        Self { role, position, radii: (size.width.into(), size.height.into()), x_speed: 0 }
    }

    fn of(Object { body, state }: &Object) -> Option<Self> {
        use State as S;
        let (role, size) = match state {
            S::Bridge(Bridge::Deck(deck)) => {
                let span = deck.span();
                let position = body.position().offset((span.start + span.end) / 2, 0);
                return Some(Self { role: Role::Solid, position, radii: (span.len() as i32 / 2, 8), x_speed: 0 });
            }
            S::Ring(_) | S::ScatteredRing(_) | S::AttractedRing(_) => (Role::Ring, body.hitbox?),
            S::Angler(_) | S::Pendulum(_) | S::Millipede(Millipede::Head(_)) => (Role::Enemy, body.hitbox?),
            S::Baboon(_) | S::Beetle(_) | S::Crab(_) | S::Gecko(_) | S::Hornet(_) | S::Lemur(_) => {
                (Role::Enemy, body.hitbox?)
            }
            S::Piranha(_) | S::Snapper(_) | S::Thistle(_) | S::Warthog(_) | S::Wasp(_) => (Role::Enemy, body.hitbox?),
            S::Custom(custom) => (custom.presence.role()?, body.extent),
            S::Spikes(_) => (Role::Hazard, body.extent),
            S::Balloon(_) | S::Bumper(_) | S::DiagonalSpring(_) | S::Flipper(_) | S::Mushroom(_) => {
                (Role::Spring, body.extent)
            }
            S::Spring(_) | S::SpringCap(_) | S::SpringRamp(_) => (Role::Spring, body.extent),
            S::BreakableBlock(_) | S::BreakableWall(_) | S::Button(_) | S::Capsule(_) | S::FloatingBlock(_) => {
                (Role::Solid, body.extent)
            }
            S::Platform(_) | S::PushableBlock(_) | S::Rock(_) | S::Swing(Swing::Seat(_)) => (Role::Solid, body.extent),
            S::SpikeTrap(SpikeTrap::Weight(_)) => (Role::Solid, body.extent),
            S::Monitor(_) => (Role::Solid, body.hitbox?),
            // These have no box that says where they are solid.
            S::Springboard(_) => (Role::Spring, Size::new(28, 8)),
            S::CollapsingLedge(CollapsingLedge::Whole { .. }) => (Role::Solid, Size::new(48, 40)),
            S::Seesaw(Seesaw::Board(_)) => (Role::Solid, Size::new(48, 16)),
            S::EdgeWall(wall) if wall.solid => (Role::Solid, Size::new(8, 32)),
            S::Generator(_) | S::GiantRing(_) | S::TimePost(_) => return None,
            _ => (Role::Hazard, body.hitbox.filter(|_| !body.deflected)?),
        };
        (size.width > 0)
            .then(|| Self { x_speed: body.motion.x_speed.0.into(), ..Self::new(role, body.position(), size) })
    }
}

impl World {
    /// Whether any of `buttons` was held in the latest frame, so that holding it now is no new press.
    #[doc(hidden)]
    pub fn holds(&self, buttons: Input) -> bool {
        self.state.pad.holds(buttons)
    }

    /// Calls `visit` for each loaded thing that reaches between two columns.
    #[doc(hidden)]
    #[inline]
    pub fn things(&self, left: i32, right: i32, mut visit: impl FnMut(Thing)) {
        if self.rules.rings.kept_as == RingStore::Field {
            let rings = self.state.ring_field.between(self.level.rings(), left, right);
            rings.for_each(|at| visit(Thing::new(Role::Ring, at, ring::HITBOX)));
        }
        for thing in self.state.pool.iter().filter_map(|(_, object)| Thing::of(object)) {
            if (left - thing.radii.0..right + thing.radii.0).contains(&thing.position.x) {
                visit(thing);
            }
        }
    }
}
