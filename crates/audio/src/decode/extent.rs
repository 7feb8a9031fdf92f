//! How long a module says that it is. The library would play one that was cut short, and believe any sample's length.

/// Some trackers leave the last few bytes off.
const SLACK: u64 = 16;

struct File<'a>(&'a [u8]);

/// Whether the samples of a module in `format` are all in `bytes`.
pub(crate) fn is_whole(format: &str, bytes: &[u8]) -> bool {
    let file = File(bytes);
    let end = match format {
        "XM" => file.end_of_xm(),
        "IT" => file.end_of_it(),
        "S3M" => file.end_of_s3m(),
        _ => file.end_of_mod(),
    };
    end.is_some_and(|end| end <= bytes.len() as u64 + SLACK)
}

/// How many notes its patterns have room for. Empty ones take no room in the file, but do in memory.
pub(crate) fn notes(format: &str, bytes: &[u8]) -> Option<u64> {
    let file = File(bytes);
    match format {
        "XM" => {
            let (mut at, mut rows) = (60 + file.number(60, 4)?, 0);
            for _ in 0..file.number(70, 2)? {
                rows += file.number(at + 5, 2)?;
                at += file.number(at, 4)? + file.number(at + 7, 2)?;
            }
            Some(rows * file.number(68, 2)?)
        }
        "IT" => {
            let table = 192 + file.number(32, 2)? + 4 * (file.number(34, 2)? + file.number(36, 2)?);
            let rows = |index: u64| match file.number(table + 4 * index, 4)? {
                0 => Some(64),
                at => file.number(at + 2, 2),
            };
            Some(64 * (0..file.number(38, 2)?).map(rows).sum::<Option<u64>>()?)
        }
        "S3M" => Some(32 * 64 * file.number(36, 2)?),
        _ => None,
    }
}

impl File<'_> {
    /// A little-endian number of `size` bytes.
    fn number(&self, at: u64, size: usize) -> Option<u64> {
        let bytes = self.0.get(usize::try_from(at).ok()?..)?.get(..size)?;
        Some(bytes.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte)))
    }

    fn end_of_xm(&self) -> Option<u64> {
        const FOUR_BITS: u64 = 0xAD;
        let (mut at, patterns, instruments) = (60 + self.number(60, 4)?, self.number(70, 2)?, self.number(72, 2)?);
        for _ in 0..patterns {
            at += self.number(at, 4)? + self.number(at + 7, 2)?;
        }
        for _ in 0..instruments {
            let (size, mut data) = (self.number(at, 4)?, 0);
            let samples = if size > 28 { self.number(at + 27, 2)? } else { 0 };
            at += size;
            for _ in 0..samples {
                let length = self.number(at, 4)?;
                data += if self.number(at + 17, 1)? == FOUR_BITS { 16 + length.div_ceil(2) } else { length };
                at += 40;
            }
            at += data;
        }
        Some(at)
    }

    fn end_of_it(&self) -> Option<u64> {
        let (present, wide, compressed) = (1, 2, 8);
        let table = 192 + self.number(32, 2)? + 4 * self.number(34, 2)?;
        (0..self.number(36, 2)?).try_fold(0, |end: u64, index| {
            let header = self.number(table + 4 * index, 4)?;
            let (flags, length) = (self.number(header + 18, 1)?, self.number(header + 48, 4)?);
            // A compressed sample takes at least a bit for each value.
            let size = if flags & compressed != 0 { length / 8 } else { length << u8::from(flags & wide != 0) };
            Some(if flags & present == 0 { end } else { end.max(self.number(header + 72, 4)? + size) })
        })
    }

    fn end_of_s3m(&self) -> Option<u64> {
        let (sampled, wide) = (1, 4);
        let table = 96 + self.number(32, 2)?;
        (0..self.number(34, 2)?).try_fold(0, |end: u64, index| {
            let header = 16 * self.number(table + 2 * index, 2)?;
            if self.number(header, 1)? != sampled || self.number(header + 30, 1)? != 0 {
                return Some(end);
            }
            let start = 16 * (self.number(header + 13, 1)? << 16 | self.number(header + 14, 2)?);
            Some(end.max(start + (self.number(header + 16, 4)? << u8::from(self.number(header + 31, 1)? & wide != 0))))
        })
    }

    fn end_of_mod(&self) -> Option<u64> {
        let digit = |byte: u8| u64::from(byte.wrapping_sub(b'0'));
        let channels = match *self.0.get(1080..1084)? {
            [units, b'C', b'H', b'N'] => digit(units),
            [tens, units, b'C', b'H'] => 10 * digit(tens) + digit(units),
            _ => 4,
        };
        let patterns = u64::from(*self.0.get(952..1080)?.iter().take(self.0[950].into()).max()?) + 1;
        let words = |sample: u64| Some(self.number(42 + 30 * sample, 1)? << 8 | self.number(43 + 30 * sample, 1)?);
        Some(1084 + patterns * channels * 256 + 2 * (0..31).map(words).sum::<Option<u64>>()?)
    }
}
