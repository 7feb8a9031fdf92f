//! What the search chooses between: eight frames of the pad at a time.

use groundspeed::{Input, PlayerView, Pose};

pub const FRAMES: usize = 8;
/// Slower than this, he can stop to crouch within a move.
pub const CREEPING: i32 = 128;

/// The frames of a move in which jump is down, as bits from the lowest.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(u8)]
pub enum Jump {
    #[default]
    No = 0,
    Hold = 0xFF,
    Press = 0xFE,
    PressLate = 0xE0,
    Hop = 0x06,
    Mash = 0x54,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Move(pub Input, pub Jump);

impl Move {
    /// If there are any `actions`, each half of the move becomes the one most like it.
    pub fn inputs(self, actions: &[Input]) -> impl Iterator<Item = Input> {
        let jumps = move |frames: u8| if self.1 as u8 & frames != 0 { Input::JUMP } else { Input::NONE };
        (0..FRAMES).map(move |frame| match actions {
            [] => self.0 | jumps(1 << frame),
            _ => {
                let jump = jumps(0xF << (frame & 4));
                [self.0 | jump, jump].into_iter().find(|wanted| actions.contains(wanted)).unwrap_or(actions[0])
            }
        })
    }

    pub fn ends_jumping(self) -> bool {
        self.1 as u8 >> (FRAMES - 1) == 1
    }
}

pub fn is_on_wall(player: &PlayerView) -> bool {
    matches!(player.pose, Pose::Climb | Pose::Cling | Pose::PullUp)
}

pub fn is_charging(player: &PlayerView) -> bool {
    matches!(player.pose, Pose::SpinDash | Pose::PeelOut)
}

/// The moves that are worth trying after `last`.
pub fn choices(player: &PlayerView, last: Move) -> impl Iterator<Item = Move> + use<> {
    use Jump::{Hold, Hop, Mash, No, Press, PressLate};
    let [none, up, down, left, right] = [Input::NONE, Input::UP, Input::DOWN, Input::LEFT, Input::RIGHT];
    let onwards = if player.x_speed < 0 { left } else { right };
    let (wall, charging) = (is_on_wall(player), is_charging(player));
    let (air, ground) = (player.airborne && !wall, !player.airborne && !wall && !charging);
    let still = ground && (player.ground_speed.abs() < CREEPING || last.0 == up);
    let holding = air && last.ends_jumping();
    [
        (right, No, !wall),
        (left, No, air || ground),
        (none, No, air || still || player.on_object),
        (down, No, !air),
        (up, No, wall || (!air && last.0 == up)),
        (right, Hold, holding),
        (left, Hold, holding),
        (none, Hold, holding),
        (right, Press, !charging),
        (left, Press, air || ground),
        (onwards, PressLate, ground && !still),
        (onwards, Hop, ground),
        (down, Mash, still || charging),
        (up, PressLate, still),
    ]
    .into_iter()
    .filter_map(|(held, jump, worth_trying)| worth_trying.then_some(Move(held, jump)))
}
