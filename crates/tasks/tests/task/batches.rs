use groundspeed_tasks::{Autoreset, Batch, Observations, Outcome, STATE_LEN, Settings};

use crate::support::*;

fn short(autoreset: Autoreset) -> Batch {
    single(flat(3000), Settings { step_limit: 3, autoreset, ..plain() })
}

fn mixed(count: usize, threads: usize, autoreset: Autoreset) -> Batch {
    let courses = vec![flat(1100), flat(900), course(level(ground(66..99), &[]), Some(3000))];
    Batch::new(courses, count, Settings { threads, autoreset, step_limit: 30, ..Settings::default() }).unwrap()
}

fn history(mut batch: Batch) -> Vec<(Vec<f32>, Vec<Outcome>)> {
    let (mut dice, count) = (fastrand::Rng::with_seed(3), batch.len());
    (0..80).map(|_| (step_all(&mut batch, &wander(&mut dice, count)), batch.outcomes().to_vec())).collect()
}

#[test]
fn next_step_autoreset_spends_a_step_on_the_reset() {
    let mut batch = short(Autoreset::NextStep);
    let (start, fresh) = (states(&batch), batch.outcomes()[0]);
    let first = [(); 3].map(|_| step(&mut batch, RIGHT));
    assert!(first[2].truncated && states(&batch) != start);
    assert_eq!((step_all(&mut batch, &[JUMP]), batch.outcomes()[0]), (start, fresh));
    assert_eq!([(); 3].map(|_| step(&mut batch, RIGHT)), first);
}

#[test]
fn same_step_autoreset_gives_the_final_observation_apart() {
    let (mut batch, mut twin) = (short(Autoreset::SameStep), short(Autoreset::Off));
    let (start, mut out, mut last) = (states(&batch), vec![9.0; STATE_LEN], vec![9.0; STATE_LEN]);
    for _ in 0..3 {
        assert_eq!(last, [9.0; STATE_LEN]);
        batch.step(&[RIGHT], Observations::State(&mut out), Some(Observations::State(&mut last))).unwrap();
        assert_eq!(batch.outcomes(), [step(&mut twin, RIGHT)]);
    }
    assert_eq!((out, last), (start, states(&twin)));
    assert_eq!(batch.infos().next().unwrap().steps, 0);
}

#[test]
fn without_autoreset_an_ended_episode_stands_still() {
    let mut batch = short(Autoreset::Off);
    let (last, _) = play(&mut batch, |_| RIGHT);
    assert_eq!(step(&mut batch, RIGHT), Outcome { reward: 0.0, ..last });
}

#[test]
fn results_never_depend_on_the_threads() {
    for autoreset in [Autoreset::NextStep, Autoreset::SameStep] {
        let alone = history(mixed(71, 1, autoreset));
        for threads in [0, 2, 5] {
            assert!(history(mixed(71, threads, autoreset)) == alone, "{threads}");
        }
    }
    assert!(history(mixed(2, 9, Autoreset::NextStep)) == history(mixed(2, 1, Autoreset::NextStep)));
}

#[test]
fn a_seed_decides_an_episode_and_a_copy_goes_on_alike() {
    let seeded = |seed| {
        let mut batch = mixed(1, 1, Autoreset::NextStep);
        step(&mut batch, seed as i64 % 8);
        batch.reset(0, Some(seed), None).unwrap();
        batch
    };
    assert!(history(seeded(0)) == history(mixed(1, 1, Autoreset::NextStep)));
    assert!(history(seeded(5)) != history(seeded(6)));
    let mut batch = mixed(9, 2, Autoreset::NextStep);
    step_all(&mut batch, &[RIGHT; 9]);
    assert!(history(batch.clone()) == history(batch));
}

#[test]
fn each_reset_draws_a_level_unless_given_one_and_leaves_the_others_alone() {
    let (mut batch, mut drawn) = (mixed(2, 1, Autoreset::Off), [0; 3]);
    step_all(&mut batch, &[RIGHT; 2]);
    let other = batch.outcomes()[1];
    for _ in 0..600 {
        batch.reset(0, None, None).unwrap();
        drawn[batch.outcomes()[0].info.level as usize] += 1;
    }
    assert!(drawn.iter().all(|count| (160..240).contains(count)), "{drawn:?}");
    batch.reset(0, None, Some(1)).unwrap();
    assert_eq!((batch.course(0).unwrap().goal_x(), batch.outcomes()[1]), (900, other));
}

#[test]
fn bad_calls_are_refused_before_anything_moves() {
    let (mut batch, mut out) = (mixed(2, 1, Autoreset::SameStep), vec![0.0; 2 * STATE_LEN]);
    for (actions, words) in [(&[2, 8][..], "no action 8"), (&[2, -1], "no action -1"), (&[2], "1 actions for 2")] {
        assert!(batch.step(actions, Observations::State(&mut out), None).unwrap_err().to_string().contains(words));
    }
    assert!(batch.step(&[2, 2], Observations::State(&mut out[1..]), None).is_err());
    assert!(batch.step(&[2, 2], Observations::State(&mut out), Some(Observations::Grey(&mut []))).is_err());
    assert!(batch.reset(2, None, None).is_err() && batch.reset(0, None, Some(3)).is_err());
    assert!(batch.picture(0, &mut [0; 3]).is_err() && batch.picture(2, &mut []).is_err());
    assert!(batch.infos().all(|info| info.frames == 0));

    let usual = Settings::default();
    for settings in [
        Settings { frames_per_step: 0, ..usual },
        Settings { step_limit: 0, ..usual },
        Settings { stickiness: f64::NAN, ..usual },
        Settings { threads: usize::MAX, ..usual },
    ] {
        assert!(Batch::new(vec![flat(2000)], 1, settings).is_err());
    }
    assert!(Batch::new(Vec::new(), 1, usual).is_err() && Batch::new(vec![flat(2000)], 0, usual).is_err());
}
