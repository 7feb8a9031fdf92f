//! What a maker is told over the picture while he edits.

use groundspeed_formats::{Problem, script_fault};
use groundspeed_render::{Align, Colour, Font, Frame, Rect};

use super::Game;
use crate::screens::{GOLD, LINE, TEAL, band, wrapped};

/// Drawn frames for which a reload that worked is announced.
const ANNOUNCED_FOR: u32 = 90;
const MARGIN: i32 = 6;
/// More would hide the player.
const MOST_LINES: usize = 6;

/// What the latest reload has to say.
#[derive(Debug)]
pub(super) enum Notice {
    None,
    Reloaded { frames_left: u32 },
    Broken(String),
}

impl Game {
    /// Shows how a reload went: briefly if it worked, and otherwise until the next one.
    pub fn report_reload(&mut self, outcome: &Result<(), Problem>) {
        self.notice = match outcome {
            Ok(()) => Notice::Reloaded { frames_left: ANNOUNCED_FOR },
            Err(problem) => Notice::Broken(problem.to_string()),
        };
    }

    /// What stopped a script in the act that is being played, if anything has.
    pub fn script_fault(&self) -> Option<Problem> {
        script_fault(self.session()?.world())
    }

    pub(super) fn draw_notice(&mut self, frame: &mut Frame) {
        match &mut self.notice {
            Notice::Broken(message) => {
                return draw_panel("Not reloaded: still playing the last good save", message, frame);
            }
            Notice::Reloaded { frames_left: left @ 1.. } => {
                *left -= 1;
                frame.draw_text("RELOADED", Font::Hud, (frame.width() as i32 - 8, 24), Align::Right, TEAL);
            }
            _ => {}
        }
        if let Some(fault) = self.script_fault() {
            draw_panel("A script was stopped", &fault.to_string(), frame);
        }
    }
}

fn draw_panel(heading: &str, message: &str, frame: &mut Frame) {
    let (width, height) = (frame.width() as i32, frame.height() as i32);
    let lines = first_lines(without_folders(message), width - 2 * MARGIN);
    let top = height - LINE * (lines.len() as i32 + 1) - 2 * MARGIN;
    band(frame, Rect::new(0, top, width, height - top));
    let rows = [(heading, GOLD)].into_iter().chain(lines.iter().map(|line| (&**line, Colour::WHITE)));
    for (y, (line, colour)) in (top + MARGIN..).step_by(LINE as usize).zip(rows) {
        frame.draw_text(line, Font::Hud, (MARGIN, y), Align::Left, colour);
    }
}

/// A problem begins with its file's path, which could fill the panel by itself.
fn without_folders(message: &str) -> &str {
    let path_end = [", ", ": "].into_iter().filter_map(|mark| message.find(mark)).min().unwrap_or(0);
    &message[message[..path_end].rfind(std::path::is_separator).map_or(0, |at| at + 1)..]
}

fn first_lines(text: &str, width: i32) -> Vec<String> {
    let mut lines = wrapped(text, width);
    if lines.len() > MOST_LINES {
        lines.truncate(MOST_LINES - 1);
        lines.push("... the rest is in the terminal".to_owned());
    }
    lines
}
