//! Pieces with an upper route, which pays in rings and a prize and passes over whatever waits below.

use super::course::{Course, FINE, RING_HEIGHT, Shape, TILE};
use super::obstacles::{spike_row, walker};

/// From one level of a route to the next: an easy jump.
const STOREY: i32 = 64;

fn prize(course: &mut Course, x: i32, height: i32) {
    let prize = *course.dice.pick(&["rings", "rings", "shield", "shield", "invincibility"]);
    course.put("monitor", x, height + 15).set("prize", prize);
}

/// A stretch of the lower route.
fn low_road(course: &mut Course) {
    let middle = course.run(12..=14);
    match course.dice.within(0..=course.difficulty) {
        0 | 1 => course.ring_row(middle, RING_HEIGHT, 3),
        2 | 4 => walker(course, middle),
        _ => spike_row(course, middle),
    }
}

/// A wooden ledge on posts that reach the floor.
fn scaffold(course: &mut Course, left: i32, height: i32) {
    let top = course.y - height;
    for x in [left + 12, left + 72] {
        course.draw("decoration", x, top + 4, Shape::Rectangle(12, height + 4)).set("skin", "wood");
    }
    course.draw("ledge", left, top, Shape::Rectangle(96, 12)).set("skin", "wood");
}

/// Floating ground that can be jumped through.
fn island(course: &mut Course, left: i32, width: i32, height: i32) {
    let (top, keel) = (course.y - height, width * course.dice.within(3..=5) / 8);
    let right = [(0, 0), (width, 0), (width, 16), (width - 12, 28), (width - 36, 34), (keel + 16, 42)];
    let outline = right.into_iter().chain([(keel, 52), (keel - 20, 40), (30, 34), (10, 26), (0, 16)]);
    course.draw("ledge", left, top, Shape::Polygon(outline.map(|(x, y)| (x, y * FINE)).collect()));
    course.lawns.push((left..left + width, top));
}

/// A chain of islands, which is reached by a spring or up two scaffolds.
pub fn islands(course: &mut Course) {
    course.run(4..=5);
    if course.dice.one_in(2) {
        scaffold(course, course.x, STOREY);
        scaffold(course, course.x + 112, 2 * STOREY);
        course.flat(240);
    } else {
        course.step(-TILE);
        let middle = course.flat(32);
        course.put("spring", middle, 8);
        course.step(TILE);
        course.flat(96);
    }
    let mut left = course.x;
    let count = course.dice.within(2..=3);
    for index in 1..=count {
        let (width, height) = (course.tiles(9..=13), course.tiles(10..=11));
        island(course, left, width, height);
        if index == count {
            prize(course, left + width / 2, height);
        } else {
            course.ring_row(left + width / 2, height + RING_HEIGHT, 5);
        }
        left += width + course.tiles(3..=5);
    }
    low_road(course);
    course.slope(128, -32);
    course.slope(128, 32);
    // Whoever runs off the last island lands within the piece.
    while course.x < left - 96 {
        low_road(course);
    }
    course.run(12..=14);
}

/// Shelves of ground behind the floor, one on another.
pub fn terraces(course: &mut Course) {
    course.run(3..=4);
    let (mut left, mut right) = (course.x, course.x);
    for _ in 0..2 {
        low_road(course);
        right = course.x;
    }
    for height in [STOREY + TILE, 2 * STOREY + TILE] {
        let (top, width) = (course.y - height, right - left);
        let outline = [(0, 0), (width, 0), (width - 8, 24), (width - 8, height), (8, height), (8, 24)];
        course.draw("decoration", left, top, Shape::Polygon(outline.map(|(x, y)| (x, y * FINE)).into()));
        course.draw("ledge", left, top, Shape::Rectangle(width, TILE));
        course.ring_row(left + 48, height + RING_HEIGHT, 3);
        if height > 2 * STOREY {
            prize(course, right - 40, height);
            course.lawns.push((left..right, top));
        }
        (left, right) = (left + course.tiles(6..=8), right - course.tiles(2..=5));
    }
    course.run(9..=11);
}
