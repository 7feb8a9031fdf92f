//! Times the steps of 256 environments that run to the right and jump at random.
//!
//!     cargo run --release -p groundspeed-tasks --example steps -- state|grey|rgb THREADS ROUNDS LEVEL...

use std::error::Error;
use std::path::Path;
use std::time::Instant;

use groundspeed_formats::Disk;
use groundspeed_game::Act;
use groundspeed_tasks::{Batch, Course, GREY_SHAPE, Observations, RGB_SHAPE, STATE_LEN, Settings};

const COUNT: usize = 256;
const RIGHT: i64 = 2;
const LAPS: usize = 4;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [kind, threads, rounds, levels @ ..] = &arguments[..] else {
        return Err("give state, grey or rgb, then the threads, the rounds and some levels".into());
    };
    let mut courses = Vec::new();
    for level in levels {
        let act = match level.split_once('#') {
            Some((project, name)) => Act::open_in_project(&Disk, Path::new(project), name)?,
            None => Act::open(&Disk, Path::new(level))?,
        };
        courses.push(Course::new(act.into(), None)?.into());
    }
    let mut batch = Batch::new(courses, COUNT, Settings { threads: threads.parse()?, ..Settings::default() })?;
    let mut values = vec![0.0; COUNT * STATE_LEN];
    let [mut greys, mut rgb] =
        [&GREY_SHAPE[..], &RGB_SHAPE].map(|shape| vec![0; COUNT * shape.iter().product::<usize>()]);
    let mut dice = fastrand::Rng::with_seed(0);
    let actions: Vec<_> = (0..1009 * COUNT).map(|_| if dice.u8(..4) > 0 { RIGHT } else { dice.i64(0..8) }).collect();
    let mut actions = actions.chunks(COUNT).cycle();

    for _ in 0..LAPS {
        let mut times = Vec::new();
        for actions in actions.by_ref().take(rounds.parse::<usize>()?.max(1)) {
            let out = match kind.as_str() {
                "state" => Observations::State(&mut values),
                "grey" => Observations::Grey(&mut greys),
                _ => Observations::Rgb(&mut rgb),
            };
            let start = Instant::now();
            batch.step(actions, out, None)?;
            times.push(start.elapsed().as_secs_f64() * 1e6 / COUNT as f64);
        }
        times.sort_by(f64::total_cmp);
        let (mean, median, best) = (times.iter().sum::<f64>() / times.len() as f64, times[times.len() / 2], times[0]);
        let share = batch.infos().map(|info| info.share).sum::<f32>() / COUNT as f32;
        println!(
            "{mean:.2} µs a step, {median:.2} in the median round, {best:.2} in the best; {share:.2} of the way along"
        );
    }
    Ok(())
}
