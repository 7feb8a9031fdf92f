//! A map as Tiled means it, whichever way it was saved: files followed, templates applied and groups flattened.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use groundspeed_render::{Colour, Flip, TileOrder};

use crate::Problem;
use crate::collision::Xy;

#[derive(Clone)]
pub(super) struct Document {
    pub place: Place,
    pub class: Option<String>,
    /// In pixels. An infinite map has none.
    pub size: Option<Xy>,
    pub cell_size: (u32, u32),
    pub order: TileOrder,
    pub background: Option<Colour>,
    pub parallax_origin: Xy,
    pub properties: Properties,
    /// From back to front.
    pub layers: Vec<Layer>,
}

#[derive(Clone)]
pub(super) struct Layer {
    pub place: Place,
    pub style: Style,
    pub content: LayerContent,
}

/// What a layer shares with the groups that it is in.
#[derive(Clone)]
pub(super) struct Style {
    /// The layer's own, then those of its groups from the inside out.
    pub names: Vec<String>,
    pub class: Option<String>,
    pub properties: Properties,
    pub visible: bool,
    pub offset: Xy,
    pub parallax: Xy,
    pub opacity: f64,
    pub tint: Colour,
}

impl Style {
    /// Roughly, the memory that a copy takes.
    pub fn weight(&self) -> usize {
        self.names.iter().chain(&self.class).map(String::len).sum::<usize>() + weight(&self.properties)
    }
}

impl Default for Style {
    fn default() -> Self {
        Self {
            names: Vec::new(),
            class: None,
            properties: Properties::new(),
            visible: true,
            offset: (0.0, 0.0),
            parallax: (1.0, 1.0),
            opacity: 1.0,
            tint: Colour::WHITE,
        }
    }
}

#[derive(Clone)]
pub(super) enum LayerContent {
    /// The cells that hold a tile, by column and row.
    Tiles(Vec<(i32, i32, TileRef)>),
    /// From back to front when `by_height` is false.
    Objects {
        objects: Vec<Object>,
        by_height: bool,
    },
    Image {
        image: ImageRef,
        repeat_x: bool,
        repeat_y: bool,
    },
}

#[derive(Clone)]
pub(super) struct Object {
    pub place: Place,
    pub name: String,
    pub class: Option<String>,
    pub properties: Properties,
    pub visible: bool,
    pub position: Xy,
    pub size: Xy,
    /// Degrees clockwise about `position`.
    pub rotation: f64,
    pub shape: Shape,
}

impl Object {
    /// Roughly, the memory that a copy takes.
    pub fn weight(&self) -> usize {
        let points = if let Shape::Polygon(points) | Shape::Polyline(points) = &self.shape { &points[..] } else { &[] };
        let words = self.name.len() + self.class.as_ref().map_or(0, String::len);
        size_of::<Self>() + size_of_val(points) + words + weight(&self.properties)
    }
}

#[derive(Clone)]
pub(super) enum Shape {
    Rectangle,
    Ellipse,
    Capsule,
    Point,
    Polygon(Vec<Xy>),
    Polyline(Vec<Xy>),
    Tile(TileRef),
    Text,
}

#[derive(Clone)]
pub(super) struct TileRef {
    pub tileset: Rc<Tileset>,
    pub id: u32,
    pub flip: Flip,
}

impl TileRef {
    pub fn details(&self) -> Option<&Tile> {
        self.tileset.tiles.get(&self.id)
    }

    /// Equal for the same tile of the same tileset, however it is flipped.
    pub fn key(&self) -> (*const Tileset, u32) {
        (Rc::as_ptr(&self.tileset), self.id)
    }
}

pub(super) struct Tileset {
    pub place: Place,
    pub class: Option<String>,
    pub properties: Properties,
    /// `None` for a collection of images.
    pub sheet: Option<Sheet>,
    pub offset: Xy,
    /// The point of a tile object that is at its position, in fractions of its size.
    pub anchor: Xy,
    /// Whether tile layers stretch each tile to the map's grid.
    pub fills_cell: bool,
    /// Whether a stretched tile keeps its proportions.
    pub keeps_aspect: bool,
    /// Only the tiles that have something to say.
    pub tiles: BTreeMap<u32, Tile>,
}

pub(super) struct Sheet {
    pub image: ImageRef,
    pub tile_size: (u32, u32),
    pub margin: u32,
    pub spacing: u32,
}

#[derive(Default)]
pub(super) struct Tile {
    pub class: Option<String>,
    pub properties: Properties,
    pub image: Option<ImageRef>,
    /// The left, top, width and height of the part of `image` that is used.
    pub part: Option<[u32; 4]>,
    pub shapes: Vec<Object>,
    /// Tile ids and milliseconds.
    pub frames: Vec<(u32, u32)>,
}

#[derive(Clone)]
pub(super) struct ImageRef {
    pub place: Place,
    pub path: PathBuf,
    pub transparent: Option<Colour>,
}

/// Custom properties, by their names as [`plain_word`] spells them.
pub(super) type Properties = BTreeMap<String, Property>;

#[derive(Clone)]
pub(super) struct Property {
    pub place: Place,
    pub value: String,
}

/// Roughly, the memory that a copy takes.
pub(super) fn weight(properties: &Properties) -> usize {
    properties.iter().map(|(name, property)| 2 * size_of::<Property>() + name.len() + property.value.len()).sum()
}

/// Where something was written.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Place {
    pub file: Rc<Path>,
    pub line: Option<usize>,
    /// Such as `layer "Ground", object 4`.
    pub owner: Option<Rc<str>>,
}

impl Place {
    pub fn problem(&self, fault: impl Into<String>, cure: impl Into<String>) -> Problem {
        let problem = Problem::new(&self.file, fault, cure);
        match (self.line, &self.owner) {
            (Some(line), Some(owner)) => problem.at(format!("line {line}, {owner}")),
            (Some(line), None) => problem.at(format!("line {line}")),
            (None, Some(owner)) => problem.at(&**owner),
            (None, None) => problem,
        }
    }

    /// The file that is named here.
    pub fn resolve(&self, relative: &str) -> PathBuf {
        self.file.with_file_name(relative.replace('\\', "/"))
    }
}

/// One spelling for `LayerSwitcher`, `layer-switcher` and `Layer switcher`: `layer_switcher`.
pub fn plain_word(text: &str) -> String {
    let mut spaced = String::new();
    let mut after_small = false;
    for letter in text.chars() {
        if after_small && letter.is_uppercase() {
            spaced.push(' ');
        }
        after_small = letter.is_lowercase();
        spaced.extend(letter.to_lowercase());
    }
    let words = spaced.split(|c: char| c.is_whitespace() || c == '-' || c == '_').filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("_")
}

/// Refuses what is so large that arithmetic on it could overflow.
pub(super) fn parse_number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.abs() <= 1e7)
}

pub(crate) fn parse_bool(text: &str) -> Option<bool> {
    match text.trim().to_lowercase().as_str() {
        "1" | "true" | "yes" => Some(true),
        "0" | "false" | "no" => Some(false),
        _ => None,
    }
}
