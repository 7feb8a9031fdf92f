//! Gives any sheet an animation for every pose of a hero.

use groundspeed::{Character, Pose};

use super::Artwork;
use super::likeness::outline;
use crate::rotate::Turntable;
use crate::sheet::{Animation, Cel, Pace, Sheet};

/// What a hero's sheet may have besides the poses.
pub(super) const OTHER_POSE_NAMES: [&str; 3] = ["idle", "jump", "icon"];
/// Rows from the centre of a curled-up hero to his last.
pub(super) const CURLED_HEIGHT: i32 = 14;

/// The sheet that a set of moves is drawn from.
pub(crate) fn sheet_of(moves: Character) -> &'static str {
    if moves == Character::Runner { "hero" } else { moves.name() }
}

/// Rows from the centre of a standing hero to his last.
pub(crate) fn height_of(moves: Character) -> i32 {
    if moves == Character::Flyer { 15 } else { 19 }
}

/// The pose that is most like `pose`.
fn nearest(pose: Pose) -> Pose {
    use Pose::*;
    match pose {
        Run | Skid | Push | Spring | Twist | Climb => Walk,
        Sprint => Run,
        PeelOut => Sprint,
        Tumble | Gulp | Hurt | Fly | Drop => Spring,
        Dead => Hurt,
        Drown => Dead,
        FlyTired | Swim | Glide => Fly,
        SwimTired => Swim,
        GlideTurn | Slide => Glide,
        PullUp => Climb,
        GetUp => Crouch,
        _ => Stand,
    }
}

impl Artwork {
    pub(super) fn as_hero(&self, moves: Character) -> Sheet {
        let layouts = Character::all().iter().map(|&it| sheet_of(it));
        let own = layouts.fold(self.or_in_layout_of(sheet_of(moves)), |own, name| own.or_in_layout_of(name));
        let mut animations = own.animations.clone();
        animations.extend(Pose::all().iter().map(|&pose| (pose.name().to_owned(), own.pose(pose, height_of(moves)))));
        if let (Some(twist), Some(_)) = (animations.get_mut(Pose::Twist.name()), own.named(Pose::Twist.name())) {
            twist.pace = Pace::Even(1);
        }
        Sheet { fallback: animations.get(Pose::Stand.name()).cloned(), animations }
    }

    fn pose(&self, pose: Pose, height: i32) -> Animation {
        let upright = |animation: &Animation| self.on_ground(animation, self.usual(), height);
        let curled = |animation: &Animation| self.on_ground(animation, animation, CURLED_HEIGHT);
        match (pose, self.named(pose.name())) {
            (Pose::Roll, own) => match (own, self.named("jump")) {
                (Some(roll), _) => curled(roll),
                (_, Some(jump)) => upright(jump).lowered(CURLED_HEIGHT - height),
                _ => spinning(&self.usual().cels[0]),
            },
            (_, Some(own)) => upright(own),
            (Pose::Stand, _) => upright(self.usual()),
            (Pose::SpinDash, _) => self.pose(Pose::Roll, height).lowered(height - CURLED_HEIGHT),
            (Pose::Walk, _) => upright(self.named("run").or(self.named("move")).unwrap_or(self.usual())),
            _ => self.pose(nearest(pose), height),
        }
    }

    /// Unless it has an origin, gives `animation` the one that is `height` rows above the last of `measure`.
    fn on_ground(&self, animation: &Animation, measure: &Animation, height: i32) -> Animation {
        let feet = outline(&measure.cels[0].image).bottom - 1;
        animation.with_origins(|cel| (cel.origin.0, if self.has_origin { cel.origin.1 } else { feet - height }))
    }
}

/// A hero who has no picture of a roll turns head over heels.
fn spinning(cel: &Cel) -> Animation {
    let shown = outline(&cel.image);
    let pivot = ((shown.left + shown.right) / 2, (shown.top + shown.bottom) / 2);
    let lift = shown.bottom - 1 - pivot.1 - CURLED_HEIGHT;
    if !Turntable::can_turn(&cel.image, pivot) {
        return Animation::still(cel.image.clone(), (pivot.0, pivot.1 + lift));
    }
    let mut turntable = Turntable::new(&cel.image, pivot);
    let turned = |eighth: u8| {
        let image = turntable.turned(eighth * 32).clone();
        let radius = image.width() as i32 / 2;
        Cel { image, origin: (radius, radius + lift) }
    };
    Animation { cels: (0..8).map(turned).collect(), pace: Pace::Even(2), repeats: true }
}
