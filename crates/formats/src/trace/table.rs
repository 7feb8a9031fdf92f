//! The cells of a trace, as we write them or as a spreadsheet saves them again.

use std::path::Path;

use csv::{ReaderBuilder, StringRecord};
use groundspeed::limits::{LOG_BYTES, TRACE_LINES};

use crate::files::read_text;
use crate::lines::{check_format, check_lines};
use crate::tiled::plain_word;
use crate::{Files, Problem};

const FORMAT: u32 = 1;
/// How far down the header may be, under titles and comments.
const HEADER_WITHIN: usize = 100;
const WORKBOOKS: [&str; 4] = ["xlsx", "xls", "ods", "numbers"];
const AS_WRITTEN: &str = "use a trace as `groundspeed run --trace` or a BizHawk recorder wrote it";

pub(super) struct Table<'a> {
    pub path: &'a Path,
    /// In small letters and underscores. A column without a name has an empty one.
    pub header: Vec<String>,
    separator: u8,
    text: String,
    /// Where the line after the header starts.
    body: usize,
}

/// Why a row makes no sense.
pub(super) enum Flaw {
    /// The cell at this place.
    Cell(usize),
    /// The same, with a cure of its own.
    Mangled(usize, &'static str),
    /// What is wrong with the row as a whole.
    Row(String),
}

impl<'a> Table<'a> {
    /// The header is the first line that has a column which `is_known`.
    pub fn read(files: &dyn Files, path: &'a Path, is_known: fn(&str) -> bool) -> Result<Self, Problem> {
        if path.extension().is_some_and(|it| WORKBOOKS.iter().any(|known| it.eq_ignore_ascii_case(known))) {
            return Err(Problem::new(path, "this is a spreadsheet's own file", "save it as CSV"));
        }
        let mut text = read_text(files, path, LOG_BYTES)?;
        if !text.contains('\n') {
            text = text.replace('\r', "\n");
        }
        check_lines(path, &text, TRACE_LINES)?;
        check_format(path, &text, "trace", FORMAT)?;
        let mut body = 0;
        for (number, line) in (1..).zip(text.split_inclusive('\n')).take(HEADER_WITHIN) {
            body += line.len();
            let separator =
                b"|\t;,".iter().max_by_key(|&&it| line.matches(char::from(it)).count()).map_or(b',', |it| *it);
            let cells = reader(line, separator).into_records().next().and_then(Result::ok).unwrap_or_default();
            let header: Vec<_> = cells.iter().map(plain_word).collect();
            if line.starts_with('#') || !header.iter().any(|name| is_known(name)) {
                continue;
            }
            if let Some(at) = (0..header.len()).find(|&at| is_known(&header[at]) && header[..at].contains(&header[at]))
            {
                let fault = format!("two columns are called `{}`", header[at]);
                return Err(Problem::new(path, fault, "rename one").at(format!("line {number}")));
            }
            return Ok(Self { path, header, separator, text, body });
        }
        let fault = match text.trim() {
            "" => "the file is empty",
            _ => "its first line names none of a trace's columns, such as x",
        };
        Err(Problem::new(path, fault, AS_WRITTEN))
    }

    pub fn place(&self, column: &str) -> Option<usize> {
        self.header.iter().position(|name| name == column)
    }

    /// Visits each row that is neither blank nor a comment. It has a cell for each column that has a name.
    pub fn each_row(&self, mut visit: impl FnMut(&[&str]) -> Result<(), Flaw>) -> Result<(), Problem> {
        let named = self.header.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
        let (mut rows, mut row) = (reader(&self.text[self.body..], self.separator), StringRecord::new());
        // Text in memory, in rows of any length, gives the reader nothing to fail on.
        while rows.read_record(&mut row).unwrap_or(false) {
            // A spreadsheet marks text that looks like a formula with an apostrophe.
            let cells: Vec<_> = row.iter().map(|cell| cell.trim().trim_start_matches('\'')).collect();
            let is_blank = |cells: &[&str]| cells.iter().all(|cell| cell.is_empty());
            if is_blank(&cells) || cells[0].starts_with('#') {
                continue;
            }
            let fits = cells.len() >= named && is_blank(cells.get(self.header.len()..).unwrap_or_default());
            let misfit =
                || Flaw::Row(format!("it has {} cells, and the header has {}", cells.len(), self.header.len()));
            let cannot_be = |place: usize| format!("`{}` cannot be \"{}\"", self.header[place], cells[place]);
            let (fault, cure) = match if fits { visit(&cells) } else { Err(misfit()) } {
                Ok(()) => continue,
                Err(Flaw::Cell(place)) => (cannot_be(place), AS_WRITTEN),
                Err(Flaw::Mangled(place, cure)) => (cannot_be(place), cure),
                Err(Flaw::Row(fault)) => (fault, AS_WRITTEN),
            };
            return Err(Problem::new(self.path, fault, cure).at(format!("line {}", self.line_of(&row))));
        }
        Ok(())
    }

    fn line_of(&self, row: &StringRecord) -> usize {
        let (before, after) =
            self.text.as_bytes().split_at(self.body + row.position().map_or(0, |it| it.byte() as usize));
        let blank = after.iter().take_while(|byte| b"\r\n".contains(byte));
        1 + before.iter().chain(blank).filter(|&&byte| byte == b'\n').count()
    }

    /// The whole number in the cell at `place`, even as `12.0`, `1,536` or `TRUE`.
    pub fn number(&self, cells: &[&str], place: usize) -> Result<i64, Flaw> {
        if let Ok(plain) = cells[place].parse() {
            return Ok(plain);
        }
        if let Some(flag) = crate::tiled::parse_bool(cells[place]) {
            return Ok(flag.into());
        }
        let cell = cells[place].replace('\u{2212}', "-");
        let mut groups: Vec<_> = cell.split(['.', ',', ' ', '\'', '\u{A0}', '\u{202F}', '\u{2019}']).collect();
        if let [_, .., last] = groups[..]
            && last.bytes().all(|digit| digit == b'0')
        {
            let mark = cell.chars().nth_back(last.len());
            match (last.len(), mark, self.separator) {
                (3, Some('.' | ','), b';' | b'\t' | b'|') => {
                    return Err(Flaw::Mangled(
                        place,
                        "format the column without decimals or thousands, and save it again",
                    ));
                }
                (3, Some('.'), _) | (0..3 | 4.., Some('.' | ','), _) => drop(groups.pop()),
                _ => {}
            }
        }
        // Between commas, a point is no mark of thousands.
        let has_fraction = self.separator == b',' && groups.len() > 1 && cell[groups[0].len()..].starts_with('.');
        let is_whole = !has_fraction && groups[1..].iter().all(|group| group.len() == 3);
        groups.concat().parse().ok().filter(|_| is_whole).ok_or(Flaw::Cell(place))
    }
}

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes())
}
