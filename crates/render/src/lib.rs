//! Draws a world into pixels. It touches no device or disk and changes no world; its art is built in,
//! unless the scenery brings a game's own.
//!
//! ```
//! use groundspeed::{Layer, Level, Point, Rules, Terrain, Tile, World};
//! use groundspeed_render::{Align, Colour, Font, Frame, Renderer, Scenery, View};
//!
//! let mut terrain = Terrain::new(40, 14);
//! (0..40).for_each(|column| terrain.set(Layer::Front, column, 13, Tile::FULL));
//! let level = Level::builder(terrain).start(Point::new(64, 188)).build()?;
//! let scenery = Scenery::from_terrain(&level);
//! let world = World::new(level.into(), Rules::S2);
//!
//! let mut frame = Frame::new(View::Wide);
//! Renderer::new().draw(&world, &scenery, &mut frame);
//! frame.draw_text("PAUSED", Font::Title, (200, 96), Align::Centre, Colour::WHITE);
//! assert_eq!(frame.pixels().len(), 400 * 224);
//! # Ok::<(), groundspeed::Error>(())
//! ```

mod art;
mod aseprite;
mod backdrop;
mod bare_terrain;
mod bundled;
mod chart;
mod codec;
mod colour;
mod film;
mod flashing;
mod frame;
mod geometry;
mod ghost;
mod ground;
mod hero;
mod hud;
mod image;
mod line_scroll;
mod mask;
mod miniature;
mod openings;
mod overlay;
mod picture;
mod placed;
mod plane;
mod renderer;
mod rotate;
mod runs;
mod scenery;
mod sheet;
mod skinning;
mod span;
mod special;
mod text;
mod tiles;
mod time_hud;
mod trace_table;
mod warp;
mod water;

pub use colour::Colour;
pub use frame::{Frame, View};
pub use renderer::Renderer;
pub use scenery::Scenery;
pub use text::{Align, Font};

// For the engine's own crates: no part of the promised API.
#[doc(hidden)]
pub use {
    art::{Art, ArtError, Artwork, SheetFile},
    bundled::{bundled_file, bundled_paths},
    chart::Chart,
    codec::ImageError,
    film::Film,
    geometry::Rect,
    ground::{Ground, Skin},
    image::{Flip, Image},
    line_scroll::{Band, LineScroll},
    mask::Mask,
    miniature::{Miniature, MiniatureRenderer},
    picture::Picture,
    placed::{Placed, PlacedPictures},
    plane::{Plane, PlaneSetting, PlaneTile},
    scenery::{Content, Depth, SceneryLayer},
    special::StageScenery,
    text::{FontFile, Glyphs},
    tiles::{TileGrid, TileId, TileOrder},
    trace_table::{PlaneCamera, TraceRow, TraceTable},
};
