//! The giant ring, which takes a player with enough rings out of the act, for good or for a moment.

use super::State;
use crate::context::Context;
use crate::follower::Who;
use crate::math::Speed;
use crate::object::{Behaviour, Body, Size};
use crate::player::{Control, Status};
use crate::pool::Slot;
use crate::view::{Canvas, Sprite};
use crate::{BuiltIn, Event, Progress, Property, World};

const HITBOX: Size = Size::new(8, 16);
const EXTENT: Size = Size::new(64, 32);
/// Turns of the flash after which the ring and the player are no longer seen, and after which he no longer moves.
const VANISH_AT: u16 = 6;
const TAKE_AT: u16 = 16;
/// The same of a ring that returns him: the second flash begins, and he is back.
const FLASH_AGAIN_AT: u16 = 20;
const RETURN_AT: u16 = FLASH_AGAIN_AT + VANISH_AT;

pub(super) const KIND: BuiltIn = BuiltIn {
    name: GiantRing::NAME,
    about: "A way out of the act, which opens for a player who holds enough rings.",
    properties: &[
        Property::number("rings", 0, 999, 50, "How many rings he must hold for it to open."),
        Property::flag("returns", "It does not end the act: he comes back to the same spot, and it is gone."),
    ],
    make: |placed| GiantRing::Shut { rings: placed.number("rings") as u16, returns: placed.choice("returns") }.into(),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GiantRing {
    Shut {
        rings: u16,
        returns: bool,
    },
    Open {
        returns: bool,
    },
    Touched {
        returns: bool,
    },
    Entered,
    /// It goes in its next turn.
    Spent,
    /// An object of its own, over the ring in that slot.
    Flash {
        ring: Slot,
    },
    /// In the place of a ring that returns him, from when he enters until he is back.
    Detour,
}

impl World {
    /// How many giant rings have taken the player away to bring him back. A game shows a special stage when it rises.
    #[doc(hidden)]
    pub fn detours(&self) -> u32 {
        self.state.tally.detours.count_ones()
    }
}

/// The bit that stands for a returning ring among those that are used up.
fn mark(body: &Body, cx: &Context) -> u64 {
    let rings = cx.level.entries().iter().map(|entry| &entry.object);
    let mut returning = rings.filter(|it| matches!(it.state, State::GiantRing(GiantRing::Shut { returns: true, .. })));
    1 << (returning.position(|it| it.body.position() == body.position()).unwrap_or(0) % 64)
}

fn begin_detour(body: &Body, cx: &mut Context) {
    let player = &mut *cx.player;
    player.motion.set_speeds(Speed::ZERO, Speed::ZERO);
    (player.ground_speed, player.control) = (Speed::ZERO, Control::Helpless);
    (player.airborne, player.jumping, player.roll_jumping) = (true, false, false);
    cx.replace(body.position(), GiantRing::Detour);
    cx.events.raise(Event::GiantRing);
}

fn detour(body: &Body, cx: &mut Context) {
    match body.age {
        _ if cx.player.status.is_dead() => {}
        VANISH_AT => cx.player.vanished = true,
        TAKE_AT => cx.tally.detours |= mark(body, cx),
        RETURN_AT => (cx.player.vanished, cx.player.control) = (false, Control::Own),
        age if age > FLASH_AGAIN_AT + TAKE_AT => cx.destroy(),
        _ => {}
    }
}

fn flash(ring: Slot, body: &Body, cx: &mut Context) {
    match body.age {
        VANISH_AT => {
            if let Some(State::GiantRing(ring @ GiantRing::Entered)) = cx.pool.get_mut(ring).map(|ring| &mut ring.state)
            {
                *ring = GiantRing::Spent;
            }
            (cx.player.vanished, cx.player.powers) = (true, Default::default());
        }
        TAKE_AT => take_player(cx),
        age if age > TAKE_AT => cx.destroy(),
        _ => {}
    }
}

/// A goal that he has already reached stops the clock, and ends the act in its own time.
fn take_player(cx: &mut Context) {
    if cx.player.status.is_dead() {
        return;
    }
    (cx.player.control, cx.player.status) = (Control::Helpless, Status::Normal);
    if std::mem::take(&mut cx.clock.running) {
        *cx.progress = Progress::Finished;
        cx.events.raise(Event::ActFinished);
    }
}

impl Behaviour for GiantRing {
    const NAME: &'static str = "giant_ring";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        match *self {
            Self::Shut { returns: true, .. } if body.is_new() && cx.tally.detours & mark(body, cx) != 0 => {
                return cx.destroy();
            }
            // Once it has been in view it waits, however far he goes, and opens when he has the rings.
            Self::Shut { rings, .. } if body.on_screen && cx.tally.rings < rings => return,
            Self::Shut { returns, .. } if body.on_screen => {
                (*self, body.hitbox) = (Self::Open { returns }, Some(HITBOX))
            }
            Self::Touched { returns: true } if cx.player.status.is_dead() => *self = Self::Open { returns: true },
            Self::Touched { returns: true } => return begin_detour(body, cx),
            Self::Detour => return detour(body, cx),
            Self::Touched { .. } => {
                (*self, body.hitbox) = (Self::Entered, None);
                cx.spawn(body.position(), Self::Flash { ring: body.slot });
                cx.events.raise(Event::GiantRing);
            }
            Self::Spent => return cx.destroy(),
            Self::Flash { ring } => return flash(ring, body, cx),
            Self::Shut { .. } | Self::Open { .. } | Self::Entered => {}
        }
        cx.show_or_unload(body, EXTENT);
    }

    fn touched(&mut self, _: &mut Body, cx: &mut Context) {
        let Self::Open { returns } = *self else { return };
        // Nothing else may have a hold on a player who is to be put back.
        let is_free = cx.who() == Who::Leader && cx.player.control == Control::Own && !cx.warp_has_begun();
        if cx.player.can_take_rings() && (is_free || !returns) {
            *self = Self::Touched { returns };
        }
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        canvas.add(match self {
            Self::Shut { .. } | Self::Spent => return,
            Self::Flash { .. } => Sprite::of(body, Self::NAME, "flash").in_front(),
            Self::Detour => Sprite::of(body, Self::NAME, "flash").aged(body.age % FLASH_AGAIN_AT).in_front(),
            Self::Open { .. } | Self::Touched { .. } | Self::Entered => {
                Sprite::new(Self::NAME, "spin", body.position(), canvas.frame)
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS, STANDING, START_X, Yard};
    use crate::{Event, Events, Progress, Rules, Shield};

    #[test]
    fn it_opens_at_50_rings_even_if_the_last_comes_late() {
        for rules in PRESETS {
            let enters = |yard: Yard| {
                yard.place("giant_ring", START_X + 150, STANDING).world(rules).play("120:R").contains(Event::GiantRing)
            };
            assert!(!enters(Yard::new().rings(49)));
            assert!(enters(Yard::new().rings(49).place("ring", START_X + 100, STANDING)));
        }
    }

    #[test]
    fn he_vanishes_after_6_frames_and_the_act_ends_after_16() {
        for rules in PRESETS {
            let mut world = Yard::new().place("giant_ring rings=0", START_X + 150, STANDING).world(rules);
            world.play_until("R", Event::GiantRing);
            world.play("5:R");
            assert!(!world.player().vanished);
            world.play("1:R");
            assert!(world.player().vanished);
            assert_eq!(world.play_until("R", Event::ActFinished), 10);
            let (position, time) = (world.player().position, world.time());
            world.play("60:RJ");
            assert_eq!((world.player().position, world.time(), world.progress()), (position, time, Progress::Finished));
            assert_eq!(world.places_of("giant_ring"), []);
        }
    }

    #[test]
    fn one_that_returns_puts_him_back_as_he_was_and_is_gone_for_good() {
        for rules in PRESETS {
            let mut yard = Yard::new().rings(7).place("giant_ring rings=0 returns=true", START_X + 150, STANDING);
            yard.setup.shield = Some(Shield::Normal);
            let mut world = yard.place("giant_ring rings=0 returns=true", START_X + 350, STANDING).world(rules);
            world.play_until("R", Event::GiantRing);
            let position = world.player().position;
            world.play("17:RJ");
            assert_eq!((world.detours(), world.player().vanished), (1, true));
            world.play("60:-");
            let player = world.player();
            assert_eq!((player.position, player.vanished, player.airborne), (position, false, false));
            assert_eq!((player.shield, world.rings(), world.progress()), (Some(Shield::Normal), 7, Progress::Playing));

            world.state.player.kill(&rules, &mut Events::default());
            world.play_until("-", Event::Respawn);
            world.play_until("R", Event::GiantRing);
            world.play("17:-");
            assert!(world.detours() == 2 && world.player().position.x > START_X + 300);
        }
    }

    #[test]
    fn he_does_not_drown_once_it_has_taken_him() {
        let mut world = Yard::new().water(0).place("giant_ring rings=0", START_X, STANDING).world(Rules::S1);
        let events = world.play("2000:-");
        assert!(events.contains(Event::ActFinished) && !events.contains(Event::Drown));
    }

    #[test]
    fn after_a_signpost_the_act_ends_when_that_stops_spinning() {
        let yard = Yard::new().rings(50).place("signpost", 1400, FLOOR - 24).place("giant_ring", 1440, STANDING);
        let mut world = yard.place("hidden_bonus", 1520, STANDING).world(Rules::S1);
        world.play_until("R", Event::Signpost);
        assert_eq!(world.play_until("R", Event::ActFinished), 124);
        assert!(world.player().vanished && world.player().position.x > 1504 && world.score() == 0);
    }
}
