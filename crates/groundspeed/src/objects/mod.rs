//! The table of objects. Each has a file of its own, with its figures, state, update and tests.

pub(crate) mod angler;
pub(crate) mod animal;
pub(crate) mod attracted_ring;
pub(crate) mod baboon;
pub(crate) mod balloon;
pub(crate) mod beetle;
pub(crate) mod boss;
pub(crate) mod breakable_block;
pub(crate) mod breakable_wall;
pub(crate) mod breath_bubble;
pub(crate) mod bridge;
pub(crate) mod bubble;
pub(crate) mod bubble_maker;
pub(crate) mod bumper;
pub(crate) mod button;
pub(crate) mod camera_zone;
pub(crate) mod cannon;
pub(crate) mod capsule;
pub(crate) mod checkpoint;
pub(crate) mod collapsing_ledge;
pub(crate) mod conveyor;
pub(crate) mod corkscrew;
pub(crate) mod crab;
pub(crate) mod custom;
pub(crate) mod debris;
pub(crate) mod diagonal_spring;
pub(crate) mod edge_wall;
pub(crate) mod enemy;
pub(crate) mod fan;
pub(crate) mod flipper;
pub(crate) mod floating_block;
pub(crate) mod flower;
pub(crate) mod gecko;
pub(crate) mod generator;
pub(crate) mod giant_ring;
pub(crate) mod hidden_bonus;
pub(crate) mod hornet;
pub(crate) mod layer_switcher;
pub(crate) mod lemur;
pub(crate) mod marker;
pub(crate) mod millipede;
pub(crate) mod missile;
pub(crate) mod monitor;
pub(crate) mod mushroom;
pub(crate) mod pendulum;
pub(crate) mod pennant;
pub(crate) mod piranha;
pub(crate) mod platform;
pub(crate) mod points;
pub(crate) mod prize;
pub(crate) mod puff;
pub(crate) mod pushable_block;
pub(crate) mod ring;
pub(crate) mod rock;
pub(crate) mod roll_area;
pub(crate) mod roll_booster;
pub(crate) mod roll_tunnel;
pub(crate) mod rubble;
pub(crate) mod scattered_ring;
pub(crate) mod seesaw;
pub(crate) mod shot;
pub(crate) mod signpost;
pub(crate) mod ski_lift;
pub(crate) mod sleeper;
pub(crate) mod snapper;
pub(crate) mod spark;
pub(crate) mod speed_booster;
pub(crate) mod spike_trap;
pub(crate) mod spiked_pole;
pub(crate) mod spikes;
pub(crate) mod spring;
pub(crate) mod spring_cap;
pub(crate) mod spring_ramp;
pub(crate) mod springboard;
pub(crate) mod stake;
pub(crate) mod swing;
pub(crate) mod thistle;
pub(crate) mod time_post;
pub(crate) mod warthog;
pub(crate) mod wasp;
pub(crate) mod waterfall;
pub(crate) mod waterfall_sound;
pub(crate) mod wreck;

use crate::catalog::Origin;
use crate::context::Context;
use crate::object::{Behaviour, Body};
use crate::view::Canvas;
use crate::{Kind, Point};

/// Declares [`State`]. A line with a constant is a kind that levels can place. After it, in brackets, come the groups
/// of rules that bear on it besides its own.
macro_rules! objects {
    ($($module:ident::$name:ident $(=> $kind:ident $([$($group:ident),+])?)?,)+) => {
        /// An object's kind and its own state.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum State { $($name($module::$name),)+ }

        $(impl From<$module::$name> for State {
            fn from(state: $module::$name) -> Self {
                Self::$name(state)
            }
        })+

        impl State {
            pub fn name(&self) -> &'static str {
                match self { $(Self::$name(_) => $module::$name::NAME,)+ }
            }

            #[inline]
            pub fn update(&mut self, body: &mut Body, cx: &mut Context) {
                match self { $(Self::$name(state) => state.update(body, cx),)+ }
            }

            pub fn touched(&mut self, body: &mut Body, cx: &mut Context) {
                match self { $(Self::$name(state) => state.touched(body, cx),)+ }
            }

            pub fn parts(&self, body: &Body, visit: &mut dyn FnMut(Point)) {
                match self { $(Self::$name(state) => state.parts(body, visit),)+ }
            }

            pub fn draw(&self, body: &Body, canvas: &mut Canvas) {
                match self { $(Self::$name(state) => state.draw(body, canvas),)+ }
            }
        }

        pub(crate) fn rule_groups(kind: &str) -> &'static [&'static str] {
            $($(if kind == $module::$kind.name {
                return &[stringify!($module) $($(, stringify!($group))+)?];
            })?)+
            &[]
        }

        /// Every kind of object that is built in.
        pub fn kinds() -> &'static [&'static Kind] {
            static KINDS: &[&Kind] = &[$($(&Kind(Origin::BuiltIn(&$module::$kind)),)?)+];
            KINDS
        }
    };
}

objects! {
    angler::Angler => KIND [boss],
    animal::Animal,
    attracted_ring::AttractedRing,
    baboon::Baboon => KIND [shot, wreck, animal],
    balloon::Balloon => KIND,
    beetle::Beetle => KIND [wreck, animal],
    breakable_block::BreakableBlock => KIND [debris, solid],
    breakable_wall::BreakableWall => KIND [debris, solid],
    breath_bubble::BreathBubble,
    bridge::Bridge => KIND,
    bubble::Bubble,
    bubble_maker::BubbleMaker => KIND [bubble, water],
    bumper::Bumper => KIND,
    button::Button => KIND [solid],
    camera_zone::CameraZone => KIND,
    cannon::Cannon => KIND,
    capsule::Capsule => KIND [animal, solid],
    checkpoint::Checkpoint => KIND,
    collapsing_ledge::CollapsingLedge => KIND,
    conveyor::Conveyor => KIND,
    corkscrew::Corkscrew => KIND,
    crab::Crab => KIND [shot, wreck, animal],
    custom::Custom,
    debris::Debris,
    diagonal_spring::DiagonalSpring => KIND [solid],
    edge_wall::EdgeWall => KIND,
    fan::Fan => KIND,
    flipper::Flipper => KIND [solid],
    floating_block::FloatingBlock => KIND,
    flower::Flower,
    gecko::Gecko => KIND [shot, wreck, animal],
    giant_ring::GiantRing => KIND,
    hidden_bonus::HiddenBonus => KIND,
    generator::Generator => KIND [solid],
    hornet::Hornet => KIND [shot, wreck, animal],
    layer_switcher::LayerSwitcher => KIND,
    lemur::Lemur => KIND [shot, wreck, animal],
    marker::Marker => KIND,
    millipede::Millipede => KIND [wreck, animal],
    missile::Missile,
    monitor::Monitor => KIND [prize, solid],
    mushroom::Mushroom => KIND,
    pendulum::Pendulum => KIND [boss],
    pennant::Pennant => KIND,
    piranha::Piranha => KIND [wreck, animal],
    platform::Platform => KIND,
    points::Points,
    prize::Prize,
    puff::Puff,
    pushable_block::PushableBlock => KIND [solid],
    ring::Ring => KIND [rings, scattered_ring],
    rock::Rock => KIND [solid],
    roll_area::RollArea => KIND,
    roll_booster::RollBooster => KIND,
    roll_tunnel::RollTunnel => KIND,
    rubble::Rubble,
    scattered_ring::ScatteredRing,
    seesaw::Seesaw => KIND,
    shot::Shot,
    signpost::Signpost => KIND,
    ski_lift::SkiLift => KIND,
    snapper::Snapper => KIND [wreck, animal],
    spark::Spark,
    speed_booster::SpeedBooster => KIND,
    spike_trap::SpikeTrap => KIND [solid],
    spiked_pole::SpikedPole => KIND,
    spikes::Spikes => KIND [solid],
    spring::Spring => KIND [solid],
    spring_cap::SpringCap => KIND [solid],
    spring_ramp::SpringRamp => KIND,
    springboard::Springboard => KIND,
    stake::Stake => KIND,
    swing::Swing => KIND,
    thistle::Thistle => KIND [shot, wreck, animal],
    time_post::TimePost => KIND,
    warthog::Warthog => KIND [wreck, animal],
    wasp::Wasp => KIND [shot, wreck, animal],
    waterfall::Waterfall => KIND,
    waterfall_sound::WaterfallSound => KIND,
    wreck::Wreck,
}
