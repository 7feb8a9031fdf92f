//! A picture of a whole level. It is drawn and written a strip at a time, so a huge one needs little memory.

mod collision;
mod route;
mod shrink;

use std::io::{self, Write};

use groundspeed::{Input, Layer, OutlineKind, Preview, Terrain, Tile, VIEW_HEIGHT, VIEW_WIDTH, World};

use self::route::Route;
use self::shrink::Shrinker;
use crate::ground::ChunkCache;
use crate::hero::Hero;
use crate::scenery::Shot;
use crate::water::Water;
use crate::{Align, Colour, Depth, Flip, Font, Frame, Rect, Scenery, renderer};

/// In place of the layers that scroll, which have no place in the level.
const SKY: Colour = Colour::rgb(58, 78, 122);
const SHADE: Colour = Colour::rgba(10, 8, 24, 130);
const PANEL: Colour = Colour::rgba(10, 8, 24, 170);
const SOLID: Colour = Colour::rgb(70, 255, 130);
const TRIGGER: Colour = Colour::rgb(255, 230, 60);
/// Room round the outermost objects.
const MARGIN: i32 = 64;

/// A map of a whole level with its objects. Before it is shrunk, a pixel's place is its place in the level.
pub struct Chart {
    world: World,
    scenery: Scenery,
    previews: Vec<Preview>,
    area: Rect,
    shows_collision: bool,
    route: Route,
    scale: u32,
}

impl Chart {
    /// A map of the level that `world` is at the start of, in that world's time.
    pub fn new(world: &World, scenery: &Scenery) -> Self {
        let mut scenery = scenery.clone();
        scenery.layers.retain(|layer| layer.parallax == (1.0, 1.0) && layer.line_scroll.is_none());
        let previews = world.previews();
        let area = extent(world, &previews);
        Self {
            world: world.clone(),
            scenery,
            previews,
            area,
            shows_collision: false,
            route: Route::default(),
            scale: 1,
        }
    }

    /// Dims the art, and draws the collision and the objects' solid boxes and triggers over it.
    #[must_use]
    pub fn with_collision(self, shows_collision: bool) -> Self {
        Self { shows_collision, ..self }
    }

    /// Draws the way that `inputs` take the player from `start`, wherever that is in this map's time.
    #[must_use]
    pub fn with_path(self, start: World, inputs: &[Input]) -> Self {
        Self { route: Route::of(start, inputs, self.world.era()), ..self }
    }

    /// Makes each pixel the average of `scale` by `scale` of the level's, from 1 to 64.
    #[must_use]
    pub fn shrunk(self, scale: u32) -> Self {
        Self { scale: scale.clamp(1, 64), ..self }
    }

    /// The picture's width and height.
    pub fn size(&self) -> (u32, u32) {
        ((self.area.right as u32).div_ceil(self.scale), (self.area.bottom as u32).div_ceil(self.scale))
    }

    /// Draws it as a PNG file.
    pub fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        let (width, height) = self.size();
        let mut encoder = png::Encoder::new(out, width, height);
        encoder.set_color(png::ColorType::Rgb);
        let mut file = encoder.write_header()?;
        let mut rows = file.stream_writer()?;

        let mut strip = Frame::with_width(width * self.scale);
        strip.use_art(&self.scenery.art);
        let mut shrinker = Shrinker::new(width, self.scale);
        let (mut chunks, mut water) = (ChunkCache::default(), Water::default());
        let bottom = (height * self.scale) as i32;
        for top in (0..bottom).step_by(strip.height() as usize) {
            let shot = Shot { view: strip.rect().moved(0, top), ..renderer::shot(&self.world, &strip) };
            chunks.start_frame();
            self.draw(
                &mut strip,
                &Shot { level: Rect { right: shot.view.right, bottom, ..self.area }, ..shot },
                &mut chunks,
                &mut water,
            );
            for line in strip.pixels().chunks(strip.width() as usize).take((bottom - top) as usize) {
                shrinker.add(line, &mut rows)?;
            }
        }
        rows.finish()?;
        Ok(file.finish()?)
    }

    fn draw(&self, frame: &mut Frame, shot: &Shot, chunks: &mut ChunkCache, water: &mut Water) {
        let (terrain, surface) = (terrain(&self.world), self.world.level().water());
        frame.fill(frame.rect(), SKY);
        self.scenery.draw(Depth::Behind, frame, shot, chunks);
        self.scenery.draw(Depth::InFront, frame, shot, chunks);
        if self.shows_collision {
            frame.fill(frame.rect(), SHADE);
            collision::draw(frame, shot, terrain);
        }
        // Objects go over all of the scenery, so that none is hidden.
        water.watch(frame, shot, surface, |frame| {
            for sprite in self.previews.iter().flat_map(|preview| &preview.sprites) {
                let flip = Flip { x: sprite.flip_x, y: sprite.flip_y, diagonal: false };
                let at = (sprite.position.x, sprite.position.y - shot.view.top);
                frame.draw_sprite(&sprite.sheet, &sprite.animation, sprite.age, at, flip);
            }
            Hero::default().draw(frame, shot, &self.world.player());
        });
        if let Some(surface) = surface {
            water.draw(frame, shot, terrain, surface);
        }
        self.previews.iter().for_each(|preview| self.annotate(frame, shot, preview));
        self.route.draw(frame, shot, self.thickness());
    }

    /// Of lines, so that they still show after shrinking.
    fn thickness(&self) -> i32 {
        self.scale.div_ceil(2) as i32
    }

    fn annotate(&self, frame: &mut Frame, shot: &Shot, preview: &Preview) {
        let thickness = self.thickness();
        for outline in preview.outlines.iter().filter(|_| self.shows_collision) {
            let (first, last) = (outline.top_left, outline.bottom_right);
            // Enemies watch at any height, and would rule lines down the whole map.
            if last.y - first.y > self.area.bottom {
                continue;
            }
            let area =
                Rect { left: first.x, top: first.y, right: last.x + 1, bottom: last.y + 1 }.moved(0, -shot.view.top);
            let colour = if outline.kind == OutlineKind::Solid { SOLID } else { TRIGGER };
            frame.fill(Rect { bottom: area.top + thickness, ..area }, colour);
            frame.fill(Rect { top: area.bottom - thickness, ..area }, colour);
            frame.fill(Rect { right: area.left + thickness, ..area }, colour);
            frame.fill(Rect { left: area.right - thickness, ..area }, colour);
        }
        if preview.sprites.is_empty() {
            let (x, y, name) = (preview.position.x, preview.position.y - shot.view.top, preview.kind.replace('_', " "));
            let (width, height) = (frame.text_width(Font::Hud, &name) + 4, Font::Hud.height() + 2);
            frame.fill(Rect::new(x - 2, y - 2, 5, 5), TRIGGER);
            frame.fill(Rect::new(x - width / 2, y - 4 - height, width, height), PANEL);
            frame.draw_text(&name, Font::Hud, (x, y - 3 - height), Align::Centre, TRIGGER);
        }
    }
}

impl std::fmt::Debug for Chart {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Chart").field("size", &self.size()).finish_non_exhaustive()
    }
}

fn terrain(world: &World) -> &Terrain {
    world.level().terrain_during(world.era())
}

/// As far as the ground and the objects go. A grid is often larger, and so are the camera's bounds.
fn extent(world: &World, previews: &[Preview]) -> Rect {
    let terrain = terrain(world);
    let (mut right, mut bottom) = (0, 0);
    for column in 0..terrain.columns() {
        let is_solid =
            |&row: &usize| [Layer::Front, Layer::Back].iter().any(|&layer| terrain.get(layer, column, row).is_some());
        if let Some(row) = (0..terrain.rows()).rfind(is_solid) {
            (right, bottom) = (column as i32 + 1, bottom.max(row as i32 + 1));
        }
    }
    let seen = world.level().bounds().right + VIEW_WIDTH;
    let ground =
        Rect::new(0, 0, (right * Tile::SIZE).min(seen).max(VIEW_WIDTH), (bottom * Tile::SIZE).max(VIEW_HEIGHT));
    let places = previews.iter().map(|preview| preview.position).chain([world.player().position]);
    let reach = |end: i32, at: i32| if at < end { end } else { at + MARGIN };
    places.fold(ground, |area, at| Rect { right: reach(area.right, at.x), bottom: reach(area.bottom, at.y), ..area })
}
