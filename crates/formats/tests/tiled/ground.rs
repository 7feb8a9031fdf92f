//! What drawn shapes become.

use groundspeed::{Angle, Input, Layer, Solidity};
use groundspeed_render::{Content, Depth};

use crate::support::*;

fn floor() -> String {
    rectangle("", [0.0, 500.0, 1600.0, 140.0])
}

#[test]
fn steps_and_blocks_stay_square_wherever_they_fall() {
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..100 {
        let mut shapes = vec![floor()];
        for block in 0..8 {
            let mut pixels = |range| f64::from(random.u8(range));
            let (x, rise) = (f64::from(block) * 190.0 + 32.0 + pixels(0..16), pixels(2..60));
            shapes.push(rectangle("", [x, 500.0 - rise, pixels(20..150), rise]));
            shapes.push(rectangle("", [x, 200.0 + rise, pixels(4..150), pixels(4..40)]));
        }
        let map = Folder::with_objects(&shapes).map();
        let sloped: Vec<_> = (0..100 * 40)
            .map(|cell| (cell % 100 * 16, cell / 100 * 16))
            .filter(|&(x, y)| tile_at(&map, Layer::Front, x, y).is_some_and(|tile| tile.angle.is_some()))
            .collect();
        assert_eq!(sloped, [], "{}", shapes.concat());
    }
}

#[test]
fn a_ramp_has_its_own_angle_right_up_to_its_lip() {
    for (rise, angle) in [(50.0, 246), (100.0, 238), (200.0, 224), (300.0, 216)] {
        for shift in 0..16 {
            let lip = 400 + shift;
            let ramp = polygon("", &[(f64::from(lip) - 200.0, 500.0), (lip.into(), 500.0 - rise), (lip.into(), 500.0)]);
            let map = Folder::with_objects(&[floor(), ramp]).map();
            for x in lip - 160..lip {
                let found = tile_at(&map, Layer::Front, x, top_at(&map, x).unwrap()).unwrap().angle;
                assert!(
                    found.is_some_and(|found| turn(Angle(angle), found).abs() <= 2),
                    "{found:?} at {x} of {lip}, rising {rise}"
                );
            }
        }
    }
}

#[test]
fn a_thin_ledge_is_jumped_through_and_stood_on_where_it_was_drawn() {
    for top in 430..446 {
        for ledge in [
            rectangle("ledge", [50.0, top.into(), 200.0, 2.0]),
            polyline("ledge", &[(50.0, top.into()), (250.0, top.into())]),
            rectangle("ledge", [50.0, top.into(), 200.0, 150.0]),
        ] {
            for (rules, mut world) in
                Folder::with_objects(&[floor(), ledge.clone(), point("start", 150.0, 500.0)]).worlds()
            {
                hold(&mut world, Input::NONE, 1);
                hold(&mut world, Input::JUMP, 120);
                assert_eq!((world.player().position.y, world.player().airborne), (top - 20, false), "{rules} {ledge}");
            }
        }
    }
}

#[test]
fn the_fastest_fall_stops_on_the_thinnest_floor() {
    for (class, top) in (560..592).flat_map(|top| [("ground", top), ("ledge", top)]) {
        for (rules, mut world) in
            Folder::with_objects(&[rectangle(class, [50.0, top.into(), 200.0, 1.0]), point("start", 150.0, 10.0)])
                .worlds()
        {
            hold(&mut world, Input::NONE, 90);
            assert_eq!((world.player().position.y, world.player().airborne), (top - 20, false), "{rules} {class}");
        }
    }
}

#[test]
fn a_half_pipe_throws_the_player_straight_up() {
    for shift in 0..16 {
        let shift = f64::from(shift);
        let pipe = [
            rectangle("", [0.0, 400.0 + shift, 1600.0, 240.0]),
            ellipse("hole", [300.0 + shift * 3.0, 272.0 + shift, 256.0, 256.0]),
            point("start", 428.0 + shift * 3.0, 528.0 + shift),
        ];
        for (rules, world) in Folder::with_objects(&pipe).worlds() {
            for sign in [1, -1] {
                let mut world = launched(&world, sign * 10 * 256);
                while !world.player().airborne && world.frame() < 100 {
                    world.step(Input::NONE);
                }
                let player = world.player();
                assert!(
                    player.y_speed < -5 * 256 && player.x_speed.abs() * 6 < -player.y_speed,
                    "{rules} {shift}: {player:?}"
                );
            }
        }
    }
}

#[test]
fn each_kind_of_shape() {
    let line = [(100.0, 300.0), (300.0, 200.0), (500.0, 300.0)];
    let capsule = r#"<object x="200" y="200" width="300" height="100"><capsule/></object>"#.to_owned();
    let cases = [
        (polyline("", &line), 200, Some(250), true),
        (with(polyline("", &line), &[("smooth", "true")]), 300, Some(225), true),
        (with(polyline("", &line), &[("thickness", "40")]), 300, Some(180), false),
        (polyline("", &[line[0], line[1], line[2], (101.0, 300.0)]), 200, Some(250), false),
        (polyline("", &[(300.0, 100.0), (300.0, 200.0)]), 300, Some(92), false),
        (r#"<object x="300" y="100" width="200" height="100" rotation="45"/>"#.to_owned(), 350, Some(151), false),
        (capsule.clone(), 260, Some(200), false),
        (capsule, 220, Some(210), false),
        (rectangle("decoration", [200.0, 200.0, 100.0, 100.0]), 250, None, false),
    ];
    for (shape, x, top, reaches_bottom) in cases {
        let map = Folder::with_objects(&[rectangle("", [900.0, 500.0, 100.0, 50.0]), shape.clone()]).map();
        assert_eq!((top_at(&map, x), tile_at(&map, Layer::Front, x, 630).is_some()), (top, reaches_bottom), "{shape}");
    }
}

#[test]
fn layers_holes_and_caves() {
    let block = |x, layer| with(rectangle("", [x, 96.0, 32.0, 32.0]), &[("layer", layer)]);
    let tunnel = polyline("cave", &[(600.0, 570.0), (900.0, 570.0)]);
    let island = rectangle("ledge", [704.0, 576.0, 32.0, 8.0]);
    let map = Folder::with_objects(&[floor(), block(96.0, "front"), block(192.0, "Back"), tunnel, island]).map();
    let solidity = |x, y| [Layer::Front, Layer::Back].map(|layer| tile_at(&map, layer, x, y).map(|tile| tile.solidity));
    assert_eq!(solidity(100, 100), [Some(Solidity::Full), None]);
    assert_eq!(solidity(200, 100), [None, Some(Solidity::Full)]);
    assert_eq!(solidity(650, 570), [None, None]);
    assert_eq!(solidity(710, 580), [Some(Solidity::Top); 2]);
    assert_says(
        &Folder::with_objects(&[ellipse("hole", [0.0, 500.0, 90.0, 90.0]), floor()]).warnings(),
        &["cuts nothing"],
    );
}

#[test]
fn a_games_folder_repaints_a_built_in_skin() {
    let folder = || Folder::with_layers(&objects(&floor()));
    let layers = folder().and("skins/meadow/fill.png", png(7, 5, |_, _| true)).map().scenery.layers;
    assert_says(&format!("{layers:?}"), &["7x5", "edge: Some"]);
    let layers = folder().and("skins/stone/fill.png", png(7, 5, |_, _| true)).map().scenery.layers;
    assert_says(&format!("{layers:?}"), &["meadow"]);
}

#[test]
fn skins_come_from_the_nearest_setting() {
    let skins = |layer: &[(&str, &str)], object: &[(&str, &str)]| {
        let folder = Folder::with_layers(&objects(&(properties(layer) + &with(floor(), object))))
            .and("soil.png", png(7, 5, |_, _| true));
        let layers = folder.map().scenery.layers;
        assert!(layers.iter().all(|layer| matches!(layer.content, Content::Ground(_)) && layer.depth == Depth::Behind));
        format!("{layers:?}")
    };
    assert_says(&skins(&[], &[]), &["meadow"]);
    assert_says(&skins(&[("skin", "Stone")], &[]), &["stone"]);
    assert_says(&skins(&[("skin", "stone")], &[("skin_fill", "soil.png")]), &["7x5"]);
    assert_says(&skins(&[("skin_fill", "soil.png")], &[("skin", "wood")]), &["wood"]);
    assert_eq!(skins(&[("skin", "none")], &[]), "[]");
}
