//! What the player is seen to be doing.

use crate::Rules;
use crate::math::Speed;
use crate::object::Object;
use crate::objects::corkscrew;
use crate::player::{Action, Player};
use crate::words::{Choice, choice};

/// A standing player shows impatience after this many frames.
const WAIT_AFTER: u32 = 180;

choice! {
    /// What the player is seen to be doing.
    #[non_exhaustive]
    pub enum Pose {
        /// At rest.
        Stand = "stand",
        /// At rest for a long time.
        Wait = "wait",
        /// Upright and below the usual top speed, in the air too.
        Walk = "walk",
        /// Upright and at the usual top speed or more.
        Run = "run",
        /// Upright and at 10 pixels a frame or more, under rules that have the peel-out.
        Sprint = "sprint",
        /// Charging a peel-out.
        PeelOut = "peel_out",
        /// Curled up, rolling or jumping.
        Roll = "roll",
        /// Braking hard.
        Skid = "skid",
        /// Pushing a wall or an object.
        Push = "push",
        /// At an edge.
        Balance = "balance",
        /// Looking up.
        LookUp = "look_up",
        /// Looking down.
        Crouch = "crouch",
        /// Charging a spin dash.
        SpinDash = "spin_dash",
        /// Thrown upwards by an object.
        Spring = "spring",
        /// Twirling through the air.
        Tumble = "tumble",
        /// Running round a corkscrew. Its age is the twelfths of a turn that he has made.
        Twist = "twist",
        /// Breathing a bubble.
        Gulp = "gulp",
        /// Thrown back by a hit.
        Hurt = "hurt",
        /// Falling off the screen.
        Dead = "dead",
        /// Sinking.
        Drown = "drown",
        /// Flying.
        Fly = "fly",
        /// Flying, too tired to rise.
        FlyTired = "fly_tired",
        /// Swimming.
        Swim = "swim",
        /// Swimming, too tired to rise.
        SwimTired = "swim_tired",
        /// Gliding.
        Glide = "glide",
        /// Turning in a glide. Its age is the frames of turning from level flight, and so runs down again.
        GlideTurn = "glide_turn",
        /// Falling after a glide.
        Drop = "drop",
        /// Sliding on his belly.
        Slide = "slide",
        /// Getting up from that.
        GetUp = "get_up",
        /// Climbing. Its age counts pixels upwards.
        Climb = "climb",
        /// Holding still on a wall.
        Cling = "cling",
        /// Pulling himself over a ledge.
        PullUp = "pull_up",
    }
}

impl Pose {
    /// Every pose.
    pub fn all() -> &'static [Self] {
        Self::ALL
    }

    /// The name of its animation in a sprite sheet.
    pub fn name(self) -> &'static str {
        self.word()
    }

    pub(super) fn of(player: &Player, perch: Option<&Object>, rules: &Rules) -> (Self, u32) {
        if let Some(pose) = player.soaring_pose() {
            return pose;
        }
        if let (Action::Walk, Some(twist)) =
            (player.animation.action, perch.and_then(|it| corkscrew::twist(it, player.x())))
        {
            return (Self::Twist, twist);
        }
        let age = player.animation.age;
        let pose = match player.animation.action {
            Action::Walk if player.tumbling => Self::Tumble,
            Action::Walk if player.pushing => Self::Push,
            Action::Walk if player.is_charging() && player.ground_speed.abs() < Speed::pixels(3) => Self::Run,
            Action::Walk if player.is_charging() => Self::PeelOut,
            Action::Walk if rules.ground.peel_out && player.ground_speed.abs() >= Speed::pixels(10) => Self::Sprint,
            Action::Walk if player.ground_speed.abs() >= Speed::pixels(6).min(rules.figures.top_speed.0) => Self::Run,
            Action::Walk | Action::Soar => Self::Walk,
            Action::Recover => Self::GetUp,
            Action::Stand if age >= WAIT_AFTER => return (Self::Wait, age - WAIT_AFTER),
            Action::Stand | Action::Stir | Action::GetUp => Self::Stand,
            Action::GiveUp if player.airborne => Self::Spring,
            Action::GiveUp => Self::Wait,
            Action::Roll if player.is_charging() => Self::SpinDash,
            Action::Roll => Self::Roll,
            Action::Skid => Self::Skid,
            Action::Balance => Self::Balance,
            Action::LookUp => Self::LookUp,
            Action::Crouch | Action::Squat => Self::Crouch,
            Action::SpinDash => Self::SpinDash,
            Action::Spring => Self::Spring,
            Action::Gulp => Self::Gulp,
            Action::Hurt => Self::Hurt,
            Action::Dead => Self::Dead,
            Action::Drown => Self::Drown,
        };
        (pose, age)
    }
}
