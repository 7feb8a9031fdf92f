//! The public face of the simulation.

use std::sync::Arc;

use crate::frame::State;
use crate::{Bounds, Character, Events, Input, Level, Outline, Point, Results, Rules, Shield, TimeZone, hash, outline};

/// How an act stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Progress {
    /// Under way. A death with lives left begins it again by itself.
    Playing,
    /// The player reached the goal.
    Finished,
    /// The last life is gone.
    GameOver,
}

/// The situation before the first frame. Change the fields of `Setup::default()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// Who plays.
    pub character: Character,
    /// Whether a second character follows him: the flyer, or the runner if the flyer leads.
    pub follower: bool,
    /// The player's centre, in place of the level's start.
    pub start: Option<Point>,
    /// In 256ths of a pixel a frame.
    pub ground_speed: i16,
    /// Rings held.
    pub rings: u16,
    /// The shield that he has.
    pub shield: Option<Shield>,
    /// The score so far.
    pub score: u32,
    /// Lives left, counting the present one. 0 is taken for 1.
    pub lives: u8,
    /// The camera's top-left corner, in place of one that centres the player.
    pub camera: Option<Point>,
    /// The level's frame counter.
    pub frame: u32,
    /// The counter of vertical blanks.
    pub vblank: u32,
    /// The seed of the random numbers.
    pub seed: u32,
    /// Whether what is near the camera is already there, as it is by default, or arrives at the end of the first frame.
    pub preloaded: bool,
    /// Frames for which the player and the objects run before the first, as they do behind a title card.
    pub lead_in: u8,
    /// The time zone, in place of the one that the level starts in.
    pub time_zone: Option<TimeZone>,
    /// Whether the future is good already.
    pub good_future: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            character: Character::default(),
            follower: false,
            start: None,
            ground_speed: 0,
            rings: 0,
            shield: None,
            score: 0,
            lives: 3,
            camera: None,
            frame: 0,
            vblank: 0,
            seed: 0,
            preloaded: true,
            lead_in: 0,
            time_zone: None,
            good_future: false,
        }
    }
}

/// A copy of everything in a world that changes. It means something only with the same level.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Snapshot {
    state: State,
    rules_hash: u64,
}

impl PartialEq for Snapshot {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
    }
}

/// A level being played.
#[derive(Clone, Debug)]
pub struct World {
    pub(crate) level: Arc<Level>,
    pub(crate) rules: Rules,
    rules_hash: u64,
    pub(crate) state: State,
}

impl World {
    /// A world at the start of `level`.
    pub fn new(level: Arc<Level>, rules: Rules) -> Self {
        Self::with_setup(level, rules, &Setup::default())
    }

    /// A world in a given situation.
    pub fn with_setup(level: Arc<Level>, rules: Rules, setup: &Setup) -> Self {
        Self { state: State::new(&level, &rules, setup), level, rules, rules_hash: hash::of(&rules) }
    }

    /// Runs one frame, a sixtieth of a second, with `input` held. For a follower, see [`Input::with_second_pad`].
    pub fn step(&mut self, input: Input) -> Events {
        self.state.step(&self.level, &self.rules, input, None)
    }

    /// The same, and fills `outlines` with the boxes and sensors that decided the frame.
    pub fn step_with_outlines(&mut self, input: Input, outlines: &mut Vec<Outline>) -> Events {
        outlines.clear();
        let events = self.state.step(&self.level, &self.rules, input, Some(outlines));
        outline::add_resting(&self.state, &self.level, &self.rules, outlines);
        events
    }

    /// Goes on under other rules. The player, the camera and the score stay; every object starts afresh.
    pub fn change_rules(&mut self, rules: Rules) {
        (self.rules, self.rules_hash) = (rules, hash::of(&rules));
        self.state.reload_objects(&self.level, &rules);
    }

    /// Goes on in another level, such as this one after an edit. The player and the score stay as they are, except that
    /// he is lifted out of any ground that has risen round him.
    pub fn change_level(&mut self, level: Arc<Level>, rules: Rules) {
        self.level = level;
        self.state.player.rise_out_of(self.level.terrain_during(self.state.shared.travel.era()));
        self.change_rules(rules);
        let settled = crate::objects::camera_zone::settled_camera(&self.level, self.state.player.position());
        self.state.camera.bounds = settled.bounds;
    }

    /// A copy of the present moment.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot { state: self.state, rules_hash: self.rules_hash }
    }

    /// Goes back to a snapshot of this level.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.state = snapshot.state;
        // An object that had nothing to do under other rules may have under these.
        if snapshot.rules_hash != self.rules_hash {
            self.state.pool.wake_all();
        }
    }

    /// A hash of everything that changes. Within one version of this crate it is the same on every
    /// little-endian platform.
    pub fn state_hash(&self) -> u64 {
        hash::of(&self.state)
    }

    /// The level.
    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// How the act stands.
    pub fn progress(&self) -> Progress {
        self.state.progress
    }

    /// The bonuses, from the frame in which the act is finished. Further steps count them into the score.
    pub fn results(&self) -> Option<Results> {
        self.state.results
    }

    /// The top-left corner of the view.
    pub fn camera(&self) -> Point {
        self.state.camera.position
    }

    /// The range of the camera, which objects can change.
    pub fn bounds(&self) -> Bounds {
        self.state.camera.bounds
    }

    /// The level's frame counter. It starts again with each life.
    pub fn frame(&self) -> u32 {
        self.state.clock.frame
    }

    /// The time on the clock, in frames. It stops at the goal.
    pub fn time(&self) -> u32 {
        self.state.clock.time
    }

    /// Rings held.
    pub fn rings(&self) -> u32 {
        self.state.tally.rings.into()
    }

    /// The score.
    pub fn score(&self) -> u32 {
        self.state.tally.score
    }

    /// Lives left, counting the present one.
    pub fn lives(&self) -> u32 {
        self.state.tally.lives.into()
    }
}
