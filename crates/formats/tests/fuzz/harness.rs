//! Runs a reader on mutants, and keeps those that make it panic.

use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::time::{Duration, Instant};

use fastrand::Rng;
use groundspeed_formats::Bundle;

use crate::mutate::mutate;

/// Gives `read` each of the `samples`, which it must accept, and then `count` mutants of them.
pub fn fuzz<E: Display>(name: &str, count: u64, samples: &[&[u8]], read: impl Fn(&[u8]) -> Result<(), E>) {
    run(name, count, samples, |_, bytes| read(bytes));
}

/// The same for files that name one another. Each time, one of them is damaged.
pub fn fuzz_files<E: Display>(name: &str, count: u64, files: &Bundle, read: impl Fn(&Bundle) -> Result<(), E>) {
    let (paths, samples): (Vec<_>, Vec<_>) = files.iter().unzip();
    run(name, count, &samples, |index, bytes| {
        let mut files = files.clone();
        files.insert(paths[index], bytes);
        read(&files)
    });
}

fn run<E: Display>(name: &str, count: u64, samples: &[&[u8]], read: impl Fn(usize, &[u8]) -> Result<(), E>) {
    for (index, sample) in samples.iter().enumerate() {
        read(index, sample).unwrap_or_else(|error| panic!("{name}: sample {index} is refused: {error}"));
    }
    let times = std::env::var("GROUNDSPEED_FUZZ").map_or(1, |it| it.parse().expect("GROUNDSPEED_FUZZ is a number"));
    let (mut accepted, mut panics, mut slowest) = (0, Vec::new(), (Duration::ZERO, 0));
    for seed in 0..count * times {
        let mut dice = Rng::with_seed(seed);
        let index = dice.usize(..samples.len());
        let (mutant, start) = (mutate(&mut dice, samples[index]), Instant::now());
        match catch_unwind(AssertUnwindSafe(|| read(index, &mutant).map_err(|error| error.to_string()))) {
            Ok(outcome) => accepted += u64::from(outcome.is_ok()),
            Err(_) => {
                let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("fuzz-{name}-{index}-{seed}"));
                std::fs::write(&path, &mutant).unwrap();
                panics.push(path);
            }
        }
        slowest = slowest.max((start.elapsed(), seed));
    }
    println!("{name}: {} mutants, {accepted} accepted; slowest {:.2?}, seed {}", count * times, slowest.0, slowest.1);
    assert!(panics.is_empty(), "{name} panics on these, each named for its sample and seed: {panics:#?}");
    assert!(accepted < count * times, "{name} refuses nothing");
}
