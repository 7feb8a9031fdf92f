//! The colours, panels and text that all screens share.

use groundspeed::VIEW_WIDTH;
use groundspeed_render::{Align, Art, Colour, Font, Frame, Rect};

use crate::Act;

pub(crate) const PANEL: Colour = Colour::rgba(30, 22, 48, 225);
pub(crate) const GOLD: Colour = Colour::rgb(255, 206, 84);
pub(crate) const TEAL: Colour = Colour::rgb(120, 226, 208);
pub(crate) const RED: Colour = Colour::rgb(255, 120, 104);
pub(crate) const LINE: i32 = 13;
pub(crate) const FADE_FRAMES: u32 = 16;

/// Cards are laid out for the narrow view. This is where its left edge is in `frame`.
pub(crate) fn origin(frame: &Frame) -> i32 {
    (frame.width() as i32 - VIEW_WIDTH) / 2
}

/// The act's number on a plate, if it has one.
pub(crate) fn act_badge(frame: &mut Frame, act: &Act, (x, y): (i32, i32)) {
    let Some(number) = act.number else { return };
    band(frame, Rect::new(x - 20, y - 21, 40, 43));
    frame.draw_text("ACT", Font::Hud, (x, y - 15), Align::Centre, TEAL);
    frame.draw_text(&number.to_string(), Font::Title, (x, y - 3), Align::Centre, GOLD);
}

pub(crate) fn panel(frame: &mut Frame, heading: &str, rows: &[(&str, &str)], footer: &str) {
    let widest = rows
        .iter()
        .map(|(left, right)| frame.text_width(Font::Hud, left) + frame.text_width(Font::Hud, right))
        .max()
        .unwrap_or(0);
    let width = (widest + 48).max(196);
    let height = 40 + LINE * rows.len() as i32 + if footer.is_empty() { 0 } else { LINE + 6 };
    let area = Rect::new((frame.width() as i32 - width) / 2, (frame.height() as i32 - height) / 2, width, height);
    let middle = area.left + width / 2;
    band(frame, area);
    frame.draw_text(heading, Font::Title, (middle, area.top + 8), Align::Centre, GOLD);
    for (y, (left, right)) in (area.top + 34..).step_by(LINE as usize).zip(rows) {
        frame.draw_text(left, Font::Hud, (area.left + 14, y), Align::Left, Colour::WHITE);
        frame.draw_text(right, Font::Hud, (area.right - 14, y), Align::Right, TEAL);
    }
    frame.draw_text(footer, Font::Hud, (middle, area.bottom - LINE - 6), Align::Centre, GOLD);
}

pub(crate) fn band(frame: &mut Frame, area: Rect) {
    frame.fill(area, PANEL);
    frame.fill(Rect { bottom: area.top + 2, ..area }, GOLD);
    frame.fill(Rect { top: area.bottom - 2, ..area }, GOLD);
}

/// A dark plate with a border of `colour` around `area`.
pub(crate) fn framed(frame: &mut Frame, area: Rect, colour: Colour) {
    let grown = |x: i32, y: i32| Rect {
        left: area.left - x,
        top: area.top - y,
        right: area.right + x,
        bottom: area.bottom + y,
    };
    let dark = PANEL.with_alpha(255);
    for (area, colour) in
        [(grown(3, 2), dark), (grown(2, 3), dark), (grown(2, 1), colour), (grown(1, 2), colour), (area, dark)]
    {
        frame.fill(area, colour);
    }
}

/// `text` in lines of the small font that fit `width`, unless one word is wider.
pub(crate) fn wrapped(text: &str, width: i32) -> Vec<String> {
    wrapped_in(&Art::default(), text, width)
}

/// The same in a game's own font.
pub(crate) fn wrapped_in(art: &Art, text: &str, width: i32) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if art.text_width(Font::Hud, &format!("{line} {word}")) <= width => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
