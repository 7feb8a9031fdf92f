//! The cage of animals that ends an act.

#[cfg(test)]
mod tests;

use super::State;
use super::animal::Animal;
use super::puff::{Look, Puff};
use super::signpost::LastView;
use crate::context::Context;
use crate::math::{Motion, Speed};
use crate::object::{Behaviour, Body, Size};
use crate::rules::rule_group;
use crate::solid::Solid;
use crate::view::{Canvas, Sprite};
use crate::words::choice;
use crate::{BuiltIn, Event, Input, Point, Progress, Property, VIEW_WIDTH};

const CAGE: Solid = Solid { ride_height: 24, ..Solid::new(32, 24) };
const PLUNGER: Solid = Solid { ride_height: 8, ..Solid::new(12, 8) };
const BUTTON: Solid = Solid { ride_height: 8, ..Solid::new(16, 8) };
const LOCK_EXTENT: Size = Size::new(8, 8);
/// Heights above the middle of the cage.
const PLUNGER_HEIGHT: i32 = 37;
const BUTTON_HEIGHT: i32 = 40;
const LOCK_HEIGHT: i32 = 24;
const SWITCH_TRAVEL: i32 = 8;
/// After the blasts, the animals appear this far below the pressed switch.
const ANIMAL_DEPTH: i32 = 32;
const BLAST_FRAMES: u8 = 60;
const BLAST: Puff = Puff::new(Look::Blast, 40);
const LOCK_SPEEDS: (Speed, Speed) = (Speed::pixels(8), Speed::pixels(-4));
const UNLOCK_FRAMES: u8 = 30;
/// Frames from one blast, or one late animal, to the next.
const BEAT: u32 = 8;
const FIRST_ANIMALS: u8 = 8;
const LATE_ANIMAL_WAIT: u8 = 12;

choice! {
    enum Placed {
        Whole = "whole",
        Cage = "cage",
        Switch = "switch",
    }
}

choice! {
    pub(crate) enum Opening {
        Blasts = "blasts",
        Lock = "lock",
    }
}

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Capsule::NAME,
    about: "A goal: a cage of animals, which ends the act once its switch is pressed and they have all left.",
    properties: &[
        Property::choice::<LastView>(
            "last_view",
            "Where the camera stops: centred on the capsule, or at the level's right bound.",
        ),
        Property::choice::<Placed>("part", "All of it, or one of a cage and a switch that are placed at the same x."),
    ],
    make: |placed| Capsule { last_view: placed.choice("last_view"), part: Part::New(placed.choice("part")) }.into(),
};

rule_group! {
    Differences {
        /// How it opens: blasts tear the cage apart while the player is made to run off, or its lock flies away and
        /// it stays solid.
        opening: Opening = Opening::Blasts, S2 = Opening::Lock;
        /// Frames for which more animals follow the first eight.
        release_frames: u8 = 150, S2 = 180;
        /// The act ends once this many of the first slots hold no animal.
        watched_slots: u8 = 32, S2 = 112;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Cage {
    Shut,
    Unlocking {
        frames: u8,
    },
    Open,
    /// Open, and no longer solid.
    Burst,
}

/// Each has a slot of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Part {
    New(Placed),
    Cage(Cage),
    /// The switch that sets off blasts.
    Plunger,
    Blasting {
        frames: u8,
    },
    /// The switch that undoes the lock.
    Button {
        down: bool,
    },
    Lock {
        flying: bool,
    },
    /// It waits for the lock to go.
    Door,
    /// What the blasts or the door become.
    Releasing {
        frames: u8,
    },
    Emptying,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Capsule {
    last_view: LastView,
    part: Part,
}

/// Turns the part in the column `x` that is `from` into `to`, and gives its body.
fn change<'a>(x: i32, from: Part, to: Part, cx: &'a mut Context) -> Option<&'a mut Body> {
    let (slot, _) = cx.pool.iter().find(|(_, object)| {
        object.body.x() == x && matches!(object.state, State::Capsule(capsule) if capsule.part == from)
    })?;
    let object = cx.pool.get_mut(slot)?;
    if let State::Capsule(capsule) = &mut object.state {
        capsule.part = to;
    }
    Some(&mut object.body)
}

/// Lines up the first animals, which leap out from right to left, and gives the part that frees the rest.
fn release(at: Point, cx: &mut Context) -> Part {
    for place in 0..FIRST_ANIMALS {
        cx.spawn(at.offset(7 * i32::from(place) - 28, 0), Animal::caged(154 - 8 * place));
    }
    Part::Releasing { frames: cx.rules.capsule.release_frames }
}

/// A random number, if one more blast or animal is due and has a slot.
fn draw_on_beat(cx: &mut Context) -> Option<i32> {
    (cx.clock.vblank.is_multiple_of(BEAT) && !cx.pool.is_full(cx.rules)).then(|| cx.random.draw().into())
}

fn stand(body: &mut Body, solid: Solid, cx: &mut Context) {
    cx.solid(body, solid, 0);
    cx.show_or_unload(body, Size::new(solid.top_width as u8, solid.height as u8));
}

impl Capsule {
    /// It waits until there is a slot for every part, since it could not end the act without one.
    fn assemble(&mut self, placed: Placed, body: &mut Body, cx: &mut Context) {
        const PLUNGER: (Part, i32) = (Part::Plunger, PLUNGER_HEIGHT);
        const LOCKED: [(Part, i32); 3] = [
            (Part::Button { down: false }, BUTTON_HEIGHT),
            (Part::Lock { flying: false }, LOCK_HEIGHT),
            (Part::Door, 0),
        ];
        let (own, others): (_, &[_]) = match (cx.rules.capsule.opening, placed) {
            (Opening::Blasts, Placed::Whole) => (Part::Cage(Cage::Shut), &[PLUNGER]),
            (Opening::Blasts, Placed::Cage) => (Part::Cage(Cage::Shut), &[]),
            (Opening::Blasts, Placed::Switch) => (PLUNGER.0, &[]),
            (Opening::Lock, Placed::Whole) => (Part::Cage(Cage::Shut), &LOCKED),
            (Opening::Lock, Placed::Cage) => (Part::Cage(Cage::Shut), &LOCKED[1..]),
            (Opening::Lock, Placed::Switch) => (LOCKED[0].0, &[]),
        };
        if cx.pool.used().count() + others.len() > cx.rules.objects.slots.into() {
            cx.unload_if_far(body, body.x());
            return;
        }
        (self.part, body.on_screen) = (own, true);
        for &(part, height) in others {
            if let Some(made) = cx.spawn(body.position().offset(0, -height), Self { part, ..*self }) {
                made.on_screen = true;
            }
        }
    }

    fn cage(&mut self, cage: Cage, body: &mut Body, cx: &mut Context) {
        match cage {
            Cage::Shut => {
                let centred = body.x() - VIEW_WIDTH / 2;
                if self.last_view == LastView::Here && cx.camera.position.x <= centred {
                    cx.camera.bounds.right = cx.camera.bounds.right.min(centred).max(cx.camera.bounds.left);
                }
            }
            Cage::Unlocking { frames: 0 } => {
                let releasing = release(body.position(), cx);
                change(body.x(), Part::Door, releasing, cx);
                self.part = Part::Cage(Cage::Open);
            }
            Cage::Unlocking { frames } => {
                if frames == UNLOCK_FRAMES {
                    Self::throw_lock(body, cx);
                }
                self.part = Part::Cage(Cage::Unlocking { frames: frames - 1 });
            }
            Cage::Open => {}
            Cage::Burst => {
                cx.drop_rider(body);
                cx.unload_if_far(body, body.x());
                return;
            }
        }
        stand(body, CAGE, cx);
    }

    fn throw_lock(cage: &Body, cx: &mut Context) {
        cx.spawn(cage.position().offset(0, -LOCK_HEIGHT), Puff::new(Look::Pop, cx.rules.wreck.frames));
        cx.events.raise(Event::Explosion);
        if let Some(lock) = change(cage.x(), Part::Lock { flying: false }, Part::Lock { flying: true }, cx) {
            lock.motion.set_speeds(LOCK_SPEEDS.0, LOCK_SPEEDS.1);
        }
    }

    fn press(self, cx: &mut Context) {
        cx.clock.running = false;
        cx.events.raise(Event::CapsuleOpened);
        if self.last_view == LastView::Here {
            (cx.camera.bounds.left, cx.camera.bounds.right) = (cx.camera.position.x, cx.camera.position.x);
        }
    }

    fn plunger(&mut self, body: &mut Body, cx: &mut Context) {
        stand(body, PLUNGER, cx);
        if body.stood_on {
            self.press(cx);
            cx.drop_rider(body);
            body.motion.y.shift(SWITCH_TRAVEL);
            cx.pad.forced = Some(Input::RIGHT);
            self.part = Part::Blasting { frames: BLAST_FRAMES };
        }
    }

    fn button(&mut self, down: bool, body: &mut Body, cx: &mut Context) {
        stand(body, BUTTON, cx);
        if body.is_ridden() == down {
            return;
        }
        self.part = Part::Button { down: !down };
        body.motion.y.shift(if down { -SWITCH_TRAVEL } else { SWITCH_TRAVEL });
        let unlocking = Part::Cage(Cage::Unlocking { frames: UNLOCK_FRAMES });
        if !down && change(body.x(), Part::Cage(Cage::Shut), unlocking, cx).is_some() {
            self.press(cx);
        }
    }

    fn blast(&mut self, frames: u8, body: &mut Body, cx: &mut Context) {
        if let Some(random) = draw_on_beat(cx) {
            cx.spawn(body.position().offset(random % 256 / 4 - 32, random / 2048), BLAST);
            cx.events.raise(Event::Explosion);
        }
        self.part = if frames > 1 {
            Part::Blasting { frames: frames - 1 }
        } else {
            change(body.x(), Part::Cage(Cage::Shut), Part::Cage(Cage::Burst), cx);
            body.motion.y.shift(ANIMAL_DEPTH);
            release(body.position(), cx)
        };
    }

    fn release_more(&mut self, frames: u8, body: &Body, cx: &mut Context) {
        if let Some(random) = draw_on_beat(cx) {
            let side = if cx.random.coin() { -1 } else { 1 };
            cx.spawn(body.position().offset((random % 32 - 6) * side, 0), Animal::caged(LATE_ANIMAL_WAIT));
        }
        self.part = if frames > 1 { Part::Releasing { frames: frames - 1 } } else { Part::Emptying };
    }

    fn finish_if_empty(cx: &mut Context) {
        let is_watched = |slot| slot < cx.rules.capsule.watched_slots;
        if !cx.pool.iter().any(|(slot, object)| is_watched(slot) && matches!(object.state, State::Animal(_))) {
            *cx.progress = Progress::Finished;
            cx.events.raise(Event::ActFinished);
            cx.destroy();
        }
    }
}

impl Behaviour for Capsule {
    const NAME: &'static str = "capsule";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        match self.part {
            Part::New(placed) => self.assemble(placed, body, cx),
            Part::Cage(cage) => self.cage(cage, body, cx),
            Part::Plunger => self.plunger(body, cx),
            Part::Blasting { frames } => self.blast(frames, body, cx),
            Part::Button { down } => self.button(down, body, cx),
            Part::Lock { flying: true } if !body.on_screen => cx.destroy(),
            Part::Lock { flying: true } => {
                body.motion.fall(Motion::GRAVITY);
                cx.show_or_unload(body, LOCK_EXTENT);
            }
            Part::Lock { flying: false } | Part::Door => cx.show_or_unload(body, LOCK_EXTENT),
            Part::Releasing { frames } => self.release_more(frames, body, cx),
            Part::Emptying => Self::finish_if_empty(cx),
        }
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let animation = match self.part {
            Part::New(Placed::Whole | Placed::Cage) | Part::Cage(Cage::Shut | Cage::Unlocking { .. }) => "closed",
            Part::Cage(Cage::Open | Cage::Burst) => "open",
            Part::New(Placed::Switch) | Part::Plunger | Part::Button { down: false } => "switch",
            Part::Blasting { .. } | Part::Button { down: true } => "switch_down",
            Part::Lock { .. } => "lock",
            Part::Door | Part::Releasing { .. } | Part::Emptying => return,
        };
        let sprite = Sprite::of(body, Self::NAME, animation).flipped(false, false);
        canvas.add(Sprite { in_front: matches!(self.part, Part::Lock { .. }), ..sprite });
    }
}
