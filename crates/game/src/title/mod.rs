//! The title screen and its menu.

mod seascape;

use groundspeed_formats::GameFile;
use groundspeed_render::{Align, Colour, Flip, Font, Frame, Image, Rect};

pub(crate) use self::seascape::Seascape;
use crate::Hero;
use crate::menu::{Menu, Press, Row};
use crate::route::{Mode, Next};
use crate::screens::{GOLD, band};

const CHOICES: [(&str, Next); 6] = [
    ("START GAME", Next::Heroes(Mode::NewGame)),
    ("ACT SELECT", Next::Heroes(Mode::ActSelect)),
    ("TIME ATTACK", Next::Heroes(Mode::TimeAttack)),
    ("THE LAB", Next::Heroes(Mode::Lab)),
    ("OPTIONS", Next::Options),
    ("QUIT", Next::Quit),
];
const LOGO_DROP_TICKS: u32 = 40;
/// A gleam crosses the logo once in this many ticks.
const GLEAM_TICKS: u32 = 216;

pub(crate) struct Title {
    seascape: Seascape,
    /// Until it is opened, the screen asks for a press.
    menu: Option<Menu>,
}

impl Title {
    pub fn waiting() -> Self {
        Self { seascape: Seascape::new(), menu: None }
    }

    /// With the menu open at what was last played.
    pub fn after(mode: Mode) -> Self {
        let cursor = CHOICES.iter().position(|(_, next)| *next == Next::Heroes(mode)).unwrap_or(0);
        Self { menu: Some(Menu { cursor }), ..Self::waiting() }
    }

    pub fn is_waiting(&self) -> bool {
        self.menu.is_none()
    }

    pub fn press(&mut self, press: Press) -> Option<Next> {
        match (&mut self.menu, press) {
            (_, Press::Back) => self.menu = None,
            (Some(menu), _) => return menu.press(press, CHOICES.len()).map(|row| CHOICES[row].1),
            (None, _) => self.menu = (press == Press::Confirm).then(Menu::default),
        }
        None
    }

    pub fn draw(&self, game: &GameFile, hero: &Hero, keys: &[(&str, &str)], age: u32, frame: &mut Frame) {
        let middle = frame.width() as i32 / 2;
        self.seascape.draw(frame, age);
        let to_drop = LOGO_DROP_TICKS.saturating_sub(age) as i32;
        let top = 72 - to_drop * to_drop / 12;
        frame.draw_sprite("title_ring", "turn", age, (middle, top - 18), Flip::NONE);
        hero.draw("run", age, (middle + 2, top - 2), frame);
        match &game.logo {
            Some(logo) => {
                let corner = (middle - logo.width() as i32 / 2, top + 22 - logo.height() as i32 / 2);
                frame.draw_image(&gleaming(logo, age), corner.0, corner.1, Flip::NONE, Colour::WHITE);
            }
            None => {
                let font = if frame.text_width(Font::Title, &game.title) <= 288 { Font::Title } else { Font::Hud };
                let width = frame.text_width(font, &game.title).max(96) + 28;
                band(frame, Rect::new(middle - width / 2, top + 4, width, 34));
                frame.draw_text(&game.title, font, (middle, top + 22 - font.height() / 2), Align::Centre, GOLD);
            }
        }
        if let Some(menu) = self.menu {
            let area = Rect::new(middle - 68, 123, 136, Menu::height(CHOICES.len()));
            menu.draw(&CHOICES.map(|(label, _)| Row::new(label)), area, age, frame);
        } else if to_drop == 0 {
            if frame.blink(age % 60 < 44) {
                frame.draw_text("PRESS JUMP", Font::Title, (middle, 162), Align::Centre, Colour::WHITE);
            }
            let key = keys.iter().find(|(does, _)| *does == "Jump").map_or("", |(_, key)| key);
            frame.draw_text(key, Font::Hud, (middle, 186), Align::Centre, GOLD);
        }
    }
}

/// The logo with a slanted band of light on its bright parts.
fn gleaming(logo: &Image, age: u32) -> Image {
    let along = (age % GLEAM_TICKS) as i32 * 9 - 540;
    Image::from_fn(logo.width(), logo.height(), |x, y| {
        let colour = logo.pixel(x, y);
        let [_, green, _, alpha] = colour.to_rgba();
        if (x + y * 3 / 5 - along).abs() < 7 && green > 100 { Colour::WHITE.with_alpha(alpha) } else { colour }
    })
}
