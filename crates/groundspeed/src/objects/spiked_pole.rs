//! A pole that turns, with a spiral of spikes along it.

use super::State;
use crate::context::Context;
use crate::object::{Behaviour, Body, Size};
use crate::pool::Slot;
use crate::view::{Canvas, Sprite};
use crate::{BuiltIn, Property};

const HITBOX: Size = Size::new(4, 16);
const EXTENT: Size = Size::new(8, 16);
const SPACING: i32 = 16;
const STEPS_PER_TURN: u32 = 8;
const FRAMES_PER_STEP: u32 = 12;

pub(super) const KIND: BuiltIn = BuiltIn {
    name: SpikedPole::NAME,
    about: "A turning pole with a spiral of spikes. A spike harms only while it points straight up.",
    properties: &[Property::number("spikes", 1, 32, 16, "How many spikes it has, 16 pixels apart.")],
    make: |placed| SpikedPole::Middle { spikes: placed.number("spikes") as u8 }.into(),
};

/// Each spike is an object of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SpikedPole {
    /// It makes the others, and takes them with it when it goes.
    Middle {
        spikes: u8,
    },
    Other {
        number: u8,
        middle: Slot,
    },
}

impl SpikedPole {
    /// Eighths of a turn from straight up, in the level's frame `frame`. Every pole keeps in step.
    fn tilt(self, frame: u32) -> u32 {
        let number = match self {
            Self::Middle { spikes } => spikes / 2,
            Self::Other { number, .. } => number,
        };
        u32::from(number).wrapping_sub(frame.wrapping_add(FRAMES_PER_STEP - 2) / FRAMES_PER_STEP) % STEPS_PER_TURN
    }
}

impl Behaviour for SpikedPole {
    const NAME: &'static str = "spiked_pole";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        body.hitbox = (self.tilt(cx.clock.frame) == 0).then_some(HITBOX);
        body.show(EXTENT);
        let (Self::Middle { spikes }, slot) = (*self, body.slot) else { return };
        if body.is_new() {
            for number in (0..spikes).filter(|&number| number != spikes / 2) {
                let at = body.position().offset((i32::from(number) - i32::from(spikes / 2)) * SPACING, 0);
                cx.spawn(at, Self::Other { number, middle: slot });
            }
        }
        if cx.unload_wide_if_far(body, body.x(), i32::from(spikes / 2) * SPACING) {
            cx.remove_parts(|state| matches!(state, State::SpikedPole(Self::Other { middle, .. }) if *middle == slot));
        }
    }

    fn touched(&mut self, body: &mut Body, cx: &mut Context) {
        cx.harm(body.x());
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        canvas.add(Sprite::new(Self::NAME, "turn", body.position(), self.tilt(canvas.frame)));
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS, START_X, Yard};
    use crate::{Event, Rules};

    #[test]
    fn the_spike_that_harms_moves_one_to_the_right_every_12_frames() {
        for rules in PRESETS {
            let hurt_after = |number: i32| {
                let yard = Yard::new().rings(1).place("spiked_pole", START_X + (8 - number) * 16, FLOOR + 8);
                yard.world(rules).play_until("-", Event::Hurt)
            };
            assert_eq!([1, 2, 3, 7, 9].map(hurt_after), [3, 15, 27, 75, 3]);
        }
    }

    #[test]
    fn each_spike_holds_a_slot_until_it_unloads() {
        let mut world = Yard::new().place("spiked_pole spikes=5", START_X, 100).world(Rules::S1);
        world.play("1:-");
        let offsets: Vec<_> = world.places_of("spiked_pole").iter().map(|at| at.x - START_X).collect();
        assert_eq!(offsets, [0, -32, -16, 16, 32]);
        world.play("200:R");
        assert_eq!(world.places_of("spiked_pole"), []);
    }
}
