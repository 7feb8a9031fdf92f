//! The characters of a game file: each a name, a set of moves, changes to the rules, and looks.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::LazyLock;

use groundspeed::limits::CHARACTERS;
use groundspeed::{Character, Rules};
use groundspeed_render::{Art, bundled_file};
use serde::Deserialize;
use serde_json::Value;

use crate::{Files, GAME_FILE, Problem, json};

/// What the cards have room for.
const LONGEST_NAME: usize = 12;

/// Someone to play as.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameCharacter {
    /// On cards and in menus, and for `--character`.
    pub name: String,
    /// The set of moves.
    pub moves: Character,
    /// The rules to change in every act, as [`Rules::with`] takes them.
    pub rules: Vec<(String, String)>,
    /// The name of the sprite sheet.
    pub sheet: String,
    /// The name of the sheet that has the portrait.
    pub portrait: Option<String>,
    /// A word or two under the portrait.
    pub about: Option<String>,
    /// A line of help for whoever chooses.
    pub hint: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Entry {
    name: String,
    moves: Option<String>,
    spin_dash: Option<bool>,
    peel_out: Option<bool>,
    insta_shield: Option<bool>,
    #[serde(default)]
    figures: BTreeMap<String, Value>,
    #[serde(default)]
    rules: BTreeMap<String, Value>,
    sheet: Option<String>,
    portrait: Option<String>,
    about: Option<String>,
    hint: Option<String>,
}

#[derive(Deserialize)]
struct JustCharacters {
    characters: Option<Vec<Entry>>,
}

impl GameCharacter {
    /// Those of the bundled game, one for each set of moves, who play any game that lists none.
    pub fn bundled() -> &'static [Self] {
        static BUNDLED: LazyLock<Vec<GameCharacter>> = LazyLock::new(|| {
            let file = bundled_file(GAME_FILE).and_then(|bytes| serde_json::from_slice::<JustCharacters>(bytes).ok());
            let entries = file.and_then(|file| file.characters).unwrap_or_default();
            listed(Path::new(GAME_FILE), Some(&entries)).expect("the bundled game file is sound")
        });
        &BUNDLED
    }

    /// Reads them from the game file at `path`, and nothing else of it.
    #[doc(hidden)]
    pub fn load_all(files: &dyn Files, path: &Path) -> Result<Vec<Self>, Problem> {
        let JustCharacters { characters } = json::parse(path, &json::read(files, path)?, "game file")?;
        listed(path, characters.as_deref())
    }

    /// Whether `typed` is the name, whatever the case of its letters and the marks between its words.
    pub fn answers_to(&self, typed: &str) -> bool {
        let plain = |name: &str| name.to_lowercase().replace([' ', '-', '_', '.'], "");
        plain(&self.name) == plain(typed)
    }

    /// Refuses a sheet that `art` lacks. `path` is the game file's.
    #[doc(hidden)]
    pub fn check_looks(&self, art: &Art, path: &Path) -> Result<(), Problem> {
        let Some(sheet) = [&self.sheet].into_iter().chain(&self.portrait).find(|it| !art.has_sheet(it)) else {
            return Ok(());
        };
        let cure =
            format!("add sprites/{sheet}.png or sprites/{sheet}.aseprite, or name a sheet without its extension");
        Err(Problem::new(path, format!("there is no sheet called \"{sheet}\""), cure).at(place(&self.name)))
    }
}

fn place(name: &str) -> String {
    format!("character \"{name}\"")
}

pub(crate) fn listed(path: &Path, entries: Option<&[Entry]>) -> Result<Vec<GameCharacter>, Problem> {
    let Some(entries) = entries else { return Ok(GameCharacter::bundled().to_vec()) };
    if entries.len() > CHARACTERS {
        return Err(Problem::new(path, format!("there are over {CHARACTERS}"), "list fewer").at("field \"characters\""));
    }
    let mut all = Vec::<GameCharacter>::new();
    for entry in entries {
        let refuse = |fault: &str, cure: &str| Problem::new(path, fault, cure).at(place(&entry.name));
        if !(1..=LONGEST_NAME).contains(&entry.name.trim().chars().count()) {
            return Err(refuse("the name does not fit the cards", &format!("give it 1 to {LONGEST_NAME} letters")));
        }
        if all.iter().any(|other| other.answers_to(&entry.name)) {
            return Err(refuse("another has this name", "give each a name of its own"));
        }
        all.push(entry.character().map_err(|error| refuse(error.fault(), error.cure()))?);
    }
    if all.is_empty() {
        let cure = r#"add one, such as {"name": "Pip"}, or remove the field"#;
        return Err(Problem::new(path, "there is no character", cure).at("field \"characters\""));
    }
    Ok(all)
}

impl Entry {
    fn character(&self) -> Result<GameCharacter, groundspeed::Error> {
        let moves = self.moves.as_deref().map_or(Ok(Character::Runner), Character::named)?;
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let switches = [
            ("roll.spin_dash", self.spin_dash),
            ("ground.peel_out", self.peel_out),
            ("air.insta_shield", self.insta_shield),
        ];
        let switches = switches.into_iter().filter_map(|(rule, is_on)| Some((rule.to_owned(), is_on?.to_string())));
        let figures = self.figures.iter().map(|(name, value)| (format!("figures.{name}"), text(value)));
        let others = self.rules.iter().map(|(name, value)| (name.clone(), text(value)));
        let rules: Vec<_> = switches.chain(figures).chain(others).collect();
        rules.iter().try_fold(Rules::S2, |rules, (name, value)| rules.with(name, value))?;
        Ok(GameCharacter {
            name: self.name.trim().to_owned(),
            moves,
            rules,
            sheet: self.sheet.clone().unwrap_or_else(|| Art::sheet_for(moves).to_owned()),
            portrait: self.portrait.clone(),
            about: self.about.clone(),
            hint: self.hint.clone(),
        })
    }
}
