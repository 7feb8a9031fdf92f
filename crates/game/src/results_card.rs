//! The card on which an act's bonuses are counted.

use groundspeed::Results;
use groundspeed_render::{Align, Colour, Font, Frame, Rect};

use crate::Act;
use crate::screens::{GOLD, PANEL, TEAL, act_badge, origin};
use crate::slide::Slide;

const HERO: Slide = Slide::new(-672, 96, 0);
const NAME_ROOM: i32 = 86;
const VERB: Slide = Slide::new(-592, 176, 0);
const OUTCOME: Slide = Slide::new(1000, 104, 2);
const NUMBER: Slide = Slide::new(1120, 224, 2);
/// Each line's y, and the x of its name and of its figure.
const LINES: [(i32, Slide, Slide); 3] = [
    (112, Slide::new(1088, 64, 4), Slide::new(1272, 248, 4)),
    (128, Slide::new(1152, 64, 6), Slide::new(1336, 248, 6)),
    (156, Slide::new(1236, 84, 8), Slide::new(1400, 248, 8)),
];

pub(crate) fn draw(results: &Results, act: &Act, hero: &str, frame: &mut Frame) {
    let left = origin(frame);
    let at = |slide: Slide| left + slide.at(results.age, results.leave_at);
    // A long name widens its line both ways.
    let extra = (frame.text_width(Font::Title, hero) - NAME_ROOM).max(0) / 2;
    frame.fill(Rect { left: at(HERO) - 20 - extra, top: 54, right: at(VERB) + 48 + extra, bottom: 75 }, PANEL);
    frame.fill(Rect { left: at(OUTCOME) - 28, top: 75, right: at(OUTCOME) + 120, bottom: 97 }, PANEL);
    frame.draw_text(&hero.to_uppercase(), Font::Title, (at(HERO) + 72 + extra, 56), Align::Right, GOLD);
    frame.draw_text("HAS", Font::Title, (at(VERB) + extra, 56), Align::Left, Colour::WHITE);
    frame.draw_text("CLEARED", Font::Title, (at(OUTCOME), 76), Align::Left, Colour::WHITE);
    act_badge(frame, act, (at(NUMBER) + 20, 75));

    let figures = [("TIME BONUS", results.time_bonus), ("RING BONUS", results.ring_bonus), ("TOTAL", results.total)];
    for ((y, name_x, figure_x), (name, figure)) in LINES.into_iter().zip(figures) {
        let (start, end) = (at(name_x), at(figure_x) + 8);
        frame.fill(Rect { left: start - 6, top: y, right: end + 6, bottom: y + 15 }, PANEL);
        frame.draw_text(name, Font::Hud, (start, y + 2), Align::Left, TEAL);
        frame.draw_text(&figure.to_string(), Font::Hud, (end, y + 2), Align::Right, Colour::WHITE);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_arrive_and_leave_in_turn() {
        let rest = |part: Slide| part.rest(600);
        assert_eq!([HERO, VERB, OUTCOME, NUMBER].map(rest), [(47, 599), (47, 599), (55, 601), (55, 601)]);
        let lines = LINES.map(|(_, name, figure)| [rest(name), rest(figure)]);
        assert_eq!(lines, [[(63, 603); 2], [(67, 605); 2], [(71, 607); 2]]);
        assert_eq!([HERO.at(600, 600), OUTCOME.at(602, 600)], [64, 136]);
    }
}
