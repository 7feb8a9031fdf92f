//! The shape of one cell, as sensors see it.

use groundspeed_render::Mask;

/// The side of a cell in pixels.
pub(super) const CELL: i32 = groundspeed::Tile::SIZE;

const CELLS_ACROSS: usize = (Mask::BLOCK / CELL) as usize;

const ROWS: usize = Mask::BLOCK as usize + 1;

/// The row above one of a mask's blocks, and then the block's own.
pub(super) fn rows_from_above(mask: &Mask, left: i32, top: i32) -> [u64; ROWS] {
    let mut rows = [mask.bits(left, top - 1); ROWS];
    rows[1..].copy_from_slice(mask.block(left.div_euclid(Mask::BLOCK), top.div_euclid(Mask::BLOCK)));
    rows
}

/// The column, row and pixels of each cell in one of a mask's blocks, from the top down.
pub(super) fn cells_of_block(mask: &Mask, (left, top): (i32, i32)) -> impl Iterator<Item = (i32, i32, Pixels)> {
    let (own, before) = (rows_from_above(mask, left, top), rows_from_above(mask, left - Mask::BLOCK, top));
    let rows: [u128; ROWS] = std::array::from_fn(|y| u128::from(own[y]) << 1 | u128::from(before[y] >> 63));
    (0..CELLS_ACROSS * CELLS_ACROSS).map(move |index| {
        let (across, down) = (index % CELLS_ACROSS, index / CELLS_ACROSS);
        let pixels = Pixels(std::array::from_fn(|y| (rows[down * 16 + y] >> (across * 16)) as u32 & 0x1_FFFF));
        (left / CELL + across as i32, top / CELL + down as i32, pixels)
    })
}

/// The pixels of a cell, with the row above it and the column to its left. The lowest bit is the leftmost pixel.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Pixels([u32; 17]);

impl Pixels {
    pub fn is_empty(&self) -> bool {
        self.0[1..].iter().all(|row| row >> 1 == 0)
    }

    pub fn is_full(&self) -> bool {
        self.0[1..].iter().all(|row| row >> 1 == 0xFFFF)
    }

    pub fn with(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] | other.0[y]))
    }

    /// Whether any pixel here has open air above it and is not part of `other`.
    pub fn has_floor_outside(&self, other: &Self) -> bool {
        (1..17).any(|y| (self.0[y] & !other.0[y] & !self.0[y - 1] & !other.0[y - 1]) >> 1 != 0)
    }

    /// A column that does not hang from the cell above is solid from its top pixel down, so a thin ledge is stood on
    /// where it was drawn.
    pub fn heights(&self) -> [i8; 16] {
        std::array::from_fn(|x| {
            let column = self.0.iter().rev().fold(0, |bits, row| bits << 1 | row >> (x + 1) & 1);
            extent(column, false)
        })
    }

    pub fn widths(&self) -> [i8; 16] {
        std::array::from_fn(|y| extent(self.0[y + 1], true))
    }
}

/// Solid pixels counted from the far end of a line, or negative from its near end. Bit 0 is the pixel before the
/// line. A stretch that touches neither end has to be joined to one: the far one, or else the nearer.
fn extent(line: u32, joins_nearer_end: bool) -> i8 {
    let own = (line >> 1) as u16;
    let (gap_before, gap_after) = (own.trailing_zeros() as i8, own.leading_zeros() as i8);
    let carries_on = line & 3 == 3;
    let is_nearer = joins_nearer_end && (1..gap_after).contains(&gap_before);
    if gap_after > 0 && (carries_on || is_nearer) { gap_after - 16 } else { 16 - gap_before }
}
