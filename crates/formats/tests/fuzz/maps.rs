//! Maps, games, art and bundles.

use std::path::Path;

use groundspeed::special::StageWorld;
use groundspeed::{Character, Input, Rules, World};
use groundspeed_formats::{Bundle, GameFile, Problem, load_art, load_map, load_special_stage};
use groundspeed_render::{Frame, Renderer, View};

use crate::harness::{fuzz, fuzz_files};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fuzz/samples");
const STORED_GAME: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/formats/v1/game");

fn files(folder: &str, names: &[&str]) -> Bundle {
    let mut files = Bundle::default();
    names.iter().for_each(|name| files.insert(name, std::fs::read(Path::new(folder).join(name)).unwrap()));
    files
}

/// What a reader lets through must also be fit to play and to draw.
fn play(files: &Bundle, path: &str) -> Result<(), Problem> {
    let map = load_map(files, Path::new(path))?;
    let mut world = World::new(map.level.into(), map.rules.unwrap_or(Rules::S2));
    (0..120).for_each(|_| _ = world.step(Input::RIGHT));
    Renderer::new().draw(&world, &map.scenery, &mut Frame::new(View::Classic));
    Ok(())
}

#[test]
fn maps_in_xml() {
    fuzz_files("tmx", 200, &files(SAMPLES, &["act.tmx", "tiles.tsx", "spring.tx", "hills.png"]), |it| {
        play(it, "act.tmx")
    });
}

#[test]
fn maps_in_json() {
    fuzz_files("tmj", 200, &files(SAMPLES, &["act.tmj", "spring.tx", "hills.png"]), |it| play(it, "act.tmj"));
}

#[test]
fn special_stages() {
    let files = files(STORED_GAME, &["levels/stage.tmx", "levels/floor.png", "levels/hills.png"]);
    fuzz_files("stage", 150, &files, |files| {
        let map = load_special_stage(files, Path::new("levels/stage.tmx"))?;
        let mut world = StageWorld::new(map.stage, Rules::CD, Character::Runner);
        (0..300).for_each(|_| _ = world.step(Input::RIGHT));
        Ok::<_, Problem>(())
    });
}

#[test]
fn sheets_and_fonts() {
    let files = files(STORED_GAME, &["sprites/drifter.json", "sprites/drifter.png", "fonts/hud.json", "fonts/hud.png"]);
    fuzz_files("art", 200, &files, |files| load_art(files, Path::new(""), &[]).map(drop));
}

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
