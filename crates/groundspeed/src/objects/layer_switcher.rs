//! An invisible line that moves the player to the other layer as he crosses it.

use crate::context::Context;
use crate::follower::Each;
use crate::object::{Behaviour, Body};
use crate::words::choice;
use crate::{BuiltIn, Layer, OutlineKind, Property};

/// Where the rules say so, a player found this far past the line was not seen to cross it.
const LEAP: i32 = 64;

choice! {
    enum Line {
        Vertical = "vertical",
        Horizontal = "horizontal",
    }
}

choice! {
    enum Switch {
        Front = "front",
        Back = "back",
        Keep = "keep",
    }
}

pub(super) const KIND: BuiltIn = BuiltIn {
    name: LayerSwitcher::NAME,
    about: "An invisible line that changes the player's layer as he crosses it.",
    properties: &[
        Property::choice::<Line>("line", "Which way the line lies."),
        Property::number("length", 2, 32000, 128, "Its length in pixels."),
        Property::choice::<Switch>("before", "The layer on crossing leftwards or upwards."),
        Property::choice::<Switch>("after", "The layer on crossing rightwards or downwards.").or(Switch::Back as i32),
        Property::flag("grounded_only", "It ignores a player in the air."),
        Property::flag("over_before", "After crossing leftwards or upwards, no scenery hides the player."),
        Property::flag("over_after", "After crossing rightwards or downwards, no scenery hides the player."),
    ],
    make: |placed| {
        LayerSwitcher {
            line: placed.choice("line"),
            radius: (placed.number("length") / 2) as i16,
            before: placed.choice("before"),
            after: placed.choice("after"),
            grounded_only: placed.choice("grounded_only"),
            over_scenery: [placed.choice("over_before"), placed.choice("over_after")],
            is_past: Each::default(),
        }
        .into()
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LayerSwitcher {
    line: Line,
    radius: i16,
    before: Switch,
    after: Switch,
    grounded_only: bool,
    /// Before the line, and after it.
    over_scenery: [bool; 2],
    is_past: Each<bool>,
}

impl LayerSwitcher {
    fn watch(&mut self, body: &Body, cx: &mut Context) {
        let (dx, dy) = (cx.player.x() - body.x(), cx.player.y() - body.y());
        let (past, along) = if self.line == Line::Vertical { (dx, dy) } else { (dy, dx) };
        let radius = i32::from(self.radius);
        let (xs, ys) = if self.line == Line::Vertical { (0..1, -radius..radius) } else { (-radius..radius, 0..1) };
        cx.outline(OutlineKind::Trigger, body.position(), xs, ys);
        let is_past = &mut self.is_past[cx.who()];
        if body.is_new() {
            *is_past = past > 0;
        }
        if *is_past != (past >= 0) {
            *is_past = past >= 0;
            let ignored = (self.grounded_only && cx.player.airborne)
                || (cx.rules.objects.switcher_ignores_leaps && past.abs() >= LEAP);
            match if past >= 0 { self.after } else { self.before } {
                _ if ignored || !(-radius..radius).contains(&along) => return,
                Switch::Front => cx.player.layer = Layer::Front,
                Switch::Back => cx.player.layer = Layer::Back,
                Switch::Keep => {}
            }
            cx.player.over_scenery = self.over_scenery[usize::from(past >= 0)];
        }
    }
}

impl Behaviour for LayerSwitcher {
    const NAME: &'static str = "layer_switcher";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        cx.each_player(body, |body, cx| self.watch(body, cx));
        if self.line == Line::Vertical {
            body.rest_until_passed();
        }
        cx.unload_if_far(body, body.x());
    }
}

#[cfg(test)]
mod tests {
    use crate::Layer::{Back, Front};
    use crate::testing::{PRESETS, STANDING, START_X, Yard};
    use crate::{Layer, Rules};

    /// The player's layer after each of `inputs`.
    fn layers<const N: usize>(switcher: &str, (x, y): (i32, i32), inputs: [&str; N], rules: Rules) -> [Layer; N] {
        let floor_on_both = Yard::with_terrain(|terrain| {
            (0..192).for_each(|column| terrain.set(Back, column, 48, crate::Tile::FULL));
        });
        let mut world = floor_on_both.place(switcher, x, y).world(rules);
        inputs.map(|inputs| {
            world.play(inputs);
            world.player().layer
        })
    }

    #[test]
    fn each_way_across_has_its_layer() {
        for rules in PRESETS {
            let there_and_back = |switcher, y| layers(switcher, (1040, y), ["60:R", "100:L"], rules);
            assert_eq!(there_and_back("layer_switcher", STANDING), [Back, Front]);
            assert_eq!(there_and_back("layer_switcher before=keep", STANDING), [Back, Back]);
            assert_eq!(there_and_back("layer_switcher length=64", STANDING - 31), [Back, Front]);
            assert_eq!(there_and_back("layer_switcher length=64", STANDING - 32), [Front, Front]);
        }
    }

    #[test]
    fn it_can_bring_the_player_over_the_scenery_and_back() {
        let mut world = Yard::new().place("layer_switcher after=keep over_after=true", 1040, STANDING).world(Rules::S2);
        let over = ["60:R", "100:L"].map(|inputs| {
            world.play(inputs);
            world.player().over_scenery
        });
        assert_eq!(over, [true, false]);
    }

    #[test]
    fn a_level_line_is_crossed_by_a_jump_unless_it_is_for_the_grounded() {
        for rules in PRESETS {
            let jump = |switcher| layers(switcher, (START_X, STANDING - 40), ["5:- 25:J", "60:-"], rules);
            assert_eq!(jump("layer_switcher line=horizontal before=back after=front"), [Back, Front]);
            assert_eq!(jump("layer_switcher line=horizontal before=back grounded_only=true"), [Front, Front]);
        }
    }

    #[test]
    fn a_leap_far_past_it_counts_unless_the_rules_ignore_leaps() {
        let layer = |rules| {
            let mut world = Yard::new().place("layer_switcher", 1040, STANDING).world(rules);
            world.play("5:-");
            world.state.player.motion.x.set(1040 + super::LEAP);
            world.play("1:-");
            world.player().layer
        };
        assert_eq!(layer(Rules::S2), Back);
        assert_eq!(layer(Rules::S2.with("objects.switcher_ignores_leaps", "true").unwrap()), Front);
    }
}
