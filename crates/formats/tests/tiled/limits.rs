//! Small files that ask for too much.

use base64::Engine;
use groundspeed::limits::{ATTRIBUTES, ELEMENTS, LAYERS, NESTING, POINTS};

use crate::support::*;

fn largest(layers: &str) -> Folder {
    Folder::with_map(&format!(r#"<map width="2000" height="2000" tilewidth="16" tileheight="16">{layers}</map>"#))
}

#[track_caller]
fn refuses(folder: Folder, words: &str) {
    assert_says(&folder.error(), &["level.tmx", words]);
}

#[test]
fn too_much_syntax() {
    refuses(Folder::with_layers(&"<a/>".repeat(ELEMENTS)), "elements");
    refuses(Folder::with_layers(&"<group>".repeat(NESTING)), "nests");
    refuses(Folder::with_map(&format!(r#"{{"layers": [{}]}}"#, "[],".repeat(ELEMENTS))), "objects and lists");
    let attributes: String = (0..=ATTRIBUTES).map(|number| format!(r#" a{number}="""#)).collect();
    refuses(Folder::with_layers(&format!("<a{attributes}/>")), "attributes");
}

#[test]
fn too_many_layers_points_or_copies() {
    refuses(Folder::with_layers(&objects("").repeat(LAYERS + 1)), "layers and groups");
    refuses(Folder::with_objects(&[polygon("", &vec![(0.0, 0.0); POINTS + 1])]), "points");
    let heavy = properties(&[("note", &"x".repeat(1 << 20))]);
    refuses(
        Folder::with_layers(&format!("<group>{heavy}{}</group>", objects("").repeat(100))),
        "shapes and properties",
    );
    let copies = Folder::with_layers(&objects(&r#"<object template="t.tx"/>"#.repeat(100)));
    refuses(copies.and("t.tx", format!("<template><object>{heavy}</object></template>")), "shapes and properties");
}

#[test]
fn one_file_under_many_names() {
    let sets: String = (0..40).map(|number| format!(r#"<tileset source="{number}/../t.tsx"/>"#)).collect();
    refuses(Folder::with_layers(&sets).and("t.tsx", format!("<tileset/>{}", " ".repeat(1 << 20))), "MB of text");
}

#[test]
fn too_many_tiles() {
    let mut packed = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    std::io::Write::write_all(&mut packed, &[1, 0, 0, 0].repeat(2100 * 2000)).unwrap();
    let data = base64::engine::general_purpose::STANDARD.encode(packed.finish().unwrap());
    let layer = format!(
        r#"<layer width="2100" height="2000"><data encoding="base64" compression="zlib">{data}</data></layer>"#
    );
    refuses(largest(&layer), "tiles in its layers");
}

#[test]
fn too_much_edge() {
    let lines: String = (0..200).map(|row| rectangle("", [0.0, f64::from(row * 64), 32000.0, 1.0])).collect();
    refuses(largest(&objects(&lines)), "round the edges");
}

#[test]
fn too_many_pixels_in_tiles() {
    let tile = |id| format!(r#"<tile id="{id}" width="1000" height="1000"><image source="a.png"/></tile>"#);
    let set = format!("<tileset>{}</tileset>", (0..70).map(tile).collect::<String>());
    let placed: String = (1..=70).map(|gid| format!(r#"<object gid="{gid}" type="decoration"/>"#)).collect();
    refuses(
        Folder::with_layers(&(set + &objects(&placed))).and("a.png", png(1000, 1000, |_, _| true)),
        "pixels in its",
    );
}
