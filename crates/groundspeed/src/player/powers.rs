//! The shield, invincibility and speed shoes.

use super::{Handling, Player, Shield, Stage};
use crate::view::{Canvas, Sprite};
use crate::{Angle, Event, Events, Rules};

const STARS: u8 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Powers {
    pub shield: Option<Shield>,
    /// Frames since the shield's move, the bubble's bounce or the insta-shield began, while that shows.
    pub(super) move_age: Option<u8>,
    /// Frames for which a lost shield is still in the way of the insta-shield's timer.
    pub(super) fading: u8,
    /// Set while he touches an object with the insta-shield.
    pub(super) guarded: bool,
    /// The stars of a warp are round him.
    pub warping: bool,
    /// Frames left of each.
    invincibility: u16,
    shoes: u16,
}

impl Powers {
    pub fn is_invincible(self) -> bool {
        self.invincibility > 0 || self.guarded || self.warping
    }

    pub fn has_elemental_shield(self) -> bool {
        !matches!(self.shield, None | Some(Shield::Normal))
    }

    pub fn lose_shield(&mut self, fading_frames: u8) {
        (self.shield, self.move_age, self.fading) = (None, None, fading_frames);
    }

    pub fn has_shoes(self) -> bool {
        self.shoes > 0
    }

    pub fn draw(self, player: &Player, canvas: &mut Canvas) {
        if player.vanished {
            return;
        }
        if self.invincibility > 0 {
            for star in 0..STARS {
                let angle = Angle((canvas.frame as u8).wrapping_mul(9)) + Angle(star * 64);
                let at = player.position().offset((angle.cos() * 22) >> 8, (angle.sin() * 22) >> 8);
                canvas.add(
                    Sprite::new("stars", "twinkle", at, canvas.frame.wrapping_add(u32::from(star) * 3)).in_front(),
                );
            }
        } else if let Some(shield) = player.shield_sprite(canvas.frame) {
            canvas.add(shield);
        }
    }
}

impl Player {
    pub(crate) fn give_invincibility(&mut self, frames: u16, events: &mut Events) {
        self.powers.invincibility = frames;
        events.raise(Event::InvincibilityStart);
    }

    pub(crate) fn give_shoes(&mut self, frames: u16, rules: &Rules, events: &mut Events) {
        (self.powers.shoes, self.handling) = (frames, Handling::shoes(rules));
        events.raise(Event::ShoesStart);
    }

    /// Shoes that run out under water leave the handling of dry land.
    pub(super) fn wear_powers(&mut self, stage: &mut Stage) {
        let (tick, events) = (u16::from(stage.rules.objects.power_tick.max(1)), &mut *stage.events);
        let runs_out = |frames: &mut u16| {
            *frames > 0 && stage.frame.is_multiple_of(tick.into()) && {
                *frames = frames.saturating_sub(tick);
                *frames == 0
            }
        };
        if runs_out(&mut self.powers.invincibility) {
            events.raise(Event::InvincibilityEnd);
        }
        if runs_out(&mut self.powers.shoes) {
            self.handling = Handling::dry(stage.rules);
            events.raise(Event::ShoesEnd);
        }
    }
}
