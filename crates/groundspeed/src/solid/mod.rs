//! Objects that the player stands on, pushes and is crushed by.

mod afresh;
#[cfg(test)]
mod tests;

pub(crate) use afresh::Faces;

use std::ops::Range;

use crate::context::Context;
use crate::math::Speed;
use crate::object::Body;
use crate::player::{Action, Control, PUSH_RADIUS};
use crate::{Angle, OutlineKind};

/// A box is this much wider to each side than its radius, because it is tested against the player's centre.
pub(crate) const SIDE_REACH: i32 = PUSH_RADIUS + 1;
/// The player's feet reach this far below him for a top.
const FOOT_REACH: i32 = 4;
/// A top deeper in him than this is not landed on.
const DEEPEST_LANDING: i32 = 16;
const SPARING_EDGE: i32 = 16;

/// How the player met a solid object in this frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contact {
    None,
    /// He already stood on it, and still does.
    Riding,
    Landed,
    /// He was this far inside its left side or, if negative, its right. `body.pushed` says whether he pushes.
    Side {
        depth: i32,
    },
    Bottom,
}

/// A solid box around an object's centre.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Solid {
    /// From its centre to the player's when he is against its side.
    pub reach: i32,
    pub height: i32,
    /// The height at which a rider's feet are kept.
    pub ride_height: i32,
    /// The width radius that can be landed on. A rider can walk on as far as `reach`.
    pub top_width: i32,
    /// It is solid only while `body.on_screen`.
    pub needs_screen: bool,
    /// The height of a sloped top for every two pixels, from the left end of `reach`. It is mirrored with the body.
    pub slope: Option<&'static [i8]>,
}

impl Solid {
    pub const fn new(width: i32, height: i32) -> Self {
        let (reach, ride_height) = (width + SIDE_REACH, height + 1);
        Self { reach, height, ride_height, top_width: width, needs_screen: true, slope: None }
    }

    pub const fn even_off_screen(self) -> Self {
        Self { needs_screen: false, ..self }
    }

    pub const fn sloped(self, heights: &'static [i8]) -> Self {
        Self { slope: Some(heights), ..self }.even_off_screen()
    }
}

/// The entry of a height array for a player `dx` from the centre of a top that reaches `reach` each way.
pub(crate) fn slope_height(heights: &[i8], reach: i32, dx: i32, flipped: bool) -> i32 {
    let from_start = if flipped { reach - 1 - dx } else { reach + dx };
    heights[((from_start.max(0) / 2) as usize).min(heights.len() - 1)].into()
}

/// How far a player `offset` from the centre of a box that reaches `reach` is inside its first side or, if negative, its
/// second.
#[inline]
pub(crate) fn depth(offset: i32, reach: i32) -> i32 {
    if offset <= 0 { offset + reach } else { offset - reach }
}

impl Context<'_> {
    /// The side of `body`, which the player is `depth` inside. Unlike that of a box, it leaves him where he is if he is
    /// already on his way out.
    pub fn stop_at_side(&mut self, body: &mut Body, depth: i32) {
        let player = &mut *self.player;
        if depth != 0 && (depth < 0) == (player.motion.x_speed < Speed::ZERO) {
            player.motion.x.shift(-depth);
            (player.motion.x_speed, player.ground_speed) = (Speed::ZERO, Speed::ZERO);
        }
        (body.pushed, player.pushing) = (!player.airborne, !player.airborne);
    }

    /// Makes `body` solid for this frame. It has moved `moved_x` pixels, and takes a rider with it.
    #[inline]
    pub fn solid(&mut self, body: &mut Body, solid: Solid, moved_x: i32) -> Contact {
        if self.outlines.is_some() {
            self.outline_solid(body, &solid);
        }
        if self.follower.is_some()
            && let Some(contact) = self.share_solid(body, solid, moved_x)
        {
            return contact;
        }
        let dx = self.player.x() - body.x();
        if !body.stood_on && !body.pushed && dx.abs() > solid.reach {
            return Contact::None;
        }
        self.meet_solid(body, &solid, dx, moved_x)
    }

    #[cold]
    fn outline_solid(&mut self, body: &Body, solid: &Solid) {
        let width = solid.reach - SIDE_REACH;
        match solid.slope {
            Some(heights) => self.outline_slope(body, heights, solid.reach, -width..width + 1),
            None => {
                self.outline(OutlineKind::Solid, body.position(), -width..width + 1, -solid.height..solid.height + 1)
            }
        }
    }

    pub fn outline_slope(&mut self, body: &Body, heights: &[i8], reach: i32, columns: Range<i32>) {
        if self.outlines.is_none() {
            return;
        }
        for dx in columns {
            let top = body.position().offset(dx, -slope_height(heights, reach, dx, body.flip_x));
            self.outline(OutlineKind::Solid, top, 0..1, 0..1);
        }
    }

    fn meet_solid(&mut self, body: &mut Body, solid: &Solid, dx: i32, moved_x: i32) -> Contact {
        if self.rules.solid.meets_afresh && solid.slope.is_none() {
            return self.carry_and_meet_afresh(body, solid, moved_x);
        }
        let top =
            solid.slope.map(|heights| (slope_height(heights, solid.reach, dx, body.flip_x), i32::from(heights[0])));
        if body.stood_on {
            if self.leave_if_off(body, -solid.reach..solid.reach) {
                return Contact::None;
            }
            self.carry(body.y() - top.map_or(solid.ride_height, |(height, _)| height), moved_x);
            return Contact::Riding;
        }
        // A sloped box is a level one that rises and falls with the array, from its first height.
        let centre_y = body.y() - top.map_or(0, |(height, first)| height - first);
        let half_height = solid.height + self.player.radii.height;
        let from_top = self.player.y() - centre_y + FOOT_REACH + half_height;
        let rules = &self.rules.solid;
        let uncurled = rules.underside_ignores_curl && top.is_none();
        let headroom = if uncurled { self.player.character.standing() } else { self.player.radii }.height;
        let full_height = half_height + solid.height + headroom;
        let overlaps = dx.abs() <= solid.reach && (0..full_height).contains(&from_top);
        if !overlaps || (solid.needs_screen && !body.on_screen) || self.player.control == Control::Helpless {
            return self.miss(body);
        }
        if self.player.status.is_dead() {
            return Contact::None;
        }
        let x_depth = depth(dx, solid.reach);
        let y_depth = if from_top <= half_height { from_top } else { from_top - FOOT_REACH - full_height };
        let (at_corner, rising) = (y_depth.abs() <= FOOT_REACH, self.player.motion.y_speed < Speed::ZERO);
        match y_depth {
            _ if x_depth.abs() <= y_depth.abs() && !(at_corner && rules.corners_are_top) => {
                self.meet_side(body, x_depth, y_depth)
            }
            ..0 => self.meet_bottom(body, x_depth, y_depth),
            DEEPEST_LANDING.. => self.miss(body),
            _ if (rising && !rules.top_lifts_riser) || !(-solid.top_width..solid.top_width).contains(&dx) => {
                Contact::None
            }
            _ => {
                self.player.motion.y.shift(FOOT_REACH - 1 - y_depth);
                if rising {
                    return Contact::None;
                }
                self.mount(body);
                Contact::Landed
            }
        }
    }

    fn meet_side(&mut self, body: &mut Body, depth: i32, y_depth: i32) -> Contact {
        let (player, is_wall) = (&mut *self.player, y_depth.abs() > FOOT_REACH);
        if is_wall {
            if depth != 0 && (depth < 0) == (player.motion.x_speed < Speed::ZERO) {
                (player.motion.x_speed, player.ground_speed) = (Speed::ZERO, Speed::ZERO);
            }
            player.motion.x.shift(-depth);
        }
        body.pushed = is_wall && !player.airborne;
        player.pushing = body.pushed;
        Contact::Side { depth }
    }

    fn meet_bottom(&mut self, body: &mut Body, x_depth: i32, y_depth: i32) -> Contact {
        let stopped = self.player.airborne && self.rules.solid.underside_stops_all;
        if stopped {
            self.player.ground_speed = Speed::ZERO;
        }
        let motion = &mut self.player.motion;
        if stopped || motion.y_speed < Speed::ZERO {
            motion.y.shift(-y_depth);
            motion.y_speed = Speed::ZERO;
        } else if motion.y_speed == Speed::ZERO && !self.player.airborne {
            if self.rules.solid.edges_spare && x_depth.abs() < SPARING_EDGE {
                return self.meet_side(body, x_depth, y_depth);
            }
            self.kill_player();
        }
        Contact::Bottom
    }

    /// The player is clear of `body`, which ends any push.
    pub fn miss(&mut self, body: &mut Body) -> Contact {
        if std::mem::take(&mut body.pushed) {
            self.player.pushing = false;
            let kept = match self.player.animation.action {
                Action::Roll => self.rules.solid.push_end_keeps_roll,
                Action::SpinDash => self.rules.solid.push_end_keeps_spin_dash,
                _ => false,
            };
            if !kept {
                self.player.animation.play(Action::Walk);
                self.player.animation.restart();
            }
        }
        Contact::None
    }

    /// Makes `body` a platform for this frame: solid only from above, `height` over its centre.
    pub fn platform(&mut self, body: &mut Body, width: i32, height: i32, moved_x: i32) -> Contact {
        self.for_follower(body, |body, cx| cx.platform(body, width, height, moved_x));
        if !body.stood_on {
            return if self.catch(body, -width..width, body.y() - height) { Contact::Landed } else { Contact::None };
        }
        if self.leave_if_off(body, -width..width) {
            return Contact::None;
        }
        self.outline(OutlineKind::Solid, body.position(), -width..width, -height..1 - height);
        self.carry(body.y() - height, moved_x);
        Contact::Riding
    }

    /// Lands the player on a top at `top_y`, if he comes down on it within `span` of the centre of `body`.
    #[inline]
    pub fn catch(&mut self, body: &mut Body, span: Range<i32>, top_y: i32) -> bool {
        self.outline(OutlineKind::Solid, body.position(), span.clone(), top_y - body.y()..top_y - body.y() + 1);
        let player = &mut *self.player;
        let depth = player.y() + player.radii.height + FOOT_REACH - top_y;
        let lands = span.contains(&(player.x() - body.x()))
            && (1..=DEEPEST_LANDING).contains(&depth)
            && player.motion.y_speed >= Speed::ZERO
            && player.control != Control::Helpless
            && !player.status.is_dead();
        if lands {
            player.motion.y.shift(FOOT_REACH - 1 - depth);
            self.mount(body);
        }
        lands
    }

    /// Stands the player on `body`, where he is, and takes him off any other object.
    pub fn mount(&mut self, body: &mut Body) {
        self.change_perch(body.slot);
        (self.player.standing_on, body.stood_on) = (Some(body.slot), true);
        self.player.angle = Angle(0);
        self.player.run_on_from_x_speed();
        if self.player.airborne {
            self.player.touch_down(self.rules);
        }
    }

    /// Lets a rider go if he is in the air, or outside `span` of the centre of `body`.
    pub fn leave_if_off(&mut self, body: &mut Body, span: Range<i32>) -> bool {
        let off = self.player.airborne || !span.contains(&(self.player.x() - body.x()));
        if off {
            (self.player.standing_on, body.stood_on) = (None, false);
            self.player.airborne |= self.rules.solid.leaving_starts_fall;
        }
        off
    }

    /// Keeps a rider's feet on `top_y` and moves him along.
    pub fn carry(&mut self, top_y: i32, moved_x: i32) {
        let player = &mut *self.player;
        if player.control != Control::Helpless && !player.status.is_dead() {
            player.motion.y.set(top_y - player.radii.height);
            player.motion.x.shift(moved_x);
        }
    }
}
