//! Platforms that stay put, swing, fall or rise.

mod load;
#[cfg(test)]
mod tests;

pub(super) use load::Load;

use crate::context::Context;
use crate::math::Motion;
use crate::object::{Behaviour, Body, Size};
use crate::player::Status;
use crate::rules::rule_group;
use crate::solid::Solid;
use crate::view::{Canvas, Sprite};
use crate::words::choice;
use crate::{BuiltIn, Event, Property, VIEW_HEIGHT};

/// From the centre of a ledge to its top.
const TOP: i32 = 8;
const DEEPEST_SAG: i32 = 4;
const FRAMES_BEFORE_FALL: u8 = 30;
/// A falling platform drops its rider, and stops being solid, after this long.
const SOLID_FALL_FRAMES: u8 = 32;
const FRAMES_BEFORE_RISE: u8 = 60;
const RISE_SPEED: i32 = 2;
/// What the oscillators swing about.
const USUAL_MIDDLE: i32 = 64;
const SLOW_MIDDLE: i32 = 48;
/// Half the size of the pictures, of which a larger platform has several.
const PICTURE: Size = Size::new(32, 40);
/// Half the height of a pillar.
const PILLAR: u8 = 72;

choice! {
    enum Movement {
        Still = "still",
        Sideways = "sideways",
        UpAndDown = "up_and_down",
        Falls = "falls",
        Rises = "rises",
    }
}

choice! {
    enum Shape {
        Ledge = "ledge",
        Block = "block",
        Pillar = "pillar",
    }
}

pub(super) const KIND: BuiltIn = BuiltIn {
    name: Platform::NAME,
    about: "A platform that stays put, swings to and fro, falls when stood on or rises when a button is pressed.",
    properties: &[
        Property::choice::<Movement>("movement", "What it does."),
        Property::number("travel", 2, 512, 128, "Pixels from one end of its swing to the other, or that it rises."),
        Property::flag("reversed", "It swings the opposite way, starting from the right or the bottom."),
        Property::flag("slow", "A swing there and back takes 440 frames, not 256."),
        Property::number("channel", 0, 15, 0, "The channel of the buttons that make it rise."),
        Property::choice::<Shape>(
            "shape",
            "A ledge can be jumped through, and a pillar is one on a tall stand. A block is solid all round, and can crush.",
        ),
        Property::number("width", 64, 256, 64, "Its width in pixels."),
        Property::number("height", 80, 256, 80, "The height of a block in pixels."),
    ],
    make: |placed| {
        let swing = |vertical| Phase::Swinging { vertical, slow: placed.choice("slow"), swing: 0 };
        let phase = match placed.choice("movement") {
            Movement::Still => Phase::Still,
            Movement::Sideways => swing(false),
            Movement::UpAndDown => swing(true),
            Movement::Falls => Phase::Loose,
            Movement::Rises => Phase::Switched { channel: placed.number("channel") as u8 },
        };
        let height = if placed.choice::<Shape>("shape") == Shape::Block { placed.number("height") } else { 0 };
        Platform {
            phase,
            home: (placed.position().x as i16, placed.position().y as i16),
            travel: placed.number("travel") as i16,
            reversed: placed.choice("reversed"),
            size: Size::new((placed.number("width") / 2) as u8, (height / 2) as u8),
            pillar: placed.choice::<Shape>("shape") == Shape::Pillar,
            load: Load::default(),
        }
        .into()
    },
};

rule_group! {
    Differences {
        /// When a ledge looks for the player. Before moving, it holds a rider 1 pixel higher, and carries him for
        /// the frame in which he leaves too.
        meets_player: Meeting = Meeting::BeforeMoving, S2 = Meeting::AfterMoving;
        /// How many pixels below the lowest view a falling platform goes.
        pit_depth: u8 = 0, S2 = 64;
    }
}

choice! {
    pub(crate) enum Meeting {
        BeforeMoving = "before_moving",
        AfterMoving = "after_moving",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Still,
    /// At the usual pace it follows `swing`, its copy of the oscillator from the frame before.
    Swinging {
        vertical: bool,
        slow: bool,
        swing: u8,
    },
    /// It will fall once it has been stood on.
    Loose,
    Giving {
        frames_left: u8,
    },
    Falling {
        solid_frames: u8,
    },
    /// It has reached the pit, and goes in its next turn.
    Fallen,
    Switched {
        channel: u8,
    },
    Starting {
        frames_left: u8,
    },
    Rising,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Platform {
    phase: Phase,
    home: (i16, i16),
    travel: i16,
    reversed: bool,
    /// A ledge has no height.
    size: Size,
    pillar: bool,
    load: Load,
}

impl Platform {
    fn sag(&self) -> i32 {
        self.load.sag() * DEEPEST_SAG / 256
    }

    /// How far from home it is when an oscillator that swings about `middle` is at `value`.
    #[inline(always)]
    fn swung(&self, value: i32, middle: i32) -> i32 {
        let offset = if self.reversed { middle - value } else { value - middle };
        (offset * i32::from(self.travel)).div_euclid(2 * middle)
    }

    fn fall(solid_frames: u8, body: &mut Body, cx: &mut Context) -> Phase {
        cx.each_player(body, |body, cx| {
            if solid_frames == 1 && cx.drop_rider(body) {
                cx.player.motion.y_speed = body.motion.y_speed;
                cx.player.status = Status::Normal;
            }
        });
        body.motion.fall(Motion::GRAVITY);
        let pit = cx.camera.bounds.bottom + VIEW_HEIGHT + i32::from(cx.rules.platform.pit_depth);
        if body.y() > pit { Phase::Fallen } else { Phase::Falling { solid_frames: solid_frames.saturating_sub(1) } }
    }

    /// Moves it along its path.
    fn follow_path(&mut self, body: &mut Body, cx: &mut Context) {
        let (home_x, home_y) = (i32::from(self.home.0), i32::from(self.home.1));
        self.phase = match self.phase {
            Phase::Swinging { vertical, slow, swing } => {
                let oscillators = &cx.shared.oscillators;
                let offset = match slow {
                    true => self.swung(oscillators.slow.get(), SLOW_MIDDLE),
                    false => self.swung(swing.into(), USUAL_MIDDLE),
                };
                if vertical {
                    body.motion.y.set(home_y + offset)
                } else {
                    body.motion.x.set(home_x + offset)
                }
                Phase::Swinging { vertical, slow, swing: oscillators.wide.get() as u8 }
            }
            Phase::Loose if body.is_ridden() => {
                cx.events.raise(Event::Creak);
                Phase::Giving { frames_left: FRAMES_BEFORE_FALL }
            }
            Phase::Giving { frames_left: ..=1 } => {
                cx.events.raise(Event::Thud);
                Phase::Falling { solid_frames: SOLID_FALL_FRAMES }
            }
            Phase::Giving { frames_left } => Phase::Giving { frames_left: frames_left - 1 },
            Phase::Falling { solid_frames } => Self::fall(solid_frames, body, cx),
            Phase::Switched { channel } if cx.is_switched_on(channel) => {
                Phase::Starting { frames_left: FRAMES_BEFORE_RISE }
            }
            Phase::Starting { frames_left: ..=1 } => Phase::Rising,
            Phase::Starting { frames_left } => Phase::Starting { frames_left: frames_left - 1 },
            Phase::Rising => {
                let left = body.y() - (home_y - i32::from(self.travel));
                body.motion.y.shift(-left.min(RISE_SPEED));
                if left > RISE_SPEED { Phase::Rising } else { Phase::Still }
            }
            _ => return,
        };
    }

    /// Moves and sags, and says how far it went to the right.
    fn advance(&mut self, ridden: bool, body: &mut Body, cx: &mut Context) -> i32 {
        let from_x = body.x();
        let sags = ridden || self.load.is_strained();
        if sags {
            body.motion.y.shift(-self.sag());
            self.load.bear(ridden);
        }
        self.follow_path(body, cx);
        if sags {
            body.motion.y.shift(self.sag());
        }
        body.x() - from_x
    }

    fn meet_then_move(&mut self, body: &mut Body, cx: &mut Context) {
        let size = Size::new(self.size.width, TOP as u8);
        let ridden = self.load.meet_player(body, size, cx);
        let moved_x = self.advance(ridden || body.follower.stood_on, body, cx);
        cx.for_follower(body, |body, cx| cx.platform(body, size.width.into(), TOP + 1, moved_x));
        if ridden {
            cx.carry_on_ledge(body, size, moved_x);
        }
    }

    fn move_then_meet(&mut self, body: &mut Body, cx: &mut Context) {
        let moved_x = self.advance(body.is_ridden(), body, cx);
        match self.size.height {
            0 => cx.platform(body, self.size.width.into(), TOP, moved_x),
            height => cx.solid(body, Solid::new(self.size.width.into(), height.into()), moved_x),
        };
    }

    /// Past being solid. Whoever landed in its very last solid frame is let go here.
    fn plummet(&mut self, body: &mut Body, cx: &mut Context) {
        cx.drop_rider(body);
        body.motion.y.shift(-self.sag());
        self.phase = Self::fall(0, body, cx);
        body.motion.y.shift(self.sag());
    }
}

/// The centres of pictures that cover `radius` each way, overlapping if they must, from the last to the first.
fn cover(radius: u8, picture: u8) -> impl Iterator<Item = i32> {
    let (gaps, end) = (i32::from(radius.div_ceil(picture).max(1)) - 1, i32::from(radius.saturating_sub(picture)));
    (0..=gaps).map(move |number| end - 2 * end * number / gaps.max(1))
}

impl Behaviour for Platform {
    const NAME: &'static str = "platform";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        let is_ledge = self.size.height == 0;
        match self.phase {
            Phase::Fallen => {
                cx.loader.release(body);
                return cx.destroy();
            }
            Phase::Falling { solid_frames: 0 } => self.plummet(body, cx),
            _ if is_ledge && cx.rules.platform.meets_player == Meeting::BeforeMoving => self.meet_then_move(body, cx),
            _ => self.move_then_meet(body, cx),
        }
        body.exact_height = !is_ledge;
        body.show(self.size);
        if matches!(self.phase, Phase::Still | Phase::Loose) && self.load == Load::default() {
            body.rest(self.size.width.into());
        }
        let swing = if let Phase::Swinging { vertical: false, .. } = self.phase { self.travel / 2 } else { 0 };
        cx.unload_wide_if_far(body, self.home.0.into(), i32::from(swing) + i32::from(self.size.width));
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let (age, shake) = match self.phase {
            Phase::Swinging { .. } | Phase::Starting { .. } | Phase::Rising => (canvas.frame, 0),
            Phase::Giving { frames_left } => (0, i32::from(frames_left / 2 % 2) * 2 - 1),
            _ => (0, 0),
        };
        let (height, drop) = if self.pillar { (PILLAR, i32::from(PILLAR) - TOP) } else { (self.size.height, 0) };
        let animation = if height == 0 { "small" } else { "large" };
        for y in cover(height, PICTURE.height).map(|y| y + drop) {
            for x in cover(self.size.width, PICTURE.width) {
                canvas.add(Sprite::new("platform", animation, body.position().offset(x + shake, y), age));
            }
        }
    }
}
