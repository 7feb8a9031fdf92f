//! The corner of the HUD that shows the time, the post that is held and how near the warp is.

use groundspeed::{Era, Warp, WarpStage, World};

use crate::hud::plate;
use crate::{Align, Colour, Flip, Font, Frame, Rect};

const MARGIN: i32 = 8;
const ROW: i32 = 14;
const GAP: i32 = 4;
const PADDING: i32 = 5;
const GAUGE: i32 = 42;
const EMPTY: Colour = Colour::rgba(20, 10, 36, 200);

fn colour(era: Era) -> Colour {
    match era {
        Era::Past => Colour::rgb(255, 200, 110),
        Era::Present => Colour::WHITE,
        Era::GoodFuture => Colour::rgb(140, 250, 215),
        Era::BadFuture => Colour::rgb(255, 140, 150),
    }
}

fn run_up(world: &World) -> Option<Warp> {
    world.warp().filter(|warp| warp.stage == WarpStage::RunUp)
}

/// How much of the corner it takes, with a gap above.
pub(crate) fn height(world: &World) -> i32 {
    let rows = if world.level().has_time_travel() { 1 + i32::from(run_up(world).is_some()) } else { 0 };
    rows * (ROW + GAP)
}

pub(crate) fn draw(frame: &mut Frame, world: &World) {
    if !world.level().has_time_travel() {
        return;
    }
    let (right, top) = (frame.rect().right - MARGIN, frame.rect().bottom - MARGIN - ROW);
    let name = world.era().name().to_uppercase();
    let width = frame.text_width(Font::Hud, &name) + 2 * PADDING + 1;
    plate(frame, right - width, top, width);
    frame.draw_text(&name, Font::Hud, (right - width + PADDING, top + 2), Align::Left, colour(world.era()));

    let Some(warp) = run_up(world) else { return };
    let (left, top) = (right - PADDING - GAUGE, top - ROW - GAP);
    plate(frame, left - 12, top, right - left + 12);
    frame.draw_sprite(
        "warp",
        if warp.backwards { "past" } else { "future" },
        0,
        (left - 12, top + ROW / 2),
        Flip::NONE,
    );
    frame.fill(Rect::new(left - 1, top + 4, GAUGE + 2, 6), EMPTY);
    // It flickers once slowing down would cost the post.
    let lit = if warp.is_committed() && frame.blink(warp.frames & 4 == 0) { Colour::WHITE } else { colour(Era::Past) };
    frame.fill(Rect::new(left, top + 5, GAUGE * warp.frames as i32 / warp.stage.length() as i32, 4), lit);
}
