use std::path::Path;
use std::sync::Arc;

use groundspeed::{Input, World};
use groundspeed_formats::Disk;
use groundspeed_game::Act;
use groundspeed_render::{
    Colour, Content, Depth, Frame, Image, Miniature, MiniatureRenderer, Renderer, Scenery, SceneryLayer, View,
};
use groundspeed_tasks::{Batch, Course, Observations, Observer, Settings};

use crate::support::*;

const AREA: usize = 84 * 84;

fn small(observer: &mut Observer, course: &Course, world: &World) -> Vec<u8> {
    let mut greys = vec![77; AREA];
    observer.observe(course, world, Observations::Grey(&mut greys)).unwrap();
    greys
}

/// The real frame with no HUD and a black background, shrunk as a picture editor would.
fn shrunk_frame(renderer: &mut Renderer, course: &Course, world: &World) -> Vec<f32> {
    let (mut scenery, mut frame) = (course.scenery().clone(), Frame::new(View::Classic));
    scenery.background = Some(Colour::BLACK);
    scenery.layers.retain(|layer| layer.parallax == (1.0, 1.0) && layer.line_scroll.is_none());
    scenery.layers.retain(|layer| !matches!(layer.content, Content::Image { repeat_y: true, .. }));
    renderer.draw_without_hud(world, &scenery, &mut frame);
    let (mut sums, mut counts) = (vec![0.0; AREA], vec![0.0; AREA]);
    for (at, pixel) in frame.pixels().iter().enumerate() {
        let [_, red, green, blue] = pixel.to_be_bytes().map(f32::from);
        let small = (at / 320 * 2 + 1) * 84 / 448 * 84 + (at % 320 * 2 + 1) * 84 / 640;
        sums[small] += 0.299 * red + 0.587 * green + 0.114 * blue;
        counts[small] += 1.0;
    }
    sums.iter().zip(counts).map(|(sum, count)| sum / count).collect()
}

/// Compares the two at moments of a run. They can lie half a small pixel apart, so single pixels differ on fine
/// textures, and it is squares of four by four that must agree.
fn assert_alike(course: Arc<Course>) {
    let (mut batch, mut dice) = (single(course.clone(), Settings::default()), fastrand::Rng::with_seed(5));
    let (mut observer, mut renderer) = (Observer::default(), Renderer::new());
    for _ in 0..3 {
        wander(&mut dice, 80).into_iter().for_each(|action| _ = step(&mut batch, action));
        let (world, mut squares) = (batch.world(0).unwrap(), [0.0; AREA / 16]);
        let pairs = small(&mut observer, &course, world).into_iter().zip(shrunk_frame(&mut renderer, &course, world));
        for (at, (ours, real)) in pairs.enumerate() {
            squares[at / 84 / 4 * 21 + at % 84 / 4] += (f32::from(ours) - real) / 16.0;
        }
        let difference = squares.iter().map(|square| square.abs()).sum::<f32>() / squares.len() as f32;
        assert!(difference < 5.0, "{course:?}: {difference} grey levels apart");
    }
}

#[test]
fn a_grey_picture_is_like_the_frame_shrunk() {
    let wet = level(ground(90..93), &[("rock", 1200, FLOOR - 16)]).water(FLOOR - 50);
    let acts = ["bundled:lantern-grotto-1", "generated:train/3"].map(named);
    acts.into_iter().chain([course(wet, Some(3000))]).for_each(assert_alike);
}

#[test]
fn so_is_that_of_a_projects_level() {
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/projects/s1/SonLVL INI Files/SonLVL.ini");
    if !project.exists() {
        return eprintln!("skipped: there is no {}", project.display());
    }
    let act = Act::open_in_project(&Disk, &project, "Green Hill Zone Act 1").unwrap();
    assert_alike(Course::new(act.into(), None).unwrap().into());
}

#[test]
fn a_paler_player_and_an_object_are_where_the_frame_has_them() {
    let course = course(level(ground(0..0), &[("spikes", 1100, FLOOR - 90)]), Some(3000));
    let mut world = course.start().clone();
    (0..20).for_each(|_| _ = world.step(Input::JUMP));
    let ours = small(&mut Observer::default(), &course, &world).into_iter().map(f32::from).collect();
    let real = shrunk_frame(&mut Renderer::new(), &course, &world);
    let sky = ((FLOOR - 8 - world.camera().y) * 84 / 224) as usize;
    for (columns, brightness) in [(30..54, 1.3..2.0), (56..84, 0.9..1.1)] {
        let [ours, real] = [&ours, &real].map(|greys: &Vec<f32>| {
            let lit = || (0..sky * 84).filter(|at| columns.contains(&(at % 84)));
            let light: f32 = lit().map(|at| greys[at]).sum();
            let middle = |place: fn(usize) -> usize| lit().map(|at| greys[at] * place(at) as f32).sum::<f32>() / light;
            (light, middle(|at| at % 84), middle(|at| at / 84))
        });
        assert!(brightness.contains(&(ours.0 / real.0)), "{ours:?} {real:?}");
        assert!((ours.1 - real.1).abs() < 0.8 && (ours.2 - real.2).abs() < 0.8, "{ours:?} {real:?}");
    }
}

#[test]
fn a_layer_in_front_hides_the_player() {
    let course = flat(3000);
    let brightest = |depth| {
        let image = Image::from_fn(100, 100, |_, _| Colour::rgb(40, 40, 40));
        let mut layer = SceneryLayer::new(Content::Image { image, repeat_x: false, repeat_y: false });
        (layer.depth, layer.offset) = (depth, (START_X as f32 - 50.0, FLOOR as f32 - 70.0));
        let (mut scenery, mut greys) = (Scenery::default(), [0; AREA]);
        scenery.layers.push(layer);
        MiniatureRenderer::default().draw(course.start(), &Miniature::of(&scenery), &mut greys);
        greys.into_iter().max().unwrap()
    };
    assert!(brightest(Depth::Behind) > 200 && brightest(Depth::InFront) == 40);
}

#[test]
fn a_batchs_pictures_are_each_worlds_own_on_any_threads() {
    let courses = vec![flat(1100), course(level(ground(60..61), &[]).water(FLOOR - 30), Some(3000))];
    let mut batch = Batch::new(courses, 5, Settings { threads: 3, ..Settings::default() }).unwrap();
    let (mut greys, mut rgb) = (vec![1; 5 * AREA], vec![1; 5 * 224 * 320 * 3]);
    for _ in 0..15 {
        batch.step(&[RIGHT, LEFT, JUMP, RIGHT, NONE], Observations::Grey(&mut greys), None).unwrap();
    }
    batch.observe(Observations::Rgb(&mut rgb)).unwrap();
    let (mut observer, mut renderer, mut frame) = (Observer::default(), Renderer::new(), Frame::new(View::Classic));
    for (index, (greys, rgb)) in greys.chunks(AREA).zip(rgb.chunks(224 * 320 * 3)).enumerate() {
        let (course, world) = (batch.course(index).unwrap(), batch.world(index).unwrap());
        assert!(greys == small(&mut observer, course, world));
        renderer.draw(world, course.scenery(), &mut frame);
        assert!(
            rgb.iter().copied().eq(frame.pixels().iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1)))
        );
    }
}
