//! A hero's icon, signpost and portrait, made from one picture of him.

use std::f32::consts::TAU;

use crate::sheet::{Animation, Cel, Sheet};
use crate::{Colour, Image, Rect};

const ICON: u32 = 16;
const PORTRAIT: (u32, u32) = (96, 70);
/// More pictures than this are left out of a portrait.
const LONGEST_PORTRAIT: usize = 256;
const RAYS: [Colour; 2] = [Colour::rgb(36, 96, 184), Colour::rgb(60, 140, 216)];
/// The field of the built-in signpost's medallion: its centre and radius.
const FIELD: ((i32, i32), f32) = ((24, 18), 13.5);
/// The steps of its spin that show a face, and the degrees by which each is turned.
const FACES: [(usize, f32); 5] = [(4, -65.0), (5, -35.0), (6, 0.0), (7, 35.0), (8, 65.0)];
const FACE: u32 = 22;

/// The box around what can be seen of an image, or all of an empty one.
pub(super) fn outline(image: &Image) -> Rect {
    let whole = Rect::new(0, 0, image.width() as i32, image.height() as i32);
    let pixels = whole.ys().flat_map(|y| whole.xs().map(move |x| Rect::new(x, y, 1, 1)));
    let around =
        |a: Rect, b: Rect| Rect { left: a.left.min(b.left), top: a.top, right: a.right.max(b.right), bottom: b.bottom };
    pixels.filter(|it| image.pixel(it.left, it.top).alpha() > 0).reduce(around).unwrap_or(whole)
}

fn trimmed(image: &Image) -> Image {
    let Rect { left, top, right, bottom } = outline(image);
    image.crop(left, top, (right - left) as u32, (bottom - top) as u32)
}

/// The upper part of a tall figure, or all of a squat one.
pub(super) fn head(standing: &Image) -> Image {
    let figure = trimmed(standing);
    let (width, height) = (figure.width(), figure.height());
    if height <= width { figure } else { trimmed(&figure.crop(0, 0, width, (height * 3).div_ceil(5))) }
}

pub(super) fn centred(image: Image) -> Animation {
    let origin = (image.width() as i32 / 2, image.height() as i32 / 2);
    Animation::still(image, origin)
}

/// The image within a size, in the same shape. Each pixel is the mean of those that it covers.
fn shrunk(image: &Image, (most_width, most_height): (u32, u32)) -> Image {
    let (width, height) = (image.width() as f32, image.height() as f32);
    let scale = (width / most_width as f32).max(height / most_height as f32);
    if scale <= 1.0 {
        return image.clone();
    }
    let span = |at: i32| (at as f32 * scale) as i32..((at + 1) as f32 * scale) as i32;
    Image::from_fn((width / scale).round().max(1.0) as u32, (height / scale).round().max(1.0) as u32, |x, y| {
        let (mut sums, mut weight) = ([0; 3], 0);
        for [red, green, blue, alpha] in span(y).flat_map(|y| span(x).map(move |x| image.pixel(x, y).to_rgba())) {
            sums.iter_mut().zip([red, green, blue]).for_each(|(sum, it)| *sum += u64::from(it) * u64::from(alpha));
            weight += u64::from(alpha);
        }
        let [red, green, blue] = sums.map(|sum| (sum / weight.max(1)) as u8);
        Colour::rgba(red, green, blue, (weight / (span(x).len() * span(y).len()).max(1) as u64) as u8)
    })
}

/// Rays that spread from `(0, 0)`.
fn rays(x: f32, y: f32, count: f32) -> Colour {
    RAYS[((y.atan2(x) / TAU + 1.0) * 2.0 * count + 0.5) as usize % 2]
}

pub(super) fn icon(face: &Image) -> Animation {
    centred(shrunk(&trimmed(face), (ICON, ICON)))
}

pub(super) fn signpost(face: &Image) -> Sheet {
    let (mut sheet, face) =
        (Sheet::built_in("signpost").cloned().unwrap_or_default(), shrunk(&trimmed(face), (FACE, FACE)));
    let Some(spin) = sheet.animations.get_mut("spin") else { return sheet };
    let (mut cels, ((middle_x, middle_y), radius)) = (spin.cels.to_vec(), FIELD);
    for (step, degrees) in FACES {
        let (sign, (sin, cos)) = (cels[step].image.clone(), degrees.to_radians().sin_cos());
        cels[step].image = Image::from_fn(sign.width(), sign.height(), |x, y| {
            let (across, down) = (((x - middle_x) as f32 - (1.6 * sin).round()) / cos, y - middle_y);
            if across.hypot(down as f32) > radius {
                return sign.pixel(x, y);
            }
            let on_face = face.pixel(across.round() as i32 + face.width() as i32 / 2, down + face.height() as i32 / 2);
            rays(across, down as f32, 8.0).under(on_face)
        });
    }
    let done = cels[FACES[2].0].clone();
    spin.cels = cels.into();
    sheet.animations.insert("done".to_owned(), Animation::still(done.image, done.origin));
    sheet
}

/// Each picture as large as it can be by whole steps, standing on the lower edge before rays of light.
pub(super) fn portrait(animation: &Animation) -> Animation {
    let (width, height) = PORTRAIT;
    let framed = |cel: &Cel| {
        let small = shrunk(&cel.image, PORTRAIT);
        let zoom = (width / small.width()).min(height / small.height()).max(1);
        let large = small.scaled(small.width() * zoom, small.height() * zoom);
        let (left, top) = ((width - large.width()) as i32 / 2, (height - large.height()) as i32);
        let light = |x: i32, y: i32| rays((x - width as i32 / 2) as f32, (y - height as i32 / 2) as f32, 12.0);
        let image = Image::from_fn(width, height, |x, y| light(x, y).under(large.pixel(x - left, y - top)));
        Cel { image, origin: (0, 0) }
    };
    Animation { cels: animation.cels.iter().take(LONGEST_PORTRAIT).map(framed).collect(), ..animation.clone() }
}
