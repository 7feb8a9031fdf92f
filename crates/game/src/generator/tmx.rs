//! A course as the text of a Tiled map. Every word in it is the generator's own, so none needs escaping.

use super::course::{Course, FINE, Item, Shape, TILE};

pub fn text(course: &Course, properties: &[(&str, String)]) -> String {
    let (columns, rows) = (course.x / TILE, course.height() / TILE);
    let floors = course.banks.iter().map(|bank| {
        let foot = [bank[bank.len() - 1].0, bank[0].0].map(|x| (x, rows * TILE * FINE));
        let shape = Shape::Polygon([bank, &foot[..]].concat());
        Item { class: "ground", x: 0, y: 0, shape, properties: Vec::new() }
    });
    let floors: Vec<_> = floors.collect();
    let objects: Vec<_> = (1..).zip(floors.iter().chain(&course.items)).map(|(id, item)| object(id, item)).collect();
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{columns}" height="{rows}" tilewidth="{TILE}" tileheight="{TILE}" infinite="0" nextlayerid="2" nextobjectid="{}">
 {}
 <objectgroup id="1" name="Course">
{} </objectgroup>
</map>
"#,
        objects.len() + 1,
        property_list(properties),
        objects.concat(),
    )
}

fn object(id: u32, Item { class, x, y, shape, properties }: &Item) -> String {
    let size = |width, height| format!(r#" width="{width}" height="{height}""#);
    let (size, shape) = match shape {
        Shape::Point => (String::new(), "<point/>".into()),
        Shape::Rectangle(width, height) => (size(width, height), String::new()),
        Shape::Circle(width) => (size(width, width), "<ellipse/>".into()),
        Shape::Polygon(outline) => {
            let points = outline.iter().map(|&(x, y)| format!("{x},{}", f64::from(y) / f64::from(FINE)));
            (String::new(), format!(r#"<polygon points="{}"/>"#, points.collect::<Vec<_>>().join(" ")))
        }
    };
    let properties = property_list(properties);
    format!("  <object id=\"{id}\" type=\"{class}\" x=\"{x}\" y=\"{y}\"{size}>{properties}{shape}</object>\n")
}

fn property_list(properties: &[(&str, String)]) -> String {
    let property = |(name, value): &(&str, String)| format!(r#"<property name="{name}" value="{value}"/>"#);
    match properties {
        [] => String::new(),
        _ => format!("<properties>{}</properties>", properties.iter().map(property).collect::<String>()),
    }
}
