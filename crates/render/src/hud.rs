//! Rings, time, score and lives.

use groundspeed::{BossView, Character, World};

use crate::{Align, Colour, Flip, Font, Frame, Rect, time_hud};

const PLATE: Colour = Colour::rgba(38, 24, 58, 132);
const GOLD: Colour = Colour::rgb(255, 222, 96);
const ALARM: Colour = Colour::rgb(255, 96, 84);
const MARGIN: i32 = 8;
const PLATE_HEIGHT: i32 = 14;
const PADDING: i32 = 5;
const ICON_RADIUS: i32 = 8;
/// In game frames.
const BLINK: u32 = 16;

pub(crate) fn draw(frame: &mut Frame, world: &World) {
    let Rect { right, bottom, .. } = frame.rect();
    let no_rings = world.rings() == 0 && frame.blink((world.frame() / BLINK) % 2 == 1);
    counter(frame, "ring", &format!("{:03}", world.rings()), MARGIN, if no_rings { ALARM } else { GOLD });
    let life = match world.player().character {
        Character::Flyer => "life_flyer",
        Character::Glider => "life_glider",
        _ => "life",
    };
    counter(frame, life, &world.lives_shown().to_string(), bottom - MARGIN - PLATE_HEIGHT, Colour::WHITE);
    label(frame, &clock(world.time()), |width| (right - width) / 2);
    label(frame, &format!("{:06}", world.score()), |width| right - MARGIN - width);
    if let Some(boss) = world.boss() {
        health_bar(frame, &boss, bottom - MARGIN - time_hud::height(world) - PLATE_HEIGHT);
    }
}

/// The villain's head at the bottom right, and a cell for each hit.
fn health_bar(frame: &mut Frame, boss: &BossView, top: i32) {
    const LONGEST: i32 = 64;
    const SPENT: Colour = Colour::rgba(38, 24, 58, 200);
    let (hits, middle) = (boss.hits as i32, frame.rect().right - 2 * MARGIN - ICON_RADIUS);
    let (cell, end) = ((LONGEST / hits).clamp(2, 8), middle - ICON_RADIUS - 1);
    let left = end - hits * cell - PADDING;
    plate(frame, left, top, middle - left);
    for hit in 0..hits {
        let (x, is_left) = (end - (hit + 1) * cell, hit < boss.hits_left as i32);
        frame.fill(Rect::new(x, top + 4, cell - 1, 6), if is_left { ALARM } else { SPENT });
        if is_left {
            frame.fill(Rect::new(x, top + 4, cell - 1, 2), GOLD);
        }
    }
    frame.draw_sprite("magpie", "icon", 0, (middle, top + PLATE_HEIGHT / 2), Flip::NONE);
}

/// Minutes, seconds and hundredths.
fn clock(frames: u32) -> String {
    format!("{}:{:02}.{:02}", frames / 3600, frames / 60 % 60, frames % 60 * 100 / 60)
}

/// An icon and a figure at the left of the screen.
fn counter(frame: &mut Frame, icon: &str, text: &str, top: i32, colour: Colour) {
    let middle = MARGIN + ICON_RADIUS;
    let text_left = middle + ICON_RADIUS + 3;
    let right = text_left + frame.text_width(Font::Hud, text) + PADDING;
    plate(frame, middle, top, right - middle);
    frame.draw_sprite("hud", icon, 0, (middle, top + PLATE_HEIGHT / 2), Flip::NONE);
    frame.draw_text(text, Font::Hud, (text_left, top + 2), Align::Left, colour);
}

/// Text at the top of the screen, at a place that depends on its width.
fn label(frame: &mut Frame, text: &str, left: impl Fn(i32) -> i32) {
    let width = frame.text_width(Font::Hud, text) + 2 * PADDING + 1;
    plate(frame, left(width), MARGIN, width);
    frame.draw_text(text, Font::Hud, (left(width) + PADDING, MARGIN + 2), Align::Left, Colour::WHITE);
}

/// A dark rounded strip, which keeps figures legible against any scenery.
pub(crate) fn plate(frame: &mut Frame, left: i32, top: i32, width: i32) {
    for row in 0..PLATE_HEIGHT {
        let inset = [3, 1, 1].get(row.min(PLATE_HEIGHT - 1 - row) as usize).copied().unwrap_or(0);
        frame.fill(Rect::new(left + inset, top + row, width - 2 * inset, 1), PLATE);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_clock_counts_sixty_frames_a_second() {
        assert_eq!([0, 59, 3600 + 90].map(super::clock), ["0:00.00", "0:00.98", "1:01.50"]);
    }
}
