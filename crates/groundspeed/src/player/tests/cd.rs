//! The `cd` preset: its quirks on and off, and the branches that its recordings miss.

use super::*;
use crate::Setup;

const PEEL_OUT: &str = "2:U 1:UJ 28:U 1:-";

fn flat(rules: Rules) -> World {
    Yard::new().world(rules)
}

fn with_setup(mut yard: Yard, change: impl FnOnce(&mut Setup)) -> Yard {
    change(&mut yard.setup);
    yard
}

#[test]
fn a_slow_roll_is_boosted_only_to_the_right_unless_that_is_turned_off() {
    let speeds = |rules: Rules| {
        [192, -192].map(|speed| {
            let mut world = with_setup(Yard::new(), |setup| setup.ground_speed = speed).world(rules);
            assert!(world.play("1:D").contains(Event::Roll));
            world.player().ground_speed
        })
    };
    assert_eq!(speeds(Rules::CD), [512, -180]);
    assert_eq!(speeds(Rules::CD.with("roll.boosts_only_right", "false").unwrap()), [512, -512]);
    assert_eq!(speeds(Rules::CD.with("roll.boosts_slow_start", "false").unwrap()), [180, -180]);
}

#[test]
fn dying_with_129_lives_ends_the_game_unless_they_are_unsigned() {
    let after_a_death = |rules: Rules, lives: u8| {
        let mut world = with_setup(Yard::new().start(3500, STANDING), |setup| setup.lives = lives).world(rules);
        world.play_until("-", Event::Death);
        world.play("100:-");
        (world.lives(), world.progress())
    };
    assert_eq!(after_a_death(Rules::CD, 128), (127, Progress::Playing));
    assert_eq!(after_a_death(Rules::CD, 129), (0, Progress::GameOver));
    assert_eq!(after_a_death(Rules::CD, 1), (0, Progress::GameOver));
    assert_eq!(after_a_death(Rules::CD.with("score.signed_lives", "false").unwrap(), 129), (128, Progress::Playing));
}

#[test]
fn at_most_nine_lives_are_shown_unless_that_is_turned_off() {
    let shown = |rules: Rules, lives: u8| {
        let world = with_setup(Yard::new(), |setup| setup.lives = lives).world(rules);
        assert_eq!(world.lives(), lives.into());
        world.lives_shown()
    };
    assert_eq!([8, 9, 10].map(|lives| shown(Rules::CD, lives)), [8, 9, 9]);
    assert_eq!(shown(Rules::CD.with("score.one_digit_lives", "false").unwrap(), 10), 10);
}

#[test]
fn every_character_peels_out_without_moving_first() {
    for &character in Character::all() {
        let mut world = with_setup(Yard::new(), |setup| setup.character = character).world(Rules::CD);
        assert!(world.play("20:U 1:UJ 28:U").contains(Event::PeelOutRev));
        assert_eq!((world.player().position.x, world.player().pose), (START_X, Pose::PeelOut));
        assert!(world.play("1:-").contains(Event::PeelOutRelease));
        assert_eq!((world.player().x_speed, world.player().pose), (2787, Pose::Sprint));
    }
}

#[test]
fn without_the_peel_out_up_and_jump_is_a_jump() {
    let rules = Rules::CD.with("ground.peel_out", "false").unwrap();
    assert!(flat(rules).play("2:U 1:UJ").contains(Event::Jump));
}

#[test]
fn the_peel_out_can_join_another_games_spin_dash() {
    let rules = Rules::S2.with("ground.peel_out", "true").unwrap();
    for (inputs, speed) in [(PEEL_OUT, 2788), ("2:D 1:DJ 1:-", 2048)] {
        let mut world = flat(rules);
        world.play(inputs);
        assert_eq!(world.player().ground_speed, speed);
    }
}

#[test]
fn a_charge_let_go_a_frame_early_is_lost() {
    for inputs in ["2:U 1:UJ 27:U 1:-", "2:D 1:DJ 42:D 1:-"] {
        let mut world = flat(Rules::CD);
        assert!(world.play(inputs).contains(Event::ChargeLost));
        assert_eq!((world.player().ground_speed, world.player().rolling), (0, false));
    }
}

#[test]
fn shoes_raise_the_limit_of_a_charge_by_half() {
    for inputs in ["2:U 1:UJ 80:U", "2:D 1:DJ 80:D"] {
        let mut world = flat(Rules::CD);
        world.state.player.give_shoes(1320, &Rules::CD, &mut Default::default());
        world.play(inputs);
        assert_eq!(world.player().ground_speed, 4608);
    }
}

#[test]
fn at_a_ledge_he_neither_turns_nor_charges() {
    let mut world = Yard::new().start(3075, STANDING).world(Rules::CD);
    world.state.player.facing_left = true;
    assert!(!world.play("3:U 1:UJ 3:D 1:DJ").contains(Event::Jump));
    assert_eq!((world.player().pose, world.player().facing_left), (Pose::Balance, true));
    assert!(!world.state.player.is_charging());

    let mut world = Yard::new().start(3075, STANDING).world(Rules::CD.with("stand.balance", "faces_edge").unwrap());
    world.state.player.facing_left = true;
    world.play("3:-");
    assert!(!world.player().facing_left);
}

#[test]
fn a_hit_ends_a_charge() {
    let mut world = flat(Rules::CD);
    world.play("2:U 1:UJ 40:U");
    world.state.player.knock_back(0, &Rules::CD, &mut Default::default());
    assert!(!world.play("90:-").contains(Event::PeelOutRelease));
    assert_eq!(world.player().ground_speed, 0);
}

#[test]
fn the_second_tap_may_be_14_frames_after_the_first() {
    for (gap, rise) in [(13, 104), (14, 0)] {
        let mut world = flat(Rules::CD);
        let before = world.camera().y;
        world.play(&format!("1:U {gap}:- 90:U"));
        assert_eq!(before - world.camera().y, rise);
    }
}

#[test]
fn three_idle_minutes_end_the_game() {
    let mut world = flat(Rules::CD);
    assert_eq!(world.play_until("-", Event::GiveUp), 10_801);
    world.play("150:RJ");
    assert_eq!((world.player().pose, world.player().x_speed), (Pose::Spring, 256));
    world.play_until("L", Event::GameOver);
    assert_eq!(world.lives(), 0);
    assert!(!flat(Rules::CD.with("stand.gives_up", "false").unwrap()).play("11000:-").contains(Event::GiveUp));
}

#[test]
fn a_fall_is_capped_at_16_pixels_a_frame() {
    let speed = |rules: Rules| {
        let mut world = Yard::new().start(3500, 20).world(rules);
        world.play("81:-");
        world.player().y_speed
    };
    assert_eq!([Rules::CD, Rules::CD.with("air.caps_fall", "false").unwrap()].map(speed), [4096, 80 * 56]);
}

#[test]
fn the_camera_leaps_to_a_player_left_of_the_view() {
    let camera_x = |rules: Rules| {
        let mut world = with_setup(Yard::new(), |setup| setup.camera = Some(Point::new(1200, 652))).world(rules);
        world.play("1:-");
        world.camera().x
    };
    assert_eq!([Rules::CD, Rules::CD.with("camera.leftwards", "capped").unwrap()].map(camera_x), [840, 1184]);
}

#[test]
fn one_picture_in_six_of_a_tilted_walk_has_the_low_hitbox() {
    let low_frames = |rules: Rules, angle: u8| {
        let mut player = flat(rules).state.player;
        (player.ground_speed, player.angle) = (Speed::pixels(4), Angle(angle));
        let is_low = |_: &u32| {
            player.animate(&rules);
            player.hitbox(&rules).1.height == 10
        };
        (0..30).filter(is_low).collect::<Vec<_>>()
    };
    assert_eq!(low_frames(Rules::CD, 224), [20, 21, 22, 23, 24]);
    assert_eq!(low_frames(Rules::CD, 32), []);
    assert_eq!(low_frames(Rules::CD.with("animation.low_step", "false").unwrap(), 224), []);
}

#[test]
fn a_springs_pose_lasts_until_he_falls() {
    let frames = |rules: Rules| {
        let mut world = flat(rules);
        let player = &mut world.state.player;
        (player.airborne, player.motion.y_speed) = (true, Speed(-56 * 60));
        player.animation.play(crate::player::Action::Spring);
        figures::<_, 70>(&mut world, "-", |world| world.player().pose).iter().filter(|&&it| it == Pose::Spring).count()
    };
    assert_eq!([Rules::CD, Rules::CD.with("animation.walks_when_falling", "false").unwrap()].map(frames), [60, 48]);
}

#[test]
fn water_keeps_its_hold_on_a_falling_player() {
    let stays_under = |rules: Rules| {
        let mut world = Yard::new().start(START_X, 500).water(600).world(rules);
        let player = &mut world.state.player;
        (player.airborne, player.underwater) = (true, true);
        world.play("1:-");
        world.player().underwater
    };
    assert_eq!([Rules::CD, Rules::CD.with("water.holds_faller", "false").unwrap()].map(stays_under), [true, false]);
}

#[test]
fn objects_go_on_after_a_death() {
    let moves = |rules: Rules| {
        let mut world = Yard::new().place("beetle", START_X + 100, FLOOR - 15).world(rules);
        world.play("20:-");
        world.state.player.kill(&rules, &mut Default::default());
        let before = world.places_of("beetle");
        world.play("10:-");
        world.places_of("beetle") != before
    };
    assert_eq!([Rules::CD, Rules::CD.with("objects.outlive_player", "false").unwrap()].map(moves), [true, false]);
}

#[test]
fn an_object_comes_on_screen_a_frame_after_the_camera_reaches_it() {
    let frames = |rules: Rules| {
        let mut world = Yard::new().place("ring", START_X + 300, STANDING - 60).world(rules);
        (1..200).find(|_| {
            world.play("1:R");
            world.state.pool.get(0).is_some_and(|ring| ring.body.was_seen(&world.state.camera, &rules))
        })
    };
    let sooner = frames(Rules::CD.with("objects.seen_before_scrolling", "false").unwrap()).unwrap();
    assert_eq!(frames(Rules::CD), Some(sooner + 1));
}

#[test]
fn the_flyer_flies_and_the_glider_glides() {
    for (character, pose) in [(Character::Flyer, Pose::Fly), (Character::Glider, Pose::Glide)] {
        let mut world = with_setup(Yard::new(), |setup| setup.character = character).world(Rules::CD);
        world.play("20:- 20:J 1:- 20:J");
        assert_eq!(world.player().pose, pose);
        world.play("600:-");
        assert_eq!((world.player().airborne, world.player().rolling), (false, false));
    }
}

#[test]
fn a_jump_out_of_a_roll_is_steered_and_stays_curled() {
    let jump = |rules: Rules| {
        let mut world = flat(rules);
        world.play("30:R 2:D 1:J 5:LJ");
        (world.player().facing_left, world.player().height_radius)
    };
    assert_eq!(jump(Rules::CD), (true, 14));
    assert_eq!(jump(Rules::CD.with("air.plain_roll_jump", "false").unwrap()), (false, 19));
}

#[test]
fn the_camera_has_no_slack() {
    let column = |rules: Rules| {
        let mut world = flat(rules);
        world.play("60:L");
        world.player().position.x - world.camera().x
    };
    assert_eq!([Rules::CD, Rules::CD.with("camera.slack", "16").unwrap()].map(column), [160, 144]);
}

#[test]
fn the_spin_dash_can_be_revved_by_presses_instead() {
    let mut world = flat(Rules::CD.with("roll.spin_dash_charge", "presses").unwrap());
    world.play("2:D 1:DJ 1:-");
    assert_eq!(world.player().ground_speed, 2048);
}
