//! Reads a trace to compare a run with.

use std::fmt::Write;
use std::path::Path;

use groundspeed::{Input, Inputs, Setup};

use super::table::{Flaw, Table};
use super::{FOLLOWER, emulator};
use crate::tiled::plain_word;
use crate::{Files, Problem};

/// The state after each frame of a run: one of our traces, or one that was recorded in an emulator.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Trace {
    /// The frame of its movie at which it starts, if a `metadata.json` beside it says.
    pub movie_frame: Option<usize>,
    /// The columns that we have too, by our names.
    pub(super) columns: Vec<String>,
    /// The others, by their own.
    pub(super) foreign_columns: Vec<String>,
    /// Each frame's cells for `columns`, as we would write them.
    pub(super) rows: Vec<String>,
    /// Empty if it does not say.
    pub(super) inputs: Inputs,
    pub(super) console: Option<Console>,
}

/// What only a trace from an emulator knows.
#[derive(Clone, Debug, Default)]
pub(super) struct Console {
    /// For each frame, whether the game's logic stood still in it.
    pub stalls: Vec<bool>,
    /// The level's counter before the first frame.
    pub frame: Option<u32>,
    /// That of vertical blanks.
    pub vblank: Option<u32>,
    pub character: Option<groundspeed::Character>,
}

impl Trace {
    /// Reads a CSV file, gzipped or not. Its header says which kind it is.
    pub fn load(files: &dyn Files, path: &Path) -> Result<Self, Problem> {
        let is_state = |name: &str| is_ours(name) && !matches!(name, "frame" | "input") || emulator::is_telltale(name);
        let table = Table::read(files, path, is_state)?;
        let is_recorded = table.header.iter().any(|name| emulator::is_telltale(name));
        let trace = if is_recorded { emulator::read(files, &table)? } else { Self::ours(&table)? };
        if trace.rows.is_empty() {
            return Err(Problem::new(path, "it has no frames", "record it again"));
        }
        Ok(trace)
    }

    fn ours(table: &Table) -> Result<Self, Problem> {
        let named = (0..table.header.len()).filter(|&place| !table.header[place].is_empty());
        let (known, foreign): (Vec<_>, Vec<_>) = named.partition(|&place| is_ours(&table.header[place]));
        let names = |places: &[usize]| places.iter().map(|&place| table.header[place].clone()).collect();
        let mut trace = Self { columns: names(&known), foreign_columns: names(&foreign), ..Self::default() };
        let mut last_frame = None;
        table.each_row(|cells| {
            let mut row = String::new();
            for &place in &known {
                let (name, cell) = (&table.header[place], cells[place]);
                let _ = match name.strip_prefix(FOLLOWER).unwrap_or(name) {
                    "input" => {
                        let held = buttons(cell).ok_or(Flaw::Cell(place))?;
                        trace.inputs.push(held);
                        write!(row, "{held},")
                    }
                    "frame" => {
                        let frame = table.number(cells, place)?;
                        if let Some(last) = last_frame.replace(frame).filter(|last| frame.checked_sub(1) != Some(*last))
                        {
                            return Err(Flaw::Row(format!("frame {frame} follows frame {last}")));
                        }
                        write!(row, "{frame},")
                    }
                    "state" | "pose" if cell.is_empty() || cell.contains(',') => return Err(Flaw::Cell(place)),
                    "state" | "pose" => write!(row, "{},", plain_word(cell)),
                    _ => write!(row, "{},", table.number(cells, place)?),
                };
            }
            trace.rows.push(row);
            Ok(())
        })?;
        Ok(trace)
    }

    /// How many frames it has.
    pub fn frame_count(&self) -> usize {
        self.rows.len()
    }

    /// Its buttons, if it has them. An emulator's trace does not tell A, B and C apart.
    pub fn inputs(&self) -> Option<&Inputs> {
        Some(&self.inputs).filter(|inputs| !inputs.frames().is_empty())
    }

    /// Sets what it knows of the situation before its first frame: who plays, the follower and the counters.
    pub fn prepare(&self, setup: &mut Setup) {
        setup.follower |= self.columns.iter().any(|column| column.starts_with(FOLLOWER));
        if let Some(console) = &self.console {
            setup.frame = console.frame.unwrap_or(setup.frame);
            setup.vblank = console.vblank.unwrap_or(setup.vblank);
            setup.character = console.character.unwrap_or(setup.character);
        }
    }

    /// The same inputs, with [`Input::LAG`] on each frame in which the game stood still without being paused.
    pub fn with_lag(&self, inputs: &Inputs) -> Inputs {
        let (mut marked, mut paused, mut last_read) = (Inputs::default(), false, Input::NONE);
        for (frame, &input) in inputs.frames().iter().enumerate() {
            if self.stalls(frame) && !paused {
                marked.push(input | Input::LAG);
                continue;
            }
            paused ^= input.without(last_read).holds(Input::START);
            last_read = input;
            marked.push(input);
        }
        marked
    }

    pub(super) fn stalls(&self, frame: usize) -> bool {
        self.console.as_ref().is_some_and(|console| console.stalls.get(frame) == Some(&true))
    }
}

fn is_ours(column: &str) -> bool {
    super::columns(true).any(|known| known == column)
}

fn buttons(cell: &str) -> Option<Input> {
    let is_one_run = !cell.contains(':');
    let runs: Inputs = is_one_run.then(|| format!("1:{cell}"))?.parse().ok()?;
    runs.frames().first().copied()
}
