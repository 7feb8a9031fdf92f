//! Searches a level for a fast route to its goal, or to a place, that loses no life.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use groundspeed::{Layer, Level, Point, Rules, Terrain, Tile, World};
//! use groundspeed_solve::{Options, solve};
//!
//! let mut terrain = Terrain::new(100, 20);
//! (0..100).for_each(|column| terrain.set(Layer::Front, column, 19, Tile::FULL));
//! let level = Level::builder(terrain).start(Point::new(64, 284)).build()?;
//! let mut world = World::new(level.into(), Rules::S2);
//!
//! let mut options = Options::default();
//! (options.to, options.first) = (Some(Point::new(900, 284)), true);
//! let route = solve(&world, &options, |_| ControlFlow::Continue(())).route.expect("the way is clear");
//! for &input in route.inputs.frames() {
//!     world.step(input);
//! }
//! assert!(world.player().position.x > 880);
//! # Ok::<(), groundspeed::Error>(())
//! ```

#![forbid(unsafe_code)]

mod archive;
mod beam;
mod board;
mod deeds;
mod dice;
mod explorer;
mod field;
mod goal;
mod guide;
mod habit;
mod moves;
mod pass;
mod trail;
mod walker;

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use groundspeed::{Input, Inputs, Point, World};

use crate::board::Board;

const BETWEEN_REPORTS: Duration = Duration::from_millis(100);
/// The bytes that a thread needs to be of use.
const LEAST_SHARE: usize = 8 << 20;
const MOST_THREADS: usize = 1024;

/// What to search for, and with how much. Change the fields of `Options::default()`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// A place to bring the player's centre within 16 pixels of, each way, instead of the signpost or the capsule.
    pub to: Option<Point>,
    /// Inputs from the same start. If they arrive, they are the route until a faster one is found.
    pub to_beat: Inputs,
    /// Whether to stop at the first route that the search finds.
    pub first: bool,
    /// How long to search: 30 seconds by default.
    pub time: Duration,
    /// How many frames to simulate at most. With one thread, a search that this or `first` ends is repeatable.
    pub effort: Option<u64>,
    /// How many threads to use: one for each core by default, and fewer if each would have under 8 MB.
    pub threads: NonZeroUsize,
    /// The bytes that the threads may hold between them: 512 MB by default, and 8 MB at least.
    pub memory: usize,
    /// The seed of the search's random choices.
    pub seed: u64,
    /// If there are any, the search holds only these, for four frames at a time, as a learning task's player does.
    #[doc(hidden)]
    pub actions: &'static [Input],
}

impl Default for Options {
    fn default() -> Self {
        Self {
            to: None,
            to_beat: Inputs::default(),
            first: false,
            time: Duration::from_secs(30),
            effort: None,
            threads: thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
            memory: 512 << 20,
            seed: 0,
            actions: &[],
        }
    }
}

/// A way to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// The buttons of each frame. They go on from a signpost or a capsule until the act is finished.
    pub inputs: Inputs,
    /// The frames that it takes to pass the signpost, open the capsule or reach the place.
    pub frames: usize,
}

/// What a search has found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The fastest route. If there is none, one may still exist.
    pub route: Option<Route>,
    /// The frames that [`Options::to_beat`] takes, if it arrives.
    pub frames_to_beat: Option<usize>,
    /// While there is no route, the place nearest to the goal at which the player has stood.
    pub furthest: Point,
    /// How many frames have been simulated.
    pub effort: u64,
}

/// Searches from `world` as it stands. `watch` sees the outcome so far ten times a second, and can end the search.
pub fn solve(world: &World, options: &Options, mut watch: impl FnMut(&Outcome) -> ControlFlow<()>) -> Outcome {
    let began = Instant::now();
    let board = Board::new(world, options);
    let memory = options.memory.max(LEAST_SHARE);
    let threads = options.threads.get().min(memory / LEAST_SHARE).min(MOST_THREADS);
    thread::scope(|scope| {
        // Nothing is sent: the channel closes when the last thread ends.
        let (working, ended) = mpsc::channel::<()>();
        for number in 0..threads {
            let (board, working) = (&board, working.clone());
            scope.spawn(move || {
                pass::repeat(board, dice::hash([options.seed, number as u64]), memory / threads);
                drop(working);
            });
        }
        drop(working);
        while ended.recv_timeout(BETWEEN_REPORTS) == Err(RecvTimeoutError::Timeout) {
            if watch(&board.outcome()).is_break() || began.elapsed() >= options.time {
                board.close();
                break;
            }
        }
    });
    board.outcome()
}
