//! What classes, properties and names mean.

use groundspeed_render::Depth;

use super::warnings::{Warnings, suggestion};
use crate::collision::Layers;
use crate::tiled::document::{Object, Properties, Property, Shape, Style, parse_bool, parse_number, plain_word};

/// What a shape or a picture does to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Ground,
    Ledge,
    Hole,
    /// A hole with a far wall.
    Cave,
    Decoration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Terrain(Role),
    Loop,
    Start,
    Water,
    Bounds,
    /// One of the simulation's objects.
    Kind(&'static str),
    /// One of the game's own.
    Custom,
}

const CLASSES: [(&str, Class); 9] = [
    ("ground", Class::Terrain(Role::Ground)),
    ("ledge", Class::Terrain(Role::Ledge)),
    ("hole", Class::Terrain(Role::Hole)),
    ("cave", Class::Terrain(Role::Cave)),
    ("decoration", Class::Terrain(Role::Decoration)),
    ("loop", Class::Loop),
    ("start", Class::Start),
    ("water", Class::Water),
    ("bounds", Class::Bounds),
];

/// The kind of object that ends an act.
pub(super) const GOAL: &str = "signpost";
/// The other one, which can be reached from either side.
pub(super) const OTHER_GOAL: &str = "capsule";

/// Words that people reach for first, and ours for the same thing.
const SYNONYMS: [(&str, &[&str]); 6] = [
    ("ground", &["solid", "collision", "collider", "wall", "floor", "terrain"]),
    ("ledge", &["jump_through", "one_way", "oneway", "semisolid"]),
    ("decoration", &["none"]),
    ("start", &["player_start"]),
    ("bounds", &["camera_bounds"]),
    (GOAL, &["goal"]),
];

/// The properties of anything that can be terrain. The last five are how other engines' maps say "solid".
pub(super) const TERRAIN_PROPERTIES: &[&str] = &[
    "collision",
    "layer",
    "depth",
    "skin",
    "skin_fill",
    "skin_edge",
    "skin_back",
    "smooth",
    "thickness",
    "collides",
    "collidable",
    "solid",
    "static",
    "body_type",
];

impl Class {
    pub fn named(word: &str) -> Option<Self> {
        let exact = |word: &str| {
            let own = CLASSES.iter().find(|(name, _)| *name == word).map(|&(_, class)| class);
            own.or_else(|| kind_names().find(|&kind| kind == word).map(Self::Kind))
        };
        exact(word).or_else(|| exact(SYNONYMS.iter().find(|(_, others)| others.contains(&word))?.0))
    }

    /// The cure for a class that is not one.
    pub fn suggestion<'a>(word: &str, custom: impl IntoIterator<Item = &'a str>) -> String {
        let mut known: Vec<&str> = CLASSES.iter().map(|&(name, _)| name).chain(kind_names()).collect();
        known.extend(custom);
        suggestion(word, &known)
    }

    /// What a class and properties say between them. A property can only choose among roles.
    pub fn stated(class: Option<&str>, properties: &Properties) -> Option<Self> {
        match class.and_then(Self::named) {
            class @ (None | Some(Self::Terrain(_))) => stated_role(properties).map(Self::Terrain).or(class),
            class => class,
        }
    }

    /// An object with no class may have been given it as a name.
    pub fn of_object(object: &Object) -> Option<Self> {
        Self::stated(object.class.as_deref().or(Some(&object.name)), &object.properties)
    }

    /// What a layer or its groups say that the things on it are.
    pub fn of_layer(style: &Style) -> Option<Self> {
        let by_name = |name: &String| match name.strip_suffix('s').unwrap_or(name) {
            word @ ("ledge" | "hole" | "cave" | "loop" | "ring" | "water" | "jump_through" | "one_way") => {
                Self::named(word)
            }
            _ if name.split('_').any(|word| matches!(word, "no" | "non" | "not"))
                && mentions(name, COLLISION_NAMES) =>
            {
                Some(Self::Terrain(Role::Decoration))
            }
            _ if mentions(name, COLLISION_NAMES) => Some(Self::Terrain(Role::Ground)),
            _ if mentions(name, DECORATION_NAMES) => Some(Self::Terrain(Role::Decoration)),
            _ => None,
        };
        Self::stated(style.class.as_deref(), &style.properties).or_else(|| style.names.iter().find_map(by_name))
    }

    pub fn role(self) -> Option<Role> {
        if let Self::Terrain(role) = self { Some(role) } else { None }
    }
}

/// Whether `word` is a class of the map's own, which no kind of object can be called.
pub(crate) fn is_class(word: &str) -> bool {
    CLASSES.iter().any(|(name, _)| *name == word)
}

fn kind_names() -> impl Iterator<Item = &'static str> {
    groundspeed::kinds().iter().map(|kind| kind.name())
}

fn role_named(value: &str) -> Option<Role> {
    let by_truth = parse_bool(value).map(|solid| if solid { Role::Ground } else { Role::Decoration });
    by_truth.or_else(|| Class::named(&plain_word(value))?.role())
}

fn stated_role(properties: &Properties) -> Option<Role> {
    let value = |name: &str| properties.get(name).map(|property| property.value.as_str());
    let is_static = value("body_type") == Some("static") || value("static").and_then(parse_bool) == Some(true);
    let stated = ["collision", "collides", "collidable", "solid"].into_iter().find_map(|name| role_named(value(name)?));
    stated.or(is_static.then_some(Role::Ground))
}

/// What the names of layers and objects give away. Each is the beginning of a word.
pub(super) const COLLISION_NAMES: &[&str] = &["colli", "solid", "mask"];
pub(super) const GROUND_NAMES: &[&str] = &["ground", "terrain", "platform", "floor", "wall"];
pub(super) const START_NAMES: &[&str] = &["start", "player", "hero", "spawn"];
const DECORATION_NAMES: &[&str] = &["background", "backdrop", "bg", "deco", "scenery", "shadow", "shading"];
const MARKER_NAMES: &[&str] = &["trigger", "spawn", "event", "enem", "entit", "item", "note"];

pub(super) fn mentions(name: &str, beginnings: &[&str]) -> bool {
    name.split('_').any(|word| beginnings.iter().any(|beginning| word.starts_with(beginning)))
}

/// Whether an object is an outline that is ground unless something says otherwise.
pub(super) fn is_plain_shape(object: &Object, style: &Style) -> bool {
    let has_outline = match object.shape {
        Shape::Rectangle | Shape::Ellipse | Shape::Capsule => object.size != (0.0, 0.0),
        Shape::Polygon(_) | Shape::Polyline(_) => true,
        Shape::Point | Shape::Tile(_) | Shape::Text => false,
    };
    let is_marker =
        mentions(&object.name, &["player", "spawn"]) || style.names.iter().any(|name| mentions(name, MARKER_NAMES));
    has_outline && object.class.is_none() && !is_marker
}

/// The properties that apply to something, nearest first: an object's, its layer's, the map's.
#[derive(Clone, Copy)]
pub(super) struct Settings<'a>(pub &'a [&'a Properties]);

impl<'a> Settings<'a> {
    pub fn get(self, name: &str) -> Option<&'a Property> {
        self.0.iter().find_map(|properties| properties.get(name))
    }

    fn parsed<T>(
        self,
        name: &str,
        warnings: &mut Warnings,
        parse: impl Fn(&str) -> Option<T>,
        cure: impl Fn(&str) -> String,
    ) -> Option<T> {
        let property = self.get(name)?;
        let value = parse(&property.value);
        if value.is_none() {
            warnings.bad_value(name, property, cure(&plain_word(&property.value)));
        }
        value
    }

    fn choice<T: Copy>(self, name: &str, choices: &[(&str, T)], warnings: &mut Warnings) -> Option<T> {
        let parse =
            |value: &str| choices.iter().find(|(word, _)| *word == plain_word(value)).map(|&(_, choice)| choice);
        let cure = |value: &str| suggestion(value, &choices.iter().map(|&(word, _)| word).collect::<Vec<_>>());
        self.parsed(name, warnings, parse, cure)
    }

    pub fn number(self, name: &str, least: f64, warnings: &mut Warnings) -> Option<f64> {
        let parse = |value: &str| parse_number(value).filter(|&number| number >= least);
        self.parsed(name, warnings, parse, |_| format!("use a number from {least} up"))
    }

    pub fn flag(self, name: &str, warnings: &mut Warnings) -> bool {
        self.parsed(name, warnings, parse_bool, |_| "use true or false".to_owned()).unwrap_or(false)
    }

    pub fn layers(self, warnings: &mut Warnings) -> Layers {
        let choices = [("both", Layers::Both), ("front", Layers::Front), ("back", Layers::Back)];
        self.choice("layer", &choices, warnings).unwrap_or_default()
    }

    pub fn depth(self, warnings: &mut Warnings) -> Depth {
        self.choice("depth", &[("behind", Depth::Behind), ("in_front", Depth::InFront)], warnings).unwrap_or_default()
    }
}

/// Warns of what is misspelt among the properties of something that can be terrain.
pub(super) fn check_terrain_properties(properties: &Properties, also: &[&str], warnings: &mut Warnings) {
    let (ours, foreign) = TERRAIN_PROPERTIES.split_at(TERRAIN_PROPERTIES.len() - 5);
    let mut unexplained = properties.clone();
    unexplained.retain(|name, _| !foreign.contains(&name.as_str()));
    warnings.unknown_properties(&unexplained, &[also, ours].concat());
    let cure = |value: &str| suggestion(value, &["ground", "ledge", "hole", "cave", "none"]);
    Settings(&[properties]).parsed("collision", warnings, role_named, cure);
}
