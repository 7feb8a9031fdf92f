//! A small block in the air, which is sound in the past, unseen in the present and gives way in the future.

use crate::context::Context;
use crate::object::{Behaviour, Body, Size};
use crate::rules::rule_group;
use crate::solid::Faces;
use crate::view::{Canvas, Sprite};
use crate::words::choice;
use crate::{BuiltIn, Event, Property, TimeZone, VIEW_HEIGHT};

const SIZE: Size = Size::new(12, 12);
const FADE_FRAMES: u8 = 25;
const SINK_SPEED: i32 = 2;

choice! {
    enum Nature {
        ByTime = "by_time",
        Sound = "sound",
        Hidden = "hidden",
        Sinking = "sinking",
    }
}

pub(super) const KIND: BuiltIn = BuiltIn {
    name: FloatingBlock::NAME,
    about: "A small block, solid from above, that may be hidden until it is stood on, or sink once it is.",
    properties: &[Property::choice::<Nature>(
        "nature",
        "By time, it is sound in the past, hidden in the present and sinking in the future.",
    )],
    make: |placed| FloatingBlock { nature: placed.choice("nature"), phase: Phase::Waiting, faded: 0 }.into(),
};

rule_group! {
    Differences {
        /// It meets the player twice a frame, so one who lands on its last 2 pixels is uncurled and then dropped.
        checks_twice: bool = true;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Waiting,
    Sinking,
    Appearing,
    Shown,
    Vanishing,
    /// For one frame it does nothing at all.
    Vanished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FloatingBlock {
    nature: Nature,
    phase: Phase,
    /// Frames into its fade. One that was left as it appeared goes on from there.
    faded: u8,
}

fn be_solid(body: &mut Body, cx: &mut Context) {
    cx.each_player(body, |body, cx| {
        cx.solid_afresh(body, SIZE, Faces::Top);
        if cx.rules.floating_block.checks_twice {
            cx.solid_afresh(body, SIZE, Faces::Top);
        }
    });
}

fn sink(body: &mut Body, cx: &mut Context) {
    body.motion.y.shift(SINK_SPEED);
    if body.y() > cx.camera.position.y + VIEW_HEIGHT {
        cx.drop_rider(body);
        cx.loader.release(body);
        cx.destroy();
    }
}

impl FloatingBlock {
    fn fade(&mut self, next: Phase) {
        self.faded += 1;
        if self.faded == FADE_FRAMES {
            (self.phase, self.faded) = (next, 0);
        }
    }

    /// Takes a turn, and says whether it is then tested for being on screen.
    fn act(&mut self, body: &mut Body, cx: &mut Context) -> bool {
        if self.phase != Phase::Vanished {
            be_solid(body, cx);
        }
        match (self.phase, body.is_ridden()) {
            (Phase::Waiting, true) if self.nature == Nature::Hidden => self.phase = Phase::Appearing,
            (Phase::Waiting, true) if self.nature == Nature::Sinking && !cx.warp_has_begun() => {
                self.phase = Phase::Sinking;
                cx.events.raise(Event::Creak);
                be_solid(body, cx);
                sink(body, cx);
            }
            (Phase::Waiting, _) | (Phase::Shown, true) => {}
            (Phase::Sinking, _) => sink(body, cx),
            (Phase::Appearing, true) => self.fade(Phase::Shown),
            (Phase::Vanishing, _) => self.fade(Phase::Vanished),
            (Phase::Shown, false) => {
                self.phase = Phase::Vanishing;
                return false;
            }
            (Phase::Appearing, false) | (Phase::Vanished, _) => {
                self.phase = Phase::Waiting;
                return false;
            }
        }
        true
    }
}

impl Behaviour for FloatingBlock {
    const NAME: &'static str = "floating_block";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        if self.nature == Nature::ByTime {
            self.nature = match cx.time_zone() {
                TimeZone::Past => Nature::Sound,
                TimeZone::Present => Nature::Hidden,
                TimeZone::Future => Nature::Sinking,
            };
        }
        body.exact_height = true;
        if self.act(body, cx) {
            body.show(SIZE);
            if self.phase == Phase::Waiting {
                body.rest(0);
            }
        }
        cx.unload_if_far(body, body.x());
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let (animation, age) = match (self.phase, self.nature) {
            (Phase::Appearing, _) => ("appear", self.faded.into()),
            (Phase::Vanishing, _) => ("appear", (FADE_FRAMES - 1 - self.faded).into()),
            (Phase::Shown, _) | (_, Nature::Sound) => ("float", canvas.frame),
            (Phase::Sinking, _) => ("sink", canvas.frame),
            (_, Nature::Sinking) => ("worn", canvas.frame),
            _ => return,
        };
        canvas.add(Sprite::new("floating_block", animation, body.position(), age));
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS, STANDING, START_X, Yard};
    use crate::{Rules, TimeZone, World};

    const HEIGHT: i32 = FLOOR - 60;
    const ON_TOP: i32 = HEIGHT - 12 - 19;

    fn above(block: &str, zone: TimeZone, rules: Rules) -> World {
        let mut yard = Yard::new().place(block, START_X, HEIGHT).start(START_X, ON_TOP - 10);
        yard.setup.time_zone = Some(zone);
        yard.world(rules)
    }

    fn look(world: &World) -> Option<crate::Name> {
        let mut look = None;
        world.sprites(|sprite| look = look.or((sprite.sheet == "floating_block").then_some(sprite.animation)));
        look
    }

    #[test]
    fn it_bears_him_in_every_time_but_the_future() {
        for rules in PRESETS.into_iter().chain([Rules::CD]) {
            for (block, zone, y) in [
                ("floating_block", TimeZone::Past, ON_TOP),
                ("floating_block", TimeZone::Present, ON_TOP),
                ("floating_block", TimeZone::Future, STANDING),
                ("floating_block nature=sound", TimeZone::Future, ON_TOP),
                ("floating_block nature=sinking", TimeZone::Past, STANDING),
            ] {
                let mut world = above(block, zone, rules);
                world.play("150:-");
                assert_eq!(world.player().position.y, y, "{block} in the {zone:?}");
                assert_eq!(world.places_of("floating_block").len(), usize::from(y == ON_TOP));
            }
        }
    }

    #[test]
    fn in_the_present_it_shows_only_while_it_is_stood_on() {
        let mut world = above("floating_block", TimeZone::Present, Rules::CD);
        let looks = ["3:-", "15:-", "30:-", "10:J", "20:J"].map(|inputs| (world.play(inputs), look(&world)).1);
        assert_eq!(looks, [None, Some("appear"), Some("float"), Some("appear"), None].map(|look| look.map(Into::into)));
    }

    #[test]
    fn the_second_check_undoes_a_landing_on_its_corner() {
        let after_landing = |rules| {
            let mut world = above("floating_block", TimeZone::Past, rules);
            world.play("2:-");
            let player = &mut world.state.player;
            player.curl();
            player.motion = crate::math::Motion::at(crate::Point::new(START_X + 20, HEIGHT - 28));
            world.play("1:-");
            (world.player().rolling, world.player().on_object)
        };
        assert_eq!(after_landing(Rules::CD), (false, false));
        assert_eq!(after_landing(Rules::CD.with("floating_block.checks_twice", "false").unwrap()), (false, true));
    }
}
