//! The player's picture: which one, how far turned, and where.

use std::collections::HashMap;
use std::f32::consts::TAU;

use groundspeed::{PlayerView, Pose};

use crate::art::{height_of, sheet_of};
use crate::geometry::to_pixel;
use crate::rotate::Turntable;
use crate::scenery::Shot;
use crate::sheet::Cel;
use crate::{Art, Colour, Flip, Frame, Image};

/// Angles are 256ths of a turn. The hero stays upright up to the first, and leans fully from the second.
const UPRIGHT_UNTIL: i32 = 8;
const LEANING_FROM: i32 = 20;
/// Only so many angles are drawn, which bounds the cache and hides the jitter between tiles.
const ANGLE_STEP: i32 = 4;
/// The pixels that one cycle of each animation covers.
const WALK_CYCLE: u32 = 88;
const RUN_CYCLE: u32 = 144;
/// Enough for all the built-in heroes. Those of art that has been reloaded go when there are more.
const MOST_TURNTABLES: usize = 160;

#[derive(Default)]
pub(crate) struct Hero {
    /// By the address of a picture's pixels, and its origin. Keeping the picture keeps that address its own.
    turntables: HashMap<(usize, (i32, i32)), (Image, Turntable)>,
}

impl Hero {
    pub fn draw(&mut self, frame: &mut Frame, shot: &Shot, player: &PlayerView) {
        if player.vanished || player.flashing && !frame.blink(shot.time & 4 == 0) {
            return;
        }
        let tint = if player.flashing { frame.softened() } else { Colour::WHITE };
        let lean = lean(player.pose, player.angle.0);
        let (sink_x, sink_y) = if player.airborne && player.pose != Pose::Slide { (0, 0) } else { sink(player, lean) };
        let (x, y) = (player.position.x + sink_x - shot.view.left, player.position.y + sink_y - shot.view.top);
        let y = y - if player.pose == Pose::SpinDash { curl_drop(player) } else { 0 };
        let flip = Flip { x: player.facing_left, ..Flip::NONE };
        frame.lend_art(|frame, art| match cel(art, player) {
            Some(cel) if lean != 0 && Turntable::can_turn(&cel.image, cel.origin) => {
                let image = self.turntable(cel).turned(if flip.x { lean.wrapping_neg() } else { lean });
                let radius = image.width() as i32 / 2;
                frame.draw_image(image, x - radius, y - radius, flip, tint);
            }
            Some(cel) => cel.draw(frame, (x, y), flip, tint),
            None => {}
        });
        if matches!(player.pose, Pose::SpinDash | Pose::PeelOut) {
            frame.draw_sprite("dust", "dash", player.pose_age, (x, y), flip);
        }
    }

    fn turntable(&mut self, Cel { image, origin }: &Cel) -> &mut Turntable {
        if self.turntables.len() > MOST_TURNTABLES {
            self.turntables.clear();
        }
        let entry = self.turntables.entry((image.pixels().as_ptr().addr(), *origin));
        &mut entry.or_insert_with(|| (image.clone(), Turntable::new(image, *origin))).1
    }
}

/// How far curling up has lowered the centre. A spin dash is drawn about the standing one, but a timed one curls up.
fn curl_drop(player: &PlayerView) -> i32 {
    height_of(player.character) - player.height_radius
}

pub(crate) fn cel<'a>(art: &'a Art, player: &PlayerView) -> Option<&'a Cel> {
    let animation = art.sheet(sheet_of(player.character))?.animation(player.pose.name())?;
    let cycle = match player.pose {
        Pose::Walk => WALK_CYCLE,
        Pose::Run => RUN_CYCLE,
        _ => return Some(animation.at_age(player.pose_age)),
    };
    Some(animation.at_step((player.stride % cycle).saturating_mul(animation.cels.len() as u32) / cycle))
}

/// The angle to draw at.
pub(crate) fn lean(pose: Pose, angle: u8) -> u8 {
    if !matches!(pose, Pose::Walk | Pose::Run | Pose::Sprint | Pose::PeelOut | Pose::Skid | Pose::Slide) {
        return 0;
    }
    let angle = i32::from(angle as i8);
    let eased = (angle.abs() - UPRIGHT_UNTIL) * LEANING_FROM / (LEANING_FROM - UPRIGHT_UNTIL);
    let lean = (eased.clamp(0, angle.abs()) + ANGLE_STEP / 2) / ANGLE_STEP * ANGLE_STEP;
    (lean * angle.signum()) as u8
}

/// On a slope the body rests on one sensor, with air beneath its middle. This is the move that closes the gap.
fn sink(player: &PlayerView, lean: u8) -> (i32, i32) {
    let radians = |angle: i8| f32::from(angle) * TAU / 256.0;
    let facing = if player.pose == Pose::Roll { player.angle.0 } else { lean };
    let (half_width, height) = (player.width_radius as f32, player.height_radius as f32);
    let from_nearest_axis = radians((player.angle.0.wrapping_add(32) % 64) as i8 - 32);
    let clearance = height * from_nearest_axis.cos() + half_width * from_nearest_axis.sin().abs();
    let misalignment = radians(player.angle.0.wrapping_sub(facing) as i8);
    let gap = (clearance / misalignment.cos() - height).clamp(0.0, half_width / 2.0);
    let (sin, cos) = radians(facing as i8).sin_cos();
    (to_pixel(-sin * gap), to_pixel(cos * gap))
}

#[cfg(test)]
mod tests {
    use groundspeed::Character;

    use super::*;

    #[test]
    fn every_pose_has_an_animation_of_its_own() {
        use Pose::*;
        let flying: &[Pose] = &[Fly, FlyTired, Swim, SwimTired];
        let gliding: &[Pose] = &[Glide, GlideTurn, Drop, Slide, GetUp, Climb, Cling, PullUp];
        let common = Pose::all().iter().filter(|pose| !flying.contains(pose) && !gliding.contains(pose));
        for (character, own) in [(Character::Runner, &[][..]), (Character::Flyer, flying), (Character::Glider, gliding)]
        {
            let art = Art::default();
            let first = |pose: &Pose| art.cel(sheet_of(character), pose.name(), 0).unwrap().image.pixels().as_ptr();
            let pictures: std::collections::BTreeSet<_> = common.clone().chain(own).map(first).collect();
            assert_eq!(pictures.len(), common.clone().count() + own.len());
        }
    }

    #[test]
    fn leans_only_when_moving_on_a_real_slope() {
        assert_eq!([0, 8, 248, 32, 224, 128].map(|angle| lean(Pose::Run, angle)), [0, 0, 0, 32, 224, 128]);
        assert_eq!([Pose::Stand, Pose::Roll].map(|pose| lean(pose, 224)), [0, 0]);
        for angle in 0..=255u8 {
            let change = lean(Pose::Walk, angle.wrapping_add(1)).wrapping_sub(lean(Pose::Walk, angle));
            assert!(i32::from(change) <= ANGLE_STEP, "jumps by {change} after {angle}");
        }
    }
}
