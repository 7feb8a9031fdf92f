use groundspeed::{Event, Input, Placement, Point, Rules};

use crate::support::{FLOOR, START, compile, places, play, samples, world, world_of};

#[test]
fn every_sample_in_the_reference_runs_and_has_its_art() {
    assert_eq!(samples().len(), 3);
    for sample in samples() {
        assert_eq!(world(sample, 100).try_custom_kinds(), []);
        let icon = compile(sample).unwrap().icon();
        let file = format!("sprites/{}.json", icon[0].sheet);
        let (_, listing) = groundspeed_assets::FILES.iter().find(|(path, _)| *path == file).unwrap();
        assert!(String::from_utf8_lossy(listing).contains(&format!("\"{}\"", icon[0].animation)), "{file}");
    }
}

#[test]
fn the_walking_enemy_shoots_the_player_rewinds_and_can_be_beaten() {
    let placed = Placement::of(&compile(samples()[0]).unwrap(), Point::new(START.x + 150, START.y));
    let mut world = world_of(placed.set("speed", "256").unwrap().flip(true, false), &[], Rules::S2);
    play(&mut world, "20:-");
    let before = world.snapshot();
    let events = play(&mut world, "70:-");
    assert!(events.contains(&Event::Shot) && events.contains(&Event::Hurt));
    assert_eq!(places(&world, "thing")[0].y, FLOOR - 15);
    let hash = world.state_hash();
    world.restore(&before);
    assert_eq!((play(&mut world, "70:-"), world.state_hash()), (events, hash));
    assert!((1..40).step_by(3).any(|steered| {
        world.restore(&before);
        play(&mut world, &format!("{steered}:RJ 70:J")).contains(&Event::EnemyDestroyed)
    }));
}

#[test]
fn the_lift_carries_the_player() {
    let placed = Placement::of(&compile(samples()[1]).unwrap(), Point::new(START.x, FLOOR));
    let mut world = world_of(placed, &[], Rules::S2);
    play(&mut world, "192:-");
    assert_eq!((world.player().position.y, world.player().on_object), (FLOOR - 48 - 28, true));
}

#[test]
fn the_armoured_enemy_takes_two_hits() {
    let mut world = world(samples()[2], 100);
    play(&mut world, "40:R 40:D");
    assert_eq!((places(&world, "thing").len(), places(&world, "ring").len(), world.rings()), (1, 1, 5));
    let sounds: Vec<_> = world.level().custom_kinds().flat_map(|kind| kind.sounds()).collect();
    assert_eq!(sounds, [&"bumper"]);
    assert!(play(&mut world, "200:- 50:R 120:D").contains(&Event::EnemyDestroyed));
}

#[test]
fn a_script_spawns_another_with_its_variables_and_a_built_in_kind_with_its_properties() {
    let child =
        "let step = 0; let mood = \"calm\"; fn update() { if me.mood == \"wild\" { me.x += me.step * me.facing; } }";
    let child = groundspeed_script::compile("child.rhai".as_ref(), child).unwrap();
    let parent = r#"fn start() {
        me.turn();
        me.spawn("child", 10, -50, #{ step: 3, mood: "wild" });
        me.spawn("ring", 0, -100, #{ count: 3 });
        me.destroy();
    }"#;
    let mut world = world_of(Placement::of(&compile(parent).unwrap(), START), &[child], Rules::S2);
    play(&mut world, "10:-");
    assert_eq!((world.fault(), places(&world, "ring").len()), (None, 3));
    assert_eq!(places(&world, "child"), [Point::new(START.x - 40, START.y - 50)]);
}

#[test]
fn a_collectable_rewards_and_sounds_once() {
    let gem = r#"const WORTH = 10;
        fn update() { me.collectable(); }
        fn touched() { player.add_rings(WORTH); player.add_score(500); sound(if player.facing > 0 { "up" } else { "down" }); }"#;
    let (mut world, mut heard) = (world(gem, 60), Vec::new());
    for _ in 0..90 {
        let events = world.step(Input::RIGHT);
        heard.extend(world.level().sounds(events));
    }
    assert_eq!((world.rings(), world.score(), heard), (15, 500, vec!["up".into()]));
}

#[test]
fn lists_and_numbers_have_the_usual_helpers() {
    let text =
        r#"fn start() { throw `${"b" in ["a", "b"]} ${1 in ["1"]} ${len([1, 2])} ${clamp(9, 0, 5)} ${cos(128)}`; }"#;
    let mut world = world(text, 0);
    play(&mut world, "1:-");
    assert_eq!(world.fault().unwrap().error.fault(), "the script threw \"true false 2 5 -256\"");
}

#[test]
fn sensors_measure_to_the_ground() {
    let text = "fn start() { throw
        me.floor_distance(0, -100) * 1000 + me.wall_distance(0, 0); }";
    let mut world = world(text, 0);
    play(&mut world, "1:-");
    assert_eq!(world.fault().unwrap().error.fault(), "the script threw \"119256\"");
}
