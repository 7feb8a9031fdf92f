//! A world that remembers its inputs.

use std::cell::RefCell;

use groundspeed::{Condition, Event, Events, Input, Inputs, PlayerView, Progress};
use groundspeed_formats::script_fault;
use groundspeed_tasks::Observer;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::history::History;
use crate::level::Level;
use crate::observe::Array;
use crate::{buttons, refused, warn_of_script};

/// Fewer frames than this take less time than it may take to win the interpreter's lock back.
const LONG_RUN: u64 = 2_000;
const BETWEEN_SIGNALS: u64 = 100_000;

thread_local! {
    /// Its caches would outweigh a world many times.
    static OBSERVER: RefCell<Observer> = RefCell::default();
}

#[pyclass(frozen, module = "groundspeed._native")]
pub struct Snapshot {
    state: groundspeed::Snapshot,
    history: History,
}

#[pyclass(module = "groundspeed._native")]
pub struct World {
    pub level: Py<Level>,
    pub world: groundspeed::World,
    pub history: History,
}

impl World {
    /// Adds to `seen` the events that it lacks.
    fn hold(&mut self, py: Python<'_>, input: Input, frames: u64, seen: &mut Vec<Event>) -> PyResult<()> {
        let (mut left, was_sound) = (frames, self.world.fault().is_none());
        while left > 0 {
            let count = left.min(BETWEEN_SIGNALS);
            let mut run = || {
                for events in (0..count).map(|_| self.world.step(input)).filter(|&it| it != Events::default()) {
                    for event in events.iter() {
                        if !seen.contains(&event) {
                            seen.push(event);
                        }
                    }
                }
            };
            if count < LONG_RUN {
                run()
            } else {
                py.detach(run)
            }
            self.history.push(input, count);
            left -= count;
            if left > 0 {
                py.check_signals()?;
            }
        }
        script_fault(&self.world).filter(|_| was_sound).map_or(Ok(()), |fault| warn_of_script(py, &fault))
    }

    pub fn hold_each<'py>(&mut self, py: Python<'py>, inputs: &[Input]) -> PyResult<Bound<'py, PyTuple>> {
        let mut seen = Vec::new();
        for run in inputs.chunk_by(|a, b| a == b) {
            self.hold(py, run[0], run.len() as u64, &mut seen)?;
            py.check_signals()?;
        }
        PyTuple::new(py, seen.into_iter().map(event_name))
    }
}

#[pymethods]
impl World {
    #[new]
    pub fn new(level: Py<Level>) -> Self {
        Self { world: level.get().act.world(), level, history: History::default() }
    }

    fn step<'py>(&mut self, buttons: &Bound<'py, PyAny>, frames: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyTuple>> {
        let frames = frames.extract().map_err(|error: PyErr| {
            let fault = format!("frames cannot be {frames:?}; give a whole number from 0 to 2^64 - 1");
            if error.is_instance_of::<PyTypeError>(frames.py()) { PyTypeError::new_err(fault) } else { refused(fault) }
        })?;
        let mut seen = Vec::new();
        self.hold(buttons.py(), buttons::held(buttons)?, frames, &mut seen)?;
        PyTuple::new(buttons.py(), seen.into_iter().map(event_name))
    }

    fn play<'py>(&mut self, py: Python<'py>, inputs: &str) -> PyResult<Bound<'py, PyTuple>> {
        self.hold_each(py, inputs.parse::<Inputs>().map_err(refused)?.frames())
    }

    fn copy(&self, py: Python<'_>) -> Self {
        Self { level: self.level.clone_ref(py), world: self.world.clone(), history: self.history.clone() }
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot { state: self.world.snapshot(), history: self.history.clone() }
    }

    fn restore(&mut self, snapshot: &Snapshot) {
        self.world.restore(&snapshot.state);
        self.history = snapshot.history.clone();
    }

    fn observe(&self, py: Python<'_>, mut out: Array<'_>) -> PyResult<()> {
        let (course, out) = (self.level.get().course()?, out.observations()?);
        py.detach(|| OBSERVER.with_borrow_mut(|observer| observer.observe(course, &self.world, out))).map_err(refused)
    }

    fn state_hash(&self) -> u64 {
        self.world.state_hash()
    }

    fn inputs(&self) -> String {
        self.history.to_text()
    }

    fn frames(&self) -> u64 {
        self.history.frames()
    }

    fn time(&self) -> u32 {
        self.world.time()
    }

    fn rings(&self) -> u32 {
        self.world.rings()
    }

    fn score(&self) -> u32 {
        self.world.score()
    }

    fn lives(&self) -> u32 {
        self.world.lives()
    }

    fn finished(&self) -> bool {
        self.world.progress() == Progress::Finished
    }

    fn game_over(&self) -> bool {
        self.world.progress() == Progress::GameOver
    }

    fn position(&self) -> (i32, i32) {
        let position = self.world.player().position;
        (position.x, position.y)
    }

    fn camera(&self) -> (i32, i32) {
        (self.world.camera().x, self.world.camera().y)
    }

    fn player(&self) -> Player {
        self.world.player().into()
    }

    fn follower(&self) -> Option<Player> {
        self.world.follower().map(Player::from)
    }

    fn objects(&self) -> Vec<(String, i32, i32, u32)> {
        let mut objects = Vec::new();
        self.world.objects(|it| objects.push((it.kind.to_string(), it.position.x, it.position.y, it.slot)));
        objects
    }
}

/// Such as `spin_dash_rev`.
fn event_name(event: Event) -> String {
    let mut name = String::new();
    for letter in format!("{event:?}").chars() {
        if letter.is_ascii_uppercase() && !name.is_empty() {
            name.push('_');
        }
        name.push(letter.to_ascii_lowercase());
    }
    name
}

/// The fields of Python's `Player`.
#[derive(IntoPyObject)]
struct Player {
    character: &'static str,
    x: i32,
    y: i32,
    subpixel: (u16, u16),
    x_speed: f64,
    y_speed: f64,
    ground_speed: f64,
    angle: u8,
    pose: &'static str,
    facing_left: bool,
    airborne: bool,
    rolling: bool,
    underwater: bool,
    hurt: bool,
    dead: bool,
    shield: Option<&'static str>,
    invincible: bool,
    speed_shoes: bool,
}

impl From<PlayerView> for Player {
    fn from(view: PlayerView) -> Self {
        let [x_speed, y_speed, ground_speed] =
            [view.x_speed, view.y_speed, view.ground_speed].map(|speed| f64::from(speed) / 256.0);
        Self {
            character: view.character.name(),
            x: view.position.x,
            y: view.position.y,
            subpixel: view.subpixel,
            x_speed,
            y_speed,
            ground_speed,
            angle: view.angle.0,
            pose: view.pose.name(),
            facing_left: view.facing_left,
            airborne: view.airborne,
            rolling: view.rolling,
            underwater: view.underwater,
            hurt: view.condition == Condition::Hurt,
            dead: view.condition == Condition::Dead,
            shield: view.shield.map(|shield| shield.name()),
            invincible: view.invincible,
            speed_shoes: view.speed_shoes,
        }
    }
}
