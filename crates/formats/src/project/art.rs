//! What a level looks like: its palette, tiles and blocks, drawn as the console's two planes.

use groundspeed::{Bounds, Eras, VIEW_HEIGHT, VIEW_WIDTH};
use groundspeed_render::{Colour, Content, Depth, Flip, Image, Scenery, SceneryLayer, TileGrid, TileOrder};

use super::planes::{Plane, Planes};
use super::source::{Source, overlay, words};
use crate::Problem;

const TILE_BYTES: usize = 32;
/// As many as a chunk can name.
const BLOCKS: usize = 1024;
const COLOURS: usize = 64;
/// Where both planes are clear, the games show the first colour of the third line.
const BACKDROP: usize = 32;
/// In each of a block's four words.
const PRIORITY: u16 = 0x8000;
const FLIP_X: u16 = 0x800;
const FLIP_Y: u16 = 0x1000;
const TILE: u16 = 0x7FF;
/// The games scroll each background by code of its own, so one speed stands in for all.
const BACKGROUND_SPEED: f32 = 0.25;

/// The looks of a project's level, not yet drawn.
#[derive(Clone, Debug)]
pub(crate) struct Art(pub(super) Vec<Look>);

/// Those of some of its times.
#[derive(Clone, Debug)]
pub(super) struct Look {
    eras: Eras,
    planes: Planes,
    palette: Vec<Colour>,
    tiles: Vec<u8>,
    blocks: Vec<u16>,
}

impl Art {
    /// Both planes, for a camera that ranges over `bounds`.
    pub fn scenery(&self, bounds: Bounds) -> Scenery {
        let mut scenery = Scenery::default();
        scenery.background = Some(Colour::BLACK);
        scenery.parallax_origin = (VIEW_WIDTH as f32 / 2.0, VIEW_HEIGHT as f32 / 2.0);
        scenery.layers = self.0.iter().flat_map(|look| look.layers(bounds)).collect();
        scenery
    }
}

impl Look {
    pub fn read(source: &Source, planes: Planes, eras: Eras) -> Result<Self, Problem> {
        let (mut tiles, mut blocks) =
            (source.required("tiles", "tile")?, source.records("blocks", "block", (8, "a block"))?);
        for setting in source.section.settings.iter().filter(|setting| setting.key.starts_with("animtiles")) {
            patch(source, &setting.key, TILE_BYTES, &mut tiles)?;
        }
        for part in source.parts("animblocks") {
            let [high, low, _, _, bytes @ ..] = part.bytes else { continue };
            overlay(&mut blocks, u16::from_be_bytes([*high, *low]).into(), bytes);
        }
        blocks.truncate(8 * BLOCKS);
        let mut palette = vec![0; 2 * COLOURS];
        patch(source, "palette", 2, &mut palette)?;
        Ok(Self {
            eras,
            planes,
            palette: words(&palette).into_iter().map(colour).collect(),
            tiles,
            blocks: words(&blocks),
        })
    }

    fn layers(&self, bounds: Bounds) -> Vec<SceneryLayer> {
        let image = Image::from_fn(64, 64, |_, _| self.palette[BACKDROP]);
        let mut layers = vec![SceneryLayer::new(Content::Image { image, repeat_x: true, repeat_y: true })];
        let mut foregrounds = Vec::new();
        let (side, (columns, rows)) = (self.planes.side(), self.planes.background.size());
        // The top and the bottom of the background meet those of the level.
        let climb = (16 * side * rows) as f32 - VIEW_HEIGHT as f32;
        let parallax = (BACKGROUND_SPEED, (climb / bounds.bottom.max(1) as f32).clamp(0.0, 1.0));
        for (priority, depth) in [(0, Depth::Behind), (PRIORITY, Depth::InFront)] {
            let images: Vec<_> = self.blocks.chunks_exact(4).map(|block| self.image(block, priority)).collect();
            let grid = self.grid(&self.planes.background, &images).repeating((columns * side) as u32);
            let mut background = SceneryLayer::new(Content::Tiles(grid));
            let mut foreground = SceneryLayer::new(Content::Tiles(self.grid(&self.planes.foreground, &images)));
            (background.parallax, foreground.depth) = (parallax, depth);
            // Background tiles with priority stay behind too: scrolled our way, they would hide the wrong places.
            layers.push(background);
            foregrounds.push(foreground);
        }
        layers.extend(foregrounds);
        layers.iter_mut().for_each(|layer| layer.eras = self.eras);
        layers
    }

    /// The tiles of a block that have this priority, unless they are all clear.
    fn image(&self, block: &[u16], priority: u16) -> Option<Image> {
        let image = Image::from_fn(16, 16, |x, y| {
            let word = block[(y / 8 * 2 + x / 8) as usize];
            let within = |at: i32, flip: u16| if word & flip == 0 { at & 7 } else { !at & 7 } as usize;
            let (x, y) = (within(x, FLIP_X), within(y, FLIP_Y));
            let pair = self.tiles.get(usize::from(word & TILE) * TILE_BYTES + 4 * y + x / 2).copied().unwrap_or(0);
            match if x % 2 == 0 { pair >> 4 } else { pair & 15 } {
                index @ 1.. if word & PRIORITY == priority => {
                    self.palette[16 * usize::from((word >> 13) & 3) + usize::from(index)]
                }
                _ => Colour::CLEAR,
            }
        });
        image.pixels().iter().any(|&pixel| pixel != Colour::CLEAR).then_some(image)
    }

    fn grid(&self, plane: &Plane, images: &[Option<Image>]) -> TileGrid {
        let mut grid = TileGrid::new(16, 16, TileOrder::default());
        let ids: Vec<_> = images.iter().map(|image| Some(grid.add_tile(image.clone()?.into(), (0, 0)))).collect();
        for (column, row, cell) in plane.entries().flat_map(|entry| self.planes.cells(entry)) {
            if let Some(&Some(id)) = ids.get(cell.block) {
                grid.set(column as i32, row as i32, id, Flip { x: cell.flip_x, y: cell.flip_y, diagonal: false });
            }
        }
        grid
    }
}

/// Applies a setting whose files are each followed by a source, a destination and a count, in units of `size` bytes.
fn patch(source: &Source, key: &str, size: usize, whole: &mut Vec<u8>) -> Result<(), Problem> {
    for part in source.parts(key) {
        let bytes = part.bytes.get(size * part.number(0)?..).unwrap_or_default();
        if bytes.is_empty() || !bytes.len().is_multiple_of(size) {
            let fault =
                format!("it has {} bytes, and ends before or within what {key}= takes from it", part.bytes.len());
            return Err(Problem::new(part.path, fault, "save it again, and check the numbers after its name"));
        }
        overlay(whole, size * part.number(1)?, &bytes[..bytes.len().min(size * part.number(2)?)]);
    }
    Ok(())
}

/// From three bits each of blue, green and red.
fn colour(word: u16) -> Colour {
    let channel = |shift: u8| (((word >> shift) & 7) * 255 / 7) as u8;
    Colour::rgb(channel(1), channel(5), channel(9))
}
