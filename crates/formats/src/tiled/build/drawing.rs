//! The scenery as it builds up. Skinned ground stays a mask until the end, because holes may yet be cut in it.

use groundspeed_render::{Content, Depth, Ground, LineScroll, Mask, SceneryLayer, Skin};

use crate::collision::Xy;
use crate::tiled::document::Style;

/// From back to front within a layer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Look {
    Wall,
    Behind,
    Picture,
    Ledge,
    Ground,
}

/// How a mask is dressed. Masks that are dressed alike on one layer merge.
#[derive(Clone, PartialEq)]
pub(super) struct Coat {
    pub skin: Skin,
    pub look: Look,
    pub depth: Depth,
}

/// What one of the map's layers shows.
pub(super) struct Drawing<'a> {
    pub style: &'a Style,
    pub line_scroll: Option<LineScroll>,
    pub pictures: Vec<(Content, Depth)>,
    /// In the level's coordinates.
    pub coats: Vec<(Coat, Mask)>,
}

impl Drawing<'_> {
    pub fn paint(&mut self, coat: Coat, mask: &Mask) {
        match self.coats.iter_mut().find(|(known, _)| *known == coat) {
            Some((_, painted)) => painted.add(mask),
            None => self.coats.push((coat, mask.clone())),
        }
    }

    /// `shift` is where the map's origin is in the level.
    pub fn into_layers(self, shift: Xy) -> Vec<SceneryLayer> {
        let Self { style, line_scroll, pictures, coats } = self;
        let layer = |content, depth, offset: Xy| {
            let mut layer = SceneryLayer::new(content);
            layer.depth = depth;
            layer.offset = narrow(offset);
            layer.parallax = narrow(style.parallax);
            layer.line_scroll = line_scroll.clone();
            layer.opacity = style.opacity as f32;
            layer.tint = style.tint;
            layer
        };
        let offset = (style.offset.0 + shift.0, style.offset.1 + shift.1);
        let mut layers: Vec<_> =
            pictures.into_iter().map(|(content, depth)| (Look::Picture, layer(content, depth, offset))).collect();
        for (Coat { skin, look, depth }, mask) in coats.into_iter().filter(|(_, mask)| !mask.is_empty()) {
            let ground = match look {
                Look::Wall => Ground::wall(mask, skin),
                Look::Behind => Ground::behind(mask, skin),
                _ => Ground::new(mask, skin),
            };
            layers.push((look, layer(Content::Ground(ground), depth, (0.0, 0.0))));
        }
        layers.sort_by_key(|&(look, _)| look);
        layers.into_iter().map(|(_, layer)| layer).filter(|_| style.visible).collect()
    }
}

pub(super) fn narrow((x, y): Xy) -> (f32, f32) {
    (x as f32, y as f32)
}
