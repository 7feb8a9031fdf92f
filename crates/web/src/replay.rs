//! Playing a replay unseen, to compare this simulation with a desktop's.

use std::path::Path;

use groundspeed::special::StageWorld;
use groundspeed::{Events, Input, World};
use groundspeed_formats::{Bundle, Problem, Replay};
use groundspeed_game::{Choices, Playable};

/// The state hash at the end of the replay `text`, whose level is named from the game's folder.
pub fn state_hash(files: &Bundle, text: &str) -> Result<u64, Problem> {
    let (mut holder, name) = (Bundle::default(), Path::new("the replay"));
    holder.insert(name, text);
    let replay = Replay::load(&holder, name)?;
    let (level, inputs) = (Path::new(&replay.level), replay.inputs.frames());
    Ok(match Playable::open(files, level)?.with(Choices::default().or_from(&replay)) {
        Playable::Stage(stage) => played(stage.world(), inputs, StageWorld::step).state_hash(),
        Playable::Act(act) => {
            let mut act = replay.start.into_iter().fold(act, |act, at| act.starting_at(at, level));
            act.setup.frame = replay.frame.unwrap_or(act.setup.frame);
            act.setup.vblank = replay.vblank.unwrap_or(act.setup.vblank);
            played(act.world(), inputs, World::step).state_hash()
        }
    })
}

fn played<W>(mut world: W, inputs: &[Input], step: fn(&mut W, Input) -> Events) -> W {
    for &input in inputs {
        step(&mut world, input);
    }
    world
}
