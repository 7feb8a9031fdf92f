//! Reading JSON files. Each of our own says which version of its format it has.

use std::path::Path;

use groundspeed::limits::{DOCUMENT_BYTES, ELEMENTS, FIELDS};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::comments::blanked;
use crate::files::read_text;
use crate::lenient::Lenient;
use crate::{Files, Problem};

/// The text of a file, unpacked if it is gzipped.
pub(crate) fn read(files: &dyn Files, path: &Path) -> Result<String, Problem> {
    read_text(files, path, DOCUMENT_BYTES)
}

/// Parses `text` as a `what`, such as "replay", however its numbers and the names of its fields are typed,
/// and whatever comments it has.
pub fn parse<T: DeserializeOwned>(path: &Path, text: &str, what: &str) -> Result<T, Problem> {
    if text.trim_start().is_empty() {
        return Err(Problem::new(path, "the file is empty", format!("name a {what}, or get another copy")));
    }
    check_elements(path, text)?;
    let text = blanked(text);
    let mut reader = serde_json::Deserializer::from_str(&text);
    T::deserialize(Lenient(&mut reader)).and_then(|value| reader.end().map(|()| value)).map_err(|error| {
        let message = error.to_string();
        let fault = message.rsplit_once(" at line ").map_or(&*message, |(fault, _)| fault);
        Problem::new(path, format!("this is not a whole {what}: {fault}"), "mend that place, or get another copy")
            .at(format!("line {}, column {}", error.line(), error.column()))
    })
}

/// Two bytes of an object can stand for hundreds in memory.
pub(crate) fn check_elements(path: &Path, text: &str) -> Result<(), Problem> {
    if text.len() <= ELEMENTS {
        return Ok(());
    }
    let (mut count, mut fields, mut is_quoted, mut is_escaped) = (0, 0, false, false);
    for &byte in text.as_bytes() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'"' => is_quoted = !is_quoted,
            b'{' | b'[' if !is_quoted => count += 1,
            b':' if !is_quoted => fields += 1,
            _ => {}
        }
    }
    let fault = match () {
        () if count > ELEMENTS => format!("it has over {ELEMENTS} objects and lists"),
        () if fields > FIELDS => format!("it has over {FIELDS} fields"),
        () => return Ok(()),
    };
    Err(Problem::new(path, fault, "use a smaller file"))
}

/// As [`parse`], for a file whose `format` field must be from 1 to `newest`.
pub(crate) fn parse_versioned<T: DeserializeOwned>(
    path: &Path,
    text: &str,
    what: &str,
    newest: u32,
) -> Result<T, Problem> {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }
    let Header { format } = parse(path, text, what)?;
    if !(1..=newest).contains(&format) {
        return Err(too_new(path, what, format, newest).at("field \"format\""));
    }
    parse(path, text, what)
}

pub(crate) fn too_new(path: &Path, what: &str, format: u32, newest: u32) -> Problem {
    let fault = format!("this {what} has format {format}, and the newest that this groundspeed reads is {newest}");
    Problem::new(path, fault, "open it with a newer groundspeed")
}

/// Blames a field for an error of the simulation's.
pub(crate) fn in_field<'a>(path: &'a Path, field: &'a str) -> impl Fn(groundspeed::Error) -> Problem + 'a {
    move |error| Problem::new(path, error.fault(), error.cure()).at(format!("field \"{field}\""))
}
