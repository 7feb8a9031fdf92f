//! Pictures that the engine draws of each kind of object.

use groundspeed::Kind;
use groundspeed_formats::first_looks;
use groundspeed_game::Act;
use groundspeed_render::{Frame, Image, Renderer, View};

use crate::Result;

/// The end of the demo in the kind's lab room. The overlay shows an object that has no looks.
pub fn in_action(kind: &'static Kind) -> Result<Image> {
    let room = Act::lab_room(kind.name())?;
    let (mut world, mut outlines) = (room.world(), Vec::new());
    for &input in room.demo.as_ref().ok_or_else(|| format!("the room of {} has no demo", kind.name()))?.frames() {
        world.step_with_outlines(input, &mut outlines);
    }
    let (mut frame, mut renderer) = (Frame::new(View::Classic), Renderer::new());
    renderer.draw_without_hud(&world, room.scenery(), &mut frame);
    if first_looks(kind).is_empty() {
        renderer.draw_overlay(&world, &outlines, &mut frame);
    }
    Ok(frame.to_image())
}
