//! What has to be known of a whole map before any of it is built: how large it is, and which pictures are ground.

use super::VIEW;
use super::warnings::Warnings;
use super::words::{COLLISION_NAMES, Class, GROUND_NAMES, Role, is_plain_shape, mentions};
use crate::Problem;
use crate::collision::{Area, Transform};
use crate::tiled::document::{Document, Layer, LayerContent, Object, Shape, TileRef};

const LARGEST: f64 = groundspeed::limits::LEVEL_SIDE as f64;
/// A layer that covers more of the map than this leaves nowhere to play, so it is a backdrop.
const BACKDROP_SHARE: f64 = 0.9;

impl Layer {
    /// Only such layers can be touched.
    pub(super) fn moves_with_level(&self) -> bool {
        self.style.parallax == (1.0, 1.0) && !self.scrolls_by_lines()
    }

    pub(super) fn is_named(&self, beginnings: &[&str]) -> bool {
        self.style.names.iter().any(|name| mentions(name, beginnings))
    }

    pub(super) fn objects(&self) -> &[Object] {
        if let LayerContent::Objects { objects, .. } = &self.content { objects } else { &[] }
    }

    /// The square pixels of its tiles and tile objects.
    fn tiled_area(&self, cell_size: (u32, u32)) -> f64 {
        if let LayerContent::Tiles(cells) = &self.content {
            return cells.len() as f64 * f64::from(cell_size.0) * f64::from(cell_size.1);
        }
        let pictures = self.objects().iter().filter(|object| matches!(object.shape, Shape::Tile(_)));
        pictures.map(|object| object.size.0 * object.size.1).sum()
    }

    /// Whether any of its pictures has been given collision.
    fn has_solid_art(&self, cell_size: (u32, u32)) -> bool {
        let is_solid = |class| matches!(class, Some(Class::Terrain(Role::Ground | Role::Ledge)));
        let is_marked =
            |tile: &TileRef| is_solid(tile.class()) || tile.details().is_some_and(|tile| !tile.shapes.is_empty());
        let class = Class::of_layer(&self.style);
        match &self.content {
            _ if !self.moves_with_level() || class == Some(Class::Terrain(Role::Decoration)) => false,
            LayerContent::Image { .. } => is_solid(class),
            _ if is_solid(class) && self.tiled_area(cell_size) > 0.0 => true,
            LayerContent::Tiles(cells) => cells.iter().any(|(.., tile)| is_marked(tile)),
            LayerContent::Objects { objects, .. } => objects.iter().any(|object| match &object.shape {
                Shape::Tile(tile) => is_marked(tile) || is_solid(Class::of_object(object)),
                _ => false,
            }),
        }
    }

    fn has_drawn_ground(&self) -> bool {
        let is_ground = |object: &Object| match Class::of_object(object).or(Class::of_layer(&self.style)) {
            Some(class) => matches!(class, Class::Terrain(Role::Ground | Role::Ledge)),
            None => is_plain_shape(object, &self.style),
        };
        self.moves_with_level() && self.objects().iter().any(is_ground)
    }
}

impl TileRef {
    /// What the tile or its tileset says that it is.
    pub(super) fn class(&self) -> Option<Class> {
        let own = self.details().and_then(|tile| Class::stated(tile.class.as_deref(), &tile.properties));
        own.or_else(|| Class::stated(self.tileset.class.as_deref(), &self.tileset.properties))
    }
}

/// The part of the map that becomes the level. It is at least as large as the view.
pub(super) fn extent(document: &Document) -> Result<Area, Problem> {
    let area = document.size.map_or_else(|| extent_of_content(document), Area::of_size);
    let area = Area { top: area.top.min(area.bottom - VIEW.1), right: area.right.max(area.left + VIEW.0), ..area };
    let (width, height) = area.size();
    if width > LARGEST || height > LARGEST {
        let fault = format!("the map is {width} by {height} pixels, and a level can be at most {LARGEST} each way");
        return Err(document.place.problem(fault, "resize the map, or look for something left far from the rest"));
    }
    Ok(area)
}

/// Everything that can be touched, with a screen of sky above it.
fn extent_of_content(document: &Document) -> Area {
    let (width, height) = (f64::from(document.cell_size.0), f64::from(document.cell_size.1));
    let mut points = Vec::new();
    for layer in document.layers.iter().filter(|layer| layer.moves_with_level()) {
        let offset = Transform::NONE.moved(layer.style.offset);
        points.extend(layer.objects().iter().flat_map(|object| object.area(offset).corners()));
        if let LayerContent::Tiles(cells) = &layer.content {
            let corners = cells.iter().flat_map(|&(column, row, _)| [(column, row), (column + 1, row + 1)]);
            let pixels =
                corners.map(|(column, row)| offset.apply((f64::from(column) * width, f64::from(row) * height)));
            points.extend(Area::around(pixels).into_iter().flat_map(Area::corners));
        }
    }
    let Area { left, top, right, bottom } = Area::around(points).unwrap_or(Area::of_size(VIEW));
    // Whole cells, so that what is on the grid in Tiled is on the grid in the level.
    let cell_edge = |pixels: f64| (pixels / 16.0).floor() * 16.0;
    Area { left: cell_edge(left), top: cell_edge(top - VIEW.1), right: right.ceil(), bottom: bottom.ceil() }
}

/// The indices of the layers whose pictures are taken for ground though nothing says so.
pub(super) fn presumed_ground(document: &Document, extent: Area, warnings: &mut Warnings) -> Vec<usize> {
    let layers = &document.layers;
    let says_so = |layer: &Layer| {
        layer.has_solid_art(document.cell_size) || layer.is_named(COLLISION_NAMES) && layer.has_drawn_ground()
    };
    if layers.iter().any(says_so) {
        return Vec::new();
    }
    let area = |index: &usize| layers[*index].tiled_area(document.cell_size);
    let could_be = |index: &usize| {
        let layer = &layers[*index];
        let leaves_room = (1.0..BACKDROP_SHARE * extent.size().0 * extent.size().1).contains(&area(index));
        layer.style.visible && layer.moves_with_level() && Class::of_layer(&layer.style).is_none() && leaves_room
    };
    let candidates = (0..layers.len()).filter(could_be);
    let named: Vec<_> = candidates.clone().filter(|&index| layers[index].is_named(GROUND_NAMES)).collect();
    if !named.is_empty() || layers.iter().any(Layer::has_drawn_ground) {
        return named;
    }
    let fullest = candidates.max_by(|a, b| area(a).total_cmp(&area(b)));
    if let Some(index) = fullest {
        warnings.add(
            &layers[index].place,
            "nothing in the map says what is solid, so this layer's pictures are taken for the ground",
            "give each solid layer the property `collision` with the value `ground`",
        );
    }
    fullest.into_iter().collect()
}
