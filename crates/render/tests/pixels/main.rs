//! What the renderer draws, pixel by pixel.

mod any_world;
mod aseprite;
mod aseprite_file;
mod charts;
mod ground;
mod images;
mod layers;
mod worlds;

use groundspeed::{Level, Point, Rules, Setup, Terrain, World};
use groundspeed_render::{Colour, Content, Frame, Image, Renderer, Scenery, SceneryLayer, View};

const RED: Colour = Colour::rgb(255, 0, 0);
const GREEN: Colour = Colour::rgb(0, 255, 0);
const BLUE: Colour = Colour::rgb(0, 0, 255);
const BLACK: Colour = Colour::BLACK;
const WHITE: Colour = Colour::WHITE;

/// An empty level of 4096x2048 whose player is out of sight.
fn world_at(x: i32, y: i32) -> World {
    let level = Level::builder(Terrain::new(256, 128)).start(Point::new(4000, 2000)).build().unwrap();
    let mut setup = Setup::default();
    setup.camera = Some(Point::new(x, y));
    World::with_setup(level.into(), Rules::S2, &setup)
}

fn on_black(layers: impl IntoIterator<Item = SceneryLayer>) -> Scenery {
    let mut scenery = Scenery::default();
    scenery.background = Some(BLACK);
    scenery.layers.extend(layers);
    scenery
}

fn picture(world: &World, scenery: &Scenery, view: View) -> Image {
    let mut frame = Frame::new(view);
    Renderer::new().draw_without_hud(world, scenery, &mut frame);
    frame.to_image()
}

/// One layer, seen by a camera at `(x, y)`.
fn seen(layer: SceneryLayer, x: i32, y: i32) -> Image {
    picture(&world_at(x, y), &on_black([layer]), View::Classic)
}

fn single(image: Image) -> SceneryLayer {
    SceneryLayer::new(Content::Image { image, repeat_x: false, repeat_y: false })
}

fn plain(width: u32, height: u32, colour: Colour) -> Image {
    Image::from_fn(width, height, |_, _| colour)
}

/// Red and green above blue and white.
fn quarters() -> Image {
    Image::from_fn(2, 2, |x, y| [RED, GREEN, BLUE, WHITE][(y * 2 + x) as usize])
}

fn count(image: &Image, colour: Colour) -> usize {
    image.pixels().iter().filter(|&&pixel| pixel == colour).count()
}
