//! Running totals, by which a small file cannot ask for much memory or time.

use groundspeed::limits::{
    ALL_PIXELS, CELLS, DOCUMENT_BYTES, GROUND_EFFORT, LAYERS, MB, OUTLINE_PIXELS, SHAPE_BYTES, TILES,
};

use super::document::Place;
use crate::Problem;

/// What a map has only so much of.
#[derive(Clone, Copy)]
pub(super) enum Cost {
    Text,
    Layers,
    Cells,
    Tiles,
    ShapeBytes,
    Pixels,
    Effort,
    Outline,
}

/// How much of each has been spent.
#[derive(Clone, Default)]
pub(super) struct Allowance([usize; Cost::Outline as usize + 1]);

impl Allowance {
    /// Blames `place` if this takes the total past its limit.
    pub fn spend(&mut self, cost: Cost, amount: usize, place: &Place) -> Result<(), Problem> {
        const SIMPLER: &str = "use fewer, smaller or simpler shapes and solid pictures";
        let (most, unit, what, cure) = match cost {
            Cost::Text => (DOCUMENT_BYTES, MB, "MB of text", "save its tile layers compressed, or split it"),
            Cost::Layers => (LAYERS, 1, "layers and groups", "merge some"),
            Cost::Cells => (CELLS, 1, "cells in its tile layers", "use a smaller map, larger tiles or fewer layers"),
            Cost::Tiles => (TILES, 1, "tiles in its layers", "use larger tiles, or fewer"),
            Cost::ShapeBytes => (SHAPE_BYTES, MB, "MB of shapes and properties", "use fewer, or shorter ones"),
            Cost::Pixels => (ALL_PIXELS, 1, "pixels in its pictures and tiles", "use fewer, or smaller ones"),
            Cost::Effort => (GROUND_EFFORT, 1 << 14, "million pixels of ground to work through", SIMPLER),
            Cost::Outline => (OUTLINE_PIXELS, 1, "pixels round the edges of its ground", SIMPLER),
        };
        let spent = &mut self.0[cost as usize];
        *spent = spent.saturating_add(amount);
        if *spent > most {
            return Err(place.problem(format!("by here the map has more than {} {what}", most / unit), cure));
        }
        Ok(())
    }
}
