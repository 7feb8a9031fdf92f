//! Draws a special stage.

mod hud;
mod runner;
mod ufos;

use std::sync::LazyLock;

use groundspeed::Point;
use groundspeed::special::StageWorld;

use crate::{Art, Colour, Frame, Image, Plane, PlaneCamera, PlaneSetting, Rect, TraceTable, bundled};

const HORIZON: i32 = PlaneSetting::FLOOR.line;
/// The camera's height over a runner who is on the floor. It rises four times as fast as he does.
const CAMERA_HEIGHT: i32 = 352;
const HAZE_ROWS: u8 = 22;
/// The sky moves this far in a whole turn, which keeps it in step with the horizon.
const SKY_TURN: i32 = 1024;

static SEA: LazyLock<Option<Plane>> =
    LazyLock::new(|| Some(Plane::of_image(bundled::image("special/sea.png")?).repeating()));

/// The looks of a special stage.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct StageScenery {
    /// From back to front. The sea shows wherever they are clear.
    pub floors: Vec<Plane>,
    /// A strip that stands on the horizon and repeats, in place of the built-in one.
    pub sky: Option<Image>,
    /// The sprites and fonts that go with it.
    pub art: Art,
}

impl StageScenery {
    /// Draws a world and its HUD over the whole frame.
    pub fn draw(&self, world: &StageWorld, frame: &mut Frame) {
        frame.use_art(&self.art);
        let view = world.runner();
        let height = (CAMERA_HEIGHT + 4 * view.eased_height) as u16;
        let camera = PlaneCamera::new(view.eased_position, height, view.eased_yaw);
        self.draw_sky(&camera, frame);
        self.draw_floor(&camera, world.frame(), frame);
        ufos::draw(frame, world, &camera, |frame| runner::draw(frame, world));
        hud::draw(frame, world);
    }

    fn draw_sky(&self, camera: &PlaneCamera, frame: &mut Frame) {
        let Some(sky) = self.sky.as_ref().or_else(|| bundled::image("special/sky.png")) else { return };
        let (width, height) = (sky.width() as i32, sky.height() as i32);
        let corner_colour = |y| Colour::BLACK.under(sky.pixel(0, y));
        frame.fill(Rect { bottom: HORIZON, ..frame.rect() }, corner_colour(0));
        frame.fill(Rect { top: HORIZON, ..frame.rect() }, corner_colour(height - 1));
        // A whole number of copies to the turn, so that it has no seam.
        let turn = ((SKY_TURN + width / 2) / width.max(1)).max(1) * width;
        let x = frame.width() as i32 / 2 - (i64::from(camera.yaw.steps()) * i64::from(turn) / 512) as i32;
        frame.draw_repeated(sky, (x, HORIZON - height), (true, false), Colour::WHITE);
    }

    fn draw_floor(&self, camera: &PlaneCamera, time: u32, frame: &mut Frame) {
        let drift = (time % 4096) as i32;
        let position = Point::new(camera.position.x + drift, camera.position.y + drift / 2);
        let (sea, land) = (TraceTable::new(&PlaneCamera { position, ..*camera }), TraceTable::new(camera));
        let planes: Vec<_> =
            SEA.iter().map(|plane| (plane, &sea)).chain(self.floors.iter().map(|plane| (plane, &land))).collect();
        frame.draw_planes(&planes, PlaneSetting { haze: HAZE_ROWS, time, ..PlaneSetting::FLOOR });
    }
}

/// A translucent ellipse on the floor.
fn shadow(frame: &mut Frame, (x, y): (i32, i32), radius: i32) {
    let depth = (radius / 4).max(1);
    for row in -depth..depth {
        let half = radius * (4 * depth * depth - (2 * row + 1).pow(2)).isqrt() / (2 * depth);
        frame.fill(Rect::new(x - half, y + row, 2 * half, 1), Colour::rgba(24, 12, 56, 112));
    }
}
