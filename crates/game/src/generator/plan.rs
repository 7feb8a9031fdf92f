//! Which pieces follow which.
//!
//! Every piece begins and ends on level floor, brings its own run-up, and can be passed from a standstill at its start.
//! So any row of them can be finished. Any change to what is rolled or laid makes a new version of the generator.

use super::course::{Course, HIGHEST, LOWEST, RING_HEIGHT, TILE};
use super::{Split, flow, obstacles, routes};

struct Piece {
    lay: fn(&mut Course),
    /// How often it is chosen, at each difficulty.
    weights: [i32; 5],
    /// The most that its floor climbs above its start, and sinks below it.
    reach: (i32, i32),
}

static FLOW: &[Piece] = &[
    Piece { lay: flow::hills, weights: [4, 4, 4, 3, 3], reach: (80, 32) },
    Piece { lay: flow::climb, weights: [3, 3, 2, 2, 2], reach: (128, 0) },
    Piece { lay: flow::descent, weights: [2, 2, 2, 2, 2], reach: (0, 160) },
    Piece { lay: flow::valley, weights: [2, 2, 2, 2, 2], reach: (0, 96) },
    Piece { lay: flow::ski_jump, weights: [3, 3, 3, 3, 3], reach: (0, 144) },
    Piece { lay: flow::loop_the_loop, weights: [4, 4, 4, 4, 4], reach: (0, 96) },
    Piece { lay: flow::bridge, weights: [2, 2, 2, 2, 2], reach: (0, 0) },
    Piece { lay: routes::islands, weights: [3, 3, 3, 3, 3], reach: (0, 32) },
    Piece { lay: routes::terraces, weights: [2, 2, 2, 2, 2], reach: (0, 0) },
];

static OBSTACLES: &[Piece] = &[
    Piece { lay: obstacles::steps, weights: [3, 4, 4, 3, 3], reach: (192, 0) },
    Piece { lay: obstacles::wall, weights: [2, 3, 3, 2, 2], reach: (64, 0) },
    Piece { lay: obstacles::ditch, weights: [1, 2, 2, 2, 2], reach: (0, 48) },
    Piece { lay: obstacles::spring_cliff, weights: [5, 4, 4, 3, 3], reach: (176, 16) },
    Piece { lay: obstacles::patrol, weights: [3, 3, 3, 3, 3], reach: (0, 0) },
    Piece { lay: obstacles::spikes, weights: [0, 2, 3, 3, 3], reach: (0, 0) },
    Piece { lay: obstacles::gap, weights: [0, 2, 4, 4, 4], reach: (16, 48) },
    Piece { lay: obstacles::platforms, weights: [0, 0, 1, 3, 4], reach: (0, 0) },
    Piece { lay: obstacles::pillars, weights: [0, 0, 0, 2, 3], reach: (48, 48) },
];

pub fn lay(course: &mut Course, split: Split) {
    course.flat(352);
    course.put("start", 96, 20);
    course.ring_row(256, RING_HEIGHT, 3);

    let length = course.graded([3600, 4600, 5600, 6600, 7600]);
    let mut latest: [Option<&Piece>; 3] = [None; 3];
    let mut obstacles_due = 0;
    while course.x < length {
        if course.dice.one_in(2) {
            flow::swell(course);
        }
        let pieces = if obstacles_due > 0 { OBSTACLES } else { FLOW };
        let piece = choose(course, pieces, &latest);
        (piece.lay)(course);
        latest = [Some(piece), latest[0], latest[1]];
        let in_a_row = course.graded([0..=1, 1..=1, 1..=2, 2..=3, 3..=4]);
        obstacles_due = if obstacles_due > 0 { obstacles_due - 1 } else { course.dice.within(in_a_row) };
    }

    // The signpost is in an even column in one split and an odd one in the other, so no level can be in both.
    let padding = TILE * ((course.x / TILE + split as i32) % 2);
    course.flat(256 + padding);
    course.put("signpost", course.x, 24);
    course.flat(224);
}

/// One that the floor has room for, and that is not among the `latest` unless all of those are.
fn choose(course: &mut Course, pieces: &'static [Piece], latest: &[Option<&Piece>]) -> &'static Piece {
    let fits = |piece: &&Piece| course.y - piece.reach.0 >= HIGHEST && course.y + piece.reach.1 <= LOWEST;
    let tickets = |piece: &'static Piece| std::iter::repeat_n(piece, course.graded(piece.weights) as usize);
    let is_fresh = |piece: &&Piece| !latest.iter().flatten().any(|other| std::ptr::eq(*piece, *other));
    let (fresh, stale): (Vec<_>, Vec<_>) = pieces.iter().filter(fits).flat_map(tickets).partition(is_fresh);
    course.dice.pick::<&Piece>(if fresh.is_empty() { &stale } else { &fresh })
}
