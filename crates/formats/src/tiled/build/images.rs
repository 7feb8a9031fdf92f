//! Image files and the tiles that are cut from them, each read once and only if it is used.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use groundspeed_render::{Colour, Image, Picture};

use crate::tiled::allowance::{Allowance, Cost};
use crate::tiled::document::{ImageRef, Place, Sheet, TileRef, Tileset};
use crate::tiled::read::read_named;
use crate::{Files, Problem};

pub(super) struct Images<'a> {
    files: &'a dyn Files,
    whole: HashMap<(PathBuf, Option<Colour>), Image>,
    tiles: HashMap<(*const Tileset, u32), Image>,
    allowance: Allowance,
}

impl<'a> Images<'a> {
    pub fn new(files: &'a dyn Files) -> Self {
        Self { files, whole: HashMap::new(), tiles: HashMap::new(), allowance: Allowance::default() }
    }

    fn count(&mut self, image: &Image, place: &Place) -> Result<(), Problem> {
        self.allowance.spend(Cost::Pixels, image.pixels().len(), place)
    }

    pub fn whole(&mut self, source: &ImageRef) -> Result<Image, Problem> {
        let key = (source.path.clone(), source.transparent);
        if let Some(image) = self.whole.get(&key) {
            return Ok(image.clone());
        }
        let image = Image::decode(&read_named(self.files, &source.place, &source.path)?).map_err(|error| {
            source.place.problem(format!("{} cannot be used ({error})", source.path.display()), "save it as a PNG file")
        })?;
        self.count(&image, &source.place)?;
        let image = source.transparent.map_or_else(|| image.clone(), |colour| image.without_colour(colour));
        Ok(self.whole.entry(key).or_insert(image).clone())
    }

    /// A picture that no map names, and that need not exist.
    pub fn if_there(&mut self, path: &Path) -> Result<Option<Image>, Problem> {
        let is_missing = |kind| matches!(kind, ErrorKind::NotFound | ErrorKind::NotADirectory);
        if self.files.read(path).is_err_and(|error| is_missing(error.kind())) {
            return Ok(None);
        }
        let place = Place { file: path.into(), line: None, owner: None };
        self.whole(&ImageRef { place, path: path.into(), transparent: None }).map(Some)
    }

    /// A tile's own image, whether or not it is animated.
    pub fn still(&mut self, tile: &TileRef, used_at: &Place) -> Result<Image, Problem> {
        if let Some(image) = self.tiles.get(&tile.key()) {
            return Ok(image.clone());
        }
        let missing = || {
            let tileset = tile.tileset.place.owner.as_deref().unwrap_or("its tileset");
            let fault = format!("tile {} is not in the image of {tileset}", tile.id);
            used_at.problem(fault, "erase that tile, or restore the image to its old size")
        };
        let own = tile.details().and_then(|details| Some((details.image.as_ref()?, details.part)));
        let (image, part) = match (own, &tile.tileset.sheet) {
            (Some((source, part)), _) => (self.whole(source)?, part),
            (None, Some(sheet)) => {
                let image = self.whole(&sheet.image)?;
                let part = part_of_sheet(sheet, &image, tile.id).ok_or_else(missing)?;
                (image, Some(part))
            }
            (None, None) => return Err(missing()),
        };
        let image = match part {
            Some([left, top, ..]) if left >= image.width() || top >= image.height() => return Err(missing()),
            Some([left, top, width, height]) => {
                let part = image.crop(left as i32, top as i32, width.min(image.width()), height.min(image.height()));
                self.count(&part, used_at).map(|()| part)?
            }
            None => image,
        };
        Ok(self.tiles.entry(tile.key()).or_insert(image).clone())
    }

    /// A tile as it is drawn, with every frame passed through `change`.
    pub fn picture(
        &mut self,
        tile: &TileRef,
        used_at: &Place,
        change: impl Fn(Image) -> Image,
    ) -> Result<Picture, Problem> {
        let mut changed = |tile: &TileRef, place: &Place| {
            let before = self.still(tile, place)?;
            let after = change(before.clone());
            let is_new = !std::ptr::eq(before.pixels(), after.pixels());
            let pixels = if is_new { after.pixels().len() } else { size_of::<Image>() };
            self.allowance.spend(Cost::Pixels, pixels, place).map(|()| after)
        };
        let mut frames = Vec::new();
        for &(id, duration) in tile.details().map_or(&[][..], |details| &details.frames) {
            frames.push((changed(&TileRef { id, ..tile.clone() }, &tile.tileset.place)?, duration));
        }
        let still = changed(tile, used_at)?;
        Ok(Picture::animated(frames).unwrap_or_else(|| still.into()))
    }
}

fn part_of_sheet(sheet: &Sheet, image: &Image, id: u32) -> Option<[u32; 4]> {
    let (width, height) = sheet.tile_size;
    let (across, down) = (width.checked_add(sheet.spacing)?, height.checked_add(sheet.spacing)?);
    let fitting = |room: u32, tile, pitch| Some(room.checked_sub(sheet.margin)?.checked_sub(tile)? / pitch + 1);
    let (columns, rows): (u32, u32) = (fitting(image.width(), width, across)?, fitting(image.height(), height, down)?);
    let (column, row) = (id % columns, id / columns);
    (row < rows).then(|| [sheet.margin + column * across, sheet.margin + row * down, width, height])
}
