//! Tile layers, tile objects and image layers: what they show, and the collision that they bring.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};

use groundspeed_render::{Colour, Content, Flip, Image, Mask, Placed, TileGrid};

use super::Stage;
use super::drawing::narrow;
use super::outline::effort;
use super::words::{Class, Role, Settings, check_terrain_properties};
use crate::Problem;
use crate::collision::{Area, Layers, Span, Transform, Xy, opaque_spans, polygon_spans, rectangle};
use crate::tiled::document::{ImageRef, Layer, Object, Properties, Shape, TileRef};

/// Pixels that do one thing to the player.
struct Part {
    role: Role,
    layers: Layers,
    spans: Vec<Span>,
}

/// The collision of a layer's pictures, which is gathered so that neighbouring tiles make one surface.
#[derive(Default)]
pub(super) struct Gathered(BTreeMap<(Role, Layers), Mask>);

/// The most pixels each way of a tile that is stretched to the grid.
const LARGEST_STRETCHED_TILE: f64 = 1024.0;

/// Mirrors a picture of `size`, and gives its size afterwards.
fn flipped(size: Xy, flip: Flip) -> (Transform, Xy) {
    let (transform, size) =
        if flip.diagonal { (Transform::NONE.transposed(), (size.1, size.0)) } else { (Transform::NONE, size) };
    let mirror = |flips: bool, side: f64| if flips { (-1.0, side) } else { (1.0, 0.0) };
    let (x, y) = (mirror(flip.x, size.0), mirror(flip.y, size.1));
    (transform.scaled((x.0, y.0)).moved((x.1, y.1)), size)
}

fn size_of(image: &Image) -> Xy {
    (image.width().into(), image.height().into())
}

/// The size at which a tile is drawn in a `frame`, and the margin that centres it there.
fn fitted(tile: &TileRef, size: Xy, frame: Xy) -> (Xy, Xy) {
    let scale = (frame.0 / size.0).min(frame.1 / size.1);
    let size = if tile.tileset.keeps_aspect { (size.0 * scale, size.1 * scale) } else { frame };
    (size, ((frame.0 - size.0) / 2.0, (frame.1 - size.1) / 2.0))
}

impl<'a> Stage<'a> {
    pub(super) fn tile_layer(
        &mut self,
        layer: &'a Layer,
        cells: &[(i32, i32, TileRef)],
        class: Option<Class>,
    ) -> Result<(), Problem> {
        let (cell_width, cell_height) = self.document.cell_size;
        let cell: Xy = (cell_width.into(), cell_height.into());
        let mut grid = TileGrid::new(cell_width, cell_height, self.document.order);
        let mut known = HashMap::new();
        let mut gathered = Gathered::default();
        let to_level = self.to_level(layer);
        for (column, row, tile) in cells {
            let corner = to_level.apply((f64::from(*column) * cell.0, f64::from(*row) * cell.1));
            if let Some(kind) = self.kind_of_tile(tile, class).filter(|_| layer.moves_with_level()) {
                let properties = tile.details().map(|tile| tile.properties.clone()).unwrap_or_default();
                let centre = (corner.0 + cell.0 / 2.0, corner.1 + cell.1 / 2.0);
                self.place(kind, &[centre], &properties, tile.flip, &layer.place)?;
                continue;
            }
            let key = (tile.key(), tile.flip);
            if let Entry::Vacant(entry) = known.entry(key) {
                let image = self.images.still(tile, &layer.place)?;
                let own = size_of(&image);
                let frame = (cell.0.min(LARGEST_STRETCHED_TILE), cell.1.min(LARGEST_STRETCHED_TILE));
                let (size, margin) = if tile.tileset.fills_cell { fitted(tile, own, frame) } else { (own, (0.0, 0.0)) };
                let offset = (tile.tileset.offset.0 + margin.0, tile.tileset.offset.1 - margin.1);
                let stretch = |image: Image| {
                    if size == own { image } else { image.scaled(size.0.max(1.0) as u32, size.1.max(1.0) as u32) }
                };
                let id = grid
                    .add_tile(self.images.picture(tile, &layer.place, stretch)?, (offset.0 as i32, offset.1 as i32));
                let (mirror, shown) = flipped(size, tile.flip);
                let placed = Transform::NONE.scaled((size.0 / own.0, size.1 / own.1)).then(mirror);
                let placed = placed.moved((offset.0, offset.1 + cell.1 - shown.1));
                let reach = Area::around(placed.apply_all(&rectangle(own)))
                    .unwrap_or(self.area)
                    .grown(cell.0.max(cell.1).min(256.0));
                let clip = Area { bottom: offset.1 + cell.1, ..reach };
                entry.insert((id, self.parts(layer, tile, None, class, placed, clip)?));
            }
            let (id, parts) = &known[&key];
            grid.set(*column, *row, *id, tile.flip);
            self.gather(&mut gathered, layer, parts, corner)?;
        }
        self.finish_art(layer, gathered, vec![Content::Tiles(grid)])
    }

    /// Gathers a tile object's collision and returns its picture.
    pub(super) fn tile_object(
        &mut self,
        layer: &Layer,
        object: &Object,
        tile: &TileRef,
        class: Option<Class>,
        gathered: &mut Gathered,
    ) -> Result<Placed, Problem> {
        let own = size_of(&self.images.still(tile, &object.place)?);
        let frame = if object.size.0 > 0.0 && object.size.1 > 0.0 { object.size } else { own };
        let (size, margin) = fitted(tile, own, frame);
        let (anchor, offset) = (tile.tileset.anchor, tile.tileset.offset);
        let anchor = (
            (anchor.0 * frame.0 - margin.0) / size.0 - offset.0 / own.0,
            (anchor.1 * frame.1 - margin.1) / size.1 - offset.1 / own.1,
        );
        let (mirror, shown) = flipped(own, tile.flip);
        let unit = mirror.scaled((1.0 / shown.0, 1.0 / shown.1));
        let placed =
            unit.moved((-anchor.0, -anchor.1)).scaled(size).then(object.transform()).then(self.to_level(layer));
        let bottom = Area::around(placed.apply_all(&rectangle(own))).map_or(0.0, |area| area.bottom);
        let clip = Area { bottom: bottom.min(self.area.bottom), ..self.area };
        let parts = self.parts(layer, tile, Some(object), class, placed, clip)?;
        self.gather(gathered, layer, &parts, (0.0, 0.0))?;

        let mut picture =
            Placed::new(self.images.picture(tile, &object.place, |image| image)?, narrow(object.position));
        (picture.anchor, picture.size) = (narrow(anchor), narrow(size));
        (picture.rotation, picture.flip) = (object.rotation as f32, tile.flip);
        Ok(picture)
    }

    pub(super) fn image_layer(
        &mut self,
        layer: &'a Layer,
        source: &ImageRef,
        repeats: (bool, bool),
        class: Option<Class>,
    ) -> Result<(), Problem> {
        let image = self.images.whole(source)?;
        let mut gathered = Gathered::default();
        if let Some(role) =
            class.and_then(Class::role).filter(|&role| role != Role::Decoration && layer.moves_with_level())
        {
            let mut shape = image.clone();
            if image.pixels().iter().all(|pixel| pixel.alpha() == 255) {
                shape = image.without_colour(image.pixels().first().copied().unwrap_or(Colour::CLEAR));
                let fault = "the image has no transparency, so the colour of its top-left pixel is taken for air";
                self.warnings.add(
                    &layer.place,
                    fault,
                    "make the air transparent, or set the layer's Transparent Color",
                );
            }
            let size = size_of(&image);
            let layers = Settings(&[&layer.style.properties]).layers(&mut self.warnings);
            let part = [Part { role, layers, spans: opaque_spans(&shape, Transform::NONE, Area::of_size(size)) }];
            let corner = self.to_level(layer).apply((0.0, 0.0));
            let copies = |repeats: bool, at: f64, step: f64, end: f64| {
                let (first, count) =
                    if repeats { (at.rem_euclid(step) - step, (end / step) as u32 + 2) } else { (at, 1) };
                (0..count).map(move |copy| first + f64::from(copy) * step)
            };
            for y in copies(repeats.1, corner.1, size.1, self.area.bottom) {
                for x in copies(repeats.0, corner.0, size.0, self.area.right) {
                    self.gather(&mut gathered, layer, &part, (x, y))?;
                }
            }
        }
        self.finish_art(layer, gathered, vec![Content::Image { image, repeat_x: repeats.0, repeat_y: repeats.1 }])
    }

    /// A tile's collision shapes if it has any, or else its opaque pixels if it or its layer is solid.
    fn parts(
        &mut self,
        layer: &Layer,
        tile: &TileRef,
        object: Option<&Object>,
        layer_class: Option<Class>,
        placed: Transform,
        clip: Area,
    ) -> Result<Vec<Part>, Problem> {
        let nothing = Properties::new();
        let tile_properties = tile.details().map_or(&nothing, |tile| &tile.properties);
        let own_properties = object.map_or(tile_properties, |object| &object.properties);
        check_terrain_properties(own_properties, &[], &mut self.warnings);
        let (object_role, layer_role) =
            (object.and_then(Class::of_object).and_then(Class::role), layer_class.and_then(Class::role));
        let is_scenery = object_role.or(layer_role) == Some(Role::Decoration);
        let role = object_role.or(tile.class().and_then(Class::role)).or(layer_role);
        if is_scenery || role == Some(Role::Decoration) || !layer.moves_with_level() {
            return Ok(Vec::new());
        }
        let mut parts = Vec::new();
        for shape in
            tile.details().iter().flat_map(|tile| &tile.shapes).filter(|shape| !matches!(shape.shape, Shape::Point))
        {
            let settings =
                Settings(&[&shape.properties, own_properties, &tile.tileset.properties, &layer.style.properties]);
            let role = Class::of_object(shape).and_then(Class::role).or(role).unwrap_or(Role::Ground);
            let spans = self.spans_of(shape, placed, role, settings, clip)?;
            parts.push(Part { role, layers: settings.layers(&mut self.warnings), spans });
        }
        if let Some(role) = role.filter(|_| parts.is_empty()) {
            let layers = Settings(&[own_properties, &tile.tileset.properties, &layer.style.properties])
                .layers(&mut self.warnings);
            let image = self.images.still(tile, &layer.place)?;
            let covered = polygon_spans(&placed.apply_all(&rectangle(size_of(&image))), clip);
            self.spend(16 * effort(&covered) + image.pixels().len() / 16, &layer.place)?;
            parts.push(Part { role, layers, spans: opaque_spans(&image, placed, clip) });
        }
        Ok(parts)
    }

    fn gather(&mut self, gathered: &mut Gathered, layer: &Layer, parts: &[Part], corner: Xy) -> Result<(), Problem> {
        let (left, top) = (corner.0.round() as i32, corner.1.round() as i32);
        let (width, height) = self.size();
        for part in parts {
            self.spend(effort(&part.spans), &layer.place)?;
            let mask = gathered.0.entry((part.role, part.layers)).or_default();
            for Span { xs, y } in &part.spans {
                let y = y.saturating_add(top);
                if (0..height).contains(&y) {
                    mask.fill_span(
                        xs.start.saturating_add(left).max(0)..xs.end.saturating_add(left).min(width),
                        y,
                        true,
                    );
                }
            }
        }
        Ok(())
    }

    /// A layer that has a skin of its own shows that instead of its pictures.
    pub(super) fn finish_art(
        &mut self,
        layer: &'a Layer,
        gathered: Gathered,
        pictures: Vec<Content>,
    ) -> Result<(), Problem> {
        let settings = Settings(&[&layer.style.properties]);
        let is_objects = pictures.iter().any(|content| matches!(content, Content::Placed(_)));
        let skin = if is_objects || gathered.0.is_empty() { None } else { self.skin(settings, "none")? };
        if skin.is_none() {
            let depth = settings.depth(&mut self.warnings);
            self.drawing().pictures.extend(pictures.into_iter().map(|content| (content, depth)));
        }
        for ((role, layers), mask) in gathered.0 {
            self.add_terrain(&mask, role, layers, skin.clone(), settings, &layer.place)?;
        }
        Ok(())
    }
}
