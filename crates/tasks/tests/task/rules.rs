use groundspeed::{Condition, Event, Input, Placement, Point};
use groundspeed_tasks::{ACTION_NAMES, ACTIONS, Autoreset, Course, Settings};

use crate::support::*;

#[test]
fn the_defaults_are_the_contests() {
    assert_eq!(ACTIONS.map(|input| input.to_string()), ["-", "L", "R", "DL", "DR", "D", "DJ", "J"]);
    assert_eq!(ACTION_NAMES, ["none", "left", "right", "left+down", "right+down", "down", "down+jump", "jump"]);
    let Settings { frames_per_step, stickiness, step_limit, autoreset, .. } = Settings::default();
    assert_eq!((frames_per_step, stickiness, step_limit, autoreset), (4, 0.25, 4500, Autoreset::NextStep));
}

#[test]
fn a_step_holds_its_action_and_a_sticky_one_begins_with_the_previous() {
    for (frames_per_step, stickiness) in [(4, 0.0), (4, 1.0), (1, 1.0), (7, 0.0)] {
        let mut batch = single(flat(3000), Settings { frames_per_step, stickiness, ..plain() });
        let (mut world, mut previous) = (batch.world(0).unwrap().clone(), Input::NONE);
        for action in wander(&mut fastrand::Rng::with_seed(1), 40) {
            let input = ACTIONS[action as usize];
            for frame in 0..frames_per_step {
                world.step(if frame == 0 && stickiness == 1.0 { previous } else { input });
            }
            previous = input;
            assert_eq!(step(&mut batch, action).info.frames, world.frame());
            assert_eq!(batch.world(0).unwrap().state_hash(), world.state_hash());
        }
    }
}

#[test]
fn a_quarter_of_the_steps_are_sticky() {
    let mut batch = single(flat(3000), Settings::default());
    let mut is_sticky = |seed| {
        batch.reset(0, Some(seed), None).unwrap();
        step(&mut batch, RIGHT);
        batch.world(0).unwrap().player().ground_speed == 3 * 12
    };
    let sticky = (0..4000).filter(|&seed| is_sticky(seed)).count();
    assert!((900..1100).contains(&sticky), "{sticky}");
}

#[test]
fn the_reward_follows_the_share_of_the_way_both_ways_but_not_behind_the_start() {
    let (mut batch, mut before) = (single(flat(3000), plain()), 0);
    for action in [[RIGHT; 20], [LEFT; 20], [LEFT; 20], [LEFT; 20]].concat() {
        let outcome = step(&mut batch, action);
        let covered = (outcome.info.x - START_X).max(0);
        assert!((outcome.reward - 9000.0 * f64::from(covered - before) / 2000.0).abs() < 1e-9);
        assert!((outcome.info.share - covered as f32 / 2000.0).abs() < 1e-6);
        before = covered;
    }
    assert!(batch.outcomes()[0].info.x < START_X);
}

#[test]
fn the_signpost_ends_it_on_its_frame_with_the_whole_way_and_a_bonus() {
    for (signpost_x, action) in [(2000, RIGHT), (200, LEFT)] {
        let course = flat(signpost_x);
        let mut world = course.start().clone();
        let frames = (1..).find(|_| world.step(ACTIONS[action as usize]).contains(Event::Signpost)).unwrap();
        let (last, total) = play(&mut single(course, plain()), |_| action);
        assert!(last.terminated && !last.truncated && last.info.finished);
        assert_eq!((last.info.share, last.info.frames), (1.0, frames));
        assert!((total - 10_000.0 + f64::from(frames) / 18.0).abs() < 1e-6, "{total}");
    }
}

#[test]
fn the_bonus_is_gone_after_18000_frames() {
    let mut batch = single(flat(1200), Settings { step_limit: 5000, ..plain() });
    let (last, total) = play(&mut batch, |world| if world.frame() < 18_000 { NONE } else { RIGHT });
    assert!(last.info.finished && (total - 9000.0).abs() < 1e-6);
}

#[test]
fn a_capsule_must_be_opened() {
    let course = course(level(ground(0..0), &[("capsule", 1300, FLOOR - 24), ("signpost", 3000, FLOOR - 24)]), None);
    assert_eq!(course.goal_x(), 1300);
    let (pushed, _) = play(&mut single(course.clone(), Settings { step_limit: 200, ..plain() }), |_| RIGHT);
    assert!(pushed.truncated && pushed.info.share < 1.0);

    let (mut batch, mut dice) = (single(course, plain()), fastrand::Rng::with_seed(2));
    let (last, _) = play(&mut batch, |world| match world.player() {
        player if player.y_speed < 0 || dice.bool() => JUMP,
        player if player.position.x < 1300 => RIGHT,
        _ => LEFT,
    });
    assert!(last.info.finished && last.info.share == 1.0 && last.info.x.abs_diff(1300) < 32);
}

#[test]
fn a_lost_life_ends_it_at_the_moment_of_death() {
    let pit = level(ground(70..120), &[]);
    let spikes = level(ground(0..0), &[("beetle", 1200, FLOOR - 14)]);
    for (level, action, event) in [
        (pit, RIGHT, Event::Death),
        (spikes, RIGHT, Event::Death),
        (level(ground(0..0), &[]).water(0), NONE, Event::Drown),
    ] {
        let course = course(level, Some(3000));
        let mut world = course.start().clone();
        let frames = (1..).find(|_| world.step(ACTIONS[action as usize]).contains(event)).unwrap();
        let (last, total) = play(&mut single(course, plain()), |_| action);
        assert!(last.terminated && !last.truncated && !last.info.finished);
        assert_eq!(last.info.frames, frames);
        assert!((total - 9000.0 * f64::from(last.info.share)).abs() < 0.01);
    }
}

#[test]
fn losing_rings_ends_nothing() {
    let objects = [("ring", 1030, FLOOR - 20), ("beetle", 1200, FLOOR - 14)];
    let mut batch = single(course(level(ground(0..0), &objects), Some(3000)), plain());
    let mut most_rings = 0;
    while batch.world(0).unwrap().player().condition == Condition::Normal {
        most_rings = step(&mut batch, RIGHT).info.rings.max(most_rings);
    }
    assert!(most_rings > 0 && !batch.outcomes()[0].terminated);
}

#[test]
fn it_is_truncated_after_4500_steps_unless_that_step_ends_it() {
    let (last, total) = play(&mut single(flat(3000), plain()), |_| NONE);
    assert_eq!(
        (last.truncated, last.terminated, last.info.steps, last.info.frames, total),
        (true, false, 4500, 18_000, 0.0)
    );
    let (finish, _) = play(&mut single(flat(1200), plain()), |_| RIGHT);
    let settings = Settings { step_limit: finish.info.steps, ..plain() };
    assert_eq!(play(&mut single(flat(1200), settings), |_| RIGHT).0, finish);
}

#[test]
fn a_given_x_is_a_goal_on_either_side() {
    for (goal_x, action) in [(1500, RIGHT), (16, LEFT), (3176, RIGHT)] {
        let (last, _) = play(&mut single(course(level(ground(0..0), &[]), Some(goal_x)), plain()), |_| action);
        assert!(last.info.finished && last.info.x.abs_diff(goal_x) < 6, "{last:?}");
    }
}

#[test]
fn a_level_with_no_way_is_refused() {
    let refusal = |level, goal_x| Course::bare(world(level), goal_x).unwrap_err().to_string();
    let bare = || level(ground(0..0), &[]);
    let dismissed = Placement::new("signpost", Point::new(2000, FLOOR)).unwrap().set("dismissed", "true").unwrap();
    assert!(refusal(bare(), None).contains("no signpost or capsule: add one, or give goal_x"));
    assert!(refusal(bare().place(dismissed), None).contains("no signpost"));
    assert!(refusal(bare(), Some(START_X)).contains("both at x 1000"));
    assert!(refusal(bare(), Some(i32::MIN)).contains("keep it from 16 to 3176"));
}
