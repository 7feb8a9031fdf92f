//! Maps that use their game's scripts.

use std::path::Path;

use groundspeed::{Input, Inputs, Rules, World};
use groundspeed_formats::{Bundle, Map, Problem, Replay, game_kinds, load_map, script_fault, try_scripts};

const FAN: &str = r#"number("power", 0, 8, 1, "How hard it blows."); fn update() { player.push(me.power, 0); }"#;

/// A game whose one map has `objects`.
fn game(objects: &str, scripts: &[(&str, &str)]) -> Bundle {
    let mut files = Bundle::default();
    files.insert("game/game.json", r#"{"format": 1, "title": "Test", "zones": []}"#);
    let floor = r#"<object type="ground" x="0" y="288" width="640" height="32"/><object type="start" x="100" y="268"/>
        <object type="signpost" x="600" y="264"/>"#;
    let map = format!(
        r#"<map width="40" height="20" tilewidth="16" tileheight="16"><objectgroup>{floor}{objects}</objectgroup></map>"#
    );
    files.insert("game/levels/one.tmx", map);
    scripts.iter().for_each(|(name, text)| files.insert(format!("game/objects/{name}.rhai"), *text));
    files
}

fn object(class: &str, (name, value): (&str, &str)) -> String {
    format!(
        r#"<object type="{class}" x="200" y="200"><properties><property name="{name}" value="{value}"/></properties></object>"#
    )
}

fn load(files: &Bundle) -> Result<Map, Problem> {
    load_map(files, Path::new("game/levels/one.tmx"))
}

fn played(files: &Bundle) -> World {
    let mut world = World::new(load(files).unwrap().level.into(), Rules::S2);
    (0..10).for_each(|_| _ = world.step(Input::NONE));
    world
}

#[test]
fn a_script_is_a_class_with_properties_and_the_usual_warnings() {
    let with = |class, property| game(&object(class, property), &[("big_wind", FAN)]);
    assert_eq!(played(&with("Big Wind", ("Power", "3"))).player().position.x, 130);
    for (class, property, said) in [
        ("big_wnid", ("power", "3"), "did you mean `big_wind`?"),
        ("big_wind", ("pwoer", "3"), "did you mean `power`?"),
        ("big_wind", ("power", "9"), "from 0 to 8"),
    ] {
        let warnings = load(&with(class, property)).unwrap().warnings;
        assert!(warnings.iter().any(|warning| warning.to_string().contains(said)), "{warnings:?}");
    }
}

#[test]
fn only_the_scripts_that_a_map_places_or_spawns_are_compiled() {
    let scripts = [("maker", r#"fn start() { me.spawn("wind", 0, 0); }"#), ("wind", FAN), ("broken", "\nfn (")];
    let files = game(&object("maker", ("times", "")), &scripts);
    assert_eq!(played(&files).player().position.x, 110);
    let problem = game_kinds(&files, Path::new("game")).unwrap_err();
    assert!(problem.to_string().replace('\\', "/").starts_with("game/objects/broken.rhai, line 2: "), "{problem}");
    assert_eq!(load(&game(&object("broken", ("times", "")), &scripts)).unwrap_err(), problem);
}

#[test]
fn a_bundled_script_serves_any_map_unless_the_game_has_its_own() {
    let about = |scripts| {
        let map = load(&game(&object("wrecker", ("times", "")), scripts)).unwrap();
        map.level.custom_kinds().map(|kind| kind.about().to_owned()).collect::<String>()
    };
    assert!(about(&[]).contains("harvester"));
    assert_eq!(about(&[("wrecker", r#"about("Mine."); fn update() {}"#)]), "Mine.");
}

#[test]
fn a_script_cannot_take_a_name_that_means_something_else() {
    for name in ["ring", "water", "Big Wind"] {
        assert!(game_kinds(&game("", &[(name, FAN)]), Path::new("game")).is_err(), "{name}");
    }
}

#[test]
fn a_sheet_or_a_sound_that_nobody_has_gets_a_warning() {
    let text = r#"fn update() { sound("zap"); sound("ring"); } fn draw() { me.sprite("beetel", "move"); }"#;
    let mut files = game(r#"<object type="bug" x="200" y="200"/>"#, &[("bug", text)]);
    let warnings = |files: &Bundle| load(files).unwrap().warnings.iter().map(Problem::to_string).collect::<Vec<_>>();
    let before = warnings(&files);
    assert!(before.len() == 2 && before[0].contains("\"beetle\"?") && before[1].contains("\"zap\""), "{before:?}");
    files.insert("game/sound/zap.wav", "");
    assert_eq!(warnings(&files), before[..1]);
}

#[test]
fn a_fault_names_the_file_and_the_line() {
    let world = played(&game(&object("spin", ("times", "")), &[("spin", "fn update() {\nloop {} }")]));
    let problem = script_fault(&world).unwrap();
    assert!(problem.to_string().contains("spin.rhai, line 2: the script was still running"), "{problem}");
    assert_eq!(try_scripts(&world), [problem]);
}

#[test]
fn a_replay_names_the_script_that_has_changed() {
    let with = |text: &str| game(&object("wind", ("power", "1")), &[("wind", text)]);
    let (mut files, path) = (with(FAN), Path::new("run.replay"));
    files.insert(path, Replay::new("game/levels/one.tmx", Inputs::default(), &played(&files)).to_text());
    let replay = Replay::load(&files, path).unwrap();
    assert_eq!(replay.drift(path, &played(&files)), None);
    let drift = replay.drift(path, &played(&with(&FAN.replace("me.power", "2")))).unwrap();
    assert!(drift.to_string().contains("objects/wind.rhai has changed"), "{drift}");
}
