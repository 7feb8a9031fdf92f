//! The ending: its tale, the credits and the last word, all on a run along a pier.

use std::f64::consts::TAU;

use groundspeed_render::{Align, Colour, Flip, Font, Frame, Rect};

use super::draw_gems;
use crate::Hero;
use crate::menu::Press;
use crate::route::Next;
use crate::screens::{GOLD, LINE, TEAL, band, wrapped_in};
use crate::story::Story;
use crate::title::Seascape;

const DECK: i32 = 196;
const PIER_TILE: u32 = 64;
const TEXT_WIDTH: i32 = 280;
/// A paragraph is typed at a letter in 2 ticks, and then stands for this long.
const READING_TICKS: u32 = 180;
/// The credits rise from this row, at a pixel in 2 ticks.
const CREDITS_FROM: i32 = 140;
const CREDITS_FADE: i32 = 24;
/// Ticks before the last word can be dismissed.
const LAST_WORD_TICKS: u32 = 60;
const MOST_ON_PIER: usize = 5;
const SMOG: Colour = Colour::rgb(236, 138, 92);
const EVENING: Colour = Colour::rgb(92, 76, 150);
/// The freed animals that follow in a good future: how they move, how far behind, and how high.
const ANIMALS: [(&str, i32, i32); 6] = [
    ("hopper_move", 48, 0),
    ("flapper_move", 60, 52),
    ("trotter_move", 78, 0),
    ("glider_move", 102, 40),
    ("scamperer_move", 108, 0),
    ("waddler_move", 136, 0),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Tale,
    Credits,
    LastWord,
}

pub(crate) struct Ending {
    part: Part,
    gems: Vec<bool>,
    is_future_good: bool,
    score: u32,
    /// Those still to be told.
    paragraphs: Vec<String>,
    credits: Vec<(String, Colour)>,
    /// Since the part or the paragraph began.
    ticks: u32,
    seascape: Seascape,
}

impl Ending {
    pub fn new(part: Part, story: &Story, hero: &Hero) -> Self {
        let (file, gems, is_future_good) = (&story.campaign.file, story.gems(&story.feats), story.is_future_good());
        let future = if is_future_good { &file.ending.good_future } else { &file.ending.bad_future };
        let treasure = if gems.contains(&false) { &file.ending.missing_gems } else { &file.ending.all_gems };
        let told = [&file.ending.opening, future, treasure].into_iter().flatten();
        let paragraphs: Vec<_> = told.map(|text| text.replace("{hero}", hero.name())).collect();
        let (mut credits, wrapped) = (Vec::new(), |text: &str| wrapped_in(hero.art(), text, TEXT_WIDTH));
        for credit in &file.credits {
            credits.extend(wrapped(&credit.heading.to_uppercase()).into_iter().map(|line| (line, GOLD)));
            credits.extend(credit.lines.iter().flat_map(|it| wrapped(it)).map(|it| (it, Colour::WHITE)));
            credits.extend([(String::new(), GOLD), (String::new(), GOLD)]);
        }
        let part = match part {
            Part::Tale if !paragraphs.is_empty() => Part::Tale,
            Part::Tale | Part::Credits if !credits.is_empty() => Part::Credits,
            _ => Part::LastWord,
        };
        let (score, seascape) = (story.score, Seascape::new());
        Self { part, gems, is_future_good, score, paragraphs, credits, ticks: 0, seascape }
    }

    fn typing_ticks(&self) -> u32 {
        2 * self.paragraphs.first().map_or(0, |text| text.chars().count()) as u32
    }

    fn go_on(&mut self) -> Option<Next> {
        match self.part {
            Part::Tale if self.ticks < self.typing_ticks() => self.ticks = self.typing_ticks(),
            Part::Tale if self.paragraphs.len() > 1 => (_, self.ticks) = (self.paragraphs.remove(0), 0),
            Part::Tale => return Some(Next::Ending(Part::Credits)),
            Part::Credits => return Some(Next::Ending(Part::LastWord)),
            Part::LastWord => return (self.ticks >= LAST_WORD_TICKS).then_some(Next::Title),
        }
        None
    }

    pub fn press(&mut self, press: Press) -> Option<Next> {
        if matches!(press, Press::Confirm | Press::Back) { self.go_on() } else { None }
    }

    pub fn tick(&mut self) -> Option<Next> {
        self.ticks = self.ticks.saturating_add(1);
        let lasts = match self.part {
            Part::Tale => self.typing_ticks() + READING_TICKS,
            Part::Credits => 2 * (CREDITS_FROM + LINE * (self.credits.len() as i32 - 2)) as u32,
            Part::LastWord => return None,
        };
        if self.ticks >= lasts { self.go_on() } else { None }
    }

    pub fn draw(&self, hero: &Hero, all: &[Hero], age: u32, frame: &mut Frame) {
        self.seascape.draw(frame, age);
        let light = if self.part == Part::Credits { Some(EVENING) } else { (!self.is_future_good).then_some(SMOG) };
        if let Some(light) = light {
            frame.draw_image(&frame.to_image(), 0, 0, Flip::NONE, light);
        }
        let passed = if self.part == Part::LastWord { 0 } else { age % PIER_TILE * 4 % PIER_TILE };
        for x in (-(passed as i32)..frame.width() as i32).step_by(PIER_TILE as usize) {
            frame.draw_sprite("pier", if self.is_future_good { "flowering" } else { "bare" }, 0, (x, DECK), Flip::NONE);
        }
        if self.part != Part::Tale {
            draw_everyone(hero, all, if self.part == Part::Credits { "run" } else { "stand" }, age, frame);
        }
        match self.part {
            Part::Tale => self.draw_tale(hero, age, frame),
            Part::Credits => self.draw_credits(frame),
            Part::LastWord => self.draw_last_word(age, frame),
        }
    }

    fn draw_tale(&self, runner: &Hero, age: u32, frame: &mut Frame) {
        let (middle, turns) = (frame.width() as i32 / 2, f64::from(age));
        let hero = middle + 24;
        for (place, (animation, behind, high)) in (0..).zip(ANIMALS).filter(|_| self.is_future_good) {
            let wave = (turns / if high > 0 { 18.0 } else { 7.0 } + f64::from(place) * 1.7).sin();
            let at = (hero - behind, DECK - 12 - high - (wave.abs() * 8.0) as i32);
            frame.draw_sprite("animal", animation, age, at, Flip::NONE);
        }
        runner.draw("run", age, (hero, DECK), frame);
        let won = self.gems.iter().filter(|&&is_won| is_won).count() as u32;
        for place in 0..won {
            let (sin, cos) = (turns / 30.0 + TAU * f64::from(place) / f64::from(won)).sin_cos();
            let at = (hero + (cos * 40.0) as i32, DECK - 66 + (sin * 9.0) as i32);
            frame.draw_sprite("gem", "spin", age, at, Flip::NONE);
            frame.draw_sprite("ring", "sparkle", (age + place * 9) % 32, (at.0 + 9, at.1 - 9), Flip::NONE);
        }
        let lines = wrapped_in(frame.art(), &self.paragraphs[0], TEXT_WIDTH);
        band(frame, Rect::new(middle - 150, 18, 300, LINE * lines.len() as i32 + 18));
        let mut letters = self.ticks as usize / 2 + 1;
        for (y, line) in (27..).step_by(LINE as usize).zip(&lines) {
            let typed: String = line.chars().take(letters).collect();
            letters -= typed.chars().count();
            frame.draw_text(
                &typed,
                Font::Hud,
                (middle - frame.text_width(Font::Hud, line) / 2, y),
                Align::Left,
                Colour::WHITE,
            );
        }
    }

    fn draw_credits(&self, frame: &mut Frame) {
        let middle = frame.width() as i32 / 2;
        for (y, (line, ink)) in (CREDITS_FROM - self.ticks as i32 / 2..).step_by(LINE as usize).zip(&self.credits) {
            let strength = y.min(CREDITS_FROM - y).clamp(0, CREDITS_FADE) * 255 / CREDITS_FADE;
            frame.draw_text(line, Font::Hud, (middle, y), Align::Centre, ink.with_alpha(strength as u8));
        }
    }

    fn draw_last_word(&self, age: u32, frame: &mut Frame) {
        let middle = frame.width() as i32 / 2;
        let hint = match (self.gems.contains(&false), self.is_future_good) {
            (false, true) => "Thank you for playing!",
            (true, true) => "Giant rings lead to the gems",
            (_, false) => "The future can be mended in the past",
        };
        let tray = if self.gems.is_empty() { 0 } else { 34 };
        band(frame, Rect::new(middle - 128, 20, 256, 72 + tray));
        frame.draw_text("THE END", Font::Title, (middle, 30), Align::Centre, GOLD);
        draw_gems(&self.gems, (middle, 68), 230, age, frame);
        frame.draw_text(&format!("Score {}", self.score), Font::Hud, (middle, 56 + tray), Align::Centre, Colour::WHITE);
        frame.draw_text(hint, Font::Hud, (middle, 72 + tray), Align::Centre, TEAL);
    }
}

fn draw_everyone(leader: &Hero, all: &[Hero], pose: &str, age: u32, frame: &mut Frame) {
    let others = all.iter().filter(|it| it.name() != leader.name());
    let line: Vec<_> = [leader].into_iter().chain(others).take(MOST_ON_PIER).collect();
    for (place, hero) in (0..).zip(&line) {
        let x = frame.width() as i32 / 2 + 28 * (line.len() as i32 - 1) - 56 * place;
        hero.draw(pose, age.wrapping_add(37 * place as u32), (x, DECK), frame);
    }
}
