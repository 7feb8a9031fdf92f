//! The hero from behind, what he kicks up, and the gem.

use groundspeed::special::{Floor, Phase, RunnerView, StageWorld, Stance, Yaw};

use super::shadow;
use crate::art::{height_of, sheet_of};
use crate::{Flip, Frame};

/// The line that his feet are on.
const FLOOR: i32 = 216;
const GEM_RESTS: i32 = 152;
/// Frames into circling at which the camera has come round to his side.
const SIDE_ON: u32 = 40;
const PLUNGE_TICKS: u8 = 11;

pub(super) fn draw(frame: &mut Frame, world: &StageWorld) {
    let (runner, time, (phase, age)) = (world.runner(), world.frame(), world.phase());
    let feet = (frame.width() as i32 / 2, FLOOR - runner.eased_height);
    let (side_sheet, centre_height) = (sheet_of(world.character()), height_of(world.character()) + 1);
    shadow(frame, (feet.0, FLOOR - 1), (15 - runner.eased_height / 16).max(5));

    let is_won = world.ufos_left() == 0;
    let seen_from_side = match phase {
        Phase::Circling if age >= SIDE_ON => Some("stand"),
        Phase::GemFalling | Phase::GemCaught | Phase::Results | Phase::Over if is_won => Some("look_up"),
        _ => None,
    };
    if let Some(animation) = seen_from_side {
        frame.draw_sprite(side_sheet, animation, time, (feet.0, FLOOR - centre_height), Flip::NONE);
        return gem(frame, phase, age, time);
    }
    let (animation, picture, is_mirrored) = match runner.stance {
        _ if !matches!(phase, Phase::Playing | Phase::Landing) => ("stand", time, false),
        Stance::Running { lean, picture } => {
            (["run", "lean", "lean_far"][usize::from(lean.unsigned_abs()).min(2)], picture.into(), lean < 0)
        }
        Stance::Sprinting { picture } => ("sprint", picture.into(), false),
        Stance::Boosted => ("sprint", time / 2, false),
        Stance::Jumping => ("jump", time, false),
        Stance::Floating => ("float", time, false),
        Stance::Hurt { ticks, .. } => ("hurt", 3 * u32::from(ticks), false),
        _ => ("stand", time, false),
    };
    frame.draw_sprite(&format!("{side_sheet}_behind"), animation, picture, feet, Flip { x: is_mirrored, ..Flip::NONE });
    if phase == Phase::Playing {
        effects(frame, &runner, time, feet.0);
    }
}

fn effects(frame: &mut Frame, runner: &RunnerView, time: u32, x: i32) {
    if let Some(ticks) = runner.splash {
        let age = if ticks < PLUNGE_TICKS { 3 * u32::from(ticks) } else { 8 + time % 16 };
        for side in [-9, 9] {
            frame.draw_sprite("splash", "splash", age, (x + side, FLOOR + 2), Flip { x: side < 0, ..Flip::NONE });
        }
    }
    if runner.floor == Some(Floor::Rough) {
        for (side, age) in [(-1, time % 18), (1, (time + 9) % 18)] {
            let at = (x + side * (6 + age as i32), FLOOR - 4 + age as i32 / 3);
            frame.draw_sprite("dust", "skid", age, at, Flip::NONE);
        }
    }
    if let Stance::Hurt { ticks, rings_lost } = runner.stance {
        let age = 3 * i32::from(ticks) + (time % 3) as i32;
        for ring in 0..i32::from(rings_lost) {
            let way = Yaw::new((2 * ring + 1 - i32::from(rings_lost)) * 12);
            let at = (x + way.sin() * age / 80, FLOOR - 24 - way.cos() * age / 56 + age * age / 12);
            frame.draw_sprite("ring", "spin", time, at, Flip::NONE);
        }
    }
}

fn gem(frame: &mut Frame, phase: Phase, age: u32, time: u32) {
    let to_fall = match phase {
        Phase::Circling => return,
        Phase::GemFalling => Phase::GEM_FALL_FRAMES.saturating_sub(age) as i32,
        _ => 0,
    };
    let (x, y) = (frame.width() as i32 / 2 + 4, GEM_RESTS - to_fall * to_fall / 46);
    let clock = (time % 512) as i32;
    frame.draw_sprite("gem", "spin", time, (x, y + Yaw::new(clock * 6).sin() / 100), Flip::NONE);
    for star in 0..4 {
        let way = Yaw::new(clock * 3 + star * 128);
        let at = (x + way.sin() * 24 / 256, y + way.cos() * 16 / 256);
        frame.draw_sprite("stars", "twinkle", time.wrapping_add(5 * star as u32), at, Flip::NONE);
    }
}
