//! Traces that were recorded in BizHawk: the game's own variables in hexadecimal, and a `metadata.json` beside them.

use groundspeed::{Character, Input};
use serde::Deserialize;

use super::FOLLOWER;
use super::read::{Console, Trace};
use super::table::{Flaw, Table};
use crate::{Files, Problem, json};

const FRAME_COUNTER: &str = "gameplay_frame_counter";
const VBLANK_COUNTER: &str = "vblank_counter";
const HEROES: [(&str, Character); 3] =
    [("sonic", Character::Runner), ("tails", Character::Flyer), ("knuckles", Character::Glider)];

/// How a recorded number becomes one of our cells.
#[derive(Clone, Copy)]
enum Reading {
    Signed,
    Unsigned,
    Bit(u8),
    /// The step of the player's program, which gives his state.
    Routine,
    Buttons,
}

/// Their name, our name and the reading, of what the whole game has.
const OF_THE_GAME: [(&str, &str, Reading); 4] = [
    ("input", "input", Reading::Buttons),
    ("camera_x", "camera_x", Reading::Signed),
    ("camera_y", "camera_y", Reading::Signed),
    ("rings", "rings", Reading::Unsigned),
];
/// The same of what each character has. Their names begin with the character's if there are two.
const OF_A_CHARACTER: [(&str, &str, Reading); 15] = [
    ("x", "x", Reading::Signed),
    ("y", "y", Reading::Signed),
    ("x_sub", "x_sub", Reading::Unsigned),
    ("y_sub", "y_sub", Reading::Unsigned),
    ("x_speed", "x_speed", Reading::Signed),
    ("y_speed", "y_speed", Reading::Signed),
    ("g_speed", "ground_speed", Reading::Signed),
    ("angle", "angle", Reading::Unsigned),
    ("air", "air", Reading::Unsigned),
    ("rolling", "rolling", Reading::Unsigned),
    ("routine", "state", Reading::Routine),
    ("status_byte", "facing_left", Reading::Bit(0)),
    ("status_byte", "on_object", Reading::Bit(3)),
    ("status_byte", "pushing", Reading::Bit(5)),
    ("status_byte", "underwater", Reading::Bit(6)),
];

#[derive(Default, Deserialize)]
struct Metadata {
    bk2_frame_offset: Option<usize>,
    main_character: Option<String>,
}

impl Reading {
    fn cell(self, number: u16) -> String {
        match self {
            Self::Signed => (number as i16).to_string(),
            Self::Unsigned => number.to_string(),
            Self::Bit(bit) => (number >> bit & 1).to_string(),
            Self::Routine => ["normal", "normal", "hurt"].get(usize::from(number / 2)).unwrap_or(&"dead").to_string(),
            Self::Buttons => buttons(number).to_string(),
        }
    }
}

fn buttons(bits: u16) -> Input {
    let all = [(1, Input::UP), (2, Input::DOWN), (4, Input::LEFT), (8, Input::RIGHT), (0x70, Input::JUMP)];
    all.into_iter().filter(|(mask, _)| bits & mask != 0).fold(Input::NONE, |held, (_, button)| held | button)
}

/// As much of `input` as these traces record.
pub(super) fn as_recorded(input: Input) -> Input {
    let jumps = Input::JUMP_B | Input::JUMP_C;
    input.first_pad().without(jumps | Input::START) | if input.holds(jumps) { Input::JUMP } else { Input::NONE }
}

/// Whether only these traces have such a column.
pub(super) fn is_telltale(column: &str) -> bool {
    column == "g_speed" || column.ends_with("_g_speed") || column == FRAME_COUNTER
}

fn hexadecimal(cells: &[&str], place: usize) -> Result<u16, Flaw> {
    const AS_TEXT: &str = "a spreadsheet took a hexadecimal number for a decimal one, so open the recorded file again \
        with every column as text";
    let cell = cells[place];
    u16::from_str_radix(cell, 16).or_else(|_| match crate::tiled::parse_bool(cell) {
        Some(flag) => Ok(flag.into()),
        // 12E4 has become 120000 or 1.20E+05.
        None if cell.replace(',', ".").parse::<f64>().is_ok() => Err(Flaw::Mangled(place, AS_TEXT)),
        None => Err(Flaw::Cell(place)),
    })
}

pub(super) fn read(files: &dyn Files, table: &Table) -> Result<Trace, Problem> {
    let metadata = metadata(files, table)?;
    let sources = sources(table)?;
    let counters = [FRAME_COUNTER, VBLANK_COUNTER].map(|name| table.place(name));
    let is_used = |place| counters.contains(&Some(place)) || sources.iter().any(|source| source.0 == place);
    let unused =
        table.header.iter().enumerate().filter(|&(place, name)| !is_used(place) && !matches!(&**name, "frame" | ""));
    let mut trace = Trace {
        movie_frame: metadata.bk2_frame_offset,
        columns: sources.iter().map(|(_, name, _)| name.clone()).collect(),
        foreign_columns: unused.map(|(_, name)| name.clone()).collect(),
        ..Trace::default()
    };

    let (input, mut counts) = (table.place("input"), [Vec::new(), Vec::new()]);
    table.each_row(|cells| {
        let number = |place: usize| hexadecimal(cells, place);
        let row = sources.iter().map(|&(place, _, reading)| Ok(reading.cell(number(place)?)));
        trace.rows.push(row.collect::<Result<Vec<_>, Flaw>>()?.join(","));
        if let Some(place) = input {
            trace.inputs.push(buttons(number(place)?));
        }
        for (counts, place) in counts.iter_mut().zip(counters) {
            counts.extend(place.map(number).transpose()?);
        }
        Ok(())
    })?;

    // A recorder that cannot find a counter writes 0 on every line.
    let [frames, vblanks] =
        counts.map(|counts| if counts.iter().all(|&count| count == 0) { Vec::new() } else { counts });
    let before = |counts: &[u16]| counts.first().map(|first| first.wrapping_sub(1).into());
    let stalls = frames.windows(2).map(|pair| pair[1] != pair[0].wrapping_add(1));
    let hero = HEROES.iter().find(|(name, _)| metadata.main_character.iter().any(|it| it.eq_ignore_ascii_case(name)));
    trace.console = Some(Console {
        stalls: [false].into_iter().chain(stalls).collect(),
        frame: before(&frames),
        vblank: before(&vblanks),
        character: hero.map(|&(_, character)| character),
    });
    Ok(trace)
}

/// For each column that we can compare: where it is, our name for it, and how it is read.
fn sources(table: &Table) -> Result<Vec<(usize, String, Reading)>, Problem> {
    let mut characters: Vec<_> = table.header.iter().filter_map(|name| name.strip_suffix("g_speed")).collect();
    // A recorder writes the follower's columns even when there is none.
    if let Some(place) = characters.get(1).and_then(|second| table.place(&format!("{second}present"))) {
        let mut is_present = false;
        table.each_row(|cells| {
            is_present |= hexadecimal(cells, place)? != 0;
            Ok(())
        })?;
        characters.truncate(1 + usize::from(is_present));
    }
    let of_characters = characters.into_iter().zip(["", FOLLOWER]).map(|prefixes| (prefixes, &OF_A_CHARACTER[..]));
    let mut sources = Vec::new();
    for ((their_prefix, our_prefix), columns) in [(("", ""), &OF_THE_GAME[..])].into_iter().chain(of_characters) {
        for &(theirs, ours, reading) in columns {
            let place = table.place(&format!("{their_prefix}{theirs}"));
            sources.extend(place.map(|place| (place, format!("{our_prefix}{ours}"), reading)));
        }
    }
    Ok(sources)
}

fn metadata(files: &dyn Files, table: &Table) -> Result<Metadata, Problem> {
    let path = table.path.with_file_name("metadata.json");
    if files.read(&path).is_err_and(|error| error.kind() == std::io::ErrorKind::NotFound) {
        return Ok(Metadata::default());
    }
    json::parse(&path, &json::read(files, &path)?, "recorder's metadata file")
}
