//! Shapes that are skinned automatically.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use rustc_hash::FxHashMap as HashMap;

use crate::openings::Openings;
use crate::scenery::Pass;
use crate::skinning::{CHUNK, Chunk};
use crate::{Flip, Frame, Image, Mask, Rect, bundled};

/// About 16 MB, and some fifteen screens.
const CACHED_CHUNKS: usize = 512;

/// The textures that dress a [`Ground`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skin(Source);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Source {
    BuiltIn(&'static str),
    Own { fill: Image, edge: Option<Image>, back: Option<Image> },
}

impl Skin {
    /// The names that [`Skin::built_in`] knows.
    pub fn names() -> impl Iterator<Item = &'static str> {
        bundled::names("skins/", "/fill.png")
    }

    /// One of the skins that come with the engine.
    pub fn built_in(name: &str) -> Option<Self> {
        Self::names().find(|&known| known == name).map(|name| Self(Source::BuiltIn(name)))
    }

    /// A maker's own skin. `fill` tiles both ways. `edge` tiles along floors, with its top four rows above the
    /// surface. `back` fills a [`Ground::wall`]; without it, that is `fill` darkened.
    pub fn new(fill: Image, edge: Option<Image>, back: Option<Image>) -> Self {
        Self(Source::Own { fill, edge, back })
    }

    /// This skin with each picture that is given in place of its own.
    pub fn repainted(self, fill: Option<Image>, edge: Option<Image>, back: Option<Image>) -> Self {
        let is_changed = fill.is_some() || edge.is_some() || back.is_some();
        let Some(old) = self.textures().filter(|_| is_changed) else { return self };
        Self::new(fill.unwrap_or_else(|| old.fill.clone()), edge.or(old.edge.cloned()), back.or(old.back.cloned()))
    }

    fn textures(&self) -> Option<Textures<'_>> {
        Some(match &self.0 {
            Source::Own { fill, edge, back } => Textures { fill, edge: edge.as_ref(), back: back.as_ref() },
            Source::BuiltIn(name) => {
                let part = |part: &str| bundled::image(&format!("skins/{name}/{part}.png"));
                Textures { fill: part("fill")?, edge: part("edge"), back: part("back") }
            }
        })
    }
}

pub(crate) struct Textures<'a> {
    pub fill: &'a Image,
    pub edge: Option<&'a Image>,
    pub back: Option<&'a Image>,
}

impl Default for Skin {
    /// Soil and grass.
    fn default() -> Self {
        Self(Source::BuiltIn("meadow"))
    }
}

/// A shape and the skin that dresses it. Only the parts that come into view are ever painted.
///
/// Put shapes that should merge into one mask: every boundary of the mask gets an edge or an outline.
#[derive(Clone, Debug)]
pub struct Ground {
    /// Tells grounds apart in a cache that outlives them.
    id: u64,
    mask: Arc<Mask>,
    skin: Skin,
    look: Look,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    Solid,
    Behind,
    Wall,
}

impl Ground {
    /// Ground to run on.
    pub fn new(mask: impl Into<Arc<Mask>>, skin: Skin) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Self { id: NEXT_ID.fetch_add(1, Ordering::Relaxed), mask: mask.into(), skin, look: Look::Solid }
    }

    /// Darker ground that the player can pass in front of, such as the far half of a loop. It keeps its edge.
    pub fn behind(mask: impl Into<Arc<Mask>>, skin: Skin) -> Self {
        Self { look: Look::Behind, ..Self::new(mask, skin) }
    }

    /// Darker ground with no edge, such as the far wall of a cave.
    pub fn wall(mask: impl Into<Arc<Mask>>, skin: Skin) -> Self {
        Self { look: Look::Wall, ..Self::new(mask, skin) }
    }

    pub(crate) fn draw(&self, frame: &mut Frame, pass: &Pass, cache: &mut ChunkCache) {
        for &(left, top) in &*self.chunks_in_view(pass, cache) {
            let (x, y) = (left - pass.visible.left, top - pass.visible.top);
            if frame.shows(x..x + CHUNK, y..y + CHUNK)
                && let Some(chunk) = self.chunk((left, top), pass, cache)
            {
                frame.draw_image(chunk, x, y, Flip::NONE, pass.tint);
            }
        }
    }

    /// Takes what it covers wholly off `openings`.
    pub(crate) fn hide(&self, openings: &mut Openings, pass: &Pass, cache: &mut ChunkCache) {
        let mut chunks = Vec::new();
        for row in self.chunks_in_view(pass, cache).chunk_by(|a, b| a.1 == b.1) {
            let y = row[0].1 - pass.visible.top;
            let open = openings.across(y..y + CHUNK);
            chunks.clear();
            for (x, &corner) in row.iter().map(|corner| (corner.0 - pass.visible.left, corner)) {
                if open.meets(&(x..x + CHUNK)) {
                    chunks.extend(self.chunk(corner, pass, cache).map(|chunk| (x, chunk.tinted(pass.tint).0.clone())));
                }
            }
            openings.hide_images(chunks.iter().map(|(x, chunk)| (*x, chunk)), y);
        }
    }

    /// The corner of each chunk that may hold something, row by row.
    fn chunks_in_view(&self, pass: &Pass, cache: &mut ChunkCache) -> Corners {
        let (columns, rows) = pass.visible.cells(CHUNK, CHUNK);
        let find = || {
            let mut corners = Vec::new();
            for row in *rows.start()..=rows.end() + 1 {
                for column in self.mask.columns_in(&columns, row * CHUNK) {
                    // An edge's tips can reach up into a chunk that holds no ground.
                    let reached = [row - 1, row].into_iter().filter(|row| rows.contains(row));
                    corners.extend(reached.map(|row| (column * CHUNK, row * CHUNK)));
                }
            }
            corners.sort_unstable_by_key(|&(left, top)| (top, left));
            corners.dedup();
            corners.into()
        };
        cache.views.entry((self.id, columns.clone(), rows.clone())).or_insert_with(find).clone()
    }

    fn chunk<'a>(&self, (left, top): (i32, i32), pass: &Pass, cache: &'a mut ChunkCache) -> Option<&'a Image> {
        let paint = |insides: &mut Insides| {
            let textures = self.skin.textures()?;
            let chunk = Chunk::new(&self.mask, &textures, self.look, (left, top), pass.limits);
            match chunk.place_in_texture() {
                Some(place) => insides.entry((self.id, place)).or_insert_with(|| chunk.paint()).clone(),
                None => chunk.paint(),
            }
        };
        cache.get((self.id, left, top, pass.limits), paint)
    }
}

/// The ground, the chunk's corner, and the limits that it was painted within.
type ChunkKey = (u64, i32, i32, Rect);

/// Chunks that are all fill, by their ground and their place in its texture. Sharing them keeps a frame's pixels
/// within the processor's cache.
type Insides = HashMap<(u64, (i32, i32)), Option<Image>>;

type Corners = Arc<[(i32, i32)]>;

/// The chunks that were drawn lately, each with the frame on which it was last wanted.
#[derive(Default)]
pub(crate) struct ChunkCache {
    chunks: HashMap<ChunkKey, (Option<Image>, u64)>,
    insides: Insides,
    /// By the ground, and the columns and rows of chunks in view.
    views: HashMap<(u64, RangeInclusive<i32>, RangeInclusive<i32>), Corners>,
    now: u64,
}

impl ChunkCache {
    /// Forgets the older half when the cache is full, but nothing that the last frame showed.
    pub fn start_frame(&mut self) {
        if self.chunks.len() > CACHED_CHUNKS {
            let mut uses: Vec<u64> = self.chunks.values().map(|&(_, used)| used).collect();
            let (_, &mut median, _) = uses.select_nth_unstable(self.chunks.len() / 2);
            self.chunks.retain(|_, &mut (_, used)| used > median || used == self.now);
            if self.insides.len() > CACHED_CHUNKS {
                self.insides.clear();
            }
        }
        if self.views.len() > CACHED_CHUNKS {
            self.views.clear();
        }
        self.now += 1;
    }

    fn get(&mut self, key: ChunkKey, paint: impl FnOnce(&mut Insides) -> Option<Image>) -> Option<&Image> {
        let (chunk, used) = self.chunks.entry(key).or_insert_with(|| (paint(&mut self.insides), 0));
        *used = self.now;
        chunk.as_ref()
    }
}
