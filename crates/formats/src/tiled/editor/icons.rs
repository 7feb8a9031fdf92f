//! Pictures of objects, for placing them in Tiled.

use groundspeed::{Input, Kind, Layer, Level, Placement, Point, Rules, Setup, Sprite, Terrain, Tile, TimeZone, World};
use groundspeed_render::{Align, Art, Colour, Font, Frame, Image, View};

/// Where an object is put to see how it looks.
const MIDDLE: Point = Point::new(160, 112);
/// By this age, whatever fades in has done so.
const SETTLED_AGE: u32 = 120;
/// Some objects hide at first, or until they have landed.
const LONGEST_WAIT: usize = 240;

/// The sprites of a lone object when it first shows, about its position.
pub fn first_looks(kind: &Kind) -> Vec<Sprite> {
    let mut sprites = kind.icon();
    let mut terrain = Terrain::new(20, 14);
    (0..20).for_each(|column| terrain.set(Layer::Front, column, 13, Tile::FULL));
    let level = Level::builder(terrain).start(Point::new(70, 188)).water(0).place(Placement::of(kind, MIDDLE)).build();
    let Some(level) = level.ok().filter(|_| sprites.is_empty()) else { return sprites };
    // Some objects show only in the past, or only to a player with rings.
    let mut setup = Setup::default();
    (setup.time_zone, setup.rings) = (Some(TimeZone::Past), 50);
    let mut world = World::with_setup(level.into(), Rules::S2, &setup);
    for frame in 0..LONGEST_WAIT {
        world.step(Input::NONE);
        let mut centre = None;
        world.objects(|object| centre = centre.or((&*object.kind == kind.name()).then_some(object.position)));
        let centre = centre.unwrap_or(MIDDLE);
        world.sprites(|mut sprite| {
            let is_breath = sprite.sheet == "bubble";
            sprite.position = Point::new(sprite.position.x - centre.x, sprite.position.y - centre.y);
            sprites.extend((frame > 0 && !is_breath).then_some(sprite));
        });
        if !sprites.is_empty() {
            break;
        }
    }
    sprites
}

/// The object on a clear ground, with its position in the middle of the picture, where Tiled takes it to be.
pub fn icon_of(kind: &Kind, art: &Art) -> Image {
    let sprites = first_looks(kind);
    let pictures = sprites.iter().filter_map(|sprite| {
        let (image, origin) = art.picture(&sprite.sheet, &sprite.animation, SETTLED_AGE)?;
        Some(Placed { image, origin, at: sprite.position, flips: (sprite.flip_x, sprite.flip_y) })
    });
    centred(&pictures.collect::<Vec<_>>()).unwrap_or_else(|| unseen(kind.name()))
}

/// The hero of this `sheet`, standing.
pub(super) fn start(sheet: &str, art: &Art) -> Image {
    let placed = |(image, origin)| Placed { image, origin, at: Point::new(0, 0), flips: (false, false) };
    art.picture(sheet, "stand", 0).and_then(|picture| centred(&[placed(picture)])).unwrap_or_else(|| unseen("start"))
}

/// The track of a loop, which fills its object.
pub(super) fn track() -> Image {
    const SIDE: i32 = 160;
    Image::from_fn(SIDE as u32, SIDE as u32, |x, y| {
        match ((2 * x + 1 - SIDE).pow(2) + (2 * y + 1 - SIDE).pow(2)).isqrt() - SIDE {
            -4..0 => Colour::rgb(23, 92, 64),
            -16..-4 => Colour::rgb(139, 209, 62),
            _ => Colour::rgba(0, 0, 0, 0),
        }
    })
}

struct Placed<'a> {
    image: &'a Image,
    origin: (i32, i32),
    at: Point,
    flips: (bool, bool),
}

impl Placed<'_> {
    fn pixel(&self, x: i32, y: i32) -> Option<Colour> {
        let within = |at: i32, origin: i32, is_flipped, size: u32| {
            Some(if is_flipped { origin - 1 - at } else { origin + at }).filter(|at| (0..size as i32).contains(at))
        };
        let x = within(x - self.at.x, self.origin.0, self.flips.0, self.image.width())?;
        let y = within(y - self.at.y, self.origin.1, self.flips.1, self.image.height())?;
        Some(self.image.pixel(x, y)).filter(|colour| colour.alpha() > 0)
    }
}

/// The smallest picture about 0,0 that holds what a screen would show of `pictures`, if they show anything.
fn centred(pictures: &[Placed]) -> Option<Image> {
    let pixel = |x, y| pictures.iter().rev().find_map(|picture| picture.pixel(x, y));
    let all = (-MIDDLE.y..MIDDLE.y).flat_map(|y| (-MIDDLE.x..MIDDLE.x).map(move |x| (x, y)));
    let reaches = all.filter(|&(x, y)| pixel(x, y).is_some()).map(|(x, y)| ((-x).max(x + 1), (-y).max(y + 1)));
    let (across, down) = reaches.reduce(|a, b| (a.0.max(b.0), a.1.max(b.1)))?;
    let clear = Colour::rgba(0, 0, 0, 0);
    Some(Image::from_fn(2 * across as u32, 2 * down as u32, |x, y| pixel(x - across, y - down).unwrap_or(clear)))
}

/// A dashed frame round the initials of an object that has no looks.
fn unseen(name: &str) -> Image {
    const SIDE: i32 = 28;
    let initials: String = name.split('_').filter_map(|word| word.chars().next()).collect();
    let mut frame = Frame::new(View::Classic);
    frame.fill(frame.rect(), Colour::rgb(60, 48, 96));
    frame.draw_text(&initials.to_uppercase(), Font::Hud, (SIDE / 2, 8), Align::Centre, Colour::WHITE);
    let letters = frame.to_image();
    Image::from_fn(SIDE as u32, SIDE as u32, |x, y| {
        let on_edge = [x, y].iter().any(|&at| at == 0 || at == SIDE - 1);
        if on_edge && (x + y) / 2 % 2 == 0 { Colour::rgb(255, 230, 60) } else { letters.pixel(x, y) }
    })
}
