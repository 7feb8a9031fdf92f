//! A spiked weight on a chain, which drops and is wound up again.

use super::State;
use crate::context::{ANY_HEIGHT, Context};
use crate::math::Speed;
use crate::object::{Behaviour, Body, Size};
use crate::pool::Slot;
use crate::solid::Solid;
use crate::view::{Canvas, Sprite};
use crate::words::choice;
use crate::{BuiltIn, Event, Property};

const HEIGHT_RADIUS: u8 = 12;
/// From the centre of the weight to that of its spikes.
const SPIKES_DEPTH: i32 = 28;
const SPIKES_HITBOX: Size = Size::new(40, 16);
const SPIKES_EXTENT: Size = Size::new(56, 16);
const GRAVITY: Speed = Speed(112);
/// In 256ths of a pixel a frame.
const WINDING_SPEED: u16 = 128;
const REST_FRAMES: u8 = 60;
const FRAMES_BETWEEN_RATTLES: u32 = 16;
/// One that waits is woken by a player less than this far to either side, at any height.
const WAKING_REACH: i32 = 144;
/// A rider is crushed when it is less than this far down, whether or not there is a ceiling.
const CRUSHING_DROP: i32 = 16;

choice! {
    enum Width {
        Wide = "wide",
        Medium = "medium",
        Small = "small",
    }
}

choice! {
    enum Trigger {
        Always = "always",
        Approach = "approach",
        Button = "button",
    }
}

pub(super) const KIND: BuiltIn = BuiltIn {
    name: SpikeTrap::NAME,
    about: "A spiked weight on a chain that drops, rests and is wound up again.",
    properties: &[
        Property::choice::<Width>("size", "112, 96 or 32 pixels wide. A small one has no spikes, and only crushes."),
        Property::number("drop", 16, 240, 96, "Pixels that it falls from where it is placed."),
        Property::choice::<Trigger>(
            "trigger",
            "It works all the time, starts when the player comes near, or lies low until a button winds it up.",
        ),
        Property::number("channel", 0, 15, 0, "The channel of the buttons that wind it up."),
    ],
    make: |placed| {
        let phase = match placed.choice("trigger") {
            Trigger::Always => Phase::Dropping,
            Trigger::Approach => Phase::Lurking,
            Trigger::Button => Phase::Switched { channel: placed.number("channel") as u8 },
        };
        let length = (placed.number("drop") << 8) as u16;
        let let_out = if let Phase::Switched { .. } = phase { length } else { 0 };
        SpikeTrap::Weight(Weight {
            width: placed.choice("size"),
            phase,
            top: placed.position().y as i16,
            length,
            let_out,
        })
        .into()
    },
};

/// The size of the pictures that it is drawn from.
const SECTION: i32 = 16;
const MOUNT_HEIGHT: i32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SpikeTrap {
    Weight(Weight),
    Spikes {
        weight: Slot,
    },
    /// The chain, or its mount. It only holds a slot.
    Fitting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Lurking,
    Dropping,
    Resting { frames_left: u8 },
    Winding,
    Switched { channel: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Weight {
    width: Width,
    phase: Phase,
    /// Its y when fully wound up.
    top: i16,
    /// The chain, and how much of it is out, in 256ths of a pixel.
    length: u16,
    let_out: u16,
}

impl Weight {
    fn size(&self) -> Size {
        let width = match self.width {
            Width::Wide => 56,
            Width::Medium => 48,
            Width::Small => 16,
        };
        Size::new(width, HEIGHT_RADIUS)
    }

    fn pixels_down(&self) -> i32 {
        (self.let_out >> 8).into()
    }

    fn make_parts(&self, body: &Body, cx: &mut Context) {
        if self.width != Width::Small {
            cx.spawn_after(body.position().offset(0, SPIKES_DEPTH), SpikeTrap::Spikes { weight: body.slot });
        }
        for _chain_and_mount in 0..2 {
            cx.spawn_after(body.position(), SpikeTrap::Fitting);
        }
    }

    /// Lets it fall for a frame, and says whether the chain is all out.
    fn let_fall(&mut self, body: &mut Body, cx: &mut Context) -> bool {
        if self.let_out == self.length {
            return true;
        }
        self.let_out = self.let_out.saturating_add_signed(body.motion.y_speed.0).min(self.length);
        body.motion.y_speed += GRAVITY;
        let landed = self.let_out == self.length;
        if landed {
            body.motion.y_speed = Speed::ZERO;
            if body.on_screen {
                cx.events.raise(Event::Thud);
            }
        }
        landed
    }

    /// Winds it up for a frame, and says whether it has hit the top. Until then it keeps the speed of a broken fall.
    fn wind(&mut self, body: &mut Body, cx: &mut Context) -> bool {
        let stopped = self.let_out < WINDING_SPEED;
        self.let_out = self.let_out.saturating_sub(WINDING_SPEED);
        if stopped {
            body.motion.y_speed = Speed::ZERO;
        } else if body.on_screen && cx.clock.vblank.is_multiple_of(FRAMES_BETWEEN_RATTLES) {
            cx.events.raise(Event::ChainRattle);
        }
        stopped
    }

    fn work(&mut self, body: &mut Body, cx: &mut Context) {
        match self.phase {
            Phase::Lurking => {
                if cx.player_within(body.position(), 1 - WAKING_REACH..WAKING_REACH, ANY_HEIGHT) {
                    self.phase = Phase::Dropping;
                }
            }
            Phase::Dropping => {
                if self.let_fall(body, cx) {
                    self.phase = Phase::Resting { frames_left: REST_FRAMES };
                }
            }
            Phase::Resting { frames_left: ..=1 } => self.phase = Phase::Winding,
            Phase::Resting { frames_left } => self.phase = Phase::Resting { frames_left: frames_left - 1 },
            Phase::Winding => {
                if self.wind(body, cx) {
                    self.phase = Phase::Dropping;
                }
            }
            Phase::Switched { channel } if cx.is_switched_on(channel) => _ = self.wind(body, cx),
            Phase::Switched { .. } => _ = self.let_fall(body, cx),
        }
    }

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        if body.is_new() {
            self.make_parts(body, cx);
        }
        self.work(body, cx);
        body.motion.y.set(i32::from(self.top) + self.pixels_down());
        let size = self.size();
        cx.solid(body, Solid::new(size.width.into(), size.height.into()), 0);
        if body.stood_on && self.pixels_down() < CRUSHING_DROP {
            cx.kill_player();
        }
        body.show(size);
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let mut add =
            |animation, x, y| canvas.add(Sprite::new("spike_trap", animation, body.position().offset(x, y), 0));
        let mount = i32::from(self.top) - MOUNT_HEIGHT - body.y();
        for y in (mount..=-SECTION).rev().step_by(SECTION as usize) {
            add("chain", 0, y);
        }
        add("mount", 0, mount);
        if self.width == Width::Small {
            return add("small", 0, 0);
        }
        for x in (-36..=36).step_by(12) {
            add("spikes", x, SPIKES_DEPTH);
        }
        let end = i32::from(self.size().width) - SECTION / 2;
        for x in (SECTION - end..end).step_by(SECTION as usize) {
            add("middle", x, 0);
        }
        add("left", -end, 0);
        add("right", end, 0);
    }
}

impl Behaviour for SpikeTrap {
    const NAME: &'static str = "spike_trap";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        match self {
            Self::Weight(weight) => weight.update(body, cx),
            Self::Spikes { weight } => {
                let weight = cx.pool.get(*weight).filter(|it| matches!(it.state, State::SpikeTrap(Self::Weight(_))));
                let Some(weight) = weight else { return cx.destroy() };
                body.motion.y.set(weight.body.y() + SPIKES_DEPTH);
                body.hitbox = Some(SPIKES_HITBOX);
                body.show(SPIKES_EXTENT);
            }
            Self::Fitting => {}
        }
        cx.unload_if_far(body, body.x());
    }

    fn touched(&mut self, body: &mut Body, cx: &mut Context) {
        cx.harm(body.x());
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        if let Self::Weight(weight) = self {
            weight.draw(body, canvas);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::Event;
    use crate::testing::{FLOOR, PRESETS, START_X, Yard};

    #[test]
    fn it_rests_for_a_second_and_is_wound_up_at_half_a_pixel_a_frame() {
        for rules in PRESETS {
            let mut world = Yard::new().place("spike_trap drop=80", START_X + 100, FLOOR - 124).world(rules);
            world.play_until("-", Event::Thud);
            for (inputs, down) in [("60:-", 80), ("1:-", 79), ("79:-", 40), ("80:-", 0)] {
                world.play(inputs);
                assert_eq!(world.places_of("spike_trap")[0].y, FLOOR - 124 + down);
            }
        }
    }

    #[test]
    fn spikes_hurt_and_a_small_one_crushes() {
        for rules in PRESETS {
            for (size, above, fate) in [("wide", 140, Event::Hurt), ("small", 108, Event::Death)] {
                let yard = Yard::new().place(&format!("spike_trap size={size}"), START_X, FLOOR - above);
                assert!(yard.rings(5).world(rules).play("40:-").contains(fate), "{size}");
            }
        }
    }

    #[test]
    fn one_in_wait_drops_for_a_player_within_143_pixels() {
        for (distance, drops) in [(143, true), (144, false), (-143, true), (-144, false)] {
            let yard = Yard::new().place("spike_trap trigger=approach", START_X + distance, FLOOR - 140);
            assert_eq!(yard.world(PRESETS[0]).play("60:-").contains(Event::Thud), drops);
        }
    }
}
