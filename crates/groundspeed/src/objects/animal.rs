//! The animals that enemies and capsules set free.

use super::points::Points;
use crate::context::Context;
use crate::math::{Motion, Speed};
use crate::object::{Behaviour, Body, Size};
use crate::rules::rule_group;
use crate::view::{Canvas, Sprite};
use crate::words::choice;

/// Under rules that use its own height, it goes as soon as its middle is above or below the view.
const EXTENT: Size = Size::new(8, 0);
const RADIUS: i32 = 12;
const FIRST_LEAP: Speed = Speed::pixels(-4);
const FLYING_GRAVITY: Speed = Speed(24);
/// Those from a capsule leave to the left and to the right by turns of this many frames.
const FRAMES_EACH_WAY: u32 = 16;

rule_group! {
    Differences {
        /// The first of the two species in a level that takes its animals from the zone `launch_base`.
        first_in_launch_base: Species = Species::Scamperer, SK = Species::Glider;
    }
}

choice! {
    pub(crate) enum Species {
        Hopper = "hopper",
        Flapper = "flapper",
        Waddler = "waddler",
        Slider = "slider",
        Trotter = "trotter",
        Glider = "glider",
        Scamperer = "scamperer",
        Soarer = "soarer",
        Scurrier = "scurrier",
        Bounder = "bounder",
        Ambler = "ambler",
    }
}

/// How a species gets away.
struct Gait {
    run: Speed,
    bounce: Speed,
    gravity: Speed,
}

impl Species {
    fn gait(self) -> Gait {
        let (run, bounce, gravity) = match self {
            Self::Hopper => (512, 1024, Motion::GRAVITY),
            Self::Flapper => (512, 768, FLYING_GRAVITY),
            Self::Waddler => (384, 768, Motion::GRAVITY),
            Self::Slider => (320, 384, Motion::GRAVITY),
            Self::Trotter => (448, 768, Motion::GRAVITY),
            Self::Glider => (768, 1024, FLYING_GRAVITY),
            Self::Scamperer => (640, 896, Motion::GRAVITY),
            Self::Soarer => (640, 768, FLYING_GRAVITY),
            Self::Scurrier => (512, 896, Motion::GRAVITY),
            Self::Bounder => (704, 768, Motion::GRAVITY),
            Self::Ambler => (512, 768, Motion::GRAVITY),
        };
        Gait { run: Speed(run), bounce: Speed(-bounce), gravity }
    }

    /// Its animations before and after it first lands. Some species share their looks.
    fn animations(self) -> [&'static str; 2] {
        match self {
            Self::Hopper | Self::Bounder => ["hopper_appear", "hopper_move"],
            Self::Flapper => ["flapper_appear", "flapper_move"],
            Self::Waddler => ["waddler_appear", "waddler_move"],
            Self::Slider => ["slider_appear", "slider_move"],
            Self::Trotter | Self::Ambler => ["trotter_appear", "trotter_move"],
            Self::Glider | Self::Soarer => ["glider_appear", "glider_move"],
            Self::Scamperer | Self::Scurrier => ["scamperer_appear", "scamperer_move"],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Caged { frames: u8 },
    Leaping,
    Fleeing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Animal {
    /// It is drawn by lot in the first turn.
    species: Option<Species>,
    /// What its enemy scored. One from a capsule has none.
    points: Option<u16>,
    phase: Phase,
}

impl Animal {
    pub fn freed(points: u16) -> Self {
        Self { species: None, points: Some(points), phase: Phase::Leaping }
    }

    /// One that waits for `frames` before it leaps out.
    pub fn caged(frames: u8) -> Self {
        Self { species: None, points: None, phase: Phase::Caged { frames } }
    }

    fn appear(&mut self, body: &mut Body, cx: &mut Context) {
        self.species = Some(cx.level.animals(cx.rules)[usize::from(cx.random.draw() % 2)]);
        (body.motion.y_speed, body.flip_x) = (FIRST_LEAP, true);
        if let Some(points) = self.points {
            cx.spawn(body.position(), Points(points));
        }
    }

    fn lands(body: &mut Body, gravity: Speed, cx: &mut Context) -> bool {
        body.motion.fall(gravity);
        body.motion.y_speed >= Speed::ZERO && cx.rise_out_of_floor(body, RADIUS)
    }
}

impl Behaviour for Animal {
    const NAME: &'static str = "animal";

    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        body.show(EXTENT);
        let Some(gait) = self.species.map(Species::gait) else { return self.appear(body, cx) };
        match self.phase {
            Phase::Fleeing => {
                if Self::lands(body, gait.gravity, cx) {
                    body.motion.y_speed = gait.bounce;
                }
            }
            _ if !body.on_screen => {}
            Phase::Caged { frames: ..=1 } => self.phase = Phase::Leaping,
            Phase::Caged { frames } => self.phase = Phase::Caged { frames: frames - 1 },
            Phase::Leaping => {
                if Self::lands(body, Motion::GRAVITY, cx) {
                    body.flip_x = self.points.is_some() || (cx.clock.vblank / FRAMES_EACH_WAY).is_multiple_of(2);
                    body.motion.set_speeds(gait.run * body.x_sign(), gait.bounce);
                    self.phase = Phase::Fleeing;
                }
            }
        }
        if !body.on_screen {
            cx.destroy();
        }
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let Some(species) = self.species else { return };
        let sprite = Sprite::of(body, Self::NAME, species.animations()[usize::from(self.phase == Phase::Fleeing)]);
        // A capsule would hide those in earlier slots than its own.
        canvas.add(Sprite { in_front: self.points.is_none(), ..sprite });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Event;
    use crate::testing::{FLOOR, PRESETS_BUT_CD, START_X, Yard};
    use crate::words::Choice;

    #[test]
    fn every_species_bounces_off_to_the_left_and_goes_once_out_of_sight() {
        for (rules, species) in PRESETS_BUT_CD.into_iter().cycle().zip(Species::ALL) {
            let mut yard = Yard::new().place("beetle", START_X + 65, FLOOR - 14);
            yard.level = yard.level.animals(species.word(), species.word()).unwrap();
            let mut world = yard.world(rules);
            world.play_until("J", Event::EnemyDestroyed);
            let path = world.path_of("animal", 400);
            let (last, earlier) = (path[path.len() - 1], path[path.len() - 17]);
            assert!(path.len() < 400 && last.x < world.camera().x, "{species:?}");
            assert_eq!(earlier.x - last.x, i32::from(species.gait().run.0) / 16);
            assert!(path.iter().all(|at| at.y < FLOOR - RADIUS + 1));
        }
    }
}
