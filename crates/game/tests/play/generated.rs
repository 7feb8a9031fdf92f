//! Generated levels: their names, their sameness and their soundness.

use std::collections::HashSet;
use std::fmt::Write;
use std::path::Path;

use groundspeed::{Layer, Level};
use groundspeed_formats::{Bundle, Disk};
use groundspeed_game::{Act, GeneratedLevel, Split};
use groundspeed_render::Content;

fn open(name: &str) -> Result<Act, String> {
    Act::open(&Disk, Path::new(name)).map_err(|problem| problem.to_string())
}

fn sample(split: Split, seeds: u64) -> impl Iterator<Item = GeneratedLevel> {
    let at = move |difficulty| (0..seeds).map(move |seed| GeneratedLevel::new(split, seed, difficulty).unwrap());
    GeneratedLevel::DIFFICULTIES.flat_map(at)
}

/// FNV-1a, which unlike the standard library's hash will not change.
fn fingerprint(text: &str) -> u32 {
    text.bytes().fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// The start, the objects' places and every cell.
fn described(level: &Level) -> String {
    let (terrain, start) = (level.terrain(), level.start());
    let mut text = format!("{} {}", start.x, start.y);
    for placed in level.placements() {
        write!(text, "{} {} {}", placed.kind().name(), placed.position().x, placed.position().y).unwrap();
    }
    for (column, row) in (0..terrain.columns()).flat_map(|column| (0..terrain.rows()).map(move |row| (column, row))) {
        for tile in [Layer::Front, Layer::Back].map(|layer| terrain.get(layer, column, row)) {
            let Some(tile) = tile else {
                text.push('.');
                continue;
            };
            let shape = tile.heights.iter().chain(&tile.widths).map(|&extent| extent as u8);
            text.extend(shape.chain([tile.angle.map_or(1, |angle| angle.0), tile.solidity as u8]).map(char::from));
        }
    }
    text
}

/// If this fails, the names in users' replays and papers mean other levels. Make a new version instead.
#[test]
fn version_one_never_changes() {
    let maps = [Split::Train, Split::Test].map(|split| sample(split, 40).map(|level| level.to_tmx()));
    assert_eq!(maps.map(|maps| fingerprint(&maps.collect::<String>())), [1829169647, 2845333787]);
    let names = ["train/0@1", "train/17@3", "test/18446744073709551615@5"];
    let levels = names.map(|name| open(&format!("generated:{name}")).unwrap().level);
    assert_eq!(levels.map(|level| fingerprint(&described(&level))), [1805398184, 1656033416, 2344462793]);
}

#[test]
fn the_splits_end_in_different_columns_and_no_course_repeats() {
    let mut courses = HashSet::new();
    for (split, parity) in [(Split::Train, 0), (Split::Test, 1)] {
        for level in sample(split, 100) {
            let map = level.to_tmx();
            let x = map.split(r#"type="signpost" x=""#).nth(1).unwrap().split('"').next().unwrap();
            assert_eq!(x.parse::<i32>().unwrap() / 16 % 2, parity, "{level}");
            assert!(courses.insert(map.split_once("<objectgroup").unwrap().1.to_owned()), "{level}");
        }
    }
}

#[test]
fn each_difficulty_has_more_pits_and_spikes_than_the_last() {
    let levels: Vec<_> = sample(Split::Train, 50).map(|level| level.to_tmx()).collect();
    for class in [r#"type="ground""#, r#"type="spikes""#] {
        let counts: Vec<_> = levels.chunks(50).map(|maps| maps.concat().matches(class).count()).collect();
        assert!(counts.is_sorted_by(|easier, harder| easier < harder), "{class}: {counts:?}");
    }
}

#[test]
fn levels_open_without_a_warning() {
    for level in sample(Split::Test, 3) {
        assert_eq!(level.act().warnings, [], "{level}");
    }
}

#[test]
fn a_saved_map_is_the_same_level() {
    let level: GeneratedLevel = "generated:train/4@4".parse().unwrap();
    let mut files = Bundle::default();
    files.insert("saved.tmx", level.to_tmx());
    assert!(described(&Act::open(&files, Path::new("saved.tmx")).unwrap().level) == described(&level.act().level));
}

#[test]
fn every_theme_has_a_backdrop_and_props() {
    let mut skins = HashSet::new();
    for level in sample(Split::Train, 10) {
        let skin = level.to_tmx().split(r#""skin" value=""#).nth(1).unwrap().split('"').next().unwrap().to_owned();
        if skins.insert(skin) {
            let act = level.act();
            let layers = &act.scenery().layers;
            assert!(matches!(layers[0].content, Content::Image { .. }), "{level}");
            assert!(layers.iter().any(|layer| matches!(layer.content, Content::Placed(_))), "{level}");
        }
    }
    assert_eq!(skins.len(), 6);
}

#[test]
fn a_name_may_leave_out_the_difficulty_and_the_version() {
    for name in ["generated:test/7", "generated:test/7@3", "generated:v1/test/7"] {
        assert_eq!(name.parse::<GeneratedLevel>().unwrap().to_string(), "generated:test/7@3");
    }
}

#[test]
fn a_bad_name_is_told_its_cure() {
    for (name, cure) in [
        ("generated:", "such as generated:train/17@3"),
        ("generated:17", "such as"),
        ("generated:exam/1", "no such split"),
        ("generated:train/-1", "whole number"),
        ("generated:train/1/2", "such as"),
        ("generated:train/1@0", "from 1 to 5"),
        ("generated:train/1@hard", "from 1 to 5"),
        ("generated:v2/train/1", "newer groundspeed"),
    ] {
        let error = open(name).err().unwrap();
        assert!(error.starts_with(name) && error.contains(cure), "{error}");
    }
}
