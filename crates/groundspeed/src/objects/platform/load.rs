//! What platforms share with bridges, lifts and other things that are ridden.

use crate::context::Context;
use crate::object::{Body, Size};
use crate::objects::State;
use crate::{Angle, OutlineKind};

/// An object is kept until it is at least this far beside the view.
const KEPT_MARGIN: i32 = 128;

/// A rider's weight on something that gives under it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Load {
    /// Frames for which it has built up.
    strain: u8,
    /// It holds a rider, under the rules in which it keeps count of that itself.
    pub holds: bool,
}

impl Load {
    const FULL_STRAIN: u8 = 16;

    pub fn bear(&mut self, ridden: bool) {
        self.strain = if ridden { (self.strain + 1).min(Self::FULL_STRAIN) } else { self.strain.saturating_sub(1) };
    }

    pub fn is_strained(self) -> bool {
        self.strain > 0
    }

    /// How much of its full sag it has, in 256ths.
    pub fn sag(self) -> i32 {
        Angle(self.strain * 4).sin()
    }

    /// Only a monitor, or something else that is solid from above alone, takes a rider away. A solid box has to share him.
    pub fn still_holds(&mut self, body: &Body, cx: &Context) -> bool {
        if self.holds && !body.stood_on {
            let host = cx.player.standing_on.and_then(|slot| cx.pool.get(slot)).map(|host| &host.state);
            use State::{Bridge, CollapsingLedge, Monitor, Platform, Seesaw, SkiLift, Swing};
            self.holds = !matches!(
                host,
                Some(Bridge(_) | CollapsingLedge(_) | Monitor(_) | Platform(_) | Seesaw(_) | SkiLift(_) | Swing(_))
            );
        }
        self.holds
    }

    /// Catches the player or lets him go, before a ledge moves. If he rode it until now, it still has to carry him.
    pub fn meet_player(&mut self, body: &mut Body, size: Size, cx: &mut Context) -> bool {
        let (span, ridden) = (-i32::from(size.width)..size.width.into(), self.still_holds(body, cx));
        self.holds =
            if ridden { !cx.leave_if_off(body, span) } else { cx.catch(body, span, body.y() - i32::from(size.height)) };
        ridden
    }
}

impl Context<'_> {
    /// Unloads something that reaches `reach` to each side of `x`, but not while its end could be in view.
    pub(crate) fn unload_wide_if_far(&mut self, body: &Body, x: i32, reach: i32) -> bool {
        let overhang = (reach - KEPT_MARGIN).max(0);
        self.unload_if_far(body, self.camera.position.x.clamp(x - overhang, x + overhang))
    }

    /// Keeps a rider 1 pixel above a ledge that met him before it moved.
    pub(crate) fn carry_on_ledge(&mut self, body: &Body, size: Size, moved_x: i32) {
        let (width, top) = (i32::from(size.width), i32::from(size.height));
        self.outline(OutlineKind::Solid, body.position(), -width..width, -top..1 - top);
        self.carry(body.y() - top - 1, moved_x);
    }

    /// Empties the slots that hold parts of the running object.
    pub(crate) fn remove_parts(&mut self, is_part: impl Fn(&State) -> bool) {
        for slot in self.pool.used() {
            if self.pool.get(slot).is_some_and(|object| is_part(&object.state)) {
                self.pool.remove(slot);
            }
        }
    }

    /// Puts the rider of `body` in the air, and says whether there was one.
    pub(crate) fn drop_rider(&mut self, body: &mut Body) -> bool {
        self.for_follower(body, |body, cx| cx.drop_rider(body));
        let ridden = std::mem::take(&mut body.stood_on);
        if ridden {
            (self.player.standing_on, self.player.airborne) = (None, true);
        }
        ridden
    }
}
