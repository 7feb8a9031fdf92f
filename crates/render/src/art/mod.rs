//! The sprites and fonts of one game: its own, over those that are built in.

mod artwork;
mod fitting;
mod likeness;
mod poses;
mod starring;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

pub(crate) use artwork::cells;
pub use artwork::{ArtError, Artwork, SheetFile};
use groundspeed::{Character, PlayerView};
pub(crate) use poses::{height_of, sheet_of};

use crate::sheet::{Cel, Sheet};
use crate::{Font, Frame, Glyphs, Image, hero};

/// The sprite sheets and fonts to draw with. The default has those that are built in. Clones share their pictures.
#[derive(Clone, Default)]
pub struct Art(Option<Arc<Own>>);

#[derive(Clone, Default)]
struct Own {
    /// As their files have them.
    artworks: BTreeMap<String, Artwork>,
    /// As they are drawn, with what they lack filled in.
    sheets: BTreeMap<String, Sheet>,
    fonts: Vec<(Font, Glyphs)>,
}

impl Art {
    /// Art in which each of these replaces the built-in sheet or font of its name, or is added.
    #[doc(hidden)]
    pub fn new(artworks: BTreeMap<String, Artwork>, fonts: Vec<(Font, Glyphs)>) -> Self {
        if artworks.is_empty() && fonts.is_empty() {
            return Self::default();
        }
        let sheets = artworks.iter().map(|(name, artwork)| (name.clone(), artwork.fitted_to(name))).collect();
        Self(Some(Arc::new(Own { artworks, sheets, fonts })))
    }

    /// The sheet that whoever has these moves is drawn from.
    #[doc(hidden)]
    pub fn sheet_for(moves: Character) -> &'static str {
        sheet_of(moves)
    }

    /// The name of every sheet, in order.
    pub fn sheets(&self) -> Vec<&str> {
        let own = self.0.iter().flat_map(|own| own.sheets.keys().map(String::as_str));
        let mut names: Vec<_> = own.chain(Sheet::built_in_names().map(|name| -> &str { name })).collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    /// Whether there is a sheet of this name.
    pub fn has_sheet(&self, name: &str) -> bool {
        self.sheet(name).is_some()
    }

    /// The names of a sheet's animations, in order. A sheet that is one picture may have none.
    pub fn animations(&self, sheet: &str) -> Vec<&str> {
        self.sheet(sheet).into_iter().flat_map(|sheet| sheet.animations.keys().map(String::as_str)).collect()
    }

    /// The picture that an animation shows after `age` game frames, and its pixel that sits on the sprite's position.
    pub fn picture(&self, sheet: &str, animation: &str, age: u32) -> Option<(&Image, (i32, i32))> {
        self.cel(sheet, animation, age).map(|cel| (&cel.image, cel.origin))
    }

    /// The same of a player, upright and facing right.
    pub fn player_picture(&self, player: &PlayerView) -> Option<(&Image, (i32, i32))> {
        hero::cel(self, player).map(|cel| (&cel.image, cel.origin))
    }

    pub(crate) fn sheet(&self, name: &str) -> Option<&Sheet> {
        self.0.as_ref().and_then(|own| own.sheets.get(name)).or_else(|| Sheet::built_in(name))
    }

    pub(crate) fn cel(&self, sheet: &str, animation: &str, age: u32) -> Option<&Cel> {
        Some(self.sheet(sheet)?.animation(animation)?.at_age(age))
    }

    pub(crate) fn glyphs(&self, font: Font) -> &Glyphs {
        let own = self.0.as_ref().and_then(|own| own.fonts.iter().find(|(it, _)| *it == font));
        own.map_or_else(|| font.built_in(), |(_, glyphs)| glyphs)
    }
}

impl fmt::Debug for Art {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Art").field(&self.0.as_ref().map(|own| own.sheets.keys())).finish()
    }
}

/// A frame's art, which has no part in whether two frames look the same.
#[derive(Clone, Default)]
pub(crate) struct InUse(Art);

impl PartialEq for InUse {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for InUse {}

impl Frame {
    /// From now on, sprites and text are drawn from `art`. Drawing a world does this with its scenery's.
    #[doc(hidden)]
    pub fn use_art(&mut self, art: &Art) {
        if self.art().0.as_ref().map(Arc::as_ptr) != art.0.as_ref().map(Arc::as_ptr) {
            self.art.0 = art.clone();
        }
    }

    /// The art that it draws from.
    #[doc(hidden)]
    pub fn art(&self) -> &Art {
        &self.art.0
    }

    /// Parts the art from the frame while `draw` runs. A clone would count references, for which threads would contend.
    pub(crate) fn lend_art(&mut self, draw: impl FnOnce(&mut Self, &Art)) {
        let art = std::mem::take(&mut self.art.0);
        draw(self, &art);
        self.art.0 = art;
    }
}
