//! A course as it is laid, from left to right. Its joints are on the grid of tiles, so few different tiles are needed.

use std::ops::{Range, RangeInclusive};

use groundspeed::Tile;

use super::dice::Dice;

pub const TILE: i32 = Tile::SIZE;
/// The parts of a pixel in which the height of a curve is held.
pub const FINE: i32 = 16;
/// The floor stays between these. The sky above has room for an upper route, and a jump from it.
pub const HIGHEST: i32 = 384;
pub const LOWEST: i32 = 704;
/// From the lowest floor to the bottom of the level.
const DEPTH: i32 = 160;
const RING_SPACING: i32 = 24;
/// From the floor to a ring that a running player takes.
pub const RING_HEIGHT: i32 = 28;

/// Corners from left to right: x in pixels, and y in [`FINE`] parts.
pub type Outline = Vec<(i32, i32)>;

pub enum Shape {
    Point,
    Rectangle(i32, i32),
    Circle(i32),
    Polygon(Outline),
}

/// An object of the map.
pub struct Item {
    pub class: &'static str,
    pub x: i32,
    pub y: i32,
    pub shape: Shape,
    pub properties: Vec<(&'static str, String)>,
}

impl Item {
    pub fn set(&mut self, property: &'static str, value: impl ToString) -> &mut Self {
        self.properties.push((property, value.to_string()));
        self
    }
}

pub struct Course {
    pub dice: Dice,
    pub difficulty: i32,
    /// Where the floor has got to.
    pub x: i32,
    pub y: i32,
    /// The floor of each stretch between two pits.
    pub banks: Vec<Outline>,
    /// The level tops of islands and terraces, with their y.
    pub lawns: Vec<(Range<i32>, i32)>,
    pub items: Vec<Item>,
}

impl Course {
    pub fn new(mut dice: Dice, difficulty: u8) -> Self {
        let y = HIGHEST + TILE * dice.within(2..=12);
        let banks = vec![vec![(0, y * FINE)]];
        Self { dice, difficulty: difficulty.into(), x: 0, y, banks, lawns: Vec::new(), items: Vec::new() }
    }

    /// A length of some whole tiles, in pixels.
    pub fn tiles(&mut self, count: RangeInclusive<i32>) -> i32 {
        TILE * self.dice.within(count)
    }

    /// The one of `choices` for this difficulty.
    pub fn graded<T: Clone>(&self, choices: [T; 5]) -> T {
        choices[self.difficulty as usize - 1].clone()
    }

    pub fn height(&self) -> i32 {
        self.banks.iter().flatten().fold(self.y, |lowest, &(_, y)| lowest.max(y / FINE)) + DEPTH
    }

    /// The y of the floor, unless there is a pit.
    pub fn floor_at(&self, x: i32) -> Option<i32> {
        let side =
            self.banks.iter().flat_map(|bank| bank.windows(2)).find(|side| (side[0].0..side[1].0).contains(&x))?;
        let [(left, from), (right, to)] = [side[0], side[1]];
        Some((from + (to - from) * (x - left) / (right - left)) / FINE)
    }

    fn corner(&mut self, x: i32, fine_y: i32) {
        let last = self.banks.len() - 1;
        self.banks[last].push((x, fine_y));
    }

    /// Lays floor that ends `rise` higher. `share` takes so many steps of so many to a fraction of the rise.
    fn curve(&mut self, length: i32, rise: i32, share: fn(i32, i32) -> (i32, i32)) {
        let steps = length / 8;
        for step in 1..=steps {
            let (part, whole) = share(step, steps);
            self.corner(self.x + 8 * step, self.y * FINE - rise * FINE * part / whole);
        }
        (self.x, self.y) = (self.x + length, self.y - rise);
    }

    /// A slope that is level at both ends, and half as steep again as its average in the middle.
    pub fn slope(&mut self, length: i32, rise: i32) {
        self.curve(length, rise, |step, steps| (step * step * (3 * steps - 2 * step), steps * steps * steps));
    }

    /// A slope that is level at first, and steepest at its lip.
    pub fn ramp(&mut self, length: i32, rise: i32) {
        self.curve(length, rise, |step, steps| (step * step, steps * steps));
    }

    /// Level floor. Returns its middle.
    pub fn flat(&mut self, length: i32) -> i32 {
        self.x += length;
        self.corner(self.x, self.y * FINE);
        self.x - length / 2
    }

    /// Level floor of some whole tiles. Returns its middle.
    pub fn run(&mut self, tiles: RangeInclusive<i32>) -> i32 {
        let length = self.tiles(tiles);
        self.flat(length)
    }

    /// A wall up, or a drop if `rise` is negative.
    pub fn step(&mut self, rise: i32) {
        self.y -= rise;
        self.corner(self.x, self.y * FINE);
    }

    /// A bottomless pit whose far side is `rise` higher. Returns its middle.
    pub fn pit(&mut self, width: i32, rise: i32) -> i32 {
        (self.x, self.y) = (self.x + width, self.y - rise);
        self.banks.push(vec![(self.x, self.y * FINE)]);
        self.x - width / 2
    }

    pub fn draw(&mut self, class: &'static str, x: i32, y: i32, shape: Shape) -> &mut Item {
        let index = self.items.len();
        self.items.push(Item { class, x, y, shape, properties: Vec::new() });
        &mut self.items[index]
    }

    /// Puts an object `height` above the floor's present level.
    pub fn put(&mut self, class: &'static str, x: i32, height: i32) -> &mut Item {
        self.draw(class, x, self.y - height, Shape::Point)
    }

    pub fn ring_row(&mut self, middle: i32, height: i32, count: i32) {
        self.put("ring", middle - (count - 1) * RING_SPACING / 2, height).set("count", count);
    }

    /// Rings that follow the floor.
    pub fn ring_trail(&mut self, middle: i32, count: i32) {
        for x in (0..count).map(|ring| middle + (2 * ring - count + 1) * RING_SPACING / 2) {
            let floor = self.floor_at(x).unwrap_or(self.y);
            self.put("ring", x, self.y - floor + RING_HEIGHT);
        }
    }

    /// Rings along a jump whose top is `height` above the floor.
    pub fn ring_arc(&mut self, middle: i32, height: i32) {
        for ring in -2..=2 {
            self.put("ring", middle + 32 * ring, height - 6 * ring * ring);
        }
    }
}
