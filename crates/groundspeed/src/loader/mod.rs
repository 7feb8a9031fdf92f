//! The loader, which makes objects as the camera nears them, and remembers what became of them.

mod miscount;
#[cfg(test)]
mod tests;

use std::ops::Range;

use crate::camera::Camera;
use crate::level::{Entry, MOST_ENTRIES};
use crate::object::{Body, Object};
use crate::objects::State;
use crate::objects::flower::Flower;
use crate::pool::Pool;
use crate::rules::{LoaderWindow, RingStore};
use crate::travel::Travel;
use crate::{Era, Level, Rules};
use miscount::Miscount;

const STRIP: i32 = 128;
/// Set in an entry's memory while its object exists, and for good once that is destroyed.
const TAKEN: u8 = 0x80;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Loader {
    /// The layout's entries from `first` up to `end` are those that the camera has reached.
    first: u16,
    end: u16,
    /// The camera's strips when the loader last ran. There is no column before its first run.
    column: Option<i32>,
    row: i32,
    memory: [u8; MOST_ENTRIES],
    miscount: Miscount,
}

impl Loader {
    pub const NEW: Self =
        Self { first: 0, end: 0, column: None, row: 0, memory: [0; MOST_ENTRIES], miscount: Miscount::NONE };

    /// The x at which objects exist while the camera is in `column`.
    pub fn span(column: i32) -> Range<i32> {
        column - STRIP..column + 5 * STRIP
    }

    /// Lets the entry that `body` came from be loaded again.
    pub fn release(&mut self, body: &Body) {
        if let Some(entry) = body.entry {
            self.memory[usize::from(entry)] &= !TAKEN;
        }
    }

    /// The same for something that keeps its own record of being used up. A loader that goes by area would make a
    /// second one when the camera moved up or down, so under that it waits to be unloaded.
    pub fn release_early(&mut self, body: &Body, rules: &Rules) {
        if rules.objects.loader == LoaderWindow::Columns {
            self.release(body);
        }
    }

    /// The 7 bits that the entry of `body` keeps while it is unloaded.
    pub fn recall(&self, body: &Body) -> u8 {
        body.entry.map_or(0, |entry| self.memory[usize::from(entry)] & !TAKEN)
    }

    pub fn remember(&mut self, body: &Body, bits: u8) {
        if let Some(entry) = body.entry {
            let memory = &mut self.memory[usize::from(entry)];
            *memory = (*memory & TAKEN) | (bits & !TAKEN);
        }
    }

    /// Begins again in another time, where the rings that were taken in earlier ones are gone too.
    pub fn move_to(&mut self, level: &Level) {
        *self = Self { memory: self.memory, ..Self::NEW };
        let (entries, part) = (level.entries(), level.memory_part());
        for index in (0..entries.len()).filter(|&index| matches!(entries[index].object.state, State::Ring(_))) {
            for earlier in 0..part {
                self.memory[part * entries.len() + index] |= self.memory[earlier * entries.len() + index] & !TAKEN;
            }
        }
    }

    #[inline]
    pub fn update(&mut self, level: &Level, rules: &Rules, camera: &Camera, travel: &Travel, pool: &mut Pool) {
        let (column, row) = (camera.column(), camera.position.y & -STRIP);
        if self.column != Some(column) || self.row != row {
            let (entries, at_peace) = (level.entries(), travel.is_at_peace());
            let first_memory = (level.memory_part() * entries.len()) as u16;
            self.follow(&mut Job { entries, era: level.era(), at_peace, first_memory, rules, pool }, column, row);
        }
    }

    #[inline(never)]
    fn follow(&mut self, job: &mut Job, column: i32, row: i32) {
        let by_area = job.goes_by_area();
        let heights = if by_area { row - STRIP..row + 4 * STRIP + 1 } else { i32::MIN..i32::MAX };
        let span = Self::span(column);
        job.pool.wake_all();
        match self.column {
            None => {
                self.first = job.count_before(span.start);
                (self.end, self.row) = (self.first, row);
                self.load_rightwards(job, span, heights);
            }
            Some(before) if column > before => self.load_rightwards(job, span, heights),
            Some(before) if column < before => self.load_leftwards(job, span, heights),
            Some(_) => {}
        }
        if by_area && row != self.row {
            let top = if row < self.row { row - STRIP } else { row + 3 * STRIP };
            for index in self.first..self.end {
                if (top..=top + STRIP).contains(&job.entry(index).object.body.y()) {
                    self.load(job, index, self.miscount.record_leftwards(job, index), &(i32::MIN..i32::MAX));
                }
            }
        }
        (self.column, self.row) = (Some(column), row);
    }

    /// With the pool full it stops, and takes up the same entry when the camera next moves on.
    fn load_rightwards(&mut self, job: &mut Job, span: Range<i32>, heights: Range<i32>) {
        let end = job.count_before(span.end);
        while self.end < end && !job.has_to_stop() {
            let record = self.miscount.record_rightwards(job, self.end);
            if !self.load(job, self.end, record, &heights) {
                self.miscount.slip(job, self.end);
                break;
            }
            self.end += 1;
        }
        self.first = self.first.max(job.count_before(span.start));
    }

    /// An entry on the very first pixel of the span is left for later, as in the games.
    fn load_leftwards(&mut self, job: &mut Job, span: Range<i32>, heights: Range<i32>) {
        let first = if span.start < 0 { self.first } else { job.count_before(span.start + 1) };
        while self.first > first && !job.has_to_stop() {
            let index = self.first - 1;
            if !self.load(job, index, self.miscount.record_leftwards(job, index), &heights) {
                break;
            }
            let steps_back = job.has_to_stop() && self.miscount.slip(job, index);
            self.first = if steps_back { job.past_the_next(index) } else { index };
        }
        self.end = self.end.min(job.count_before(span.end));
    }

    /// Makes an entry's object if it is due, going by the memory of the entry `record`. False means that there was no
    /// slot for it.
    fn load(&mut self, job: &mut Job, index: u16, record: u16, heights: &Range<i32>) -> bool {
        let (entry, record) = (*job.entry(index), (job.first_memory + record) % MOST_ENTRIES as u16);
        let memory = &mut self.memory[usize::from(record)];
        let remembered = entry.remember || job.goes_by_area();
        let near = entry.any_height || heights.contains(&entry.object.body.y());
        if !job.takes_slot(&entry) || !entry.eras.contains(job.era) || !near || (remembered && *memory & TAKEN != 0) {
            return true;
        }
        let mut object = entry.object;
        object.body.entry = remembered.then_some(record);
        if job.at_peace && entry.is_enemy {
            object = Object { body: Flower::body_for(&object.body), state: Flower::FROM_ENEMY.into() };
        }
        let loaded = job.pool.insert_from(0, object, job.rules).is_some();
        if remembered && (loaded || (job.miscounts(index) && !job.goes_by_area())) {
            *memory |= TAKEN;
        }
        loaded
    }
}

struct Job<'a> {
    entries: &'a [Entry],
    era: Era,
    /// Enemies load as flowers.
    at_peace: bool,
    /// Where the memory of this time zone begins.
    first_memory: u16,
    rules: &'a Rules,
    pool: &'a mut Pool,
}

impl Job<'_> {
    fn goes_by_area(&self) -> bool {
        self.rules.objects.loader == LoaderWindow::Area
    }

    /// A loader that goes by area finds a slot before it looks at an entry, so without one it passes over none.
    fn has_to_stop(&self) -> bool {
        self.goes_by_area() && self.pool.is_full(self.rules)
    }

    fn takes_slot(&self, entry: &Entry) -> bool {
        match entry.object.state {
            State::Ring(_) => self.rules.rings.kept_as != RingStore::Field,
            State::CameraZone(_) | State::RollArea(_) => false,
            _ => true,
        }
    }

    fn entry(&self, index: u16) -> &Entry {
        &self.entries[usize::from(index)]
    }

    fn count_before(&self, x: i32) -> u16 {
        self.entries.partition_point(|entry| entry.object.body.x() < x) as u16
    }
}
