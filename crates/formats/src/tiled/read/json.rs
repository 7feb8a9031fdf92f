//! Tiled's JSON into the nodes that the same map would have as TMX.

use std::path::Path;
use std::rc::Rc;

use serde_json::{Map, Value};

use super::node::{Node, SAVE_AGAIN};
use crate::Problem;
use crate::json::check_elements;

type Fields = Map<String, Value>;

pub(super) fn parse(file: &Rc<Path>, text: &str) -> Result<Node, Problem> {
    check_elements(file, text)?;
    let fields: Fields = serde_json::from_str(text).map_err(|error| {
        let message = error.to_string();
        let fault = message.split(" at line ").next().unwrap_or_default();
        Problem::new(file, format!("the JSON is broken ({fault})"), SAVE_AGAIN).at(format!("line {}", error.line()))
    })?;
    let has = |key| fields.contains_key(key);
    let tag = match () {
        () if has("layers") && (has("tilewidth") || has("orientation")) => "map",
        () if has("object") => "template",
        () if has("tilewidth") && (has("image") || has("tiles") || has("tilecount")) => "tileset",
        () => "",
    };
    convert(file, tag, &fields)
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

fn convert(file: &Rc<Path>, tag: &str, fields: &Fields) -> Result<Node, Problem> {
    let leaf = |tag: &str, attributes: &[(&str, Option<&Value>)]| {
        let known = attributes.iter().filter_map(|&(name, value)| Some((name.to_owned(), scalar(value?)?)));
        Node { attributes: known.collect(), ..Node::new(tag, file, None) }
    };
    let each = |tag: &str, list: &Value| -> Result<Vec<Node>, Problem> {
        let wrong = || Problem::new(file, format!("a list of {tag}s holds something else"), SAVE_AGAIN);
        let items = list.as_array().ok_or_else(wrong)?.iter().map(|item| item.as_object().ok_or_else(wrong));
        items.map(|item| item.and_then(|item| convert(file, element_name(tag, item), item))).collect()
    };
    let data = || leaf("data", &[("encoding", fields.get("encoding")), ("compression", fields.get("compression"))]);

    let mut node = Node::new(tag, file, None);
    for (key, value) in fields {
        match (key.as_str(), value) {
            // Scripts write a failed sum as null, which must not pass for 0.
            ("x" | "y" | "width" | "height", Value::Null) => node.attributes.push((key.clone(), "null".to_owned())),
            (_, Value::Null) => {}
            // Here `type` names the element; on objects and tiles it is the class.
            ("type", _) if !matches!(tag, "object" | "tile" | "property") => {}
            ("layers" | "tilesets" | "objects", _) => node.children.extend(each(&key[..key.len() - 1], value)?),
            ("tiles", Value::Array(_)) => node.children.extend(each("tile", value)?),
            // Before Tiled 1.2, tiles and properties were keyed by id and by name.
            ("tiles" | "tileproperties", Value::Object(tiles)) => {
                for (id, tile) in tiles {
                    let wrapped = Fields::from_iter([("properties".to_owned(), tile.clone())]);
                    let fields = tile.as_object().filter(|_| key == "tiles").unwrap_or(&wrapped);
                    let mut tile = convert(file, "tile", fields)?;
                    tile.attributes.push(("id".to_owned(), id.clone()));
                    node.children.push(tile);
                }
            }
            ("properties", Value::Object(named)) => {
                let property = |(name, value): (&String, _)| {
                    leaf("property", &[("name", Some(&name.as_str().into())), ("value", Some(value))])
                };
                node.children.push(Node { children: named.iter().map(property).collect(), ..leaf(key, &[]) });
            }
            ("properties", _) => node.children.push(Node { children: each("property", value)?, ..leaf(key, &[]) }),
            ("animation", _) => node.children.push(Node { children: each("frame", value)?, ..leaf(key, &[]) }),
            ("chunks", _) => node.children.push(Node { children: each("chunk", value)?, ..data() }),
            ("data", _) if tag == "chunk" => node.text = tile_text(value),
            ("data", _) => node.children.push(Node { text: tile_text(value), ..data() }),
            ("image", _) => {
                node.children.push(leaf(key, &[("source", Some(value)), ("trans", fields.get("transparentcolor"))]));
            }
            ("ellipse" | "point" | "capsule", Value::Bool(true)) => node.children.push(leaf(key, &[])),
            ("polygon" | "polyline", Value::Array(points)) => {
                let part = |point: &Value, axis| scalar(&point[axis]).unwrap_or_default();
                let points: Vec<_> = points.iter().map(|at| format!("{},{}", part(at, "x"), part(at, "y"))).collect();
                node.children.push(leaf(key, &[("points", Some(&points.join(" ").into()))]));
            }
            (_, Value::Object(inner)) => node.children.push(convert(file, key, inner)?),
            _ => node.attributes.extend(scalar(value).map(|text| (key.clone(), text))),
        }
    }
    Ok(node)
}

fn element_name<'a>(tag: &'a str, fields: &'a Fields) -> &'a str {
    match fields.get("type").and_then(Value::as_str) {
        Some(kind @ ("objectgroup" | "imagelayer" | "group")) if tag == "layer" => kind,
        _ => tag,
    }
}

/// Base64 as it stands, and a list of tiles as CSV.
fn tile_text(data: &Value) -> String {
    let text = |value: &Value| scalar(value).unwrap_or_else(|| value.to_string());
    match data {
        Value::Array(tiles) => tiles.iter().fold(String::new(), |all, tile| all + &text(tile) + ","),
        _ => text(data),
    }
}
