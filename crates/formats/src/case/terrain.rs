//! A case's terrain file: a list of shapes, and two grids of cells that flip them.

use std::path::Path;

use groundspeed::{Angle, Layer, Solidity, Terrain, Tile};
use serde::Deserialize;

use crate::{Files, Problem, json};

const SHAPE: u16 = 0xFF;
const FLIP_X: u16 = 1 << 8;
const FLIP_Y: u16 = 1 << 9;
const SOLID_FROM_ABOVE: u16 = 1 << 10;
const SOLID_FROM_ELSEWHERE: u16 = 1 << 11;

#[derive(Deserialize)]
struct TerrainFile {
    columns: usize,
    rows: usize,
    shapes: Vec<Shape>,
    layers: Vec<Vec<Vec<u16>>>,
}

#[derive(Deserialize)]
struct Shape {
    heights: [i8; 16],
    widths: [i8; 16],
    angle: u8,
}

pub(super) fn load(files: &dyn Files, path: &Path) -> Result<Terrain, Problem> {
    let file: TerrainFile = json::parse(path, &json::read(files, path)?, "terrain file")?;
    if file.columns.max(file.rows) > Terrain::MAX_TILES {
        let fault = format!("the terrain is {} by {} cells", file.columns, file.rows);
        return Err(Problem::new(path, fault, format!("keep to {} each way", Terrain::MAX_TILES)));
    }
    if !(1..=2).contains(&file.layers.len()) {
        let problem = Problem::new(path, format!("it has {} layers", file.layers.len()), "give the front and the back");
        return Err(problem.at("field \"layers\""));
    }
    let mut terrain = Terrain::new(file.columns, file.rows);
    for (number, (layer, rows)) in [Layer::Front, Layer::Back].into_iter().zip(&file.layers).enumerate() {
        if rows.len() != file.rows || rows.iter().any(|row| row.len() != file.columns) {
            let fault = format!("it is not {} rows of {} cells", file.rows, file.columns);
            return Err(Problem::new(path, fault, "make the sizes agree").at(format!("layer {number}")));
        }
        for (row, cells) in rows.iter().enumerate() {
            for (column, &cell) in cells.iter().enumerate().filter(|(_, cell)| *cell & SHAPE != 0) {
                let shape = file.shapes.get(usize::from(cell & SHAPE)).ok_or_else(|| {
                    Problem::new(path, format!("there is no shape {}", cell & SHAPE), "add it to \"shapes\"")
                        .at(format!("layer {number}, row {row}, column {column}"))
                })?;
                if let Some(tile) = shape.tile(cell) {
                    terrain.set(layer, column, row, tile);
                }
            }
        }
    }
    Ok(terrain)
}

impl Shape {
    fn tile(&self, cell: u16) -> Option<Tile> {
        let solidity = match (cell & SOLID_FROM_ABOVE != 0, cell & SOLID_FROM_ELSEWHERE != 0) {
            (true, true) => Solidity::Full,
            (true, false) => Solidity::Top,
            (false, true) => Solidity::SidesAndBottom,
            (false, false) => return None,
        };
        let tile = Tile { heights: self.heights, widths: self.widths, angle: Some(Angle(self.angle)), solidity };
        Some(tile.flipped(cell & FLIP_X != 0, cell & FLIP_Y != 0))
    }
}
