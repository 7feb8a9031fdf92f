//! The picture being drawn.

use std::ops::Range;

use multiversion::multiversion;

use crate::art::InUse;
use crate::openings::Openings;
use crate::runs::{BAND, Run};
use crate::span::Block;
use crate::water::WetPatches;
use crate::{Colour, Flip, Image, Rect, span};

/// How much of the level shows. Play is the same in each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum View {
    /// 320x224, as on the Mega Drive.
    #[default]
    Classic,
    /// 400x224.
    Wide,
}

/// A screen of `0x00RRGGBB` pixels. Whatever is drawn on it is clipped to it.
#[derive(Clone, PartialEq, Eq)]
pub struct Frame {
    width: i32,
    /// The lines that drawing sees as the whole frame.
    lines: Range<i32>,
    /// What is worth drawing of each line, in the whole frame's numbering.
    pub(crate) openings: Openings,
    pixels: Vec<u32>,
    /// While sprites are drawn over water, what they cover.
    pub(crate) wet: Option<WetPatches>,
    pub(crate) reduces_flashing: bool,
    pub(crate) art: InUse,
}

const HEIGHT: i32 = 224;

impl Frame {
    /// A black screen.
    pub fn new(view: View) -> Self {
        Self::with_width(match view {
            View::Classic => 320,
            View::Wide => 400,
        })
    }

    pub(crate) fn with_width(width: u32) -> Self {
        let width = width as i32;
        Self {
            width,
            lines: 0..HEIGHT,
            openings: Openings::of_width(width),
            wet: None,
            pixels: vec![0; (width * HEIGHT) as usize],
            reduces_flashing: false,
            art: InUse::default(),
        }
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width as u32
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.lines.len() as u32
    }

    /// The whole screen.
    #[doc(hidden)]
    pub fn rect(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height() as i32)
    }

    /// Every pixel, row by row.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// An opaque copy, for a screenshot.
    #[doc(hidden)]
    pub fn to_image(&self) -> Image {
        let colour = |x, y| Colour(self.pixels[(y * self.width + x) as usize]).with_alpha(255);
        Image::from_fn(self.width(), self.height(), colour)
    }

    /// Paints a rectangle, translucently if the colour's alpha is below 255.
    #[doc(hidden)]
    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        let Some(rect) = rect.overlap(self.rect()) else { return };
        for y in rect.ys() {
            let line = self.lines.start + y;
            for shown in self.openings.across(line..line + 1).within(rect.left..rect.right) {
                let pixels = &mut self.row(y)[shown.start as usize..shown.end as usize];
                match colour.alpha() {
                    255 => pixels.fill(colour.rgb_bits()),
                    _ => span::wash(pixels, colour),
                }
            }
        }
    }

    /// Fades the whole screen towards a colour: not at all at 0, and wholly at 255. With reduced flashing, it darkens.
    #[doc(hidden)]
    pub fn fade(&mut self, towards: Colour, amount: u8) {
        let towards = if self.reduces_flashing { Colour::BLACK } else { towards };
        self.fill(self.rect(), towards.with_alpha(amount));
    }

    /// Draws an image with its top-left corner at `(x, y)`, multiplied by `tint`.
    #[doc(hidden)]
    pub fn draw_image(&mut self, image: &Image, x: i32, y: i32, flip: Flip, tint: Colour) {
        let (width, height) = image.flipped_size(flip);
        let Some(visible) = Rect::new(x, y, width, height).overlap(self.rect()) else { return };
        if let Some(wet) = &mut self.wet {
            wet.note(visible.moved(0, self.lines.start), &self.pixels, self.width);
        }
        if flip.diagonal {
            return self.paint(visible, tint, |at_x, at_y| image.flipped_pixel(at_x - x, at_y - y, flip));
        }
        let (image, tint) = image.mirrored(flip.x, flip.y).tinted(tint);
        draw_runs(self, image, (x, y), visible, tint);
    }

    /// Draws the colour that a function gives for each pixel of a rectangle.
    pub(crate) fn paint(&mut self, rect: Rect, tint: Colour, colour_at: impl Fn(i32, i32) -> Colour) {
        let Some(rect) = rect.overlap(self.rect()) else { return };
        for y in rect.ys() {
            for (x, pixel) in rect.xs().zip(&mut self.row(y)[rect.left as usize..]) {
                let colour = colour_at(x, y);
                match colour.alpha() {
                    0 => {}
                    255 if tint == Colour::WHITE => *pixel = colour.rgb_bits(),
                    _ => *pixel = colour.tinted(tint).over(*pixel),
                }
            }
        }
    }

    /// Draws copies of an image side by side, one above another, or both. One copy is at `(x, y)`.
    pub(crate) fn draw_repeated(&mut self, image: &Image, (x, y): (i32, i32), repeat: (bool, bool), tint: Colour) {
        for top in copies_at(y, image.height(), self.height(), repeat.1) {
            for left in copies_at(x, image.width(), self.width(), repeat.0) {
                self.draw_image(image, left, top, Flip::NONE, tint);
            }
        }
    }

    /// Whether anything drawn on a rectangle could be seen.
    pub(crate) fn shows(&self, columns: Range<i32>, lines: Range<i32>) -> bool {
        self.openings.across(self.lines.start + lines.start..self.lines.start + lines.end).meets(&columns)
    }

    /// Draws on some lines as if they were the whole frame.
    pub(crate) fn within(&mut self, lines: Range<i32>, draw: impl FnOnce(&mut Self)) {
        let whole = std::mem::replace(&mut self.lines, lines);
        draw(self);
        self.lines = whole;
    }

    pub(crate) fn pixels_mut(&mut self) -> &mut [u32] {
        &mut self.pixels
    }

    #[inline(always)]
    pub(crate) fn row(&mut self, y: i32) -> &mut [u32] {
        &mut self.pixels[((self.lines.start + y) * self.width) as usize..][..self.width as usize]
    }
}

/// Draws the `visible` part of an image whose top-left is at `corner`.
#[multiversion(targets("x86_64+avx2"))]
fn draw_runs(frame: &mut Frame, image: &Image, corner: (i32, i32), visible: Rect, tint: Colour) {
    let (x, y) = corner;
    let (runs, colours, part) = (image.runs(), &image.runs().colours, visible.moved(-x, -y));
    for band in part.top / BAND..=(part.bottom - 1) / BAND {
        let (rows, runs) = (part.top.max(band * BAND)..part.bottom.min((band + 1) * BAND), runs.in_band(band));
        if runs.is_empty() {
            continue;
        }
        let line = frame.lines.start + y + rows.start;
        let open = frame.openings.across(line..line + rows.len() as i32);
        for Run { columns, cover, start } in runs.iter().take_while(|run| run.columns.start < part.right) {
            for shown in open.within(x + columns.start.max(part.left)..x + columns.end.min(part.right)) {
                let skipped = (rows.start % BAND) as usize * columns.len() + (shown.start - x - columns.start) as usize;
                let block = Block {
                    pixels: &mut frame.pixels[(line * frame.width + shown.start) as usize..],
                    colours: &colours[start + skipped..],
                    strides: (frame.width as usize, columns.len()),
                    size: (shown.len(), rows.len()),
                };
                block.draw(*cover, tint);
            }
        }
    }
}

/// Where each copy of an image that reaches the screen starts, along one axis. One is at `at`.
pub(crate) fn copies_at(at: i32, size: u32, screen: u32, repeats: bool) -> impl Iterator<Item = i32> + Clone {
    let size = size.max(1) as i32;
    let places = if repeats { -(-at).rem_euclid(size)..screen as i32 } else { at..at + 1 };
    places.step_by(size as usize)
}

impl std::fmt::Debug for Frame {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Frame({}x{HEIGHT})", self.width)
    }
}
