//! The choice of an act, to play on from or to race in.

use std::collections::BTreeMap;

use groundspeed_render::{Align, Colour, Flip, Font, Frame, Image, Rect, Renderer, View};

use super::draw_gems;
use super::heroes::{first_shown, place_of};
use crate::campaign::Listing;
use crate::menu::{DIM, FAINT, Menu, Press, Row, page};
use crate::route::{Mode, Next};
use crate::saves::clock;
use crate::screens::{GOLD, RED, TEAL, band, framed};
use crate::story::Story;
use crate::{Choices, Hero};

const MOST_ROWS: usize = 10;
const MOST_TIMES: usize = 3;
const PICTURE: (i32, i32) = (132, 92);
/// Opening a map takes a moment, so its picture waits until the cursor has rested for this many ticks.
const REST: u32 = 10;

pub(crate) struct ActPage {
    mode: Mode,
    menu: Menu,
    rested: u32,
    pictures: BTreeMap<usize, Option<Image>>,
}

impl ActPage {
    pub fn new(mode: Mode, cursor: usize) -> Self {
        Self { mode, menu: Menu { cursor }, rested: REST, pictures: BTreeMap::new() }
    }

    pub fn press(&mut self, press: Press, story: &Story) -> Option<Next> {
        self.rested = 0;
        let back = (press == Press::Back).then_some(Next::Heroes(self.mode));
        self.menu.press(press, story.reached()).map(Next::Start).or(back)
    }

    pub fn tick(&mut self) {
        self.rested = self.rested.saturating_add(1);
    }

    pub fn draw(&mut self, story: &Story, hero: &Hero, age: u32, frame: &mut Frame) {
        let (cursor, left) = (self.menu.cursor, frame.width() as i32 / 2 - 154);
        let (heading, help) = match self.mode {
            Mode::TimeAttack => ("TIME ATTACK", "Reach the goal ahead of your ghost"),
            _ => ("ACT SELECT", "Play on from any act, with the gems you have won"),
        };
        page(frame, heading, help, age);
        let row = |(index, act): (usize, &Listing)| Row { is_locked: index >= story.reached(), ..Row::new(act.name()) };
        let rows: Vec<_> = story.campaign.acts.iter().enumerate().map(row).collect();
        let height = Menu::height(rows.len().min(MOST_ROWS));
        self.menu.draw(&rows, Rect::new(left, 120 - height / 2, 164, height), age, frame);

        let window = Rect::new(left + 173, 47, PICTURE.0, PICTURE.1);
        framed(frame, window, GOLD);
        if self.rested >= REST {
            self.pictures.entry(cursor).or_insert_with(|| picture(story, cursor, hero));
        }
        match self.pictures.get(&cursor) {
            Some(Some(image)) => frame.draw_image(image, window.left, window.top, Flip::NONE, Colour::WHITE),
            _ => frame.draw_sprite("ring", "spin", age, (window.left + PICTURE.0 / 2, 93), Flip::NONE),
        }
        let area = Rect::new(left + 170, 146, PICTURE.0 + 6, 50);
        band(frame, area);
        if self.mode == Mode::TimeAttack {
            self.times(story, hero, area, frame)
        } else {
            self.feats(story, area, age, frame)
        }
    }

    fn times(&self, story: &Story, chosen: &Hero, area: Rect, frame: &mut Frame) {
        let heroes = story.campaign.cast().heroes();
        let shown = heroes.iter().skip(first_shown(heroes, place_of(heroes, chosen), MOST_TIMES)).take(MOST_TIMES);
        for (y, hero) in (area.top + 5..).step_by(14).zip(shown) {
            let record = story.times.get(&story.campaign.acts[self.menu.cursor].map, hero);
            let (time, ink) = record.map_or(("-:--.--".to_owned(), FAINT), |it| (clock(it.frames), Colour::WHITE));
            let name_ink = if hero.name() == chosen.name() { GOLD } else { DIM };
            hero.draw_icon((area.left + 13, y + 6), frame);
            let mut name = hero.name().to_owned();
            while frame.text_width(Font::Hud, &format!("{name} {time}")) > PICTURE.0 - 28 && name.pop().is_some() {}
            frame.draw_text(&name, Font::Hud, (area.left + 26, y + 1), Align::Left, name_ink);
            frame.draw_text(&time, Font::Hud, (area.right - 8, y + 1), Align::Right, ink);
        }
    }

    fn feats(&self, story: &Story, area: Rect, age: u32, frame: &mut Frame) {
        let (map, middle) = (&story.campaign.acts[self.menu.cursor].map, (area.left + area.right) / 2);
        let (text, ink) = match (story.saved.cleared.contains(map), story.saved.good_futures.get(map)) {
            (false, _) => ("Not cleared yet", DIM),
            (_, None) => ("Cleared", TEAL),
            (_, Some(true)) => ("Cleared: good future", TEAL),
            (_, Some(false)) => ("Cleared: bad future", RED),
        };
        let gems = story.gems(&story.saved);
        let y = area.top + if gems.is_empty() { 19 } else { 5 };
        frame.draw_text(text, Font::Hud, (middle, y), Align::Centre, ink);
        draw_gems(&gems, (middle, area.top + 31), PICTURE.0 - 12, age, frame);
    }
}

/// The hero at the start of an act.
fn picture(story: &Story, index: usize, hero: &Hero) -> Option<Image> {
    let mut act =
        story.campaign.act(index).ok()?.with(Choices { hero: Some(hero.name().into()), ..Choices::default() });
    act.setup.lead_in = 30;
    let (world, mut frame) = (act.world(), Frame::new(View::Classic));
    Renderer::new().draw_without_hud(&world, act.scenery(), &mut frame);
    let (hero, camera, whole) = (world.player().position, world.camera(), frame.rect());
    let left = (hero.x - camera.x - 32).clamp(0, whole.right - PICTURE.0);
    let top = (hero.y - camera.y - 58).clamp(0, whole.bottom - PICTURE.1);
    Some(frame.to_image().crop(left, top, PICTURE.0 as u32, PICTURE.1 as u32))
}
