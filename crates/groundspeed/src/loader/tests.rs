use crate::testing::{PRESETS, STANDING, START_X, Yard};
use crate::{Event, Placement, Point, Rules, World};

fn columns(world: &World) -> Vec<i32> {
    world.places_of("layer_switcher").iter().map(|at| at.x).collect()
}

#[test]
fn objects_exist_from_128_before_the_cameras_column_to_640_after() {
    let yard = [639, 640, 1407, 1408].iter().fold(Yard::new(), |yard, &x| yard.place("layer_switcher", x, 0));
    let mut world = yard.world(Rules::S2);
    assert_eq!((world.camera().x & !127, columns(&world)), (768, vec![640, 1407]));
    world.play("55:R");
    assert_eq!(world.camera().x & !127, 896);
    assert_eq!(columns(&world), [1407, 1408]);
    world.play("70:L");
    assert_eq!((world.camera().x & !127, columns(&world)), (768, vec![1407]), "640 waits for the next column");
}

#[test]
fn a_loader_that_goes_by_area_leaves_what_is_far_above() {
    let loaded = |rules: Rules| {
        let mut yard = Yard::new();
        yard.level =
            yard.level.place(Placement::new("layer_switcher", Point::new(START_X, 100)).unwrap().any_height(false));
        columns(&yard.world(rules)).len()
    };
    assert_eq!([loaded(Rules::S3), loaded(Rules::S3.with("objects.loader", "columns").unwrap())], [0, 1]);
}

#[test]
fn a_full_pool_takes_no_more_and_slots_are_numbered_as_in_the_game() {
    let slots = |rules: Rules| {
        let yard = (0..120).fold(Yard::new(), |yard, x| yard.place("layer_switcher", START_X + x, STANDING));
        let mut slots = Vec::new();
        yard.world(rules).objects(|object| slots.push(object.slot));
        (slots[0], slots[slots.len() - 1])
    };
    assert_eq!([slots(Rules::S1), slots(Rules::S2), slots(Rules::S3)], [(32, 127), (16, 127), (4, 93)]);
    assert_eq!(slots(Rules::S1.with("objects.first_slot", "4").unwrap()), (4, 99));
    assert_eq!(slots(Rules::S1.with("objects.slots", "90").unwrap()), (32, 121));
}

#[test]
fn the_rules_say_whether_a_hitbox_works_off_screen() {
    let bumps = |rules| {
        let mut world = Yard::new().place("bumper", START_X + 300, STANDING).world(rules);
        world.play("2:-");
        world.state.player.motion.x.set(START_X + 290);
        world.play("1:-").contains(Event::Bumper)
    };
    assert!(!bumps(Rules::S1));
    assert!(bumps(Rules::S1.with("objects.touch_needs_screen", "false").unwrap()));
}

/// A pool of one slot, and a marker at each of `xs`.
fn cramped(rules: Rules, numbered: bool, xs: &[i32]) -> World {
    let mut yard = Yard::new();
    for &x in xs {
        let marker = Placement::new("marker", Point::new(x, STANDING)).unwrap();
        yard.level = yard.level.place(if numbered { marker.remember(true) } else { marker });
    }
    yard.world(rules.with("objects.slots", "1").unwrap())
}

/// Moves the camera to each column in turn, and gives the objects that are left at the last.
fn after_visiting(world: &mut World, columns: &[i32]) -> Vec<i32> {
    for &column in columns {
        world.state.camera.position.x = column;
        world.state.player.motion.x.set(column + 160);
        world.play("2:-");
    }
    world.places_of("marker").iter().map(|at| at.x).collect()
}

#[test]
fn what_finds_no_slot_comes_when_the_camera_next_moves_on() {
    for (rules, numbered) in PRESETS.into_iter().flat_map(|rules| [(rules, false), (rules, true)]) {
        let mut world = cramped(rules, numbered, &[700, 1300]);
        assert_eq!(after_visiting(&mut world, &[768]), [700]);
        world.state.pool.open().remove(0);
        assert_eq!(after_visiting(&mut world, &[768]), []);
        assert_eq!(after_visiting(&mut world, &[896]), [1300]);
    }
}

#[test]
fn a_numbered_object_that_finds_no_slot_on_the_left_is_lost() {
    let comes = |rules, numbered| {
        let mut world = cramped(rules, numbered, &[600, 1200]);
        after_visiting(&mut world, &[640, 512, 384]) == [600]
    };
    let mended = Rules::S1.with("objects.miscounts_when_full", "false").unwrap();
    assert_eq!([Rules::S1, Rules::S2, Rules::CD, mended].map(|rules| comes(rules, true)), [false, false, true, true]);
    assert!(comes(Rules::S1, false));
}

#[test]
fn one_that_finds_none_on_the_right_comes_once_on_the_record_of_the_next() {
    for (rules, comes_back) in [(Rules::S1, false), (Rules::S2, false), (Rules::CD, true), (Rules::S3, true)] {
        let mut world = cramped(rules, true, &[700, 1300, 3000]);
        world.state.pool.open().remove(0);
        assert_eq!(after_visiting(&mut world, &[896]), [1300]);
        assert_eq!(after_visiting(&mut world, &[1536]), []);
        assert_eq!(after_visiting(&mut world, &[1280]) == [1300], comes_back);
    }
}

#[test]
fn by_area_an_object_that_fills_the_pool_from_the_left_is_made_twice() {
    let copies = |rules: Rules| {
        let mut world = cramped(rules, true, &[300, 600, 2000]);
        assert_eq!(after_visiting(&mut world, &[640]), [600]);
        world.rules = rules;
        after_visiting(&mut world, &[512])
    };
    assert_eq!(copies(Rules::S3), [600, 600]);
    assert_eq!(copies(Rules::S3.with("objects.miscounts_when_full", "false").unwrap()), [600]);
}
