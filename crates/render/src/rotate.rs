//! Turns pixel art without breaking its lines, after the RotSprite method: enlarge smoothly, turn, then shrink.

use std::collections::HashMap;
use std::f32::consts::TAU;

use crate::{Colour, Image};

const LONGEST_SIDE: u32 = 256;
const DOUBLINGS: u32 = 3;
const SCALE: f32 = (1 << DOUBLINGS) as f32;

/// An image that is ready to turn about the middle of one pixel.
pub(crate) struct Turntable {
    image: Image,
    /// The last doubling is left to `turned`, which needs few of its pixels.
    enlarged: Image,
    pivot: (i32, i32),
    radius: i32,
    by_angle: HashMap<u8, Image>,
}

impl Turntable {
    /// Whether turning it would take a reasonable time and room.
    pub fn can_turn(image: &Image, (x, y): (i32, i32)) -> bool {
        image.width().max(image.height()).max(x.unsigned_abs()).max(y.unsigned_abs()) <= LONGEST_SIDE
    }

    pub fn new(image: &Image, pivot: (i32, i32)) -> Self {
        let places = (0..image.height() as i32).flat_map(|y| (0..image.width() as i32).map(move |x| (x, y)));
        let visible = places.filter(|&(x, y)| image.pixel(x, y).alpha() != 0);
        let radius =
            visible.clone().map(|(x, y)| (x - pivot.0).pow(2) + (y - pivot.1).pow(2)).max().unwrap_or(0).isqrt() + 1;
        // Enlarging is slow, so the clear margin goes first.
        let shown = visible.fold((pivot.0, pivot.1, pivot.0, pivot.1), |(left, top, right, bottom), (x, y)| {
            (left.min(x), top.min(y), right.max(x), bottom.max(y))
        });
        let (left, top, right, bottom) = (shown.0 - 1, shown.1 - 1, shown.2 + 2, shown.3 + 2);
        let image = image.crop(left, top, (right - left) as u32, (bottom - top) as u32);
        let pivot = (pivot.0 - left, pivot.1 - top);
        let enlarged = (1..DOUBLINGS).fold(image.clone(), |image, _| {
            Image::from_fn(image.width() * 2, image.height() * 2, |x, y| doubled_pixel(&image, x, y))
        });
        Self { image, enlarged, pivot, radius, by_angle: HashMap::new() }
    }

    /// Turns it clockwise by 256ths of a turn. The result is square, and the pivot is its middle pixel.
    pub fn turned(&mut self, angle: u8) -> &Image {
        self.by_angle.entry(angle).or_insert_with(|| {
            let (sin, cos) = (f32::from(angle) * TAU / 256.0).sin_cos();
            let side = 2 * self.radius as u32 + 1;
            Image::from_fn(side, side, |x, y| {
                let (x, y) = ((x - self.radius) as f32, (y - self.radius) as f32);
                let enlarge = |offset: f32, pivot: i32| ((offset + pivot as f32 + 0.5) * SCALE).floor() as i32;
                let (across, down) =
                    (enlarge(x * cos + y * sin, self.pivot.0), enlarge(y * cos - x * sin, self.pivot.1));
                // Quarter turns lose nothing, so they need no smoothing.
                if angle.is_multiple_of(64) {
                    self.image.pixel(across >> DOUBLINGS, down >> DOUBLINGS)
                } else {
                    doubled_pixel(&self.enlarged, across, down)
                }
            })
        })
    }
}

/// A pixel of the image at twice the size, by the Scale2x rule.
#[inline(always)]
fn doubled_pixel(image: &Image, x: i32, y: i32) -> Colour {
    let (towards_x, towards_y) = ((x & 1) * 2 - 1, (y & 1) * 2 - 1);
    let at = |dx, dy| image.pixel((x >> 1) + dx, (y >> 1) + dy);
    let (beside, above_or_below) = (at(towards_x, 0), at(0, towards_y));
    let is_corner = beside == above_or_below && beside != at(-towards_x, 0) && beside != at(0, -towards_y);
    if is_corner { beside } else { at(0, 0) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Flip;

    #[test]
    fn a_quarter_turn_loses_nothing() {
        let image = Image::from_fn(5, 5, |x, y| Colour::rgb(x as u8 / 2, y as u8 / 2, 0));
        let clockwise = image.flipped(Flip { x: true, y: false, diagonal: true });
        assert_eq!(Turntable::new(&image, (2, 2)).turned(64).crop(1, 1, 5, 5), clockwise);
    }

    #[test]
    fn a_turned_line_stays_whole_and_gains_no_colours() {
        let turned = Turntable::new(&Image::from_fn(21, 1, |_, _| Colour::WHITE), (10, 0)).turned(32).clone();
        assert!((-6..=6).all(|step| turned.pixel(11 + step, 11 + step) == Colour::WHITE));
        assert!(turned.pixels().iter().all(|pixel| [Colour::WHITE, Colour::CLEAR].contains(pixel)));
    }
}
