//! The sprites that all bosses show: the pilot, the flash, warnings and the escape.

use super::Fight;
use crate::Point;
use crate::object::Body;
use crate::view::{Canvas, Sprite};

/// The sheet of weapons, missiles and other small parts.
pub(crate) const PARTS: &str = "boss_parts";
const PILOT: &str = "magpie";
/// The pilot flutters to the height of the arena's centre, which the freed camera still shows, for this many frames.
const DITHER: i32 = 48;
/// The speeds, in quarters of a pixel, at which scrap leaves a machine that bursts.
const SCRAP: [(i32, i32); 8] = [(-13, -12), (11, -16), (-7, -21), (4, -23), (15, -8), (-3, -14), (7, -10), (-10, -5)];

/// The mark over a place on the floor where something is about to land.
pub(crate) fn warning(at: Point, age: impl Into<u32>) -> Sprite {
    Sprite::new(PARTS, "warning", at, age.into()).in_front()
}

impl Fight {
    /// The hull from `sheet`: in `animation`, unless it has just been hit or is blowing up.
    pub fn hull_sprite(&self, body: &Body, sheet: &'static str, animation: &'static str, steady: bool) -> Sprite {
        let animation = match self.is_on() {
            false => "wrecked",
            true if self.is_lit() && !steady => "flash",
            true => animation,
        };
        Sprite::of(body, sheet, animation)
    }

    /// The pilot in his seat. He shows `mood` unless a hit, on either side, has given him another.
    pub fn pilot_sprite(&self, body: &Body, seat: Point, mood: &'static str) -> Sprite {
        let mood = match (self.is_on(), self.flashing, self.gloating) {
            (false, ..) => "singed",
            (_, 1.., _) => "ouch",
            (.., 1..) => "laugh",
            _ => mood,
        };
        Sprite { position: body.part_at(seat), ..Sprite::of(body, PILOT, mood) }
    }
}

/// Scrap rains down, and any pilot flaps away to the right.
pub(super) fn draw_escape(fight: &Fight, body: &Body, seat: Option<Point>, frames: i32, canvas: &mut Canvas) {
    for (&(x, y), look) in SCRAP.iter().zip(["scrap_cog", "scrap_plate", "scrap_spring"].into_iter().cycle()) {
        let at = body.position().offset(x * frames / 4, y * frames / 4 + frames * frames / 10);
        canvas.add(Sprite::new(PARTS, look, at, frames as u32).in_front());
    }
    let Some(seat) = seat else { return };
    let (seat, flown) = (body.part_at(seat), (frames - DITHER).max(0));
    let settled = (fight.arena.centre().y - seat.y) * frames.min(DITHER / 2) / (DITHER / 2);
    let at = seat.offset(flown * flown / 20, settled - flown * flown / 120);
    canvas.add(Sprite::new(PILOT, "flee", at, frames as u32).in_front());
}
