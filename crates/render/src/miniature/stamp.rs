//! Sprites, shrunk.

use std::f32::consts::TAU;

use groundspeed::{Point, VIEW_HEIGHT, VIEW_WIDTH};

use super::kept::{Bytes, Kept};
use super::{SIDE, grey};
use crate::{Flip, Image, Rect};

/// A sprite is shrunk for this many places within a small pixel, each way, so that it moves smoothly.
const PHASES: i32 = 2;
/// Angles are rounded to this many 256ths of a turn.
const ANGLE_STEP: u8 = 16;
/// The points of a small pixel that are looked at, each way.
const SAMPLES: i32 = 6;
const KEPT_BYTES: usize = 16 << 20;
/// The pixels of the level in a small one.
const SCALE: (f32, f32) = (VIEW_WIDTH as f32 / SIDE as f32, VIEW_HEIGHT as f32 / SIDE as f32);

/// How an image is drawn: mirrored about its origin, and then turned clockwise about that.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Look {
    pub origin: (i32, i32),
    pub flip: Flip,
    pub angle: u8,
    /// Two thirds of the way to white. In his own greys a player is lost against sand and leaves.
    pub is_pale: bool,
}

struct Stamp {
    /// Its small pixels, from the one that holds the origin.
    rect: Rect,
    /// The grey and the alpha of each, row by row.
    pixels: Vec<(u8, u8)>,
    /// While this is held, no other image can have the address that the stamp is kept by.
    _source: Image,
}

impl Bytes for Stamp {
    fn bytes(&self) -> usize {
        size_of_val(&self.pixels[..])
    }
}

/// By the address of the image's pixels, the look and the phase.
pub(super) struct Stamps(Kept<(usize, Look, (i32, i32)), Stamp>);

impl Default for Stamps {
    fn default() -> Self {
        Self(Kept::new(KEPT_BYTES))
    }
}

impl Stamps {
    /// The small pixels of an image whose origin is at a point of the level, and where they are on the level's grid.
    pub fn place(&mut self, image: &Image, look: Look, at: Point) -> (&[(u8, u8)], Rect) {
        let fine = |pixel: i32, view: i32| ((2 * pixel + 1) * SIDE * PHASES).div_euclid(2 * view);
        let (x, y) = (fine(at.x, VIEW_WIDTH), fine(at.y, VIEW_HEIGHT));
        let phase = (x.rem_euclid(PHASES), y.rem_euclid(PHASES));
        let look = Look { angle: look.angle.wrapping_add(ANGLE_STEP / 2) / ANGLE_STEP * ANGLE_STEP, ..look };
        let stamp = self.0.get_or_make((image.pixels().as_ptr().addr(), look, phase), || Stamp::of(image, look, phase));
        (&stamp.pixels, stamp.rect.moved(x.div_euclid(PHASES), y.div_euclid(PHASES)))
    }
}

impl Stamp {
    fn of(image: &Image, Look { origin, flip, angle, is_pale }: Look, phase: (i32, i32)) -> Self {
        let (sin, cos) = (f32::from(angle) * TAU / 256.0).sin_cos();
        let mirrored = |is_flipped: bool, along: f32| if is_flipped { -along } else { along };
        let sample = |column: i32, row: i32, sample: i32| {
            let from_origin = |small: i32, sample: i32, phase: i32| {
                small as f32 + (sample as f32 + 0.5) / SAMPLES as f32 - (phase as f32 + 0.5) / PHASES as f32
            };
            let x = from_origin(column, sample % SAMPLES, phase.0) * SCALE.0;
            let y = from_origin(row, sample / SAMPLES, phase.1) * SCALE.1;
            let (across, down) = (mirrored(flip.x, x * cos + y * sin), mirrored(flip.y, y * cos - x * sin));
            image.pixel(origin.0.saturating_add(across.round() as i32), origin.1.saturating_add(down.round() as i32))
        };
        let shrink = |(column, row): (i32, i32)| {
            let colours = (0..SAMPLES * SAMPLES).map(|number| sample(column, row, number));
            let (light, alpha) = colours.fold((0, 0), |(light, alpha), colour| {
                (light + grey(colour.0) * u32::from(colour.alpha()), alpha + u32::from(colour.alpha()))
            });
            let grey = (light / alpha.max(1)) as u8;
            (if is_pale { 170 + grey / 3 } else { grey }, (alpha / (SAMPLES * SAMPLES) as u32) as u8)
        };

        let furthest = |origin: i32, size: u32| (origin as f32).abs().max((size as f32 - origin as f32).abs());
        let (wide, high) = (furthest(origin.0, image.width()), furthest(origin.1, image.height()));
        let reach = |pixels: f32, scale: f32| ((pixels / scale) as i32).min(2 * SIDE) + 1;
        let reach_x = reach(wide * cos.abs() + high * sin.abs(), SCALE.0);
        let reach_y = reach(wide * sin.abs() + high * cos.abs(), SCALE.1);
        let around = Rect::new(-reach_x, -reach_y, 2 * reach_x + 1, 2 * reach_y + 1);
        let all: Vec<_> = places(around).map(|place| (place, shrink(place))).collect();

        let seen = all.iter().filter(|(_, (_, alpha))| *alpha > 0).map(|&((x, y), _)| Rect::new(x, y, 1, 1));
        let rect = seen.reduce(around_both).unwrap_or(Rect::new(0, 0, 0, 0));
        let kept = all.into_iter().filter(|((x, y), _)| rect.xs().contains(x) && rect.ys().contains(y));
        Self { rect, pixels: kept.map(|(_, pixel)| pixel).collect(), _source: image.clone() }
    }
}

fn places(rect: Rect) -> impl Iterator<Item = (i32, i32)> {
    rect.ys().flat_map(move |y| rect.xs().map(move |x| (x, y)))
}

fn around_both(a: Rect, b: Rect) -> Rect {
    Rect {
        left: a.left.min(b.left),
        top: a.top.min(b.top),
        right: a.right.max(b.right),
        bottom: a.bottom.max(b.bottom),
    }
}
