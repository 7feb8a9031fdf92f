//! Pictures that the engine draws of each kind of object.

use groundspeed::{Input, Kind, Layer, Level, Placement, Point, Rules, Setup, Sprite, Terrain, Tile, TimeZone, World};
use groundspeed_game::Act;
use groundspeed_render::{Align, Colour, Flip, Font, Frame, Image, Renderer, View};

use crate::Result;

/// The middle of the view in which an icon is drawn.
const MIDDLE: Point = Point::new(160, 112);
/// By this age, whatever fades in has done so.
const SETTLED_AGE: u32 = 120;
/// Some objects hide at first, or until they have landed.
const LONGEST_WAIT: usize = 240;

/// The end of the demo in the kind's lab room. The overlay shows an object that has no looks.
pub fn in_action(kind: &'static Kind) -> Result<Image> {
    let room = Act::lab_room(kind.name())?;
    let (mut world, mut outlines) = (room.world(), Vec::new());
    for &input in room.demo.as_ref().ok_or_else(|| format!("the room of {} has no demo", kind.name()))?.frames() {
        world.step_with_outlines(input, &mut outlines);
    }
    let (mut frame, mut renderer) = (Frame::new(View::Classic), Renderer::new());
    renderer.draw_without_hud(&world, room.scenery(), &mut frame);
    if first_looks(kind)?.is_empty() {
        renderer.draw_overlay(&world, &outlines, &mut frame);
    }
    Ok(frame.to_image())
}

/// The sprites of a lone object when it first shows, placed as if it were at [`MIDDLE`].
fn first_looks(kind: &Kind) -> Result<Vec<Sprite>> {
    let mut terrain = Terrain::new(20, 14);
    (0..20).for_each(|column| terrain.set(Layer::Front, column, 13, Tile::FULL));
    let placed = Placement::of(kind, MIDDLE);
    let level = Level::builder(terrain).start(Point::new(70, 188)).water(0).place(placed).build()?;
    // Some objects show only in the past, or only to a player with rings.
    let mut setup = Setup::default();
    (setup.time_zone, setup.rings) = (Some(TimeZone::Past), 50);
    let (mut world, mut sprites) = (World::with_setup(level.into(), Rules::S2, &setup), Vec::new());
    for frame in 0..LONGEST_WAIT {
        world.step(Input::NONE);
        let mut centre = None;
        world.objects(|object| centre = centre.or((object.kind == kind.name()).then_some(object.position)));
        let centre = centre.unwrap_or(MIDDLE);
        world.sprites(|mut sprite| {
            let is_breath = sprite.sheet == "bubble";
            sprite.position =
                Point::new(sprite.position.x - centre.x + MIDDLE.x, sprite.position.y - centre.y + MIDDLE.y);
            sprites.extend((frame > 0 && !is_breath).then_some(sprite));
        });
        if !sprites.is_empty() {
            break;
        }
    }
    Ok(sprites)
}

/// The object on a clear ground, with its position in the middle of the picture, where Tiled takes it to be.
pub fn icon(kind: &Kind) -> Result<Image> {
    const CLEAR: Colour = Colour::rgb(255, 0, 255);
    let mut frame = Frame::new(View::Classic);
    frame.fill(frame.rect(), CLEAR);
    for sprite in first_looks(kind)? {
        let flip = Flip { x: sprite.flip_x, y: sprite.flip_y, diagonal: false };
        frame.draw_sprite(&sprite.sheet, &sprite.animation, SETTLED_AGE, (sprite.position.x, sprite.position.y), flip);
    }
    let drawn = frame.to_image().without_colour(CLEAR);
    let pixels = (0..2 * MIDDLE.y).flat_map(|y| (0..2 * MIDDLE.x).map(move |x| (x, y)));
    let reach = |at: i32, middle: i32| (middle - at).max(at + 1 - middle);
    let reaches =
        pixels.filter(|&(x, y)| drawn.pixel(x, y).alpha() > 0).map(|(x, y)| (reach(x, MIDDLE.x), reach(y, MIDDLE.y)));
    Ok(match reaches.reduce(|a, b| (a.0.max(b.0), a.1.max(b.1))) {
        Some((x, y)) => drawn.crop(MIDDLE.x - x, MIDDLE.y - y, 2 * x as u32, 2 * y as u32),
        None => unseen(kind),
    })
}

/// A dashed frame round the initials of an object that has no looks.
fn unseen(kind: &Kind) -> Image {
    const SIDE: i32 = 28;
    let initials: String = kind.name().split('_').filter_map(|word| word.chars().next()).collect();
    let mut frame = Frame::new(View::Classic);
    frame.fill(frame.rect(), Colour::rgb(60, 48, 96));
    frame.draw_text(&initials.to_uppercase(), Font::Hud, (SIDE / 2, 8), Align::Centre, Colour::WHITE);
    let letters = frame.to_image();
    Image::from_fn(SIDE as u32, SIDE as u32, |x, y| {
        let on_edge = [x, y].iter().any(|&at| at == 0 || at == SIDE - 1);
        if on_edge && (x + y) / 2 % 2 == 0 { Colour::rgb(255, 230, 60) } else { letters.pixel(x, y) }
    })
}
