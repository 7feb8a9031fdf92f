//! Object layers: drawn ground, markers, and the simulation's objects.

use std::collections::BTreeSet;

use groundspeed::limits::OBJECTS;
use groundspeed::{Kind, Placement, Point};
use groundspeed_render::{Content, Flip, PlacedPictures};

use super::Stage;
use super::art::Gathered;
use super::loops::{Loop, properties_of};
use super::words::{
    COLLISION_NAMES, Class, Role, START_NAMES, Settings, check_terrain_properties, is_plain_shape, mentions,
};
use crate::Problem;
use crate::collision::{Area, Xy, mask_of, spaced};
use crate::tiled::document::{Document, Layer, LayerContent, Object, Place, Properties, Shape, TileRef};

const RING: &str = "ring";
pub(super) const SWITCHER: &str = "layer_switcher";
const RING_SIZE: f64 = 16.0;
const RING_SPACING: f64 = 24.0;

impl<'a> Stage<'a> {
    pub(super) fn object_layer(
        &mut self,
        layer: &'a Layer,
        objects: &[Object],
        by_height: bool,
        class: Option<Class>,
    ) -> Result<(), Problem> {
        let mut gathered = Gathered::default();
        let mut pictures = Vec::new();
        for object in objects {
            if self.custom_kind(class_of(object)).is_some() {
                self.marker(layer, object, Class::Custom)?;
                continue;
            }
            let own = Class::of_object(object);
            let is_unknown = own.is_none() && object.class.is_some();
            let class = if is_unknown { class.filter(|class| class.role().is_some()) } else { class };
            if own.is_none() && self.note_unknown(layer, object) {
                continue;
            }
            match (&object.shape, own.or(class)) {
                (Shape::Text, _) => {
                    self.warnings.add(&object.place, "text is not drawn", "use an image, or keep it as a note")
                }
                (Shape::Tile(tile), None | Some(Class::Terrain(_))) => {
                    let picture = self.tile_object(layer, object, tile, class, &mut gathered)?;
                    pictures.extend(object.visible.then_some(picture));
                }
                (_, Some(Class::Terrain(role))) => self.drawn(layer, object, role)?,
                (_, Some(class)) => self.marker(layer, object, class)?,
                (_, None) if is_plain_shape(object, &layer.style) => self.drawn(layer, object, Role::Ground)?,
                (_, None) if is_unknown => {}
                (_, None) => self.warnings.add(
                    &object.place,
                    "this object has no class, so it does nothing",
                    Class::suggestion("", self.kinds.names()),
                ),
            }
        }
        if by_height {
            pictures.sort_by(|a, b| a.position.1.total_cmp(&b.position.1));
        }
        let content = (!pictures.is_empty()).then(|| Content::Placed(PlacedPictures::new(pictures)));
        self.finish_art(layer, gathered, content.into_iter().collect())
    }

    fn custom_kind(&self, name: &str) -> Option<&'a Kind> {
        self.kinds.ready().iter().find(|kind| kind.name() == name)
    }

    /// The kind of object that a tile stands for, on a layer of `class`.
    pub(super) fn kind_of_tile(&self, tile: &TileRef, class: Option<Class>) -> Option<&'a str> {
        match (class_of_tile(tile).and_then(|class| self.custom_kind(class)), tile.class().or(class)) {
            (Some(kind), _) => Some(kind.name()),
            (_, Some(Class::Kind(kind))) => Some(kind),
            _ => None,
        }
    }

    /// Deals with an object that is not one of ours. Returns whether it is another engine's player.
    fn note_unknown(&mut self, layer: &Layer, object: &Object) -> bool {
        let class = object.class.as_deref().unwrap_or_default();
        let rank = |words: &str| START_NAMES.iter().position(|word| mentions(words, &[word]));
        let could_be_ground = is_plain_shape(object, &layer.style);
        if let Some(rank) = rank(class).or(rank(&object.name)).filter(|_| !could_be_ground) {
            self.likely_starts.push((rank, object.place.clone(), object.area(self.to_level(layer)).centre()));
            return rank < START_NAMES.len() - 1;
        }
        if !class.is_empty() {
            self.warnings.add(
                &object.place,
                format!("the class `{class}` means nothing"),
                Class::suggestion(class, self.kinds.names()),
            );
        }
        false
    }

    fn drawn(&mut self, layer: &Layer, object: &Object, role: Role) -> Result<(), Problem> {
        check_terrain_properties(&object.properties, &[], &mut self.warnings);
        let settings = Settings(&[&object.properties, &layer.style.properties, &self.document.properties]);
        let (role, clip) = match layer.moves_with_level() || matches!(role, Role::Hole | Role::Cave) {
            true => (role, self.area),
            false => (Role::Decoration, self.area.grown(super::VIEW.0)),
        };
        let mask = mask_of(self.spans_of(object, self.to_level(layer), role, settings, clip)?);
        if mask.is_empty() {
            self.warnings.add(
                &object.place,
                "this shape covers no part of the map",
                "give it a size, move it or enlarge the map",
            );
            return Ok(());
        }
        let is_foreign = object.class.as_deref().is_some_and(|class| Class::named(class).is_none());
        let usual = match role {
            _ if self.has_art && (layer.is_named(COLLISION_NAMES) || is_foreign) => "none",
            Role::Ledge => "wood",
            _ => "meadow",
        };
        let skin = self.skin(settings, usual)?.filter(|_| object.visible);
        let layers = settings.layers(&mut self.warnings);
        self.add_terrain(&mask, role, layers, skin, settings, &object.place)
    }

    /// Anything that is not plain terrain.
    fn marker(&mut self, layer: &Layer, object: &Object, class: Class) -> Result<(), Problem> {
        let (place, area) = (&object.place, object.area(self.to_level(layer)));
        let flip = if let Shape::Tile(tile) = &object.shape { tile.flip } else { Flip::NONE };
        if !layer.moves_with_level() {
            let fault = "this object is on a layer with parallax, so it is not where Tiled shows it";
            self.warnings.add(place, fault, "move it to a layer whose parallax factor is 1");
        }
        let only = match class {
            Class::Kind(RING) => return self.rings(layer, object),
            Class::Kind(SWITCHER) => return self.place_switcher(area, &object.properties, flip, place),
            Class::Kind(kind) => {
                let sizes = if matches!(object.shape, Shape::Tile(_)) { Vec::new() } else { sizes_of(kind, area) };
                let sizes: Vec<_> = sizes.iter().map(|(name, size)| (*name, size.as_str())).collect();
                let mut properties = properties_of(&sizes, place);
                properties.extend(object.properties.clone());
                return self.place(kind, &[area.centre()], &properties, flip, place);
            }
            Class::Custom => return self.place(class_of(object), &[area.centre()], &object.properties, flip, place),
            Class::Loop | Class::Terrain(_) => {
                self.warnings.unknown_properties(&object.properties, &["skin", "skin_fill", "skin_edge", "skin_back"]);
                let settings = Settings(&[&object.properties, &layer.style.properties, &self.document.properties]);
                let skin = self.skin(settings, "meadow")?.filter(|_| object.visible);
                self.loops.push(Loop { place: place.clone(), track: area, skin, drawing: self.drawings.len() - 1 });
                return Ok(());
            }
            Class::Start => ("start", &mut self.start),
            Class::Water => ("water", &mut self.water),
            Class::Bounds => ("bounds", &mut self.bounds),
        };
        self.warnings.unknown_properties(&object.properties, &[]);
        match only {
            (name, Some(_)) => self.warnings.add(
                place,
                format!("a map has one `{name}`, so this one is ignored"),
                "delete one of them",
            ),
            (_, slot) => *slot = Some((place.clone(), area)),
        }
        Ok(())
    }

    /// One ring, a run of them along an outline, or a block of them in a rectangle.
    fn rings(&mut self, layer: &Layer, object: &Object) -> Result<(), Problem> {
        let settings = Settings(&[&object.properties, &layer.style.properties]);
        let to_level = self.to_level(layer);
        let spacing = settings.number("spacing", RING_SIZE / 2.0, &mut self.warnings).unwrap_or(RING_SPACING);
        let count = settings.number("count", 1.0, &mut self.warnings).map(|count| count as usize);
        let is_small = object.size.0.max(object.size.1) <= 2.0 * RING_SIZE;
        let points = match object.shape {
            Shape::Rectangle if object.size != (0.0, 0.0) => {
                let (width, height) = object.size;
                let steps = |room: f64, is_longer: bool| {
                    let fitting = ((room - RING_SIZE).max(0.0) / spacing) as usize + 1;
                    let (rings, spacing) = match count {
                        Some(count @ 2..) if is_longer => (count, (room - RING_SIZE) / (count - 1) as f64),
                        Some(_) => (1, spacing),
                        None => (fitting, spacing),
                    };
                    (0..rings).map(move |ring| room / 2.0 + (ring as f64 - (rings - 1) as f64 / 2.0) * spacing)
                };
                let grid =
                    steps(height, height > width).flat_map(|y| steps(width, height <= width).map(move |x| (x, y)));
                object.transform().then(to_level).apply_all(&grid.take(OBJECTS + 1).collect::<Vec<_>>())
            }
            Shape::Ellipse | Shape::Capsule if is_small => vec![object.area(to_level).centre()],
            Shape::Ellipse | Shape::Capsule | Shape::Polygon(_) | Shape::Polyline(_) => {
                let (mut path, closed) = object.path(to_level, settings, &mut self.warnings);
                path.extend(closed.then_some(path[0]));
                let gaps = |length: f64| {
                    count.map_or((length / spacing).round() as usize, |count| count - usize::from(!closed))
                };
                let mut points = spaced(&path, |length| gaps(length).min(OBJECTS + 1));
                if closed && points.len() > 1 {
                    points.pop();
                }
                points
            }
            _ => {
                return self.place(
                    RING,
                    &[object.area(to_level).centre()],
                    &object.properties,
                    Flip::NONE,
                    &object.place,
                );
            }
        };
        self.warnings.unknown_properties(&object.properties, &["spacing", "count", "smooth"]);
        self.place(RING, &points, &Properties::new(), Flip::NONE, &object.place)
    }

    /// A switcher lies along the longer side of its shape, unless its properties say otherwise.
    pub(super) fn place_switcher(
        &mut self,
        area: Area,
        stated: &Properties,
        flip: Flip,
        place: &Place,
    ) -> Result<(), Problem> {
        let (width, height) = area.size();
        let length = width.max(height).min(self.area.right.max(self.area.bottom)).round().to_string();
        let shape = [("line", if width > height { "horizontal" } else { "vertical" }), ("length", &length)];
        let mut properties = properties_of(if width.max(height) >= 2.0 { &shape } else { &[] }, place);
        properties.extend(stated.clone());
        self.place(SWITCHER, &[area.centre()], &properties, flip, place)
    }

    pub(super) fn place(
        &mut self,
        kind: &str,
        points: &[Xy],
        properties: &Properties,
        flip: Flip,
        place: &Place,
    ) -> Result<(), Problem> {
        if self.objects.len() + points.len() > OBJECTS {
            return Err(place.problem(format!("the map has more than {OBJECTS} objects and rings"), "use fewer"));
        }
        let built_in = || groundspeed::kinds().iter().copied().find(|known| known.name() == kind);
        let Some(sort) = self.custom_kind(kind).or_else(built_in) else { return Ok(()) };
        let known: Vec<_> = sort.properties().iter().map(|property| property.name()).collect();
        self.warnings.unknown_properties(properties, &known);
        for &point in points {
            if !self.area.contains(point) {
                self.warnings.add(
                    place,
                    format!("this `{kind}` is outside the map, so it is left out"),
                    "move it, or enlarge the map",
                );
                continue;
            }
            let at = Point { x: point.0.round() as i32, y: point.1.round() as i32 };
            let mut placement = Placement::of(sort, at);
            for (name, property) in properties.iter().filter(|(name, _)| known.contains(&name.as_str())) {
                match placement.clone().set(name, &property.value) {
                    Ok(changed) => placement = changed,
                    Err(error) => self.warnings.bad_value(name, property, error.cure()),
                }
            }
            self.objects.push((place.clone(), placement.flip(flip.x, flip.y)));
        }
        Ok(())
    }
}

/// The properties that a drawn shape sets by its size, for the kinds that stretch.
fn sizes_of(kind: &str, area: Area) -> Vec<(&'static str, String)> {
    const LOG: f64 = 16.0;
    let (width, height) = area.size();
    let sizes: &[(&str, f64)] = match kind {
        "bridge" => &[("logs", width / LOG)],
        "conveyor" => &[("length", width)],
        "camera_zone" | "roll_area" => &[("width", width), ("height", height)],
        "roll_tunnel" => &[("length", width.max(height))],
        "spiked_pole" => &[("spikes", width / LOG)],
        _ => &[],
    };
    sizes.iter().filter(|(_, size)| *size >= 1.0).map(|&(name, size)| (name, size.round().to_string())).collect()
}

/// An object with no class may have been given it as a name.
fn class_of(object: &Object) -> &str {
    object.class.as_deref().unwrap_or(&object.name)
}

fn class_of_tile(tile: &TileRef) -> Option<&str> {
    tile.details()?.class.as_deref()
}

/// Every class that an object or a tile in `document` has.
pub(super) fn classes(document: &Document) -> BTreeSet<&str> {
    let mut classes = BTreeSet::new();
    for layer in &document.layers {
        match &layer.content {
            LayerContent::Objects { objects, .. } => classes.extend(objects.iter().map(class_of)),
            LayerContent::Tiles(cells) => classes.extend(cells.iter().filter_map(|(.., tile)| class_of_tile(tile))),
            LayerContent::Image { .. } => {}
        }
    }
    classes
}
