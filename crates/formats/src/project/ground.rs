//! A level's collision, with the loops and tunnels that Sonic 1 and Sonic CD keep in their layouts.

use groundspeed::{Angle, Era, Layer, Point, Solidity, Terrain, Tile};

use super::planes::{Cell, Planes, TWO_SIDED};
use super::source::{Source, words};
use super::zones::Identity;
use crate::Problem;
use crate::case::layout::Game;

/// The side of the chunks that can be loops and tunnels, in pixels.
const LARGE_CHUNK: i32 = 256;
/// Sonic CD's project does not list this loop.
const PALMTREE_LOOP: u16 = 0x0C;
/// What is behind a two-sided chunk is the next, except for this pair.
const DISTANT_BACK: (u8, u8) = (0x28, 0x51);

/// The shapes of a game, and which of them each block has on each layer.
struct Shapes {
    tiles: Vec<Tile>,
    of_blocks: [Vec<u16>; 2],
}

pub(super) fn terrain(source: &Source, planes: &Planes, identity: &Identity) -> Result<Terrain, Problem> {
    let (shapes, (columns, rows)) = (Shapes::read(source)?, planes.foreground.size());
    let mut terrain = Terrain::new(columns * planes.side(), rows * planes.side());
    let mut loops = source.hex_numbers("loopchunks")?;
    if loops.is_empty() && identity.zone == "palmtree_panic" {
        loops.push(PALMTREE_LOOP);
    }
    for (column, row, entry) in planes.foreground.entries() {
        let (number, two_sided) = (entry & !TWO_SIDED, planes.large && entry & TWO_SIDED != 0);
        let listed = loops.iter().position(|&it| two_sided && it == u16::from(number));
        let behind = match listed {
            None => entry,
            Some(_) if number == DISTANT_BACK.0 => DISTANT_BACK.1,
            Some(_) => number + 1,
        };
        if let Some(place) = listed {
            // The game has two kinds of loop, and projects list them in its order.
            terrain.add_loop(corner(column, row), place == 1);
        }
        for (layer, entry) in [(Layer::Front, entry), (Layer::Back, behind)] {
            for (column, row, cell) in planes.cells((column, row, entry)) {
                if let Some(tile) = shapes.tile(cell, layer) {
                    terrain.set(layer, column, row, tile);
                }
            }
        }
    }
    terrain.repeat_downwards(identity.game.repeating_rows());
    Ok(terrain)
}

/// The left, top, right and bottom of each area in which the player is made to roll.
pub(super) fn tunnels(planes: &Planes, identity: &Identity, era: Era) -> Vec<[i32; 4]> {
    let (chunks, top): (&[u8], i32) = match identity.zone {
        "green_hill" if planes.large => (&[0x1F, 0x20], 0),
        "palmtree_panic" if planes.large && era != Era::Present => (&[0x1E], 144),
        _ => return Vec::new(),
    };
    let tunnels = planes.foreground.entries().filter(|(.., entry)| chunks.contains(entry));
    let area = |Point { x, y }| [x, y + top, x + LARGE_CHUNK, y + LARGE_CHUNK];
    tunnels.map(|(column, row, _)| area(corner(column, row))).collect()
}

fn corner(column: usize, row: usize) -> Point {
    Point::new(LARGE_CHUNK * column as i32, LARGE_CHUNK * row as i32)
}

impl Shapes {
    fn read(source: &Source) -> Result<Self, Problem> {
        let shapes = |key| source.records(key, "colarr", (16, "a shape"));
        let (heights, widths) = (shapes("colarr1")?, shapes("colarr2")?);
        let extents = |bytes: &[u8]| std::array::from_fn(|index| bytes[index] as i8);
        let shapes = heights.chunks_exact(16).zip(widths.chunks_exact(16)).zip(source.required("angles", "angle")?);
        let tiles = shapes.map(|((heights, widths), angle)| Tile {
            heights: extents(heights),
            widths: extents(widths),
            angle: Some(Angle(angle)),
            solidity: Solidity::Full,
        });
        Ok(Self { tiles: tiles.collect(), of_blocks: indices(source)? })
    }

    fn tile(&self, cell: Cell, layer: Layer) -> Option<Tile> {
        let solidity = match cell.solidity[layer as usize] {
            0 => return None,
            1 => Solidity::Top,
            2 => Solidity::SidesAndBottom,
            _ => Solidity::Full,
        };
        let shape = *self.of_blocks[layer as usize].get(cell.block).filter(|&&it| it != 0 && cell.block != 0)?;
        Some(Tile { solidity, ..*self.tiles.get(usize::from(shape))? }.flipped(cell.flip_x, cell.flip_y))
    }
}

fn indices(source: &Source) -> Result<[Vec<u16>; 2], Problem> {
    let has = |key| source.section.get(key).is_some();
    let first = source.required(if has("colind1") { "colind1" } else { "colind" }, "colind")?;
    let every = |bytes: &[u8], start, step| bytes.iter().skip(start).step_by(step).map(|&it| it.into()).collect();
    Ok(if has("colind2") {
        [every(&first, 0, 1), every(&source.required("colind2", "colind")?, 0, 1)]
    } else if source.format("colind")? != Game::S3 {
        [every(&first, 0, 1), every(&first, 0, 1)]
    } else if source.hex_numbers("colindsz")? == [2] {
        let (front, back) = first.split_at(first.len() / 2);
        [words(front), words(back)]
    } else {
        [every(&first, 0, 2), every(&first, 1, 2)]
    })
}
