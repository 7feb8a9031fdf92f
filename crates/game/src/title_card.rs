//! The card that names a zone and an act.

use groundspeed::World;
use groundspeed_render::{Align, Colour, Flip, Font, Frame, Rect};

use crate::Act;
use crate::screens::{GOLD, PANEL, TEAL, act_badge, band, origin};
use crate::slide::Slide;

/// The y of the banner, and the x of the rest.
const BANNER: Slide = Slide::new(-112, 64, 0);
const NAME: Slide = Slide::new(480, 160, 2);
const ZONE: Slide = Slide::new(636, 252, 4);
const NUMBER: Slide = Slide::new(708, 260, 6);
/// Between acts the card is a ribbon, whose top is at the first of these rows unless the hero is below the second.
const RIBBON: (i32, i32) = (166, 132);
const HIGH_RIBBON: i32 = 40;
const RIBBON_X: Slide = Slide::new(340, 0, 0);

/// On entering a zone, the card stands on black until this age, as it did while the level loaded.
const PLAY_STARTS: u32 = 112;
const FADE_FRAMES: u32 = 22;
const LEAVES_BETWEEN_ACTS: u32 = 120;
const LEAVING_FRAMES: u32 = 12;
/// From this age, when all of it has arrived, a button cuts the wait short.
const ARRIVED: u32 = 27;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TitleCard {
    age: u32,
    on_black: bool,
    is_high: bool,
}

impl TitleCard {
    pub const ENTERING_ZONE: Self = Self { age: 0, on_black: true, is_high: false };
    pub const BETWEEN_ACTS: Self = Self { age: 0, on_black: false, is_high: false };

    /// The same card, out of the way of the hero at the start of an act.
    pub fn clear_of(self, world: &World) -> Self {
        Self { is_high: world.player().position.y - world.camera().y > RIBBON.1, ..self }
    }

    pub fn is_on_black(self) -> bool {
        self.on_black
    }

    fn leave_at(self) -> u32 {
        if self.on_black { PLAY_STARTS + FADE_FRAMES } else { LEAVES_BETWEEN_ACTS }
    }

    pub fn holds_play(self) -> bool {
        self.on_black && self.age < PLAY_STARTS
    }

    /// The card a frame later, unless it is gone.
    pub fn next(self, hurried: bool) -> Option<Self> {
        let age = if hurried && self.holds_play() && self.age >= ARRIVED { PLAY_STARTS } else { self.age + 1 };
        (age < self.leave_at() + LEAVING_FRAMES).then_some(Self { age, ..self })
    }

    /// `hint` shows for as long as the card stands on black.
    pub fn draw(self, act: &Act, hint: &str, frame: &mut Frame) {
        if !self.on_black {
            return self.draw_ribbon(act, frame);
        }
        let (left, at) = (origin(frame), |slide: Slide| slide.at(self.age, self.leave_at()));
        let faded = (self.age + 1).saturating_sub(PLAY_STARTS).min(FADE_FRAMES);
        frame.fade(Colour::BLACK, (255 - faded * 255 / FADE_FRAMES) as u8);
        banner(frame, left + 96, at(BANNER));

        let name = act.title.to_uppercase();
        let font = if frame.text_width(Font::Title, &name) <= 280 { Font::Title } else { Font::Hud };
        // A longer name than fits beside the banner runs over it.
        let (right, width) = (left + at(NAME) + 128, frame.text_width(font, &name));
        frame.fill(Rect::new(right - width - 8, 83, width + 16, 26), PANEL);
        frame.fill(Rect::new(right - width - 8, 109, width + 16, 2), GOLD);
        frame.draw_text(&name, font, (right, 96 - font.height() / 2), Align::Right, Colour::WHITE);
        frame.draw_text("ZONE", Font::Title, (left + at(ZONE) + 36, 118), Align::Right, GOLD);
        act_badge(frame, act, (left + at(NUMBER), 163));
        if self.holds_play() && self.age >= ARRIVED {
            frame.draw_text(hint, Font::Hud, (left + 160, 204), Align::Centre, TEAL);
        }
    }

    /// It comes from the right, and leaves the middle of the view to the hero.
    fn draw_ribbon(self, act: &Act, frame: &mut Frame) {
        let (name, top) = (act.title.to_uppercase(), if self.is_high { HIGH_RIBBON } else { RIBBON.0 });
        let font = if frame.text_width(Font::Title, &name) <= 240 { Font::Title } else { Font::Hud };
        let right = frame.width() as i32 + RIBBON_X.at(self.age, self.leave_at());
        let name_end = right - if act.number.is_some() { 60 } else { 16 };
        band(frame, Rect { left: name_end - frame.text_width(font, &name) - 14, top, right, bottom: top + 30 });
        frame.draw_text(&name, font, (name_end, top + 16 - font.height() / 2), Align::Right, Colour::WHITE);
        act_badge(frame, act, (right - 32, top + 15));
    }
}

/// A pennant of overlapping scales that hangs from above the screen to 112 below `y`.
fn banner(frame: &mut Frame, x: i32, y: i32) {
    const SHADES: [Colour; 3] = [Colour::rgb(214, 84, 52), Colour::rgb(184, 60, 48), Colour::rgb(132, 36, 48)];
    for column in -32..32_i32 {
        let bottom = y + 112 - (2 * column + 1).abs() / 4;
        for row in (y - 64).max(0)..bottom {
            let (down, is_edge) = (row - y + 64, !(-30..30).contains(&column) || row >= bottom - 3);
            let across = (column + down / 12 % 2 * 8).rem_euclid(16) * 2 - 15;
            let shade = match down % 12 + across * across / 36 {
                ..9 => 0,
                9..11 | 13.. => 1,
                _ => 2,
            };
            frame.fill(Rect::new(x + column, row, 1, 1), if is_edge { GOLD } else { SHADES[shade] });
        }
    }
    frame.draw_sprite("ring", "spin", 0, (x, y + 86), Flip::NONE);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn life(card: TitleCard) -> Vec<TitleCard> {
        std::iter::successors(Some(card), |card| card.next(false)).collect()
    }

    #[test]
    fn the_parts_arrive_and_leave_in_turn() {
        assert_eq!(
            [BANNER, NAME, ZONE, NUMBER].map(|part| part.rest(120)),
            [(10, 119), (19, 121), (23, 123), (27, 125)]
        );
        assert_eq!([NAME.at(0, 120), NAME.at(122, 120), BANNER.at(120, 120)], [464, 192, 32]);
    }

    #[test]
    fn on_entering_a_zone_it_leaves_in_the_23rd_frame_of_play() {
        let in_play: Vec<_> = life(TitleCard::ENTERING_ZONE).into_iter().filter(|card| !card.holds_play()).collect();
        assert_eq!((in_play[0].age, in_play[22].age), (112, in_play[0].leave_at()));
        assert_eq!(in_play.len(), 22 + 12);
    }

    #[test]
    fn between_acts_it_leaves_at_120_and_never_holds_play() {
        let life = life(TitleCard::BETWEEN_ACTS);
        assert_eq!(life.len(), 120 + 12);
        assert!(!life.iter().any(|card| card.holds_play()));
    }
}
