//! The choice of a room in the lab.

use groundspeed_formats::standard_kinds;
use groundspeed_render::{Align, Colour, Font, Frame, Rect};

use crate::lab_rooms;
use crate::menu::{Menu, Press, Row, page};
use crate::route::Next;
use crate::screens::{GOLD, LINE, band, wrapped_in};

const ROWS: usize = 10;
const ABOUT_A_QUIRK: &str = "An oddity of the old games, which you can turn off and on as you play.";

pub(crate) struct RoomPage {
    menu: Menu,
    back: Next,
}

impl RoomPage {
    /// Going back leads to the room that it was opened from, or else to the title.
    pub fn new(from: Option<&'static str>) -> Self {
        let cursor = lab_rooms().iter().position(|&room| Some(room) == from).unwrap_or(0);
        Self { menu: Menu { cursor }, back: from.map_or(Next::Title, Next::Room) }
    }

    pub fn press(&mut self, press: Press) -> Option<Next> {
        let rooms = lab_rooms();
        match press {
            Press::Left => self.menu.cursor = self.menu.cursor.saturating_sub(ROWS),
            Press::Right => self.menu.cursor = (self.menu.cursor + ROWS).min(rooms.len() - 1),
            Press::Back => return Some(self.back),
            _ => {}
        }
        self.menu.press(press, rooms.len()).map(|row| Next::Room(rooms[row]))
    }

    pub fn draw(&self, age: u32, frame: &mut Frame) {
        page(frame, "THE LAB", "Left and right turn the page", age);
        let (rooms, left) = (lab_rooms(), frame.width() as i32 / 2 - 154);
        let rows: Vec<_> = rooms.iter().map(|room| Row::new(room.replace('_', " "))).collect();
        self.menu.draw(&rows, Rect::new(left, 44, 164, Menu::height(ROWS)), age, frame);

        let area = Rect::new(left + 170, 44, 138, Menu::height(ROWS));
        let (sort, about) =
            standard_kinds().get(self.menu.cursor).map_or(("QUIRK", ABOUT_A_QUIRK), |it| ("OBJECT", it.about()));
        band(frame, area);
        frame.draw_text(sort, Font::Hud, (area.left + 8, area.top + 8), Align::Left, GOLD);
        for (y, line) in
            (area.top + 26..area.bottom - LINE).step_by(LINE as usize).zip(wrapped_in(frame.art(), about, 124))
        {
            frame.draw_text(&line, Font::Hud, (area.left + 8, y), Align::Left, Colour::WHITE);
        }
    }
}
