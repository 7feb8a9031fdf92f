//! Aseprite files. The loader crate parses single chunks and blends; its reading of a whole file panics on some
//! damage, refuses a palette of over 256 colours, and knows nothing of groups or tilemaps.

mod flatten;

use aseprite_loader::binary::chunk::{Chunk, parse_chunk};
use aseprite_loader::binary::chunks::layer::LayerChunk;
use aseprite_loader::binary::chunks::tags::{AnimationDirection, Tag};
use aseprite_loader::binary::color_depth::ColorDepth;
use aseprite_loader::binary::header::{Header, parse_header};
use aseprite_loader::binary::raw_frame::RawFrame;

use crate::{Image, ImageError};

const HEADER_SIZE: usize = 128;
const FRAME_HEADER_SIZE: usize = 16;
const CHUNK_HEADER_SIZE: usize = 6;
/// Layers, cels, tags, slices and tilesets.
const NEEDED_CHUNKS: [u16; 5] = [0x2004, 0x2005, 0x2018, 0x2022, 0x2023];
const PALETTE_CHUNKS: [u16; 3] = [0x0004, 0x0011, 0x2019];
const MOST_FRAMES: usize = 4096;
const MOST_LAYERS: usize = 1024;
const MOST_TAGS: usize = 256;

pub(crate) struct Aseprite<'a> {
    header: Header,
    /// Never empty.
    frames: Vec<RawFrame<'a>>,
    /// The frame from which each pivot holds, and where it is.
    pivots: Vec<(u32, (i32, i32))>,
}

/// A tag's frames, in the order in which they play.
pub(crate) struct Sequence<'a> {
    pub name: &'a str,
    /// Never empty.
    pub frames: Vec<usize>,
    pub repeats: bool,
}

fn damaged(reason: impl Into<String>) -> ImageError {
    ImageError::Damaged(reason.into())
}

/// Takes a frame or a chunk, each of which begins with its size, off the front of `bytes`.
fn take_block<'a>(bytes: &mut &'a [u8], least_size: usize) -> Result<&'a [u8], ImageError> {
    let size = bytes.first_chunk().map(|&size| u32::from_le_bytes(size) as usize).filter(|&size| size >= least_size);
    size.and_then(|size| bytes.split_off(..size)).ok_or_else(|| damaged("it ends too soon"))
}

fn word(block: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([block[at], block[at + 1]])
}

impl<'a> Aseprite<'a> {
    /// Reads the first frame.
    pub fn decode(bytes: &'a [u8]) -> Result<Image, ImageError> {
        Ok(Self::parse(bytes)?.flatten(1)?.remove(0))
    }

    pub fn parse(bytes: &'a [u8]) -> Result<Self, ImageError> {
        let (_, header) = parse_header(bytes).map_err(|_| damaged("it does not begin as an Aseprite file does"))?;
        if header.width == 0 || header.height == 0 || header.frames == 0 {
            return Err(damaged("it has no pixels"));
        }
        let (mut rest, mut frames) = (&bytes[HEADER_SIZE..], Vec::new());
        for number in 1..=header.frames {
            let frame = take_block(&mut rest, FRAME_HEADER_SIZE)?;
            let (mut blocks, mut chunks) = (&frame[FRAME_HEADER_SIZE..], Vec::new());
            while !blocks.is_empty() {
                let block = take_block(&mut blocks, CHUNK_HEADER_SIZE)?;
                let (sort, is_indexed) = (word(block, 4), header.color_depth == ColorDepth::Indexed);
                if NEEDED_CHUNKS.contains(&sort) || is_indexed && PALETTE_CHUNKS.contains(&sort) {
                    chunks.push(parse_chunk(block).map_err(|_| damaged(format!("frame {number} cannot be read")))?.1);
                }
            }
            frames.push(RawFrame { duration: word(frame, 8), chunks });
        }
        let mut file = Self { header, frames, pivots: Vec::new() };
        file.pivots = file.find_pivots();
        file.check()?;
        Ok(file)
    }

    fn check(&self) -> Result<(), ImageError> {
        let counts = [
            (self.frames.len(), MOST_FRAMES, "frames"),
            (self.layers().count(), MOST_LAYERS, "layers"),
            (self.raw_tags().count(), MOST_TAGS, "tags"),
        ];
        if let Some((_, most, what)) = counts.iter().find(|(count, most, _)| count > most) {
            return Err(damaged(format!("it has over {most} {what}")));
        }
        match self.raw_tags().find(|tag| usize::from(*tag.frames.end()) >= self.frames.len()) {
            Some(tag) => Err(damaged(format!("the tag \"{}\" goes past the last frame", tag.name))),
            None => Ok(()),
        }
    }

    fn chunks(&self) -> impl Iterator<Item = &Chunk<'a>> {
        self.frames.iter().flat_map(|frame| &frame.chunks)
    }

    fn layers(&self) -> impl Iterator<Item = &LayerChunk<'a>> {
        self.chunks().filter_map(|chunk| if let Chunk::Layer(layer) = chunk { Some(layer) } else { None })
    }

    fn raw_tags(&self) -> impl Iterator<Item = &Tag<'a>> {
        self.chunks().flat_map(|chunk| if let Chunk::Tags(chunk) = chunk { &chunk.tags[..] } else { &[] })
    }

    /// Those of the first slice that has a pivot, which counts from the slice's corner.
    fn find_pivots(&self) -> Vec<(u32, (i32, i32))> {
        let slices = self.chunks().filter_map(|chunk| if let Chunk::Slice(slice) = chunk { Some(slice) } else { None });
        let mut pivots = slices.map(|slice| {
            let keys = slice.slice_keys.iter().filter_map(|key| Some((key, key.pivot.as_ref()?)));
            keys.map(|(key, pivot)| (key.frame_number, (key.x.saturating_add(pivot.x), key.y.saturating_add(pivot.y))))
                .collect::<Vec<_>>()
        });
        pivots.find(|pivots| !pivots.is_empty()).unwrap_or_default()
    }

    pub fn frame_count(&self) -> usize {
        self.frames.len()
    }

    /// In milliseconds, and never 0.
    pub fn duration(&self, frame: usize) -> u32 {
        self.frames[frame].duration.max(1).into()
    }

    pub fn pivot(&self, frame: usize) -> Option<(i32, i32)> {
        let begun = self.pivots.partition_point(|(from, _)| *from as usize <= frame);
        self.pivots.get(begun.saturating_sub(1)).map(|(_, pivot)| *pivot)
    }

    pub fn tags(&self) -> impl Iterator<Item = Sequence<'a>> {
        self.raw_tags().map(|tag| {
            use AnimationDirection::{PingPong, PingPongReverse, Reverse};
            let mut pass: Vec<_> = tag.frames.clone().map(usize::from).collect();
            if matches!(tag.animation_direction, Reverse | PingPongReverse) {
                pass.reverse();
            }
            let (bounces, repeats) = (
                matches!(tag.animation_direction, PingPong | PingPongReverse) && pass.len() > 1,
                tag.animation_repeat == 0,
            );
            let passes = if repeats { 1 + usize::from(bounces) } else { tag.animation_repeat.into() };
            let mut frames = pass.clone();
            for _ in 1..passes.min(2 * MOST_FRAMES / pass.len()) {
                if bounces {
                    pass.reverse();
                }
                // A bounce shows the frame at which it turns only once.
                frames.extend(&pass[usize::from(bounces)..]);
            }
            frames.truncate(frames.len() - usize::from(bounces && repeats));
            Sequence { name: tag.name, frames, repeats }
        })
    }
}
