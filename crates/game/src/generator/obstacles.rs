//! Pieces that ask for a jump.
//!
//! They allow for a player who cannot hold a direction and jump together, and who chooses only every fourth frame:
//! he still clears 80 pixels upwards from a standstill, and about 250 across after a short run.

use super::course::{Course, RING_HEIGHT, TILE};

/// Room to see what comes, and to gain speed for it.
fn run_up(course: &mut Course) {
    course.run(course.graded([12..=14, 12..=14, 11..=13, 9..=12, 8..=10]));
}

fn wall_height(course: &mut Course) -> i32 {
    course.tiles(course.graded([2..=2, 2..=3, 2..=4, 3..=4, 3..=4]))
}

pub fn walker(course: &mut Course, x: i32) {
    let kinds = [("beetle", 16), ("beetle", 16), ("crab", 16), ("crab", 16), ("thistle", 24)];
    let known = course.graded([1, 3, 4, 5, 5]);
    let &(kind, height) = course.dice.pick(&kinds[..known]);
    course.put(kind, x, height);
}

pub fn flyer(course: &mut Course, x: i32) {
    let kind = if course.difficulty >= 4 && course.dice.one_in(2) { "wasp" } else { "hornet" };
    course.put(kind, x, 128);
}

pub fn spike_row(course: &mut Course, middle: i32) {
    let length = 32 * course.dice.within(course.graded([1..=1, 1..=1, 1..=2, 1..=3, 2..=3]));
    let moves = course.difficulty >= 4 && course.dice.one_in(3);
    course.put("spikes", middle, 16).set("length", length).set("movement", if moves { "retract" } else { "still" });
}

pub fn steps(course: &mut Course) {
    course.run(6..=8);
    for _ in 0..course.dice.within(course.graded([1..=2, 1..=2, 2..=3, 2..=3, 2..=3])) {
        let rise = wall_height(course);
        course.step(rise);
        let middle = course.run(6..=10);
        course.ring_row(middle, RING_HEIGHT, 2);
    }
}

pub fn wall(course: &mut Course) {
    course.run(7..=9);
    if course.dice.one_in(4) {
        let middle = course.flat(64);
        course.put("rock", middle, 16);
    } else {
        let rise = wall_height(course);
        course.step(rise);
        let middle = course.run(4..=7);
        course.ring_row(middle, RING_HEIGHT, 2);
        course.step(-rise);
    }
    let beyond = course.run(10..=12);
    if course.dice.within(3..=6) <= course.difficulty {
        walker(course, beyond + 2 * TILE);
    }
}

/// A gap with a floor, from which one jump leads out.
pub fn ditch(course: &mut Course) {
    run_up(course);
    let depth = course.tiles(course.graded([2..=2, 2..=3, 3..=3, 3..=3, 3..=3]));
    let width = 32 * course.dice.within(3..=5);
    course.step(-depth);
    let middle = course.flat(width);
    if course.dice.within(3..=4) <= course.difficulty {
        let bare = course.graded([64, 64, 64, 32, 0]);
        course.put("spikes", middle, 16).set("length", width - bare);
    }
    course.step(depth);
    course.ring_arc(middle, 88);
    course.run(6..=8);
}

/// A cliff too high to jump, and a spring that throws 228 pixels up. An easy one is sunk, so a runner falls on it.
pub fn spring_cliff(course: &mut Course) {
    course.run(8..=10);
    let sunk = if course.dice.within(2..=4) >= course.difficulty { TILE } else { 0 };
    course.step(-sunk);
    let middle = course.flat(32);
    course.put("spring", middle, 8);
    course.put("ring", middle, 80).set("count", 4).set("step_x", 0).set("step_y", -32);
    let rise = course.tiles(7..=11);
    course.step(rise + sunk);
    course.run(9..=12);
}

pub fn patrol(course: &mut Course) {
    course.run(5..=7);
    for _ in 0..course.dice.within(course.graded([1..=1, 1..=1, 1..=2, 2..=2, 2..=3])) {
        let middle = course.run(10..=12);
        walker(course, middle + 3 * TILE);
        course.ring_row(middle, 88, 3);
    }
    if course.dice.within(3..=6) <= course.difficulty {
        flyer(course, course.x);
    }
    course.run(3..=4);
}

pub fn spikes(course: &mut Course) {
    for _ in 0..course.dice.within(course.graded([1..=1, 1..=1, 1..=1, 1..=2, 1..=2])) {
        run_up(course);
        let middle = course.flat(96);
        spike_row(course, middle);
        course.ring_arc(middle, 104);
    }
    course.run(6..=8);
}

pub fn gap(course: &mut Course) {
    run_up(course);
    let width = course.tiles(course.graded([4..=4, 4..=6, 5..=8, 6..=9, 8..=10]));
    let rise = course.tiles(course.graded([0..=0, -3..=0, -2..=0, -2..=1, -1..=1]));
    course.ring_arc(course.x + width / 2, 96);
    course.pit(width, rise);
    course.run(9..=11);
}

/// A pit with platforms a short jump apart. Those that move are never further than a long one.
pub fn platforms(course: &mut Course) {
    run_up(course);
    let (width, gap) = course.graded([(128, 48), (128, 48), (128, 64), (96, 64), (64, 80)]);
    let count = course.dice.within(course.graded([1..=1, 1..=1, 1..=1, 1..=2, 2..=3]));
    for index in 0..count {
        let middle = course.x + gap + width / 2 + index * (width + gap);
        let known = course.graded([1, 1, 1, 3, 4]);
        let movement = *course.dice.pick(&["still", "sideways", "up_and_down", "falls"][..known]);
        course.put("platform", middle, -8).set("width", width).set("movement", movement).set("travel", 48);
        course.ring_row(middle, 56, 2);
    }
    course.pit(count * (width + gap) + gap, 0);
    course.run(9..=11);
}

pub fn pillars(course: &mut Course) {
    run_up(course);
    let pillars = course.dice.within(course.graded([1..=1, 1..=1, 1..=1, 1..=2, 2..=2]));
    for index in 0..=pillars {
        let (width, rise) = (course.tiles(4..=6), course.tiles(-1..=1));
        course.pit(width, rise);
        if index < pillars {
            let middle = course.run(course.graded([8..=9, 8..=9, 8..=9, 7..=9, 5..=7]));
            course.ring_row(middle, RING_HEIGHT, 2);
        }
    }
    course.run(9..=11);
}
