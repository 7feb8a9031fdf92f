//! The signpost that ends an act.

use super::puff::Puff;
use crate::context::{ANY_HEIGHT, Context};
use crate::object::{Behaviour, Body};
use crate::player::Control;
use crate::rules::rule_group;
use crate::view::{Canvas, Sprite};
use crate::words::choice;
use crate::{BuiltIn, Event, Input, Progress, Property, VIEW_WIDTH};

/// It is passed by a player up to this far to its right, at any height.
const REACH: i32 = 32;
const SPIN_FRAMES: u8 = 123;
const FRAMES_BETWEEN_SPARKLES: u8 = 12;
const SPARKLES: [(i32, i32); 8] = [(-24, -16), (8, 8), (-16, 0), (24, -8), (0, -8), (16, 0), (-24, 8), (24, 16)];
/// The act ends when the player is this far into the last view.
const FINISH_LINE: i32 = 296;
/// A signpost that frames itself gives up waiting for a player who cannot run off.
const LONGEST_RUN_OFF: u8 = 150;

choice! {
    pub(super) enum LastView {
        Here = "here",
        LevelEnd = "level_end",
    }
}

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Signpost::NAME,
    about: "The goal. Passing it at any height ends the act.",
    properties: &[
        Property::choice::<LastView>(
            "last_view",
            "Where the camera stops: centred on the signpost, or at the level's right bound.",
        ),
        Property::flag("dismissed", "It goes as soon as it is loaded, as in an act that ends with a boss."),
    ],
    make: |placed| {
        let phase = if placed.choice("dismissed") { Phase::Dismissed } else { Phase::Waiting };
        Signpost { last_view: placed.choice("last_view"), phase }.into()
    },
};

rule_group! {
    Differences {
        /// It starts to spin in the frame in which it is passed, not the next.
        spins_at_once: bool = false, S2 = true;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Dismissed,
    Waiting,
    Spinning { frames: u8 },
    RunningOff { frames: u8 },
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Signpost {
    last_view: LastView,
    phase: Phase,
}

impl Signpost {
    fn wait(&mut self, body: &Body, cx: &mut Context) {
        let bounds = &mut cx.camera.bounds;
        if self.last_view == LastView::Here && cx.player.x() < body.x() + REACH {
            bounds.right = bounds.right.min(body.x() - VIEW_WIDTH / 2).max(bounds.left);
        }
        if cx.player_within(body.position(), 0..REACH, ANY_HEIGHT) {
            cx.camera.bounds.left = cx.camera.bounds.right;
            cx.clock.running = false;
            cx.events.raise(Event::Signpost);
            self.phase = Phase::Spinning { frames: 0 };
            if cx.rules.signpost.spins_at_once {
                self.spin(0, body, cx);
            }
        }
    }

    fn spin(&mut self, frames: u8, body: &Body, cx: &mut Context) {
        if frames.is_multiple_of(FRAMES_BETWEEN_SPARKLES) {
            let (x, y) = SPARKLES[usize::from(frames / FRAMES_BETWEEN_SPARKLES) % SPARKLES.len()];
            cx.spawn(body.position().offset(x, y), Puff::SPARKLE);
        }
        let frames = frames + 1;
        self.phase = if frames < SPIN_FRAMES { Phase::Spinning { frames } } else { Phase::RunningOff { frames: 0 } };
    }

    fn run_off(&mut self, frames: u8, cx: &mut Context) {
        if !cx.player.airborne {
            cx.pad.forced = Some(Input::RIGHT);
        }
        self.phase = Phase::RunningOff { frames: frames.saturating_add(1) };
        let stuck = self.last_view == LastView::Here && frames >= LONGEST_RUN_OFF;
        let taken = cx.player.vanished && cx.player.control == Control::Helpless;
        if stuck || taken || cx.player.x() >= cx.camera.bounds.right + FINISH_LINE {
            self.phase = Phase::Done;
            // A map may end right here, and he would push at its edge all through the tally.
            if self.last_view == LastView::Here {
                cx.pad.forced = Some(Input::NONE);
            }
            *cx.progress = Progress::Finished;
            cx.events.raise(Event::ActFinished);
        }
    }
}

impl Behaviour for Signpost {
    const NAME: &'static str = "signpost";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        match self.phase {
            Phase::Dismissed => cx.destroy(),
            Phase::Waiting => self.wait(body, cx),
            Phase::Spinning { frames } => self.spin(frames, body, cx),
            Phase::RunningOff { frames } => self.run_off(frames, cx),
            Phase::Done => {}
        }
        cx.unload_if_far(body, body.x());
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let sheet = canvas.for_leader(["signpost", "signpost_flyer", "signpost_glider"]);
        canvas.add(match self.phase {
            Phase::Dismissed => return,
            Phase::Waiting => Sprite::of(body, sheet, "idle"),
            Phase::Spinning { frames } => Sprite::of(body, sheet, "spin").aged(frames),
            Phase::RunningOff { .. } | Phase::Done => Sprite::of(body, sheet, "done"),
        });
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS, Yard};
    use crate::{Event, Progress};

    #[test]
    fn passing_it_at_any_height_stops_the_clock_and_ends_the_act() {
        for rules in PRESETS {
            for y in [FLOOR - 24, 100] {
                let mut world = Yard::new().place("signpost", 1400, y).world(rules);
                world.play_until("R", Event::Signpost);
                let time = world.time();
                assert!((1400..1408).contains(&world.player().position.x));
                assert!(world.play_until("-", Event::ActFinished) >= 123);
                assert_eq!((world.progress(), world.time(), world.camera().x), (Progress::Finished, time, 1400 - 160));
            }
        }
    }

    #[test]
    fn a_player_who_cannot_run_off_still_finishes() {
        for rules in PRESETS {
            let yard = Yard::new().place("signpost", 1400, FLOOR - 24).place("spikes", 1480, FLOOR - 16);
            let mut world = yard.world(rules);
            world.play_until("R", Event::Signpost);
            assert!(world.play("280:-").contains(Event::ActFinished));
            assert!(world.player().position.x < 1480);
        }
    }
}
