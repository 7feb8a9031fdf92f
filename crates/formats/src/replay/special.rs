//! Replays of special stages, which have the same file as any other.

use std::path::Path;

use groundspeed::special::StageWorld;
use groundspeed::{Inputs, Point, SIMULATION_VERSION};

use super::{End, Replay};
use crate::Problem;

fn end_of(world: &StageWorld) -> End {
    let Point { x, y } = world.runner().position;
    End { x, y, rings: world.rings() }
}

impl Replay {
    /// The run in which `inputs` led from the start of the special stage `level` to `world`.
    #[doc(hidden)]
    pub fn of_special_stage(level: impl Into<String>, inputs: Inputs, world: &StageWorld) -> Self {
        let (rules, character) = (*world.rules(), world.character());
        Self {
            level: level.into(),
            project_level: None,
            start: None,
            frame: None,
            vblank: None,
            rules,
            character,
            hero: None,
            follower: false,
            inputs,
            simulation: SIMULATION_VERSION,
            end: Some(end_of(world)),
            scripts: Default::default(),
        }
    }

    /// [`Self::drift`], for a special stage.
    #[doc(hidden)]
    pub fn special_stage_drift(&self, path: &Path, world: &StageWorld) -> Option<Problem> {
        self.drift_to(path, end_of(world))
    }
}
