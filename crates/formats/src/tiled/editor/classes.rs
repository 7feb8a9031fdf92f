//! Our classes, as Tiled should offer them.

use groundspeed::{Kind, Property, Rules, Values};
use serde_json::Value;

use crate::standard_kinds;

const OBJECT_COLOUR: &str = "#ffffce54";
const MAP_COLOUR: &str = "#ffa0a0a4";
const SKINS: [&str; 8] =
    ["meadow", "stone", "wood", "coast_past", "coast_present", "coast_good_future", "coast_bad_future", "none"];

pub(super) struct Class {
    pub name: String,
    pub colour: &'static str,
    pub used_as: &'static [&'static str],
    pub members: Vec<Member>,
}

#[derive(Clone)]
pub(super) struct Member {
    pub name: String,
    /// Tiled's name for its type.
    pub sort: &'static str,
    pub default: Value,
    /// Those of its drop-down, if it has one.
    pub words: Vec<String>,
}

impl Member {
    fn new(name: &str, default: impl Into<Value>) -> Self {
        let default = default.into();
        let sort = match default {
            Value::Bool(_) => "bool",
            Value::Number(_) => "int",
            _ => "string",
        };
        Self { name: name.to_owned(), sort, default, words: Vec::new() }
    }

    fn choice(name: &str, words: &[&str], default: &str) -> Self {
        Self { words: words.iter().map(|&word| word.to_owned()).collect(), ..Self::new(name, default) }
    }

    fn of(property: &Property) -> Self {
        let (name, default) = (property.name(), property.default_value());
        match property.values() {
            Values::Words(words) => Self::choice(name, &words, &default),
            Values::Number(..) => Self::new(name, default.parse::<i32>().unwrap_or(0)),
            _ => Self::new(name, default == "true"),
        }
    }
}

impl Class {
    fn new(name: &str, colour: &'static str, used_as: &'static [&'static str], mut members: Vec<Member>) -> Self {
        members.extend(used_as.contains(&"object").then(|| Member::new("times", "")));
        Self { name: name.to_owned(), colour, used_as, members }
    }

    pub fn of(kind: &Kind) -> Self {
        let spacing = (kind.name() == "ring").then(|| Member::new("spacing", 24));
        let members = kind.properties().iter().map(Member::of).chain(spacing).collect();
        Self::new(kind.name(), OBJECT_COLOUR, &["object", "tile"], members)
    }
}

pub(super) fn built_in() -> Vec<Class> {
    let shape = |name, colour, skin, thickness: i32| {
        let members = vec![
            Member::new("smooth", false),
            Member::new("thickness", thickness),
            Member::choice("layer", &["both", "front", "back"], "both"),
            Member::choice("depth", &["behind", "in_front"], "behind"),
            Member::choice("skin", &SKINS, skin),
        ];
        Class::new(name, colour, &["object", "layer", "tile"], members)
    };
    let mut act = vec![
        Member::choice("rules", &Rules::preset_names().collect::<Vec<_>>(), "s2"),
        Member::new("act", 0),
        Member::new("lives", 3),
        Member { sort: "file", ..Member::new("next", "") },
    ];
    act.extend(["title", "hint", "music", "start_time", "animals"].map(|name| Member::new(name, "")));
    let ufo = vec![Member::choice("prize", &["rings", "shoes", "time"], "rings"), Member::new("speed", 50)];
    let mut classes = vec![
        shape("ground", "#ffff40a0", "meadow", 0),
        shape("ledge", "#ffd9a05b", "wood", 16),
        shape("hole", "#ff78c8f0", "meadow", 80),
        shape("cave", "#ff604880", "meadow", 80),
        shape("decoration", "#ff9a9a9a", "meadow", 0),
        Class::new("loop", "#ff2fa890", &["object", "tile"], vec![Member::choice("skin", &SKINS, "meadow")]),
        Class::new("start", "#ffff6a3c", &["object", "tile"], Vec::new()),
        Class::new("water", "#ff3c78ff", &["object"], Vec::new()),
        Class::new("bounds", "#ffffffff", &["object"], Vec::new()),
        Class::new("act", MAP_COLOUR, &["map"], act),
        Class::new("special_stage", MAP_COLOUR, &["map"], vec![Member::new("seconds", 100)]),
        Class::new("ufo", OBJECT_COLOUR, &["object"], ufo),
    ];
    classes.extend(standard_kinds().iter().map(|kind| Class::of(kind)));
    classes
}
