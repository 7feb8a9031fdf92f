//! A new game, and its Tiled project.

use super::*;

const PROJECT: &str = "g/tiled/game.tiled-project";
const OBJECT_TYPES: &str = "g/tiled/object-types.json";
const MAP: &str = "g/levels/meadow.tmx";
const SNAIL: &str = "g/objects/snail.rhai";

fn new_game() -> Desk {
    let desk = Desk::new();
    desk.succeeds("new g");
    desk
}

impl Desk {
    #[track_caller]
    pub(super) fn edit(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert!(text.contains(old), "no {old:?} in {name}");
        self.write(name, &text.replacen(old, new, 1));
    }

    /// The number of a class's tile in the game's icons.
    pub(super) fn tile_of(&self, game: &str, class: &str) -> u32 {
        let tileset = self.read(&format!("{game}/tiled/objects.tsx"));
        let (before, _) = tileset.split_once(&format!("\" type=\"{class}\"")).unwrap();
        before.rsplit('"').next().unwrap().parse().unwrap()
    }
}

#[test]
fn a_new_game_is_sound_and_is_finished_with_one_jump() {
    let desk = Desk::new();
    desk.succeeds("new games/hill_run");
    assert!(desk.read("games/hill_run/game.json").contains(r#""title": "Hill Run""#));
    let said = desk.succeeds("check games/hill_run");
    assert!(said.contains("no warnings") && !said.contains("warning:"), "{said}");
    assert!(desk.succeeds("run games/hill_run --inputs 560:R,8:RJ,900:R --objects o.csv").contains("finished"));
    assert!(desk.read("o.csv").contains(",snail,"));
    assert!(desk.succeeds("tiled games/hill_run").contains("already up to date"));
}

#[test]
fn new_takes_only_an_empty_folder_and_leaves_nothing_when_it_fails() {
    let desk = Desk::new();
    desk.fails("new .", 1, &["not empty"]);
    desk.fails("new level.tmx", 1, &["this is a file"]);
    desk.fails("new level.tmx/g", 1, &["cannot be written"]);
    desk.fails(&format!("new a/b/{}", "c".repeat(300)), 1, &["no file can have this name"]);
    desk.fails("tiled level.tmx", 1, &["no game here"]);
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 1);
    fs::create_dir(desk.path("empty")).unwrap();
    desk.succeeds("new empty");
    assert!(
        fs::read_dir(desk.path("empty")).unwrap().all(|it| !it.unwrap().file_name().to_string_lossy().starts_with('.'))
    );
}

#[test]
fn an_update_adds_scripts_and_keeps_every_number_and_all_of_the_makers_own() {
    let desk = new_game();
    desk.edit(PROJECT, r#""F5""#, r#""F9""#);
    desk.edit(
        PROJECT,
        r#""propertyTypes": ["#,
        r#""mine": 7, "propertyTypes": [{"id": 900, "name": "mood", "type": "enum"},"#,
    );
    desk.edit(
        "g/tiled/objects.tsx",
        "</tileset>",
        r#"<tile id="1001"><image source="icons/ring.png"/></tile></tileset>"#,
    );
    desk.write(
        "g/objects/ant.rhai",
        &desk.read(SNAIL).replace("let reload", r#"choice("caste", ["worker", "queen"], "Its job."); let reload"#),
    );
    assert!(desk.succeeds("check g").contains("the class `ant` is not as its script has it"));

    desk.succeeds("tiled g");
    assert!(!desk.succeeds("check g").contains("warning:"));
    let project = desk.read(PROJECT);
    assert!(
        ["\"F9\"", "\"mine\": 7", "\"mood\"", "\"ant.caste\"", "\"queen\"", "\"id\": 901"]
            .iter()
            .all(|it| project.contains(it))
    );
    assert_eq!(["ring", "snail", "ant"].map(|class| desk.tile_of("g", class)), [2, 1000, 1002]);

    fs::remove_file(desk.path("g/objects/ant.rhai")).unwrap();
    desk.write("g/objects/bee.rhai", &desk.read(SNAIL));
    desk.succeeds("tiled g");
    assert_eq!(["ant", "bee"].map(|class| desk.tile_of("g", class)), [1002, 1003]);

    desk.write(PROJECT, "{\n\"folders\": [");
    desk.fails("tiled g", 1, &["game.tiled-project, line 2"]);
    assert_eq!(desk.read(PROJECT), "{\n\"folders\": [");
}

#[test]
fn the_start_has_the_first_characters_looks() {
    let desk = new_game();
    desk.edit("g/game.json", r#""zones""#, r#""characters": [{"name": "Shelly", "sheet": "snail"}], "zones""#);
    let icon = || fs::read(desk.path("g/tiled/icons/start.png")).unwrap();
    let before = icon();
    desk.succeeds("tiled g");
    assert_ne!(icon(), before);
}

#[cfg(unix)]
#[test]
fn an_update_writes_nothing_outside_the_game() {
    let desk = new_game();
    fs::remove_file(desk.path("g/tiled/icons/ring.png")).unwrap();
    std::os::unix::fs::symlink(desk.path("level.tmx"), desk.path("g/tiled/icons/ring.png")).unwrap();
    desk.fails("tiled g", 1, &["ring.png", "outside the game's folder"]);
    assert_eq!(desk.read("level.tmx"), LEVEL);
}

#[test]
fn a_default_that_is_changed_in_tiled_is_played_and_outlives_an_update() {
    let desk = new_game();
    let sprung = || desk.succeeds("run g --at 2078,440 --inputs 50:-");
    let yellow = sprung();
    desk.write(OBJECT_TYPES, &desk.read(OBJECT_TYPES).replace(r#""value": "yellow""#, r#""value": "red""#));
    let red = sprung();
    assert_ne!(red, yellow);
    desk.succeeds("tiled g");
    assert_eq!(sprung(), red);

    // From Tiled 1.9 on, the project holds the classes itself.
    desk.edit(PROJECT, r#""objectTypesFile": "object-types.json","#, "");
    assert_eq!(sprung(), yellow);
    desk.write(PROJECT, &desk.read(PROJECT).replace(r#""value": "yellow""#, r#""value": "red""#));
    assert_eq!(sprung(), red);
}

#[test]
fn a_scripts_fault_fails_a_run_and_a_check_with_its_line() {
    let desk = new_game();
    desk.edit(SNAIL, "me.enemy();", "me.reload = 1 / me.reload;");
    for line in ["check g", "run g --at 1800,470 --inputs 10:-"] {
        desk.fails(line, 1, &["snail.rhai, line 14"]);
    }
}

#[test]
fn the_map_plays_the_same_after_the_real_tiled_has_saved_it() {
    let desk = new_game();
    let hash = |map: &str| {
        let said = desk.succeeds(&format!("bench {map} --inputs 900:R --frames 900"));
        said.rsplit(' ').next().unwrap().to_owned()
    };
    for (format, saved) in [("tmx", "g/levels/saved.tmx"), ("json", "g/levels/saved.json")] {
        let mut tiled = Command::new("tiled");
        tiled.args(["--export-map", format, MAP, saved]).current_dir(desk.path("")).env("QT_QPA_PLATFORM", "offscreen");
        let Ok(done) = tiled.envs(["HOME", "XDG_CONFIG_HOME"].map(|name| (name, desk.path("")))).output() else {
            return eprintln!("skipped: this needs Tiled");
        };
        assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
        assert_eq!(hash(saved), hash(MAP));
    }
}
