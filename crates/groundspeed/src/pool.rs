//! The fixed pool of object slots. Results depend on their order and on which is free.

use crate::Rules;
use crate::object::Object;
use crate::rest::Rest;

const MOST_SLOTS: usize = 112;

/// A place in the pool, counted from 0.
pub(crate) type Slot = u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pool {
    usage: Usage,
    slots: [Option<Object>; MOST_SLOTS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Usage {
    /// A bit for each slot in use.
    bits: u128,
    /// The slot after the last one in use. The lowest are taken first, so few before it are empty.
    end: Slot,
}

impl Usage {
    fn set(&mut self, slot: Slot, used: bool) {
        self.bits = (self.bits & !(1 << slot)) | (u128::from(used) << slot);
        self.end = (u128::BITS - self.bits.leading_zeros()) as Slot;
    }

    fn next_free(self, slot: Slot, rules: &Rules) -> Option<Slot> {
        let free = slot + (self.bits >> slot).trailing_ones() as Slot;
        (free < rules.objects.slots.min(MOST_SLOTS as Slot)).then_some(free)
    }

    fn slots(self) -> impl Iterator<Item = Slot> {
        (0..self.end).filter(move |slot| self.bits & (1 << slot) != 0)
    }
}

impl Pool {
    pub const EMPTY: Self = Self { usage: Usage { bits: 0, end: 0 }, slots: [None; MOST_SLOTS] };

    /// The slots in use now, in order.
    pub fn used(&self) -> impl Iterator<Item = Slot> + use<> {
        self.usage.slots()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Slot, &Object)> {
        self.used().filter_map(|slot| Some((slot, self.get(slot)?)))
    }

    pub fn get(&self, slot: Slot) -> Option<&Object> {
        self.slots.get(usize::from(slot))?.as_ref()
    }

    pub fn insert_from(&mut self, slot: Slot, object: Object, rules: &Rules) -> Option<Slot> {
        self.open().insert_from(slot, object, rules)
    }

    pub fn is_full(&self, rules: &Rules) -> bool {
        self.usage.next_free(0, rules).is_none()
    }

    pub fn wake_all(&mut self) {
        self.slots[..self.usage.end.into()].iter_mut().flatten().for_each(|object| object.body.rest = Rest::NONE);
    }

    pub fn open(&mut self) -> OpenPool<'_> {
        OpenPool { usage: &mut self.usage, before: &mut self.slots, stand_in: &mut [], after: &mut [] }
    }
}

/// The pool during a frame. It can lend an object out to run in place, while the rest stay within that one's reach.
pub(crate) struct OpenPool<'a> {
    usage: &'a mut Usage,
    before: &'a mut [Option<Object>],
    /// A copy in place of the object that is lent out, if one is.
    stand_in: &'a mut [Option<Object>],
    after: &'a mut [Option<Object>],
}

impl OpenPool<'_> {
    /// Runs `act` on the object in `slot`. If `act` says that it gave up the slot, what was put there since stays.
    ///
    /// Working on a copy would be simpler, but writing it back straight after changing it stalls the processor for
    /// longer than most objects take.
    #[inline(always)]
    pub fn lend(&mut self, slot: Slot, act: impl FnOnce(&mut Object, OpenPool) -> bool) {
        let Some((before, [place, after @ ..])) = self.before.split_at_mut_checked(slot.into()) else { return };
        let mut stand_in = [*place];
        let Some(object) = place else { return };
        if act(object, OpenPool { usage: self.usage, before, stand_in: &mut stand_in, after }) {
            [*place] = stand_in;
        }
    }

    /// The slot after the last one in use.
    pub fn end(&self) -> Slot {
        self.usage.end
    }

    /// The slots in use now, in order.
    pub fn used(&self) -> impl Iterator<Item = Slot> + use<> {
        self.usage.slots()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Slot, &Object)> {
        let places = self.before.iter().chain(&*self.stand_in).chain(&*self.after).take(self.end().into());
        places.flatten().map(|object| (object.body.slot, object))
    }

    /// The lowest slot from `slot` on whose turn is due, while none is lent out. With a player at `player_x`, the
    /// objects that rest on the way only grow older.
    #[inline]
    pub fn next_awake(&mut self, slot: Slot, player_x: Option<i32>) -> Option<Slot> {
        for place in self.before.get_mut(slot.into()..self.usage.end.into())? {
            let Some(Object { body, .. }) = place else { continue };
            if !player_x.is_some_and(|x| body.rest.lasts(x)) {
                return Some(body.slot);
            }
            body.grow_older();
        }
        None
    }

    /// The slots up to the last one in use, while none is lent out.
    pub fn all(&self) -> &[Option<Object>] {
        &self.before[..self.before.len().min(self.end().into())]
    }

    pub fn get(&self, slot: Slot) -> Option<&Object> {
        match usize::from(slot).checked_sub(self.before.len()) {
            None => self.before.get(usize::from(slot)),
            Some(0) => self.stand_in.first(),
            Some(past) => self.after.get(past - 1),
        }?
        .as_ref()
    }

    fn place(&mut self, slot: Slot) -> Option<&mut Option<Object>> {
        match usize::from(slot).checked_sub(self.before.len()) {
            None => self.before.get_mut(usize::from(slot)),
            Some(0) => self.stand_in.first_mut(),
            Some(past) => self.after.get_mut(past - 1),
        }
    }

    pub fn get_mut(&mut self, slot: Slot) -> Option<&mut Object> {
        self.place(slot)?.as_mut()
    }

    pub fn is_full(&self, rules: &Rules) -> bool {
        self.usage.next_free(0, rules).is_none()
    }

    /// Puts `object` in the lowest free slot from `slot` on, if there is one.
    pub fn insert_from(&mut self, slot: Slot, mut object: Object, rules: &Rules) -> Option<Slot> {
        let slot = self.usage.next_free(slot, rules)?;
        object.body.slot = slot;
        *self.place(slot)? = Some(object);
        self.usage.set(slot, true);
        Some(slot)
    }

    pub fn remove(&mut self, slot: Slot) {
        if let Some(place) = self.place(slot) {
            *place = None;
            self.usage.set(slot, false);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Point;
    use crate::objects::puff::Puff;

    #[test]
    fn the_lowest_free_slot_is_taken_until_none_is_left() {
        for (rules, slots) in [(Rules::S1, 96), (Rules::S2, 112), (Rules::S3, 90)] {
            let (mut pool, dust) = (Pool::EMPTY, Object::new(Point::default(), Puff::SKID_DUST));
            let taken: Vec<_> = std::iter::from_fn(|| pool.insert_from(0, dust, &rules)).collect();
            assert_eq!(taken, (0..slots).collect::<Vec<_>>());
            pool.open().remove(7);
            pool.open().remove(70);
            assert_eq!(pool.insert_from(8, dust, &rules), Some(70));
            assert_eq!(pool.insert_from(8, dust, &rules), None);
            assert_eq!(pool.insert_from(0, dust, &rules), Some(7));
        }
    }
}
