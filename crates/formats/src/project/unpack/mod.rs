//! The compressions of Mega Drive games. Damaged data gives an error, never a panic or a hang.

mod enigma;
mod kosinski;
mod nemesis;
#[cfg(test)]
mod tests;

use std::fmt;

use groundspeed::limits::{MB, PROJECT_DATA_BYTES};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Compression {
    Uncompressed,
    Kosinski,
    ModuledKosinski,
    Nemesis,
    Enigma,
}

/// Why data cannot be unpacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Damage {
    CutShort,
    CopiesFromNowhere,
    UnknownCode,
    TooLarge,
}

impl Compression {
    /// As project files spell them.
    pub const NAMES: [(&str, Self); 5] = [
        ("Uncompressed", Self::Uncompressed),
        ("Kosinski", Self::Kosinski),
        ("KosinskiM", Self::ModuledKosinski),
        ("Nemesis", Self::Nemesis),
        ("Enigma", Self::Enigma),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(_, it)| *it == self).map_or("", |(name, _)| name)
    }

    /// Fails with the damage, and how many bytes had been read when it was found.
    pub fn unpack(self, packed: &[u8]) -> Result<Vec<u8>, (Damage, usize)> {
        let mut input = Input { bytes: packed, bits_read: 0 };
        let bytes = match self {
            Self::Uncompressed => Ok(packed.to_vec()),
            Self::Kosinski => kosinski::unpack(&mut input),
            Self::ModuledKosinski => kosinski::unpack_modules(&mut input),
            Self::Nemesis => nemesis::unpack(&mut input),
            Self::Enigma => enigma::unpack(&mut input),
        };
        let checked = bytes.and_then(|bytes| check_size(&bytes).map(|()| bytes));
        checked.map_err(|damage| (damage, packed.len().min(input.bits_read / 8)))
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::CutShort => "it ends too soon",
            Self::CopiesFromNowhere => "it copies from before its start",
            Self::UnknownCode => "it uses a code that it does not define",
            Self::TooLarge => return write!(f, "it comes to more than {} MB", PROJECT_DATA_BYTES / MB),
        })
    }
}

fn check_size(unpacked: &[u8]) -> Result<(), Damage> {
    if unpacked.len() > PROJECT_DATA_BYTES { Err(Damage::TooLarge) } else { Ok(()) }
}

/// Packed data, read from the highest bit of each byte down.
struct Input<'a> {
    bytes: &'a [u8],
    bits_read: usize,
}

impl Input<'_> {
    /// The next `count` bits as a number. Of more than 16, the last 16 are kept.
    fn bits(&mut self, count: u8) -> Result<u16, Damage> {
        (0..count).try_fold(0, |value: u16, _| {
            let byte = self.bytes.get(self.bits_read / 8).ok_or(Damage::CutShort)?;
            let bit = (byte >> (7 - self.bits_read % 8)) & 1;
            self.bits_read += 1;
            Ok((value << 1) | u16::from(bit))
        })
    }

    /// The next byte. What has been read so far must be whole bytes.
    fn byte(&mut self) -> Result<u8, Damage> {
        let byte = *self.bytes.get(self.bits_read / 8).ok_or(Damage::CutShort)?;
        self.bits_read += 8;
        Ok(byte)
    }
}
