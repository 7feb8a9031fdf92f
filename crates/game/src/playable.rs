//! One level, of either sort.

use std::path::Path;

use groundspeed_formats::{Files, Problem};

use crate::{Act, Cast, Choices, Soundtrack, SpecialStage};

/// An act or a special stage, for the front ends.
#[doc(hidden)]
pub enum Playable {
    Act(Act),
    Stage(SpecialStage),
}

impl Playable {
    /// Opens whichever is at `path`, with the sounds of the game that it belongs to.
    pub fn open(files: &dyn Files, path: &Path) -> Result<Self, Problem> {
        // Telling the two apart costs a reading of the map, so it waits until something is wrong.
        let mut opened = match Act::open(files, path) {
            Err(_) if SpecialStage::is_at(files, path) => Self::Stage(SpecialStage::open(files, path)?),
            act => Self::Act(act?),
        };
        opened.soundtrack().use_sounds_around(files, path)?;
        Ok(opened)
    }

    /// The same with a player's choices.
    #[must_use]
    pub fn with(self, choices: Choices) -> Self {
        match self {
            Self::Act(act) => Self::Act(act.with(choices)),
            Self::Stage(stage) => Self::Stage(stage.with(choices)),
        }
    }

    /// Those who can play it.
    pub fn cast(&self) -> &Cast {
        match self {
            Self::Act(act) => act.cast(),
            Self::Stage(stage) => stage.cast(),
        }
    }

    /// What its maker should look at.
    pub fn warnings(&self) -> &[Problem] {
        match self {
            Self::Act(act) => &act.warnings,
            Self::Stage(stage) => &stage.map.warnings,
        }
    }

    pub(crate) fn soundtrack(&mut self) -> &mut Soundtrack {
        match self {
            Self::Act(act) => &mut act.soundtrack,
            Self::Stage(stage) => &mut stage.soundtrack,
        }
    }
}
