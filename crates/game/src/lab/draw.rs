//! The lab's captions, and its pages of what differs.

use groundspeed::Rules;
use groundspeed_render::{Align, Colour, Font, Frame, Rect};

use super::{Lab, Line, TEXT_WIDTH};
use crate::Act;
use crate::screens::{GOLD, LINE, PANEL, TEAL, band};

const DIM: Colour = Colour::rgb(170, 160, 200);

impl Lab {
    pub fn draw(&self, act: &Act, frame: &mut Frame) {
        // A background's quirk shows in the last lines of the screen, so those are left clear.
        let lift = if act.quirks.iter().any(|rule| rule.starts_with("background.")) { 24 } else { 0 };
        self.draw_at(frame.height() as i32 - 2 * LINE - 3 - lift, &act.title, act.hint.as_deref(), &act.rules, frame);
    }

    pub fn draw_at(&self, top: i32, title: &str, hint: Option<&str>, rules: &Rules, frame: &mut Frame) {
        let width = frame.width() as i32;
        let preset = rules.preset_name().unwrap_or("own");
        let switch = match (self.shows_a_quirk(), self.is_quirk_on(rules)) {
            (false, _) => preset,
            (true, true) => "on",
            (true, false) => "off",
        };
        frame.fill(Rect::new(0, top, width, 2 * LINE + 3), PANEL.with_alpha(255));
        frame.draw_text(title, Font::Hud, (6, top + 2), Align::Left, GOLD);
        frame.draw_text("PgUp/PgDn: room  F4: differences", Font::Hud, (width - 6, top + 2), Align::Right, DIM);
        frame.draw_text(hint.unwrap_or_default(), Font::Hud, (6, top + 2 + LINE), Align::Left, Colour::WHITE);
        frame.draw_text(&format!("Tab: {switch}"), Font::Hud, (width - 6, top + 2 + LINE), Align::Right, TEAL);

        if let Some(page) = self.page {
            self.draw_page(page, preset, frame);
        } else if self.news_ticks > 0 {
            for (y, line) in (1..).map(|row| top - row * LINE).zip(self.news.iter().rev()) {
                frame.fill(Rect::new(0, y, frame.text_width(Font::Hud, line) + 12, LINE), PANEL);
                frame.draw_text(line, Font::Hud, (6, y), Align::Left, TEAL);
            }
        }
    }

    fn draw_page(&self, page: usize, preset: &str, frame: &mut Frame) {
        let area = Rect::new((frame.width() as i32 - TEXT_WIDTH) / 2 - 10, 12, TEXT_WIDTH + 20, 176);
        band(frame, area);
        let (left, right) = (area.left + 10, area.right - 10);
        frame.draw_text("WHAT DIFFERS", Font::Hud, (left, area.top + 6), Align::Left, GOLD);
        frame.draw_text(
            &format!("F4: {}/{}", page + 1, self.pages.len()),
            Font::Hud,
            (right, area.top + 6),
            Align::Right,
            DIM,
        );
        for (y, line) in (area.top + 24..).step_by(LINE as usize).zip(&self.pages[page]) {
            match line {
                Line::Text(text) => frame.draw_text(text, Font::Hud, (left, y), Align::Left, Colour::WHITE),
                Line::Values(values) => {
                    let mut x = left + 8;
                    for run in values.chunk_by(|a, b| a.1 == b.1) {
                        let presets: Vec<_> = run.iter().map(|(name, _)| *name).collect();
                        let text = format!("{}: {}", presets.join(" "), run[0].1.replace('_', " "));
                        frame.draw_text(
                            &text,
                            Font::Hud,
                            (x, y),
                            Align::Left,
                            if presets.contains(&preset) { TEAL } else { DIM },
                        );
                        x += frame.text_width(Font::Hud, &text) + 14;
                    }
                }
            }
        }
    }
}
