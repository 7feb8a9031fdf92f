//! A sloping ledge that crumbles soon after it is stood on.

use super::platform::Load;
use crate::context::Context;
use crate::math::Motion;
use crate::object::{Behaviour, Body, Size};
use crate::solid::slope_height;
use crate::view::{Canvas, Sprite};
use crate::{BuiltIn, Event, Property};

const REACH: i32 = 48;
const EXTENT: Size = Size::new(100, 56);
/// Only the first piece keeps the ledge's height, so the others go as soon as its centre would be out of view.
const PIECE_EXTENT: Size = Size::new(100, 0);
const FRAMES_BEFORE_BREAK: u8 = 7;
/// How many pieces each row has, from the top, counted from the end that is fixed to the cliff.
const ROWS: [u8; 5] = [4, 6, 6, 6, 3];
/// The first piece hangs on longest, and the others this much less for each row down and each column out.
const LONGEST_HANG: u8 = 28;
const SOONER_PER_ROW: u8 = 2;
const SOONER_PER_COLUMN: u8 = 4;

/// Its top over its centre, for every two pixels: level at each end, and rising 1 in 4 between.
const HEIGHTS: [i8; REACH as usize] = {
    let (mut heights, mut index) = ([32; REACH as usize], 8);
    while index < heights.len() {
        heights[index] = if index < 38 { 29 + index as i8 / 2 } else { 48 };
        index += 1;
    }
    heights
};

pub(super) const KIND: BuiltIn = BuiltIn {
    name: CollapsingLedge::NAME,
    about: "A sloping ledge that crumbles from its tip soon after it is stood on.",
    properties: &[Property::flag("mirrored", "Its high end is on the left. Flipping the object does the same.")],
    make: |placed| {
        let mirrored = placed.choice("mirrored");
        CollapsingLedge::Whole { load: Load::default(), frames_left: FRAMES_BEFORE_BREAK, mirrored }.into()
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CollapsingLedge {
    /// Once it has been stood on, `frames_left` runs down whether he stays or not. In its first turn, `mirrored`
    /// becomes a flip.
    Whole { load: Load, frames_left: u8, mirrored: bool },
    /// The first piece goes on bearing a rider along the whole ledge, until he leaves or it drops.
    Piece { number: u8, frames_left: u8, holds: bool },
}

/// Keeps a rider on the slope, or lets him go. It says whether he is still there.
fn bear(body: &mut Body, cx: &mut Context) -> bool {
    if cx.leave_if_off(body, -REACH..REACH) || cx.player.standing_on.is_none() {
        return false;
    }
    cx.carry(top_under_player(body, cx), 0);
    true
}

fn meet(ridden: bool, body: &mut Body, cx: &mut Context) -> bool {
    if ridden { bear(body, cx) } else { cx.catch(body, -REACH..REACH, top_under_player(body, cx)) }
}

fn top_under_player(body: &Body, cx: &Context) -> i32 {
    body.y() - slope_height(&HEIGHTS, REACH, cx.player.x() - body.x(), body.flip_x)
}

impl CollapsingLedge {
    /// Makes the other pieces, and gives the first.
    fn break_up(holds: bool, body: &Body, cx: &mut Context) -> Self {
        cx.events.raise(Event::Thud);
        let cells = (0..).zip(ROWS).flat_map(|(row, pieces)| (0..pieces).map(move |column| (row, column)));
        for (number, (row, column)) in (0..).zip(cells).skip(1) {
            let frames_left = LONGEST_HANG - row * SOONER_PER_ROW - column * SOONER_PER_COLUMN;
            let Some(piece) = cx.spawn(body.position(), Self::Piece { number, frames_left, holds: false }) else {
                break;
            };
            (piece.flip_x, piece.exact_height) = (body.flip_x, true);
            piece.show(PIECE_EXTENT);
        }
        Self::Piece { number: 0, frames_left: LONGEST_HANG, holds }
    }
}

impl Behaviour for CollapsingLedge {
    const NAME: &'static str = "collapsing_ledge";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        match self {
            Self::Whole { load, frames_left, mirrored } => {
                body.flip_x ^= std::mem::take(mirrored);
                body.exact_height = true;
                body.show(EXTENT);
                cx.outline_slope(body, &HEIGHTS, REACH, -REACH..REACH);
                let ridden = load.still_holds(body, cx);
                if *frames_left == 0 {
                    *self = Self::break_up(ridden, body, cx);
                    return;
                }
                *frames_left -= u8::from(ridden || body.follower.stood_on || *frames_left < FRAMES_BEFORE_BREAK);
                load.holds = meet(ridden, body, cx);
                cx.for_follower(body, |body, cx| meet(body.stood_on, body, cx));
                if !load.holds && *frames_left == FRAMES_BEFORE_BREAK {
                    body.rest(REACH);
                }
                cx.unload_if_far(body, body.x());
            }
            Self::Piece { frames_left: 0, .. } if !body.on_screen => cx.destroy(),
            Self::Piece { frames_left: 0, .. } => {
                body.motion.fall(Motion::GRAVITY);
                body.show(body.extent);
            }
            Self::Piece { frames_left, holds, .. } => {
                *frames_left -= 1;
                body.show(body.extent);
                cx.for_follower(body, |body, cx| {
                    body.stood_on && bear(body, cx) && *frames_left == 0 && cx.drop_rider(body)
                });
                *holds = *holds && bear(body, cx);
                if *holds && *frames_left == 0 {
                    // He is not put in the air: he finds that out in his next turn.
                    (cx.player.standing_on, cx.player.pushing, body.stood_on) = (None, false, false);
                    cx.player.animation.restart();
                }
            }
        }
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let sprite = |animation| Sprite::of(body, Self::NAME, animation).flipped(body.flip_x, false);
        canvas.add(match *self {
            Self::Whole { mirrored, .. } => sprite("whole").flipped(body.flip_x != mirrored, false),
            Self::Piece { number, .. } => sprite("piece").aged(number),
        });
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS, START_X, Yard};
    use crate::{Event, Rules, World};

    const HOME: i32 = FLOOR - 200;

    fn landed(ledge: &str, dx: i32, rules: Rules) -> World {
        let mut world = Yard::new().place(ledge, START_X, HOME).start(START_X + dx, HOME - 80).world(rules);
        while !world.player().on_object {
            world.play("1:-");
        }
        world
    }

    #[test]
    fn it_rises_16_pixels_towards_the_cliff() {
        for rules in PRESETS {
            let top = |ledge, dx| {
                let mut world = landed(ledge, dx, rules);
                world.play("1:-");
                HOME - world.player().position.y - 19
            };
            assert_eq!(
                [-48, -33, -32, 0, 27, 28, 47].map(|dx| top("collapsing_ledge", dx)),
                [32, 32, 33, 41, 47, 48, 48]
            );
            for ledge in ["collapsing_ledge flip_x", "collapsing_ledge mirrored=true"] {
                assert_eq!([-48, 47].map(|dx| top(ledge, dx)), [48, 32]);
            }
        }
    }

    #[test]
    fn it_breaks_into_25_after_8_frames_and_bears_him_for_28_more() {
        for rules in PRESETS {
            let mut world = landed("collapsing_ledge", -40, rules);
            assert_eq!(world.play_until("-", Event::Thud), 8);
            assert_eq!(world.places_of("collapsing_ledge").len(), 25);
            world.play("27:-");
            assert!(world.player().on_object);
            world.play("1:-");
            assert!(!world.player().on_object && !world.player().airborne);
            world.play("1:-");
            assert!(world.player().airborne);
        }
    }

    #[test]
    fn it_breaks_though_he_jumps_off_and_never_comes_back() {
        for rules in PRESETS {
            let mut world = landed("collapsing_ledge", 0, rules);
            assert!(world.play("2:- 120:J").contains(Event::Thud));
            assert!(world.player().position.y > HOME);
            world.play("200:R 300:L");
            assert_eq!(world.places_of("collapsing_ledge"), []);
        }
    }
}
