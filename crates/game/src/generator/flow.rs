//! Pieces to run through. No slope that must be climbed is steeper than a player can walk up.

use super::course::{Course, HIGHEST, RING_HEIGHT, Shape, TILE};
use super::obstacles::flyer;

/// The length of a slope for each pixel of its rise: at most 21 degrees.
const WALKABLE: i32 = 4;

/// A small slope between two pieces. It tends upwards when the floor is low, since most fast pieces need room to fall.
pub fn swell(course: &mut Course) {
    let is_low = course.y > HIGHEST + course.tiles(2..=12);
    let rise = if is_low { course.tiles(2..=4).min(course.y - HIGHEST) } else { -course.tiles(2..=3) };
    course.slope(WALKABLE * rise.abs(), rise);
}

pub fn hills(course: &mut Course) {
    let (base, mut crests) = (course.y, Vec::new());
    for _ in 0..course.dice.within(1..=3) {
        let rise = course.tiles(2..=3);
        course.slope(WALKABLE * rise + TILE, rise);
        crests.push(course.x);
        let fall = (rise + course.tiles(-1..=1)).min(base + 32 - course.y);
        course.slope(3 * fall + 2 * TILE, -fall);
    }
    course.run(2..=4);
    let crest = *course.dice.pick(&crests);
    course.ring_trail(crest, 5);
    if course.dice.within(2..=6) <= course.difficulty {
        flyer(course, course.x - 64);
    }
}

pub fn climb(course: &mut Course) {
    let rise = course.tiles(4..=8);
    course.slope(WALKABLE * rise, rise);
    course.ring_trail(course.x - WALKABLE * rise / 2, 4);
    course.run(3..=6);
}

pub fn descent(course: &mut Course) {
    let fall = course.tiles(5..=10);
    let length = 2 * fall + course.tiles(2..=6);
    course.slope(length, -fall);
    course.ring_trail(course.x - length / 2, 5);
    course.run(5..=8);
}

pub fn valley(course: &mut Course) {
    let fall = course.tiles(4..=6);
    course.slope(2 * fall + 2 * TILE, -fall);
    let bottom = course.run(1..=3);
    let rise = fall - course.tiles(0..=1);
    course.slope(WALKABLE * rise, rise);
    course.ring_trail(bottom, 6);
    course.run(3..=5);
}

/// A slope down to a ramp, which is low enough to jump from a standstill. A pit may follow that its flight clears.
pub fn ski_jump(course: &mut Course) {
    let fall = course.tiles(5..=7);
    course.slope(2 * fall + 4 * TILE, -fall);
    course.run(2..=4);
    course.ramp(112, 32);
    let drop = course.tiles(3..=4);
    course.ring_arc(course.x + 112, 72);
    if course.dice.within(2..=4) <= course.difficulty {
        let width = course.tiles(4..=6);
        course.pit(width, -drop);
    } else {
        course.step(-drop);
    }
    course.run(20..=24);
}

/// The slope and the flat before it bring a player from a standstill to above running speed.
pub fn loop_the_loop(course: &mut Course) {
    let fall = course.tiles(4..=6);
    course.run(3..=4);
    course.slope(2 * fall + 6 * TILE, -fall);
    let approach = course.flat(96);
    if course.difficulty <= 2 {
        course.put("speed_booster", approach, 16).set("speed", 10);
    }
    let size = 2 * course.tiles(4..=5);
    let middle = course.flat(size + 128);
    course.draw("loop", middle - size / 2, course.y - size, Shape::Circle(size));
    let radius = size / 2 - RING_HEIGHT;
    for (across, up) in [(-10, 0), (-7, 7), (0, 10), (7, 7), (10, 0)] {
        course.put("ring", middle + across * radius / 10, size / 2 + up * radius / 10);
    }
    course.run(8..=10);
}

pub fn bridge(course: &mut Course) {
    course.run(3..=5);
    let logs = 2 * course.dice.within(4..=7);
    let middle = course.pit(logs * TILE, 0);
    course.put("bridge", middle, -8).set("logs", logs);
    course.ring_row(middle, 72, 4);
    if course.dice.within(2..=4) <= course.difficulty {
        let x = middle + course.tiles(-2..=2);
        course.put("piranha", x, -88);
    }
    course.run(3..=5);
}
