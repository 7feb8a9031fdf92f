//! Reduced flashing, measured on what is drawn.

use std::path::Path;

use groundspeed::{Input, Inputs, World};
use groundspeed_formats::Disk;
use groundspeed_game::Act;
use groundspeed_render::{Colour, Flip, Frame, Renderer, View};

fn frame(is_reduced: bool) -> Frame {
    let mut frame = Frame::new(View::Classic);
    frame.set_reduced_flashing(is_reduced);
    frame
}

fn light(frame: &Frame) -> u64 {
    frame.pixels().iter().flat_map(|pixel| pixel.to_be_bytes()).map(u64::from).sum()
}

/// How often what `look` sees changes over the last 32 frames of a run in the room of spikes: as usual, and reduced.
fn changes(inputs: &str, look: impl Fn(&World, &Frame) -> u32) -> [usize; 2] {
    let act = Act::open(&Disk, Path::new("bundled:lab/spikes")).unwrap();
    let (inputs, mut renderer): (Inputs, _) = (inputs.parse().unwrap(), Renderer::new());
    [false, true].map(|is_reduced| {
        let (mut world, mut frame, mut seen) = (act.world(), frame(is_reduced), Vec::new());
        for (left, &input) in (0..inputs.frames().len()).rev().zip(inputs.frames()) {
            world.step(input);
            if left <= 32 {
                renderer.draw(&world, act.scenery(), &mut frame);
                seen.push(look(&world, &frame));
            }
        }
        seen.windows(2).filter(|pair| pair[0] != pair[1]).count()
    })
}

#[test]
fn the_empty_ring_counter_stays_red() {
    let red_pixels = |_: &World, frame: &Frame| frame.pixels().iter().filter(|&&it| it == 0xFF6054).count() as u32;
    assert_eq!(changes("40:-", red_pixels), [2, 0]);
}

#[test]
fn a_hurt_hero_stays_in_sight() {
    let [usual, reduced] = changes("58:R 22:RJ 130:-", |world, frame| {
        let (player, camera) = (world.player(), world.camera());
        assert!(player.flashing);
        frame.pixels()[((player.position.y - camera.y) * 320 + player.position.x - camera.x) as usize]
    });
    assert!(usual >= 8 && reduced <= 2, "{usual} changes, and {reduced} when reduced");
}

#[test]
fn no_boss_flashes_when_it_is_hit() {
    for boss in ["wrecker", "angler", "pendulum"] {
        let act = Act::open(&Disk, Path::new(&format!("bundled:lab/{boss}"))).unwrap();
        let (mut world, mut usual, mut steady) = (act.world(), 0, 0);
        for turn in 0..6000 {
            let mut prey = i32::MAX;
            world.sprites(|sprite| prey = if sprite.sheet == boss { sprite.position.x } else { prey });
            let way = if prey < world.player().position.x { Input::LEFT } else { Input::RIGHT };
            world.step(if turn % 37 < 24 { way | Input::JUMP } else { way });
            world.sprites(|sprite| usual += usize::from((&*sprite.sheet, &*sprite.animation) == (boss, "flash")));
            world.steady_sprites(|sprite| {
                steady += usize::from((&*sprite.sheet, &*sprite.animation) == (boss, "flash"))
            });
        }
        assert!(usual > 0 && steady == 0, "{boss}: {usual} and {steady}");
    }
}

#[test]
fn the_giant_rings_flash_is_dulled_and_no_fade_is_white() {
    let [usual, reduced] = [false, true].map(|is_reduced| {
        let mut frame = frame(is_reduced);
        frame.draw_sprite("giant_ring", "flash", 6, (160, 112), Flip::NONE);
        let flash = light(&frame);
        frame.fade(Colour::WHITE, 128);
        (flash, light(&frame) > flash)
    });
    assert!(reduced.0 * 3 < usual.0);
    assert_eq!((usual.1, reduced.1), (true, false));
}
