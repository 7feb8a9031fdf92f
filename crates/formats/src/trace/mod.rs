//! Traces: the state after each frame, as CSV with the columns of the recordings.

mod compare;
mod emulator;
mod read;
mod table;

use std::io::{self, Write};

pub use compare::{ComparedFrame, Comparison, Stop};
use groundspeed::{Condition, Input, Layer, PlayerView, World};
pub use read::Trace;

const COLUMNS: &str = "frame,input,x,y,x_sub,y_sub,x_speed,y_speed,ground_speed,angle,air,rolling,facing_left,state,\
    rings,score,camera_x,camera_y,on_object,pushing,underwater,layer,control_lock,pose";
/// What the names of the follower's columns begin with.
const FOLLOWER: &str = "follower_";
const FOLLOWER_COLUMNS: &str = "follower_x,follower_y,follower_x_sub,follower_y_sub,follower_x_speed,\
    follower_y_speed,follower_ground_speed,follower_angle,follower_air,follower_rolling,follower_facing_left,\
    follower_state,follower_on_object,follower_pushing,follower_underwater,follower_layer,follower_control_lock,\
    follower_pose";

/// The first line of a trace of the objects.
pub const OBJECTS_HEADER: &str = "frame,slot,kind,x,y";

fn columns(with_follower: bool) -> impl Iterator<Item = &'static str> {
    COLUMNS.split(',').chain(FOLLOWER_COLUMNS.split(',').filter(move |_| with_follower))
}

/// The first line of a trace of the player in `world`, and of the follower if there is one.
pub fn trace_header(world: &World) -> String {
    columns(world.follower().is_some()).collect::<Vec<_>>().join(",")
}

/// Writes the row for `frame`, in which `input` led to `world`.
pub fn write_trace_row(out: &mut dyn Write, frame: usize, input: Input, world: &World) -> io::Result<()> {
    let (player, camera) = (world.player(), world.camera());
    write!(out, "{frame},{input}")?;
    write_motion(out, &player)?;
    write!(out, ",{},{},{},{}", world.rings(), world.score(), camera.x, camera.y)?;
    write_situation(out, &player)?;
    if let Some(follower) = world.follower() {
        write_motion(out, &follower)?;
        write_situation(out, &follower)?;
    }
    writeln!(out)
}

fn write_motion(out: &mut dyn Write, player: &PlayerView) -> io::Result<()> {
    let state = match player.condition {
        Condition::Normal => "normal",
        Condition::Hurt => "hurt",
        _ => "dead",
    };
    let bit = u8::from;
    write!(out, ",{},{},{},{}", player.position.x, player.position.y, player.subpixel.0, player.subpixel.1)?;
    write!(out, ",{},{},{},{}", player.x_speed, player.y_speed, player.ground_speed, player.angle.0)?;
    write!(out, ",{},{},{},{state}", bit(player.airborne), bit(player.rolling), bit(player.facing_left))
}

fn write_situation(out: &mut dyn Write, player: &PlayerView) -> io::Result<()> {
    let bit = u8::from;
    write!(out, ",{},{},{}", bit(player.on_object), bit(player.pushing), bit(player.underwater))?;
    write!(out, ",{},{},{}", bit(player.layer == Layer::Back), player.control_lock, player.pose.name())
}

/// Writes a row for each object, or part of one, in `world`.
pub fn write_object_rows(out: &mut dyn Write, frame: usize, world: &World) -> io::Result<()> {
    let mut result = Ok(());
    world.objects(|object| {
        if result.is_ok() {
            result =
                writeln!(out, "{frame},{},{},{},{}", object.slot, object.kind, object.position.x, object.position.y);
        }
    });
    result
}
