//! The games' numbers, with their truncation and wrapping.

mod angle;
mod motion;
mod random;

pub use angle::Angle;
pub(crate) use angle::{Direction, ONE, precise_sine};
pub use motion::Point;
pub(crate) use motion::{Motion, Speed};
pub(crate) use random::Random;

/// `range.contains(&value)` in one comparison, for a range that is not inside out.
#[inline(always)]
pub(crate) fn is_within(value: i32, range: std::ops::Range<i32>) -> bool {
    (value.wrapping_sub(range.start) as u32) < range.end.wrapping_sub(range.start) as u32
}

/// `distance.abs() <= reach` in one comparison, for a reach that is not negative.
#[inline(always)]
pub(crate) fn is_near(distance: i32, reach: i32) -> bool {
    distance.wrapping_add(reach) as u32 <= 2 * reach as u32
}
