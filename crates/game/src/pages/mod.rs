//! The screens between the title and play, and after it.

mod acts;
mod ending;
mod game_over;
mod heroes;
mod pause;
mod rooms;

pub(crate) use acts::ActPage;
pub(crate) use ending::{Ending, Part};
pub(crate) use game_over::{ContinuePage, GAME_OVER_TICKS, draw_game_over};
use groundspeed_render::{Align, Colour, Flip, Font, Frame, Rect};
pub(crate) use heroes::HeroPage;
pub(crate) use pause::{Pause, PauseChoice, Sitting};
pub(crate) use rooms::RoomPage;

use crate::menu::page;
use crate::screens::{LINE, band, wrapped_in};

/// A row of gems about `(x, y)`, with an empty setting for each that is not won.
pub(crate) fn draw_gems(gems: &[bool], (x, y): (i32, i32), room: i32, age: u32, frame: &mut Frame) {
    let count = gems.len() as i32;
    let gap = (room / count.max(1)).min(30);
    for (place, &is_won) in (0..).zip(gems) {
        let (sheet, animation) = if is_won { ("gem", "spin") } else { ("gem_setting", "empty") };
        frame.draw_sprite(sheet, animation, age, (x + gap * (2 * place + 1 - count) / 2, y), Flip::NONE);
    }
}

/// Says why a map could not be opened.
pub(crate) fn draw_problem(problem: &str, age: u32, frame: &mut Frame) {
    page(frame, "CANNOT PLAY", "Jump to go back", age);
    let (middle, mut lines) = (frame.width() as i32 / 2, wrapped_in(frame.art(), problem, 280));
    lines.truncate(10);
    let height = LINE * lines.len() as i32 + 16;
    let area = Rect::new(middle - 150, 121 - height / 2, 300, height);
    band(frame, area);
    for (y, line) in (area.top + 8..).step_by(LINE as usize).zip(&lines) {
        frame.draw_text(line, Font::Hud, (area.left + 10, y), Align::Left, Colour::WHITE);
    }
}
