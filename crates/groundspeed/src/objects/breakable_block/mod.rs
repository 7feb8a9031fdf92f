//! A block, rock or boulder that breaks when the player comes down on it curled up, or rams it.

mod boulder;

use super::debris::{Burst, Material, piece};
use super::points::Points;
use crate::context::Context;
use crate::math::Speed;
use crate::object::{Behaviour, Body, Size};
use crate::player::{Action, CURLED, Status};
use crate::rules::rule_group;
use crate::solid::Solid;
use crate::view::{Canvas, Sprite};
use crate::words::{Choice, choice};
use crate::{BuiltIn, Property};
use boulder::Boulder;

const BLOCK_SIZE: Size = Size::new(16, 16);
const ROCK_SIZE: Size = Size::new(24, 16);
const BOUNCE: Speed = Speed::pixels(-3);

const HEAVY_BLOCK: Burst = Burst {
    material: Material::Block,
    gravity: Speed(56),
    pieces: &[
        piece((-8, -8), (-512, -512)),
        piece((-8, 8), (-256, -256)),
        piece((8, -8), (512, -512)),
        piece((8, 8), (256, -256)),
    ],
};
const LIGHT_BLOCK: Burst = Burst {
    material: Material::Block,
    gravity: Speed(24),
    pieces: &[
        piece((-8, -8), (-256, -512)),
        piece((8, -8), (256, -512)),
        piece((-8, 8), (-192, -448)),
        piece((8, 8), (192, -448)),
    ],
};
const ROCK: Burst = Burst {
    material: Material::Rock,
    gravity: Speed(24),
    pieces: &[
        piece((-16, -8), (-512, -512)),
        piece((0, -8), (0, -640)),
        piece((16, -8), (512, -512)),
        piece((-16, 8), (-448, -448)),
        piece((0, 8), (0, -512)),
        piece((16, 8), (448, -448)),
    ],
};

choice! {
    enum Shape {
        Block = "block",
        Rock = "rock",
        LowBoulder = "low_boulder",
        Boulder = "boulder",
        TallBoulder = "tall_boulder",
    }
}

choice! {
    enum Breaks {
        FromAbove = "from_above",
        FromTheSide = "from_the_side",
        Never = "never",
    }
}

pub(super) const KIND: BuiltIn = BuiltIn {
    name: BreakableBlock::NAME,
    about: "A solid block or rock that breaks when the player comes down on it curled up, or else rams it.",
    properties: &[
        Property::choice::<Shape>(
            "shape",
            "A block is 32 by 32 pixels and a rock 48 by 32. Boulders are 48 by 30, 46 or 78.",
        ),
        Property::choice::<Breaks>("breaks", "How it is broken. From the side, it gives way as a breakable wall does."),
    ],
    make: |placed| BreakableBlock { shape: placed.choice("shape"), breaks: placed.choice("breaks") }.into(),
};

rule_group! {
    Differences {
        /// How a block's pieces fly: wide and falling fast, or high and falling slowly. A rock's are always light.
        pieces: Pieces = Pieces::Heavy, S2 = Pieces::Light;
        /// Breaking it from above scores as destroying an enemy does.
        scores: bool = true, S3 = false;
    }
}

choice! {
    pub(crate) enum Pieces {
        Heavy = "heavy",
        Light = "light",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct BreakableBlock {
    shape: Shape,
    breaks: Breaks,
}

impl Shape {
    fn boulder(self) -> Option<&'static Boulder> {
        match self {
            Self::Block | Self::Rock => None,
            Self::LowBoulder => Some(&boulder::LOW),
            Self::Boulder => Some(&boulder::MEDIUM),
            Self::TallBoulder => Some(&boulder::TALL),
        }
    }

    fn size(self) -> Size {
        self.boulder().map_or(if self == Self::Rock { ROCK_SIZE } else { BLOCK_SIZE }, |boulder| boulder.size)
    }
}

fn bounce_off(body: &mut Body, cx: &mut Context) {
    cx.drop_rider(body);
    // Landing has uncurled and lifted him. He curls again without coming back down.
    let player = &mut *cx.player;
    (player.rolling, player.radii, player.status) = (true, CURLED, Status::Normal);
    player.motion.y_speed = BOUNCE;
    player.animation.play(Action::Roll);
}

impl BreakableBlock {
    /// `side` is the one that the player came from, unless that was above.
    fn smash(self, side: Option<i32>, body: &Body, cx: &mut Context) {
        match (self.shape.boulder(), self.shape, cx.rules.breakable_block.pieces) {
            (Some(boulder), ..) => boulder.shatter(side, body, cx),
            (_, Shape::Rock, _) => ROCK.shatter(body, cx),
            (.., Pieces::Heavy) => HEAVY_BLOCK.shatter(body, cx),
            (.., Pieces::Light) => LIGHT_BLOCK.shatter(body, cx),
        }
        if side.is_none() && cx.rules.breakable_block.scores && !cx.pool.is_full(cx.rules) {
            let points = cx.score_chain();
            cx.spawn(body.position(), Points(points));
        }
    }
}

impl Behaviour for BreakableBlock {
    const NAME: &'static str = "breakable_block";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        let size = self.shape.size();
        let solid = Solid::new(size.width.into(), size.height.into());
        body.show(size);
        let (chain, mut stamped) = (cx.player.chain, false);
        if self.breaks != Breaks::FromTheSide {
            cx.each_player(body, |body, cx| {
                let was_spinning = cx.player.is_spinning();
                cx.solid(body, solid, 0);
                if self.breaks == Breaks::FromAbove && body.stood_on && was_spinning {
                    bounce_off(body, cx);
                    stamped = true;
                }
            });
        } else if let Some(side) = cx.solid_until_rammed(body, solid) {
            return self.smash(Some(side), body, cx);
        }
        if stamped {
            cx.player.chain = chain;
            cx.drop_rider(body);
            self.smash(None, body, cx);
        } else {
            body.rest(0);
            cx.unload_if_far(body, body.x());
        }
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        canvas.add(Sprite::of(body, "breakable_block", self.shape.word()));
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS, PRESETS_BUT_CD, START_X, Yard};
    use crate::{Event, Inputs};

    #[test]
    fn it_bears_a_walker_and_breaks_under_a_jumper() {
        for (rules, (shape, pieces)) in PRESETS.into_iter().flat_map(|it| [(it, ("block", 4)), (it, ("rock", 6))]) {
            let yard = Yard::new().place(&format!("breakable_block shape={shape}"), START_X, FLOOR - 16);
            let mut world = yard.start(START_X, FLOOR - 80).world(rules);
            assert!(!world.play("60:-").contains(Event::Smash));
            assert!(world.player().on_object);
            world.play_until("J", Event::Smash);
            let player = world.player();
            assert_eq!((player.y_speed, player.rolling, player.on_object), (-3 * 256, true, false));
            assert_eq!(
                (world.places_of("debris").len(), world.score()),
                (pieces, if rules.breakable_block.scores { 100 } else { 0 })
            );
        }
    }

    #[test]
    fn a_stack_scores_as_a_chain() {
        for rules in PRESETS.map(|it| it.with("breakable_block.scores", "true").unwrap()) {
            let stack =
                (0..4).fold(Yard::new(), |yard, row| yard.place("breakable_block", START_X, FLOOR - 16 - 32 * row));
            let mut world = stack.start(START_X, FLOOR - 150).world(rules);
            world.play("20:- 300:J");
            assert_eq!(world.score(), 100 + 200 + 500 + 1000);
        }
    }

    #[test]
    fn boulders_break_into_4_5_or_8_pieces_and_only_in_their_own_way() {
        for rules in PRESETS_BUT_CD {
            for (shape, radius, pieces) in [("low_boulder", 15, 4), ("boulder", 23, 5), ("tall_boulder", 39, 8)] {
                for breaks in ["from_above", "from_the_side", "never"] {
                    let boulder = format!("breakable_block shape={shape} breaks={breaks}");
                    let pieces_after = |start: (i32, i32), inputs: &str| {
                        let yard = Yard::new().place(&boulder, START_X, FLOOR - radius - 1);
                        let mut world =
                            yard.start(start.0, start.1).world(rules.with("roll.spin_dash", "true").unwrap());
                        let frames: Inputs = inputs.parse().unwrap();
                        let _smashed = frames.frames().iter().any(|&input| world.step(input).contains(Event::Smash));
                        world.places_of("debris").len()
                    };
                    let expected = |way| if breaks == way { pieces } else { 0 };
                    assert_eq!(pieces_after((START_X, FLOOR - 100), "40:- 90:J"), expected("from_above"));
                    assert_eq!(pieces_after((START_X - 80, FLOOR - 20), "9:D 1:DJ 30:-"), expected("from_the_side"));
                }
            }
        }
    }
}
