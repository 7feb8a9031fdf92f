//! The threads of a batch.
//!
//! A round can be shorter than it takes to wake a sleeping thread twice. So the caller works too, and nobody goes to
//! sleep between rounds that follow each other closely. But a thread that has come too late for a round may be waiting
//! for the very core that the other would spin on, so then nobody spins.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::{Observer, TaskError};

/// How long a thread waits awake.
const PATIENCE: Duration = Duration::from_micros(200);

pub(crate) struct Crew {
    /// The threads besides the caller's.
    pool: Option<Arc<ThreadPool>>,
    observers: Vec<Apart<Observer>>,
    round: Arc<AtomicUsize>,
}

/// A lock that shares no cache line with its neighbours.
#[repr(align(128))]
struct Apart<T>(Mutex<T>);

impl<T> Apart<T> {
    fn lock(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Crew {
    pub fn new(threads: usize) -> Result<Self, TaskError> {
        let start = || ThreadPoolBuilder::new().num_threads(threads - 1).build().map(Arc::new);
        let refusal = |error| TaskError::new(format!("{threads} threads could not start ({error})"), "ask for fewer");
        Ok(Self::with_pool((threads > 1).then(start).transpose().map_err(refusal)?, threads, &Observer::default()))
    }

    fn with_pool(pool: Option<Arc<ThreadPool>>, threads: usize, observer: &Observer) -> Self {
        let observers = (0..threads).map(|_| Apart(observer.sibling().into())).collect();
        Self { pool, observers, round: Arc::default() }
    }

    pub fn threads(&self) -> usize {
        self.observers.len()
    }

    /// The calling thread's.
    pub fn observer(&self) -> MutexGuard<'_, Observer> {
        self.observers[0].lock()
    }

    /// Does every job. Each thread begins with the same part of them in every round, which its cache still holds,
    /// and then takes from the far end of the others' parts.
    pub fn run<J: Send>(&self, jobs: impl Iterator<Item = J>, work: impl Fn(&mut Observer, &mut J) + Sync) {
        let Some(pool) = &self.pool else {
            let mut observer = self.observer();
            return jobs.for_each(|mut job| work(&mut observer, &mut job));
        };
        let mut jobs: Vec<J> = jobs.collect();
        let each = jobs.len().div_ceil(self.threads()).max(1);
        let parts: Vec<_> = jobs.chunks_mut(each).map(|part| Apart(Mutex::new(part.iter_mut()))).collect();
        let take_part = |thread: usize| {
            let (mut observer, mut has_worked) = (self.observers[thread].lock(), false);
            for part in (0..parts.len()).map(|offset| (thread + offset) % parts.len()) {
                let take = || if part == thread { parts[part].lock().next() } else { parts[part].lock().next_back() };
                for job in std::iter::from_fn(take) {
                    work(&mut observer, job);
                    has_worked = true;
                }
            }
            has_worked
        };
        let (busy, round) = (AtomicUsize::new(0), self.round.load(Relaxed).wrapping_add(1));
        pool.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, worker| {
                busy.fetch_add(1, Relaxed);
                if take_part(worker.index() + 1) {
                    let latest = self.round.clone();
                    rayon::spawn(move || wait_awake(|| latest.load(Relaxed) != round));
                }
                busy.fetch_sub(1, Relaxed);
            });
            self.round.store(round, Relaxed);
            take_part(0);
            wait_awake(|| busy.load(Relaxed) == 0);
        });
    }
}

impl Clone for Crew {
    /// The same threads, and the same shrunk levels.
    fn clone(&self) -> Self {
        Self::with_pool(self.pool.clone(), self.threads(), &self.observer())
    }
}

/// It does not yield: on a busy machine that would give away a whole time slice.
fn wait_awake(is_over: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_over() && start.elapsed() < PATIENCE {
        std::hint::spin_loop();
    }
}
