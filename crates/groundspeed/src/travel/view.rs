//! What can be seen of time travel.

use super::{COMMITTED_AT, FRAMES_BETWEEN_STARS, Heading, LEAVES_AT, SCENE_AT, SCENE_FRAMES, Travel};
use crate::view::{Canvas, Sprite};
use crate::{Era, Point, TimeZone, World};

const ARRIVAL_FRAMES: u32 = 20;

/// A warp, from the touch of a post until just after the player has arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warp {
    /// Where it leads.
    pub to: Era,
    /// Whether the post that he holds is one for the past.
    pub backwards: bool,
    /// How far it has got.
    pub stage: WarpStage,
    /// Frames spent in that stage.
    pub frames: u32,
}

/// A part of a warp.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WarpStage {
    /// A post is held. Its frames are those spent at warp speed.
    RunUp,
    /// The player has vanished, and the camera has stopped.
    Leaving,
    /// The scene between two times, in which nothing else moves.
    Scene,
    /// Play has begun in the new time.
    Arriving,
}

impl WarpStage {
    /// The frames that it lasts.
    #[doc(hidden)]
    pub fn length(self) -> u32 {
        match self {
            Self::RunUp => LEAVES_AT.into(),
            Self::Leaving => (SCENE_AT - LEAVES_AT).into(),
            Self::Scene => SCENE_FRAMES.into(),
            Self::Arriving => ARRIVAL_FRAMES,
        }
    }
}

impl Warp {
    /// Whether slowing down now would lose the post.
    pub fn is_committed(&self) -> bool {
        self.stage != WarpStage::RunUp || self.frames >= COMMITTED_AT.into()
    }
}

impl Travel {
    pub fn draw(&self, canvas: &mut Canvas) {
        if self.timer == 0 {
            return;
        }
        if let Some(departure) = self.departure {
            canvas.add(Sprite::new("warp", "flash", departure.at, (self.timer - LEAVES_AT).into()).in_front());
        }
        let gone_for = self.timer.saturating_sub(LEAVES_AT);
        let newest = self.timer / FRAMES_BETWEEN_STARS;
        for (place, &(x, y)) in (0..newest).zip(&self.trail) {
            let age = place * FRAMES_BETWEEN_STARS + self.timer % FRAMES_BETWEEN_STARS + gone_for;
            let (across, down) = [(0, -12), (4, 8), (-3, -3), (2, 14), (-4, 3)][usize::from(newest - place) % 5];
            let at = Point::new(i32::from(x) + across, i32::from(y) + down);
            canvas.add(Sprite::new("warp", "star", at, age.into()));
        }
    }
}

impl World {
    /// The time zone that the player is in. It changes at the end of a warp.
    pub fn time_zone(&self) -> TimeZone {
        self.state.shared.travel.zone
    }

    /// Whether the future is good, as it is once the generator is destroyed.
    pub fn good_future(&self) -> bool {
        self.state.shared.travel.good_future
    }

    /// The look of the level that the two make together.
    pub fn era(&self) -> Era {
        self.state.shared.travel.era()
    }

    /// The warp that is in hand, if there is one.
    pub fn warp(&self) -> Option<Warp> {
        let travel = &self.state.shared.travel;
        let Some(heading) = travel.heading else {
            let frames = self.frame().wrapping_sub(travel.arrived_at?);
            let warp = Warp { to: travel.era(), backwards: false, stage: WarpStage::Arriving, frames };
            return (frames < ARRIVAL_FRAMES).then_some(warp);
        };
        let (zone, stage, frames) = match (travel.departure, travel.scene) {
            (None, _) => (heading.after(travel.zone), WarpStage::RunUp, travel.timer),
            (Some(departure), None) => (departure.to, WarpStage::Leaving, travel.timer.saturating_sub(LEAVES_AT)),
            (Some(departure), Some(frames)) => (departure.to, WarpStage::Scene, frames),
        };
        let to = Era::of(zone, travel.good_future);
        Some(Warp { to, backwards: heading == Heading::Past, stage, frames: frames.into() })
    }
}
