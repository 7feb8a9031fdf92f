//! What the recordings do not reach, from the games' stated figures.

mod cd;
mod flyer;
mod glider;
mod shields;
mod sk;

use crate::math::Speed;
use crate::testing::{FLOOR, PRESETS, PRESETS_BUT_CD, STANDING, START_X, Yard};
use crate::{Angle, Character, Condition, Event, Input, Layer, Point, Pose, Progress, Rules, Tile, World};

fn speeds(world: &World) -> (i32, i32) {
    (world.player().x_speed, world.player().y_speed)
}

/// A measure after each of the next frames, with `buttons` held.
fn figures<T, const FRAMES: usize>(world: &mut World, buttons: &str, measure: impl Fn(&World) -> T) -> [T; FRAMES] {
    std::array::from_fn(|_| {
        world.play(&format!("1:{buttons}"));
        measure(world)
    })
}

fn over_the_pit(rules: Rules) -> World {
    Yard::new().start(3500, STANDING).rings(5).world(rules)
}

#[test]
fn a_pit_costs_a_life_and_the_act_begins_again() {
    for rules in PRESETS {
        let mut world = over_the_pit(rules);
        world.play_until("-", Event::Death);
        assert_eq!((world.player().condition, world.lives()), (Condition::Dead, 3));
        world.play_until("-", Event::Respawn);
        assert_eq!((world.lives(), world.rings(), world.time()), (2, 0, 0));
        assert_eq!(world.player().position, Point::new(3500, STANDING));
    }
}

#[test]
fn the_third_death_is_the_last() {
    let mut world = over_the_pit(Rules::S2);
    world.play_until("-", Event::GameOver);
    assert!(!world.play("500:RJ").contains(Event::Respawn));
    assert_eq!((world.lives(), world.progress()), (0, Progress::GameOver));
}

#[test]
fn time_runs_out_after_ten_minutes() {
    for rules in PRESETS_BUT_CD {
        let mut world = Yard::new().rings(10).world(rules);
        assert_eq!(world.play_until("-", Event::TimeOver), 10 * 60 * 60);
        assert_eq!((world.player().condition, world.time()), (Condition::Dead, 35_999));
        world.play_until("-", Event::Respawn);
        assert_eq!((world.lives(), world.time()), (2, 0));
    }
}

/// The player's y when a life that ended on the floor, far above the lowest view, is counted as lost.
fn y_when_gone(rules: Rules) -> i32 {
    let mut world = Yard::new().world(rules);
    world.state.player.kill(&rules, &mut Default::default());
    while world.lives() == 3 {
        world.step(Input::NONE);
    }
    world.player().position.y
}

#[test]
fn a_dead_player_falls_256_pixels_past_a_line() {
    let (lowest_view, camera) = (800, STANDING - 96);
    assert!((1..16).contains(&(y_when_gone(Rules::S1) - lowest_view - 256)));
    assert!(y_when_gone(Rules::S1.with("bounds.halts_when_gone", "false").unwrap()) > y_when_gone(Rules::S1) + 8);
    assert!((1..40).contains(&(y_when_gone(Rules::S3) - camera - 256)));
    assert!(y_when_gone(Rules::S3.with("bounds.fall_ends_below", "bounds").unwrap()) > lowest_view + 256);
}

#[test]
fn being_hurt_above_the_level_kills_only_where_the_top_counts_as_a_pit() {
    let after_a_hit = |rules: Rules| {
        let mut world = Yard::new().start(START_X, 2).world(rules);
        world.state.player.knock_back(0, &rules, &mut Default::default());
        world.play("3:-");
        world.player().condition
    };
    assert_eq!(after_a_hit(Rules::S1), Condition::Dead);
    assert_eq!(after_a_hit(Rules::S1.with("bounds.top_counts_as_pit", "false").unwrap()), Condition::Hurt);
}

#[test]
fn breath_lasts_30_seconds_with_warnings() {
    for rules in PRESETS {
        let mut world = Yard::new().water(100).world(rules);
        assert_eq!(world.play_until("-", Event::AirWarning), 5 * 60 + 1);
        assert_eq!(world.play_until("-", Event::AirRunningOut), 13 * 60);
        assert_eq!(world.play_until("-", Event::Drown), 12 * 60);
        assert_eq!(world.player().pose, Pose::Drown);
    }
}

#[test]
fn a_buried_wall_is_held_only_where_the_rule_says() {
    let angle_inside_wall = |rules: Rules| {
        let slanted = Tile { angle: Some(Angle(200)), ..Tile::FULL };
        let yard = Yard::with_terrain(|terrain| {
            (64..68).for_each(|column| (30..48).for_each(|row| terrain.set(Layer::Front, column, row, slanted)));
        });
        let mut world = yard.start(64 * 16, FLOOR - 100).world(rules);
        (world.state.player.angle, world.state.player.ground_speed) = (Angle(192), Speed::pixels(6));
        world.play("1:-");
        world.player().angle
    };
    assert_eq!(angle_inside_wall(Rules::S3), Angle(200));
    assert_eq!(angle_inside_wall(Rules::S3.with("ground.holds_to_buried_wall", "true").unwrap()), Angle(192));
}

#[test]
fn backing_into_a_wall_is_a_push_only_in_some_games() {
    let pushes = |rules: Rules| {
        let mut yard = Yard::with_terrain(|terrain| terrain.set(Layer::Front, 60, 47, Tile::FULL));
        yard.setup.ground_speed = -1024;
        let mut world = yard.world(rules);
        (0..10).any(|_| (world.step(Input::NONE), world.player().pushing).1)
    };
    assert!(!pushes(Rules::S3));
    assert!(pushes(Rules::S3.with("ground.pushes_only_when_facing", "false").unwrap()));
}

#[test]
fn a_change_of_animation_ends_a_push_only_in_some_games() {
    let still_pushes = |rules: Rules| {
        let mut world = Yard::new().world(rules);
        world.play("5:-");
        world.state.player.pushing = true;
        world.play("1:R");
        world.player().pushing
    };
    assert!(still_pushes(Rules::S1));
    assert!(!still_pushes(Rules::S1.with("animation.change_ends_push", "true").unwrap()));
}

#[test]
fn a_skid_raises_a_puff_every_4_frames_until_it_turns_to_a_walk() {
    let puffs = |rules: Rules| {
        let mut world = Yard::new().world(rules);
        world.play("140:R 1:L");
        (0..60).filter(|_| (world.step(Input::NONE), world.state.pool.iter().any(|(_, it)| it.body.is_new())).1).count()
    };
    assert_eq!(puffs(Rules::S2), 5);
    assert_eq!(puffs(Rules::S2.with("animation.skid_frames", "16").unwrap()), 3);
    assert_eq!(puffs(Rules::S2.with("objects.skid_dust", "false").unwrap()), 0);
}

#[test]
fn crouching_lowers_the_hitbox_at_once_late_or_never() {
    let top_after = |rules: Rules, inputs| {
        let mut world = Yard::new().world(rules);
        world.play(inputs);
        let (centre, radii) = world.state.player.hitbox(&rules);
        centre.y - radii.height - STANDING
    };
    assert_eq!(top_after(Rules::S1, "1:D"), -4);
    assert_eq!([top_after(Rules::S2, "6:D"), top_after(Rules::S2, "7:D")], [-16, -4]);
    assert_eq!(top_after(Rules::S2.with("stand.crouch_hitbox", "never").unwrap(), "60:D"), -16);
}

#[test]
fn the_flyer_brakes_a_roll_under_water_by_his_own_rule() {
    let braking = |rules: Rules| {
        let mut yard = Yard::new().water(100).start(START_X, FLOOR - 16);
        (yard.setup.character, yard.setup.ground_speed) = (Character::Flyer, 1024);
        let mut world = yard.world(rules);
        world.play("2:D");
        let before = world.player().ground_speed;
        world.play("1:L");
        before - world.player().ground_speed - 3
    };
    assert_eq!([Rules::S2, Rules::S3, Rules::SK].map(braking), [16, 16, 32]);
    assert_eq!(braking(Rules::S2.with("roll.flyer_brake", "fixed").unwrap()), 32);
}

#[test]
fn he_can_meet_a_wall_and_the_floor_in_one_frame() {
    let lands = |rules: Rules| {
        let yard = Yard::with_terrain(|terrain| (44..48).for_each(|y| terrain.set(Layer::Front, 70, y, Tile::FULL)));
        let mut world = yard.start(1109, STANDING - 1).world(rules);
        world.state.player.airborne = true;
        world.state.player.motion.set_speeds(Speed::pixels(4), Speed::pixels(2));
        world.play("1:-");
        !world.player().airborne
    };
    assert!(lands(Rules::S3) && !lands(Rules::S3.with("air.looks_past_walls", "false").unwrap()));
}
