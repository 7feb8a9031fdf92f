//! A narrow wall for the face of a cliff. It has sides and an underside, but no top.

use crate::context::Context;
use crate::math::Speed;
use crate::object::{Behaviour, Body};
use crate::player::Control;
use crate::solid::{SIDE_REACH, depth};
use crate::view::{Canvas, Sprite};
use crate::{BuiltIn, OutlineKind, Property};

const WIDTH: i32 = 8;
const REACH: i32 = WIDTH + SIDE_REACH;
/// It is solid for 8 pixels above and below its picture.
const HEIGHT: i32 = 40;

pub(super) const KIND: BuiltIn = BuiltIn {
    name: EdgeWall::NAME,
    about: "A narrow wall that closes the side of jump-through ground. It cannot be stood on.",
    properties: &[Property::flag("solid", "It stops the player. Otherwise it is only for show.").or(1)],
    make: |placed| EdgeWall { solid: placed.choice("solid") }.into(),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct EdgeWall {
    pub solid: bool,
}

/// Unlike a solid box, it never pushes out a player who is already on his way out, and it cannot crush.
fn block(body: &mut Body, cx: &mut Context) {
    cx.outline(OutlineKind::Solid, body.position(), -WIDTH..WIDTH + 1, -HEIGHT..HEIGHT + 1);
    let player = &mut *cx.player;
    let (dx, dy, half_height) = (player.x() - body.x(), player.y() - body.y(), HEIGHT + player.radii.height);
    let in_play = player.control != Control::Helpless && !player.status.is_dead();
    if !in_play || dx.abs() > REACH || !(-half_height..half_height).contains(&dy) {
        cx.miss(body);
        return;
    }
    let (x_depth, y_depth) = (depth(dx, REACH), depth(dy, half_height));
    if x_depth.abs() <= y_depth.abs() {
        cx.stop_at_side(body, x_depth);
    } else if y_depth < 0 && player.motion.y_speed < Speed::ZERO {
        player.motion.y.shift(-y_depth);
        player.motion.y_speed = Speed::ZERO;
    }
}

impl Behaviour for EdgeWall {
    const NAME: &'static str = "edge_wall";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        if self.solid {
            cx.each_player(body, block);
        }
        body.rest(REACH);
        cx.unload_if_far(body, body.x());
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        canvas.add(Sprite::of(body, Self::NAME, "idle"));
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS, STANDING, START_X, Yard};

    #[test]
    fn it_stops_the_player_from_either_side_unless_it_is_for_show() {
        for rules in PRESETS {
            for (side, inputs) in [(1, "90:R"), (-1, "90:L")] {
                let went = |wall| {
                    let mut world = Yard::new().place(wall, START_X + 100 * side, FLOOR - 32).world(rules);
                    world.play(inputs);
                    ((world.player().position.x - START_X) * side, world.player().pushing)
                };
                assert_eq!(went("edge_wall"), (81, true));
                assert!(went("edge_wall solid=false").0 > 150);
            }
        }
    }

    #[test]
    fn a_jump_stops_at_its_underside() {
        for rules in PRESETS {
            let mut world = Yard::new().place("edge_wall", START_X, FLOOR - 110).world(rules);
            let highest = (0..40).map(|_| (world.play("1:J"), world.player().position.y).1).min();
            assert_eq!(highest, Some(FLOOR - 110 + 40 + 14));
        }
    }

    #[test]
    fn a_player_who_drops_on_it_slides_off() {
        for rules in PRESETS {
            let mut world =
                Yard::new().place("edge_wall", START_X, FLOOR - 32).start(START_X, FLOOR - 120).world(rules);
            world.play("60:-");
            assert_eq!((world.player().position.x, world.player().position.y), (START_X - 19, STANDING));
        }
    }
}
