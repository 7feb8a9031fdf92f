//! A game's own art and characters, from the command line.

use super::*;

#[test]
fn built_in_art_is_listed_and_copied_but_never_over_a_file() {
    let desk = Desk::new();
    assert!(desk.succeeds("art").lines().any(|line| line.split_whitespace().eq(["ring", "sparkle", "spin"])));
    desk.succeeds("art ring fonts/hud skins/wood --out game");
    desk.succeeds("art hud --out game/sprites");
    for file in ["sprites/ring.png", "sprites/hud.json", "fonts/hud.png", "skins/wood/fill.png"] {
        assert_eq!(Some(&fs::read(desk.path("game").join(file)).unwrap()[..]), groundspeed_render::bundled_file(file));
    }
    desk.write("game/sprites/ring.json", "mine");
    desk.fails("art crab ring --out game", 1, &["ring.json", "there already"]);
    assert!(desk.read("game/sprites/ring.json") == "mine" && !desk.path("game/sprites/crab.png").exists());
    desk.fails("art rnig", 1, &["lists the names"]);
}

#[test]
fn a_games_character_is_chosen_by_name_and_stays_with_its_replay() {
    let desk = Desk::new();
    desk.write(
        "game.json",
        r#"{"format": 1, "title": "Own", "zones": [{"name": "A", "acts": ["level.tmx"]}],
        "characters": [{"name": "One"}, {"name": "Two", "sheet": "crab", "figures": {"top_speed": 2}}]}"#,
    );
    let run = |arguments: &str| {
        (desk.succeeds(&format!("run {arguments} --screenshot s.png")), fs::read(desk.path("s.png")).unwrap())
    };
    let two = run("level.tmx --character two --inputs 90:R --record a.replay");
    assert_ne!(two.0, run("level.tmx --inputs 90:R").0);
    assert!(two == run("--replay a.replay"));
    desk.fails("run level.tmx --character three", 1, &["game.json", "One, Two"]);
}
