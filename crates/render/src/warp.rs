//! The scene between two times: the player rises through a shaft of light and clockwork, before a racing dial.

use std::f32::consts::TAU;

use groundspeed::{Era, PlayerView, Pose, Warp, WarpStage};

use crate::art::sheet_of;
use crate::geometry::to_pixel;
use crate::{Align, Colour, Flip, Font, Frame, Rect};

/// Frames of fading from white and to white at the ends of the scene.
const FADE: u32 = 20;
const SPARKS: i32 = 28;
/// For each gear: its distance from the middle, its place down the shaft, and its speed.
const GEARS: [(i32, i32, i32); 8] = [
    (-176, 90, 2),
    (182, 230, 2),
    (-128, 250, 2),
    (122, 60, 2),
    (-98, 10, 3),
    (104, 200, 3),
    (-146, 130, 4),
    (150, 0, 4),
];

/// From the edge of the shaft to its core.
fn tones(era: Era) -> [Colour; 6] {
    let hex: [u32; 6] = match era {
        Era::Past => [0x2c1024, 0x54202c, 0x8c3c2c, 0xc86c30, 0xf0a848, 0xffe090],
        Era::Present => [0x101c48, 0x183c80, 0x2468b8, 0x3c9ce0, 0x7cd0f4, 0xd0f8ff],
        Era::GoodFuture => [0x0c2440, 0x0c4c60, 0x14847c, 0x34bc98, 0x88ecb8, 0xe0ffe0],
        Era::BadFuture => [0x140c20, 0x2c143c, 0x541c58, 0x8c2868, 0xcc4870, 0xf89890],
    };
    hex.map(|rgb| Colour::rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8))
}

/// Whitens the level as the player leaves it and as he arrives.
pub(crate) fn dazzle(frame: &mut Frame, warp: &Warp) {
    let share = (warp.frames * 255 / warp.stage.length()).min(255);
    match warp.stage {
        WarpStage::Leaving => frame.fade(Colour::WHITE, (share * share / 255) as u8),
        WarpStage::Arriving => frame.fade(Colour::WHITE, 255 - share as u8),
        _ => {}
    }
}

pub(crate) fn draw_scene(frame: &mut Frame, warp: &Warp, player: &PlayerView) {
    let Rect { right, bottom, .. } = frame.rect();
    let (age, length, tones) = (warp.frames as i32, warp.stage.length(), tones(warp.to));
    let middle = (right / 2, bottom / 2 - 8);
    draw_shaft(frame, if frame.reduces_flashing { 0 } else { age }, &tones);
    for (index, (across, down, speed)) in (0..).zip(GEARS) {
        let at = (middle.0 + across, (down + age * speed) % (bottom + 96) - 48);
        let name = if speed == 2 { "far_gear" } else { "gear" };
        frame.draw_sprite("warp_scene", name, warp.frames, at, Flip { x: index % 2 == 0, ..Flip::NONE });
    }
    draw_dial(frame, middle, if warp.backwards { -age } else { age });
    for spark in 0..SPARKS {
        let (x, speed) = (spark * 149 % right, 6 + spark % 5 * 2);
        frame.fill(
            Rect::new(x, (spark * 83 + age * speed) % (bottom + 40) - 40, 1, speed * 2),
            tones[5].with_alpha(170),
        );
    }

    // He slows as he passes the dial.
    let rise = |age: i32| {
        let from_middle = 1.0 - 2.0 * age as f32 / length as f32;
        (middle.0 + to_pixel((age as f32 / 14.0).sin() * 5.0), middle.1 + to_pixel(from_middle.powi(3) * 150.0))
    };
    for star in 0..7 {
        let (star_age, (x, y)) = (age % 3 + star * 3, rise(age));
        let across = (age / 3 - star).rem_euclid(5) * 17 % 29 - 14;
        frame.draw_sprite("warp", "star", star_age as u32, (x + across, y + 16 + star_age * 4), Flip::NONE);
    }
    frame.draw_sprite(sheet_of(player.character), Pose::Tumble.name(), warp.frames, rise(age), Flip::NONE);
    frame.draw_text(&warp.to.name().to_uppercase(), Font::Title, (middle.0, bottom - 36), Align::Centre, Colour::WHITE);
    let from_end = warp.frames.min(length.saturating_sub(warp.frames)).min(FADE);
    frame.fade(Colour::WHITE, (255 - from_end * 255 / FADE) as u8);
}

/// Bands of light, each narrower than the last, whose edges ripple downwards.
fn draw_shaft(frame: &mut Frame, age: i32, tones: &[Colour; 6]) {
    let Rect { right, bottom, .. } = frame.rect();
    frame.fill(frame.rect(), tones[0]);
    for y in 0..bottom {
        for (band, &tone) in (1..).zip(&tones[1..]) {
            let wave = |length: f32| ((y - age * (1 + band)) as f32 / length + band as f32).sin();
            // Alternate lines reach further, which blends each band into the next.
            let half = 168 - band * 28 + to_pixel(wave(23.0) * 9.0 + wave(9.0) * 3.0) + y % 2 * 7;
            frame.fill(Rect::new(right / 2 + to_pixel(wave(47.0) * 8.0) - half, y, 2 * half, 1), tone);
        }
    }
}

fn draw_dial(frame: &mut Frame, (x, y): (i32, i32), ticks: i32) {
    frame.draw_sprite("warp_scene", "dial", 0, (x, y), Flip::NONE);
    for (length, frames_a_turn) in [(44, 30.0), (30, 200.0)] {
        let (sin, cos) = (ticks as f32 * TAU / frames_a_turn).sin_cos();
        for (colour, extra) in [(Colour::rgb(38, 18, 43), 2), (Colour::rgb(248, 212, 96), 0)] {
            for along in -8..length {
                let side = 1 + (length - along) / 14 + extra;
                let (across, down) = (to_pixel(sin * along as f32), to_pixel(-cos * along as f32));
                frame.fill(Rect::new(x + across - side / 2, y + down - side / 2, side, side), colour);
            }
        }
    }
}
