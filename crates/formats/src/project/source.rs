//! One level's settings, and the files that they name.

use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use groundspeed::limits::{MB, PROJECT_DATA_BYTES, PROJECT_FILES};

use super::Project;
use super::ini::{Section, Setting, parts};
use super::paths::{self, Search};
use super::unpack::Compression;
use crate::case::layout::Game;
use crate::{Files, Problem};

/// The settings whose files are read, apart from the numbered `animtiles`.
#[rustfmt::skip]
const FILE_KEYS: [&str; 17] = [
    "tiles", "blocks", "chunks", "layout", "fglayout", "bglayout", "objects", "rings", "palette", "startpos",
    "colind", "colind1", "colind2", "colarr1", "colarr2", "angles", "animblocks",
];
const VERSIONS: [(&str, Game); 4] = [("S1", Game::S1), ("S2", Game::S2), ("S3K", Game::S3), ("SCD", Game::Cd)];

pub(super) struct Source<'a> {
    path: &'a Path,
    pub section: &'a Section,
    /// By their names as written.
    files: HashMap<&'a str, (PathBuf, Vec<u8>)>,
}

/// One of the files in a setting, with what follows its name between colons.
pub(super) struct Part<'a> {
    source: &'a Source<'a>,
    setting: &'a Setting,
    pub path: &'a Path,
    pub bytes: &'a [u8],
    pub fields: Vec<&'a str>,
}

fn entries(setting: &Setting) -> impl Iterator<Item = (&str, Vec<&str>)> {
    setting.value.split('|').filter_map(|entry| {
        let mut fields = entry.split(':').map(str::trim);
        Some((fields.next().filter(|name| !name.is_empty())?, fields.collect()))
    })
}

impl<'a> Source<'a> {
    /// Reads every file first, so that all that are missing can be named at once.
    pub fn read_all(files: &dyn Files, project: &'a Project, sections: &[&'a Section]) -> Result<Vec<Self>, Problem> {
        let mut missing = Vec::new();
        let sources = sections.iter().map(|section| Self::read(files, project, section, &mut missing));
        let sources = sources.collect::<Result<Vec<_>, _>>()?;
        let (fault, cure) = match missing.len() {
            0 => return Ok(sources),
            1 => ("a file is missing".to_owned(), "restore it or correct its name:"),
            count => (format!("{count} files are missing"), "restore them or correct their names:"),
        };
        let lines = missing.into_iter().map(|(_, line)| line);
        Err(sources[0].problem(fault, lines.fold(cure.to_owned(), |all, line| all + "\n  " + &line)))
    }

    /// Adds to `missing` the name of each file that is not found, and a line about it.
    fn read(
        files: &dyn Files,
        project: &'a Project,
        section: &'a Section,
        missing: &mut Vec<(&'a str, String)>,
    ) -> Result<Self, Problem> {
        let path = &project.path;
        let taken = LazyCell::new(|| {
            let names = project.sections.iter().flat_map(|it| &it.settings).flat_map(entries);
            names.filter_map(|(name, _)| Some(parts(name).last()?.to_lowercase())).collect::<HashSet<_>>()
        });
        let is_taken = |file: &str| taken.contains(&file.to_lowercase());
        let mut source = Self { path, section, files: HashMap::new() };
        let mut settings: Vec<_> = FILE_KEYS.iter().filter_map(|key| section.get(key)).collect();
        settings.extend(section.settings.iter().filter(|setting| setting.key.starts_with("animtiles")));
        settings.sort_by_key(|setting| setting.line);
        if settings.iter().map(|setting| entries(setting).count().max(1)).sum::<usize>() > PROJECT_FILES {
            return Err(source.problem(format!("it names over {PROJECT_FILES} files"), "join some of them"));
        }
        for (setting, (name, _)) in settings.into_iter().flat_map(|it| entries(it).map(move |entry| (it, entry))) {
            match paths::find(files, &path.with_file_name(""), name, is_taken)? {
                Search::Found(path, bytes) if bytes.len() > PROJECT_DATA_BYTES => {
                    let cure = format!("check line {} of {}", setting.line, project.path.display());
                    return Err(Problem::new(path, format!("it is larger than {} MB", PROJECT_DATA_BYTES / MB), cure));
                }
                Search::Found(path, bytes) => drop(source.files.insert(name, (path, bytes))),
                Search::Missing(_) if missing.iter().any(|(listed, _)| *listed == name) => {}
                Search::Missing(likely) => {
                    let hint = likely.map(|likely| format!(" (is it now {likely}?)")).unwrap_or_default();
                    missing.push((name, format!("line {}: {name}{hint}", setting.line)));
                }
            }
        }
        Ok(source)
    }

    /// A problem with the level as a whole.
    pub fn problem(&self, fault: impl Into<String>, cure: impl Into<String>) -> Problem {
        Problem::new(self.path, fault, cure).at(format!("level \"{}\"", self.section.name))
    }

    /// A problem with a setting's value.
    pub fn refuse(&self, setting: &Setting, cure: impl Into<String>) -> Problem {
        let fault = format!("groundspeed cannot use {}={}", setting.key, setting.value);
        Problem::new(self.path, fault, cure).at(format!("line {}", setting.line))
    }

    fn choice<T: Copy>(&self, key: &str, choices: &[(&str, T)]) -> Result<Option<T>, Problem> {
        let Some(setting) = self.section.get(key) else { return Ok(None) };
        let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&setting.value));
        let names = || choices.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
        found.map(|&(_, value)| Some(value)).ok_or_else(|| self.refuse(setting, format!("choose from {}", names())))
    }

    pub fn game(&self) -> Result<Game, Problem> {
        Ok(self.choice("version", &VERSIONS)?.unwrap_or(Game::S2))
    }

    /// The game whose format a kind of data has, such as `chunk`.
    pub fn format(&self, kind: &str) -> Result<Game, Problem> {
        self.choice(&format!("{kind}fmt"), &VERSIONS)?.map_or_else(|| self.game(), Ok)
    }

    fn compression(&self, kind: &str) -> Result<Compression, Problem> {
        if let Some(named) = self.choice(&format!("{kind}cmp"), &Compression::NAMES)? {
            return Ok(named);
        }
        Ok(match (kind, self.format(kind)?) {
            ("fglayout" | "bglayout", _) => self.compression("layout")?,
            ("tile", Game::S1 | Game::Cd) | ("block", Game::Cd) => Compression::Nemesis,
            ("tile", Game::S3) => Compression::ModuledKosinski,
            ("block", Game::S1) => Compression::Enigma,
            ("tile" | "block", _) | ("chunk", Game::S1 | Game::S3) => Compression::Kosinski,
            ("chunk" | "layout" | "colind", Game::S2) => Compression::Kosinski,
            _ => Compression::Uncompressed,
        })
    }

    /// The numbers of a setting that holds them in hexadecimal, between commas.
    pub fn hex_numbers(&self, key: &str) -> Result<Vec<u16>, Problem> {
        let Some(setting) = self.section.get(key) else { return Ok(Vec::new()) };
        let number = |text: &str| u16::from_str_radix(text.trim().trim_start_matches("0x"), 16);
        let numbers: Result<_, _> = setting.value.split(',').map(number).collect();
        numbers.map_err(|_| self.refuse(setting, "give hexadecimal numbers up to FFFF"))
    }

    pub fn parts(&self, key: &str) -> Vec<Part<'_>> {
        let Some(setting) = self.section.get(key) else { return Vec::new() };
        let part = |(name, fields)| {
            let (path, bytes) = self.files.get(name)?;
            Some(Part { source: self, setting, path, bytes, fields })
        };
        entries(setting).filter_map(part).collect()
    }

    /// The files of `key`, unpacked as that `kind` of data is. Each follows the last, unless it has an offset.
    pub fn optional(&self, key: &str, kind: &str) -> Result<Vec<u8>, Problem> {
        let (compression, mut whole, mut unpacked) = (self.compression(kind)?, Vec::new(), 0);
        for part in self.parts(key) {
            let bytes = compression.unpack(part.bytes).map_err(|(damage, at)| {
                let fault = format!("this is not whole {} data: {damage}", compression.name());
                Problem::new(part.path, fault, format!("save it again, or name its compression with {kind}cmp="))
                    .at(format!("byte {at}"))
            })?;
            unpacked += bytes.len();
            if unpacked > PROJECT_DATA_BYTES {
                return Err(
                    self.refuse(part.setting, format!("keep its files to {} MB unpacked", PROJECT_DATA_BYTES / MB))
                );
            }
            let offset = if part.fields.is_empty() { whole.len() } else { part.number(0)? };
            overlay(&mut whole, offset, &bytes);
        }
        Ok(whole)
    }

    /// The same for a setting that a level must have.
    pub fn required(&self, key: &str, kind: &str) -> Result<Vec<u8>, Problem> {
        if self.parts(key).is_empty() {
            return Err(self.problem(format!("it has no {key} setting"), format!("add {key}= and the name of a file")));
        }
        let bytes = self.optional(key, kind)?;
        if bytes.is_empty() { Err(self.damaged(key, "it is empty")) } else { Ok(bytes) }
    }

    /// The same for data made of `what`, each of `size` bytes.
    pub fn records(&self, key: &str, kind: &str, (size, what): (usize, &str)) -> Result<Vec<u8>, Problem> {
        let bytes = self.required(key, kind)?;
        if bytes.len().is_multiple_of(size) { Ok(bytes) } else { Err(self.cut_off(key, bytes.len(), what)) }
    }

    /// The data of `key` ends after `length` bytes, within `what`.
    pub fn cut_off(&self, key: &str, length: usize, what: &str) -> Problem {
        self.damaged(key, &format!("it ends in the middle of {what}")).at(format!("byte {length}"))
    }

    /// A problem with the contents of the file of `key`, or of the last if it has several.
    pub fn damaged(&self, key: &str, fault: &str) -> Problem {
        let path = self.parts(key).last().map_or(self.path, |part| part.path).to_owned();
        Problem::new(path, fault, "save it again, and check the project's version= setting")
    }
}

impl Part<'_> {
    /// A field that is a number: decimal, or hexadecimal after `0x`.
    pub fn number(&self, field: usize) -> Result<usize, Problem> {
        let text = self.fields.get(field).copied().unwrap_or_default().to_lowercase();
        let number = text.strip_prefix("0x").map_or_else(|| text.parse(), |digits| usize::from_str_radix(digits, 16));
        number.ok().filter(|&number| number <= PROJECT_DATA_BYTES).ok_or_else(|| {
            self.source
                .refuse(self.setting, format!("give a number up to {PROJECT_DATA_BYTES:#X} after colon {}", field + 1))
        })
    }
}

/// Writes `bytes` at `offset`, lengthening `whole` if need be.
pub(super) fn overlay(whole: &mut Vec<u8>, offset: usize, bytes: &[u8]) {
    whole.resize(whole.len().max(offset + bytes.len()), 0);
    whole[offset..][..bytes.len()].copy_from_slice(bytes);
}

/// The console's 16-bit words, whose high byte comes first.
pub(super) fn words(bytes: &[u8]) -> Vec<u16> {
    bytes.chunks_exact(2).map(|pair| u16::from_be_bytes([pair[0], pair[1]])).collect()
}
