//! What every object has, and what each kind must provide.

use crate::camera::Camera;
use crate::context::Context;
use crate::follower::Foothold;
use crate::math::{Motion, is_near, is_within};
use crate::objects::State;
use crate::player::Radii;
use crate::pool::Slot;
use crate::rest::Rest;
use crate::rules::OnScreen;
use crate::view::Canvas;
use crate::{Point, Rules, VIEW_HEIGHT, VIEW_WIDTH};

/// A kind of object. The type that implements it is the object's own state.
pub(crate) trait Behaviour: Copy + Into<State> {
    /// Its name in traces.
    const NAME: &'static str;

    /// Its turn in a frame.
    fn update(&mut self, body: &mut Body, cx: &mut Context);

    /// Called in the player's turn, if its hitbox is the first that he overlaps.
    fn touched(&mut self, _body: &mut Body, _cx: &mut Context) {}

    /// The places of any parts that it has beside its body, for traces.
    fn parts(&self, _body: &Body, _visit: &mut dyn FnMut(Point)) {}

    /// Says what it looks like. Nothing here can affect play.
    fn draw(&self, _body: &Body, _canvas: &mut Canvas) {}
}

/// Half the size of a box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Size {
    pub width: u8,
    pub height: u8,
}

impl Size {
    pub const fn new(width: u8, height: u8) -> Self {
        Self { width, height }
    }

    /// Whether this box at `at` overlaps or touches another.
    pub fn meets(self, at: Point, (centre, radii): (Point, Radii)) -> bool {
        is_near(at.x - centre.x, radii.width + i32::from(self.width))
            && is_near(at.y - centre.y, radii.height + i32::from(self.height))
    }
}

/// The part of a slot that is the same for every kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Body {
    pub motion: Motion,
    /// Turns taken so far, so 0 during the first. It stops at its greatest value.
    pub age: u16,
    /// The entry of the level's layout that it was loaded from.
    pub entry: Option<u16>,
    pub hitbox: Option<Size>,
    /// The box for which it is tested for being on screen.
    pub extent: Size,
    /// The test uses the height of `extent` under every rule.
    pub exact_height: bool,
    /// It has asked for that test.
    pub shown: bool,
    /// The result of the latest test.
    pub on_screen: bool,
    /// The player stands on it.
    pub stood_on: bool,
    /// The player pushes it.
    pub pushed: bool,
    pub follower: Foothold,
    /// The player never balances at its edges, which are otherwise those of `extent`.
    pub edgeless: bool,
    /// It is a shot that an elemental shield, a flight or a glide turns away, in place of `touched`.
    pub deflectable: bool,
    /// It has been turned away: its speeds have been set, and its hitbox no longer counts.
    pub deflected: bool,
    /// It does not touch a player who has the fire shield.
    pub fiery: bool,
    pub rest: Rest,
    pub slot: Slot,
    pub flip_x: bool,
    pub flip_y: bool,
}

impl Body {
    pub fn at(point: Point) -> Self {
        Self { motion: Motion::at(point), ..Self::default() }
    }

    pub fn x(&self) -> i32 {
        self.motion.x.pixel()
    }

    pub fn y(&self) -> i32 {
        self.motion.y.pixel()
    }

    pub fn position(&self) -> Point {
        self.motion.position()
    }

    #[inline(always)]
    pub fn grow_older(&mut self) {
        self.age = self.age.saturating_add(1);
    }

    /// -1 if it is flipped left to right, otherwise 1.
    pub fn x_sign(&self) -> i32 {
        if self.flip_x { -1 } else { 1 }
    }

    /// Whether this is its first turn.
    pub fn is_new(&self) -> bool {
        self.age == 0
    }

    /// Asks for `on_screen` to be brought up to date by its next turn. Without this it stays as it is.
    pub fn show(&mut self, extent: Size) {
        (self.extent, self.shown) = (extent, true);
    }

    /// Ends a turn with the promise that, until the player comes near `radius` in x, passes it, touches it or takes the
    /// camera to another column, every turn would be the same and change nothing. Those turns are then skipped.
    ///
    /// A step with outlines skips none, which is how tests hold objects to the promise.
    pub fn rest(&mut self, radius: i32) {
        const NEAR: i32 = 48;
        self.rest_beyond(radius + NEAR);
    }

    /// The same promise, from an object that does not mind how near he is.
    pub fn rest_until_passed(&mut self) {
        self.rest_beyond(1);
    }

    #[inline]
    fn rest_beyond(&mut self, reach: i32) {
        if !(self.is_new() || self.stood_on || self.pushed) {
            self.rest = Rest::beyond(reach);
            // It is about to be worked out afresh, and must not depend on which turns were skipped.
            self.on_screen &= !self.shown;
        }
    }

    /// What `on_screen` is due to become. Neither it nor the camera moves between the end of a frame and its turn, so
    /// the test can wait until then and saves a pass over the pool.
    #[inline]
    pub fn was_seen(&self, camera: &Camera, rules: &Rules) -> bool {
        if self.shown { self.is_in_view(camera, rules) } else { self.on_screen }
    }

    #[inline]
    pub fn is_in_view(&self, camera: &Camera, rules: &Rules) -> bool {
        let corner = if rules.objects.seen_before_scrolling { camera.previous } else { camera.position };
        let width = i32::from(self.extent.width);
        is_within(self.x() - corner.x, -width..VIEW_WIDTH + width) && {
            let own_height = self.exact_height || rules.objects.on_screen == OnScreen::OwnHeight;
            let height = if own_height { self.extent.height.into() } else { 32 };
            is_within(self.y() - corner.y, -height..VIEW_HEIGHT + height)
        }
    }
}

/// The contents of a slot. The alignment lets it be copied in a few whole moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(16))]
pub(crate) struct Object {
    pub body: Body,
    pub state: State,
}

impl Object {
    pub fn new(at: Point, state: impl Into<State>) -> Self {
        Self { body: Body::at(at), state: state.into() }
    }
}
