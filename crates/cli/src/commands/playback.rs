//! Lines a script's inputs up with the original game: a movie's frames, and a trace's lag and counters.

use groundspeed_formats::{Movie, Problem, Trace};

use super::loading::{Loaded, Subject};
use crate::arguments::{Script, Timing};
use crate::watch::WatchedDisk;

impl Script {
    /// For a command that takes no special stage.
    pub(super) fn load(&self, files: &WatchedDisk) -> Result<Loaded, Problem> {
        self.load_either(files)?.act()
    }

    pub(super) fn load_either(&self, files: &WatchedDisk) -> Result<Subject, Problem> {
        let trace = self.timing.lag.as_deref().map(|path| Trace::load(files, path)).transpose()?;
        self.load_along(files, trace.as_ref())
    }

    /// Whatever the arguments leave open is taken from `trace`.
    pub(super) fn load_along(&self, files: &WatchedDisk, trace: Option<&Trace>) -> Result<Subject, Problem> {
        let movie = self.replay.as_deref().filter(|path| Movie::is_named(path));
        match (&self.replay, movie) {
            (_, Some(path)) if self.level.is_none() => {
                return Err(Problem::new(path, "a movie does not say which level it plays", "name the level too"));
            }
            (Some(path), None) if self.timing.from.is_some() => {
                return Err(Problem::new(path, "only a .bk2 movie can start from a later frame", "leave out --from"));
            }
            _ => {}
        }
        let Timing { lag, from, vblank, .. } = &self.timing;
        let mut loaded = match self.open(files)? {
            Subject::Act(loaded) => loaded,
            Subject::Stage(loaded) if movie.is_some() || lag.is_some() || from.is_some() || vblank.is_some() => {
                let fault = "a special stage cannot be lined up with a movie or a trace";
                return Err(Problem::new(loaded.level, fault, "give it only --inputs or a replay"));
            }
            stage => return Ok(stage),
        };
        if let Some(path) = movie {
            let from = self.timing.from.or(trace.and_then(|trace| trace.movie_frame)).unwrap_or(0);
            (loaded.inputs, loaded.movie_frame) = (Movie::load(files, path)?.inputs(from)?, Some(from));
        }

        let setup = &mut loaded.act.setup;
        if let Some(replay) = &loaded.replay {
            (setup.frame, setup.vblank) = (replay.frame.unwrap_or(setup.frame), replay.vblank.unwrap_or(setup.vblank));
        }
        if let Some(trace) = trace {
            let chosen = self.style.choices().hero.map(|_| setup.character);
            trace.prepare(setup);
            setup.character = chosen.unwrap_or(setup.character);
            let own = trace.inputs().filter(|_| self.replay.is_none() && self.inputs.is_none());
            loaded.inputs = trace.with_lag(own.unwrap_or(&loaded.inputs));
        }
        setup.vblank = self.timing.vblank.unwrap_or(setup.vblank);
        Ok(Subject::Act(loaded))
    }
}
