//! Going on with acts whose files have changed.

use groundspeed::World;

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
        let (mut world, act) = (self.world().clone(), self.act());
        // A hero of another size, with other moves, cannot take over halfway through a move.
        if world.player().character != act.setup.character {
            let mut setup = act.setup;
            (setup.start, setup.rings) = (Some(world.player().position), world.rings() as u16);
            (setup.score, setup.lives) = (world.score(), world.lives().try_into().unwrap_or(u8::MAX));
            (setup.camera, setup.time_zone) = (None, Some(world.time_zone()));
            world = World::with_setup(act.level.clone(), act.rules, &setup);
        }
        world.change_level(act.level.clone(), act.rules);
        (self.deck.timeline, self.reloaded, self.life_lost_at) = (Timeline::new(world), true, None);
    }
}
