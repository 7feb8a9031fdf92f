//! The numbers in a tile layer, in every encoding and compression.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::node::{Node, SAVE_AGAIN, parse_count};
use crate::Problem;

/// Exactly `expected` tile numbers from `block`, which is `data` itself or one of its chunks.
pub(super) fn decode(data: &Node, block: &Node, expected: usize) -> Result<Vec<u32>, Problem> {
    let wrong = |fault: String| block.place.problem(fault, SAVE_AGAIN);
    let numbers: Vec<u32> = match data.get("encoding").map(str::to_lowercase).as_deref() {
        None if block.child("tile").is_some() => {
            block.all("tile").map(|tile| Ok(tile.count("gid")?.unwrap_or(0))).collect::<Result<_, Problem>>()?
        }
        None | Some("csv") => (block.text.split(|c: char| c == ',' || c.is_whitespace()))
            .filter(|word| !word.is_empty())
            .take(expected + 1)
            .map(|word| parse_count(word).ok_or_else(|| wrong(format!("\"{word:.20}\" is not a tile's number"))))
            .collect::<Result<_, _>>()?,
        Some("base64") => {
            let bytes = unpack(&block.text, data.get("compression"), expected).map_err(wrong)?;
            bytes.chunks_exact(4).map(|tile| u32::from_le_bytes([tile[0], tile[1], tile[2], tile[3]])).collect()
        }
        Some(other) => return Err(wrong(format!("the encoding \"{other}\" is neither csv nor base64"))),
    };
    match numbers.len() {
        found if found < expected => Err(wrong(format!("there are {found} tiles where its size needs {expected}"))),
        found if found > expected => {
            Err(wrong(format!("there are more tiles than the {expected} that its size needs")))
        }
        _ => Ok(numbers),
    }
}

/// Stops one tile past what is expected, however much the stream would swell to.
fn unpack(text: &str, compression: Option<&str>, expected: usize) -> Result<Vec<u8>, String> {
    let digits: Vec<u8> = text.bytes().filter(|&byte| !byte.is_ascii_whitespace() && byte != b'=').collect();
    let packed = STANDARD_NO_PAD.decode(digits).map_err(|_| "the tiles are not valid base64")?;
    let damaged = |error: &dyn std::error::Error| format!("the compressed tiles are damaged ({error})");
    let stream: Box<dyn Read> = match compression.map(str::to_lowercase).as_deref() {
        None => Box::new(&packed[..]),
        Some("gzip") => Box::new(GzDecoder::new(&packed[..])),
        Some("zlib") => Box::new(ZlibDecoder::new(&packed[..])),
        Some("zstd") => Box::new(StreamingDecoder::new(&packed[..]).map_err(|error| damaged(&error))?),
        Some(other) => return Err(format!("the compression \"{other}\" is not gzip, zlib or zstd")),
    };
    let mut bytes = Vec::new();
    stream.take((expected as u64 + 1) * 4).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
    Ok(bytes)
}
