//! The see-through hero of another run.

use groundspeed::PlayerView;

use crate::hero::Hero;
use crate::scenery::Shot;
use crate::{Colour, Frame, Rect};

/// Room for his dust, and for sinking on a slope.
const MARGIN: i32 = 24;
/// How much of what is behind him shows.
const CLEARNESS: u8 = 96;

pub(crate) fn draw(hero: &mut Hero, frame: &mut Frame, shot: &Shot, ghost: &PlayerView) {
    let (x, y) = (ghost.position.x - shot.view.left, ghost.position.y - shot.view.top);
    let Some((image, origin)) = frame.art().player_picture(ghost) else { return };
    let beyond = |at: i32, size: u32| at.max(size as i32 - at);
    let reach = beyond(origin.0, image.width()) + beyond(origin.1, image.height()) + MARGIN;
    let Some(area) = Rect::new(x - reach, y - reach, 2 * reach, 2 * reach).overlap(frame.rect()) else { return };
    let (behind, width) = (frame.pixels().to_vec(), frame.width() as i32);
    hero.draw(frame, shot, ghost);
    frame.paint(area, Colour::WHITE, |x, y| Colour(behind[(y * width + x) as usize]).with_alpha(CLEARNESS));
}
