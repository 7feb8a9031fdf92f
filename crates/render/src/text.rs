//! Text in the two fonts.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde::Deserialize;

use crate::art::cells;
use crate::{Art, ArtError, Colour, Flip, Frame, Image, bundled};

/// One of the fonts that every game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Font {
    /// Small, for figures and messages.
    Hud,
    /// Large, for headings.
    Title,
}

/// Which part of a line of text is at the given `x`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// Its start.
    Left,
    /// Its middle.
    Centre,
    /// Its end.
    Right,
}

/// A font's pictures.
#[doc(hidden)]
#[derive(Clone, Default)]
pub struct Glyphs {
    height: u32,
    /// Each picture, and how far it moves the pen.
    by_character: BTreeMap<char, (Image, i32)>,
}

/// The JSON file that describes a font's PNG.
#[doc(hidden)]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FontFile {
    #[serde(rename = "format")]
    _format: u32,
    cell_size: (u32, u32),
    characters: String,
    advances: Option<Vec<u8>>,
}

impl Glyphs {
    /// The glyphs that `file` finds in `image` or, with none, those where the built-in `font` has them.
    pub fn new(font: Font, image: &Image, file: Option<FontFile>) -> Result<Self, ArtError> {
        let file = file.or_else(|| bundled::json(&format!("fonts/{}.json", font.name())));
        let Some(FontFile { cell_size, characters, advances, .. }) = file else { return Ok(Self::default()) };
        let (pictures, count) = (cells(image, cell_size, "cell_size")?, characters.chars().count());
        if pictures.len() < count {
            let fault = format!("there are {count} characters, but the picture has {} cells", pictures.len());
            return Err(ArtError::new("field \"characters\"", fault, "draw a cell for each, or mend \"cell_size\""));
        }
        let advances = advances.unwrap_or_else(|| vec![cell_size.0.min(255) as u8; count]);
        if advances.len() != count {
            let fault = format!("there are {} for {count} characters", advances.len());
            return Err(ArtError::new("field \"advances\"", fault, "give one for each, or leave them out"));
        }
        let glyphs = pictures.into_iter().zip(advances.into_iter().map(i32::from));
        Ok(Self { height: cell_size.1, by_character: characters.chars().zip(glyphs).collect() })
    }

    fn of<'a>(&'a self, text: &'a str) -> impl Iterator<Item = &'a (Image, i32)> {
        text.chars().filter_map(|character| {
            let capital = std::iter::once_with(move || character.to_uppercase().next().unwrap_or(character));
            [character].into_iter().chain(capital).chain(['?']).find_map(|choice| self.by_character.get(&choice))
        })
    }

    fn width(&self, text: &str) -> i32 {
        self.of(text).fold(0, |width, &(_, advance)| width.saturating_add(advance))
    }
}

impl Font {
    /// The name of its files in the folder `fonts`.
    #[doc(hidden)]
    pub fn name(self) -> &'static str {
        match self {
            Self::Hud => "hud",
            Self::Title => "title",
        }
    }

    /// The height of a line in pixels.
    pub fn height(self) -> i32 {
        self.built_in().height as i32
    }

    /// The width of a line in pixels, as it is built in. [`Frame::text_width`] allows for a game's own font.
    #[doc(hidden)]
    pub fn width(self, text: &str) -> i32 {
        self.built_in().width(text)
    }

    pub(crate) fn built_in(self) -> &'static Glyphs {
        static GLYPHS: [OnceLock<Glyphs>; 2] = [OnceLock::new(), OnceLock::new()];
        let load = || Glyphs::new(self, bundled::image(&format!("fonts/{}.png", self.name()))?, None).ok();
        GLYPHS[self as usize].get_or_init(|| load().unwrap_or_default())
    }
}

impl Art {
    /// The width of a line of text in pixels.
    pub fn text_width(&self, font: Font, text: &str) -> i32 {
        self.glyphs(font).width(text)
    }
}

impl Frame {
    /// The width in pixels that [`Self::draw_text`] gives a line.
    pub fn text_width(&self, font: Font, text: &str) -> i32 {
        self.art().text_width(font, text)
    }

    /// Draws one line of text with its top at `y`. A character that the font lacks is drawn as a capital or as `?`.
    pub fn draw_text(&mut self, text: &str, font: Font, (x, y): (i32, i32), align: Align, colour: Colour) {
        self.lend_art(|frame, art| {
            let glyphs = art.glyphs(font);
            let mut pen = x.saturating_sub(match align {
                Align::Left => 0,
                Align::Centre => glyphs.width(text) / 2,
                Align::Right => glyphs.width(text),
            });
            // A game's own font is centred on the line that the built-in one would fill.
            let top = y.saturating_add((font.height() - glyphs.height as i32) / 2);
            for (image, advance) in glyphs.of(text) {
                frame.draw_image(image, pen, top, Flip::NONE, colour);
                pen = pen.saturating_add(*advance);
            }
        });
    }
}
