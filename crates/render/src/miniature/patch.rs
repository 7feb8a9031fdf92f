//! A screenful of a level, shrunk.

use std::sync::Arc;

use groundspeed::{VIEW_HEIGHT, VIEW_WIDTH, World};
use multiversion::multiversion;

use super::kept::Bytes;
use super::{AREA, Miniature, grey};
use crate::ground::ChunkCache;
use crate::scenery::Shot;
use crate::water::Water;
use crate::{Colour, Depth, Frame, Scenery, View, renderer};

const SIDE: usize = Miniature::SIDE;
const WIDTH: usize = VIEW_WIDTH as usize;
const HEIGHT: usize = VIEW_HEIGHT as usize;

type Plane = Box<[u8; AREA]>;

/// A plane that would be all 0 is left out.
pub(super) struct Patch {
    greys: Option<Plane>,
    cover: Option<Plane>,
}

impl Patch {
    /// The screenful in a column and a row of them, in the world's era.
    pub fn shrink(world: &World, scenery: &Scenery, (column, row): (i32, i32), chunks: &mut ChunkCache) -> Self {
        let mut frame = Frame::new(View::Classic);
        let view = frame.rect().moved(column * VIEW_WIDTH, row * VIEW_HEIGHT);
        let shot = Shot { view, time: 0, ..renderer::shot(world, &frame) };
        chunks.start_frame();
        scenery.draw_behind(&mut frame, &shot, chunks);
        scenery.draw(Depth::InFront, &mut frame, &shot, chunks);
        if let Some(surface) = world.level().water() {
            Water::default().draw(&mut frame, &shot, world.level().terrain_during(shot.era), surface);
        }
        let greys = shrunk(frame.pixels());

        // A frame has no alpha, but what hides nothing looks different on black and on white.
        let cover = scenery.layers.iter().any(|layer| layer.depth == Depth::InFront).then(|| {
            let [on_black, on_white] = [Colour::BLACK, Colour::WHITE].map(|behind| {
                frame.fill(frame.rect(), behind);
                scenery.draw(Depth::InFront, &mut frame, &shot, chunks);
                shrunk(frame.pixels())
            });
            Box::new(std::array::from_fn(|at| !on_white[at].saturating_sub(on_black[at])))
        });
        let is_used = |plane: &Plane| **plane != [0; AREA];
        Self { greys: Some(greys).filter(is_used), cover: cover.filter(is_used) }
    }

    pub fn greys(&self) -> &[u8; AREA] {
        self.greys.as_deref().unwrap_or(&[0; AREA])
    }

    /// How much of each pixel the layers in front of the player hide, if they hide any.
    pub fn cover(&self) -> Option<&[u8; AREA]> {
        self.cover.as_deref()
    }
}

impl Bytes for Arc<Patch> {
    fn bytes(&self) -> usize {
        [&self.greys, &self.cover].into_iter().flatten().count() * AREA
    }
}

/// The pixels of a line that one small pixel covers, each with its share in 84ths.
#[inline(always)]
fn covered(small: usize, length: usize) -> impl Iterator<Item = (usize, u32)> {
    let (start, end) = (small * length, (small + 1) * length);
    (start / SIDE..end.div_ceil(SIDE)).map(move |at| (at, (end.min((at + 1) * SIDE) - start.max(at * SIDE)) as u32))
}

/// The mean grey of the area of a frame under each small pixel.
#[multiversion(targets("x86_64+avx2"))]
fn shrunk(pixels: &[u32]) -> Plane {
    const WHOLE: u32 = (WIDTH * HEIGHT) as u32;
    let mut sums = vec![[0u32; WIDTH]; SIDE];
    for (row, sums) in sums.iter_mut().enumerate() {
        for (y, share) in covered(row, HEIGHT) {
            sums.iter_mut().zip(&pixels[y * WIDTH..][..WIDTH]).for_each(|(sum, &pixel)| *sum += grey(pixel) * share);
        }
    }
    let mut plane = Box::new([0; AREA]);
    for column in 0..SIDE {
        let mut totals = [WHOLE / 2; SIDE];
        for (x, share) in covered(column, WIDTH) {
            totals.iter_mut().zip(&sums).for_each(|(total, sums)| *total += sums[x] * share);
        }
        plane[column..].iter_mut().step_by(SIDE).zip(totals).for_each(|(small, total)| *small = (total / WHOLE) as u8);
    }
    plane
}
