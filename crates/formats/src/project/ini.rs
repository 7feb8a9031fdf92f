//! The text of a project file: settings for every level, and then a section for each.

use std::path::Path;

use groundspeed::limits::{GAME_LEVELS, MB, PROJECT_BYTES, PROJECT_LINES};

use crate::Problem;
use crate::lines::check_lines;

#[derive(Clone, Debug)]
pub(super) struct Setting {
    /// In lower case.
    pub key: String,
    pub value: String,
    pub line: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Section {
    /// With `/` after the name of any group.
    pub name: String,
    /// Those from the top of the file, and then its own.
    pub settings: Vec<Setting>,
}

impl Section {
    /// The last setting of `key`, unless that is empty.
    pub fn get(&self, key: &str) -> Option<&Setting> {
        self.settings.iter().rfind(|setting| setting.key == key).filter(|setting| !setting.value.is_empty())
    }
}

/// The parts of a path or of a level's name, between slashes of either kind.
pub(super) fn parts(text: &str) -> impl Iterator<Item = &str> {
    text.split(['/', '\\']).map(str::trim).filter(|part| !part.is_empty())
}

pub(super) fn too_large(path: &Path) -> Problem {
    let fault = format!("with the settings that its levels share, it comes to over {} MB", PROJECT_BYTES / MB);
    Problem::new(path, fault, "check that it is the right file, or split it into several")
}

fn unquoted(value: &str) -> &str {
    value.strip_prefix('"').and_then(|value| value.strip_suffix('"')).unwrap_or(value)
}

pub(super) fn parse(path: &Path, text: &str) -> Result<Vec<Section>, Problem> {
    let (mut shared, mut sections) = (Vec::new(), Vec::<Section>::new());
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    check_lines(path, &text, PROJECT_LINES)?;
    let mut size = text.len();
    for (line, text) in (1..).zip(text.lines()) {
        let text = text.split(';').next().unwrap_or_default().trim();
        if let Some(name) = text.strip_prefix('[') {
            let name = name.strip_suffix(']').ok_or_else(|| {
                Problem::new(path, "the name of a level is not closed", "end it with ]").at(format!("line {line}"))
            })?;
            size +=
                shared.iter().map(|it: &Setting| size_of::<Setting>() + it.key.len() + it.value.len()).sum::<usize>();
            if size > PROJECT_BYTES {
                return Err(too_large(path).at(format!("line {line}")));
            }
            if sections.len() == GAME_LEVELS {
                let problem = Problem::new(path, format!("it has over {GAME_LEVELS} levels"), "split it into several");
                return Err(problem.at(format!("line {line}")));
            }
            sections.push(Section { name: parts(name).collect::<Vec<_>>().join("/"), settings: shared.clone() });
        } else if let Some((key, value)) = text.split_once('=') {
            let setting = Setting { key: key.trim().to_lowercase(), value: unquoted(value.trim()).to_owned(), line };
            sections.last_mut().map_or(&mut shared, |section| &mut section.settings).push(setting);
        }
    }
    Ok(sections)
}
