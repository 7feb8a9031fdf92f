//! A Tiled project, read and written without losing what its maker put in it.
//!
//! Tiled 1.8 gives objects their classes only from a file of "object types". Later versions move those into the project.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::classes::{Class, Member};
use super::{TILED_PROJECT, text_if_present};
use crate::{Files, Problem, json};

const OBJECT_TYPES: &str = "tiled/object-types.json";
const OBJECT_TYPES_KEY: &str = "objectTypesFile";
const OBJECT_TYPES_NAME: &str = "object-types.json";

/// A JSON object, of which we understand only some fields.
type Fields = Map<String, Value>;

#[derive(Deserialize, Serialize)]
struct ProjectFile {
    #[serde(flatten)]
    settings: Fields,
    #[serde(default, rename = "propertyTypes")]
    types: Vec<Fields>,
}

pub(super) struct Project {
    file: ProjectFile,
    /// For as long as the project names our file of them.
    object_types: Option<Vec<Fields>>,
}

impl Default for Project {
    fn default() -> Self {
        let play = json!({
            "name": "Play in groundspeed",
            "command": "groundspeed",
            "arguments": "play %mapfile",
            "workingDirectory": "",
            "shortcut": "F5",
            "enabled": true,
            "saveBeforeExecute": true,
            "showOutput": true,
        });
        let settings =
            [("commands", json!([play])), ("folders", json!([".."])), (OBJECT_TYPES_KEY, json!(OBJECT_TYPES_NAME))];
        let settings = settings.into_iter().map(|(key, value)| (key.to_owned(), value)).collect();
        Self { file: ProjectFile { settings, types: Vec::new() }, object_types: Some(Vec::new()) }
    }
}

impl Project {
    pub fn read(files: &dyn Files, folder: &Path) -> Result<Option<Self>, Problem> {
        let (path, types_path) = (folder.join(TILED_PROJECT), folder.join(OBJECT_TYPES));
        let Some(text) = text_if_present(files, &path)? else { return Ok(None) };
        let file: ProjectFile = json::parse(&path, &text, "Tiled project")?;
        let object_types = if file.settings.get(OBJECT_TYPES_KEY).is_some_and(|name| name == OBJECT_TYPES_NAME) {
            let text = text_if_present(files, &types_path)?;
            Some(json::parse(&types_path, text.as_deref().unwrap_or("[]"), "list of object types")?)
        } else {
            None
        };
        Ok(Some(Self { file, object_types }))
    }

    /// The name and the members of each class. Of two with one name, Tiled goes by the first.
    pub fn classes(&self) -> impl Iterator<Item = (&str, &[Value])> {
        let old = self.object_types.iter().flatten().map(|class| (class, "properties"));
        let all = old.chain(self.file.types.iter().map(|class| (class, "members")));
        all.filter_map(|(class, key)| Some((class.get("name")?.as_str()?, &class.get(key)?.as_array()?[..])))
    }

    /// Whether Tiled shows `class` with just its members, defaults and drop-downs.
    pub fn shows(&self, class: &Class) -> bool {
        let Some((_, shown)) = self.classes().find(|(name, _)| *name == class.name) else { return false };
        let has_words = |member: &Member| {
            let listed = self.file.types.iter().find(|it| is_named(it, &drop_down(class, member)));
            member.words.is_empty() || listed.and_then(|it| it.get("values")) == Some(&json!(member.words))
        };
        let has = |member: &Member| shown.iter().any(|it| it["name"] == member.name && it["value"] == member.default);
        shown.len() == class.members.len() && class.members.iter().all(|member| has(member) && has_words(member))
    }

    /// Adds `class`, or brings it up to date. If it `keeps_edits`, the maker's defaults and members stay.
    pub fn declare(&mut self, class: &Class, keeps_edits: bool) {
        for member in class.members.iter().filter(|member| !member.words.is_empty()) {
            let listed = self.property_type(&drop_down(class, member), "enum");
            listed.extend([("storageType", json!("string")), ("values", json!(member.words))].map(owned));
        }
        let declared = self.property_type(&class.name, "class");
        declared.entry("useAs").or_insert(json!(class.used_as));
        fill(declared, class, ["members", "propertyType"], keeps_edits);
        if let Some(types) = self.object_types.as_mut().filter(|_| class.used_as.contains(&"object")) {
            fill(entry(types, &class.name), class, ["properties", "propertytype"], keeps_edits);
        }
    }

    fn property_type(&mut self, name: &str, sort: &str) -> &mut Fields {
        let last_id = self.file.types.iter().filter_map(|it| it.get("id")?.as_u64()).max().unwrap_or(0);
        let declared = entry(&mut self.file.types, name);
        declared.entry("id").or_insert(json!(last_id.saturating_add(1)));
        declared.insert("type".to_owned(), json!(sort));
        declared
    }

    pub fn files(&self) -> Vec<(&'static str, String)> {
        let object_types = self.object_types.as_ref().map(|types| (OBJECT_TYPES, json!(types)));
        let all = object_types.into_iter().chain([(TILED_PROJECT, json!(self.file))]);
        all.map(|(path, contents)| (path, format!("{contents:#}\n"))).collect()
    }
}

fn owned((key, value): (&str, Value)) -> (String, Value) {
    (key.to_owned(), value)
}

fn drop_down(class: &Class, member: &Member) -> String {
    format!("{}.{}", class.name, member.name)
}

fn is_named(fields: &Fields, name: &str) -> bool {
    fields.get("name").is_some_and(|it| it == name)
}

fn entry<'a>(list: &'a mut Vec<Fields>, name: &str) -> &'a mut Fields {
    let index = list.iter().position(|it| is_named(it, name)).unwrap_or_else(|| {
        list.push(Fields::from_iter([owned(("name", json!(name)))]));
        list.len() - 1
    });
    &mut list[index]
}

/// The two files differ only in what they call the members and a member's drop-down.
fn fill(declared: &mut Fields, class: &Class, [members_key, drop_down_key]: [&str; 2], keeps_edits: bool) {
    declared.entry("color").or_insert(json!(class.colour));
    let edited = declared.get(members_key).and_then(Value::as_array).filter(|_| keeps_edits);
    let mut members = edited.cloned().unwrap_or_default();
    for member in &class.members {
        if members.iter().all(|it| it["name"] != member.name) {
            let mut new = json!({"name": member.name, "type": member.sort, "value": member.default});
            if !member.words.is_empty() {
                new[drop_down_key] = json!(drop_down(class, member));
            }
            members.push(new);
        }
    }
    declared.insert(members_key.to_owned(), json!(members));
}
