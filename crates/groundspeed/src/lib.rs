#![doc = include_str!("../guide.md")]
#![forbid(unsafe_code)]

mod camera;
mod catalog;
mod clock;
mod context;
pub mod custom;
mod era;
mod error;
mod event;
mod follower;
mod frame;
mod hash;
mod input;
mod level;
#[doc(hidden)]
pub mod limits;
mod loader;
mod loops;
mod math;
mod name;
mod object;
mod objects;
mod oscillator;
mod outline;
mod player;
mod pool;
mod preview;
mod property;
mod rest;
mod results;
mod ring_field;
mod rules;
mod sensor;
mod solid;
#[doc(hidden)]
pub mod special;
mod strips;
mod tally;
mod terrain;
#[cfg(test)]
mod testing;
mod things;
mod travel;
mod view;
mod waiting;
mod words;
mod world;
mod zone;

pub use camera::{Bounds, VIEW_HEIGHT, VIEW_WIDTH};
use catalog::BuiltIn;
pub use catalog::{Kind, Placement};
pub use era::{Era, Eras, TimeZone};
pub use error::Error;
pub use event::{Event, Events};
pub use follower::FollowerMode;
pub use input::{Input, Inputs};
pub use level::{Level, LevelBuilder};
pub use math::{Angle, Point};
pub use name::Name;
pub use objects::boss::view::BossView;
pub use objects::kinds;
pub use outline::{Outline, OutlineKind};
pub use player::{Character, Shield};
#[doc(hidden)]
pub use preview::Preview;
pub use property::{Property, Values};
pub use results::Results;
pub use rules::{Rule, Rules};
pub use terrain::{Layer, Solidity, Terrain, Tile};
#[doc(hidden)]
pub use things::{Role, Thing};
pub use travel::{Warp, WarpStage};
pub use view::{Condition, ObjectView, PlayerView, Pose, Sprite};
pub use world::{Progress, Setup, Snapshot, World};

/// The version of the simulation's behaviour. It rises when the same inputs can give another result.
pub const SIMULATION_VERSION: u32 = 1;
