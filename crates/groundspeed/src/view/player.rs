//! The player, as others see him.

use crate::object::Object;
use crate::player::{Player, Status};
use crate::{Angle, Character, Layer, Point, Pose, Rules, Shield, World};

/// Whether the player is in control.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Condition {
    /// In play.
    Normal,
    /// Thrown back by a hit.
    Hurt,
    /// Dead.
    Dead,
}

/// The player. Speeds are in 256ths of a pixel a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayerView {
    /// Who it is.
    pub character: Character,
    /// The centre.
    pub position: Point,
    /// The rest of the position, in 65536ths of a pixel.
    pub subpixel: (u16, u16),
    /// Speed to the right.
    pub x_speed: i32,
    /// Speed downwards.
    pub y_speed: i32,
    /// Speed along the ground.
    pub ground_speed: i32,
    /// The angle of the ground. In the air it returns to 0.
    pub angle: Angle,
    /// From the centre to each foot sensor, sideways.
    pub width_radius: i32,
    /// From the centre to the feet.
    pub height_radius: i32,
    /// The layer that he collides with.
    pub layer: Layer,
    /// Whether he is drawn over the scenery that would otherwise hide him.
    pub over_scenery: bool,
    /// Whether he is in play, hurt or dead.
    pub condition: Condition,
    /// What he is seen to be doing.
    pub pose: Pose,
    /// Frames since the pose began.
    pub pose_age: u32,
    /// Pixels covered at ground speed, for pacing a walk. It wraps.
    pub stride: u32,
    /// Whether he faces left.
    pub facing_left: bool,
    /// Whether he is off the ground.
    pub airborne: bool,
    /// Whether he is curled up.
    pub rolling: bool,
    /// Whether he stands on an object.
    pub on_object: bool,
    /// The shield that will take the next hit.
    pub shield: Option<Shield>,
    /// Whether he is invincible.
    pub invincible: bool,
    /// Whether he has speed shoes.
    pub speed_shoes: bool,
    /// Whether he pushes something.
    pub pushing: bool,
    /// Whether he is under water.
    pub underwater: bool,
    /// Whether he is safe after a hit.
    pub flashing: bool,
    /// Taken out of sight by a giant ring.
    pub vanished: bool,
    /// Frames on the ground for which left and right are ignored.
    pub control_lock: u32,
    /// Seconds of breath left.
    pub air_seconds: u32,
}

impl World {
    /// The player.
    pub fn player(&self) -> PlayerView {
        self.view_of(&self.state.player)
    }

    pub(crate) fn view_of(&self, player: &Player) -> PlayerView {
        PlayerView::of(player, player.standing_on.and_then(|slot| self.state.pool.get(slot)), &self.rules)
    }
}

impl PlayerView {
    pub(crate) fn of(player: &Player, perch: Option<&Object>, rules: &Rules) -> Self {
        let (pose, pose_age) = Pose::of(player, perch, rules);
        PlayerView {
            character: player.character,
            position: player.position(),
            subpixel: (player.motion.x.subpixel(), player.motion.y.subpixel()),
            x_speed: player.motion.x_speed.0.into(),
            y_speed: player.motion.y_speed.0.into(),
            ground_speed: player.ground_speed.0.into(),
            angle: player.angle,
            width_radius: player.radii.width,
            height_radius: player.radii.height,
            layer: player.layer,
            over_scenery: player.over_scenery,
            condition: match player.status {
                Status::Normal => Condition::Normal,
                Status::Hurt => Condition::Hurt,
                _ => Condition::Dead,
            },
            pose,
            pose_age,
            stride: player.animation.stride >> 8,
            facing_left: player.facing_left,
            airborne: player.airborne,
            rolling: player.rolling,
            on_object: player.standing_on.is_some(),
            shield: player.powers.shield,
            invincible: player.powers.is_invincible(),
            speed_shoes: player.powers.has_shoes(),
            pushing: player.pushing,
            underwater: player.underwater,
            flashing: player.flashing > 0 && player.status == Status::Normal,
            vanished: player.vanished,
            control_lock: player.control_lock.into(),
            air_seconds: player.air.into(),
        }
    }
}
