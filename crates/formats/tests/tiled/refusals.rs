//! Bad files get an error that says where and what, and never a panic.

use crate::support::*;

const TILESET: &str =
    r#"<tileset firstgid="1" name="Rocks" tilewidth="16" tileheight="16"><image source="t.png"/></tileset>"#;

fn layer(attributes: &str, data: &str) -> String {
    format!("{TILESET}\n<layer name=\"Soil\" width=\"2\" height=\"1\">\n<data {attributes}>{data}</data></layer>")
}

#[test]
fn whole_files() {
    let deep = format!("<map>{}", "<group>".repeat(100_000));
    let cases: &[(&str, &[&str])] = &[
        ("", &["level.tmx", "empty"]),
        ("hello", &["not a Tiled map"]),
        ("<html></html>", &["not a Tiled map"]),
        (TILESET, &["a Tiled tileset, not a map"]),
        ("<map>\n<layer>\n</map>", &["line 3", "XML is broken"]),
        ("<map>\n<layer>", &["ends too soon"]),
        (&deep, &["nests"]),
        ("{\n\"layers\": [,]}", &["line 2", "JSON is broken"]),
        (r#"{"layers": [], "tilewidth": 8, "tileheight": 8, "width": null}"#, &["`width` is \"null\""]),
        (r#"<map orientation="isometric"/>"#, &["isometric, not orthogonal"]),
        (r#"{"orientation": "hexagonal", "layers": []}"#, &["hexagonal, not orthogonal"]),
        (r#"<map width="9" height="9" tilewidth="0" tileheight="8"/>"#, &["`tilewidth` is missing or 0"]),
        (r#"<map width="4000000000" height="9" tilewidth="16" tileheight="16"/>"#, &["at most 32000"]),
    ];
    for (map, words) in cases {
        assert_says(&Folder::with_map(map).error(), words);
    }
}

#[test]
fn parts_of_files() {
    let csv = r#"encoding="csv""#;
    let cases: &[(String, &[&str])] = &[
        (layer(csv, "1"), &["line 3", "layer \"Soil\"", "1 tiles where its size needs 2"]),
        (layer(csv, "1,x"), &["\"x\" is not a tile's number"]),
        (layer(csv, "1,9"), &["layer \"Soil\"", "tile 8 is not in the image of tileset \"Rocks\""]),
        (layer(csv, "0,1").replace("firstgid=\"1\"", "firstgid=\"5\""), &["column 1, row 0", "in no tileset"]),
        (layer(csv, "1,1").replace("t.png", "lost.png"), &["line 1", "tileset \"Rocks\"", "no file lost.png"]),
        (layer(csv, "1,1").replace("t.png", "level.tmx"), &["level.tmx cannot be used"]),
        (
            layer(csv, "1").replace("width=\"2\" height=\"1\"", "width=\"99999\" height=\"99999\""),
            &["cells in its tile layers"],
        ),
        (layer(r#"encoding="base64""#, "!"), &["not valid base64"]),
        (layer(r#"encoding="base64" compression="zlib""#, "AAAA"), &["damaged"]),
        (layer(r#"encoding="base64" compression="lzma""#, "AAAA"), &["\"lzma\""]),
        (r#"<tileset firstgid="1" source="self.tsx"/>"#.into(), &["self.tsx", "leads back to itself"]),
        (objects(r#"<object template="self.tx"/>"#), &["self.tx", "leads back to itself"]),
        (objects(r#"<object id="4" x="NaN"/>"#), &["object 4", "`x` is \"NaN\""]),
        (objects(r#"<object id="4"><polygon points="0,0 5"/></object>"#), &["object 4", "not a point"]),
        (objects(&rectangle("ring", [0.0, 0.0, 9e6, 9e6])), &["more than 4096"]),
    ];
    for (layers, words) in cases {
        let folder = Folder::with_layers(layers).and("t.png", block_and_ramp());
        let folder = folder
            .and("self.tsx", r#"<tileset source="self.tsx"/>"#)
            .and("self.tx", r#"<template><object template="self.tx"/></template>"#);
        assert_says(&folder.error(), words);
    }
}

#[test]
fn no_number_anywhere_causes_a_panic() {
    let shapes = [
        r#"<object gid="2" type="ground" x="90" y="90" width="30" height="30" rotation="10"/>"#.to_owned(),
        r#"<object type="ring" x="9" y="9" width="50" height="50"><capsule/></object>"#.to_owned(),
        with(polyline("", &[(0.0, 150.0), (99.0, 160.0), (300.0, 140.0)]), &[("smooth", "1"), ("thickness", "9")]),
        with(polyline("ring", &[(0.0, 50.0), (99.0, 60.0)]), &[("count", "3"), ("spacing", "20")]),
        ellipse("loop", [100.0, 40.0, 100.0, 100.0]),
        ellipse("cave", [10.0, 140.0, 30.0, 30.0]),
        rectangle("layer_switcher", [5.0, 5.0, 4.0, 60.0]),
        rectangle("bounds", [1.0, 1.0, 330.0, 230.0]),
        rectangle("water", [1.0, 200.0, 9.0, 9.0]),
        point("start", 30.0, 100.0),
    ];
    let tiles = layer(r#"encoding="csv""#, "1,2")
        .replace("<image", r#"<tileoffset x="1" y="1"/><image"#)
        .replace(r#"name="Soil""#, r#"class="ledge" offsetx="3" offsety="4""#);
    let tiles = tiles.replace(r#"name="Rocks""#, r#"margin="0" spacing="0""#);
    let map = format!(
        r#"<map infinite="0" width="24" height="16" tilewidth="16" tileheight="16">{tiles}{}</map>"#,
        objects(&shapes.concat())
    );
    let numbers: Vec<_> = map
        .match_indices(|c: char| c.is_ascii_digit())
        .map(|(at, _)| at)
        .filter(|&at| !map.as_bytes()[at - 1].is_ascii_digit())
        .collect();
    let mut loaded = 0;
    for at in numbers {
        let end = at + map[at..].find(|c: char| !c.is_ascii_digit()).unwrap();
        for number in ["0", "1", "-1", "0.001", "-9999999", "9999999", "4294967295", "1e300", ""] {
            let folder =
                Folder::with_map(&format!("{}{number}{}", &map[..at], &map[end..])).and("t.png", block_and_ramp());
            if folder.load().is_ok() {
                loaded += 1;
                folder.worlds().for_each(|(_, mut world)| hold(&mut world, groundspeed::Input::RIGHT, 30));
            }
        }
    }
    assert!(loaded > 300, "{loaded}");
}
