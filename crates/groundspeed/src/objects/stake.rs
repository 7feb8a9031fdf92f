//! A post like those of a bridge, which is only for show but takes a slot.

use crate::BuiltIn;
use crate::context::Context;
use crate::object::{Behaviour, Body};
use crate::view::{Canvas, Sprite};

/// From its position down to the middle of the logs of a bridge that it would hold.
const LOG_DEPTH: i32 = 12;

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Stake::NAME,
    about: "A post, placed 16 pixels above the floor, that the player passes behind.",
    properties: &[],
    make: |_| Stake.into(),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stake;

impl Behaviour for Stake {
    const NAME: &'static str = "stake";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        body.rest(0);
        cx.unload_if_far(body, body.x());
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        canvas.add(Sprite::new("bridge", "post", body.position().offset(0, LOG_DEPTH), 0).in_front());
    }
}

#[cfg(test)]
mod tests {
    use crate::Rules;
    use crate::testing::{FLOOR, START_X, Yard};

    #[test]
    fn at_the_end_of_a_bridge_it_covers_that_bridges_post_and_takes_a_slot() {
        let yard = Yard::new().place("bridge logs=8", START_X, FLOOR + 8).place("stake", START_X + 72, FLOOR - 4);
        let mut world = yard.world(Rules::S2);
        world.play("1:-");
        let mut posts = Vec::new();
        world.sprites(|sprite| posts.extend((sprite.animation == "post").then_some(sprite.position)));
        assert_eq!(posts[1], posts[2]);
        assert_eq!(world.state.pool.used().count(), 3);
    }
}
