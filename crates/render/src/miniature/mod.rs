//! Small grey pictures for agents, drawn without a full frame.
//!
//! The level is shrunk once, a screenful at a time, on a grid that is fixed to the level. A picture is then a copy of
//! the grid, with sprites that were shrunk once too.

mod kept;
mod patch;
mod stamp;

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use groundspeed::{Condition, Era, FollowerMode, PlayerView, Point, Sprite, VIEW_HEIGHT, VIEW_WIDTH, World};

use crate::ground::ChunkCache;
use crate::{Art, Colour, Content, Flip, Image, Rect, Scenery, hero};
use kept::Kept;
use patch::Patch;
use stamp::{Look, Stamps};

const SIDE: i32 = Miniature::SIDE as i32;
const AREA: usize = Miniature::SIDE * Miniature::SIDE;
/// The bytes of shrunk level that siblings share, and that each holds on to.
const SHARED_BYTES: usize = 512 << 20;
const OWN_BYTES: usize = 32 << 20;
/// Sprites whose origin is further than this outside the view are left out.
const SPRITE_REACH: i32 = 128;

/// What small pictures show of a level: the layers that move with it, on black.
#[derive(Debug)]
pub struct Miniature {
    /// Tells levels apart in a cache that outlives them.
    id: u64,
    scenery: Scenery,
}

impl Miniature {
    /// The width and the height of a picture.
    pub const SIDE: usize = 84;

    /// Shrinks nothing yet.
    pub fn of(scenery: &Scenery) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let mut scenery = Scenery { background: Some(Colour::BLACK), ..scenery.clone() };
        scenery.layers.retain(|layer| {
            let is_wallpaper = matches!(layer.content, Content::Image { repeat_x: true, repeat_y: true, .. });
            layer.parallax == (1.0, 1.0) && layer.line_scroll.is_none() && !is_wallpaper
        });
        Self { id: NEXT_ID.fetch_add(1, Ordering::Relaxed), scenery }
    }
}

/// The miniature, the era, and the column and row of a patch.
type PatchKey = (u64, Era, (i32, i32));

/// Draws small pictures. It holds nothing but caches: keep one for each thread, and use it for any level.
pub struct MiniatureRenderer {
    shared: Arc<Mutex<Kept<PatchKey, Arc<Patch>>>>,
    /// Those used lately, which need no lock.
    own: Kept<PatchKey, Arc<Patch>>,
    chunks: ChunkCache,
    stamps: Stamps,
    cover: Vec<u8>,
}

impl Default for MiniatureRenderer {
    fn default() -> Self {
        Self::sharing(Arc::new(Mutex::new(Kept::new(SHARED_BYTES))))
    }
}

impl MiniatureRenderer {
    fn sharing(shared: Arc<Mutex<Kept<PatchKey, Arc<Patch>>>>) -> Self {
        let (chunks, stamps) = Default::default();
        Self { shared, own: Kept::new(OWN_BYTES), chunks, stamps, cover: Vec::new() }
    }

    /// Another, which shares with this one all that either shrinks of any level.
    #[must_use]
    pub fn sibling(&self) -> Self {
        Self::sharing(self.shared.clone())
    }

    /// Draws a world, row by row.
    pub fn draw(&mut self, world: &World, miniature: &Miniature, greys: &mut [u8; AREA]) {
        let camera = world.camera();
        let nearest = |pixels: i32, view: i32| (pixels * SIDE + view / 2).div_euclid(view);
        let corner = (nearest(camera.x, VIEW_WIDTH), nearest(camera.y, VIEW_HEIGHT));
        self.copy_level(world, miniature, Rect::new(corner.0, corner.1, SIDE, SIDE), greys);

        let mut canvas =
            Canvas { greys, cover: &self.cover, corner, art: &miniature.scenery.art, stamps: &mut self.stamps };
        let player = world.player();
        let reach = SPRITE_REACH;
        let near = Rect::new(camera.x - reach, camera.y - reach, VIEW_WIDTH + 2 * reach, VIEW_HEIGHT + 2 * reach);
        let is_near =
            |sprite: &Sprite| near.xs().contains(&sprite.position.x) && near.ys().contains(&sprite.position.y);
        if player.over_scenery {
            canvas.cover = &[];
        }
        let mut in_front = Vec::new();
        world.steady_sprites(|sprite| match sprite.in_front {
            _ if !is_near(&sprite) => {}
            true => in_front.push(sprite),
            false => canvas.draw_sprite(&sprite),
        });
        if let Some(follower) = world.follower().filter(|_| world.follower_mode() != Some(FollowerMode::Away)) {
            canvas.draw_player(&follower);
        }
        if player.condition == Condition::Dead {
            canvas.cover = &[];
        }
        canvas.draw_player(&player);
        in_front.iter().for_each(|sprite| canvas.draw_sprite(sprite));
    }

    /// Fills `greys` with a part of the grid, and `self.cover` too, or empties that if nothing there is in front.
    fn copy_level(&mut self, world: &World, miniature: &Miniature, view: Rect, greys: &mut [u8; AREA]) {
        self.cover.clear();
        let (columns, rows) = view.cells(SIDE, SIDE);
        for place in rows.flat_map(|row| columns.clone().map(move |column| (column, row))) {
            let key = (miniature.id, world.era(), place);
            let patch = self.own.get_or_make(key, || {
                let shared = || self.shared.lock().unwrap_or_else(PoisonError::into_inner);
                let known = shared().get(&key).cloned();
                known.unwrap_or_else(|| {
                    let patch = Arc::new(Patch::shrink(world, &miniature.scenery, place, &mut self.chunks));
                    shared().get_or_make(key, || patch).clone()
                })
            });
            let whole = Rect::new(place.0 * SIDE, place.1 * SIDE, SIDE, SIDE);
            let Some(part) = whole.overlap(view) else { continue };
            let (from, to) = (part.moved(-whole.left, -whole.top), part.moved(-view.left, -view.top));
            copy(patch.greys(), from, greys, to);
            if let Some(cover) = patch.cover() {
                self.cover.resize(AREA, 0);
                copy(cover, from, &mut self.cover, to);
            }
        }
    }
}

impl std::fmt::Debug for MiniatureRenderer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("MiniatureRenderer").finish_non_exhaustive()
    }
}

/// Where each row of a rectangle is in a picture.
fn rows_of(rect: Rect) -> impl Iterator<Item = Range<usize>> {
    rect.ys().map(move |y| (y * SIDE + rect.left) as usize..(y * SIDE + rect.right) as usize)
}

fn copy(source: &[u8], from: Rect, target: &mut [u8], to: Rect) {
    rows_of(from).zip(rows_of(to)).for_each(|(from, to)| target[to].copy_from_slice(&source[from]));
}

/// How bright a screen pixel is, by the weights of ITU-R BT.601.
#[inline(always)]
fn grey(pixel: u32) -> u32 {
    (77 * (pixel >> 16 & 255) + 150 * (pixel >> 8 & 255) + 29 * (pixel & 255) + 128) >> 8
}

/// A picture that is getting its sprites.
struct Canvas<'a> {
    greys: &'a mut [u8; AREA],
    /// How much of each pixel the layers in front hide. It is empty if they hide nothing.
    cover: &'a [u8],
    /// Where the picture is on the level's grid.
    corner: (i32, i32),
    art: &'a Art,
    stamps: &'a mut Stamps,
}

impl Canvas<'_> {
    fn draw_sprite(&mut self, sprite: &Sprite) {
        let Some((image, origin)) = self.art.picture(&sprite.sheet, &sprite.animation, sprite.age) else { return };
        let flip = Flip { x: sprite.flip_x, y: sprite.flip_y, diagonal: false };
        let look = Look { origin, flip, angle: 0, is_pale: false };
        let rows = sprite.hidden_from.map_or(SIDE, |row| (row * SIDE).div_euclid(VIEW_HEIGHT) - self.corner.1);
        self.stamp(image, look, sprite.position, rows.min(SIDE));
    }

    fn draw_player(&mut self, player: &PlayerView) {
        let Some((image, origin)) = self.art.player_picture(player).filter(|_| !player.vanished) else { return };
        let flip = Flip { x: player.facing_left, ..Flip::NONE };
        let look = Look { origin, flip, angle: hero::lean(player.pose, player.angle.0), is_pale: true };
        self.stamp(image, look, player.position, SIDE);
    }

    /// Draws an image with its origin at a point of the level, on the first `rows` only.
    fn stamp(&mut self, image: &Image, look: Look, at: Point, rows: i32) {
        let (stamp, whole) = self.stamps.place(image, look, at);
        let whole = whole.moved(-self.corner.0, -self.corner.1);
        let Some(part) = whole.overlap(Rect::new(0, 0, SIDE, rows)) else { return };
        let lines = stamp.chunks_exact(whole.xs().len()).skip((part.top - whole.top) as usize);
        for (row, line) in rows_of(part).zip(lines) {
            for (at, &(grey, alpha)) in row.zip(&line[(part.left - whole.left) as usize..]) {
                let open = 256 - self.cover.get(at).map_or(0, |&cover| u32::from(cover) + u32::from(cover >> 7));
                let (weight, below) = ((u32::from(alpha) + u32::from(alpha >> 7)) * open, u32::from(self.greys[at]));
                self.greys[at] = ((u32::from(grey) * weight + below * (65536 - weight) + 32768) >> 16) as u8;
            }
        }
    }
}
