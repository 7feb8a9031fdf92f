//! A map of tiles that is drawn turned, scaled and in perspective.

use crate::{Colour, Frame, Image, Picture, TraceRow, TraceTable};

const TILE: u32 = 32;
/// 4096 pixels.
const MOST_TILES: u32 = 128;

/// A map of 32-pixel tiles, at most 128 each way. It is seen through a [`TraceTable`].
#[derive(Clone, Debug)]
pub struct Plane {
    columns: u32,
    rows: u32,
    repeats: bool,
    cells: Vec<Option<PlaneTile>>,
    tiles: Vec<Picture>,
}

/// A picture that has been added to one [`Plane`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlaneTile(u32);

/// Where a plane goes in a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlaneSetting {
    /// The line of the frame that shows row 0.
    pub line: i32,
    /// Whether the rows go up from there, as for clouds.
    pub is_overhead: bool,
    /// Over this many rows it fades in from whatever is behind it.
    pub haze: u8,
    /// The game frame, for animated tiles.
    pub time: u32,
}

impl PlaneSetting {
    /// A floor on the lowest 96 lines.
    pub const FLOOR: Self = Self { line: 128, is_overhead: false, haze: 0, time: 0 };
}

impl Plane {
    /// An empty plane of so many tiles, with nothing beyond its edges.
    pub fn new(columns: u32, rows: u32) -> Self {
        let (columns, rows) = (columns.clamp(1, MOST_TILES), rows.clamp(1, MOST_TILES));
        Self { columns, rows, repeats: false, cells: vec![None; (columns * rows) as usize], tiles: Vec::new() }
    }

    /// An image cut into tiles.
    pub fn of_image(image: &Image) -> Self {
        let mut plane = Self::new(image.width().div_ceil(TILE), image.height().div_ceil(TILE));
        for cell in 0..plane.columns * plane.rows {
            let (column, row) = ((cell % plane.columns) as i32, (cell / plane.columns) as i32);
            let tile = plane.add_tile(image.crop(column * TILE as i32, row * TILE as i32, TILE, TILE).into());
            plane.set(column, row, tile);
        }
        plane
    }

    /// The same, repeated for ever both ways.
    #[must_use]
    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    /// Adds a picture, of which the top-left 32 by 32 pixels show.
    pub fn add_tile(&mut self, picture: Picture) -> PlaneTile {
        self.tiles.push(picture);
        PlaneTile(self.tiles.len() as u32 - 1)
    }

    /// Puts a tile in a cell, if there is such a cell.
    pub fn set(&mut self, column: i32, row: i32, tile: PlaneTile) {
        if let Some(cell) = self.cell(column, row) {
            self.cells[cell] = Some(tile);
        }
    }

    /// The 256x96 buffer as it is on a game frame.
    pub fn render(&self, table: &TraceTable, time: u32) -> Image {
        let tiles = self.tiles_at(time);
        Image::from_fn(TraceTable::WIDTH as u32, TraceTable::HEIGHT as u32, |column, row| {
            let Some(TraceRow { start, step }) = table.rows[row as usize] else { return Colour::CLEAR };
            let along = |start: i32, step: i32| (i64::from(start) * 256 + i64::from(step) * i64::from(column)) >> 11;
            self.pixel(&tiles, along(start.0, step.0) as i32, along(start.1, step.1) as i32)
        })
    }

    fn cell(&self, column: i32, row: i32) -> Option<usize> {
        let (column, row) = (column as u32, row as u32);
        (column < self.columns && row < self.rows).then(|| (row * self.columns + column) as usize)
    }

    fn tiles_at(&self, time: u32) -> Vec<&Image> {
        self.tiles.iter().map(|picture| picture.at(time)).collect()
    }

    fn pixel(&self, tiles: &[&Image], x: i32, y: i32) -> Colour {
        let (mut column, mut row) = (x >> 5, y >> 5);
        if self.repeats {
            (column, row) = (column.rem_euclid(self.columns as i32), row.rem_euclid(self.rows as i32));
        }
        let Some(cell) = self.cell(column, row) else { return Colour::CLEAR };
        let Some(PlaneTile(tile)) = self.cells[cell] else { return Colour::CLEAR };
        tiles.get(tile as usize).map_or(Colour::CLEAR, |image| image.pixel(x & 31, y & 31))
    }
}

impl Frame {
    /// Draws planes across the whole width, each with its own table, from back to front.
    ///
    /// The buffer's 256 columns cover 320 pixels, as the console's wider ones did, and a wider frame sees further
    /// along each line. Every pixel is sampled afresh, so no column is doubled.
    #[doc(hidden)]
    pub fn draw_planes(&mut self, planes: &[(&Plane, &TraceTable)], setting: PlaneSetting) {
        let tiles: Vec<_> = planes.iter().map(|(plane, _)| plane.tiles_at(setting.time)).collect();
        let mut colours = vec![Colour::CLEAR; self.width() as usize];
        for row in 0..TraceTable::HEIGHT {
            let line = setting.line.saturating_add(if setting.is_overhead { -(row as i32) } else { row as i32 });
            if !self.rect().ys().contains(&line) {
                continue;
            }
            colours.fill(Colour::CLEAR);
            for ((plane, table), tiles) in planes.iter().zip(&tiles).rev() {
                let Some(TraceRow { start, step }) = table.rows[row] else { continue };
                let (mut x, mut y) =
                    (Walk::new(start.0, step.0, colours.len()), Walk::new(start.1, step.1, colours.len()));
                for colour in &mut colours {
                    let (x, y) = (x.next_pixel(), y.next_pixel());
                    match colour.alpha() {
                        0 => *colour = plane.pixel(tiles, x, y),
                        255 => {}
                        _ => *colour = plane.pixel(tiles, x, y).under(*colour),
                    }
                }
            }
            let clearness = (256 * (row + 1) / (usize::from(setting.haze) + 1)).min(256);
            for (pixel, colour) in self.row(line).iter_mut().zip(&colours) {
                *pixel = match (usize::from(colour.alpha()) * clearness) >> 8 {
                    255 => colour.rgb_bits(),
                    alpha => colour.with_alpha(alpha as u8).over(*pixel),
                };
            }
        }
    }
}

/// One coordinate along a row of the frame, in 65536ths of a pixel.
struct Walk {
    at: i64,
    step: i64,
}

impl Walk {
    fn new(start: i32, step: i32, width: usize) -> Self {
        let middle = (i64::from(start) << 13) + (i64::from(step) << 5) * TraceTable::WIDTH as i64 / 2;
        let step = (i64::from(step) << 5) * 256 / 320;
        Self { at: middle - step * (width as i64 / 2 + 1), step }
    }

    fn next_pixel(&mut self) -> i32 {
        self.at += self.step;
        (self.at >> 16) as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::View;

    /// Each pixel's colour is its position.
    fn numbered() -> Plane {
        Plane::of_image(&Image::from_fn(64, 64, |x, y| Colour::rgb(x as u8, y as u8, 1)))
    }

    fn table(start: (i32, i32), step: (i32, i32)) -> TraceTable {
        TraceTable { rows: [Some(TraceRow { start, step }); 96] }
    }

    #[test]
    fn a_row_starts_in_8ths_and_steps_in_2048ths() {
        let buffer = numbered().render(&table((8 * 3 + 4, 8 * 60), (1024, -512)), 0);
        assert_eq!((buffer.width(), buffer.height()), (256, 96));
        assert_eq!(
            [0, 1, 100].map(|column| buffer.pixel(column, 50)),
            [(3, 60), (4, 59), (53, 35)].map(|(x, y)| Colour::rgb(x, y, 1))
        );
    }

    #[test]
    fn beyond_its_edges_a_plane_is_clear_or_repeats() {
        let ends = |plane: Plane| {
            let buffer = plane.render(&table((-8, 8 * 70), (2048, 0)), 0);
            [0, 200].map(|column| buffer.pixel(column, 9))
        };
        assert_eq!(ends(numbered()), [Colour::CLEAR; 2]);
        assert_eq!(ends(numbered().repeating()), [Colour::rgb(63, 6, 1), Colour::rgb(7, 6, 1)]);
    }

    #[test]
    fn the_buffer_spans_the_narrow_frame_and_the_wide_one_sees_more() {
        let (plane, table) = (numbered().repeating(), table((4, 0), (2048 * 5 / 4, 0)));
        let [narrow, wide] = [View::Classic, View::Wide].map(|view| {
            let mut frame = Frame::new(view);
            frame.draw_planes(&[(&plane, &table)], PlaneSetting::FLOOR);
            frame.to_image()
        });
        let buffer = plane.render(&table, 0);
        assert!((0..64).all(|step| narrow.pixel(5 * step, 223) == buffer.pixel(4 * step, 95)));
        assert_eq!(wide.crop(40, 0, 320, 224), narrow);
        assert_eq!([wide.pixel(0, 128), wide.pixel(0, 127)], [Colour::rgb(24, 0, 1), Colour::BLACK]);
    }
}
