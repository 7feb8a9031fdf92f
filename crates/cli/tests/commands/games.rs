//! The commands, given a whole game.

use super::*;

/// With a game in `mine`, which has the maps `one.tmx` and `two.tmx` and lists `acts`.
fn desk_with(acts: &str) -> Desk {
    let desk = Desk::new();
    fs::create_dir_all(desk.path("mine/levels")).unwrap();
    let zones = format!(r#"[{{"name": "Green Hills", "acts": [{acts}]}}]"#);
    desk.write("mine/game.json", &format!(r#"{{"format": 1, "title": "A", "zones": {zones}}}"#));
    desk.write("mine/levels/one.tmx", LEVEL);
    desk.write("mine/levels/two.tmx", &LEVEL.replace(r#"x="64""#, r#"x="500""#));
    desk
}

const BOTH: &str = r#""levels/one.tmx", "levels/two.tmx""#;

#[test]
fn check_passes_a_sound_game_and_names_every_broken_map() {
    for path in ["mine", "mine/game.json"] {
        let said = desk_with(BOTH).succeeds(&format!("check {path}"));
        assert!(said.ends_with("a game of 2 acts and no special stages, no errors\n"), "{said}");
    }
    let desk = desk_with(r#""lost.tmx", "levels/one.tmx", "gone.tmx""#);
    desk.fails("check mine", 1, &["lost.tmx", "gone.tmx", "errors in 2 of 3 maps"]);
    desk.fails("play mine", 1, &["lost.tmx: there is no such file"]);
    desk.fails("check mine/levels", 1, &["no game.json", "groundspeed new"]);
}

#[test]
fn a_game_runs_its_first_act_or_the_level_that_is_named() {
    let desk = desk_with(BOTH);
    assert!(desk.succeeds("run mine --inputs 1:-").contains("at 64,"));
    for name in ["2", "two", "levels/two.tmx", "green-hills-2", "TW"] {
        assert!(desk.succeeds(&format!("run mine --level {name} --inputs 1:-")).contains("at 500,"), "{name}");
    }
    desk.fails("run mine --level three", 1, &["no level called \"three\"", "choose from one, two"]);
    desk.fails("play mine --level hills", 1, &["fits 2 of its levels"]);
    assert!(desk.succeeds("run bundled:game --level special-2 --inputs 1:-").contains("UFOs"));
    for line in ["map mine --out map.png", "bench mine --inputs 5:R --frames 5", "check mine --level two --at 90,90"] {
        desk.succeeds(line);
    }
}

#[test]
fn a_replay_of_a_game_finds_its_level() {
    let desk = desk_with(BOTH);
    let summary = desk.succeeds("run mine --level 2 --inputs 30:R --record a.replay");
    for line in ["run --replay a.replay", "run mine --replay a.replay"] {
        let again = desk.run(line);
        assert_eq!((&*again.out, &*again.errors), (&*summary, ""));
    }
}

#[test]
fn a_game_reads_nothing_outside_its_folder() {
    let desk = desk_with(BOTH);
    let picture = Image::from_fn(1, 1, |_, _| groundspeed_render::Colour::WHITE).encode_png().unwrap();
    for name in ["outside.png", "mine/inside.png"] {
        fs::write(desk.path(name), &picture).unwrap();
    }
    let showing = |source: &str| {
        let layer = format!(r#"<imagelayer><image source="{source}"/></imagelayer></map>"#);
        desk.write("mine/levels/one.tmx", &LEVEL.replace("</map>", &layer));
    };
    let mut ways_out = vec!["../../outside.png".to_owned(), desk.path("outside.png").display().to_string()];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(desk.path("outside.png"), desk.path("mine/link.png")).unwrap();
        std::os::unix::fs::symlink(desk.path(""), desk.path("mine/linked")).unwrap();
        ways_out.extend(["../link.png", "../linked/outside.png"].map(str::to_owned));
    }
    for source in ways_out {
        showing(&source);
        for line in ["check mine", "run mine/levels/one.tmx"] {
            desk.fails(line, 1, &["one.tmx, line", "outside the game's folder", "copy the file into"]);
        }
    }
    showing("../inside.png");
    desk.succeeds("check mine");
    desk_with(r#""../level.tmx""#).fails("check mine", 1, &["outside the game's folder"]);

    showing("../../outside.png");
    fs::remove_file(desk.path("mine/game.json")).unwrap();
    desk.succeeds("check mine/levels/one.tmx");
}

#[test]
fn shells_get_completions() {
    assert!(Desk::new().succeeds("completions bash").contains("--screenshot"));
    Desk::new().fails("completions dos", 2, &["zsh"]);
}
