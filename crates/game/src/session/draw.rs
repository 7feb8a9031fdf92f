//! Drawing a session: its level, and the fades and cards over it.

use groundspeed::{Progress, WarpStage, World};
use groundspeed_render::{Align, Colour, Font, Frame};

use super::{Role, Session};
use crate::results_card;
use crate::screens::{FADE_FRAMES, TEAL, panel};
use crate::title_card::TitleCard;
use crate::transport::Pace;

/// Frames between the loss of a life and the start of the next.
const RESPAWN_FRAMES: usize = 60;

impl Session {
    /// Draws the present moment. `keys` are the front end's controls, as what they do and where they are.
    pub fn draw(&mut self, frame: &mut Frame, keys: &[(&str, &str)]) {
        self.renderer.draw(self.deck.timeline.world(), self.acts[self.current].scenery(), frame);
        let is_between_times = self.world().warp().is_some_and(|warp| warp.stage == WarpStage::Scene);
        if let Some(ghost) = self.ghost.filter(|_| !is_between_times) {
            self.renderer.draw_ghost(self.deck.timeline.world(), &ghost, frame);
        }
        if self.overlay {
            let outlines = self.deck.timeline.outlines();
            self.renderer.draw_overlay(self.deck.timeline.world(), &outlines, frame);
        }
        self.draw_cards(frame, keys);
    }

    fn draw_cards(&self, frame: &mut Frame, keys: &[(&str, &str)]) {
        let (world, act, transport) = (self.world(), self.act(), &self.deck.transport);
        let darkness = self.darkness().min(FADE_FRAMES);
        if darkness > 0 && transport.pace == Pace::Playing && !transport.rewinding {
            frame.fade(Colour::BLACK, (darkness * 255 / FADE_FRAMES) as u8);
        }
        if let Some(card) = self.card {
            let first_keys = keys.iter().take(3).map(|(does, key)| format!("{key}: {}", does.to_lowercase()));
            card.draw(act, &act.hint.clone().unwrap_or_else(|| first_keys.collect::<Vec<_>>().join("  ")), frame);
        }
        if let Some(results) = world.results().filter(|_| self.role != Role::Race) {
            results_card::draw(&results, act, act.hero().name(), frame);
        }
        match &self.deck.lab {
            _ if transport.pace == Pace::Paused => {}
            _ if self.has_ended() && self.role == Role::Alone => ending(world, transport.can_go_on(), frame),
            Some(lab) => lab.draw(act, frame),
            None => {}
        }
        let Some(notice) = transport.notice(world.frame()) else { return };
        let corner = (frame.width() as i32 - 8, frame.height() as i32 - if self.deck.lab.is_some() { 44 } else { 18 });
        frame.draw_text(&notice, Font::Hud, corner, Align::Right, TEAL);
    }

    /// How far the act has faded, at either end of a life or of the act: wholly from [`FADE_FRAMES`] on.
    fn darkness(&self) -> u32 {
        let world = self.world();
        let age = world.frame().saturating_sub(self.act().setup.frame);
        let next_life = self.life_lost_at.filter(|_| world.progress() == Progress::Playing);
        let to_next_life = next_life.and_then(|lost| (lost + RESPAWN_FRAMES).checked_sub(self.deck.timeline.len()));
        let results = world.results().filter(|_| self.current + 1 < self.acts.len());
        let to_next_act = results.map(|it| (it.leave_at + FADE_FRAMES).saturating_sub(it.age));
        let from_start = (world.warp().is_none() && !self.card.is_some_and(TitleCard::is_on_black)).then_some(age);
        let nearest = [from_start, to_next_life.map(|frames| frames as u32), to_next_act].into_iter().flatten().min();
        nearest.map_or(0, |frames| FADE_FRAMES.saturating_sub(frames))
    }
}

fn ending(world: &World, can_go_on: bool, frame: &mut Frame) {
    let (lives, score) = (world.lives().to_string(), world.score().to_string());
    let heading = if world.progress() == Progress::Finished { "ALL CLEAR" } else { "GAME OVER" };
    let prompt = if can_go_on { "Jump to go on" } else { " " };
    panel(frame, heading, &[("Score", &score), ("Lives left", &lives)], prompt);
}
