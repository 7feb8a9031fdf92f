//! The choice of a hero.

use groundspeed::Character;
use groundspeed_render::{Align, Font, Frame, Rect};

use crate::Hero;
use crate::menu::{DIM, FAINT, Press, page};
use crate::route::{Mode, Next};
use crate::screens::{GOLD, PANEL, TEAL, framed};

const CARD: (i32, i32) = (96, 152);
const MOST_CARDS: usize = 3;
/// Ticks for which each of a hero's two moves is shown.
const MOVE_TICKS: u32 = 100;

/// How the hero's move is made, its name, and two poses that show it.
fn moves(hero: &Hero) -> (&str, &str, [&'static str; 2]) {
    let (hint, about, poses) = match hero.moves() {
        Character::Flyer => ("Keep jumping in the air to fly", "Flies, swims", ["fly", "swim"]),
        Character::Glider => ("Hold a second jump to glide, and catch a wall", "Glides, climbs", ["glide", "climb"]),
        _ => ("Jump again in the air to use a shield's power", "Shield moves", ["run", "roll"]),
    };
    let own = hero.character();
    (own.hint.as_deref().unwrap_or(hint), own.about.as_deref().unwrap_or(about), poses)
}

/// The place of the first of `room` heroes to show, so that the one at `place` is among them.
pub(super) fn first_shown(heroes: &[Hero], place: usize, room: usize) -> usize {
    place.saturating_sub(room / 2).min(heroes.len().saturating_sub(room))
}

pub(super) fn place_of(heroes: &[Hero], hero: &Hero) -> usize {
    heroes.iter().position(|it| it.name() == hero.name()).unwrap_or(0)
}

pub(crate) struct HeroPage {
    mode: Mode,
    cursor: usize,
}

impl HeroPage {
    pub fn new(mode: Mode, heroes: &[Hero], hero: &Hero) -> Self {
        Self { mode, cursor: place_of(heroes, hero) }
    }

    /// A reload may have left fewer heroes.
    fn cursor(&self, heroes: &[Hero]) -> usize {
        self.cursor.min(heroes.len() - 1)
    }

    pub fn press(&mut self, press: Press, heroes: &[Hero]) -> Option<Next> {
        let (cursor, count) = (self.cursor(heroes), heroes.len());
        match press {
            Press::Left => self.cursor = (cursor + count - 1) % count,
            Press::Right => self.cursor = (cursor + 1) % count,
            Press::Confirm => return Some(Next::Chosen(self.mode, cursor)),
            Press::Back => return Some(Next::Title),
            Press::Up | Press::Down => {}
        }
        None
    }

    pub fn draw(&self, heroes: &[Hero], age: u32, frame: &mut Frame) {
        let (cursor, width) = (self.cursor(heroes), frame.width() as i32);
        let count =
            if heroes.len() > MOST_CARDS { format!("  {}/{}", cursor + 1, heroes.len()) } else { String::new() };
        page(frame, "CHOOSE A HERO", moves(&heroes[cursor]).0, age);
        frame.draw_text(&count, Font::Hud, (width - 8, 16), Align::Right, DIM);
        let (first, shown) = (first_shown(heroes, cursor, MOST_CARDS), heroes.len().min(MOST_CARDS) as i32);
        let pitch = CARD.0 + (width - CARD.0 * shown) / (shown + 1);
        for (place, (index, hero)) in (0..shown).zip(heroes.iter().enumerate().skip(first)) {
            card(hero, width / 2 + pitch * (2 * place + 1 - shown) / 2, index == cursor, age, frame);
        }
    }
}

fn card(hero: &Hero, middle: i32, is_chosen: bool, age: u32, frame: &mut Frame) {
    let area = Rect::new(middle - CARD.0 / 2, if is_chosen { 43 } else { 47 }, CARD.0, CARD.1);
    let (_, about, poses) = moves(hero);
    framed(frame, area, if is_chosen { GOLD } else { FAINT });
    hero.draw_portrait(is_chosen.then_some(age), (area.left, area.top), frame);
    let (ink, pose) = if is_chosen { (GOLD, poses[(age / MOVE_TICKS % 2) as usize]) } else { (DIM, "stand") };
    let font = if frame.text_width(Font::Title, hero.name()) <= CARD.0 { Font::Title } else { Font::Hud };
    frame.draw_text(hero.name(), font, (middle, area.top + 83 - font.height() / 2), Align::Centre, ink);
    hero.draw(pose, age, (middle, area.bottom - 16), frame);
    frame.draw_text(about, Font::Hud, (middle, area.bottom - 13), Align::Centre, if is_chosen { TEAL } else { DIM });
    if !is_chosen {
        frame.fill(area, PANEL.with_alpha(110));
    }
}
