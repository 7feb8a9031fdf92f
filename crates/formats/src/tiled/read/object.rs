//! Objects and the templates that they are made from.

use groundspeed::limits::POINTS;

use super::node::{Node, SAVE_AGAIN};
use super::tileset::Tilesets;
use super::{Reader, properties};
use crate::Problem;
use crate::collision::Xy;
use crate::tiled::allowance::Cost;
use crate::tiled::document::{Object, Properties, Shape, parse_number, plain_word};

impl Reader<'_> {
    pub(super) fn objects(&mut self, group: &Node, sets: &Tilesets) -> Result<Vec<Object>, Problem> {
        let each = group.all("object").map(|node| {
            let object = with_what_its_tile_gives(self.object(node, sets)?);
            self.allowance.spend(Cost::ShapeBytes, object.weight(), &node.place).map(|()| object)
        });
        each.collect()
    }

    fn object(&mut self, node: &Node, sets: &Tilesets) -> Result<Object, Problem> {
        let base = self.template(node)?;
        if node.get("template").is_some() {
            self.allowance.spend(Cost::ShapeBytes, base.weight(), &node.place)?;
        }
        Ok(Object {
            place: node.place.clone(),
            name: node.get("name").map_or(base.name, plain_word),
            class: node.class().map(plain_word).or(base.class),
            properties: properties(node, &base.properties),
            visible: node.flag("visible")?.unwrap_or(base.visible),
            position: node.pair("x", "y", (0.0, 0.0))?,
            size: node.pair("width", "height", base.size)?,
            rotation: node.number("rotation")?.unwrap_or(base.rotation),
            shape: shape(node, sets)?.unwrap_or(base.shape),
        })
    }

    /// What an object is before its own attributes apply.
    fn template(&mut self, node: &Node) -> Result<Object, Problem> {
        let Some(path) = node.path("template") else {
            return Ok(Object {
                place: node.place.clone(),
                name: String::new(),
                class: None,
                properties: Properties::new(),
                visible: true,
                position: (0.0, 0.0),
                size: (0.0, 0.0),
                rotation: 0.0,
                shape: Shape::Rectangle,
            });
        };
        if !self.templates.contains_key(&path) {
            let object = self.follow(node, &path, "template", |reader, root| {
                let sets = reader.tilesets(root)?;
                let empty =
                    || root.place.problem("the template holds no object", "save the object as a template again");
                reader.object(root.child("object").ok_or_else(empty)?, &sets)
            })?;
            self.templates.insert(path.clone(), object);
        }
        Ok(self.templates[&path].clone())
    }
}

fn with_what_its_tile_gives(mut object: Object) -> Object {
    if let Shape::Tile(tile) = &object.shape
        && let Some(tile) = tile.details()
    {
        object.class = object.class.or_else(|| tile.class.clone());
        object.properties = tile.properties.clone().into_iter().chain(object.properties).collect();
    }
    object
}

fn shape(node: &Node, sets: &Tilesets) -> Result<Option<Shape>, Problem> {
    let lost = |fault| node.place.problem(fault, "delete the object, or add its tileset to the map");
    if let Some(tile) = sets.find(node.count("gid")?.unwrap_or(0)).map_err(lost)? {
        return Ok(Some(Shape::Tile(tile)));
    }
    let shapes = node.children.iter().map(|child| {
        Ok(match child.tag.as_str() {
            "ellipse" => Some(Shape::Ellipse),
            "capsule" => Some(Shape::Capsule),
            "point" => Some(Shape::Point),
            "text" => Some(Shape::Text),
            "polygon" => Some(Shape::Polygon(points(child)?)),
            "polyline" => Some(Shape::Polyline(points(child)?)),
            _ => None,
        })
    });
    shapes.filter_map(Result::transpose).next().transpose()
}

fn points(node: &Node) -> Result<Vec<Xy>, Problem> {
    let point = |text: &str| {
        let parsed = text.split_once(',').and_then(|(x, y)| parse_number(x).zip(parse_number(y)));
        parsed.ok_or_else(|| node.place.problem(format!("\"{text:.30}\" is not a point such as 16,-8"), SAVE_AGAIN))
    };
    let points = node.get("points").unwrap_or_default().split_whitespace();
    if points.clone().nth(POINTS).is_some() {
        return Err(node.place.problem(format!("this shape has more than {POINTS} points"), "split it into several"));
    }
    points.map(point).collect()
}
