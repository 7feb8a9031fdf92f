//! Maps, games, art, sounds and bundles.

use std::path::Path;

use groundspeed_formats::{Bundle, GameFile};

use crate::harness::{fuzz, fuzz_files};

#[test]
fn game_files() {
    let mut files = Bundle::default();
    files.insert(
        "game.json",
        String::from_utf8_lossy(groundspeed_render::bundled_file("game.json").unwrap())
            .replace("\"logo\": \"title/logo.png\",", ""),
    );
    fuzz_files("game", 200, &files, |files| GameFile::load(files, Path::new("game.json")).map(drop));
}

#[test]
fn bundles() {
    let mut files = Bundle::default();
    files.insert("game.json", "{}");
    files.insert("levels/é.tmx", "<map/>".repeat(50));
    fuzz("bundle", 300, &[&files.to_bytes()], |bytes| Bundle::from_bytes(Path::new("bundle"), bytes).map(drop));
}
