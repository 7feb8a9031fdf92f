//! Files into a [`Document`].

mod json;
mod node;
mod object;
mod tile_data;
mod tileset;
mod xml;

use std::collections::{BTreeMap, HashMap};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use groundspeed::limits::CHAIN;
use groundspeed_render::TileOrder;

use self::node::Node;
use self::tileset::Tilesets;
use super::allowance::{Allowance, Cost};
use super::document::{
    Document, ImageRef, Layer, LayerContent, Object, Place, Properties, Property, Style, TileRef, Tileset, plain_word,
};
use crate::files::read_bytes;
use crate::{Files, Problem};

struct Reader<'a> {
    files: &'a dyn Files,
    tilesets: HashMap<PathBuf, Rc<Tileset>>,
    templates: HashMap<PathBuf, Object>,
    files_open: usize,
    allowance: Allowance,
}

pub(super) fn read_map(files: &dyn Files, path: &Path) -> Result<Document, Problem> {
    let (bytes, mut allowance) = (read_bytes(files, path)?, Allowance::default());
    let map = Node::parse(path, &bytes, "map")?;
    allowance.spend(Cost::Text, bytes.len(), &map.place)?;
    if let Some(other) = map.get("orientation").filter(|word| !word.eq_ignore_ascii_case("orthogonal")) {
        return Err(map.place.problem(
            format!("the map is {other}, not orthogonal"),
            "only orthogonal maps can be played, so set Orientation to Orthogonal in Map Properties",
        ));
    }
    let cell_size = (map.size("tilewidth")?, map.size("tileheight")?);
    let pixels = |name, cell: u32| map.size(name).map(|cells| f64::from(cells) * f64::from(cell));
    let size = match map.flag("infinite")? {
        Some(true) => None,
        _ => Some((pixels("width", cell_size.0)?, pixels("height", cell_size.1)?)),
    };
    let mut reader = Reader { files, tilesets: HashMap::new(), templates: HashMap::new(), files_open: 0, allowance };
    let tilesets = reader.tilesets(&map)?;
    let mut layers = Vec::new();
    reader.layers(&map, &Style::default(), &tilesets, &mut layers)?;
    let order = map.get("renderorder").unwrap_or_default();
    let mut document = Document {
        place: Place { line: None, ..map.place.clone() },
        class: map.class().map(plain_word),
        size,
        cell_size,
        order: TileOrder { leftwards: order.starts_with("left"), upwards: order.ends_with("up") },
        background: map.colour("backgroundcolor")?,
        parallax_origin: map.pair("parallaxoriginx", "parallaxoriginy", (0.0, 0.0))?,
        properties: properties(&map, &Properties::new()),
        layers,
    };
    super::editor::apply_class_defaults(files, path, &mut document, &mut reader.allowance)?;
    Ok(document)
}

/// The class of each tile that a tileset lists, by its number.
pub(super) fn tile_classes(path: &Path, text: &str) -> Result<BTreeMap<u32, String>, Problem> {
    let tileset = Node::parse(path, text.as_bytes(), "tileset")?;
    tileset
        .all("tile")
        .map(|tile| Ok((tile.count("id")?.unwrap_or(0), tile.class().unwrap_or("").to_owned())))
        .collect()
}

/// The class of a map, without reading any file that it names.
pub(super) fn map_class(files: &dyn Files, path: &Path) -> Option<String> {
    Node::parse(path, &files.read(path).ok()?, "map").ok()?.class().map(plain_word)
}

/// A file that another names. If it cannot be read, the fault lies where it is named.
pub(super) fn read_named(files: &dyn Files, named_at: &Place, path: &Path) -> Result<Vec<u8>, Problem> {
    files.read(path).map_err(|error| {
        let fault = match error.kind() {
            ErrorKind::NotFound => format!("there is no file {}", path.display()),
            _ => format!("{} cannot be read ({error})", path.display()),
        };
        named_at.problem(fault, crate::cure_for(&error, "put the file there, or choose it again in Tiled"))
    })
}

impl Reader<'_> {
    /// Reads the tileset or template that `from` names.
    fn follow<T>(
        &mut self,
        from: &Node,
        path: &Path,
        tag: &str,
        read: impl FnOnce(&mut Self, &Node) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        if self.files_open == CHAIN {
            return Err(from.place.problem(format!("this {tag} leads back to itself"), "remove the reference"));
        }
        let bytes = read_named(self.files, &from.place, path)?;
        // Opening a file takes as long as reading this much of one.
        self.allowance.spend(Cost::Text, bytes.len().max(1024), &from.place)?;
        let root = Node::parse(path, &bytes, tag)?;
        self.files_open += 1;
        let result = read(self, &root);
        self.files_open -= 1;
        result
    }

    fn layers(&mut self, group: &Node, outer: &Style, sets: &Tilesets, into: &mut Vec<Layer>) -> Result<(), Problem> {
        for node in &group.children {
            let content = match node.tag.as_str() {
                "group" => {
                    let style = self.style(node, outer)?;
                    self.layers(node, &style, sets, into)?;
                    continue;
                }
                "layer" => LayerContent::Tiles(self.cells(node, sets)?),
                "objectgroup" => LayerContent::Objects {
                    objects: self.objects(node, sets)?,
                    by_height: node.get("draworder") != Some("index"),
                },
                "imagelayer" => {
                    let Some(image) = image(node)? else { continue };
                    let repeats = |axis| node.flag(axis).map(Option::unwrap_or_default);
                    LayerContent::Image { image, repeat_x: repeats("repeatx")?, repeat_y: repeats("repeaty")? }
                }
                _ => continue,
            };
            into.push(Layer { place: node.place.clone(), style: self.style(node, outer)?, content });
        }
        Ok(())
    }

    fn style(&mut self, layer: &Node, outer: &Style) -> Result<Style, Problem> {
        let style = style(layer, outer)?;
        self.allowance.spend(Cost::Layers, 1, &layer.place)?;
        self.allowance.spend(Cost::ShapeBytes, style.weight(), &layer.place)?;
        Ok(style)
    }

    fn cells(&mut self, layer: &Node, sets: &Tilesets) -> Result<Vec<(i32, i32, TileRef)>, Problem> {
        let Some(data) = layer.child("data") else { return Ok(Vec::new()) };
        let mut blocks: Vec<_> = data.all("chunk").map(|chunk| (chunk, chunk)).collect();
        // An empty layer of an infinite map has neither chunks nor tiles.
        if blocks.is_empty() && (data.child("tile").is_some() || !data.text.trim().is_empty()) {
            blocks.push((layer, data));
        }
        let mut cells = Vec::new();
        for (area, block) in blocks {
            let (width, height) = (u64::from(area.size("width")?), u64::from(area.size("height")?));
            self.allowance.spend(Cost::Cells, (width * height).try_into().unwrap_or(usize::MAX), &area.place)?;
            let (left, top) = area.pair("x", "y", (0.0, 0.0))?;
            let gids = tile_data::decode(data, block, (width * height) as usize)?;
            self.allowance.spend(Cost::Tiles, gids.iter().filter(|&&gid| gid != 0).count(), &area.place)?;
            for (index, gid) in (0..).zip(gids).filter(|&(_, gid)| gid != 0) {
                let (column, row) = (left as i32 + index % width as i32, top as i32 + index / width as i32);
                let found = sets.find(gid).map_err(|fault| {
                    let fault = format!("at column {column}, row {row}, {fault}");
                    block.place.problem(fault, "erase that tile, or add its tileset to the map")
                })?;
                cells.extend(found.map(|tile| (column, row, tile)));
            }
        }
        Ok(cells)
    }
}

fn style(node: &Node, outer: &Style) -> Result<Style, Problem> {
    // Before Tiled 0.15 an image layer kept its offset in x and y.
    let old_offset = if node.tag == "imagelayer" { node.pair("x", "y", (0.0, 0.0))? } else { (0.0, 0.0) };
    let offset = node.pair("offsetx", "offsety", old_offset)?;
    let parallax = node.pair("parallaxx", "parallaxy", (1.0, 1.0))?;
    Ok(Style {
        names: node.get("name").map(plain_word).into_iter().chain(outer.names.iter().cloned()).collect(),
        class: node.class().map(plain_word).or_else(|| outer.class.clone()),
        properties: properties(node, &outer.properties),
        visible: outer.visible && node.flag("visible")?.unwrap_or(true),
        offset: (outer.offset.0 + offset.0, outer.offset.1 + offset.1),
        parallax: (outer.parallax.0 * parallax.0, outer.parallax.1 * parallax.1),
        opacity: outer.opacity * node.number("opacity")?.unwrap_or(1.0).clamp(0.0, 1.0),
        tint: node.colour("tintcolor")?.map_or(outer.tint, |tint| tint.tinted(outer.tint)),
    })
}

/// A node's own properties, laid over those that it inherits.
fn properties(node: &Node, inherited: &Properties) -> Properties {
    let mut all = inherited.clone();
    for property in node.all("properties").flat_map(|list| list.all("property")) {
        let value = property.get("value").unwrap_or(property.text.trim());
        if let Some(name) = property.get("name").filter(|_| !value.is_empty()) {
            all.insert(plain_word(name), Property { place: property.place.clone(), value: value.to_owned() });
        }
    }
    all
}

fn image(owner: &Node) -> Result<Option<ImageRef>, Problem> {
    let Some(node) = owner.child("image") else { return Ok(None) };
    if node.child("data").is_some() {
        return Err(node.place.problem("the image is embedded in the file", "save it as a PNG file and choose that"));
    }
    let transparent = node.colour("trans")?;
    Ok(node.path("source").map(|path| ImageRef { place: node.place.clone(), path, transparent }))
}
