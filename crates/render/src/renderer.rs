//! Puts a frame together, from back to front.

use groundspeed::{Bounds, Condition, FollowerMode, Outline, PlayerView, VIEW_HEIGHT, VIEW_WIDTH, WarpStage, World};

use crate::ground::ChunkCache;
use crate::hero::Hero;
use crate::scenery::Shot;
use crate::water::Water;
use crate::{Depth, Flip, Frame, Rect, Scenery, ghost, hud, overlay, time_hud, warp};

/// Draws worlds. It holds nothing but caches: keep one, and use it for any world and any scenery.
#[derive(Default)]
pub struct Renderer {
    chunks: ChunkCache,
    hero: Hero,
    water: Water,
}

impl Renderer {
    /// A renderer with empty caches.
    pub fn new() -> Self {
        Self::default()
    }

    /// Draws a world and its HUD over the whole frame.
    pub fn draw(&mut self, world: &World, scenery: &Scenery, frame: &mut Frame) {
        self.draw_without_hud(world, scenery, frame);
        if world.warp().is_none_or(|warp| warp.stage != WarpStage::Scene) {
            hud::draw(frame, world);
            time_hud::draw(frame, world);
        }
    }

    /// Draws the boxes and sensors of [`World::step_with_outlines`], and the player's speeds, over a drawn world.
    pub fn draw_overlay(&mut self, world: &World, outlines: &[Outline], frame: &mut Frame) {
        let shot = shot(world, frame);
        overlay::draw(frame, &shot, &world.player(), outlines);
    }

    /// Draws the player of another run through the same level, see-through, over a drawn world.
    #[doc(hidden)]
    pub fn draw_ghost(&mut self, world: &World, ghost: &PlayerView, frame: &mut Frame) {
        let shot = shot(world, frame);
        ghost::draw(&mut self.hero, frame, &shot, ghost);
    }

    /// Draws a world over the whole frame.
    pub fn draw_without_hud(&mut self, world: &World, scenery: &Scenery, frame: &mut Frame) {
        frame.use_art(&scenery.art);
        match world.warp() {
            Some(warp) if warp.stage == WarpStage::Scene => warp::draw_scene(frame, &warp, &world.player()),
            warp => {
                self.draw_level(world, scenery, frame, warp.is_some_and(|warp| warp.stage == WarpStage::Leaving));
                warp.inspect(|warp| warp::dazzle(frame, warp));
            }
        }
    }

    fn draw_level(&mut self, world: &World, scenery: &Scenery, frame: &mut Frame, has_vanished: bool) {
        let shot = shot(world, frame);
        let player = world.player();
        let is_dead = player.condition == Condition::Dead;
        self.chunks.start_frame();

        scenery.draw_behind(frame, &shot, &mut self.chunks);
        if player.over_scenery {
            draw_sprites(frame, &shot, world, false);
            scenery.draw(Depth::InFront, frame, &shot, &mut self.chunks);
        }
        self.water.watch(frame, &shot, world.level().water(), |frame| {
            if !player.over_scenery {
                draw_sprites(frame, &shot, world, false);
            }
            if let Some(follower) = world.follower().filter(|_| world.follower_mode() != Some(FollowerMode::Away)) {
                self.hero.draw(frame, &shot, &follower);
            }
            if !is_dead && !has_vanished {
                self.hero.draw(frame, &shot, &player);
            }
            draw_sprites(frame, &shot, world, true);
        });
        if !player.over_scenery {
            scenery.draw(Depth::InFront, frame, &shot, &mut self.chunks);
        }
        if is_dead {
            self.hero.draw(frame, &shot, &player);
        }
        if let Some(level) = world.level().water() {
            self.water.draw(frame, &shot, world.level().terrain_during(shot.era), level);
        }
    }
}

impl std::fmt::Debug for Renderer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Renderer").finish_non_exhaustive()
    }
}

/// A wide view shares the camera's middle, except where that would show what lies beyond the level.
pub(crate) fn shot(world: &World, frame: &Frame) -> Shot {
    let camera = world.camera();
    let Bounds { left, top, right, bottom } = world.level().bounds();
    let extra = frame.width() as i32 - VIEW_WIDTH;
    let (least, most) = (left.min(camera.x), right.max(camera.x) - extra);
    let view_left = if least <= most { (camera.x - extra / 2).clamp(least, most) } else { (least + most) / 2 };
    Shot {
        view: frame.rect().moved(view_left, camera.y),
        level: Rect { left, top, right: right + VIEW_WIDTH, bottom: bottom + VIEW_HEIGHT },
        time: world.frame(),
        land_rows: world.rules().background_rows(),
        era: world.era(),
    }
}

fn draw_sprites(frame: &mut Frame, shot: &Shot, world: &World, in_front: bool) {
    crate::flashing::sprites(world, frame.reduces_flashing, |sprite| {
        if sprite.in_front == in_front {
            let at = (sprite.position.x - shot.view.left, sprite.position.y - shot.view.top);
            let flip = Flip { x: sprite.flip_x, y: sprite.flip_y, diagonal: false };
            let height = frame.height() as i32;
            let lines = 0..sprite.hidden_from.map_or(height, |row| (row - shot.view.top).clamp(0, height));
            frame.within(lines, |frame| frame.draw_sprite(&sprite.sheet, &sprite.animation, sprite.age, at, flip));
        }
    });
}
