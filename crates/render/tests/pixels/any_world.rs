//! Draws the random worlds of the simulation's own chaos test.

#[path = "../../../groundspeed/tests/any_input/chance/mod.rs"]
mod chance;

use fastrand::Rng;
use groundspeed::special::StageWorld;
use groundspeed_render::StageScenery;

use super::*;

fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("GROUNDSPEED_CHAOS_PICTURES").map_or(20, |count| count.parse().unwrap())
}

fn view(rng: &mut Rng) -> View {
    if rng.bool() { View::Wide } else { View::Classic }
}

#[test]
fn any_level_is_drawn_the_same_whatever_was_drawn_before() {
    for seed in seeds() {
        println!("seed {seed}");
        let rng = &mut Rng::with_seed(seed);
        let (level, view) = (chance::level(rng), view(rng));
        let (scenery, setup) = (Scenery::from_terrain(&level), chance::setup(rng, &level));
        let mut world = World::with_setup(level.into(), chance::rules(rng), &setup);
        let (mut renderer, mut frame, mut outlines) = (Renderer::new(), Frame::new(view), Vec::new());
        let ghost = world.player();
        for input in chance::inputs(rng, 800) {
            world.step_with_outlines(input, &mut outlines);
            if chance::one_in(rng, 50) {
                renderer.draw(&world, &scenery, &mut frame);
                renderer.draw_ghost(&world, &ghost, &mut frame);
                renderer.draw_overlay(&world, &outlines, &mut frame);
            }
        }
        renderer.draw_without_hud(&world, &scenery, &mut frame);
        assert!(frame.to_image() == picture(&world, &scenery, view));
    }
}

#[test]
fn any_special_stage_is_drawn_the_same_whatever_was_drawn_before() {
    for seed in seeds() {
        println!("seed {seed}");
        let rng = &mut Rng::with_seed(seed);
        let mut world = StageWorld::new(chance::stage(rng).into(), chance::preset(rng), chance::character(rng));
        let (scenery, view) = (StageScenery::default(), view(rng));
        let [mut used, mut fresh] = [(); 2].map(|()| Frame::new(view));
        for input in chance::inputs(rng, 1500) {
            world.step(input);
            if chance::one_in(rng, 100) {
                scenery.draw(&world, &mut used);
            }
        }
        scenery.draw(&world, &mut used);
        scenery.draw(&world, &mut fresh);
        assert!(used.to_image() == fresh.to_image());
    }
}
