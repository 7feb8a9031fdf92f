//! A sheet as its files have it.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::aseprite::Aseprite;
use crate::sheet::{Animation, Cel, Pace, cut};
use crate::{Image, ImageError, bundled};

const MOST_PICTURES: u64 = 1 << 16;
const FURTHEST_ORIGIN: i32 = 1 << 14;

/// Why a sheet or a font cannot be used. The caller adds the file's name.
#[doc(hidden)]
#[derive(Debug)]
pub struct ArtError {
    pub place: Option<String>,
    pub fault: String,
    pub cure: String,
}

impl ArtError {
    pub(crate) fn new(place: impl Into<String>, fault: impl Into<String>, cure: impl Into<String>) -> Self {
        Self { place: Some(place.into()), fault: fault.into(), cure: cure.into() }
    }
}

impl From<ImageError> for ArtError {
    fn from(error: ImageError) -> Self {
        let message = error.to_string();
        let (fault, cure) = message.rsplit_once("; ").unwrap_or((&message, "save it again"));
        Self { place: None, fault: fault.to_owned(), cure: cure.to_owned() }
    }
}

/// The JSON file that describes a sheet's PNG.
#[doc(hidden)]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SheetFile {
    #[serde(rename = "format")]
    _format: u32,
    frame_size: Option<(u32, u32)>,
    origin: Option<(i32, i32)>,
    #[serde(default)]
    animations: BTreeMap<String, AnimationEntry>,
}

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
struct AnimationEntry {
    frames: Vec<usize>,
    ticks: u32,
    repeat: bool,
}

impl Default for AnimationEntry {
    fn default() -> Self {
        Self { frames: Vec::new(), ticks: 6, repeat: true }
    }
}

/// A sheet that has yet to be given the animations and the origin that its use calls for.
#[doc(hidden)]
#[derive(Clone)]
pub struct Artwork {
    pub(crate) animations: BTreeMap<String, Animation>,
    /// The name of the animation that starts earliest in the file.
    pub(crate) first_name: Option<String>,
    /// That animation or, if none is named, every picture in turn.
    pub(crate) first: Animation,
    /// Otherwise each picture's is its middle.
    pub(crate) has_origin: bool,
    /// It is a picture that nothing describes.
    is_lone: bool,
    pixels: usize,
}

impl Artwork {
    pub(crate) fn built_in(name: &str) -> Option<Self> {
        Self::in_layout_of(name, bundled::image(&format!("sprites/{name}.png"))?)
    }

    fn in_layout_of(name: &str, image: &Image) -> Option<Self> {
        Self::described(image, bundled::json(&format!("sprites/{name}.json"))?).ok()
    }

    /// One picture.
    pub fn lone(image: Image) -> Self {
        let (origin, pixels) = (middle(&image), image.pixels().len());
        let first = Animation::still(image, origin);
        Self { animations: BTreeMap::new(), first_name: None, first, has_origin: false, is_lone: true, pixels }
    }

    /// Those of all its pictures.
    pub fn pixels(&self) -> usize {
        self.pixels
    }

    /// If this is a lone picture of the size of the built-in sheet `name`, it is cut up as that is.
    pub(super) fn or_in_layout_of(&self, name: &str) -> Self {
        let (image, size) = (&self.first.cels[0].image, |image: &Image| (image.width(), image.height()));
        let fits = self.is_lone && bundled::image(&format!("sprites/{name}.png")).map(size) == Some(size(image));
        fits.then(|| Self::in_layout_of(name, image)).flatten().unwrap_or_else(|| self.clone())
    }

    /// The pictures that `file` finds in `image`.
    pub fn described(image: &Image, file: SheetFile) -> Result<Self, ArtError> {
        let pictures = cells(image, file.frame_size.unwrap_or((image.width(), image.height())), "frame_size")?;
        let origin = file.origin.map(|origin| within_reach(origin, "field \"origin\"")).transpose()?;
        let cels: Vec<_> =
            pictures.into_iter().map(|image| Cel { origin: origin.unwrap_or(middle(&image)), image }).collect();
        let animation = |name: &str, entry: AnimationEntry| {
            let refuse = |fault: String, cure: String| ArtError::new(format!("animation \"{name}\""), fault, cure);
            let numbers = format!("list numbers from 0 to {} in \"frames\"", cels.len() - 1);
            let cel = |&number: &usize| {
                cels.get(number).cloned().ok_or_else(|| refuse(format!("there is no frame {number}"), numbers.clone()))
            };
            let &start = entry.frames.first().ok_or_else(|| refuse("it has no frames".into(), numbers.clone()))?;
            if entry.ticks == 0 {
                return Err(refuse("its \"ticks\" are 0".into(), "give each picture 1 game frame or more".into()));
            }
            let cels = entry.frames.iter().map(cel).collect::<Result<_, _>>()?;
            Ok((name.to_owned(), start, Animation { cels, pace: Pace::Even(entry.ticks), repeats: entry.repeat }))
        };
        let named = file.animations.into_iter().map(|(name, it)| animation(&name, it)).collect::<Result<_, _>>()?;
        let all = Animation { cels: cels.into(), pace: Pace::Even(AnimationEntry::default().ticks), repeats: true };
        Ok(Self::of(named, all, origin.is_some()))
    }

    /// The frames of an Aseprite file, whose tags are its animations.
    pub fn from_aseprite(bytes: &[u8]) -> Result<Self, ArtError> {
        let file = Aseprite::parse(bytes)?;
        let mut cels = Vec::new();
        for (number, image) in file.flatten(file.frame_count())?.into_iter().enumerate() {
            let pivot = file.pivot(number).map(|pivot| within_reach(pivot, "the slice's pivot")).transpose()?;
            cels.push(Cel { origin: pivot.unwrap_or(middle(&image)), image });
        }
        let animation = |frames: &[usize], repeats| {
            let ends = frames.iter().scan(0, |end, &frame| {
                *end += file.duration(frame);
                Some(*end)
            });
            let cels = frames.iter().map(|&frame| cels[frame].clone()).collect();
            Animation { cels, pace: Pace::Timed(ends.collect()), repeats }
        };
        let named = file.tags().map(|tag| (tag.name.to_owned(), tag.frames[0], animation(&tag.frames, tag.repeats)));
        let all = animation(&(0..cels.len()).collect::<Vec<_>>(), true);
        Ok(Self::of(named.collect(), all, file.pivot(0).is_some()))
    }

    /// Each animation comes with its name and the number of its first picture.
    fn of(named: Vec<(String, usize, Animation)>, all: Animation, has_origin: bool) -> Self {
        let pixels = all.cels.iter().map(|cel| cel.image.pixels().len()).sum();
        let earliest = named.iter().min_by_key(|(_, start, _)| start);
        let (first_name, first) = earliest.map_or((None, all), |(name, _, it)| (Some(name.clone()), it.clone()));
        let animations = named.into_iter().map(|(name, _, animation)| (name, animation)).collect();
        Self { animations, first_name, first, has_origin, is_lone: false, pixels }
    }
}

fn middle(image: &Image) -> (i32, i32) {
    (image.width() as i32 / 2, image.height() as i32 / 2)
}

fn within_reach((x, y): (i32, i32), place: &str) -> Result<(i32, i32), ArtError> {
    if [x, y].iter().all(|it| (-FURTHEST_ORIGIN..FURTHEST_ORIGIN).contains(it)) {
        return Ok((x, y));
    }
    Err(ArtError::new(place, format!("{x},{y} is far outside the picture"), "count pixels from a frame's top left"))
}

/// Cuts `image` into cells of the size that a file's `field` gives.
pub(crate) fn cells(image: &Image, (width, height): (u32, u32), field: &str) -> Result<Vec<Image>, ArtError> {
    let count = |whole: u32, part: u32| u64::from(whole.checked_div(part).unwrap_or(0));
    let whole = format!("the {}x{} picture", image.width(), image.height());
    let fault = match count(image.width(), width) * count(image.height(), height) {
        0 => format!("no frame of {width}x{height} fits in {whole}"),
        1..=MOST_PICTURES => return Ok(cut(image, (width, height))),
        _ => format!("{whole} has over {MOST_PICTURES} frames of {width}x{height}"),
    };
    Err(ArtError::new(format!("field \"{field}\""), fault, "give the width and the height of one frame, in pixels"))
}
