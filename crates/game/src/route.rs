//! Where a screen can lead, and the fade on the way there.

use groundspeed_render::{Colour, Frame};

use crate::pages::Part;

const FADE_TICKS: u32 = 16;

/// What the title screen offers to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    NewGame,
    ActSelect,
    TimeAttack,
    Lab,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    Title,
    Heroes(Mode),
    /// What follows the choice of the hero at this place in the cast.
    Chosen(Mode, usize),
    Acts(Mode),
    Start(usize),
    /// The act in hand from its start, against the clock.
    Race,
    Restart,
    SpecialStage,
    /// Back to the act that a giant ring broke into, or else on to the next or to the ending.
    Onward,
    GameOver,
    Continue,
    Ending(Part),
    Rooms,
    Room(&'static str),
    Options,
    Quit,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Fade {
    /// Where it leads, while it deepens. With none, it clears.
    next: Option<Next>,
    depth: u32,
    colour: Colour,
}

impl Fade {
    pub const CLEAR: Self = Self { next: None, depth: 0, colour: Colour::BLACK };
    pub const DARK: Self = Self { depth: FADE_TICKS, ..Self::CLEAR };

    pub fn start(&mut self, next: Next, colour: Colour) {
        if self.next.is_none() {
            (self.next, self.colour) = (Some(next), colour);
        }
    }

    pub fn is_leaving(self) -> bool {
        self.next.is_some()
    }

    /// Gives where it leads once nothing can be seen.
    pub fn tick(&mut self) -> Option<Next> {
        match self.next {
            Some(_) if self.depth == FADE_TICKS => return self.next.take(),
            Some(_) => self.depth += 1,
            None => self.depth = self.depth.saturating_sub(1),
        }
        None
    }

    pub fn draw(self, frame: &mut Frame) {
        if self.depth > 0 {
            frame.fade(self.colour, (self.depth * 255 / FADE_TICKS) as u8);
        }
    }
}
