//! The tree that TMX and JSON are both parsed into, so that one reader serves the two.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use groundspeed::limits::{DOCUMENT_BYTES, MB};
use groundspeed_render::Colour;

use super::{json, xml};
use crate::Problem;
use crate::files::decode_text;
use crate::tiled::document::{Place, parse_bool, parse_number};

/// The cure for a file that Tiled would not have written.
pub(super) const SAVE_AGAIN: &str = "correct it, or open the file in Tiled and save it again";

/// An element, with the names that TMX uses.
pub(super) struct Node {
    pub tag: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Node>,
    pub text: String,
    pub place: Place,
}

impl Node {
    pub fn new(tag: &str, file: &Rc<Path>, line: Option<usize>) -> Self {
        let place = Place { file: file.clone(), line, owner: None };
        Self { tag: tag.to_owned(), attributes: Vec::new(), children: Vec::new(), text: String::new(), place }
    }

    /// Parses a file of either syntax, whatever its name ends in, whose root should be `tag`.
    pub fn parse(path: &Path, bytes: &[u8], tag: &str) -> Result<Self, Problem> {
        if bytes.len() > DOCUMENT_BYTES {
            let fault = format!("it is larger than {} MB", DOCUMENT_BYTES / MB);
            return Err(Problem::new(path, fault, "save its tile layers compressed, or split it"));
        }
        let text = decode_text(path, bytes)?;
        let file = Rc::from(path);
        let cure = || format!("name a {tag} that Tiled saved, as XML or as JSON");
        let mut root = match text.trim_start().chars().next() {
            Some('<') => xml::parse(&file, &text)?,
            Some('{') => json::parse(&file, &text)?,
            Some(_) => return Err(Problem::new(path, format!("this is not a Tiled {tag}"), cure())),
            None => return Err(Problem::new(path, "the file is empty", cure())),
        };
        match root.tag.as_str() {
            found if found == tag => root.name_places(None),
            found @ ("map" | "tileset" | "template") => {
                return Err(Problem::new(path, format!("this is a Tiled {found}, not a {tag}"), cure()));
            }
            _ => return Err(Problem::new(path, format!("this is not a Tiled {tag}"), cure())),
        }
        Ok(root)
    }

    /// Gives each node the words by which a maker finds it in Tiled.
    fn name_places(&mut self, outer: Option<&Rc<str>>) {
        let within = outer.map(|outer| format!("{outer:.200}, ")).unwrap_or_default();
        let own = match (self.tag.as_str(), self.get("name"), self.get("id")) {
            ("layer" | "objectgroup" | "imagelayer" | "group", Some(name), _) => Some(format!("layer \"{name:.100}\"")),
            ("tileset", Some(name), _) => Some(format!("tileset \"{name:.100}\"")),
            (tag @ ("object" | "tile"), _, Some(id)) => Some(format!("{within}{tag} {id:.20}")),
            _ => None,
        };
        self.place.owner = own.map(Rc::from).or_else(|| outer.cloned());
        for child in &mut self.children {
            child.name_places(self.place.owner.as_ref());
        }
    }

    /// An attribute, unless it is absent or blank.
    pub fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.attributes.iter().find(|(key, _)| key == name)?;
        Some(value.trim()).filter(|value| !value.is_empty())
    }

    pub fn child(&self, tag: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.tag == tag)
    }

    pub fn all<'a>(&'a self, tag: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.tag == tag)
    }

    fn parsed<T>(&self, name: &str, wanted: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>, Problem> {
        let wrong = |text| self.place.problem(format!("`{name}` is \"{text}\", which is not {wanted}"), SAVE_AGAIN);
        self.get(name).map(|text| parse(text).ok_or_else(|| wrong(text))).transpose()
    }

    pub fn number(&self, name: &str) -> Result<Option<f64>, Problem> {
        self.parsed(name, "a number within ten million of 0", parse_number)
    }

    pub fn pair(&self, x: &str, y: &str, default: (f64, f64)) -> Result<(f64, f64), Problem> {
        Ok((self.number(x)?.unwrap_or(default.0), self.number(y)?.unwrap_or(default.1)))
    }

    pub fn count(&self, name: &str) -> Result<Option<u32>, Problem> {
        self.parsed(name, "a whole number from 0 up", parse_count)
    }

    /// A count that must be there and be more than 0.
    pub fn size(&self, name: &str) -> Result<u32, Problem> {
        let missing = || self.place.problem(format!("the {}'s `{name}` is missing or 0", self.tag), SAVE_AGAIN);
        self.count(name)?.filter(|&size| size > 0).ok_or_else(missing)
    }

    pub fn flag(&self, name: &str) -> Result<Option<bool>, Problem> {
        self.parsed(name, "true or false", parse_bool)
    }

    pub fn colour(&self, name: &str) -> Result<Option<Colour>, Problem> {
        self.parsed(name, "a colour such as #40a0ff", Colour::from_hex)
    }

    pub fn path(&self, name: &str) -> Option<PathBuf> {
        self.get(name).map(|relative| self.place.resolve(relative))
    }

    /// Tiled 1.9 wrote `class` where the versions before and after it write `type`.
    pub fn class(&self) -> Option<&str> {
        self.get("class").or(self.get("type"))
    }
}

/// Also takes `7.0`, as scripts write it.
pub(super) fn parse_count(text: &str) -> Option<u32> {
    let whole = |value: &f64| value.fract() == 0.0 && (0.0..=f64::from(u32::MAX)).contains(value);
    text.parse().ok().or_else(|| text.parse().ok().filter(whole).map(|value| value as u32))
}
