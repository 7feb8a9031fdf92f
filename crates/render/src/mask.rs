//! A sparse picture of one bit a pixel.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::{Range, RangeInclusive};

const SIDE: i32 = Mask::BLOCK;
type Rows = [u64; SIDE as usize];

/// A set of pixels on an endless plane. Wholly empty and wholly solid areas take almost no memory.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Mask {
    /// By row and column. Never holds an empty block, nor a `Mixed` one that is full.
    blocks: BTreeMap<(i32, i32), Block>,
}

#[derive(Clone, PartialEq, Eq)]
enum Block {
    Full,
    /// The lowest bit of a row is its leftmost pixel.
    Mixed(Box<Rows>),
}

impl Block {
    fn rows(&self) -> &Rows {
        match self {
            Self::Full => &[u64::MAX; SIDE as usize],
            Self::Mixed(rows) => rows,
        }
    }
}

impl Mask {
    /// The side of the squares that [`Mask::blocks`] lists.
    pub const BLOCK: i32 = 64;

    /// A mask with nothing solid.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether nothing is solid.
    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    /// Whether a pixel is solid.
    pub fn get(&self, x: i32, y: i32) -> bool {
        self.block_row(x.div_euclid(SIDE), y) >> x.rem_euclid(SIDE) & 1 != 0
    }

    /// The 64 pixels from `(x, y)` rightwards, the leftmost in the lowest bit.
    pub fn bits(&self, x: i32, y: i32) -> u64 {
        let (column, shift) = (x.div_euclid(SIDE), x.rem_euclid(SIDE));
        let right = if shift == 0 { 0 } else { self.block_row(column + 1, y) << (SIDE - shift) };
        self.block_row(column, y) >> shift | right
    }

    /// How many sides of solid pixels face open air.
    pub fn outline_length(&self) -> usize {
        let facing_right_or_down = self.blocks.iter().map(|(&(row, column), block)| {
            let (rows, right, below) = (block.rows(), self.block(column + 1, row), self.block(column, row + 1));
            let lower = rows[1..].iter().chain(&below[..1]);
            let open = |((own, right), lower): ((&u64, &u64), &u64)| {
                (own & !(own >> 1 | right << (SIDE - 1))).count_ones() + (own & !lower).count_ones()
            };
            rows.iter().zip(right).zip(lower).map(open).sum::<u32>() as usize
        });
        2 * facing_right_or_down.sum::<usize>()
    }

    /// Makes one pixel solid or empty.
    pub fn set(&mut self, x: i32, y: i32, solid: bool) {
        self.fill_span(x..x.saturating_add(1), y, solid);
    }

    /// Makes part of a row solid or empty.
    pub fn fill_span(&mut self, xs: Range<i32>, y: i32, solid: bool) {
        if xs.is_empty() {
            return;
        }
        let last = xs.end - 1;
        for column in xs.start.div_euclid(SIDE)..=last.div_euclid(SIDE) {
            let left = column * SIDE;
            let from = xs.start.max(left) - left;
            let to = last.min(left + (SIDE - 1)) - left;
            let bits = (u64::MAX << from) & (u64::MAX >> (SIDE - 1 - to));
            self.edit((y.div_euclid(SIDE), column), solid, |rows| {
                let row = &mut rows[y.rem_euclid(SIDE) as usize];
                *row = if solid { *row | bits } else { *row & !bits };
            });
        }
    }

    /// Adds every solid pixel of another mask.
    pub fn add(&mut self, other: &Self) {
        for (&key, block) in &other.blocks {
            self.edit(key, true, |rows| rows.iter_mut().zip(block.rows()).for_each(|(row, bits)| *row |= bits));
        }
    }

    /// Empties every pixel that is solid in another mask.
    pub fn subtract(&mut self, other: &Self) {
        for (&key, block) in &other.blocks {
            self.edit(key, false, |rows| rows.iter_mut().zip(block.rows()).for_each(|(row, bits)| *row &= !bits));
        }
    }

    /// The top-left pixel `(x, y)` of each square of [`Mask::BLOCK`] pixels that holds anything, row by row.
    pub fn blocks(&self) -> impl Iterator<Item = (i32, i32)> + '_ {
        self.blocks.keys().map(|&(row, column)| (column * SIDE, row * SIDE))
    }

    /// Adds a pattern that lies within one block.
    pub(crate) fn add_rows(&mut self, x: i32, y: i32, pattern: &[u64]) {
        self.edit((y.div_euclid(SIDE), x.div_euclid(SIDE)), true, |rows| {
            let rows = rows[y.rem_euclid(SIDE) as usize..].iter_mut();
            rows.zip(pattern).for_each(|(row, bits)| *row |= bits << x.rem_euclid(SIDE));
        });
    }

    /// Those of some columns of blocks that hold anything, in the row of blocks through `y`.
    pub(crate) fn columns_in(&self, columns: &RangeInclusive<i32>, y: i32) -> impl Iterator<Item = i32> {
        let row = y.div_euclid(SIDE);
        self.blocks.range((row, *columns.start())..=(row, *columns.end())).map(|(&(_, column), _)| column)
    }

    /// The rows of a block, with the leftmost pixel of each in its lowest bit.
    #[doc(hidden)]
    pub fn block(&self, column: i32, row: i32) -> &[u64; SIDE as usize] {
        self.blocks.get(&(row, column)).map_or(&[0; SIDE as usize], Block::rows)
    }

    fn block_row(&self, column: i32, y: i32) -> u64 {
        self.block(column, y.div_euclid(SIDE))[y.rem_euclid(SIDE) as usize]
    }

    /// Applies a change that only adds pixels, or only removes them.
    fn edit(&mut self, key: (i32, i32), adds: bool, change: impl FnOnce(&mut Rows)) {
        if !adds && !self.blocks.contains_key(&key) {
            return;
        }
        let block = self.blocks.entry(key).or_insert_with(|| Block::Mixed(Box::new([0; SIDE as usize])));
        if !adds && *block == Block::Full {
            *block = Block::Mixed(Box::new(*block.rows()));
        }
        let Block::Mixed(rows) = block else { return };
        change(rows);
        if adds && rows.iter().rev().all(|&row| row == u64::MAX) {
            *block = Block::Full;
        } else if rows.iter().all(|&row| row == 0) {
            self.blocks.remove(&key);
        }
    }
}

impl fmt::Debug for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Mask({} blocks)", self.blocks.len())
    }
}
