//! The floor and the roof from every place in a level, worked out once so that looking ahead is cheap.

use std::sync::OnceLock;

use groundspeed::{Era, Layer, Level, Terrain, Tile};

/// The open space around a place or, from within the ground, the next one above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gap {
    /// The first solid row below it.
    pub floor: i16,
    /// Its own first row.
    pub roof: i16,
}

impl Gap {
    pub const OPEN: Self = Self { floor: i16::MAX, roof: i16::MIN };
}

/// The gap from the middle of each tile, row by row, with one more row for all that is below the grid.
pub(crate) struct Relief {
    columns: usize,
    last_row: i32,
    gaps: Vec<Gap>,
}

/// A level's reliefs, by era and layer. Each is made when a player first gets there.
#[derive(Default)]
pub(crate) struct Reliefs([[OnceLock<Relief>; 2]; Era::ALL.len()]);

impl Reliefs {
    pub fn get(&self, level: &Level, era: Era, layer: Layer) -> &Relief {
        self.0[era as usize][layer as usize].get_or_init(|| Relief::new(level.terrain_during(era), layer))
    }
}

impl Relief {
    fn new(terrain: &Terrain, layer: Layer) -> Self {
        let (columns, rows) = (terrain.columns(), terrain.rows());
        let mut gaps = vec![Gap::OPEN; columns * (rows + 1)];
        for column in 0..columns {
            let (mut spans, mut roof) = (solid_spans(terrain, layer, column).into_iter().peekable(), Gap::OPEN.roof);
            for row in 0..=rows {
                let middle = (row as i32 * Tile::SIZE + Tile::SIZE / 2) as i16;
                while let Some((_, bottom)) = spans.next_if(|&(_, bottom)| bottom <= middle) {
                    roof = bottom;
                }
                gaps[row * columns + column] = Gap { floor: spans.peek().map_or(Gap::OPEN.floor, |span| span.0), roof };
            }
        }
        Self { columns, last_row: rows as i32, gaps }
    }

    /// The gap in a column of tiles, at the height `y`.
    #[inline]
    pub fn gap(&self, column: i32, y: i32) -> Gap {
        if column as usize >= self.columns {
            return Gap::OPEN;
        }
        self.gaps[(y >> 4).clamp(0, self.last_row) as usize * self.columns + column as usize]
    }
}

/// The top and the bottom of each stretch of ground in a column, from the highest. A tile counts as solid from its
/// highest pixel to its lowest, so that no thin wall is missed.
fn solid_spans(terrain: &Terrain, layer: Layer, column: usize) -> Vec<(i16, i16)> {
    const SIZE: i16 = Tile::SIZE as i16;
    let mut spans: Vec<(i16, i16)> = Vec::new();
    for row in 0..terrain.rows() {
        let heights = terrain.get(layer, column, row).into_iter().flat_map(|tile| tile.heights).map(i16::from);
        let lines = heights.filter(|&it| it != 0).map(|it| if it < 0 { (0, -it) } else { (SIZE - it, SIZE) });
        let Some((top, bottom)) = lines.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) else { continue };
        let (top, bottom) = (row as i16 * SIZE + top, row as i16 * SIZE + bottom);
        match spans.last_mut() {
            Some(above) if top - above.1 < SIZE => above.1 = bottom,
            _ => spans.push((top, bottom)),
        }
    }
    spans
}
