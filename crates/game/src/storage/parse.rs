//! Reading a saved file, which its owner may have edited.

use std::path::Path;

use groundspeed_formats::{Problem, decode_text, has_comments, parse_json, plain_word};
use serde::Deserialize;

use super::{Document, Fields, fields_of};

const WHAT: &str = "file of saves or settings";

pub(super) struct Parsed<T> {
    pub document: T,
    /// All that the file holds, with the fields that we know under our own spellings.
    pub fields: Fields,
    /// The file's text, if it has comments.
    pub with_comments: Option<String>,
}

#[derive(Deserialize)]
struct Header {
    format: Option<f64>,
}

/// `None` if the file's format is newer than ours. Fails with what is wrong with it, and where.
pub(super) fn parse<T: Document>(path: &Path, bytes: &[u8]) -> Result<Option<Parsed<T>>, String> {
    let damage = |problem: Problem| problem.place().map_or_else(String::new, |it| format!("{it}: ")) + problem.fault();
    let text = decode_text(path, bytes).map_err(damage)?;
    let typed: Fields = parse_json(path, &text, WHAT).map_err(damage)?;
    let Header { format } = parse_json(path, &text, WHAT).map_err(damage)?;
    if format > Some(T::FORMAT as f64) {
        return Ok(None);
    }
    let known = fields_of(&T::default());
    let respelt = typed.into_iter().map(|(name, value)| match plain_word(&name) {
        plain if plain == "format" || known.contains_key(&plain) => (plain, value),
        _ => (name, value),
    });
    let (document, fields) = (parse_json(path, &text, WHAT).map_err(damage)?, respelt.collect());
    Ok(Some(Parsed { document, fields, with_comments: has_comments(&text).then_some(text) }))
}
