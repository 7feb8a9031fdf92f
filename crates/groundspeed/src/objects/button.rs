//! A button, and the channels by which it operates other things.

use super::State;
use crate::context::Context;
use crate::object::{Behaviour, Body, Size};
use crate::rules::rule_group;
use crate::solid::Solid;
use crate::view::{Canvas, Sprite};
use crate::{BuiltIn, Event, Property};

const EXTENT: Size = Size::new(16, 8);
/// From where it is placed down to its base.
const BASE: i32 = 8;
const RIDE_HEIGHT: i32 = 5;
/// The height of the top of one that has no sides.
const LEDGE_HEIGHT: i32 = 6;
/// The bits of a channel: for a button that is down, and for one that has been and stays on.
const HELD: u8 = 1;
const LATCHED: u8 = 2;

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Button::NAME,
    about: "A button that operates the platforms, spike traps and walls on its channel while it is held down.",
    properties: &[
        Property::number("channel", 0, 15, 0, "The channel that it switches on."),
        Property::flag("player_only", "A pushable block cannot hold it down."),
        Property::flag("stays_on", "Its channel stays on once it has been pressed."),
        Property::flag("top_only", "It is solid only from above, so on the floor the player walks straight on to it."),
    ],
    make: |placed| {
        let channel = placed.number("channel") as u8;
        Button {
            channel,
            player_only: placed.choice("player_only"),
            stays_on: placed.choice("stays_on"),
            top_only: placed.choice("top_only"),
            pressed: false,
        }
        .into()
    },
};

rule_group! {
    Differences {
        /// Half the height of its solid box, which rests on its base.
        height_radius: u8 = 5, S2 = 4;
    }
}

impl Context<'_> {
    pub(super) fn is_switched_on(&self, channel: u8) -> bool {
        self.shared.switches[usize::from(channel)] != 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Button {
    channel: u8,
    player_only: bool,
    stays_on: bool,
    top_only: bool,
    pressed: bool,
}

impl Button {
    fn is_under_block(body: &Body, cx: &Context) -> bool {
        cx.pool.iter().any(|(slot, object)| {
            let State::PushableBlock(block) = object.state else { return false };
            let size = block.size();
            let seen = if slot < body.slot { object.body.on_screen } else { object.body.was_seen(cx.camera, cx.rules) };
            seen && (object.body.x() - body.x()).abs() <= i32::from(size.width + EXTENT.width)
                && (object.body.y() - body.y()).abs() <= i32::from(size.height + EXTENT.height)
        })
    }

    fn another_is_pressed(&self, body: &Body, cx: &Context) -> bool {
        cx.pool.iter().any(|(slot, object)| {
            slot != body.slot && matches!(object.state, State::Button(it) if it.pressed && it.channel == self.channel)
        })
    }

    fn feel_weight(&mut self, body: &Body, cx: &mut Context) {
        let was_pressed = self.pressed;
        self.pressed = body.is_ridden() || (!self.player_only && Self::is_under_block(body, cx));
        if self.pressed && !was_pressed {
            cx.events.raise(Event::Button);
        }
        let on = self.pressed || (cx.is_switched_on(self.channel) && self.another_is_pressed(body, cx));
        let bits = &mut cx.shared.switches[usize::from(self.channel)];
        *bits = (*bits & LATCHED) | if on { HELD } else { 0 } | if self.pressed && self.stays_on { LATCHED } else { 0 };
    }
}

impl Behaviour for Button {
    const NAME: &'static str = "button";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        let height = cx.rules.button.height_radius.into();
        if body.is_new() {
            body.motion.y.shift(BASE - height);
        }
        // Off screen it is not even released, so a block left on it keeps its channel on.
        if body.on_screen {
            if self.top_only {
                cx.platform(body, EXTENT.width.into(), LEDGE_HEIGHT, 0);
            } else {
                cx.solid(body, Solid { ride_height: RIDE_HEIGHT, ..Solid::new(EXTENT.width.into(), height) }, 0);
            }
            self.feel_weight(body, cx);
        }
        body.show(Size { height: 0, ..EXTENT });
        cx.unload_if_far(body, body.x());
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let sunk = if body.is_new() { 0 } else { BASE - i32::from(canvas.rules.button.height_radius) };
        canvas.add(Sprite::of(body, "button", if self.pressed { "down" } else { "up" }).moved(0, -sunk));
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS, START_X, Yard};
    use crate::{Event, World};

    const TRAP_TOP: i32 = FLOOR - 140;

    fn with_trap(yard: Yard) -> Yard {
        yard.place("spike_trap trigger=button channel=3 size=small drop=32", START_X - 100, TRAP_TOP)
    }

    fn trap_is_up(world: &World) -> bool {
        world.places_of("spike_trap")[0].y == TRAP_TOP
    }

    #[test]
    fn it_operates_its_own_channel_while_held() {
        for (rules, channel) in PRESETS.into_iter().flat_map(|it| [(it, 3), (it, 4)]) {
            let yard = with_trap(Yard::new()).place(&format!("button channel={channel}"), START_X, FLOOR - 8);
            let mut world = yard.start(START_X, FLOOR - 60).world(rules);
            assert!(world.play("100:-").contains(Event::Button));
            assert_eq!(trap_is_up(&world), channel == 3);
            assert!(!world.play("20:J").contains(Event::Button));
            assert!(!trap_is_up(&world));
        }
    }

    #[test]
    fn an_idle_button_does_not_cancel_a_pressed_one() {
        for rules in PRESETS {
            let yard = Yard::new().place("button channel=3", START_X, FLOOR - 8);
            let yard = with_trap(yard.place("button channel=3", START_X + 64, FLOOR - 8));
            let mut world = yard.start(START_X, FLOOR - 60).world(rules);
            world.play("100:-");
            assert!(trap_is_up(&world));
        }
    }

    #[test]
    fn a_block_holds_it_down_unless_it_is_for_the_player_only() {
        for (rules, player_only) in PRESETS.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            let button = format!("button channel=3 player_only={player_only}");
            let yard = with_trap(Yard::new()).place("pushable_block", START_X + 40, FLOOR - 16);
            let mut world = yard.place(&button, START_X + 80, FLOOR - 8).world(rules);
            world.play("90:R 80:-");
            assert_eq!(trap_is_up(&world), !player_only);
        }
    }

    #[test]
    fn one_that_stays_on_outlasts_the_player_and_an_idle_neighbour() {
        for rules in PRESETS {
            let yard = Yard::new().place("button channel=3 stays_on=true", START_X, FLOOR - 8);
            let yard = with_trap(yard.place("button channel=3", START_X + 64, FLOOR - 8));
            let mut world = yard.start(START_X, FLOOR - 60).world(rules);
            world.play("100:- 20:J");
            assert!(trap_is_up(&world));
        }
    }

    #[test]
    fn one_that_is_solid_only_on_top_is_walked_through_and_landed_on() {
        for rules in PRESETS {
            let yard = || Yard::new().place("button top_only=true", START_X + 40, FLOOR - 30);
            let mut world = yard().world(rules);
            assert!(!world.play("80:R").contains(Event::Button) && world.player().position.x > START_X + 80);
            assert!(yard().start(START_X + 40, FLOOR - 80).world(rules).play("30:-").contains(Event::Button));
        }
    }
}
