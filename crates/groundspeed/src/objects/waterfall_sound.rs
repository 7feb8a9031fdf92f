//! The sound of falling water.

use crate::context::Context;
use crate::object::{Behaviour, Body};
use crate::{BuiltIn, Event, OutlineKind};

const FRAMES_BETWEEN_SOUNDS: u32 = 64;

pub(super) const KIND: BuiltIn = BuiltIn {
    name: WaterfallSound::NAME,
    about: "An invisible source of the sound of falling water, heard while the camera is near it at any height.",
    properties: &[],
    make: |_| WaterfallSound.into(),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct WaterfallSound;

impl Behaviour for WaterfallSound {
    const NAME: &'static str = "waterfall_sound";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        cx.outline(OutlineKind::Trigger, body.position(), -8..8, -8..8);
        if cx.clock.vblank.is_multiple_of(FRAMES_BETWEEN_SOUNDS) {
            cx.events.raise(Event::Waterfall);
        }
        cx.unload_if_far(body, body.x());
    }
}

#[cfg(test)]
mod tests {
    use crate::Event;
    use crate::testing::{PRESETS, START_X, Yard};

    #[test]
    fn it_sounds_every_64_frames_until_the_camera_leaves() {
        for rules in PRESETS {
            let mut world = Yard::new().place("waterfall_sound", START_X, 0).world(rules);
            assert_eq!([0; 2].map(|_| world.play_until("-", Event::Waterfall)), [64; 2]);
            world.play("200:R");
            assert!(!world.play("64:-").contains(Event::Waterfall));
        }
    }
}
