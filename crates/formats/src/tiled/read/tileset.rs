//! Tilesets, embedded or in files of their own.

use std::collections::BTreeMap;
use std::rc::Rc;

use groundspeed_render::Flip;

use super::node::Node;
use super::{Reader, image, properties};
use crate::Problem;
use crate::tiled::allowance::Cost;
use crate::tiled::document::{Properties, Sheet, Tile, TileRef, Tileset, plain_word, weight};

/// The tilesets of a map or template, by their first global id.
#[derive(Default)]
pub(super) struct Tilesets(BTreeMap<u32, Rc<Tileset>>);

impl Tilesets {
    /// The tile that a global id stands for, or what is wrong with the id. An id past the end of a sheet is found
    /// out when the sheet's image is cut up.
    pub fn find(&self, gid: u32) -> Result<Option<TileRef>, String> {
        let flip = Flip { x: gid >> 31 & 1 != 0, y: gid >> 30 & 1 != 0, diagonal: gid >> 29 & 1 != 0 };
        let number = gid & 0x0FFF_FFFF;
        if number == 0 {
            return Ok(None);
        }
        let found = self.0.range(..=number).next_back().map(|(first, tileset)| (number - first, tileset.clone()));
        match found.filter(|(id, tileset)| tileset.sheet.is_some() || tileset.tiles.contains_key(id)) {
            Some((id, tileset)) => Ok(Some(TileRef { tileset, id, flip })),
            None => Err(format!("tile number {number} is in no tileset")),
        }
    }
}

impl Reader<'_> {
    pub(super) fn tilesets(&mut self, owner: &Node) -> Result<Tilesets, Problem> {
        let numbered = owner.all("tileset").map(|node| Ok((node.count("firstgid")?.unwrap_or(1), self.tileset(node)?)));
        numbered.collect::<Result<_, _>>().map(Tilesets)
    }

    fn tileset(&mut self, node: &Node) -> Result<Rc<Tileset>, Problem> {
        if let Some(path) = node.path("source") {
            if !self.tilesets.contains_key(&path) {
                let tileset = self.follow(node, &path, "tileset", Self::tileset)?;
                self.tilesets.insert(path.clone(), tileset);
            }
            return Ok(self.tilesets[&path].clone());
        }
        let sheet = match image(node)? {
            Some(image) => Some(Sheet {
                image,
                tile_size: (node.size("tilewidth")?, node.size("tileheight")?),
                margin: node.count("margin")?.unwrap_or(0),
                spacing: node.count("spacing")?.unwrap_or(0),
            }),
            None => None,
        };
        let mut tiles = BTreeMap::new();
        for tile in node.all("tile") {
            self.add_to_tile(tile, tiles.entry(tile.count("id")?.unwrap_or(0)).or_default())?;
        }
        let alignment = node.get("objectalignment").filter(|&word| word != "unspecified").unwrap_or("bottomleft");
        let fraction = |low, high| match () {
            () if alignment.contains(low) => 0.0,
            () if alignment.contains(high) => 1.0,
            () => 0.5,
        };
        Ok(Rc::new(Tileset {
            place: node.place.clone(),
            class: node.class().map(plain_word),
            properties: properties(node, &Properties::new()),
            sheet,
            offset: node.child("tileoffset").map_or(Ok((0.0, 0.0)), |offset| offset.pair("x", "y", (0.0, 0.0)))?,
            anchor: (fraction("left", "right"), fraction("top", "bottom")),
            fills_cell: node.get("tilerendersize") == Some("grid"),
            keeps_aspect: node.get("fillmode") == Some("preserve-aspect-fit"),
            tiles,
        }))
    }

    /// Old JSON describes one tile in two places.
    fn add_to_tile(&mut self, node: &Node, tile: &mut Tile) -> Result<(), Problem> {
        tile.class = node.class().map(plain_word).or(tile.class.take());
        tile.properties = properties(node, &tile.properties);
        self.allowance.spend(Cost::ShapeBytes, weight(&tile.properties), &node.place)?;
        tile.image = image(node)?.or(tile.image.take());
        if let (Some(width @ 1..), Some(height @ 1..)) = (node.count("width")?, node.count("height")?) {
            tile.part = Some([node.count("x")?.unwrap_or(0), node.count("y")?.unwrap_or(0), width, height]);
        }
        for group in node.all("objectgroup") {
            tile.shapes.extend(self.objects(group, &Tilesets::default())?);
        }
        for frame in node.all("animation").flat_map(|animation| animation.all("frame")) {
            tile.frames.push((frame.count("tileid")?.unwrap_or(0), frame.count("duration")?.unwrap_or(0)));
        }
        Ok(())
    }
}
