//! A world that makes moves, and the little that the search needs to know of it after each.

use groundspeed::{Era, Input, PlayerView, Snapshot, Warp, World};

use crate::board::Board;
use crate::deeds::Deeds;
use crate::dice::hash;
use crate::goal::is_failure;
use crate::guide::Guide;
use crate::moves::Move;

#[derive(Clone, Copy)]
pub struct Moment {
    /// Frames since the start of the search.
    pub frame: usize,
    pub player: PlayerView,
    pub era: Era,
    pub warp: Option<Warp>,
    pub has_rings: bool,
    pub deeds: Deeds,
    /// A hash of roughly where the pushable blocks nearby are.
    pub blocks: u64,
    pub last: Move,
    /// How far along the guide's route it is.
    pub waypoint: usize,
    /// Pixels still to go, less the worth of its deeds.
    pub estimate: i32,
}

/// A moment that can be gone back to.
pub struct Saved {
    pub moment: Moment,
    snapshot: Snapshot,
}

#[derive(PartialEq, Eq)]
pub enum Fate {
    Alive,
    /// Dead, or too late to beat the record.
    Lost,
    Arrived,
}

pub struct Walker<'a> {
    pub now: Moment,
    guide: Guide<'a>,
    /// Frames simulated that the board has not been told of.
    pub unpaid: u64,
    board: &'a Board<'a>,
    world: World,
}

impl<'a> Walker<'a> {
    pub fn new(board: &'a Board<'a>, guide: Guide<'a>) -> Self {
        let world = board.start.clone();
        let now = Moment {
            frame: 0,
            player: world.player(),
            era: world.era(),
            warp: None,
            has_rings: false,
            deeds: Deeds::default(),
            blocks: 0,
            last: Move::default(),
            waypoint: 0,
            estimate: 0,
        };
        let mut walker = Self { now, guide, unpaid: 0, board, world };
        walker.look_round();
        walker
    }

    pub fn save(&self) -> Box<Saved> {
        Box::new(Saved { moment: self.now, snapshot: self.world.snapshot() })
    }

    pub fn restore(&mut self, saved: &Saved) {
        self.now = saved.moment;
        self.world.restore(&saved.snapshot);
    }

    pub fn make(&mut self, chosen: Move) -> Fate {
        self.now.last = chosen;
        match self.play(chosen.inputs(self.board.options.actions)) {
            Fate::Alive if self.now.frame >= self.board.record() => Fate::Lost,
            fate => fate,
        }
    }

    pub fn play(&mut self, inputs: impl Iterator<Item = Input>) -> Fate {
        for input in inputs {
            let events = self.world.step(input);
            self.now.frame += 1;
            self.unpaid += 1;
            if is_failure(events) {
                return Fate::Lost;
            }
            if self.board.goal.is_reached(&self.world, events) {
                self.look_round();
                return Fate::Arrived;
            }
            self.now.deeds.note(events, &self.world, &self.board.buttons);
        }
        self.look_round();
        Fate::Alive
    }

    fn look_round(&mut self) {
        let (now, world) = (&mut self.now, &self.world);
        (now.player, now.era, now.has_rings, now.blocks) = (world.player(), world.era(), world.rings() > 0, 0);
        now.warp = world.warp();
        if self.board.has_blocks {
            world.objects(|object| {
                if object.kind == "pushable_block" {
                    now.blocks ^= hash([object.position.x >> 4, object.position.y >> 5].map(|part| part as u64));
                }
            });
        }
        self.guide.assess(now);
    }
}
