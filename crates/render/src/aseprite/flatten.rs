//! Lays the visible layers of an Aseprite file's frames over each other.

use std::io::Read;

use aseprite_loader::binary::blend_mode::BlendMode;
use aseprite_loader::binary::chunk::Chunk;
use aseprite_loader::binary::chunks::cel::{CelChunk, CelContent};
use aseprite_loader::binary::chunks::layer::{LayerChunk, LayerFlags, LayerType};
use aseprite_loader::binary::color_depth::ColorDepth;
use aseprite_loader::binary::file::File;
use aseprite_loader::binary::header::Header;
use aseprite_loader::binary::image::Image as Samples;
use aseprite_loader::binary::palette::{Palette, create_palette};
use aseprite_loader::loader::{AsepriteFile, Frame, FrameCel, Layer, LayerSelection};
use flate2::read::ZlibDecoder;

use super::{Aseprite, damaged};
use crate::{Colour, Flip, Image, ImageError};

/// A layer to trace from, which is never exported. The loader's own flag has the wrong bits.
const REFERENCE_LAYER: u16 = 64;
/// The header's flags that say whether the opacities of layers and of groups are in use.
const LAYER_OPACITY: u32 = 1;
const GROUP_OPACITY: u32 = 2;

struct Flattener<'f, 'a> {
    file: &'f Aseprite<'a>,
    /// Each with its opacity, which is 0 if it is not seen.
    layers: Vec<(&'f LayerChunk<'a>, u8)>,
    palette: Palette,
    /// How many more pixels may be made.
    budget: u64,
}

fn times(a: u8, b: u8) -> u8 {
    ((u32::from(a) * u32::from(b) + 127) / 255) as u8
}

fn inflated(data: &[u8], length: usize) -> Result<Vec<u8>, ImageError> {
    let mut bytes = Vec::new();
    match ZlibDecoder::new(data).take(length as u64).read_to_end(&mut bytes) {
        Ok(read) if read == length => Ok(bytes),
        _ => Err(damaged("a cel cannot be unpacked")),
    }
}

impl Aseprite<'_> {
    /// The pictures of the first `count` frames.
    pub fn flatten(&self, count: usize) -> Result<Vec<Image>, ImageError> {
        let palette = match self.header.color_depth {
            ColorDepth::Indexed => {
                create_palette(&self.header, &self.frames).map_err(|_| damaged("it has no palette"))?
            }
            _ => Palette::default(),
        };
        let mut groups = Vec::new();
        let layers = self.layers().map(|layer| {
            groups.truncate(layer.child_level.into());
            let is_seen = layer.flags.contains(LayerFlags::VISIBLE) && layer.flags.bits() & REFERENCE_LAYER == 0;
            let flag = if layer.layer_type == LayerType::Group { GROUP_OPACITY } else { LAYER_OPACITY };
            let own = if self.header.flags & flag == 0 { 255 } else { layer.opacity };
            let opacity = if is_seen { times(own, groups.last().copied().unwrap_or(255)) } else { 0 };
            groups.push(opacity);
            (layer, opacity)
        });
        let mut flattener = Flattener { file: self, layers: layers.collect(), palette, budget: Image::MAX_PIXELS };
        flattener.spend(self.header.width.into(), u32::from(self.header.height) * count as u32)?;
        (0..count).map(|frame| flattener.frame(frame)).collect()
    }
}

impl Flattener<'_, '_> {
    fn spend(&mut self, width: u32, height: u32) -> Result<usize, ImageError> {
        let pixels = u64::from(width) * u64::from(height);
        self.budget = self.budget.checked_sub(pixels).ok_or(ImageError::TooLarge { width, height })?;
        Ok(pixels as usize)
    }

    fn frame(&mut self, number: usize) -> Result<Image, ImageError> {
        let header = Header { color_depth: ColorDepth::Rgba, ..self.file.header };
        let mut cels: Vec<_> = self.file.frames[number].cels().collect();
        cels.sort_by_key(|cel| (i32::from(cel.layer_index) + i32::from(cel.z_index), cel.z_index));
        let mut samples = vec![0; 4 * usize::from(header.width) * usize::from(header.height)];
        for cel in cels {
            let &(layer, opacity) =
                self.layers.get(usize::from(cel.layer_index)).ok_or(damaged("a cel has no layer"))?;
            if opacity > 0 {
                let image = self.picture(cel, layer)?;
                blend(&mut samples, header, &image, (cel.x, cel.y), layer.blend_mode, times(opacity, cel.opacity))?;
            }
        }
        let pixels = samples.chunks_exact(4).map(|it| Colour::rgba(it[0], it[1], it[2], it[3]));
        let pixels = pixels.map(|colour| if colour.alpha() == 0 { Colour::CLEAR } else { colour });
        Ok(Image::from_pixels(header.width.into(), header.height.into(), pixels.collect()))
    }

    fn picture(&mut self, cel: &CelChunk, layer: &LayerChunk) -> Result<Image, ImageError> {
        let source = match cel.content {
            CelContent::LinkedCel { frame_position } => (self.file.frames.get(usize::from(frame_position)))
                .and_then(|frame| frame.cels().find(|other| other.layer_index == cel.layer_index)),
            _ => Some(cel),
        };
        match source.map(|cel| &cel.content) {
            Some(CelContent::Image(Samples { width, height, data, compressed })) => {
                self.pixels(((*width).into(), (*height).into()), data, *compressed, layer)
            }
            // The loader has the masks of the two flips the wrong way round.
            Some(&CelContent::CompressedTilemap {
                width,
                height,
                bits_per_tile: 32,
                bitmask_tile_id: id,
                bitmask_x_flip: y,
                bitmask_y_flip: x,
                bitmask_diagonal_flip: diagonal,
                data,
            }) => self.tilemap((width.into(), height.into()), data, [id, x, y, diagonal], layer),
            _ => Err(damaged(format!("a cel of the layer \"{}\" has no picture", layer.name))),
        }
    }

    fn pixels(
        &mut self,
        size: (u32, u32),
        data: &[u8],
        is_packed: bool,
        layer: &LayerChunk,
    ) -> Result<Image, ImageError> {
        let depth = match self.file.header.color_depth {
            ColorDepth::Rgba => 4,
            ColorDepth::Grayscale => 2,
            ColorDepth::Indexed => 1,
            ColorDepth::Unknown(_) => return Err(damaged("its colour mode is unknown")),
        };
        let length = depth * self.spend(size.0, size.1)?;
        let unpacked = is_packed.then(|| inflated(data, length)).transpose()?;
        let bytes = unpacked.as_deref().or(data.get(..length)).ok_or(damaged("a cel ends too soon"))?;
        let is_opaque = layer.flags.contains(LayerFlags::BACKGROUND);
        let pixels = bytes.chunks_exact(depth).map(|sample| match *sample {
            [red, green, blue, alpha] => Colour::rgba(red, green, blue, alpha),
            [grey, alpha] => Colour::rgba(grey, grey, grey, alpha),
            _ => {
                let colour = &self.palette.colors[usize::from(sample[0])];
                Colour::rgba(colour.red, colour.green, colour.blue, if is_opaque { 255 } else { colour.alpha })
            }
        });
        Ok(Image::from_pixels(size.0, size.1, pixels.collect()))
    }

    fn tilemap(
        &mut self,
        size: (u32, u32),
        data: &[u8],
        masks: [u32; 4],
        layer: &LayerChunk,
    ) -> Result<Image, ImageError> {
        let tileset = self.file.chunks().find_map(|chunk| match chunk {
            Chunk::Tileset(it) if Some(it.id) == layer.tileset_index => Some((it, it.tiles.as_ref()?.data)),
            _ => None,
        });
        let (tileset, tiles) =
            tileset.ok_or_else(|| damaged(format!("the layer \"{}\" has no tileset", layer.name)))?;
        let (width, height) = (u32::from(tileset.width).max(1), u32::from(tileset.height).max(1));
        let column = self.pixels((width, height.saturating_mul(tileset.number_of_tiles)), tiles, true, layer)?;
        self.spend(size.0 * width, size.1 * height)?;
        let cells = inflated(data, 4 * size.0 as usize * size.1 as usize)?;
        Ok(Image::from_fn(size.0 * width, size.1 * height, |x, y| {
            let (x, y) = (x as u32, y as u32);
            let at = 4 * (y / height * size.0 + x / width) as usize;
            let cell = u32::from_le_bytes([cells[at], cells[at + 1], cells[at + 2], cells[at + 3]]);
            let flip = Flip { x: cell & masks[1] != 0, y: cell & masks[2] != 0, diagonal: cell & masks[3] != 0 };
            let mirrored = |at: u32, side: u32, is_flipped| if is_flipped { side - 1 - at % side } else { at % side };
            let (x, y) = (mirrored(x, width, flip.x), mirrored(y, height, flip.y));
            let (x, y) = if flip.diagonal { (y, x) } else { (x, y) };
            column.pixel(x as i32, (cell & masks[0]).saturating_mul(height).saturating_add(y) as i32)
        }))
    }
}

/// Lays `image` over `samples`. The loader blends only as part of drawing a file, so it is given one of one cel.
fn blend(
    samples: &mut [u8],
    header: Header,
    image: &Image,
    origin: (i16, i16),
    mode: BlendMode,
    opacity: u8,
) -> Result<(), ImageError> {
    let (Ok(width), Ok(height)) = (image.width().try_into(), image.height().try_into()) else {
        return Err(ImageError::TooLarge { width: image.width(), height: image.height() });
    };
    let data: Vec<u8> = image.pixels().iter().flat_map(|colour| colour.to_rgba()).collect();
    let blend_mode = if matches!(mode, BlendMode::Unknown(_)) { BlendMode::Normal } else { mode };
    let cel = FrameCel { origin, size: (width, height), layer_index: 0, image_index: 0 };
    let file = AsepriteFile {
        file: File { header, palette: None, layers: vec![], frames: vec![], tags: vec![], slices: vec![] },
        layers: vec![Layer { name: String::new(), opacity, blend_mode, visible: true, layer_type: LayerType::Normal }],
        frames: vec![Frame { duration: 0, origin: (0, 0), cels: vec![cel] }],
        tags: Vec::new(),
        images: vec![Samples { width, height, data: &data, compressed: false }],
    };
    file.render_frame(0, samples, &LayerSelection::All).map_err(|error| damaged(error.to_string()))
}
