//! Game files.

use std::path::Path;

use groundspeed_formats::Disk;
use groundspeed_game::Campaign;

use crate::support::{Folder, map};

fn first_problem(fields: &str) -> String {
    let folder = Folder::default().with("game.json", format!("{{{fields}}}")).with("a.tmx", map(""));
    assert!(Campaign::is_at(&folder, Path::new("game.json")));
    let of_maps = |it: Campaign| it.acts().find_map(|it| it.1.err()).or(it.special_stages().find_map(|it| it.1.err()));
    Campaign::open(folder, Path::new("game.json")).map_or_else(Some, of_maps).map_or(String::new(), |it| it.to_string())
}

#[test]
fn every_map_of_the_bundled_game_opens_without_a_warning() {
    let campaign = Campaign::open(Disk, Path::new(Campaign::BUNDLED)).unwrap();
    campaign.acts().for_each(|(_, act)| assert_eq!(act.unwrap().warnings, []));
    campaign.special_stages().for_each(|(_, stage)| assert_eq!(stage.unwrap().map.warnings, []));
}

#[test]
fn a_title_and_one_act_make_a_game() {
    assert_eq!(first_problem(r#""format": 1, "title": "A", "zones": [{"name": "Z", "acts": ["a.tmx"]}]"#), "");
}

#[test]
fn each_mistake_is_named_with_its_place() {
    let zone = |acts: &str| format!(r#""format": 1, "title": "A", "zones": [{{"name": "Z", "acts": [{acts}]}}]"#);
    let sound = zone(r#""a.tmx""#);
    for (fields, expected) in [
        (r#""format": 2"#.to_owned(), "field \"format\": this game file has format 2"),
        (r#""format": 1, "title": "A""#.to_owned(), "missing field `zones`"),
        (r#""format": 1, "title": "A", "zones": []"#.to_owned(), "there is no zone"),
        (format!("{sound},,,"), "line 1, column"),
        (format!(r#"{sound}, "credit": []"#), "unknown field `credit`"),
        (format!(r#"{sound}, "lives": 0"#), "field \"lives\": 0 is out of range"),
        (format!(r#"{sound}, "id": "My Game""#), "field \"id\""),
        (format!(r#"{sound}, "logo": "a.tmx""#), "a.tmx: the logo cannot be read"),
        (format!(r#"{sound}, "special_stages": ["bundled:lab/ring"]"#), "bundled:lab/ring is an act"),
        (zone(""), "zone \"Z\": it has no act"),
        (zone(r#""a.tmx", "a.tmx""#), "it is listed twice"),
        (zone(r#""b.tmx""#), "b.tmx: there is no such file"),
        (zone(r#""bundled:special-1""#), "bundled:special-1 is a special stage"),
    ] {
        let problem = first_problem(&fields);
        assert!(problem.contains(expected), "{fields}: {problem}");
    }
}

#[test]
fn a_map_saved_as_json_is_no_game() {
    let folder = Folder::default().with("game.json", r#"{"layers": []}"#).with("a.json", r#"{"zones": []}"#);
    assert_eq!(["game.json", "a.json"].map(|name| Campaign::is_at(&folder, Path::new(name))), [false, true]);
}
