//! The one way in which an object reaches the rest of the world.

use std::ops::Range;

use crate::camera::Camera;
use crate::clock::Clock;
use crate::custom::Stop;
use crate::follower::{Follower, Who};
use crate::input::Pad;
use crate::loader::Loader;
use crate::math::{Direction, Random, is_within};
use crate::object::{Body, Object};
use crate::objects::State;
use crate::objects::scattered_ring::ScatteredRing;
use crate::oscillator::Oscillators;
use crate::player::Player;
use crate::pool::{OpenPool, Slot};
use crate::rest::Rest;
use crate::ring_field::RingField;
use crate::sensor::Reading;
use crate::tally::Tally;
use crate::terrain::Face;
use crate::travel::Travel;
use crate::{Events, Layer, Level, Outline, OutlineKind, Point, Progress, Rules, Tile, VIEW_HEIGHT};

/// The rows of a trigger area that goes by the player's x alone.
pub(crate) const ANY_HEIGHT: Range<i32> = -0x10000..0x10000;
/// The games' ground repeats this far down, so an enemy that falls out of a level lands on an unseen copy of it.
const REPEAT: i32 = 2048;

/// What objects keep between them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Shared {
    pub oscillators: Oscillators,
    /// For each channel, the bits that buttons set and that what they operate reads.
    pub switches: [u8; 16],
    /// Frames until every scattered ring goes.
    pub scatter_timer: u8,
    pub travel: Travel,
    /// Why the first custom object to be stopped was.
    pub stop: Option<Stop>,
    /// The steps that scripts have taken in this frame.
    pub script_steps: u32,
}

impl Shared {
    pub fn tick(&mut self, player_lives: bool) {
        if player_lives {
            self.oscillators.step();
        }
        self.scatter_timer = self.scatter_timer.saturating_sub(1);
        self.script_steps = 0;
    }
}

pub(crate) struct Context<'a> {
    pub level: &'a Level,
    pub rules: &'a Rules,
    pub player: &'a mut Player,
    pub follower: &'a mut Option<Follower>,
    pub camera: &'a mut Camera,
    pub pad: &'a mut Pad,
    pub clock: &'a mut Clock,
    pub random: &'a mut Random,
    pub tally: &'a mut Tally,
    pub shared: &'a mut Shared,
    pub events: &'a mut Events,
    pub progress: &'a mut Progress,
    /// The running object's own slot here holds a copy of it, as it was before its turn.
    pub pool: OpenPool<'a>,
    pub ring_field: &'a mut RingField,
    pub loader: &'a mut Loader,
    pub outlines: Option<&'a mut Vec<Outline>>,
    /// The slot of the running object.
    pub slot: Slot,
    /// The running object has given up its slot.
    pub gone: bool,
}

impl Context<'_> {
    /// Makes the object in `slot` the running one for the length of `act`. It is not for use within an object's turn.
    #[inline(always)]
    pub fn with_object(&mut self, slot: Slot, act: impl FnOnce(&mut Object, &mut Context)) {
        self.pool.lend(slot, |object, pool| {
            if std::mem::take(&mut object.body.shown) {
                object.body.on_screen = object.body.is_in_view(self.camera, self.rules);
            }
            object.body.rest = Rest::NONE;
            let mut cx = Context {
                level: self.level,
                rules: self.rules,
                player: self.player,
                follower: self.follower,
                camera: self.camera,
                pad: self.pad,
                clock: self.clock,
                random: self.random,
                tally: self.tally,
                shared: self.shared,
                events: self.events,
                progress: self.progress,
                pool,
                ring_field: self.ring_field,
                loader: self.loader,
                outlines: self.outlines.as_deref_mut(),
                slot,
                gone: false,
            };
            act(object, &mut cx);
            cx.gone
        });
    }

    /// Makes an object in the lowest free slot, if there is one. In a slot before the running one it waits a frame.
    pub fn spawn(&mut self, at: Point, state: impl Into<State>) -> Option<&mut Body> {
        self.spawn_from(0, Object::new(at, state))
    }

    /// Makes an object in the lowest free slot after the running one, so that it runs in this frame.
    pub fn spawn_after(&mut self, at: Point, state: impl Into<State>) -> Option<&mut Body> {
        self.spawn_from(self.slot + 1, Object::new(at, state))
    }

    /// Puts a new object in the running one's slot. If the slot's turn is still to come, it runs in this frame.
    pub fn replace(&mut self, at: Point, state: impl Into<State>) -> Option<&mut Body> {
        self.destroy();
        self.spawn_from(self.slot, Object::new(at, state))
    }

    fn spawn_from(&mut self, slot: Slot, object: Object) -> Option<&mut Body> {
        let slot = self.pool.insert_from(slot, object, self.rules)?;
        Some(&mut self.pool.get_mut(slot)?.body)
    }

    /// Empties the running object's slot. If the layout remembers it, it stays gone.
    pub fn destroy(&mut self) {
        if !self.gone {
            self.pool.remove(self.slot);
            self.gone = true;
        }
    }

    /// Whether the column `x` is too far from the camera for objects to exist there.
    pub fn is_far(&self, x: i32) -> bool {
        !is_within(x, Loader::span(self.camera.column()))
    }

    /// Unloads the running object if the column `x` is far from the camera. The loader can bring it back.
    #[inline(always)]
    pub fn unload_if_far(&mut self, body: &Body, x: i32) -> bool {
        let far = self.is_far(x);
        if far {
            self.unload(body);
        }
        far
    }

    #[cold]
    fn unload(&mut self, body: &Body) {
        self.loader.release(body);
        self.destroy();
    }

    /// The same, for an object that also goes as soon as a warp begins.
    #[inline]
    pub fn unload_if_far_or_warping(&mut self, body: &Body, x: i32) {
        if self.is_far(x) || self.warp_has_begun() {
            self.unload(body);
        }
    }

    /// Whether `y` is below the lowest view or, since the games read it as unsigned, above the level.
    pub fn is_in_pit(&self, y: i32) -> bool {
        y & 0xFFFF > self.camera.bounds.bottom + VIEW_HEIGHT
    }

    /// Looks for terrain. Only a sensor that points down meets jump-through floors.
    pub fn sense(&mut self, from: Point, direction: Direction) -> Reading {
        self.player.lend_sensor();
        self.outline(OutlineKind::Sensor, from, 0..1, 0..1);
        let face = if direction == Direction::Down { Face::Top } else { Face::SidesAndBottom };
        let repeats = self.level.terrain().rows() as i32 * Tile::SIZE <= REPEAT;
        let from = if repeats { Point::new(from.x, from.y.rem_euclid(REPEAT)) } else { from };
        self.level.terrain().sense_under(self.rules, Layer::Front, from, direction, face)
    }

    /// The distance to the floor from `radius` below the centre of `body`.
    pub fn floor_distance(&mut self, body: &Body, radius: i32) -> i32 {
        self.sense(body.position().offset(0, radius), Direction::Down).distance
    }

    /// A trigger area: whether the player's centre, less `at`, is within both ranges.
    #[inline]
    pub fn player_within(&mut self, at: Point, xs: Range<i32>, ys: Range<i32>) -> bool {
        self.outline(OutlineKind::Trigger, at, xs.clone(), ys.clone());
        xs.contains(&(self.player.x() - at.x)) && ys.contains(&(self.player.y() - at.y))
    }

    /// Reports an area around `at` to the overlay, if one is watching.
    #[inline]
    pub fn outline(&mut self, kind: OutlineKind, at: Point, xs: Range<i32>, ys: Range<i32>) {
        if let Some(outlines) = &mut self.outlines {
            Outline::add(outlines, kind, at, xs, ys);
        }
    }

    /// Hits the player from the column `from_x`, unless he is invincible or still flashing.
    pub fn harm(&mut self, from_x: i32) {
        if !self.player.powers.is_invincible() && self.player.flashing == 0 {
            self.hit(from_x);
        }
    }

    /// Costs the player his shield, or else his rings, or else his life. It costs a follower nothing.
    pub fn hit(&mut self, from_x: i32) {
        if self.player.powers.shield.is_some() {
            self.player.powers.lose_shield(0);
        } else if self.who() == Who::Leader {
            if self.tally.rings == 0 {
                return self.kill_player();
            }
            self.spawn(self.player.position(), ScatteredRing::Bursting);
        }
        self.player.knock_back(from_x, self.rules, self.events);
    }

    pub fn kill_player(&mut self) {
        self.player.kill(self.rules, self.events);
    }

    pub fn add_score(&mut self, points: u32) {
        self.tally.add_score(points, self.rules, self.events);
    }

    /// Scores one more thing destroyed without landing, and gives its points.
    pub fn score_chain(&mut self) -> u16 {
        self.player.chain = self.player.chain.saturating_add(1);
        let points = match self.player.chain {
            1 => 100,
            2 => 200,
            3 => 500,
            4..16 => 1000,
            _ => 10_000,
        };
        self.add_score(points.into());
        points
    }
}
