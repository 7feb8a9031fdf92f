//! One attempt at a route: the beam, with the explorer wherever it stalls. Each thread makes one after another.

use groundspeed::Input;

use crate::archive::Archive;
use crate::beam;
use crate::board::Board;
use crate::dice::Dice;
use crate::explorer::Explorer;
use crate::guide::{Guide, Waypoint, apart};
use crate::moves::{FRAMES, Move};
use crate::trail::{Step, Trail};
use crate::walker::{Saved, Walker};

const FIRST_WIDTH: usize = 16;
const MOST_WIDTH: usize = 1024;
const MOST_SAVED: usize = 2048;
/// While there is no route, the frames after which a thread's first pass gives up. Each later one gets as many more.
const FIRST_EFFORT: u64 = 20_000_000;
/// Once there is one, what a pass may simulate for each of its frames and each place in the beam.
const EFFORT: u64 = 24;

/// How one pass differs from the others.
#[derive(Clone, Copy)]
pub struct Plan {
    /// The moments in the beam.
    pub width: usize,
    /// For how many more moves the player is expected to keep his pace.
    pub foresight: i32,
    /// The frames that it may simulate while there is no route.
    effort: u64,
    /// The bytes that the trail and the archive may take.
    memory: usize,
}

pub struct Pass<'a> {
    pub plan: Plan,
    pub walker: Walker<'a>,
    pub trail: Trail,
    pub archive: Archive,
    pub dice: &'a mut Dice,
    /// The lowest estimate so far.
    pub nearest: i32,
    /// The same on the ground.
    nearest_standing: i32,
    board: &'a Board<'a>,
    /// The inputs that lead to the trail's root.
    opening: &'a [Input],
    spent: u64,
    arrived: bool,
}

/// Makes ever wider passes until the board closes, within `memory` bytes.
pub fn repeat(board: &Board, seed: u64, memory: usize) {
    let mut dice = Dice(seed);
    // A quarter each for the beam's two generations together, the explorer's moments, the lists, and their growing.
    let room = memory / 4 / size_of::<Saved>();
    for round in (0..).take_while(|_| !board.is_closed()) {
        let width = (FIRST_WIDTH + round * 4).min(MOST_WIDTH).min(room / 2);
        let (foresight, effort) = (1 + dice.below(4) as i32, FIRST_EFFORT * (round as u64 + 1));
        let plan = Plan { width, foresight, effort, memory: memory / 4 };

        let route = board.route();
        let known = route.as_ref().map_or(&[][..], |route| &route.inputs.frames()[..route.frames]);
        let waypoints = waypoints(board, known);
        let guide = match dice.pick(&[0, 0, 32, 64, 96]) {
            reach if reach > 0 && route.is_some() => Guide::Route { waypoints: &waypoints, reach },
            _ => Guide::Terrain(&board.field),
        };
        let opening = &known[..if dice.one_in(3) { 0 } else { dice.below(known.len()) }];
        Pass::new(board, plan, guide, opening, &mut dice).run(room.min(MOST_SAVED));
    }
}

/// Where `inputs` are at the start and after each move.
fn waypoints(board: &Board, inputs: &[Input]) -> Vec<Waypoint> {
    let mut walker = Walker::new(board, Guide::Terrain(&board.field));
    let visit = |inputs: &[Input]| {
        walker.play(inputs.iter().copied());
        let now = &walker.now;
        Waypoint { at: now.player.position, layer: now.player.layer, era: now.era, worth: now.deeds.worth(), left: 0 }
    };
    let mut waypoints: Vec<_> = [&[][..]].into_iter().chain(inputs.chunks(FRAMES)).map(visit).collect();
    for later in (1..waypoints.len()).rev() {
        waypoints[later - 1].left = waypoints[later].left + apart(waypoints[later - 1].at, waypoints[later].at);
    }
    waypoints
}

impl<'a> Pass<'a> {
    fn new(board: &'a Board<'a>, plan: Plan, guide: Guide<'a>, opening: &'a [Input], dice: &'a mut Dice) -> Self {
        let mut walker = Walker::new(board, guide);
        walker.now.waypoint = opening.len() / FRAMES;
        walker.play(opening.iter().copied());
        let (trail, archive) = Default::default();
        let (nearest, nearest_standing) = (i32::MAX, i32::MAX);
        Self { plan, walker, trail, archive, dice, nearest, nearest_standing, board, opening, spent: 0, arrived: false }
    }

    fn run(mut self, room: usize) {
        let mut explorer = Explorer::new(self.walker.save(), room);
        self.remember(|_| Step::ROOT);
        let mut from = Some(Step::ROOT);
        while let Some(step) = from {
            beam::run(&mut self, step);
            from = explorer.break_through(&mut self);
        }
    }

    /// Counts the work done since it was last asked.
    pub fn goes_on(&mut self) -> bool {
        let frames = std::mem::take(&mut self.walker.unpaid);
        self.board.spend(frames);
        self.spent += frames;
        let effort = match self.board.record() {
            usize::MAX => self.plan.effort,
            record => record.saturating_sub(self.opening.len()) as u64 * self.plan.width as u64 * EFFORT,
        };
        let has_room = self.trail.bytes() + self.archive.bytes() < self.plan.memory;
        !self.arrived && !self.board.is_closed() && self.spent < effort && has_room
    }

    /// Takes note of the walker's moment. `step` gives its place in the trail, should that be needed.
    pub fn remember(&mut self, step: impl FnOnce(&mut Trail) -> Step) {
        let now = &self.walker.now;
        self.nearest = self.nearest.min(now.estimate);
        if !now.player.airborne && now.estimate < self.nearest_standing {
            self.nearest_standing = now.estimate;
            self.board.stood_at(now.estimate, now.player.position);
        }
        self.archive.offer(now, || step(&mut self.trail));
    }

    /// The walker has reached the goal by making `then` after `step`.
    pub fn arrive(&mut self, step: Step, then: &[Move]) {
        if self.walker.now.frame < self.board.record() {
            let mut moves: Vec<_> = self.trail.back_from(step).map(|(_, made)| made).collect();
            moves.reverse();
            let made = moves.iter().chain(then).flat_map(|made| made.inputs(self.board.options.actions));
            self.arrived |= self.board.offer(&self.opening.iter().copied().chain(made).collect::<Vec<_>>());
        }
    }
}
