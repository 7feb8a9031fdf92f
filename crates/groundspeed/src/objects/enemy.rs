//! What enemies have in common: facing, timers, and finding and following the floor.

use std::ops::Range;

use super::{State, rule_groups};
use crate::Property;
use crate::context::Context;
use crate::math::Motion;
use crate::object::{Body, Size};
use crate::view::Sprite;
use crate::words::choice;

/// The distances to a floor that a walker can step up or down to.
pub(crate) const STEP: Range<i32> = -8..12;

pub(super) const DIRECTION: Property =
    Property::choice::<Facing>("direction", "The way that it sets off. Flipping the object reverses it.");

choice! {
    /// The way that an enemy faces while its body is not flipped.
    pub(super) enum Facing {
        Left = "left",
        Right = "right",
    }
}

impl Facing {
    /// -1 if `body` now faces left, otherwise 1.
    pub fn sign(self, body: &Body) -> i32 {
        if self == Self::Left { -body.x_sign() } else { body.x_sign() }
    }

    pub fn sprite(self, body: &Body, sheet: &'static str, animation: &'static str) -> Sprite {
        Sprite::of(body, sheet, animation).flipped(self.sign(body) < 0, false)
    }
}

/// Counts a frame off `frames`. It is true, and goes on being true, from the call after the one that reaches 0.
pub(super) fn is_over(frames: &mut u8) -> bool {
    std::mem::replace(frames, frames.saturating_sub(1)) == 0
}

impl State {
    /// Whether it is of a kind that can be beaten. It compares names, so it is not for every frame.
    pub fn is_enemy(&self) -> bool {
        rule_groups(self.name()).contains(&"wreck")
    }
}

impl Context<'_> {
    /// Ends the turn of something that exists only near the camera, wherever it has got to.
    pub(super) fn show_or_unload(&mut self, body: &mut Body, extent: Size) {
        body.show(extent);
        self.unload_if_far(body, body.x());
    }

    /// Lifts `body` out of the floor, and says whether it was in it.
    pub(crate) fn rise_out_of_floor(&mut self, body: &mut Body, radius: i32) -> bool {
        let distance = self.floor_distance(body, radius);
        body.motion.y.shift(distance.min(0));
        distance < 0
    }

    /// A frame of falling, which is true on landing. Over a pit it never is, as in the games.
    pub(super) fn drop_to_floor(&mut self, body: &mut Body, radius: i32) -> bool {
        body.motion.fall(Motion::GRAVITY);
        let landed = self.rise_out_of_floor(body, radius);
        if landed {
            body.motion.y_speed = Default::default();
        }
        landed
    }

    /// Moves `body` on and keeps it on the floor. It is false, with the height unchanged, at a wall or a drop.
    pub(super) fn follow_floor(&mut self, body: &mut Body, radius: i32) -> bool {
        body.motion.advance();
        let distance = self.floor_distance(body, radius);
        let follows = STEP.contains(&distance);
        if follows {
            body.motion.y.shift(distance);
        }
        follows
    }
}

#[cfg(test)]
impl crate::World {
    /// Where the first object called `kind` is after each of `frames` idle frames, for as long as there is one.
    pub(super) fn path_of(&mut self, kind: &str, frames: usize) -> Vec<crate::Point> {
        let next = |_| {
            self.play("1:-");
            self.places_of(kind).first().copied()
        };
        (0..frames).map_while(next).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS, STANDING, START_X, Yard};
    use crate::{Event, Rules};

    #[test]
    fn a_flip_reverses_the_direction() {
        for (kind, y) in [("beetle", FLOOR - 14), ("crab", FLOOR - 16), ("wasp", 400), ("hornet", 400)] {
            for (words, sign) in [("", -1), (" flip_x", 1), (" direction=right", 1), (" direction=right flip_x", -1)] {
                let mut world = Yard::new().place(&format!("{kind}{words}"), 1250, y).world(PRESETS[1]);
                assert_eq!((world.path_of(kind, 20)[19].x - 1250).signum(), sign, "{kind}{words}");
            }
        }
    }

    #[test]
    fn a_walker_placed_over_a_pit_falls_for_ever_unseen() {
        for (rules, kind) in PRESETS.into_iter().flat_map(|rules| [(rules, "beetle"), (rules, "crab")]) {
            let mut world = Yard::new().start(3000, FLOOR - 20).place(kind, 3200, FLOOR).world(rules);
            assert_eq!(world.path_of(kind, 3000).len(), 3000);
            world.sprites(|sprite| assert_ne!(sprite.sheet, kind));
        }
    }

    #[test]
    fn a_walker_placed_under_the_ground_lands_on_its_copy_2048_pixels_down() {
        let mut world =
            Yard::with_terrain(|it| it.repeat_downwards(128)).place("beetle", START_X, FLOOR + 100).world(Rules::S1);
        assert_eq!(world.path_of("beetle", 200)[199].y, FLOOR + 2048 - 15);
    }

    #[test]
    fn a_walker_counts_as_off_screen_until_it_has_landed() {
        for (needs_screen, harms) in [("true", false), ("false", true)] {
            let rules = Rules::S1.with("objects.touch_needs_screen", needs_screen).unwrap();
            let mut world = Yard::new().rings(1).place("beetle", START_X, STANDING - 20).world(rules);
            assert_eq!(world.play("5:-").contains(Event::Hurt), harms);
        }
    }
}
