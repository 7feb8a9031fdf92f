//! Many environments that step together.

mod episode;

use std::num::NonZero;
use std::sync::{Arc, OnceLock};

pub use episode::Episode;
pub(crate) use episode::Record;
use fastrand::Rng;
use groundspeed::World;
use groundspeed_formats::{Problem, script_fault};

use crate::crew::Crew;
use crate::environment::Environment;
use crate::{ACTIONS, Autoreset, Course, Info, Observations, Observer, Outcome, Settings, TaskError};

/// About ten gigabytes of worlds.
const MOST_ENVIRONMENTS: usize = 1 << 20;
/// More jobs let the threads finish closer together, and cost more to hand out.
const JOBS_PER_THREAD: usize = 32;

/// Environments of one task, each of which draws a course at every reset. Results never depend on the threads.
#[derive(Clone)]
pub struct Batch {
    courses: Vec<Arc<Course>>,
    settings: Settings,
    environments: Vec<Environment>,
    outcomes: Vec<Outcome>,
    crew: Crew,
    fault: OnceLock<Problem>,
}

impl Batch {
    /// `count` environments, each seeded with its index and reset.
    pub fn new(courses: Vec<Arc<Course>>, count: usize, settings: Settings) -> Result<Self, TaskError> {
        settings.check()?;
        if courses.is_empty() {
            return Err(TaskError::new("the list of levels is empty", "give at least one"));
        }
        if !(1..=MOST_ENVIRONMENTS).contains(&count) {
            let cure = format!("ask for 1 to {MOST_ENVIRONMENTS}");
            return Err(TaskError::new(format!("a batch cannot have {count} environments"), cure));
        }
        let threads = NonZero::new(settings.threads).or_else(|| std::thread::available_parallelism().ok());
        let crew = Crew::new(threads.map_or(1, NonZero::get).min(count))?;
        let environments: Vec<_> =
            (0..count as u64).map(|seed| Environment::new(&courses, Rng::with_seed(seed), None)).collect();
        let outcomes = environments.iter().map(|environment| environment.latest).collect();
        Ok(Self { courses, settings, environments, outcomes, crew, fault: OnceLock::new() })
    }

    /// Begins an episode in one environment. Without a seed its random numbers go on, and without a level it draws one.
    pub fn reset(&mut self, index: usize, seed: Option<u64>, level: Option<usize>) -> Result<(), TaskError> {
        check_index("environment", index, self.len())?;
        level.map_or(Ok(()), |level| check_index("level", level, self.courses.len()))?;
        self.environments[index].reset(&self.courses, seed, level.map(|level| level as u32));
        self.outcomes[index] = self.environments[index].latest;
        Ok(())
    }

    /// Observes every environment as it is.
    pub fn observe(&self, mut out: Observations) -> Result<(), TaskError> {
        out.check(self.len())?;
        let jobs = self.environments.chunks(self.job_size()).map(|part| (part, out.take(part.len())));
        self.crew.run(jobs, |observer, (environments, out)| {
            for environment in *environments {
                observer.write(environment.course(&self.courses), &environment.world, out.take(1));
            }
        });
        Ok(())
    }

    /// Takes one of [`ACTIONS`] in each environment, and observes them all. Under [`Autoreset::SameStep`], the rows
    /// of `last` whose episodes end get their final observations.
    pub fn step(
        &mut self,
        actions: &[i64],
        mut out: Observations,
        mut last: Option<Observations>,
    ) -> Result<(), TaskError> {
        self.check_actions(actions)?;
        out.check(self.len())?;
        last.as_ref().map_or(Ok(()), |last| last.check(self.len()))?;
        let size = self.job_size();
        let parts = self.environments.chunks_mut(size).zip(self.outcomes.chunks_mut(size)).zip(actions.chunks(size));
        let jobs = parts.map(|((environments, outcomes), actions)| Job {
            environments,
            outcomes,
            actions,
            out: out.take(actions.len()),
            last: last.as_mut().map(|last| last.take(actions.len())),
        });
        self.crew.run(jobs, |observer, job| job.run(observer, &self.courses, &self.settings, &self.fault));
        Ok(())
    }

    /// What the latest step, or reset, came to in each environment.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    /// How each environment stands. Only [`Autoreset::SameStep`] makes it differ from what its outcome says.
    pub fn infos(&self) -> impl ExactSizeIterator<Item = Info> {
        // The outcomes lie close together. An environment is in another core's cache, which would have to fetch it back.
        let both = self.outcomes.iter().zip(&self.environments);
        both.map(|(outcome, environment)| if outcome.has_ended() { environment.latest.info } else { outcome.info })
    }

    /// The first error of a script in any step so far.
    pub fn script_fault(&self) -> Option<&Problem> {
        self.fault.get()
    }

    /// An environment's world.
    pub fn world(&self, index: usize) -> Option<&World> {
        Some(&self.environments.get(index)?.world)
    }

    /// The course that an environment is on.
    pub fn course(&self, index: usize) -> Option<&Arc<Course>> {
        Some(self.environments.get(index)?.course(&self.courses))
    }

    /// Draws one environment, as [`Observations::Rgb`] does.
    pub fn picture(&self, index: usize, rgb: &mut [u8]) -> Result<(), TaskError> {
        check_index("environment", index, self.len())?;
        let environment = &self.environments[index];
        self.crew.observer().observe(environment.course(&self.courses), &environment.world, Observations::Rgb(rgb))
    }

    /// The number of environments, which is never 0.
    #[expect(clippy::len_without_is_empty)]
    pub fn len(&self) -> usize {
        self.environments.len()
    }

    /// What it was made with.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    fn job_size(&self) -> usize {
        self.len().div_ceil(self.crew.threads() * JOBS_PER_THREAD)
    }

    fn check_actions(&self, actions: &[i64]) -> Result<(), TaskError> {
        if actions.len() != self.len() {
            let what = format!("there are {} actions for {} environments", actions.len(), self.len());
            return Err(TaskError::new(what, "give one for each"));
        }
        actions.iter().find(|&&action| !(0..ACTIONS.len() as i64).contains(&action)).map_or(Ok(()), |action| {
            Err(TaskError::new(
                format!("there is no action {action}"),
                format!("choose from 0 to {}", ACTIONS.len() - 1),
            ))
        })
    }
}

impl std::fmt::Debug for Batch {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Batch").field("len", &self.len()).field("settings", &self.settings).finish_non_exhaustive()
    }
}

fn check_index(what: &str, index: usize, count: usize) -> Result<(), TaskError> {
    if index < count {
        return Ok(());
    }
    Err(TaskError::new(format!("there is no {what} {index}"), format!("choose from 0 to {}", count - 1)))
}

/// A step of some neighbouring environments.
struct Job<'a, 'out, 'last> {
    environments: &'a mut [Environment],
    outcomes: &'a mut [Outcome],
    actions: &'a [i64],
    out: Observations<'out>,
    last: Option<Observations<'last>>,
}

impl Job<'_, '_, '_> {
    fn run(
        &mut self,
        observer: &mut Observer,
        courses: &[Arc<Course>],
        settings: &Settings,
        fault: &OnceLock<Problem>,
    ) {
        for ((environment, outcome), &action) in self.environments.iter_mut().zip(&mut *self.outcomes).zip(self.actions)
        {
            let course = environment.course(courses);
            match (environment.latest.has_ended(), settings.autoreset) {
                (false, _) => environment.step(course, action as u8, settings),
                (true, Autoreset::Off) => environment.latest.reward = 0.0,
                (true, _) => environment.reset(courses, None, None),
            }
            *outcome = environment.latest;
            if fault.get().is_none()
                && let Some(problem) = script_fault(&environment.world)
            {
                fault.get_or_init(|| problem);
            }
            let last = self.last.as_mut().map(|last| last.take(1));
            if outcome.has_ended() && settings.autoreset == Autoreset::SameStep {
                if let Some(last) = last {
                    observer.write(course, &environment.world, last);
                }
                environment.reset(courses, None, None);
            }
            observer.write(environment.course(courses), &environment.world, self.out.take(1));
        }
    }
}
