//! What each game's formats come to.

use groundspeed::{Angle, Era, Input, Layer, Point, Rules, Solidity, TimeZone, World};
use groundspeed_formats::{Disk, ProjectLevel, load_case};
use groundspeed_render::{Frame, Renderer, View};

use crate::support::{Hack, VERSIONS, kosinski, words};

/// The column and row of the ramp.
fn corner(version: &str) -> usize {
    if matches!(version, "S1" | "SCD") { 16 } else { 8 }
}

fn placed(loaded: &ProjectLevel) -> Vec<(&'static str, i32, i32)> {
    let name = |kind| groundspeed::kinds().iter().find(|known| **known == kind).unwrap().name();
    loaded.level.placements().iter().map(|it| (name(it.kind()), it.position().x, it.position().y)).collect()
}

/// The ramp's two top tiles, the block beside it and the sky, with the player's centre at `player` from the ramp.
fn colours(loaded: &ProjectLevel, ramp: usize, player: i32) -> [u32; 4] {
    let mut setup = loaded.setup;
    let (x, y) = (ramp as i32 * 16, ramp as i32 * 16);
    (setup.start, setup.camera) = (Some(Point::new(x + player, y + 8)), Some(Point::new(x - 100, y - 100)));
    let mut frame = Frame::new(View::Classic);
    let world = World::with_setup(loaded.level.clone(), loaded.rules, &setup);
    Renderer::new().draw_without_hud(&world, &loaded.scenery(), &mut frame);
    [4, 14, 18, 90].map(|x| frame.pixels()[104 * 320 + 100 + x] & 0xFF_FFFF)
}

#[test]
fn every_version_gives_the_same_ground() {
    for (version, rules) in VERSIONS.into_iter().zip([Rules::S1, Rules::S2, Rules::SK, Rules::CD]) {
        let (loaded, at) = (Hack::new(version).level(), corner(version));
        let tile = |layer, column| loaded.level.terrain().get(layer, column, at).copied();
        let ramp = tile(Layer::Front, at).unwrap();
        assert_eq!((ramp.heights[0], ramp.angle, ramp.solidity), (16, Some(Angle(32)), Solidity::Full), "{version}");
        assert_eq!(tile(Layer::Back, at + 1).unwrap().solidity, Solidity::Top, "{version}");
        assert_eq!((tile(Layer::Back, at).is_some(), tile(Layer::Front, at + 2)), (at == 16, None), "{version}");
        assert_eq!((loaded.level.start(), loaded.level.water()), (Point::new(40, 50), None));
        assert_eq!((&*loaded.title, loaded.act, loaded.rules), ("Test", Some(2), rules));
    }
}

#[test]
fn every_version_is_drawn_with_its_own_tiles_and_priorities() {
    const RED: u32 = 0xFF_0000;
    const GREEN: u32 = 0xFF00;
    for version in VERSIONS {
        let loaded = Hack::new(version).level();
        assert_eq!(colours(&loaded, corner(version), -60), [0xFF, GREEN, RED, 0xFF], "{version}");
        let [_, priority, plain, _] = colours(&loaded, corner(version), 16);
        assert_eq!((priority == GREEN, plain == RED), (true, false), "{version}: the player is between them");
    }
}

#[test]
fn a_layer_switcher_can_give_the_player_priority() {
    let hidden_after = |subtype: u16| {
        let hack = Hack::new("S2");
        hack.write("Data/objects.bin", &words(&[132, 100, 0x030C | subtype]));
        let mut loaded = hack.level();
        loaded.setup.start = Some(Point::new(132, 90));
        let (mut world, mut frame) =
            (World::with_setup(loaded.level.clone(), loaded.rules, &loaded.setup), Frame::new(View::Classic));
        for _ in 0..20 {
            world.step(Input::NONE);
        }
        Renderer::new().draw_without_hud(&world, &loaded.scenery(), &mut frame);
        frame.pixels().iter().filter(|&&pixel| pixel & 0xFF_FFFF == 0xFF00).count() == 64
    };
    assert_eq!([hidden_after(0), hidden_after(0x20)], [true, false]);
}

#[test]
fn later_files_and_animated_tiles_replace_what_is_at_their_offset() {
    let hack =
        Hack::new("S2").with("tiles=../Data/tiles.bin|../Data/more.bin:0x20\nanimtiles1=../Data/frames.bin:1:2:1");
    hack.write("Data/more.bin", &kosinski(&[0x22; 32]));
    hack.write("Data/frames.bin", &[[0; 32], [0x11; 32]].concat());
    assert_eq!(colours(&hack.level(), 8, -60)[1..3], [0xFF_0000, 0xFF00]);
}

#[test]
fn sonic_3_alone_has_its_own_rules_and_wider_shape_numbers() {
    let hack = Hack::new("S3K").with("colindsz=2\nwaterpal=2\nwaterheight=1A0");
    hack.write("Data/colind.bin", &words(&[0, 1, 2, 0, 2, 0]));
    let loaded = hack.level();
    assert_eq!((loaded.rules, loaded.level.water()), (Rules::S3, Some(0x1A0)));
    let heights = [Layer::Front, Layer::Back].map(|layer| loaded.level.terrain().get(layer, 9, 8).unwrap().heights[0]);
    assert_eq!(heights, [16, 1]);
}

#[test]
fn objects_that_we_lack_become_markers() {
    let layouts: [&[u16]; 3] = [
        &[100, 0xC020, 0xA606, 200, 48, 0x7F00, 0xFFFF, 0, 0],
        &[100, 0xE020, 0x2604, 200, 48, 0x7F00],
        &[100, 0xE020, 0x0103, 200, 48, 0x7F00, 0xFFFF],
    ];
    for (version, layout) in VERSIONS.into_iter().zip(layouts) {
        let hack = Hack::new(version);
        hack.write("Data/objects.bin", &words(layout));
        let loaded = hack.level();
        assert_eq!(placed(&loaded), [("monitor", 100, 32), ("marker", 200, 48)], "{version}");
        assert_eq!((loaded.coverage.known, loaded.coverage.markers), (1, [(0x7F, 1)].into()));
    }
}

#[test]
fn an_id_that_means_something_else_in_this_game_or_zone_is_a_marker() {
    let kind = |version, settings, layout: &[u16]| {
        let hack = Hack::new(version).with(settings);
        hack.write("Data/objects.bin", &words(layout));
        placed(&hack.level())[0].0
    };
    assert_eq!(["romfile=../s3built.bin", ""].map(|it| kind("S3K", it, &[9, 9, 0x4200])), ["cannon", "marker"]);
    assert_eq!(
        ["Palmtree Panic", "Wacky Workbench"].map(|zone| {
            let hack = Hack::new("SCD").edit(|ini| ini.replace("Test", &format!("Test {zone}")));
            hack.write("Data/objects.bin", &words(&[9, 9, 0x2600, 0x4000]));
            placed(&hack.level())[0].0
        }),
        ["spikes", "marker"]
    );
}

#[test]
fn rings_come_in_lines_or_singly() {
    let rings = |version, layout: &[u16]| {
        let hack = Hack::new(version);
        hack.write("Data/rings.bin", &words(layout));
        placed(&hack.level()).into_iter().map(|(_, x, y)| (x, y)).collect::<Vec<_>>()
    };
    assert_eq!(rings("S2", &[10, 0x1020, 90, 0x9020, 0xFFFF]), [(10, 32), (34, 32), (90, 32), (90, 56)]);
    assert_eq!(rings("S3K", &[0, 0, 10, 32, 0xFFFF]), [(10, 32)]);
}

#[test]
fn a_listed_loop_has_the_next_chunk_behind_it() {
    let hack = Hack::new("S1").with("loopchunks=1");
    hack.write("Data/fglayout.bin", &[2, 1, 0, 0, 0, 0, 0x81, 1]);
    let mut loaded = hack.level();
    assert_eq!([16, 32].map(|column| loaded.level.terrain().get(Layer::Back, column, 16).is_some()), [false, true]);
    loaded.setup.start = Some(Point::new(256 + 230, 300));
    let mut world = World::with_setup(loaded.level, loaded.rules, &loaded.setup);
    world.step(Input::NONE);
    assert_eq!(world.player().layer, Layer::Back);
}

#[test]
fn a_renamed_level_keeps_the_tunnels_of_the_zone_whose_files_it_has() {
    let tunnels = |objects: &str| {
        let hack = Hack::new("S1").with(&format!("objects=../Data/{objects}.bin"));
        hack.write(&format!("Data/{objects}.bin"), &[]);
        hack.write("Data/fglayout.bin", &[1, 0, 1, 0x1F]);
        placed(&hack.level())
    };
    assert_eq!((tunnels("ghz1"), tunnels("mz1")), (vec![("roll_area", 384, 128)], vec![]));
}

#[test]
fn levels_that_share_their_objects_are_the_times_of_one_act() {
    let hack = Hack::new("SCD").with("timezone=Present\n[Long ago]\ntimezone=Past\nfglayout=../Data/past.bin");
    hack.write("Data/past.bin", &[1, 1, 0, 0, 1, 0]);
    hack.write("Data/objects.bin", &words(&[100, 32, 0x9000, 0xA000]));
    for (name, era) in [("test", Era::Present), ("long ago", Era::Past)] {
        let level = hack.open(name).unwrap().level;
        let has_ramp = Era::ALL.map(|era| level.terrain_during(era).get(Layer::Front, 16, 16).is_some());
        assert_eq!((level.start_era(), &has_ramp[..2]), (era, &[false, true][..]));
        assert_eq!(level.placements()[0].eras().to_string(), "past, good future, bad future");
    }
    let mut loaded = hack.level();
    let is_drawn = [TimeZone::Past, TimeZone::Present].map(|zone| {
        loaded.setup.time_zone = Some(zone);
        colours(&loaded, 16, -60)[1] == 0xFF00
    });
    assert_eq!(is_drawn, [false, true]);
}

#[test]
fn what_windows_allows_is_allowed() {
    let hack = Hack::new("S2").edit(|ini| {
        let ini = ini.replace("../Data/", "..\\\\dATA\\").replace("tiles.bin", "TILES.BIN ; a comment");
        format!("\u{FEFF}{}", ini.replace("chunks=", " Chunks = ").replace('\n', "\r\n"))
    });
    assert!(hack.level().level.terrain().get(Layer::Front, 8, 8).is_some());
}

#[test]
fn a_part_of_a_name_is_enough() {
    let hack = Hack::new("S2")
        .with("[Test Zone Act 2 Boss]\n[Extra\\\\Test Zone Act 2]\n[Moss Zone Act 1]\n[Moss Zone Act 10]");
    let found = ["test 2", "BOSS", "extra\\test zone", "moss1", "10"].map(|part| hack.open(part).unwrap().name);
    assert_eq!(
        found,
        ["Test Zone Act 2", "Test Zone Act 2 Boss", "Extra/Test Zone Act 2", "Moss Zone Act 1", "Moss Zone Act 10"]
    );
    hack.refuses("oss", &["fits 3 levels", "\n  Test Zone Act 2 Boss\n  Moss Zone Act 1\n"]);
    hack.refuses("lava", &["no level is called \"lava\"", "Moss Zone Act 1"]);
    hack.refuses("", &["it has 5 levels", "--level"]);
}

#[test]
fn a_case_takes_a_whole_act_or_its_ground_alone() {
    let hack = Hack::new("S2");
    hack.write("Data/rings.bin", &words(&[10, 32]));
    let case = |fields: &str| {
        let project = r#""project": {"ini": "editor/SonLVL.ini", "level": "Test Zone Act 2"}"#;
        hack.write(
            "case.json",
            format!(r#"{{"format": 1, "rules": "s2", "inputs": "", {project}, {fields}}}"#).as_bytes(),
        );
        let level = load_case(&Disk, &hack.path("case.json")).unwrap().level;
        (level.terrain().get(Layer::Front, 8, 8).is_some(), level.start().x, level.placements().len())
    };
    assert_eq!(case(r#""whole_act": true"#), (true, 40, 1));
    let bounds = r#""bounds": {"left": 0, "top": 0, "right": 9, "bottom": 9}"#;
    assert_eq!(case(&format!(r#"{bounds}, "start": {{"x": 7, "y": 7}}, "camera": {{"x": 0, "y": 0}}"#)), (true, 7, 0));
}
