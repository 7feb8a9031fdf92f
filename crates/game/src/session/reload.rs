//! Going on with acts whose files have changed.

use super::{Session, in_order};
use crate::Act;
use crate::timeline::Timeline;

impl Session {
    /// Goes on with new versions of the acts. The player stays where he is, and every object starts afresh.
    ///
    /// No replay could repeat the rest of this attempt, so nothing more is recorded until the act starts again.
    pub fn reload(&mut self, first: Act, later: Vec<Act>) {
        let old = std::mem::replace(&mut self.acts, in_order(first, later));
        for (new, old) in self.acts.iter_mut().zip(&old) {
            (new.setup.score, new.setup.lives) = (old.setup.score, old.setup.lives);
        }
        if self.current >= self.acts.len() {
            return self.begin(0, None);
        }
        let mut world = self.world().clone();
        world.change_level(self.act().level.clone(), self.act().rules);
        (self.timeline, self.reloaded, self.life_lost_at) = (Timeline::new(world), true, None);
    }
}
