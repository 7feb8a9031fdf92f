//! What is drawn over a special stage: its name and its results.

use groundspeed::special::{Bonuses, Phase, StageWorld};
use groundspeed_render::{Align, Colour, Font, Frame, Rect};

use super::{SpecialStage, StageSession};
use crate::screens::{GOLD, LINE, PANEL, TEAL, band};
use crate::slide::Slide;

const FADE_IN_FRAMES: u32 = 24;
const NAME_LEAVES: u32 = 100;
const GO_FRAMES: u32 = 36;
/// The lab's captions go in the sky, since at the foot of the frame they would hide the hero.
const LAB_TOP: i32 = 80;
const NAME_ROOM: i32 = 120;
const NEVER: u32 = 1 << 20;
/// From the middle of the frame.
const FROM_LEFT: Slide = Slide::new(-400, 0, 0);
const FROM_RIGHT: Slide = Slide::new(400, 0, 2);
const USUAL_HINT: &str = "Jump at every UFO, and keep out of the water";

impl SpecialStage {
    /// Draws a world of this stage, with its HUD and cards, over the whole frame.
    pub fn draw(&self, world: &StageWorld, frame: &mut Frame) {
        self.map.scenery.draw(world, frame);
        let (middle, (phase, age)) = (frame.width() as i32 / 2, world.phase());
        let mut shout = |words, x| frame.draw_text(words, Font::Title, (middle + x, 76), Align::Centre, GOLD);
        match (phase, world.bonuses()) {
            (Phase::Ready, _) => self.opening(age, frame),
            (Phase::Playing, _) if age < GO_FRAMES => shout("GO!", 0),
            (Phase::TimeUp, _) => shout("TIME UP", FROM_RIGHT.at(age, NEVER)),
            (Phase::Results, Some(bonuses)) => results(world, self.hero().name(), bonuses, age.min(NEVER / 2), frame),
            (_, Some(bonuses)) => results(world, self.hero().name(), bonuses, NEVER / 2, frame),
            _ => {}
        }
    }

    fn opening(&self, age: u32, frame: &mut Frame) {
        frame.fade(Colour::WHITE, (255 - age.min(FADE_IN_FRAMES) * 255 / FADE_IN_FRAMES) as u8);
        let middle = frame.width() as i32 / 2;
        let (left, right) = (middle + FROM_LEFT.at(age, NAME_LEAVES), middle + FROM_RIGHT.at(age, NAME_LEAVES));
        let name = self.map.title.to_uppercase();
        let font = if frame.text_width(Font::Title, &name) <= 280 { Font::Title } else { Font::Hud };
        let width = frame.text_width(font, &name).max(120) + 24;
        band(frame, Rect::new(left - width / 2, 70, width, 46));
        frame.draw_text("SPECIAL STAGE", Font::Hud, (left, 76), Align::Centre, TEAL);
        frame.draw_text(&name, font, (left, 100 - font.height() / 2), Align::Centre, Colour::WHITE);
        caption(frame, self.map.hint.as_deref().unwrap_or(USUAL_HINT), (right, 122), GOLD);
    }
}

fn caption(frame: &mut Frame, text: &str, (x, y): (i32, i32), colour: Colour) {
    let width = frame.text_width(Font::Hud, text) + 12;
    frame.fill(Rect::new(x - width / 2, y, width, LINE + 2), PANEL);
    frame.draw_text(text, Font::Hud, (x, y + 2), Align::Centre, colour);
}

fn results(world: &StageWorld, hero: &str, bonuses: Bonuses, age: u32, frame: &mut Frame) {
    let middle = frame.width() as i32 / 2;
    let (heading_x, x) = (middle + FROM_LEFT.at(age, NEVER), middle + FROM_RIGHT.at(age, NEVER));
    let heading = match world.ufos_left() {
        0 if frame.text_width(Font::Title, hero) > NAME_ROOM => "YOU GOT THE GEM".to_owned(),
        0 => format!("{} GOT THE GEM", hero.to_uppercase()),
        1 => "ONE GOT AWAY".to_owned(),
        left => format!("{left} GOT AWAY"),
    };
    let width = frame.text_width(Font::Title, &heading) + 28;
    band(frame, Rect::new(heading_x - width / 2, 18, width, 30));
    frame.draw_text(&heading, Font::Title, (heading_x, 24), Align::Centre, GOLD);
    let lines = [(56, "RING BONUS", bonuses.rings), (73, "TIME BONUS", bonuses.time), (94, "TOTAL", bonuses.score)];
    for (y, name, figure) in lines {
        frame.fill(Rect::new(x - 88, y, 176, 15), PANEL);
        frame.draw_text(name, Font::Hud, (x - 82, y + 2), Align::Left, TEAL);
        frame.draw_text(&figure.to_string(), Font::Hud, (x + 82, y + 2), Align::Right, Colour::WHITE);
    }
}

pub(super) fn draw_controls(session: &StageSession, frame: &mut Frame) {
    let (width, transport) = (frame.width() as i32, &session.deck.transport);
    if let (Some(lab), (Phase::Playing, GO_FRAMES..)) = (&session.deck.lab, session.world().phase()) {
        let SpecialStage { map, rules, .. } = session.stage();
        lab.draw_at(LAB_TOP, &map.title, map.hint.as_deref(), rules, frame);
    }
    if transport.can_go_on() {
        caption(frame, "Jump to go on", (width / 2, 114), GOLD);
    }
    if let Some(notice) = transport.notice(session.world().frame()) {
        frame.draw_text(&notice, Font::Hud, (width - 8, frame.height() as i32 - 18), Align::Right, TEAL);
    }
}
