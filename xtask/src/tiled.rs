//! The Tiled project, which gives makers our classes and drop-downs, and the tileset of icons.

use groundspeed::{Kind, Rules, Values};
use groundspeed_formats::standard_kinds;
use serde_json::{Value, json};

use crate::{Generated, Result, pictures};

const TILESET: &str = "tiled/objects.tsx";
const OBJECT_COLOUR: &str = "#ffffce54";
const SKINS: [&str; 8] =
    ["meadow", "stone", "wood", "coast_past", "coast_present", "coast_good_future", "coast_bad_future", "none"];

/// A property's name, values and default.
type Member<'a> = (&'a str, Values<'a>, String);

#[derive(Default)]
struct Types(Vec<Value>);

impl Types {
    fn add(&mut self, mut declared: Value) {
        declared["id"] = json!(self.0.len() + 1);
        self.0.push(declared);
    }

    fn member(&mut self, class: &str, (name, values, default): &Member) -> Value {
        match values {
            Values::Words(words) => {
                let drop_down = format!("{class}.{name}");
                self.add(json!({"type": "enum", "name": drop_down, "storageType": "string", "values": words, "valuesAsFlags": false}));
                json!({"name": name, "type": "string", "propertyType": drop_down, "value": default})
            }
            Values::Number(..) => json!({"name": name, "type": "int", "value": default.parse::<i32>().unwrap_or(0)}),
            _ => json!({"name": name, "type": "bool", "value": default == "true"}),
        }
    }

    fn class(&mut self, name: &str, colour: &str, used_as: &[&str], members: &[Member]) -> &mut Value {
        let mut members: Vec<_> = members.iter().map(|member| self.member(name, member)).collect();
        members.extend(used_as.contains(&"object").then(|| json!({"name": "times", "type": "string", "value": ""})));
        self.add(json!({"type": "class", "name": name, "color": colour, "drawFill": true, "useAs": used_as, "members": members}));
        let last = self.0.len() - 1;
        &mut self.0[last]["members"]
    }
}

pub fn files() -> Result<Vec<Generated>> {
    let mut files = vec![("tiled/groundspeed.tiled-project".to_owned(), project()?.into_bytes())];
    let mut tiles = String::new();
    let (mut widest, mut tallest) = (0, 0);
    for (id, kind) in in_tile_order().iter().enumerate() {
        let (icon, name) = (pictures::icon(kind)?, kind.name());
        let (width, height) = (icon.width(), icon.height());
        (widest, tallest) = (widest.max(width), tallest.max(height));
        tiles += &format!(
            " <tile id=\"{id}\" type=\"{name}\">\n  <image width=\"{width}\" height=\"{height}\" source=\"icons/{name}.png\"/>\n </tile>\n"
        );
        files.push((format!("tiled/icons/{name}.png"), icon.encode_png()?));
    }
    let tileset = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<tileset version=\"1.10\" name=\"objects\" tilewidth=\"{widest}\" \
         tileheight=\"{tallest}\" tilecount=\"{}\" columns=\"0\" objectalignment=\"center\">\n \
         <grid orientation=\"orthogonal\" width=\"1\" height=\"1\"/>\n{tiles}</tileset>\n",
        standard_kinds().len()
    );
    files.push((TILESET.to_owned(), tileset.into_bytes()));
    Ok(files)
}

/// Maps refer to tiles by number, so a kind keeps the number that it has and a new kind goes last.
fn in_tile_order() -> Vec<&'static Kind> {
    let existing = std::fs::read_to_string(crate::root().join(TILESET)).unwrap_or_default();
    let mut ordered = standard_kinds().to_vec();
    ordered.sort_by_key(|kind| existing.find(&format!("type=\"{}\"", kind.name())).unwrap_or(usize::MAX));
    ordered
}

fn project() -> Result<String> {
    let mut types = Types::default();
    let shape = |skin: &str, thickness: &str| {
        [
            ("smooth", Values::Flag, "false".to_owned()),
            ("thickness", Values::Number(0, 0), thickness.to_owned()),
            ("layer", Values::Words(vec!["both", "front", "back"]), "both".to_owned()),
            ("depth", Values::Words(vec!["behind", "in_front"]), "behind".to_owned()),
            ("skin", Values::Words(SKINS.into()), skin.to_owned()),
        ]
    };
    for (name, colour, members) in [
        ("ground", "#ff5cb84a", shape("meadow", "0")),
        ("ledge", "#ffd9a05b", shape("wood", "16")),
        ("hole", "#ff78c8f0", shape("meadow", "80")),
        ("cave", "#ff604880", shape("meadow", "80")),
        ("decoration", "#ff9a9a9a", shape("meadow", "0")),
    ] {
        types.class(name, colour, &["object", "layer", "tile"], &members);
    }
    types.class("loop", "#ff2fa890", &["object"], &[("skin", Values::Words(SKINS.into()), "meadow".to_owned())]);
    for (name, colour) in [("start", "#ffff6a3c"), ("water", "#ff3c78ff"), ("bounds", "#ffffffff")] {
        types.class(name, colour, &["object"], &[]);
    }
    let presets = Values::Words(Rules::preset_names().collect());
    if let Value::Array(members) = types.class("act", "#ffa0a0a4", &["map"], &[("rules", presets, "s2".to_owned())]) {
        members.push(json!({"name": "act", "type": "int", "value": 0}));
        members.push(json!({"name": "lives", "type": "int", "value": 3}));
        members.push(json!({"name": "next", "type": "file", "value": ""}));
        members.extend(
            ["title", "hint", "music", "start_time", "animals"]
                .map(|name| json!({"name": name, "type": "string", "value": ""})),
        );
    }
    types.class("special_stage", "#ffa0a0a4", &["map"], &[("seconds", Values::Number(0, 0), "100".to_owned())]);
    let prize = ("prize", Values::Words(vec!["rings", "shoes", "time"]), "rings".to_owned());
    types.class("ufo", OBJECT_COLOUR, &["object"], &[prize, ("speed", Values::Number(0, 0), "50".to_owned())]);
    for kind in standard_kinds() {
        let members = kind.properties().iter().map(|it| (it.name(), it.values(), it.default_value()));
        let spacing = (kind.name() == "ring").then(|| ("spacing", Values::Number(0, 0), "24".to_owned()));
        types.class(kind.name(), OBJECT_COLOUR, &["object", "tile"], &members.chain(spacing).collect::<Vec<_>>());
    }
    let project = json!({
        "automappingRulesFile": "",
        "commands": [{
            "name": "Play in groundspeed",
            "command": "groundspeed",
            "arguments": "play %mapfile",
            "workingDirectory": "",
            "shortcut": "F5",
            "enabled": true,
            "saveBeforeExecute": true,
            "showOutput": true,
        }],
        "extensionsPath": "extensions",
        "folders": [".", "../assets"],
        "propertyTypes": types.0,
    });
    Ok(serde_json::to_string_pretty(&project)? + "\n")
}
