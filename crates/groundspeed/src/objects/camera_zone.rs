//! A stretch of a level with bounds of its own. It is level data, so it takes no slot.

use std::ops::Range;

use crate::camera::Camera;
use crate::context::Context;
use crate::object::{Behaviour, Body};
use crate::words::choice;
use crate::{BuiltIn, Level, OutlineKind, Point, Property, VIEW_HEIGHT, VIEW_WIDTH};

/// Pixels a frame by which the bottom bound moves.
const EASE: i32 = 2;
/// The same on its way down, when a player in the air has brought the camera this near to it.
const HURRY: i32 = 8;

choice! {
    enum WayBack {
        Open = "open",
        ShutAtEdge = "shut_at_edge",
        ShutAtCamera = "shut_at_camera",
    }
}

pub(super) const KIND: BuiltIn = BuiltIn {
    name: CameraZone::NAME,
    about: "An invisible stretch that moves the level's bounds while the middle of the view is in it, at any height.",
    properties: &[
        Property::number("width", 1, 32000, 512, "Its width in pixels."),
        Property::number("height", 1, 32000, 224, "Its height in pixels, which only places its bottom edge."),
        Property::flag("floor", "Its bottom edge is the lowest that the camera shows. Below that is a pit.").or(1),
        Property::choice::<WayBack>(
            "way_back",
            "Whether the camera can go back left: freely, to where the stretch begins, or to where it first was in it.",
        ),
    ],
    make: |placed| {
        let (width, height) = (placed.number("width") as i16, placed.number("height") as i16);
        CameraZone { width, height, floor: placed.choice("floor"), way_back: placed.choice("way_back") }.into()
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CameraZone {
    width: i16,
    height: i16,
    floor: bool,
    way_back: WayBack,
}

impl Behaviour for CameraZone {
    const NAME: &'static str = "camera_zone";

    /// It is never loaded: see [`move_bounds`].
    fn update(&mut self, _: &mut Body, _: &mut Context) {}
}

/// The pixels that an area of `size` covers, from its centre.
pub(super) fn span(size: i16) -> Range<i32> {
    i32::from(-(size / 2))..i32::from(size - size / 2)
}

impl CameraZone {
    /// The camera's x at which it applies.
    pub fn reach(self, centre: Point) -> Range<i32> {
        let (xs, shift) = (span(self.width), centre.x - VIEW_WIDTH / 2);
        xs.start + shift..xs.end + shift
    }
}

/// Where the bottom bound belongs with the camera at `x`. It is even, or a bound that moves by 2 would never settle.
fn floor_at(level: &Level, x: i32) -> i32 {
    let floors =
        level.camera_zones().near(x).iter().filter(|(centre, zone)| zone.floor && zone.reach(*centre).contains(&x));
    let lowest = floors.map(|(centre, zone)| centre.y + span(zone.height).end - VIEW_HEIGHT).max();
    lowest.unwrap_or(level.bounds().bottom).max(level.bounds().top) & !1
}

/// A camera on `player`, with the bounds already as they belong there.
pub(crate) fn settled_camera(level: &Level, player: Point) -> Camera {
    let (camera, mut bounds) = (Camera::new(player, level.bounds()), level.bounds());
    if level.camera_zones().all().is_empty() {
        return camera;
    }
    bounds.bottom = floor_at(level, camera.position.x);
    Camera::new(player, bounds)
}

/// Moves the bounds, after the camera has had its turn.
pub(crate) fn move_bounds(level: &Level, camera: &mut Camera, airborne: bool) {
    let (Point { x, y }, bounds) = (camera.position, &mut camera.bounds);
    for &(centre, zone) in level.camera_zones().near(x) {
        let reach = zone.reach(centre);
        if reach.contains(&x) && bounds.left < reach.start {
            match zone.way_back {
                WayBack::Open => {}
                WayBack::ShutAtEdge => bounds.left = reach.start,
                WayBack::ShutAtCamera => bounds.left = x,
            }
        }
    }
    let floor = floor_at(level, x);
    if floor > bounds.bottom {
        bounds.bottom += if airborne && y + HURRY >= bounds.bottom { HURRY } else { EASE };
    } else if floor < bounds.bottom {
        bounds.bottom = if y > floor { y } else { bounds.bottom } / 2 * 2 - EASE;
    }
}

/// Shows the level's zones in the overlay.
pub(crate) fn outline(cx: &mut Context) {
    if cx.outlines.is_some() {
        for &(centre, zone) in cx.level.camera_zones().all() {
            cx.outline(OutlineKind::Trigger, centre, span(zone.width), span(zone.height));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{FLOOR, PRESETS, Yard};
    use crate::{Event, Rules, VIEW_HEIGHT, World};

    /// The yard's own bottom bound.
    const BOTTOM: i32 = 800;

    /// From x = 1100 to 1900, with its bottom edge at `edge`.
    fn zone(properties: &str, edge: i32) -> Yard {
        Yard::new().place(&format!("camera_zone width=800 {properties}"), 1500, edge - 112)
    }

    fn run_to(world: &mut World, camera_x: i32) {
        while world.camera().x < camera_x {
            world.play("1:R");
        }
    }

    #[test]
    fn a_higher_floor_lifts_the_camera_2_pixels_a_frame_and_lets_it_down_afterwards() {
        for rules in PRESETS {
            let mut world = zone("", FLOOR + 16).world(rules);
            run_to(&mut world, 1100 - 160);
            assert_eq!((world.camera().y, world.bounds().bottom), (652, 650));
            world.play("10:R");
            assert_eq!((world.camera().y, world.bounds().bottom), (632, 630));
            world.play("60:R");
            assert_eq!([world.camera().y, world.bounds().bottom], [FLOOR + 16 - VIEW_HEIGHT; 2]);
            run_to(&mut world, 1900 - 160);
            assert_eq!(world.bounds().bottom, 562);
            world.play("130:R");
            assert_eq!((world.camera().y, world.bounds().bottom), (652, BOTTOM));
        }
    }

    #[test]
    fn the_bound_drops_8_a_frame_for_a_player_in_the_air() {
        let mut world = zone("", FLOOR + 16).start(1800, FLOOR - 20).world(Rules::S1);
        run_to(&mut world, 1900 - 160);
        let before = world.bounds().bottom;
        world.play("1:RJ");
        assert_eq!(world.bounds().bottom, before + 8);
    }

    #[test]
    fn a_start_in_it_has_its_floor_at_once_even_at_an_odd_height() {
        let mut world = zone("", FLOOR + 17).start(1500, FLOOR - 20).world(Rules::S2);
        for _ in 0..5 {
            assert_eq!([world.camera().y, world.bounds().bottom], [560; 2]);
            world.play("1:-");
        }
    }

    #[test]
    fn a_change_of_rules_keeps_its_floor() {
        let mut world = zone("", FLOOR + 16).start(1500, FLOOR - 20).world(Rules::S2);
        world.change_rules(Rules::S1);
        assert_eq!(world.bounds().bottom, 560);
    }

    #[test]
    fn below_its_floor_is_a_pit() {
        let mut world = zone("", FLOOR - 100).world(Rules::S1);
        assert!(world.play("200:R").contains(Event::Death));
    }

    #[test]
    fn the_way_back_shuts_at_its_edge_or_at_the_camera() {
        for (way, left) in [("open", 0), ("shut_at_edge", 1100 - 160), ("shut_at_camera", 1300 - 160)] {
            let mut world = zone(&format!("floor=false way_back={way}"), 0).start(1300, FLOOR - 20).world(Rules::S2);
            world.play("60:R 400:L");
            assert_eq!((world.camera().x, world.bounds().bottom), (left, BOTTOM), "{way}");
        }
    }
}
