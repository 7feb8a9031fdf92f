//! The player against the objects' hitboxes.

use super::{Radii, Shield};
use crate::context::Context;
use crate::math::Speed;
use crate::object::{Body, Object};
use crate::objects::attracted_ring;
use crate::pool::Slot;
use crate::ring_field::RingField;
use crate::rules::RingStore;
use crate::{Angle, Event, Point};

/// The box of a shield, and of the insta-shield.
pub(super) const SHIELD_REACH: Radii = Radii { width: 24, height: 24 };
const DEFLECTED_SPEED: Speed = Speed::pixels(-8);

impl Context<'_> {
    /// He takes rings, his shield turns one shot away, and then he touches one object.
    #[inline]
    pub fn touch_surroundings(&mut self) {
        if self.rules.rings.kept_as == RingStore::Field {
            if !self.level.rings().is_empty() {
                RingField::touch(self);
            }
        } else if self.player.attracts_rings() && self.player.can_take_rings() {
            attracted_ring::attract_objects(self);
        }
        if self.pool.end() > 0 {
            self.touch_objects();
        }
    }

    #[inline(never)]
    fn touch_objects(&mut self) {
        if self.player.powers.has_elemental_shield()
            && let Some(slot) = self.first_within((self.player.position(), SHIELD_REACH), |body| body.deflectable)
        {
            self.with_object(slot, |object, cx| cx.deflect(&mut object.body));
        }
        let Some(slot) = self.first_within(self.player.reach(self.rules), |_| true) else { return };
        self.player.powers.guarded = self.player.has_insta_shield(self.rules);
        self.with_object(slot, |object, cx| {
            if object.body.deflectable && cx.player.deflects() {
                cx.deflect(&mut object.body);
            } else if !(object.body.fiery && cx.player.powers.shield == Some(Shield::Fire)) {
                object.state.touched(&mut object.body, cx);
            }
        });
        self.player.powers.guarded = false;
    }

    /// The lowest slot with a hitbox that overlaps `area`.
    #[inline(always)]
    fn first_within(&self, area: (Point, Radii), wanted: impl Fn(&Body) -> bool) -> Option<Slot> {
        let rules = &self.rules.objects;
        let slots = self.pool.all();
        for place in slots {
            if let Some(Object { body: body @ Body { hitbox: Some(size), .. }, .. }) = place
                && size.meets(body.position(), area)
                && (!rules.touch_needs_screen || body.was_seen(self.camera, self.rules))
                && !body.deflected
                && wanted(body)
            {
                let earlier = slots[..body.slot.into()].iter().flatten().filter(|it| it.body.hitbox.is_some());
                return (earlier.count() < rules.most_hitboxes.into()).then_some(body.slot);
            }
        }
        None
    }

    /// Sends a shot straight away from the player.
    fn deflect(&mut self, body: &mut Body) {
        let angle = Angle::of(self.player.x() - body.x(), self.player.y() - body.y());
        body.motion.set_speeds(DEFLECTED_SPEED.scaled(angle.cos()), DEFLECTED_SPEED.scaled(angle.sin()));
        body.deflected = true;
        self.events.raise(Event::Deflect);
    }
}
