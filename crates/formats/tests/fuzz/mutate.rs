//! Damage that keeps enough of a file's structure to reach the code behind its parser.

use std::ops::Range;

use fastrand::Rng;

const NUMBERS: &str = "0 1 -1 2 3 7 16 17 127 128 255 256 1000 4096 32000 32767 32768 -32768 65535 65536 9999999 \
    -9999999 2147483647 2147483648 -2147483648 4294967295 4294967296 9223372036854775807 18446744073709551615 \
    0.5 -0.0 0.0000001 1e-320 1e308 NaN inf 7FFF FFFF FFFFFFFF";
const WORDS: [&str; 12] = ["", " ", "é", "İ\u{301}😀", "\0", "..", "/", "true", "null", "[]", "{}", "&x;"];
const EDGES: [u32; 12] = [0, 1, 2, 0x7F, 0x80, 0xFF, 0x100, 0x7FFF, 0x8000, 0xFFFF, 0x7FFF_FFFF, u32::MAX];

/// `sample` with one to four changes: to its tokens and lines if it is text, and otherwise to its bytes.
pub fn mutate(dice: &mut Rng, sample: &[u8]) -> Vec<u8> {
    let is_text = !sample.contains(&0) && str::from_utf8(sample).is_ok();
    let mut bytes = sample.to_vec();
    for _ in 0..[1, 1, 1, 2, 2, 4][dice.usize(..6)] {
        let change = if is_text && dice.u8(..10) > 0 { text_change(dice, &bytes) } else { byte_change(dice, &bytes) };
        if let Some((range, new)) = change {
            bytes.splice(range, new);
        }
    }
    bytes
}

type Change = Option<(Range<usize>, Vec<u8>)>;

/// One of the runs of bytes that are `inside` and whose first `suits`.
fn run_of(dice: &mut Rng, bytes: &[u8], inside: fn(&u8) -> bool, suits: fn(&u8) -> bool) -> Option<Range<usize>> {
    let starts = (0..bytes.len()).filter(|&at| inside(&bytes[at]) && (at == 0 || !inside(&bytes[at - 1])));
    let start = dice.choice(starts.filter(|&at| suits(&bytes[at])).collect::<Vec<_>>())?;
    Some(start..start + bytes[start..].iter().take_while(|byte| inside(byte)).count())
}

fn text_change(dice: &mut Rng, bytes: &[u8]) -> Change {
    let in_token = |byte: &u8| byte.is_ascii_alphanumeric() || b"_.-".contains(byte);
    let number = |dice: &mut Rng| run_of(dice, bytes, in_token, |it| it.is_ascii_digit() || *it == b'-');
    let word = |dice: &mut Rng| run_of(dice, bytes, in_token, u8::is_ascii_alphabetic);
    let line = |dice: &mut Rng| run_of(dice, bytes, |&it| it != b'\n', |_| true);
    Some(match dice.u8(..12) {
        0..=4 => (number(dice)?, dice.choice(NUMBERS.split(' ').collect::<Vec<_>>())?.into()),
        5 => (number(dice)?, dice.i32(-300..3000).to_string().into()),
        6 | 7 => (word(dice)?, bytes[word(dice)?].to_vec()),
        8 => (run_of(dice, bytes, in_token, |_| true)?, dice.choice(WORDS)?.into()),
        9 => (line(dice)?, Vec::new()),
        10 => (line(dice)?, bytes[line(dice)?].to_vec()),
        _ => line(dice).map(|line| (line.clone(), vec![&bytes[line]; dice.usize(2..20)].join(&b'\n')))?,
    })
}

fn byte_change(dice: &mut Rng, bytes: &[u8]) -> Change {
    // Headers are at the front.
    let reach = if dice.bool() { bytes.len() } else { bytes.len().min(256) };
    let at = dice.choice(0..reach)?;
    let span = |length: usize| at..bytes.len().min(at + length);
    let (edge, width) = (dice.choice(EDGES)?, dice.choice([1, 2, 4])?);
    Some(match dice.u8(..12) {
        0..=2 => (span(width), edge.to_le_bytes()[..width].to_vec()),
        3 | 4 => (span(width), edge.to_be_bytes()[4 - width..].to_vec()),
        5 | 6 => (span(1), vec![bytes[at] ^ 1 << dice.u8(..8)]),
        7 | 8 => (span(1), vec![dice.u8(..)]),
        9 => (span(dice.usize(1..32)), Vec::new()),
        10 => (at..at, bytes[span(dice.usize(1..64))].to_vec()),
        _ => (at..bytes.len(), Vec::new()),
    })
}
