use crate::testing::{FLOOR, PRESETS, PRESETS_BUT_CD, START_X, Yard};
use crate::{Event, Rules, World};

const HOME: i32 = FLOOR - 300;

fn riding(rules: Rules, properties: &str) -> World {
    let yard = Yard::new().place(&format!("platform {properties}"), START_X, HOME);
    let mut world = yard.start(START_X, HOME - 30).world(rules);
    world.play("3:-");
    assert!(world.player().on_object);
    world
}

#[test]
fn it_sags_by_four_pixels_under_a_rider() {
    for (rules, feet) in PRESETS_BUT_CD.into_iter().zip([9, 8, 8]) {
        let mut world = riding(rules, "movement=still");
        world.play("30:-");
        assert_eq!((world.places_of("platform")[0].y, world.player().position.y), (HOME + 4, HOME + 4 - feet - 19));
    }
}

#[test]
fn it_swings_as_far_as_it_is_told_and_keeps_its_rider() {
    for (rules, slow) in PRESETS.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let yard = Yard::new().place(&format!("platform movement=sideways travel=512 slow={slow}"), START_X, HOME);
        let mut world = yard.start(START_X - 256, HOME - 30).world(rules);
        world.play("10:-");
        let xs: Vec<_> = (0..1300).map(|_| (world.play("1:-"), world.player().position.x).1).collect();
        let travel = xs.iter().max().unwrap() - xs.iter().min().unwrap();
        assert!((500..=520).contains(&travel) && world.player().on_object, "{travel}");
    }
}

#[test]
fn only_the_top_of_a_pillar_is_solid() {
    for rules in PRESETS {
        assert_eq!(riding(rules, "shape=pillar").player(), riding(rules, "shape=ledge").player());
        let mut world = Yard::new().place("platform shape=pillar", START_X + 80, FLOOR - 100).world(rules);
        world.play("90:R");
        assert!(world.player().position.x > START_X + 150);
    }
}

#[test]
fn a_loose_one_falls_with_its_rider_for_32_frames() {
    for rules in PRESETS {
        let mut world = riding(rules, "movement=falls");
        world.play_until("-", Event::Thud);
        world.play("31:-");
        assert!(world.player().on_object);
        world.play("1:-");
        assert_eq!((world.player().airborne, world.player().y_speed), (true, 31 * 56));
    }
}

#[test]
fn a_rule_says_how_deep_it_falls() {
    for depth in [0, 64] {
        let mut world = riding(Rules::S2.with("platform.pit_depth", &depth.to_string()).unwrap(), "movement=falls");
        let heights = (0..200).filter_map(|_| (world.play("1:-"), world.places_of("platform").pop()).1);
        let lowest = heights.last().unwrap().y - 1024;
        assert!((depth..depth + 24).contains(&lowest), "{lowest}");
    }
}

#[test]
fn a_button_on_its_channel_sends_it_up_after_a_second() {
    for rules in PRESETS {
        let yard = Yard::new().place("button channel=5", START_X, FLOOR - 8).start(START_X, FLOOR - 60);
        let mut world = yard.place("platform movement=rises channel=5 travel=75", START_X + 100, HOME).world(rules);
        world.play_until("-", Event::Button);
        for (inputs, risen) in [("60:-", 0), ("10:-", 20), ("100:-", 75)] {
            world.play(inputs);
            assert_eq!(world.places_of("platform")[0].y, HOME - risen);
        }
    }
}

#[test]
fn a_block_crushes() {
    for rules in PRESETS {
        let yard = Yard::new().place("platform shape=block movement=up_and_down", START_X, FLOOR - 104);
        assert!(yard.world(rules).play("200:-").contains(Event::Death));
    }
}
