//! The other way of being solid: a box that meets the player afresh in every frame, even while he stands on it.

use super::{Contact, SIDE_REACH, Solid, depth};
use crate::context::Context;
use crate::math::{Direction, Speed};
use crate::object::{Body, Size};
use crate::player::{Control, FLASHING_FRAMES, Status};
use crate::terrain::Face;
use crate::{Angle, OutlineKind};

/// A box reaches this much further than its radii, to the player's centre and to his head and feet.
const SIDE_MARGIN: i32 = SIDE_REACH - 1;
const END_MARGIN: i32 = 2;
/// A side that he overlaps by no more than this lets him through.
const CORNER: i32 = 4;
/// An underside that presses a player further than this into the ground crushes him.
const CRUSH_DEPTH: i32 = 6;

/// Which faces of a box meet the player, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Faces {
    All,
    /// Only the top, and not while he rises.
    Top,
    /// The top and underside let a curled player in.
    Monitor,
    /// The sides meet only a player on the ground, and the top holds him even below the floor.
    Spring {
        has_underside: bool,
        /// Landing on it leaves his ground speed as it was.
        keeps_ground_speed: bool,
    },
}

impl Context<'_> {
    /// Makes `body`, which keeps still, a solid box for this frame. It serves only the player whose turn it is.
    #[inline]
    pub fn solid_afresh(&mut self, body: &mut Body, size: Size, faces: Faces) -> Contact {
        let (width, height) = (i32::from(size.width), i32::from(size.height));
        self.outline(OutlineKind::Solid, body.position(), -width..width + 1, -height..height + 1);
        if body.on_screen { self.meet_afresh(body, (width, height), faces) } else { self.lose_touch(body) }
    }

    /// The same for an object that was made for the other routine: it may move, and takes its rider along.
    pub(super) fn carry_and_meet_afresh(&mut self, body: &mut Body, solid: &Solid, moved_x: i32) -> Contact {
        body.stood_on &= self.player.standing_on == Some(body.slot);
        if solid.needs_screen && !body.on_screen {
            return self.lose_touch(body);
        }
        if body.stood_on && !self.player.airborne {
            self.carry(body.y() - solid.height, moved_x);
        }
        let (before, speeds) = (self.player.y(), (self.player.motion.x_speed, self.player.ground_speed));
        let contact = self.meet_afresh(body, (solid.reach - SIDE_REACH, solid.height), Faces::All);
        if contact == (Contact::Side { depth: 0 }) {
            // A block that is pushed counts on a mere touch leaving his speed alone.
            (self.player.motion.x_speed, self.player.ground_speed) = speeds;
        } else if contact == Contact::Bottom && !self.player.airborne && self.player.y() - before > CRUSH_DEPTH {
            self.player.motion.y.set(before);
            self.kill_player();
        }
        contact
    }

    fn meet_afresh(&mut self, body: &mut Body, (width, height): (i32, i32), faces: Faces) -> Contact {
        let player = &mut *self.player;
        let (dx, dy) = (player.x() - body.x(), player.y() - body.y());
        let (x_reach, y_reach) = (width + SIDE_MARGIN, height + player.radii.height + END_MARGIN);
        let overlaps = (-x_reach..x_reach).contains(&dx) && (-y_reach..y_reach).contains(&dy);
        if !overlaps || player.status.is_dead() || player.control == Control::Helpless {
            return self.lose_touch(body);
        }
        let (x_depth, y_depth) = (depth(dx, x_reach), depth(dy, y_reach));
        let is_spring = matches!(faces, Faces::Spring { .. });
        if y_depth.abs() >= x_depth.abs() {
            let passes = faces == Faces::Top || (is_spring && player.airborne) || y_depth.abs() <= CORNER;
            return if passes { self.lose_touch(body) } else { self.push_out(body, x_depth) };
        }
        match faces {
            Faces::Monitor if player.rolling => self.lose_touch(body),
            _ if dy <= 0 && player.motion.y_speed < Speed::ZERO => self.lose_touch(body),
            _ if dy <= 0 => {
                player.motion.y.set(body.y() - height - player.radii.height);
                if !is_spring && self.lift_out_of_floor() { self.lose_touch(body) } else { self.stand_on(body, faces) }
            }
            Faces::Top | Faces::Spring { has_underside: false, .. } => self.lose_touch(body),
            _ => {
                player.motion.y.shift(-y_depth);
                player.motion.y_speed = Speed::ZERO;
                self.lose_touch(body);
                Contact::Bottom
            }
        }
    }

    /// A rider falls. A pusher keeps his pose, though he no longer pushes this.
    pub fn lose_touch(&mut self, body: &mut Body) -> Contact {
        if body.stood_on && self.player.standing_on == Some(body.slot) {
            (body.stood_on, self.player.standing_on, self.player.airborne) = (false, None, true);
        }
        body.pushed = false;
        Contact::None
    }

    fn push_out(&mut self, body: &mut Body, depth: i32) -> Contact {
        self.lose_touch(body);
        let player = &mut *self.player;
        player.motion.x.shift(-depth);
        if player.motion.x_speed == Speed::ZERO || (depth < 0) != (player.motion.x_speed < Speed::ZERO) {
            player.pushing = false;
            return Contact::Side { depth };
        }
        player.motion.x_speed = Speed::ZERO;
        if !player.airborne {
            (player.ground_speed, player.pushing, body.pushed) = (Speed::ZERO, true, true);
        }
        Contact::Side { depth }
    }

    /// Says whether his feet were inside the floor.
    fn lift_out_of_floor(&mut self) -> bool {
        let [right, left] = self.player.sensor_pair(Direction::Down).map(|foot| {
            self.level.terrain().sense_under(self.rules, self.player.layer, foot, Direction::Down, Face::Top).distance
        });
        let sunk = right.min(left).min(0);
        self.player.motion.y.shift(sunk);
        sunk < 0
    }

    fn stand_on(&mut self, body: &mut Body, faces: Faces) -> Contact {
        let arrives = self.player.standing_on != Some(body.slot);
        if arrives {
            self.change_perch(body.slot);
        }
        let player = &mut *self.player;
        if player.status == Status::Hurt {
            (player.status, player.flashing) = (Status::Normal, FLASHING_FRAMES);
        }
        player.jumping = false;
        // A spring that threw him off it never told it, and then it does not uncurl him when he comes back.
        let believed_ridden = std::mem::replace(&mut body.stood_on, true);
        if !arrives {
            return Contact::Riding;
        }
        player.standing_on = Some(body.slot);
        if !(believed_ridden && player.rolling) {
            let kept = (player.pushing, player.chain);
            player.touch_down(self.rules);
            (player.pushing, player.chain) = kept;
        }
        (player.airborne, player.angle, player.motion.y_speed) = (false, Angle(0), Speed::ZERO);
        if !matches!(faces, Faces::Spring { keeps_ground_speed: true, .. }) {
            player.ground_speed = player.motion.x_speed;
        }
        Contact::Landed
    }
}
