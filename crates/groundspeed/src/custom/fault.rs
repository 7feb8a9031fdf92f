//! Custom objects that went wrong, and finding those that would.

use crate::level::Entry;
use crate::math::Motion;
use crate::name::Text;
use crate::player::Action;
use crate::{Error, Input, Kind, World};

/// A trial has a stretch of these frames in which the player passes to and fro, and then one in which he attacks.
const STRETCH: i32 = 600;
const PASSING_REACH: i32 = 120;
const FRAMES_BETWEEN_ATTACKS: i32 = 60;
/// Of each kind, this many objects with different properties are tried.
const MOST_TRIALS: usize = 8;

/// Why a custom object was stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// What it was.
    pub kind: Kind,
    /// What its behaviour gave. A long sentence is cut short.
    pub error: Error,
}

/// The same, as the state keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stop {
    role: u16,
    line: Option<u32>,
    fault: Text<108>,
    cure: Text<92>,
}

impl Stop {
    pub fn new(role: u16, error: &Error) -> Self {
        Self { role, line: error.line(), fault: Text::cut(error.fault()), cure: Text::cut(error.cure()) }
    }
}

impl World {
    /// The first custom object to have been stopped by an error. It lasts until the level or the rules are changed, or
    /// an earlier snapshot is restored.
    pub fn fault(&self) -> Option<Fault> {
        let stop = self.state.shared.stop.as_ref()?;
        let error = stop.line.into_iter().fold(Error::new(stop.fault.as_str(), stop.cure.as_str()), Error::at_line);
        Some(Fault { kind: self.level.role(stop.role)?.0.kind().clone(), error })
    }

    /// Runs each custom kind that the level places, alone with the player, and gives the faults that this brings out.
    #[doc(hidden)]
    pub fn try_custom_kinds(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        for kind in self.level.custom_kinds() {
            let layout = self.level.placements().iter().zip(self.level.entries());
            let mut tried: Vec<_> = layout.filter(|(placed, _)| placed.kind() == kind).collect();
            tried.sort_by_key(|(placed, _)| placed.values);
            tried.dedup_by_key(|(placed, _)| placed.values);
            let fault = tried.iter().take(MOST_TRIALS).find_map(|(_, entry)| self.try_alone(entry));
            let fault = fault.filter(|fault| !faults.contains(fault));
            faults.extend(fault);
        }
        faults
    }

    fn try_alone(&self, entry: &Entry) -> Option<Fault> {
        let (mut alone, home) = (self.alone_with(entry), entry.object.body.position());
        (0..2 * STRETCH).find_map(|frame| {
            let (player, object) = (&mut alone.state.player, alone.state.pool.get(0));
            let attacks = frame >= STRETCH && frame % FRAMES_BETWEEN_ATTACKS == 0;
            let passing = home.offset((frame % (4 * PASSING_REACH) - 2 * PASSING_REACH).abs() - PASSING_REACH, 0);
            player.motion = Motion::at(object.filter(|_| attacks).map_or(passing, |object| object.body.position()));
            player.animation.play(if attacks { Action::Roll } else { Action::Walk });
            player.flashing = 2;
            alone.step(Input::NONE);
            alone.fault()
        })
    }
}
