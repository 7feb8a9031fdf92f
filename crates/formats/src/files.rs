//! Where files come from, so that one reader serves the disk and a game built into the binary.

use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use groundspeed::limits::{FILE_BYTES, MB};
use unicode_normalization::UnicodeNormalization;

use crate::Problem;

/// A source of files.
pub trait Files {
    /// The whole of the file at `path`, which may hold `..` components.
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// The names of what is in `folder`, by which a file is found when the case of its letters is wrong.
    fn list(&self, _folder: &Path) -> Vec<String> {
        Vec::new()
    }
}

/// The computer's own files, found in any letter case. It refuses a device, a pipe, and a file of over 128 MB.
#[derive(Clone, Copy, Debug, Default)]
pub struct Disk;

impl Disk {
    /// The path of the file that `path` would open on Windows or macOS, which overlook the case of letters and how
    /// an accent is encoded. If there is none, or several, it is `path`.
    #[doc(hidden)]
    pub fn spelling(path: &Path) -> PathBuf {
        let plain = |name: &str| name.to_lowercase().nfc().collect::<String>();
        let step = |folder: PathBuf, part: Component| {
            if folder.join(part).symlink_metadata().is_ok() || !matches!(part, Component::Normal(_)) {
                return Some(folder.join(part));
            }
            let wanted = plain(part.as_os_str().to_str()?);
            let mut alike = names_in(&folder).filter(|name| plain(name) == wanted);
            alike.next().filter(|_| alike.next().is_none()).map(|name| folder.join(name))
        };
        let is_absent = path.symlink_metadata().is_err_and(|error| error.kind() == io::ErrorKind::NotFound);
        is_absent.then(|| path.components().try_fold(PathBuf::new(), step)).flatten().unwrap_or_else(|| path.to_owned())
    }
}

fn names_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let entries = std::fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok())
}

impl Files for Disk {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let path = &Self::spelling(path);
        // Asked before opening, which for a pipe would wait for a writer.
        let about = std::fs::metadata(path)?;
        if about.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        if !about.is_file() {
            return Err(refusal("it is a device or a pipe", "save what it gives as a file, and name that"));
        }
        if about.len() > FILE_BYTES as u64 {
            return Err(refusal(format!("it is larger than {} MB", FILE_BYTES / MB), "use a smaller file"));
        }
        let mut bytes = Vec::with_capacity(about.len() as usize);
        std::fs::File::open(path)?.take(FILE_BYTES as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        names_in(&Self::spelling(folder)).collect()
    }
}

/// Why a file that exists is not read.
#[derive(Debug)]
struct Refusal {
    fault: String,
    cure: &'static str,
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.fault)
    }
}

impl std::error::Error for Refusal {}

pub(crate) fn refusal(fault: impl Into<String>, cure: &'static str) -> io::Error {
    io::Error::other(Refusal { fault: fault.into(), cure })
}

/// What to do about a file that could not be read.
pub fn cure_for<'a>(error: &io::Error, usual: &'a str) -> &'a str {
    error.get_ref().and_then(|inner| inner.downcast_ref::<Refusal>()).map_or(usual, |refusal| refusal.cure)
}

/// The whole of a file, or else what is wrong with it.
pub fn read_bytes(files: &dyn Files, path: &Path) -> Result<Vec<u8>, Problem> {
    files.read(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => Problem::new(path, "there is no such file", "check the name and the folder"),
        io::ErrorKind::IsADirectory => Problem::new(path, "this is a folder", "name a file in it"),
        _ => Problem::new(path, format!("it cannot be read ({error})"), cure_for(&error, "check its permissions")),
    })
}

/// All that `stream` gives, which unpacks the file at `path`, unless that is over `most` bytes.
pub(crate) fn unpack(path: &Path, stream: impl Read, most: usize) -> Result<Vec<u8>, Problem> {
    let mut unpacked = Vec::new();
    match stream.take(most as u64 + 1).read_to_end(&mut unpacked) {
        Ok(length) if length <= most => Ok(unpacked),
        Ok(_) => Err(Problem::new(path, format!("it unpacks to over {} MB", most / MB), "use a smaller file")),
        Err(error) => Err(Problem::new(path, format!("it cannot be unpacked ({error})"), "get a whole copy")),
    }
}

/// The text of a file that may be gzipped, and may hold up to `most` bytes.
pub(crate) fn read_text(files: &dyn Files, path: &Path, most: usize) -> Result<String, Problem> {
    let bytes = read_bytes(files, path)?;
    if bytes.starts_with(&[0x1F, 0x8B]) {
        return decode_text(path, &unpack(path, flate2::read::MultiGzDecoder::new(&bytes[..]), most)?);
    }
    if bytes.len() > most {
        return Err(Problem::new(path, format!("it is larger than {} MB", most / MB), "use a smaller file"));
    }
    decode_text(path, &bytes)
}

/// Text as editors save it: UTF-8 with or without a byte-order mark, or UTF-16 with one.
pub fn decode_text(path: &Path, bytes: &[u8]) -> Result<String, Problem> {
    let not = |encoding| {
        Problem::new(
            path,
            format!("this is not {encoding} text"),
            "check that it is the right file and save it as UTF-8",
        )
    };
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = bytes.as_chunks();
        let text: Result<String, _> = char::decode_utf16(pairs.iter().copied().map(unit)).collect();
        text.ok().filter(|_| odd.is_empty()).ok_or_else(|| not("whole UTF-16"))
    };
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => str::from_utf8(rest).map(str::to_owned).map_err(|error| {
            not("UTF-8").at(format!("line {}", rest[..error.valid_up_to()].split(|&byte| byte == b'\n').count()))
        }),
    }
}
