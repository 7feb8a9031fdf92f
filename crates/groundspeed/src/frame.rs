//! Everything that changes, and the order of work in a frame.

use crate::camera::Camera;
use crate::clock::{Clock, LAST_FRAME};
use crate::context::{Context, Shared};
use crate::follower::Follower;
use crate::input::Pad;
use crate::loader::Loader;
use crate::math::{Motion, Random, Speed};
use crate::objects::{camera_zone, roll_area};
use crate::player::{Breath, Control, Effects, Perch, Player, Stage, Status};
use crate::pool::Pool;
use crate::ring_field::RingField;
use crate::tally::Tally;
use crate::travel::Travel;
use crate::{Event, Events, Input, Level, Outline, Point, Progress, Results, Rules, Setup};

/// Frames between a dead player leaving the screen and the act beginning again.
pub(crate) const RESPAWN_FRAMES: u8 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub player: Player,
    pub follower: Option<Follower>,
    pub camera: Camera,
    pub pad: Pad,
    pub clock: Clock,
    pub tally: Tally,
    pub progress: Progress,
    pub results: Option<Results>,
    pub ring_field: RingField,
    pub pool: Pool,
    pub shared: Shared,
    breath: Breath,
    random: Random,
    pub loader: Loader,
}

impl State {
    pub fn new(level: &Level, rules: &Rules, setup: &Setup) -> Self {
        let travel = Travel::new(level, setup);
        let level = level.during(travel.era());
        let start = setup.start.map_or(level.start(), Point::within_reach);
        let mut state = Self {
            player: Player::new(setup.character, start, Speed(setup.ground_speed), rules),
            follower: None,
            camera: camera_zone::settled_camera(level, start),
            pad: Pad::default(),
            clock: Clock::new(setup.frame, setup.vblank),
            tally: Tally::new(setup),
            progress: Progress::Playing,
            results: None,
            ring_field: RingField::new(level),
            pool: Pool::EMPTY,
            shared: Shared { travel, ..Shared::default() },
            breath: Breath::default(),
            random: Random::new(setup.seed),
            loader: Loader::NEW,
        };
        state.player.powers.shield = setup.shield;
        state.follower = setup.follower.then(|| Follower::new(&state.player, level.bounds(), rules));
        if let Some(camera) = setup.camera {
            state.camera.position = Motion::at(camera).position();
        }
        if setup.preloaded {
            state.load(level, rules);
        }
        for _ in 0..setup.lead_in {
            state.lead_in(level, rules);
        }
        state
    }

    /// A frame with no buttons, in which the camera, the counters and the oscillators stand still.
    fn lead_in(&mut self, level: &Level, rules: &Rules) {
        let still = (self.camera.frozen, self.clock, self.shared.oscillators, self.random);
        self.camera.frozen = true;
        self.step(level, rules, Input::NONE, None);
        (self.camera.frozen, self.clock, self.shared.oscillators, self.random) = still;
    }

    pub fn step(&mut self, level: &Level, rules: &Rules, input: Input, outlines: Option<&mut Vec<Outline>>) -> Events {
        let mut events = Events::default();
        let (all_times, level) = (level, level.during(self.shared.travel.era()));
        if (input.holds(Input::START | Input::LAG) || self.pad.paused) && self.waits(input) {
            return events;
        }
        self.pad.read(input);
        if self.shared.travel.heading.is_some() && self.travel(all_times, rules, &mut events) {
            return events;
        }
        if self.clock.tick() && !self.player.status.is_dead() {
            self.player.kill(rules, &mut events);
            events.raise(Event::TimeOver);
        }
        if rules.objects.loader_runs_first {
            self.load(level, rules);
        }
        let (began_as, was_underwater) = (self.player.status, self.player.underwater);
        let (pad, frame, perch) = (&self.pad, self.clock.frame, self.perch());
        self.player.update(&mut Stage {
            level,
            rules,
            pad,
            frame,
            perch,
            camera: &mut self.camera,
            events: &mut events,
        });
        if let Some(follower) = &mut self.follower {
            follower.watch(&self.player, was_underwater, (began_as == Status::Normal).then_some(pad));
        }
        self.player.animate(rules);

        let mut cx = Context {
            level,
            rules,
            player: &mut self.player,
            follower: &mut self.follower,
            camera: &mut self.camera,
            pad: &mut self.pad,
            clock: &mut self.clock,
            random: &mut self.random,
            tally: &mut self.tally,
            events: &mut events,
            progress: &mut self.progress,
            pool: self.pool.open(),
            ring_field: &mut self.ring_field,
            loader: &mut self.loader,
            shared: &mut self.shared,
            outlines,
            slot: 0,
            gone: false,
        };
        if began_as == Status::Normal && cx.player.control != Control::Helpless {
            cx.touch_surroundings();
            roll_area::apply(&mut cx);
            if !level.terrain().loops().all().is_empty() {
                crate::loops::choose_layer(level.terrain().loops(), cx.player);
            }
        }
        if cx.follower.is_some() {
            cx.run_follower(input.second_pad());
        }
        if rules.water.breath_before_objects {
            self.breath.update(&mut cx);
        }
        if cx.pool.end() > 0 && (!began_as.stops_objects() || rules.objects.outlive_player) {
            run_objects(&mut cx);
        }
        if !rules.water.breath_before_objects {
            self.breath.update(&mut cx);
        }
        if cx.follower.is_some() {
            cx.finish_follower();
        }
        Effects::update(&mut cx);
        cx.update_shield();
        camera_zone::outline(&mut cx);

        self.camera.previous = self.camera.position;
        if !self.camera.frozen && (rules.camera.moves_on_death || !self.player.status.is_dead()) {
            self.camera.follow(&self.player, rules);
            if !level.camera_zones().all().is_empty() {
                camera_zone::move_bounds(level, &mut self.camera, self.player.airborne);
            }
        }
        self.shared.tick(!self.player.status.is_dead());
        if !rules.objects.loader_runs_first {
            self.load(level, rules);
        }
        if let Some(results) = &mut self.results {
            results.step(&mut self.tally, rules, &mut events);
        } else if self.progress == Progress::Finished {
            self.results = Some(Results::new(self.clock.time, self.tally.rings, rules));
        }
        if let Status::Gone { frames } = self.player.status {
            self.end_life(frames, all_times, rules, &mut events);
        }
        events
    }

    pub fn reload_objects(&mut self, level: &Level, rules: &Rules) {
        let level = level.during(self.shared.travel.era());
        (self.pool, self.loader, self.ring_field) = (Pool::EMPTY, Loader::NEW, RingField::new(level));
        (self.shared.switches, self.shared.stop, self.pad.forced) = ([0; 16], None, None);
        self.camera.bounds = camera_zone::settled_camera(level, self.player.position()).bounds;
        (self.player.standing_on, self.player.spin_locked) = (None, false);
        self.player.refit(rules);
        self.follower.iter_mut().for_each(|follower| follower.start_afresh(rules));
        if !self.player.status.is_dead() {
            (self.player.control, self.player.vanished) = (Control::Own, false);
        }
        self.load(level, rules);
    }

    /// An object that has gone from under the player counts as one of no size at the level's left end.
    fn perch(&self) -> Option<Perch> {
        let body = self.pool.get(self.player.standing_on?).map(|object| object.body).unwrap_or_default();
        (!body.edgeless).then(|| Perch { x: body.x(), radius: body.extent.width.into() })
    }

    pub fn load(&mut self, level: &Level, rules: &Rules) {
        self.ring_field.follow(self.camera.position.x);
        self.loader.update(level, rules, &self.camera, &self.shared.travel, &mut self.pool);
    }

    #[cold]
    fn end_life(&mut self, frames_gone: u8, level: &Level, rules: &Rules, events: &mut Events) {
        if self.progress != Progress::Playing {
            return;
        }
        if frames_gone == 0 {
            self.clock.running = false;
            self.tally.lose_life(self.player.has_given_up(), rules);
            if self.tally.lives == 0 {
                self.progress = Progress::GameOver;
                events.raise(Event::GameOver);
            }
        } else if frames_gone == RESPAWN_FRAMES {
            let (restart, timed_out) = (self.tally.restart, self.clock.time == LAST_FRAME);
            let (character, start) = (self.player.character, restart.map(|restart| restart.at));
            let follower = self.follower.is_some();
            let setup = Setup {
                character,
                follower,
                start,
                vblank: self.clock.vblank,
                ..self.shared.travel.next_life(level, start)
            };
            self.tally.lose_rings();
            self.pad.forced = None;
            let stop = self.shared.stop;
            *self = Self { tally: self.tally, random: self.random, pad: self.pad, ..Self::new(level, rules, &setup) };
            self.shared.stop = stop;
            self.clock.time = restart.filter(|_| !timed_out).map_or(0, |restart| restart.time);
            self.player.layer = restart.map_or(self.player.layer, |restart| restart.layer);
            events.raise(Event::Respawn);
        }
    }
}

fn run_objects(cx: &mut Context) {
    let may_rest = cx.outlines.is_none() && cx.follower.is_none();
    let mut next = 0;
    while let Some(slot) = cx.pool.next_awake(next, may_rest.then_some(cx.player.x())) {
        cx.with_object(slot, |object, cx| {
            object.state.update(&mut object.body, cx);
            object.body.grow_older();
            object.body.rest.face(object.body.x(), cx.player.x());
        });
        next = slot + 1;
    }
}
