//! Generated levels as tasks: they can be finished with the task's actions, and not by blind play.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use groundspeed::{Input, Rules, World};
use groundspeed_game::{Act, GeneratedLevel, Split};
use groundspeed_solve::{Options, solve};
use groundspeed_tasks::{ACTIONS, Autoreset, Batch, Course, Observations, STATE_LEN, Settings};

type Policy = fn(&mut fastrand::Rng) -> Input;

const HOLD_RIGHT: Policy = |_| Input::RIGHT;
const RANDOM: Policy = |rng| ACTIONS[rng.usize(..ACTIONS.len())];
const RUN_AND_HOP: Policy = |rng| if rng.u8(..4) == 0 { Input::JUMP } else { Input::RIGHT };

/// The seeds go to the two splits in turn.
fn level(number: u64, difficulty: u8) -> GeneratedLevel {
    GeneratedLevel::new([Split::Train, Split::Test][number as usize % 2], number / 2, difficulty).unwrap()
}

/// The frames of a route that holds one of the task's actions for each four frames.
fn route_frames(act: &Act, preset: &str) -> Option<usize> {
    let mut options = Options::default();
    (options.first, options.threads, options.actions) = (true, NonZeroUsize::MIN, &ACTIONS);
    (options.effort, options.time) = (Some(20_000_000), Duration::MAX);
    let world = World::new(act.level.clone(), Rules::preset(preset).unwrap());
    let route = solve(&world, &options, |_| ControlFlow::Continue(())).route?;
    for step in route.inputs.frames()[..route.frames].chunks(4) {
        assert!(ACTIONS.contains(&step[0]) && step.iter().all(|&input| input == step[0]));
    }
    Some(route.frames)
}

/// How many of the levels `policy` finishes, in one episode of each.
fn finished_by(policy: Policy, acts: &[Act]) -> usize {
    let courses = acts.iter().map(|act| Arc::new(Course::bare(act.world(), None).unwrap())).collect();
    let settings = Settings { autoreset: Autoreset::Off, ..Settings::default() };
    let mut batch = Batch::new(courses, acts.len(), settings).unwrap();
    (0..acts.len()).for_each(|index| batch.reset(index, None, Some(index)).unwrap());
    let (mut rng, mut states) = (fastrand::Rng::with_seed(0), vec![0.0; acts.len() * STATE_LEN]);
    while !batch.outcomes().iter().all(|outcome| outcome.terminated || outcome.truncated) {
        let held = acts.iter().map(|_| policy(&mut rng));
        let actions: Vec<_> = held.map(|held| ACTIONS.iter().position(|&it| it == held).unwrap() as i64).collect();
        batch.step(&actions, Observations::State(&mut states), None).unwrap();
    }
    batch.infos().filter(|info| info.finished).count()
}

#[test]
fn the_tasks_actions_finish_a_level_of_each_difficulty_and_under_each_preset() {
    for (difficulty, preset) in GeneratedLevel::DIFFICULTIES.zip(Rules::preset_names()) {
        let level = level(difficulty.into(), difficulty);
        assert!(route_frames(&level.act(), preset).is_some(), "{level} under {preset}");
    }
}

#[test]
fn blind_play_mostly_fails_at_the_usual_difficulty() {
    let acts: Vec<_> = (0..6).map(|number| level(number, GeneratedLevel::USUAL_DIFFICULTY).act()).collect();
    assert!(finished_by(HOLD_RIGHT, &acts) + finished_by(RANDOM, &acts) <= 1);
}

#[test]
#[ignore = "it takes minutes, and prints the table of docs/generator.md"]
fn survey() {
    const LEVELS: usize = 200;
    let mut unsolved = Vec::new();
    for difficulty in GeneratedLevel::DIFFICULTIES {
        let levels: Vec<_> = (0..LEVELS as u64).map(|number| level(number, difficulty)).collect();
        let timed = |level: &GeneratedLevel| {
            let began = Instant::now();
            (level.act(), began.elapsed())
        };
        let (acts, mut times): (Vec<_>, Vec<_>) = levels.iter().map(timed).unzip();
        times.sort();
        let mut routes = Vec::new();
        for (level, act) in levels.iter().zip(&acts) {
            assert_eq!(act.warnings, [], "{level}");
            for preset in Rules::preset_names() {
                match route_frames(act, preset) {
                    Some(frames) => routes.push(frames),
                    None => unsolved.push(format!("{level} under {preset}")),
                }
            }
        }
        let length = acts.iter().map(|act| act.level.terrain().columns() * 16).sum::<usize>() / LEVELS;
        let (solved, seconds) = (routes.len(), routes.iter().sum::<usize>() / routes.len() / 60);
        let [right, random, hop] = [HOLD_RIGHT, RANDOM, RUN_AND_HOP].map(|policy| finished_by(policy, &acts));
        let making = times[LEVELS / 2];
        println!("| {difficulty} | {length} | {making:.1?} | {solved} | {seconds} s | {right} | {random} | {hop} |");
    }
    assert_eq!(unsolved, [""; 0]);
}
