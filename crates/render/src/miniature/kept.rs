//! A cache of bounded size.

use std::hash::Hash;

use rustc_hash::FxHashMap as HashMap;

/// What an entry costs besides its pixels.
const OVERHEAD: usize = 128;

pub(super) trait Bytes {
    fn bytes(&self) -> usize;
}

/// When the entries used lately fill half its room, it forgets all the others.
pub(super) struct Kept<K, V> {
    recent: HashMap<K, V>,
    older: HashMap<K, V>,
    recent_bytes: usize,
    room: usize,
}

impl<K: Copy + Eq + Hash, V: Bytes> Kept<K, V> {
    pub fn new(room: usize) -> Self {
        Self { recent: HashMap::default(), older: HashMap::default(), recent_bytes: 0, room }
    }

    pub fn get(&mut self, key: &K) -> Option<&V> {
        match self.older.remove(key) {
            Some(value) => Some(self.get_or_make(*key, || value)),
            None => self.recent.get(key),
        }
    }

    pub fn get_or_make(&mut self, key: K, make: impl FnOnce() -> V) -> &V {
        if self.recent_bytes > self.room / 2 {
            (self.older, self.recent_bytes) = (std::mem::take(&mut self.recent), 0);
        }
        self.recent.entry(key).or_insert_with(|| {
            let value = self.older.remove(&key).unwrap_or_else(make);
            self.recent_bytes += value.bytes() + OVERHEAD;
            value
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Bytes for usize {
        fn bytes(&self) -> usize {
            *self
        }
    }

    #[test]
    fn it_stays_within_its_room_and_keeps_what_is_in_use() {
        let mut kept = Kept::new(20 * (1000 + OVERHEAD));
        kept.get_or_make(0, || 1000);
        for key in 1..500 {
            kept.get_or_make(key, || 1000);
            assert!(kept.get(&0).is_some() && kept.recent.len() + kept.older.len() <= 22);
        }
        assert!(kept.get(&1).is_none() && kept.get(&495).is_some());
    }
}
