//! Reduced flashing: the one switch, and what those who draw ask of it.

use groundspeed::{Sprite, World};

use crate::{Colour, Frame};

/// Half see-through, for a hero who would blink.
const SOFT: Colour = Colour::rgba(255, 255, 255, 150);
/// Dark and faint, for a burst of light.
const DULL: Colour = Colour::rgba(170, 140, 120, 120);

impl Frame {
    /// From now on, whatever would blink on this frame stays on, flashes are dulled and every fade is to black.
    pub fn set_reduced_flashing(&mut self, is_reduced: bool) {
        self.reduces_flashing = is_reduced;
    }

    /// Whether to show something that blinks, and by its own beat `is_on`.
    #[doc(hidden)]
    pub fn blink(&self, is_on: bool) -> bool {
        is_on || self.reduces_flashing
    }

    /// The tint that says what a blink would have said.
    pub(crate) fn softened(&self) -> Colour {
        if self.reduces_flashing { SOFT } else { Colour::WHITE }
    }

    pub(crate) fn tint_of(&self, animation: &str) -> Colour {
        if self.reduces_flashing && matches!(animation, "flash" | "blast") { DULL } else { Colour::WHITE }
    }
}

pub(crate) fn sprites(world: &World, is_steady: bool, visit: impl FnMut(Sprite)) {
    if is_steady { world.steady_sprites(visit) } else { world.sprites(visit) }
}
