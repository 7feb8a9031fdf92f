//! Game files: a title, characters, zones and their acts in order, special stages, an ending and credits.

use std::path::Path;

use groundspeed::limits::GAME_LEVELS;
use groundspeed_render::Image;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::characters::{self, Entry};
use crate::files::read_bytes;
use crate::{Files, GameCharacter, Problem, json};

const FORMAT: u32 = 1;
const USUAL_NAME: &str = "game.json";
const LARGEST_LOGO: (u32, u32) = (320, 64);
const LONGEST_ID: usize = 40;

/// What a game file says. Its paths are as they were written, and count from its own folder.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct GameFile {
    #[serde(rename = "format")]
    _format: u32,
    /// Its name.
    pub title: String,
    /// What its saved progress is filed under: small letters, digits and hyphens.
    #[serde(default)]
    pub id: String,
    #[serde(rename = "logo")]
    logo_path: Option<String>,
    /// The picture that the title screen shows in place of the name.
    #[serde(skip)]
    pub logo: Option<Image>,
    /// Lives at the start, and after continuing.
    #[serde(default = "number::<3>")]
    pub lives: u8,
    /// Continues at the start.
    #[serde(default = "number::<2>")]
    pub continues: u8,
    #[serde(rename = "characters")]
    character_entries: Option<Vec<Entry>>,
    /// At least one: those that it lists, or else the bundled game's.
    #[serde(skip)]
    pub characters: Vec<GameCharacter>,
    /// At least one, in order.
    pub zones: Vec<GameZone>,
    /// Each holds a gem.
    #[serde(default)]
    pub special_stages: Vec<String>,
    /// What is told after the last act.
    #[serde(default)]
    pub ending: GameEnding,
    /// What is shown after that.
    #[serde(default)]
    pub credits: Vec<GameCredit>,
}

/// A zone of a [`GameFile`].
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct GameZone {
    /// Its name on cards and in menus.
    pub name: String,
    /// Their maps: at least one, in order.
    pub acts: Vec<String>,
}

/// The paragraphs of an ending. Those that apply are told in this order.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct GameEnding {
    /// Always told.
    pub opening: Vec<String>,
    /// Told if no generator was left standing.
    pub good_future: Vec<String>,
    /// Told otherwise.
    pub bad_future: Vec<String>,
    /// Told if every gem was won.
    pub all_gems: Vec<String>,
    /// Told otherwise.
    pub missing_gems: Vec<String>,
}

/// A block of a game's credits.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct GameCredit {
    /// What was done.
    pub heading: String,
    /// By whom.
    pub lines: Vec<String>,
}

fn number<const N: u8>() -> u8 {
    N
}

impl GameFile {
    /// Whether `path` is meant as a game file, even a broken one, and not as a level.
    pub fn is_at(files: &dyn Files, path: &Path) -> bool {
        #[derive(Deserialize)]
        struct Signature {
            zones: Option<IgnoredAny>,
            layers: Option<IgnoredAny>,
        }
        let has_usual_name = path.ends_with(USUAL_NAME);
        path.extension().is_some_and(|it| it.eq_ignore_ascii_case("json"))
            && json::read(files, path).is_ok_and(|text| match serde_json::from_str::<Signature>(&text) {
                Ok(found) => found.zones.is_some() || (has_usual_name && found.layers.is_none()),
                Err(_) => has_usual_name || text.contains("\"zones\":"),
            })
    }

    /// Reads a game file and its logo, but none of its maps.
    pub fn load(files: &dyn Files, path: &Path) -> Result<Self, Problem> {
        let mut game: Self = json::parse_versioned(path, &json::read(files, path)?, "game file", FORMAT)?;
        if game.id.is_empty() {
            game.id = id_of(&game.title);
        }
        game.check(path)?;
        game.characters = characters::listed(path, game.character_entries.as_deref())?;
        game.logo = game.logo_path.as_ref().map(|name| logo(files, &path.with_file_name(name))).transpose()?;
        Ok(game)
    }

    fn check(&self, path: &Path) -> Result<(), Problem> {
        let refuse = |place: &str, fault: &str, cure: &str| Err(Problem::new(path, fault, cure).at(place));
        let suits_an_id = |it: char| matches!(it, 'a'..='z' | '0'..='9' | '-');
        if self.title.trim().is_empty() {
            return refuse("field \"title\"", "it is empty", "give the game a name");
        }
        if !(1..=LONGEST_ID).contains(&self.id.len()) || !self.id.chars().all(suits_an_id) {
            let cure = format!("set it to at most {LONGEST_ID} small letters, digits and hyphens");
            return refuse("field \"id\"", "saved progress cannot be filed under it", &cure);
        }
        if !(1..=99).contains(&self.lives) {
            return refuse("field \"lives\"", &format!("{} is out of range", self.lives), "choose from 1 to 99");
        }
        if self.zones.is_empty() {
            let cure = r#"add one, such as {"name": "Hills", "acts": ["hills.tmx"]}"#;
            return refuse("field \"zones\"", "there is no zone", cure);
        }
        if let Some(zone) = self.zones.iter().find(|zone| zone.acts.is_empty()) {
            return refuse(&format!("zone \"{}\"", zone.name), "it has no act", "list a map in its \"acts\"");
        }
        let maps: Vec<_> = self.zones.iter().flat_map(|zone| &zone.acts).chain(&self.special_stages).collect();
        if maps.len() > GAME_LEVELS {
            return refuse(
                "field \"zones\"",
                &format!("the game has over {GAME_LEVELS} maps"),
                "split it into several",
            );
        }
        match maps.iter().enumerate().find(|(index, map)| maps[..*index].contains(map)) {
            Some((_, map)) => refuse(&format!("map \"{map}\""), "it is listed twice", "list a copy of it instead"),
            None => Ok(()),
        }
    }
}

/// Saves are filed under it, so it must never change. A checksum stands in for the letters that an id cannot hold.
fn id_of(title: &str) -> String {
    let words = title.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut id = words.collect::<Vec<_>>().join("-").to_lowercase();
    let mut suffix = String::new();
    if id.is_empty() || !title.is_ascii() {
        let mut checksum = flate2::Crc::new();
        checksum.update(title.as_bytes());
        suffix = format!("{}-{:08x}", if id.is_empty() { "game" } else { "" }, checksum.sum());
    }
    id.truncate(LONGEST_ID - suffix.len());
    id + &suffix
}

fn logo(files: &dyn Files, path: &Path) -> Result<Image, Problem> {
    let image = Image::decode(&read_bytes(files, path)?)
        .map_err(|error| Problem::new(path, format!("the logo cannot be read ({error})"), "save it as a PNG"))?;
    let ((width, height), (widest, tallest)) = ((image.width(), image.height()), LARGEST_LOGO);
    if width > widest || height > tallest {
        let cure = format!("keep it within {widest}x{tallest}");
        return Err(Problem::new(path, format!("the logo is {width}x{height} pixels"), cure));
    }
    Ok(image)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_title_in_any_script_gives_an_id() {
        assert_eq!(["Hill Run!", "Бег", "Café 2"].map(super::id_of), ["hill-run", "game-790b1167", "caf-2-d257bcad"]);
    }
}
