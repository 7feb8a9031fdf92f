//! Sprite sheets, and those that are built in.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use crate::art::Artwork;
use crate::{Colour, Flip, Frame, Image, bundled};

/// A picture, and the pixel of it that sits on an object's position.
#[derive(Clone)]
pub(crate) struct Cel {
    pub image: Image,
    pub origin: (i32, i32),
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Pace {
    /// Game frames a picture.
    Even(u32),
    /// The millisecond at which each picture ends.
    Timed(Arc<[u32]>),
}

#[derive(Clone)]
pub(crate) struct Animation {
    /// Never empty.
    pub cels: Arc<[Cel]>,
    pub pace: Pace,
    pub repeats: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Sheet {
    pub animations: BTreeMap<String, Animation>,
    /// What shows for any other name.
    pub fallback: Option<Animation>,
}

impl Cel {
    /// Draws it with its origin at `(x, y)`, mirrored about that pixel.
    pub fn draw(&self, frame: &mut Frame, (x, y): (i32, i32), flip: Flip, tint: Colour) {
        let origin = |at: i32, size: u32, flipped| if flipped { size as i32 - 1 - at } else { at };
        let left = x.saturating_sub(origin(self.origin.0, self.image.width(), flip.x));
        let top = y.saturating_sub(origin(self.origin.1, self.image.height(), flip.y));
        frame.draw_image(&self.image, left, top, flip, tint);
    }
}

impl Animation {
    pub fn still(image: Image, origin: (i32, i32)) -> Self {
        Self { cels: [Cel { image, origin }].into(), pace: Pace::Even(1), repeats: true }
    }

    /// The picture after so many game frames.
    pub fn at_age(&self, age: u32) -> &Cel {
        self.at_step(match &self.pace {
            Pace::Even(ticks) => age / ticks.max(&1),
            Pace::Timed(ends) => {
                let (now, length) = (u64::from(age) * 1000 / 60, u64::from(ends[ends.len() - 1]));
                let now = if self.repeats { now % length } else { now };
                ends.partition_point(|&end| u64::from(end) <= now) as u32
            }
        })
    }

    /// The picture after so many changes of picture.
    pub fn at_step(&self, step: u32) -> &Cel {
        let (step, count) = (step as usize, self.cels.len());
        &self.cels[if self.repeats { step % count } else { step.min(count - 1) }]
    }

    pub fn with_origins(&self, origin: impl Fn(&Cel) -> (i32, i32)) -> Self {
        let cels = self.cels.iter().map(|cel| Cel { image: cel.image.clone(), origin: origin(cel) }).collect();
        Self { cels, ..self.clone() }
    }

    pub fn lowered(&self, rows: i32) -> Self {
        self.with_origins(|cel| (cel.origin.0, cel.origin.1 - rows))
    }
}

impl Sheet {
    /// The sheet in `assets/sprites/NAME.png`.
    pub fn built_in(name: &str) -> Option<&'static Self> {
        static SHEETS: OnceLock<BTreeMap<&str, OnceLock<Option<Sheet>>>> = OnceLock::new();
        let list = || Self::built_in_names().map(|name| (name, OnceLock::new())).collect();
        let load = || Some(Self { animations: Artwork::built_in(name)?.animations, fallback: None });
        SHEETS.get_or_init(list).get(name)?.get_or_init(load).as_ref()
    }

    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        bundled::names("sprites/", ".json")
    }

    pub fn animation(&self, name: &str) -> Option<&Animation> {
        self.animations.get(name).or(self.fallback.as_ref())
    }
}

/// Cuts an image into cells, row by row.
pub(crate) fn cut(image: &Image, (width, height): (u32, u32)) -> Vec<Image> {
    let (columns, rows) = (image.width() / width.max(1), image.height() / height.max(1));
    let cell =
        |index: u32| image.crop((index % columns * width) as i32, (index / columns * height) as i32, width, height);
    (0..columns * rows).map(cell).collect()
}

impl Frame {
    /// Draws an animation of a sheet of [its art](Self::use_art) as it is after `age` game frames, with its origin at
    /// `at`. Draws nothing if there is no such sheet.
    #[doc(hidden)]
    pub fn draw_sprite(&mut self, sheet: &str, animation: &str, age: u32, at: (i32, i32), flip: Flip) {
        self.lend_art(|frame, art| {
            if let Some(cel) = art.cel(sheet, animation, age) {
                cel.draw(frame, at, flip, frame.tint_of(animation));
            }
        });
    }
}
