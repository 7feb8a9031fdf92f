//! When the turns of an object that waits for the player can be skipped.

/// The side of a column on which the player has to stay for an object to rest, in the form that is quickest to test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rest {
    /// All ones if he has to stay to the left, which turns the comparison round.
    side: i16,
    limit: i16,
}

impl Default for Rest {
    fn default() -> Self {
        Self::NONE
    }
}

impl Rest {
    pub const NONE: Self = Self { side: 0, limit: i16::MAX };

    /// It counts from the object until `face` is called.
    pub fn beyond(reach: i32) -> Self {
        Self { side: 0, limit: reach.min(i16::MAX.into()) as i16 }
    }

    /// Ends the turn of an object at `x`.
    #[inline(always)]
    pub fn face(&mut self, x: i32, player_x: i32) {
        if self.limit != i16::MAX {
            let side = -i32::from(player_x < x);
            *self = Self { side: side as i16, limit: ((x ^ side) as i16).saturating_add(self.limit) };
        }
    }

    #[inline(always)]
    pub fn lasts(self, player_x: i32) -> bool {
        (player_x as i16 ^ self.side) > self.limit
    }
}

#[cfg(test)]
mod tests {
    use super::Rest;
    use crate::testing::Yard;
    use crate::{Input, Rules};

    #[test]
    fn it_ends_when_a_snapshot_is_restored_under_other_rules() {
        let mut world = Yard::new().place("monitor", 1120, 800).world(Rules::S1);
        (0..5).for_each(|_| _ = world.step(Input::NONE));
        let resting = world.snapshot();
        world.change_rules(Rules::S2);
        world.restore(&resting);
        let mut skipping_none = world.clone();
        world.step(Input::NONE);
        skipping_none.step_with_outlines(Input::NONE, &mut Vec::new());
        assert_eq!(world.state_hash(), skipping_none.state_hash());
    }

    #[test]
    fn it_lasts_while_the_player_stays_out_of_reach_on_his_side() {
        for (player_x, lasting) in [(0, [true, false, false, false]), (2000, [false, false, false, true])] {
            let mut rest = Rest::beyond(50);
            rest.face(1000, player_x);
            assert_eq!([949, 950, 1050, 1051].map(|x| rest.lasts(x)), lasting);
        }
        assert!(!Rest::NONE.lasts(i16::MAX.into()));
    }
}
