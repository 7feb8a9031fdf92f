//! Outlines and images into runs of pixels. A pixel belongs to a shape if its centre does.

use std::ops::Range;

use groundspeed_render::{Image, Mask};

use super::cells::rows_from_above;
use super::geometry::{Area, Transform, Xy, rectangle};

/// Some pixels of one row.
#[derive(Clone, Debug)]
pub(crate) struct Span {
    pub xs: Range<i32>,
    pub y: i32,
}

/// The pixels whose centres are from `low` to `high`, within `limits`.
fn pixels(low: f64, high: f64, limits: (f64, f64)) -> Range<i32> {
    let first = |edge: f64| (edge.max(limits.0).min(limits.1) - 0.5).ceil() as i32;
    first(low)..first(high)
}

pub(crate) fn polygon_spans(points: &[Xy], clip: Area) -> Vec<Span> {
    let mut crossings = Vec::new();
    for (&from, &to) in points.iter().zip(points.iter().cycle().skip(1)) {
        // Always downwards, so that two shapes that share a side leave no crack.
        let (top, bottom) = if from.1 < to.1 { (from, to) } else { (to, from) };
        for y in pixels(top.1, bottom.1, (clip.top, clip.bottom)) {
            crossings.push((y, top.0 + (bottom.0 - top.0) * (f64::from(y) + 0.5 - top.1) / (bottom.1 - top.1)));
        }
    }
    crossings.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    let span = |pair: &[(i32, f64)]| Span { xs: pixels(pair[0].1, pair[1].1, (clip.left, clip.right)), y: pair[0].0 };
    crossings.chunks_exact(2).map(span).filter(|span| !span.xs.is_empty()).collect()
}

/// The pixels that are at least half as opaque as the image ever gets, so that see-through marker tiles count.
pub(crate) fn opaque_spans(image: &Image, placed: Transform, clip: Area) -> Vec<Span> {
    let threshold = image.pixels().iter().map(|pixel| pixel.alpha()).max().unwrap_or(0).div_ceil(2).max(1);
    let (width, height) = (image.width() as i32, image.height() as i32);
    let back = placed.inverse();
    let (first, second) = (back.apply((0.0, 0.0)), back.apply((1.0, 0.0)));
    let enlarged = (second.0 - first.0).abs() + (second.1 - first.1).abs() < 0.99;
    let alpha = |x: f64, y: f64| image.pixel((x as i32).clamp(0, width - 1), (y as i32).clamp(0, height - 1)).alpha();
    let is_opaque = |x: i32, y: i32| {
        let (x, y) = back.apply((f64::from(x) + 0.5, f64::from(y) + 0.5));
        if !enlarged {
            return alpha(x, y) >= threshold;
        }
        // Blended, or the big pixels of a slope would become stairs.
        let (left, top) = ((x - 0.5).floor(), (y - 0.5).floor());
        let mix = |a: f64, b: f64, share: f64| a + (b - a) * share;
        let row = |y| mix(alpha(left, y).into(), alpha(left + 1.0, y).into(), x - 0.5 - left);
        mix(row(top), row(top + 1.0), y - 0.5 - top) >= f64::from(threshold)
    };
    let mut spans: Vec<Span> = Vec::new();
    for Span { xs, y } in polygon_spans(&placed.apply_all(&rectangle((width.into(), height.into()))), clip) {
        for x in xs.filter(|&x| is_opaque(x, y)) {
            match spans.last_mut() {
                Some(last) if last.y == y && last.xs.end == x => last.xs.end += 1,
                _ => spans.push(Span { xs: x..x + 1, y }),
            }
        }
    }
    spans
}

pub(crate) fn mask_of(spans: impl IntoIterator<Item = Span>) -> Mask {
    let mut mask = Mask::new();
    for span in spans {
        mask.fill_span(span.xs, span.y, true);
    }
    mask
}

/// The solid pixels that have air above them.
pub(super) fn floors(mask: &Mask) -> impl Iterator<Item = Span> {
    let rows = mask.blocks().flat_map(|(left, top)| {
        let rows = rows_from_above(mask, left, top);
        (0..Mask::BLOCK as usize).map(move |y| (left, top + y as i32, rows[y + 1] & !rows[y]))
    });
    rows.flat_map(|(left, y, mut bits)| {
        std::iter::from_fn(move || {
            let start = (bits != 0).then(|| bits.trailing_zeros())?;
            let end = start + (bits >> start).trailing_ones();
            bits &= u64::MAX.checked_shl(end).unwrap_or(0);
            Some(Span { xs: left + start as i32..left + end as i32, y })
        })
    })
}
