//! Areas filed by the strips of the level that they lie in, so that a frame costs no more in a longer level.

use std::ops::Range;

/// A strip is 2 to this power pixels wide.
const SHIFT: u32 = 8;

#[derive(Clone, Debug)]
pub(crate) struct Strips<T> {
    all: Vec<T>,
    /// The first also holds whatever is left of the level.
    strips: Vec<Vec<T>>,
}

impl<T> Default for Strips<T> {
    fn default() -> Self {
        Self { all: Vec::new(), strips: Vec::new() }
    }
}

fn strip(x: i32) -> usize {
    (x >> SHIFT).max(0) as usize
}

impl<T: Copy> Strips<T> {
    pub fn add(&mut self, area: T, columns: Range<i32>) {
        let (from, to) = (strip(columns.start), strip(columns.end));
        self.strips.resize(self.strips.len().max(to + 1), Vec::new());
        self.strips[from..=to].iter_mut().for_each(|strip| strip.push(area));
        self.all.push(area);
    }

    pub fn all(&self) -> &[T] {
        &self.all
    }

    /// Those that cover the column `x` and perhaps others, in their first order.
    #[inline]
    pub fn near(&self, x: i32) -> &[T] {
        self.strips.get(strip(x)).map_or(&[], Vec::as_slice)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_area_over_a_column_is_near_it_and_distant_ones_are_not() {
        let mut strips = Strips::default();
        for (from, to) in [(-300, 10), (0, 256), (5000, 5001), (255, 900)] {
            strips.add((from, to), from..to);
        }
        for x in -1000..6000 {
            let over = |areas: &[(i32, i32)]| areas.iter().copied().filter(|it| (it.0..it.1).contains(&x)).collect();
            let [near, all]: [Vec<_>; 2] = [over(strips.near(x)), over(strips.all())];
            assert_eq!(near, all);
        }
        assert_eq!((strips.near(5000), strips.near(3000)), (&[(5000, 5001)][..], &[][..]));
    }
}
