//! BizHawk movies: zip archives in which one member lists the buttons of each frame.

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use groundspeed::limits::{INPUT_FRAMES, LOG_BYTES, MB, MOVIE_BYTES};
use groundspeed::{Input, Inputs};
use zip::result::{ZipError, ZipResult};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::files::{decode_text, read_bytes, unpack};
use crate::lines::check_lines;
use crate::{Files, Problem};

const LOG: &str = "Input Log.txt";
const SAVE_AGAIN: &str = "open it in BizHawk and save it again";
/// Each button's name in a log, its letter there, and ours for it.
const BUTTONS: [(&str, u8, Input); 8] = [
    ("Up", b'U', Input::UP),
    ("Down", b'D', Input::DOWN),
    ("Left", b'L', Input::LEFT),
    ("Right", b'R', Input::RIGHT),
    ("A", b'A', Input::JUMP),
    ("B", b'B', Input::JUMP_B),
    ("C", b'C', Input::JUMP_C),
    ("Start", b'S', Input::START),
];
/// What a new movie holds besides its log.
const NEW_MEMBERS: [(&str, &str); 5] = [
    ("BizState 1.0", "3\r\n"),
    ("Header.txt", "MovieVersion BizHawk v2.0.0\r\nAuthor groundspeed\r\nCore Genplus-gx\r\nPlatform GEN\r\n"),
    ("Comments.txt", "\r\n"),
    ("Subtitles.txt", "\r\n"),
    (
        "SyncSettings.json",
        "{\"o\":{\"$type\":\"BizHawk.Emulation.Cores.Consoles.Sega.gpgx.GPGX+GPGXSyncSettings, \
         BizHawk.Emulation.Cores\",\"UseSixButton\":false,\"ControlTypeLeft\":1,\"ControlTypeRight\":1}}\r\n",
    ),
];

/// A BizHawk movie of a Mega Drive or Mega CD game. Its frames count from 0 at power-on.
#[derive(Clone, Debug)]
pub struct Movie {
    path: PathBuf,
    /// The file that it was read from, if any.
    archive: Option<Vec<u8>>,
    /// The lines of the log before its frames, and after them.
    around: (String, String),
    /// What each character of a frame's line means.
    keys: Vec<Key>,
    /// Each frame's line, end to end.
    frames: Vec<u8>,
    line_end: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Key {
    Bar,
    Button(u8, Input),
    Restart,
    Other,
}

impl Key {
    fn named(name: &str) -> Self {
        let button = |name: &str| BUTTONS.iter().find(|(known, ..)| *known == name);
        match name.split_once(' ').map(|(pad, name)| (pad, button(name))) {
            Some(("P1", Some(&(_, letter, input)))) => Self::Button(letter, input),
            Some(("P2", Some(&(_, letter, input)))) => Self::Button(letter, Input::NONE.with_second_pad(input)),
            _ if matches!(name, "Power" | "Reset") => Self::Restart,
            _ => Self::Other,
        }
    }

    /// From the groups of names after `LogKey:`, such as `#Power|Reset|#P1 Up|`.
    fn all(groups: &str) -> Vec<Self> {
        let mut keys = vec![Self::Bar];
        for group in groups.split('#').filter(|group| !group.is_empty()) {
            keys.extend(group.split_terminator('|').map(Self::named).chain([Self::Bar]));
        }
        keys
    }
}

impl Movie {
    /// Whether a file is named as a movie is.
    #[doc(hidden)]
    pub fn is_named(path: &Path) -> bool {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("bk2"))
    }

    /// A movie for two pads of three buttons, in which nothing is pressed for `frames` frames. Errors call it `path`.
    pub fn blank(path: &Path, frames: usize) -> Result<Self, Problem> {
        let pad = |pad: &str| BUTTONS.map(|(name, ..)| format!("{pad} {name}|")).concat();
        let groups = format!("#Power|Reset|#{}#{}", pad("P1"), pad("P2"));
        let mut movie = Self {
            path: path.to_owned(),
            archive: None,
            around: (format!("[Input]\r\nLogKey:{groups}\r\n"), "[/Input]\r\n".to_owned()),
            keys: Key::all(&groups),
            frames: Vec::new(),
            line_end: "\r\n",
        };
        movie.lengthen(frames)?;
        Ok(movie)
    }

    /// Reads a `.bk2` file.
    pub fn load(files: &dyn Files, path: &Path) -> Result<Self, Problem> {
        let archive = read_bytes(files, path)?;
        let log = read_log(path, &archive)?;
        let keys = Key::all(log.lines().find_map(|line| line.trim_end().strip_prefix("LogKey:")).unwrap_or_default());
        if !BUTTONS.iter().all(|&(_, letter, input)| keys.contains(&Key::Button(letter, input))) {
            return Err(Problem::new(
                path,
                "its input log has no Mega Drive pad",
                "record with a pad in the first port",
            ));
        }
        let (mut around, mut frames) = (<(String, String)>::default(), Vec::new());
        for (index, whole) in log.split_inclusive('\n').enumerate() {
            let line = whole.trim_end().as_bytes();
            if !line.starts_with(b"|") {
                if frames.is_empty() && line != b"[/Input]" { &mut around.0 } else { &mut around.1 }.push_str(whole);
                continue;
            }
            let fits = |(&mark, &key): (&u8, &Key)| (mark == b'|') == (key == Key::Bar);
            if line.len() != keys.len() || !line.iter().zip(&keys).all(fits) {
                let fault = "this frame does not have one mark for each button of the LogKey line";
                return Err(Problem::new(path, fault, SAVE_AGAIN).at(format!("{LOG} line {}", index + 1)));
            }
            frames.extend(line);
        }
        let line_end = if log.contains("\r\n") { "\r\n" } else { "\n" };
        Ok(Self { path: path.to_owned(), archive: Some(archive), around, keys, frames, line_end })
    }

    /// How many frames it has.
    pub fn frame_count(&self) -> usize {
        self.frames.len() / self.keys.len()
    }

    /// The buttons from frame `from` to the end, or until the console is reset.
    pub fn inputs(&self, from: usize) -> Result<Inputs, Problem> {
        self.check_has(from, self.frame_count())?;
        let mut inputs = Inputs::default();
        for line in self.frames.chunks(self.keys.len()).skip(from) {
            let mut input = Input::NONE;
            for (key, _) in self.keys.iter().zip(line).filter(|&(_, mark)| !b". ".contains(mark)) {
                match key {
                    Key::Button(_, button) => input |= *button,
                    Key::Restart => return Ok(inputs),
                    Key::Bar | Key::Other => {}
                }
            }
            inputs.push(input);
        }
        Ok(inputs)
    }

    /// Puts `inputs` in place of the pads' buttons from frame `from`, and grows if they run past its end.
    pub fn splice(&mut self, from: usize, inputs: &Inputs) -> Result<(), Problem> {
        self.check_has(from, self.frame_count() + 1)?;
        let has_second_pad = self.keys.contains(&Key::named("P2 Up"));
        if !has_second_pad && inputs.frames().iter().any(|input| input.second_pad() != Input::NONE) {
            let fault = "it has no second pad, and the replay uses one";
            return Err(Problem::new(&self.path, fault, "record the movie with a pad in each port"));
        }
        self.lengthen(from + inputs.frames().len())?;
        for (line, input) in self.frames.chunks_mut(self.keys.len()).skip(from).zip(inputs.frames()) {
            for (mark, key) in line.iter_mut().zip(&self.keys) {
                if let &Key::Button(letter, button) = key {
                    *mark = if input.holds(button) { letter } else { b'.' };
                }
            }
        }
        Ok(())
    }

    /// A `.bk2` file. Every member but the input log is copied as it was read.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Problem> {
        self.pack().map_err(|error| Problem::new(&self.path, format!("it cannot be copied ({error})"), SAVE_AGAIN))
    }

    fn check_has(&self, frame: usize, end: usize) -> Result<(), Problem> {
        let fault = || format!("it has {} frames, so there is no frame {frame}", self.frame_count());
        if frame < end { Ok(()) } else { Err(Problem::new(&self.path, fault(), "start from an earlier frame")) }
    }

    fn lengthen(&mut self, frames: usize) -> Result<(), Problem> {
        let room = LOG_BYTES.saturating_sub(self.around.0.len() + self.around.1.len());
        let most = room / (self.keys.len() + self.line_end.len());
        if frames > most {
            let fault = format!("it would have {frames} frames, and its log has room for {most}");
            return Err(Problem::new(&self.path, fault, "start from an earlier frame, or shorten the replay"));
        }
        let line: Vec<u8> = self.keys.iter().map(|&key| if key == Key::Bar { b'|' } else { b'.' }).collect();
        self.frames.extend(line.repeat(frames.saturating_sub(self.frame_count())));
        Ok(())
    }

    fn pack(&self) -> ZipResult<Vec<u8>> {
        let mut log = self.around.0.clone().into_bytes();
        for line in self.frames.chunks(self.keys.len()) {
            log.extend(line.iter().chain(self.line_end.as_bytes()));
        }
        log.extend(self.around.1.as_bytes());

        let mut out = ZipWriter::new(Cursor::new(Vec::new()));
        let add = |out: &mut ZipWriter<_>, name: &str, bytes: &[u8]| -> ZipResult<()> {
            out.start_file(name, SimpleFileOptions::default())?;
            Ok(out.write_all(bytes)?)
        };
        if let Some(archive) = &self.archive {
            let mut archive = ZipArchive::new(Cursor::new(&archive[..]))?;
            let place_of_log = place_of_log(&mut archive);
            for place in 0..archive.len() {
                if Some(place) == place_of_log {
                    add(&mut out, LOG, &log)?;
                } else {
                    out.raw_copy_file(archive.by_index_raw(place)?)?;
                }
            }
        } else {
            NEW_MEMBERS.iter().try_for_each(|(name, text)| add(&mut out, name, text.as_bytes()))?;
            add(&mut out, LOG, &log)?;
        }
        Ok(out.finish()?.into_inner())
    }
}

fn read_log(path: &Path, bytes: &[u8]) -> Result<String, Problem> {
    let not_a_movie = |why: &str| Problem::new(path, format!("this is not a BizHawk movie ({why})"), SAVE_AGAIN);
    let damaged = |error: ZipError| not_a_movie(&error.to_string());
    match bytes {
        [] => return Err(not_a_movie("the file is empty")),
        [b'P', b'K', ..] => {}
        _ => return Err(not_a_movie("it is no zip archive")),
    }
    if bytes.len() > MOVIE_BYTES {
        return Err(Problem::new(path, format!("it is larger than {} MB", MOVIE_BYTES / MB), "use a smaller file"));
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    // Members that share their bytes would each get a copy when the movie is written.
    let mut sizes = (0..archive.len()).map(|place| archive.by_index_raw(place).map(|it| it.compressed_size()));
    if sizes.try_fold(0, |sum: u64, size| size.map(|size| sum.saturating_add(size))).map_err(damaged)?
        > bytes.len() as u64
    {
        return Err(not_a_movie("its members are larger than the file"));
    }
    let place = place_of_log(&mut archive).ok_or_else(|| not_a_movie(&format!("it has no {LOG}")))?;
    let log = decode_text(path, &unpack(path, archive.by_index(place).map_err(damaged)?, LOG_BYTES)?)?;
    check_lines(path, &log, INPUT_FRAMES)?;
    Ok(log)
}

/// A movie that was unpacked to be edited is often packed again with its folder.
fn place_of_log(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Option<usize> {
    let is_log = |name: &[u8]| {
        name.rsplit(|byte| b"/\\".contains(byte)).next().is_some_and(|it| it.eq_ignore_ascii_case(LOG.as_bytes()))
    };
    (0..archive.len()).find(|&place| archive.by_index_raw(place).is_ok_and(|member| is_log(member.name_raw())))
}
