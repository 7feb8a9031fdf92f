//! The end of the last life, and the offer to continue.

use groundspeed_render::{Align, Colour, Flip, Font, Frame, Rect};

use crate::Hero;
use crate::menu::{Menu, Press, Row};
use crate::route::Next;
use crate::screens::{GOLD, RED, band};
use crate::slide::Slide;

/// How long the words stand over the act, unless jump cuts them short.
pub(crate) const GAME_OVER_TICKS: u32 = 300;
const SECONDS: u32 = 10;
const CHOICES: [(&str, Next); 2] = [("CONTINUE", Next::Continue), ("GIVE UP", Next::Title)];
const NIGHT: Colour = Colour::rgb(14, 10, 32);
const FLOOR: i32 = 158;

pub(crate) fn draw_game_over(age: u32, frame: &mut Frame) {
    let (age, width) = (age.min(GAME_OVER_TICKS), frame.width() as i32);
    frame.fade(NIGHT, (age * 3).min(150) as u8);
    let (half, apart) = (age.min(18) as i32, Slide::new(480, 4, 0).at(age, 2 * GAME_OVER_TICKS));
    band(frame, Rect::new(0, 112 - half, width, 2 * half));
    frame.draw_text("GAME", Font::Title, (width / 2 - apart, 103), Align::Right, Colour::WHITE);
    frame.draw_text("OVER", Font::Title, (width / 2 + apart, 103), Align::Left, RED);
}

pub(crate) struct ContinuePage {
    continues: u8,
    menu: Menu,
    ticks_left: u32,
    /// Ticks since he set off again.
    running: Option<u32>,
}

impl ContinuePage {
    pub fn new(continues: u8) -> Self {
        Self { continues, menu: Menu::default(), ticks_left: SECONDS * 60 - 1, running: None }
    }

    pub fn press(&mut self, press: Press) -> Option<Next> {
        if self.running.is_some() {
            return None;
        }
        let back = (press == Press::Back).then_some(Next::Title);
        let next = self.menu.press(press, CHOICES.len()).map(|row| CHOICES[row].1).or(back)?;
        self.running = (next == Next::Continue).then_some(0);
        self.running.is_none().then_some(next)
    }

    pub fn tick(&mut self) -> Option<Next> {
        if let Some(ticks) = &mut self.running {
            *ticks += 1;
            return (*ticks > 44).then_some(Next::Continue);
        }
        self.ticks_left = self.ticks_left.saturating_sub(1);
        (self.ticks_left == 0).then_some(Next::Title)
    }

    pub fn draw(&self, hero: &Hero, age: u32, frame: &mut Frame) {
        let middle = frame.width() as i32 / 2;
        frame.fill(frame.rect(), NIGHT);
        frame.draw_sprite("spotlight", "lit", 0, (middle, FLOOR), Flip::NONE);
        frame.draw_sprite("title_ring", "turn", self.ticks_left, (middle, 58), Flip::NONE);
        let seconds = self.ticks_left / 60;
        let ink = if seconds < 3 { RED } else { GOLD };
        frame.draw_sprite("countdown", &seconds.to_string(), 0, (middle, 58), Flip::NONE);
        for (side, word) in [(-1, "ONCE"), (1, "MORE?")] {
            let align = if side < 0 { Align::Right } else { Align::Left };
            frame.draw_text(word, Font::Title, (middle + side * 58, 49), align, ink);
        }
        match self.running {
            None => hero.draw("wait", age, (middle, FLOOR), frame),
            Some(ticks @ ..20) => hero.draw("spin_dash", ticks, (middle, FLOOR), frame),
            Some(ticks) => hero.draw("roll", age, (middle + 12 * (ticks as i32 - 20), FLOOR), frame),
        }
        let rows = CHOICES.map(|(label, _)| Row::new(label));
        self.menu.draw(&rows, Rect::new(middle - 60, 176, 120, Menu::height(rows.len())), age, frame);
        let left = format!("x {}", self.continues.saturating_sub(self.running.is_some().into()));
        hero.draw_icon((middle + 80, 189), frame);
        frame.draw_text(&left, Font::Hud, (middle + 92, 184), Align::Left, Colour::WHITE);
    }
}
