//! What a level looks like.

use std::ops::Range;

use groundspeed::{Era, Eras};

use crate::frame::copies_at;
use crate::geometry::{FAR, to_pixel};
use crate::ground::ChunkCache;
use crate::openings::Openings;
use crate::{Art, Colour, Frame, Ground, Image, LineScroll, PlacedPictures, Rect, TileGrid, backdrop};

/// What a level looks like.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Scenery {
    /// The colour behind every layer. With `None`, the built-in backdrop of sky and hills is drawn instead.
    #[doc(hidden)]
    pub background: Option<Colour>,
    /// Where the middle of the view is when layers of every parallax line up, as in Tiled.
    #[doc(hidden)]
    pub parallax_origin: (f32, f32),
    /// From back to front, within each [`Depth`].
    #[doc(hidden)]
    pub layers: Vec<SceneryLayer>,
    /// The sprites and fonts that go with it.
    #[doc(hidden)]
    pub art: Art,
}

/// One layer of [`Scenery`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SceneryLayer {
    /// What it shows.
    pub content: Content,
    /// Which side of the player it is on.
    pub depth: Depth,
    /// Where the content's `(0, 0)` is in the level.
    pub offset: (f32, f32),
    /// How fast it scrolls: 1 moves with the level and 0 stays on the screen.
    pub parallax: (f32, f32),
    /// Lines that scroll sideways at speeds of their own.
    pub line_scroll: Option<LineScroll>,
    /// From 0 to 1.
    pub opacity: f32,
    /// Multiplies every pixel.
    pub tint: Colour,
    /// The times in which it is seen.
    pub eras: Eras,
}

/// Which side of the player and the objects a layer is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Depth {
    /// The player hides it.
    #[default]
    Behind,
    /// It hides the player.
    InFront,
}

/// What a [`SceneryLayer`] shows.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Content {
    /// A grid of tiles.
    Tiles(TileGrid),
    /// One image, with its top-left corner at the layer's offset.
    Image {
        /// The image.
        image: Image,
        /// Whether it repeats leftwards and rightwards.
        repeat_x: bool,
        /// Whether it repeats upwards and downwards.
        repeat_y: bool,
    },
    /// Pictures at places of their own.
    Placed(PlacedPictures),
    /// Shapes that are skinned automatically.
    Ground(Ground),
}

impl SceneryLayer {
    /// An opaque, untinted layer that is behind the player and moves with the level.
    pub fn new(content: Content) -> Self {
        Self {
            content,
            depth: Depth::Behind,
            offset: (0.0, 0.0),
            parallax: (1.0, 1.0),
            line_scroll: None,
            opacity: 1.0,
            tint: Colour::WHITE,
            eras: Eras::ALL,
        }
    }

    /// Where the content's `(0, 0)` is in the level, if it scrolls at `parallax`.
    fn corner(&self, shot: &Shot, origin: (f32, f32), parallax: (f32, f32)) -> (i32, i32) {
        let Rect { left, top, right, bottom } = shot.view;
        let shift = |middle: i32, origin: f32, parallax: f32| (middle as f32 - origin) * (1.0 - parallax);
        (
            to_pixel(self.offset.0 + shift((left + right) / 2, origin.0, parallax.0)),
            to_pixel(self.offset.1 + shift((top + bottom) / 2, origin.1, parallax.1)),
        )
    }

    /// The shot as it would be without any line scrolling.
    fn pass(&self, shot: &Shot, origin: (f32, f32)) -> Pass {
        let tint = self.tint.tinted(Colour::WHITE.with_alpha((self.opacity * 255.0).round() as u8));
        let (x, y) = self.corner(shot, origin, self.parallax);
        let moves_with_level = self.parallax == (1.0, 1.0) && self.line_scroll.is_none();
        let is_bounded = moves_with_level && shot.view.overlap(shot.level) == Some(shot.view);
        let limits = if is_bounded { shot.level.moved(-x, -y) } else { Rect::new(-FAR, -FAR, 2 * FAR, 2 * FAR) };
        Pass { visible: shot.view.moved(-x, -y), limits, tint, time: shot.time }
    }

    /// Takes what it is sure to cover off `openings`.
    fn hide(&self, openings: &mut Openings, pass: &Pass, cache: &mut ChunkCache) {
        match &self.content {
            _ if pass.tint.alpha() < 255 => {}
            Content::Ground(ground) if self.line_scroll.is_none() => ground.hide(openings, pass, cache),
            Content::Image { image, repeat_x, .. } if self.line_scroll.is_none() => {
                let Rect { left, top, right, .. } = pass.visible;
                let copies = copies_at(-left, image.width(), (right - left) as u32, *repeat_x);
                openings.hide_images(copies.map(|x| (x, image)), -top);
            }
            Content::Image { image, repeat_x: true, .. } => {
                let top = pass.visible.top;
                image.runs().opaque.iter().for_each(|rows| openings.hide(-FAR..FAR, rows.start - top..rows.end - top));
            }
            _ => {}
        }
    }

    fn draw(&self, frame: &mut Frame, shot: &Shot, origin: (f32, f32), cache: &mut ChunkCache) {
        let pass = self.pass(shot, origin);
        if pass.tint.alpha() == 0 {
            return;
        }
        let Some(scroll) = &self.line_scroll else { return self.draw_content(frame, &pass, cache) };
        let Rect { left, right, .. } = shot.view;
        let edge_at = |parallax| self.corner(shot, origin, (parallax, 1.0)).0 - left;
        let edges = scroll.edges(pass.visible.top, self.parallax.0, edge_at, shot.time, shot.land_rows);
        let mut line = 0;
        for run in edges.chunk_by(|a, b| a == b) {
            let (width, height) = (right - left, run.len() as i32);
            if frame.shows(0..width, line..line + height) {
                frame.within(line..line + height, |frame| {
                    for edge in copies(run[0], scroll.repeat.as_ref(), width) {
                        let visible = Rect::new(-edge, pass.visible.top + line, width, height);
                        self.draw_content(frame, &Pass { visible, ..pass }, cache);
                    }
                });
            }
            line += height;
        }
    }

    fn draw_content(&self, frame: &mut Frame, pass: &Pass, cache: &mut ChunkCache) {
        match &self.content {
            Content::Tiles(grid) => grid.draw(frame, pass),
            Content::Placed(pictures) => pictures.draw(frame, pass),
            Content::Ground(ground) => ground.draw(frame, pass, cache),
            Content::Image { image, repeat_x, repeat_y } => {
                frame.draw_repeated(image, (-pass.visible.left, -pass.visible.top), (*repeat_x, *repeat_y), pass.tint);
            }
        }
    }
}

/// Where the layer's left edge is for each copy of its `repeat` columns that reaches a screen of some width.
fn copies(edge: i32, repeat: Option<&Range<i32>>, width: i32) -> impl Iterator<Item = i32> {
    let repeat = repeat.map(|it| it.start.clamp(-FAR, FAR)..it.end.clamp(-FAR, FAR)).filter(|it| !it.is_empty());
    let (start, size) = repeat.as_ref().map_or((0, 0), |it| (it.start, it.len() as u32));
    copies_at(edge + start, size, width as u32, repeat.is_some()).map(move |at| at - start)
}

impl Scenery {
    /// Draws the background and the layers behind the player, leaving out what nearer ones among them cover.
    pub(crate) fn draw_behind(&self, frame: &mut Frame, shot: &Shot, cache: &mut ChunkCache) {
        let (whole, mut stack) = (frame.openings, Vec::with_capacity(self.layers.len()));
        for layer in self.layers_at(Depth::Behind, shot).rev() {
            stack.push((layer, frame.openings));
            layer.hide(&mut frame.openings, &layer.pass(shot, self.parallax_origin), cache);
        }
        match self.background {
            Some(colour) => frame.fill(frame.rect(), colour.with_alpha(255)),
            None => backdrop::draw(frame, shot),
        }
        for (layer, openings) in stack.iter().rev() {
            frame.openings = *openings;
            layer.draw(frame, shot, self.parallax_origin, cache);
        }
        frame.openings = whole;
    }

    fn layers_at(&self, depth: Depth, shot: &Shot) -> impl DoubleEndedIterator<Item = &SceneryLayer> {
        self.layers.iter().filter(move |layer| layer.depth == depth && layer.eras.contains(shot.era))
    }

    pub(crate) fn draw(&self, depth: Depth, frame: &mut Frame, shot: &Shot, cache: &mut ChunkCache) {
        for layer in self.layers_at(depth, shot) {
            layer.draw(frame, shot, self.parallax_origin, cache);
        }
    }
}

/// Where and when a frame looks at the level.
pub(crate) struct Shot {
    /// The part of the level that is on the screen.
    pub view: Rect,
    pub level: Rect,
    pub era: Era,
    /// In game frames.
    pub time: u32,
    /// The most rows of a background that scroll as land.
    pub land_rows: u8,
}

/// A [`Shot`] as one layer sees it, in that layer's coordinates.
pub(crate) struct Pass {
    pub visible: Rect,
    pub limits: Rect,
    pub tint: Colour,
    pub time: u32,
}
