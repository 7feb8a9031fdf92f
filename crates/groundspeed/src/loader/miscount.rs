//! How the games' loaders lose count when the pool is full, and then mix up what they remember of their objects.
//!
//! Each edge of the loader has a place in the layout and another in a table of records. A full pool puts them out of
//! step for the rest of the life: on the right for a loader that goes by columns, and on the left for one that goes by
//! area.

use std::hash::{Hash, Hasher};

use super::Job;

/// By how many records the edge is out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Miscount(u8);

/// A loader that has kept count is wholly described without it.
impl Hash for Miscount {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        if *self != Self::NONE {
            self.0.hash(hasher);
        }
    }
}

impl Miscount {
    pub const NONE: Self = Self(0);

    /// The pool was full at the entry `index`. It says whether that has put the count out.
    pub fn slip(&mut self, job: &Job, index: u16) -> bool {
        let slips = job.miscounts(index);
        self.0 = self.0.saturating_add(slips.into());
        slips
    }

    /// The entry whose record serves for the entry `index` as it comes in on the right. It can be beyond the last.
    pub fn record_rightwards(self, job: &Job, index: u16) -> u16 {
        if self == Self::NONE || job.goes_by_area() {
            return index;
        }
        self.count_on(job, index, index..u16::MAX)
    }

    /// The same on the left, above or below.
    pub fn record_leftwards(self, job: &Job, index: u16) -> u16 {
        if self == Self::NONE || !job.goes_by_area() {
            return index;
        }
        self.count_on(job, index, (0..=index).rev())
    }

    fn count_on(self, job: &Job, index: u16, entries: impl Iterator<Item = u16>) -> u16 {
        let record = entries.filter(|&other| job.is_numbered(other)).nth(self.0.into());
        record.filter(|_| job.is_numbered(index)).unwrap_or(index)
    }
}

impl Job<'_> {
    fn is_numbered(&self, index: u16) -> bool {
        self.entries.get(usize::from(index)).is_none_or(|entry| entry.numbered && self.takes_slot(entry))
    }

    pub(super) fn miscounts(&self, index: u16) -> bool {
        self.rules.objects.miscounts_when_full && self.is_numbered(index)
    }

    /// Where the left edge of a loader that goes by area is left when the entry `index` has filled the pool.
    pub(super) fn past_the_next(&self, index: u16) -> u16 {
        let count = self.entries.len() as u16;
        (index + 1..count).find(|&next| self.is_numbered(next)).map_or(count, |next| next + 1)
    }
}
