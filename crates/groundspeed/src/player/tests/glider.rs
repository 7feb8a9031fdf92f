use super::{figures, speeds};
use crate::testing::{FLOOR, PRESETS, PRESETS_BUT_CD, STANDING, START_X, Yard};
use crate::{Character, Event, Layer, Point, Pose, Rules, Tile, World};

/// The top of the walls.
const TOP: i32 = 480;

/// A world in the frame in which a glide starts, with the player's centre at `y`.
fn gliding(mut yard: Yard, y: i32, left: bool, rules: Rules) -> World {
    yard.setup.character = Character::Glider;
    let mut world = yard.world(rules);
    world.play("1:J 1:-");
    world.state.player.motion.y.set(y);
    (world.state.player.facing_left, world.state.camera.position.y) = (left, y - 96);
    world.play("1:J");
    world
}

/// Walls with faces at x = 895 and 1120, from `TOP` down to `bottom`.
fn walled(bottom: i32) -> Yard {
    Yard::with_terrain(|terrain| {
        for (column, row) in (52..56).chain(70..74).flat_map(|x| (TOP / 16..bottom / 16).map(move |y| (x, y))) {
            terrain.set(Layer::Front, column, row as _, Tile::FULL);
        }
    })
}

fn clinging(yard: Yard, left: bool, rules: Rules) -> World {
    let mut world = gliding(yard, 560, left, rules);
    world.play_until("J", Event::Grab);
    assert_eq!((world.player().pose, world.player().position.x), (Pose::Cling, if left { 906 } else { 1109 }));
    world
}

#[test]
fn he_jumps_at_6_and_at_3_under_water() {
    for rules in PRESETS {
        for (mut yard, speed) in [(Yard::new(), -1536), (Yard::new().water(100), -768)] {
            yard.setup.character = Character::Glider;
            let mut world = yard.world(rules);
            world.play("1:- 1:J");
            assert_eq!(world.player().y_speed, speed);
        }
    }
}

#[test]
fn a_glide_starts_at_4_gains_a_64th_and_sinks_at_a_half() {
    for rules in PRESETS {
        let mut world = gliding(Yard::new(), 300, false, rules);
        assert_eq!(
            (world.player().pose, world.player().width_radius, world.player().height_radius),
            (Pose::Glide, 10, 10)
        );
        assert_eq!(speeds(&world), (1024, 56));
        assert_eq!(figures(&mut world, "J", speeds), [(1028, 88), (1032, 120), (1036, 152), (1040, 120)]);
    }
}

#[test]
fn a_turn_takes_64_frames_gains_no_speed_and_finishes_by_itself() {
    let mut world = gliding(Yard::new(), 300, false, Rules::SK);
    world.play("1:JL 31:J");
    assert_eq!((world.player().x_speed, world.player().pose), (0, Pose::GlideTurn));
    world.play("32:J");
    assert_eq!((world.player().x_speed, world.player().pose, world.player().facing_left), (-1028, Pose::Glide, true));
}

#[test]
fn a_turn_can_be_taken_back() {
    let mut world = gliding(Yard::new(), 300, false, Rules::SK);
    world.play("10:JL 10:JR");
    assert_eq!((world.player().x_speed, world.player().pose), (1028, Pose::Glide));
}

#[test]
fn letting_go_drops_him_at_a_quarter_of_his_speed_and_landing_holds_him_for_15_frames() {
    for rules in PRESETS {
        let mut world = gliding(Yard::new(), 600, false, rules);
        world.play("1:-");
        assert_eq!((speeds(&world), world.player().pose, world.player().height_radius), ((257, 88), Pose::Drop, 19));
        world.play("1:J");
        assert_eq!((speeds(&world), world.player().pose), ((257, 144), Pose::Drop));
        world.play_until("-", Event::Grab);
        world.play("15:R");
        assert_eq!((world.player().position.y, world.player().ground_speed), (STANDING, 0));
        world.play("1:R");
        assert_eq!(world.player().ground_speed, 12);
    }
}

#[test]
fn a_slide_loses_an_eighth_a_frame_and_ends_with_getting_up() {
    for rules in PRESETS {
        let mut world = gliding(Yard::new(), 740, false, rules);
        world.play_until("J", Event::Grab);
        let speed = world.player().x_speed;
        world.play(&format!("{}:J", speed / 32));
        let player = world.player();
        assert_eq!((player.pose, player.x_speed, player.position.y), (Pose::Slide, speed % 32, FLOOR - 11));
        world.play("1:J");
        let player = world.player();
        assert_eq!((player.pose, player.control_lock, player.position.y), (Pose::GetUp, 15, STANDING));
    }
}

#[test]
fn a_slide_ends_on_letting_go_and_at_a_ledge() {
    for (x, inputs, pose) in [(START_X, "1:-", Pose::GetUp), (2980, "30:J", Pose::Drop)] {
        let mut world = gliding(Yard::new().start(x, STANDING), 752, false, Rules::SK);
        world.play_until("J", Event::Grab);
        world.play(inputs);
        assert_eq!(world.player().pose, pose);
    }
}

#[test]
fn he_climbs_a_pixel_a_frame_and_steps_off_at_the_floor() {
    for (rules, left) in PRESETS.into_iter().flat_map(|rules| [(rules, false), (rules, true)]) {
        let mut world = clinging(walled(FLOOR), left, rules);
        let y = world.player().position.y;
        world.play("30:U 5:- 10:D");
        assert_eq!((world.player().position.y, world.player().pose), (y - 20, Pose::Climb));
        world.play("250:D");
        assert_eq!((world.player().position.y, world.player().airborne), (STANDING, false));
    }
}

#[test]
fn he_falls_off_the_bottom_of_a_wall() {
    let mut world = clinging(walled(608), false, Rules::SK);
    world.play(&format!("{}:D", 608 - 11 - world.player().position.y));
    assert_eq!(figures(&mut world, "D", |world| world.player().pose), [Pose::Drop]);
}

#[test]
fn he_pulls_himself_over_a_ledge_in_four_moves_six_frames_apart() {
    for (left, way) in [(false, 1), (true, -1)] {
        let mut world = clinging(walled(FLOOR), left, Rules::SK);
        world.play(&format!("{}:U", world.player().position.y - TOP - 10));
        let from = world.player().position;
        let path: [Point; 19] = figures(&mut world, "U", |world| world.player().position);
        let moves = [(3, -3), (3, -3), (11, -13), (3, -25), (11, -30)];
        assert_eq!([0, 5, 6, 12, 18].map(|frame| path[frame]), moves.map(|(x, y)| from.offset(x * way, y)));
        world.play("5:-");
        assert_eq!((world.player().position.y, world.player().airborne), (TOP - 20, false));
    }
}

#[test]
fn he_catches_the_corner_of_a_ledge() {
    let mut world = gliding(walled(FLOOR), TOP - 10, false, Rules::SK);
    world.play_until("J", Event::Grab);
    assert_eq!((world.player().pose, world.player().position.y), (Pose::Cling, TOP + 10));
}

#[test]
fn he_jumps_off_a_wall_at_4_by_3_and_a_half_and_can_glide_again() {
    let mut world = clinging(walled(FLOOR), false, Rules::SK);
    world.play("1:- 1:J");
    assert_eq!((speeds(&world), world.player().pose), ((-1024, -896), Pose::Roll));
    world.play("1:- 2:J");
    assert_eq!((world.player().x_speed, world.player().pose), (-1028, Pose::Glide));
}

#[test]
fn a_glide_and_a_slide_attack_but_a_drop_does_not() {
    let mut world = gliding(Yard::new().rings(1).place("monitor", 1100, FLOOR - 15), 752, false, Rules::SK);
    world.play_until("J", Event::MonitorBroken);
    let mut world = gliding(Yard::new().place("beetle", 1090, FLOOR - 14), 745, false, Rules::SK);
    world.play_until("J", Event::EnemyDestroyed);
    let mut world = gliding(Yard::new(), 600, false, Rules::SK);
    world.play("1:-");
    assert!(!world.state.player.is_attacking(world.player().position));
}

#[test]
fn a_wall_that_breaks_ends_a_glide_but_not_its_speed() {
    for rules in PRESETS_BUT_CD {
        let mut world = gliding(Yard::new().place("breakable_wall", 1100, FLOOR - 32), 725, false, rules);
        let frames = world.play_until("J", Event::Smash) as i32;
        assert_eq!((world.player().x_speed, world.player().pose), (1024 + 4 * frames, Pose::Drop));
    }
}
