//! A document into a level and its scenery.

mod art;
mod bands;
mod checks;
mod drawing;
mod finish;
mod images;
mod loops;
mod objects;
mod outline;
mod rules;
mod skins;
pub(super) mod special;
mod start;
mod survey;
mod times;
mod warnings;
mod words;

use std::collections::HashMap;

use groundspeed::{Eras, Placement, VIEW_HEIGHT, VIEW_WIDTH};
use groundspeed_render::{Depth, Mask, Skin};

use self::drawing::{Coat, Drawing, Look};
use self::images::Images;
use self::loops::Loop;
use self::warnings::Warnings;
pub(crate) use self::words::is_class;
use self::words::{Class, Role, Settings, check_terrain_properties};
use super::Map;
use super::allowance::{Allowance, Cost};
use super::document::{Document, Layer, LayerContent, Place, Shape, Style};
use crate::collision::{Area, Layers, Solids, Transform, Xy};
use crate::scripts::CustomKinds;
use crate::{Files, Problem};

/// The size of the picture that the camera's bounds are for.
const VIEW: Xy = (VIEW_WIDTH as f64, VIEW_HEIGHT as f64);

const MAP_PROPERTIES: &[&str] = &[
    "format",
    "title",
    "act",
    "next",
    "hint",
    "music",
    "demo",
    "rules",
    "quirk",
    "lives",
    "water",
    "animals",
    times::START_TIME,
];

/// A level under construction. Positions are the level's, which start at 0 wherever the map does.
struct Stage<'a> {
    document: &'a Document,
    kinds: &'a CustomKinds<'a>,
    /// The times that this version of the map is for.
    eras: Eras,
    /// Where the map's origin is.
    shift: Xy,
    area: Area,
    has_art: bool,
    images: Images<'a>,
    skins: HashMap<String, Skin>,
    warnings: Warnings,
    solids: Solids,
    allowance: Allowance,
    /// One for each layer so far.
    drawings: Vec<Drawing<'a>>,
    objects: Vec<(Place, Placement)>,
    loops: Vec<Loop>,
    start: Option<(Place, Area)>,
    /// Objects that sound like a start, each with a rank: the lower, the likelier.
    likely_starts: Vec<(usize, Place, Xy)>,
    water: Option<(Place, Area)>,
    bounds: Option<(Place, Area)>,
}

pub(super) fn build(files: &dyn Files, document: &Document, mut kinds: CustomKinds) -> Result<Map, Problem> {
    let extent = survey::extent(document)?;
    checks::check_format(document)?;
    objects::classes(document).into_iter().try_for_each(|class| kinds.prepare(class))?;
    let mut warnings = Warnings::default();
    let start_era = times::start_era(document, &mut warnings);
    let versions = times::versions(document, start_era, &mut warnings);
    check_terrain_properties(&rules::without_rules(&versions[0].1.properties), MAP_PROPERTIES, &mut warnings);
    let presumed = survey::presumed_ground(document, extent, &mut warnings);

    let plain = Style::default();
    let mut stages = Vec::<Stage>::new();
    for (eras, version) in &versions {
        let mut stage = Stage::new(files, &kinds, version, *eras, extent, std::mem::take(&mut warnings));
        if let Some(before) = stages.last_mut() {
            std::mem::swap(&mut stage.images, &mut before.images);
            stage.allowance = before.allowance.clone();
        }
        for (index, layer) in version.layers.iter().enumerate() {
            stage.add_layer(layer, presumed.contains(&index))?;
        }
        stage.begin_drawing(&plain);
        stage.add_loops()?;
        stages.push(stage);
    }
    let mut map = stages.remove(0).finish(start_era, stages)?;
    map.warnings.extend_from_slice(&kinds.warnings);
    Ok(map)
}

impl<'a> Stage<'a> {
    fn new(
        files: &'a dyn Files,
        kinds: &'a CustomKinds<'a>,
        document: &'a Document,
        eras: Eras,
        extent: Area,
        mut warnings: Warnings,
    ) -> Self {
        let has_art = |layer: &Layer| match &layer.content {
            LayerContent::Objects { objects, .. } => {
                objects.iter().any(|object| matches!(object.shape, Shape::Tile(_)))
            }
            _ => true,
        };
        warnings.eras = eras;
        Stage {
            document,
            kinds,
            eras,
            shift: (-extent.left, -extent.top),
            area: Area::of_size(extent.size()),
            has_art: document
                .layers
                .iter()
                .any(|layer| layer.style.visible && layer.moves_with_level() && has_art(layer)),
            images: Images::new(files),
            skins: HashMap::new(),
            warnings,
            solids: Solids::default(),
            allowance: Allowance::default(),
            drawings: Vec::new(),
            objects: Vec::new(),
            loops: Vec::new(),
            start: None,
            likely_starts: Vec::new(),
            water: None,
            bounds: None,
        }
    }

    fn size(&self) -> (i32, i32) {
        (self.area.right as i32, self.area.bottom as i32)
    }

    fn to_level(&self, layer: &Layer) -> Transform {
        Transform::NONE.moved(layer.style.offset).moved(self.shift)
    }

    fn begin_drawing(&mut self, style: &'a Style) {
        self.drawings.push(Drawing { style, line_scroll: None, pictures: Vec::new(), coats: Vec::new() });
    }

    /// That of the layer being built.
    fn drawing(&mut self) -> &mut Drawing<'a> {
        let last = self.drawings.len() - 1;
        &mut self.drawings[last]
    }

    fn add_layer(&mut self, layer: &'a Layer, is_presumed_ground: bool) -> Result<(), Problem> {
        self.begin_drawing(&layer.style);
        check_terrain_properties(
            &layer.style.properties,
            &[&["spacing"][..], &bands::PROPERTIES].concat(),
            &mut self.warnings,
        );
        self.drawing().line_scroll = bands::line_scroll(layer, self.document.cell_size.0, &mut self.warnings);
        if let Some(class) = layer.style.class.as_deref().filter(|class| Class::named(class).is_none()) {
            self.warnings.add(&layer.place, format!("the class `{class}` means nothing"), Class::suggestion(class, []));
        }
        let class = Class::of_layer(&layer.style).or(is_presumed_ground.then_some(Class::Terrain(Role::Ground)));
        if !layer.moves_with_level() && matches!(class, Some(Class::Terrain(Role::Ground | Role::Ledge))) {
            self.warnings.add(&layer.place, "a layer with parallax cannot be solid", "set its parallax factor to 1");
        }
        match &layer.content {
            LayerContent::Tiles(cells) => self.tile_layer(layer, cells, class),
            LayerContent::Objects { objects, by_height } => self.object_layer(layer, objects, *by_height, class),
            LayerContent::Image { image, repeat_x, repeat_y } => {
                self.image_layer(layer, image, (*repeat_x, *repeat_y), class)
            }
        }
    }

    /// Adds a mask to the collision and, if it has a skin, to the picture.
    fn add_terrain(
        &mut self,
        mask: &Mask,
        role: Role,
        layers: Layers,
        skin: Option<Skin>,
        settings: Settings,
        place: &Place,
    ) -> Result<(), Problem> {
        self.allowance.spend(Cost::Outline, mask.outline_length(), place)?;
        let depth = settings.depth(&mut self.warnings);
        match role {
            Role::Ground => self.solids.add_ground(mask, layers),
            Role::Ledge => self.solids.add_ledge(mask, layers),
            Role::Hole | Role::Cave => return self.cut(mask, role == Role::Cave, layers, place),
            Role::Decoration => {}
        }
        let look = match role {
            _ if depth != Depth::InFront && (role == Role::Decoration || layers == Layers::Back) => Look::Behind,
            Role::Ledge => Look::Ledge,
            _ => Look::Ground,
        };
        if let Some(skin) = skin {
            self.drawing().paint(Coat { skin, look, depth }, mask);
        }
        Ok(())
    }

    /// Cuts what is there already, on layers that scroll as this one does. A cave leaves a far wall in its place.
    fn cut(&mut self, hole: &Mask, is_cave: bool, layers: Layers, place: &Place) -> Result<(), Problem> {
        let coats: usize = self.drawings.iter().map(|drawing| drawing.coats.len()).sum();
        self.spend(coats.saturating_mul(16 * hole.blocks().count()), place)?;
        let parallax = self.drawing().style.parallax;
        let mut has_cut = parallax == (1.0, 1.0) && self.solids.cut(hole, layers);
        for drawing in self.drawings.iter_mut().filter(|drawing| drawing.style.parallax == parallax) {
            let mut walls = Vec::new();
            for (coat, mask) in drawing.coats.iter_mut().filter(|(coat, _)| !is_cave || coat.look != Look::Wall) {
                let mut missed = hole.clone();
                missed.subtract(mask);
                let mut removed = hole.clone();
                removed.subtract(&missed);
                mask.subtract(hole);
                has_cut |= !removed.is_empty();
                // What is still solid on the other layer has to be seen.
                let look = if layers == Layers::Both { Look::Wall } else { Look::Behind };
                if is_cave || layers != Layers::Both {
                    walls.push((Coat { skin: coat.skin.clone(), look, depth: Depth::Behind }, removed));
                }
            }
            walls.into_iter().for_each(|(coat, mask)| drawing.paint(coat, &mask));
        }
        if !has_cut {
            self.warnings.add(
                place,
                "this hole cuts nothing",
                "raise it above the ground that it should cut, in the list of objects or layers",
            );
        }
        Ok(())
    }
}
