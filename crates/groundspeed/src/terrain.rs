//! The ground: two layers of 16-pixel tiles.

use std::collections::HashMap;

use crate::loops::Loop;
use crate::strips::Strips;
use crate::{Angle, Point};

/// One of the two planes of ground. The player collides with one at a time, which is how loops work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Layer {
    /// Where the player starts.
    #[default]
    Front,
    /// The other plane.
    Back,
}

/// The sides from which a tile is solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Solidity {
    /// From every side.
    Full,
    /// Only to the feet: a jump-through floor.
    Top,
    /// To everything but the feet.
    SidesAndBottom,
}

/// A 16-pixel square of ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    /// For each column, the solid pixels up from the bottom or, if negative, down from the top.
    pub heights: [i8; 16],
    /// For each row, the solid pixels from the right or, if negative, from the left.
    pub widths: [i8; 16],
    /// The angle of its surface. `None`, or an odd angle, snaps the player to the nearest right angle.
    pub angle: Option<Angle>,
    /// The sides from which it is solid.
    pub solidity: Solidity,
}

impl Tile {
    /// The side of a tile, in pixels.
    pub const SIZE: i32 = 16;

    /// A solid block.
    pub const FULL: Self = Self { heights: [16; 16], widths: [16; 16], angle: None, solidity: Solidity::Full };

    /// The tile mirrored left to right, top to bottom or both.
    #[must_use]
    pub fn flipped(mut self, x: bool, y: bool) -> Self {
        if x {
            self.heights.reverse();
            self.widths = self.widths.map(i8::wrapping_neg);
            self.angle = self.angle.map(|angle| Angle(0) - angle);
        }
        if y {
            self.widths.reverse();
            self.heights = self.heights.map(i8::wrapping_neg);
            self.angle = self.angle.map(|angle| Angle::HALF - angle);
        }
        self
    }
}

/// Which of a tile's two solidities a sensor asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Face {
    Top = 1,
    SidesAndBottom = 2,
}

/// A grid of tiles on two layers. Everything outside it is empty.
#[derive(Clone, Debug)]
pub struct Terrain {
    columns: u32,
    rows: u32,
    /// Column by column, so that a sensor's neighbours share a cache line. A cell is a place in `tiles`, shifted
    /// past its two [`Face`] bits.
    cells: [Vec<u32>; 2],
    tiles: Vec<Tile>,
    places: HashMap<Tile, u32>,
    /// The bits of a row's number that count.
    row_mask: u32,
    loops: Strips<Loop>,
}

impl Terrain {
    /// The most columns, and the most rows: 32,000 pixels. Positions have 16 bits, as in the games.
    pub const MAX_TILES: usize = 2000;

    /// Empty terrain, cut to [`Self::MAX_TILES`] each way.
    pub fn new(columns: usize, rows: usize) -> Self {
        let (columns, rows) = (columns.min(Self::MAX_TILES), rows.min(Self::MAX_TILES));
        let cells = [vec![0; columns * rows], vec![0; columns * rows]];
        let (columns, rows, row_mask) = (columns as u32, rows as u32, u32::MAX);
        Self { columns, rows, cells, tiles: Vec::new(), places: HashMap::new(), row_mask, loops: Strips::default() }
    }

    /// Makes the grid repeat above and below itself every `rows` tiles, rounded up to a power of two.
    #[doc(hidden)]
    pub fn repeat_downwards(&mut self, rows: usize) {
        self.row_mask = rows.min(Self::MAX_TILES).next_power_of_two() as u32 - 1;
    }

    /// Makes the 256-pixel square at `corner` a loop that needs no layer switchers. The player comes in from the left
    /// on the front layer, and goes behind at the top. Outside such squares he is then always in front.
    #[doc(hidden)]
    pub fn add_loop(&mut self, corner: Point, front_in_air: bool) {
        let within = |pixels: i32| pixels.clamp(i16::MIN.into(), i16::MAX.into());
        let added = Loop { corner: Point::new(within(corner.x), within(corner.y)), front_in_air };
        self.loops.add(added, added.columns());
    }

    pub(crate) fn loops(&self) -> &Strips<Loop> {
        &self.loops
    }

    /// Its width in tiles.
    pub fn columns(&self) -> usize {
        self.columns as usize
    }

    /// Its height in tiles.
    pub fn rows(&self) -> usize {
        self.rows as usize
    }

    /// Puts `tile` in a cell. A cell outside the grid is ignored.
    pub fn set(&mut self, layer: Layer, column: usize, row: usize, tile: Tile) {
        if column >= self.columns() || row >= self.rows() {
            return;
        }
        let tile = Tile {
            heights: tile.heights.map(|height| height.clamp(-16, 16)),
            widths: tile.widths.map(|width| width.clamp(-16, 16)),
            angle: tile.angle.filter(|angle| angle.0 % 2 == 0),
            ..tile
        };
        let place = *self.places.entry(tile).or_insert_with(|| {
            self.tiles.push(tile);
            self.tiles.len() as u32 - 1
        });
        let faces = match tile.solidity {
            Solidity::Full => Face::Top as u32 | Face::SidesAndBottom as u32,
            Solidity::Top => Face::Top as u32,
            Solidity::SidesAndBottom => Face::SidesAndBottom as u32,
        };
        self.cells[layer as usize][column * self.rows as usize + row] = (place << 2) | faces;
    }

    /// The tile in a cell, if there is one.
    pub fn get(&self, layer: Layer, column: usize, row: usize) -> Option<&Tile> {
        let (column, row) = (column.try_into().ok()?, row.try_into().ok()?);
        self.solid(layer, column, row, Face::Top).or_else(|| self.solid(layer, column, row, Face::SidesAndBottom))
    }

    #[inline(always)]
    pub(crate) fn solid(&self, layer: Layer, column: i32, row: i32, face: Face) -> Option<&Tile> {
        let (column, row) = (column as u32, row as u32 & self.row_mask);
        if column >= self.columns || row >= self.rows {
            return None;
        }
        let cell = self.cells[layer as usize][(column * self.rows + row) as usize];
        (cell & face as u32 != 0).then(|| &self.tiles[(cell >> 2) as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flips_mirror_the_shape_and_the_angle() {
        let rising: [i8; 16] = std::array::from_fn(|i| i as i8 + 1);
        let slope = Tile { heights: rising, widths: rising, angle: Some(Angle(224)), ..Tile::FULL };
        let mirrored = slope.flipped(true, false);
        assert_eq!((mirrored.heights[0], mirrored.widths[0], mirrored.angle), (16, -1, Some(Angle(32))));
        let hanging = slope.flipped(false, true);
        assert_eq!((hanging.heights[0], hanging.widths[0], hanging.angle), (-1, 16, Some(Angle(160))));
    }

    #[test]
    fn cells_outside_the_grid_stay_empty() {
        let mut terrain = Terrain::new(2, 2);
        terrain.set(Layer::Back, 0, 2, Tile::FULL);
        terrain.set(Layer::Back, 1, 1, Tile::FULL);
        assert_eq!(terrain.get(Layer::Back, 1, 1), Some(&Tile::FULL));
        for (layer, column, row) in [(Layer::Front, 1, 1), (Layer::Back, 1, 0), (Layer::Back, 0, 2)] {
            assert_eq!(terrain.get(layer, column, row), None);
        }
    }
}
