//! The foreground and the background: grids of chunks, which are grids of 16-pixel blocks.

use groundspeed::Terrain;

use super::source::{Source, words};
use crate::Problem;
use crate::case::layout::Game;

/// Sonic 2's layout has rows of this many chunks, of the foreground and the background by turns.
const INTERLEAVED_ROW: usize = 128;
/// Sonic 3's layout has the addresses of this many rows of each plane.
const ADDRESSED_ROWS: usize = 32;
/// In a layout of large chunks, this bit of an entry says that the chunk has another behind it.
pub(super) const TWO_SIDED: u8 = 0x80;

/// Rows of chunk numbers.
#[derive(Clone, Debug, Default)]
pub(super) struct Plane(Vec<Vec<u8>>);

/// A block in a chunk.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cell {
    pub block: usize,
    pub flip_x: bool,
    pub flip_y: bool,
    /// For each layer: bit 0 if it is solid from above, and bit 1 if from elsewhere.
    pub solidity: [u8; 2],
}

#[derive(Clone, Debug)]
pub(super) struct Planes {
    pub foreground: Plane,
    pub background: Plane,
    /// Whether chunks are 256 pixels, with one layer of collision, and not 128 with two.
    pub large: bool,
    chunks: Vec<Cell>,
}

impl Plane {
    /// Drops the empty chunks at the right and the bottom, and any beyond `most` each way.
    fn new<'a>(rows: impl Iterator<Item = &'a [u8]>, most: usize) -> Self {
        let used = |row: &[u8]| row.iter().take(most).rposition(|&chunk| chunk != 0).map_or(0, |last| last + 1);
        let mut rows: Vec<_> = rows.take(most).map(|row| row[..used(row)].to_vec()).collect();
        rows.truncate(rows.iter().rposition(|row| !row.is_empty()).map_or(0, |last| last + 1));
        Self(rows)
    }

    /// Its columns and rows of chunks.
    pub fn size(&self) -> (usize, usize) {
        (self.0.iter().map(Vec::len).max().unwrap_or(0), self.0.len())
    }

    /// The column, row and number of each chunk.
    pub fn entries(&self) -> impl Iterator<Item = (usize, usize, u8)> {
        let (columns, rows) = self.size();
        let entry = |column: usize, row: usize| (column, row, self.0[row].get(column).copied().unwrap_or(0));
        (0..columns).flat_map(move |column| (0..rows).map(move |row| entry(column, row)))
    }
}

impl Planes {
    pub fn read(source: &Source) -> Result<Self, Problem> {
        let large = matches!(source.format("chunk")?, Game::S1 | Game::Cd);
        let bytes = source.records("chunks", "chunk", (if large { 512 } else { 128 }, "a chunk"))?;
        let chunks = words(&bytes).into_iter().map(|word| cell(word, large)).collect();
        let mut planes = Self { foreground: Plane::default(), background: Plane::default(), large, chunks };
        let pixels = (16 * planes.side()).to_string();
        let mut sizes = ["chunksize", "chunkwidth", "chunkheight"].into_iter().filter_map(|it| source.section.get(it));
        if let Some(size) = sizes.find(|size| size.value != pixels) {
            return Err(source.refuse(size, format!("chunks of this format must be {pixels} pixels each way")));
        }
        let most = Terrain::MAX_TILES / planes.side();
        [planes.foreground, planes.background] = match source.format("layout")? {
            Game::S1 | Game::Cd => [sized(source, "fglayout", most)?, sized(source, "bglayout", most)?],
            Game::S2 => {
                let bytes = source.required("layout", "layout")?;
                [0, 1].map(|plane| Plane::new(bytes.chunks(INTERLEAVED_ROW).skip(plane).step_by(2), most))
            }
            Game::S3 => {
                let bytes = source.required("layout", "layout")?;
                let plane = |plane| addressed(&bytes, plane, most).ok_or_else(|| cut_short(source, "layout"));
                [plane(0)?, plane(1)?]
            }
        };
        Ok(planes)
    }

    /// The side of a chunk, in blocks.
    pub fn side(&self) -> usize {
        if self.large { 16 } else { 8 }
    }

    /// The column, row and contents of each block of a layout's entry, counted from the corner of the level.
    pub fn cells(&self, (column, row, entry): (usize, usize, u8)) -> impl Iterator<Item = (usize, usize, Cell)> {
        let side = self.side();
        // Large chunks count from 1, after an empty one that is not stored.
        let number = if self.large { (entry & !TWO_SIDED).checked_sub(1) } else { Some(entry) };
        let cells = number.and_then(|number| self.chunks.chunks(side * side).nth(number.into())).unwrap_or_default();
        cells.iter().enumerate().map(move |(at, &cell)| (column * side + at % side, row * side + at / side, cell))
    }
}

fn cell(word: u16, large: bool) -> Cell {
    let flags = (word >> if large { 11 } else { 10 }) as u8;
    let front = (flags >> 2) & 3;
    let solidity = [front, if large { front } else { flags >> 4 }];
    Cell { block: usize::from(word & 0x3FF), flip_x: flags & 1 != 0, flip_y: flags & 2 != 0, solidity }
}

fn cut_short(source: &Source, key: &str) -> Problem {
    source.damaged(key, "this layout is shorter than its header says")
}

/// A plane in a file of its own, after its width and height less one.
fn sized(source: &Source, key: &str, most: usize) -> Result<Plane, Problem> {
    let bytes = source.required(key, key)?;
    let [width, height, chunks @ ..] = &bytes[..] else { return Err(cut_short(source, key)) };
    let (width, height) = (usize::from(*width) + 1, usize::from(*height) + 1);
    // Sonic 1's ending leaves out a whole row.
    if chunks.len() < width * height && (chunks.is_empty() || !chunks.len().is_multiple_of(width)) {
        return Err(cut_short(source, key));
    }
    Ok(Plane::new(chunks.chunks(width).take(height), most))
}

/// One of two planes that share a file: both widths, both heights, and then both addresses of each row.
fn addressed(bytes: &[u8], plane: usize, most: usize) -> Option<Plane> {
    let header = words(bytes.get(..8 + 4 * ADDRESSED_ROWS)?);
    let (width, height) = (usize::from(header[plane]), usize::from(header[2 + plane]));
    let row = |&address: &u16| match usize::from(address & 0x7FFF) {
        0 => Some(&[][..]),
        start => bytes.get(start..start + width),
    };
    let rows: Option<Vec<_>> = header[4 + plane..].iter().step_by(2).take(height).map(row).collect();
    Some(Plane::new(rows?.into_iter(), most))
}
