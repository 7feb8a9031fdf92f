//! A level made ready for a task.

use std::sync::{Arc, OnceLock};

use groundspeed::{Level, Placement, VIEW_WIDTH, World};
use groundspeed_game::Act;
use groundspeed_render::{Miniature, Scenery};

use crate::TaskError;
use crate::relief::Reliefs;

/// The player's centre is kept this far inside the left and the right end of a level.
const MARGINS: (i32, i32) = (16, 24);

/// A level with its start, the way to its goal, and what its environments share.
pub struct Course {
    start: World,
    start_x: i32,
    goal_x: i32,
    /// Whether reaching `goal_x` finishes it, with no signpost or capsule there.
    ends_at_x: bool,
    looks: Looks,
    miniature: OnceLock<Miniature>,
    pub(crate) reliefs: Reliefs,
}

enum Looks {
    Of(Arc<Act>),
    Bare(OnceLock<Scenery>),
}

impl Course {
    /// A course from the act's start to `goal_x`, or else to its capsule or its signpost.
    pub fn new(act: Arc<Act>, goal_x: Option<i32>) -> Result<Self, TaskError> {
        Ok(Self { looks: Looks::Of(act.clone()), ..Self::bare(act.world(), goal_x)? })
    }

    /// The same from any world. Its ground gets the built-in skin.
    pub fn bare(start: World, goal_x: Option<i32>) -> Result<Self, TaskError> {
        let (start_x, bounds) = (start.player().position.x, start.level().bounds());
        let (left, right) = (bounds.left + MARGINS.0, bounds.right + VIEW_WIDTH - MARGINS.1);
        if let Some(x) = goal_x.filter(|x| !(left..=right).contains(x)) {
            return Err(TaskError::new(
                format!("goal_x {x} is out of reach"),
                format!("keep it from {left} to {right}"),
            ));
        }
        let ends_at_x = goal_x.is_some();
        let goal_x = goal_x.or_else(|| placed_goal(start.level(), start_x)).ok_or_else(|| {
            TaskError::new("the level has no signpost or capsule", "add one, or give goal_x, the x to reach")
        })?;
        if goal_x == start_x {
            let what = format!("the start and the goal are both at x {goal_x}");
            return Err(TaskError::new(what, "move one of them, since the way is measured along x"));
        }
        let (looks, miniature) = (Looks::Bare(OnceLock::new()), OnceLock::new());
        Ok(Self { start, start_x, goal_x, ends_at_x, looks, miniature, reliefs: Reliefs::default() })
    }

    /// The world that every episode begins with.
    pub fn start(&self) -> &World {
        &self.start
    }

    /// Where the way ends.
    pub fn goal_x(&self) -> i32 {
        self.goal_x
    }

    /// Its looks, which are drawn when first asked for.
    pub fn scenery(&self) -> &Scenery {
        match &self.looks {
            Looks::Of(act) => act.scenery(),
            Looks::Bare(scenery) => scenery.get_or_init(|| Scenery::from_terrain(self.start.level())),
        }
    }

    pub(crate) fn miniature(&self) -> &Miniature {
        self.miniature.get_or_init(|| Miniature::of(self.scenery()))
    }

    /// 1 if the goal is to the right, and -1 if it is to the left.
    pub(crate) fn heading(&self) -> i32 {
        (self.goal_x - self.start_x).signum()
    }

    /// How much of the way is behind a player at `x`, from 0 to 1.
    pub(crate) fn share(&self, x: i32) -> f64 {
        (f64::from(x - self.start_x) / f64::from(self.goal_x - self.start_x)).clamp(0.0, 1.0)
    }

    pub(crate) fn has_reached_x(&self, world: &World) -> bool {
        self.ends_at_x && (world.player().position.x - self.goal_x) * self.heading() >= 0
    }
}

impl std::fmt::Debug for Course {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Course({} to {})", self.start_x, self.goal_x)
    }
}

/// The x of the nearest capsule, or else of the nearest signpost that stays.
fn placed_goal(level: &Level, start_x: i32) -> Option<i32> {
    let is_dismissed = |placed: &Placement| placed.clone().set("dismissed", "true").is_ok_and(|it| it == *placed);
    ["capsule", "signpost"].into_iter().find_map(|kind| {
        let goals = level.placements().iter().filter(|placed| placed.kind().name() == kind && !is_dismissed(placed));
        goals.map(|placed| placed.position().x).min_by_key(|x| x.abs_diff(start_x))
    })
}
