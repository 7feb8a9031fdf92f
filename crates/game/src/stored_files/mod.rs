//! The files in `tests/formats`, which earlier versions wrote, still open and mean what they meant.

mod names;

use std::fs;
use std::path::{Path, PathBuf};

use groundspeed::special::Floor;
use groundspeed::{Character, Inputs, Point, Progress, Rules, SIMULATION_VERSION, Shield, World};
use groundspeed_formats::{Bundle, Disk, Files, Problem, Replay, Stop, Trace, load_case};
use groundspeed_render::{Art, Colour, Font};

use crate::saves::{Feats, Times};
use crate::settings::{Control, Device};
use crate::{Act, Campaign, Choices, Folder, Playable, Settings, SpecialStage, Store};

/// A later simulation must open the files and play them, but may play them otherwise.
const PLAYS_ALIKE: bool = SIMULATION_VERSION == 1;

fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/formats/v1").join(name)
}

fn text(name: &str) -> String {
    fs::read_to_string(stored(name)).unwrap()
}

fn played(mut world: World, inputs: &Inputs) -> World {
    inputs.frames().iter().for_each(|&input| _ = world.step(input));
    world
}

fn bundle() -> Bundle {
    Bundle::from_bytes(&stored("game.groundspeed"), &fs::read(stored("game.groundspeed")).unwrap()).unwrap()
}

#[test]
fn the_game_opens_from_its_folder_and_from_its_bundle() {
    for campaign in [Campaign::open(Disk, &stored("game/game.json")), Campaign::exported(bundle())] {
        let campaign = campaign.unwrap();
        check_game_file(&campaign);
        let act = campaign.acts().next().unwrap().1.unwrap();
        check_level(&act);
        check_art(&act.scenery().art);
        check_stage(&campaign.special_stages().next().unwrap().1.unwrap());
    }
}

fn check_game_file(campaign: &Campaign) {
    let (file, ending) = (campaign.file(), &campaign.file().ending);
    assert_eq!((&*file.title, &*file.id, file.lives, file.continues), ("First Edition", "first", 4, 1));
    assert_eq!((file.logo.as_ref().unwrap().width(), &*file.credits[0].lines[0]), (32, "groundspeed"));
    let told = [&ending.opening, &ending.good_future, &ending.bad_future, &ending.all_gems, &ending.missing_gems];
    assert_eq!(
        told.map(|it| it.concat()),
        ["{hero} is home.", "All is well.", "All is rust.", "The gem shines.", "A gem is lost."]
    );
    let heroes: Vec<_> = campaign.cast().heroes().iter().map(|hero| (hero.name(), hero.moves())).collect();
    assert_eq!(heroes, [("Juniper", Character::Runner), ("Moth", Character::Flyer)]);
}

fn check_level(act: &Act) {
    assert_eq!((&*act.title, act.hint.as_deref(), &*act.warnings), ("Old Hills", Some("Hold right"), &[][..]));
    assert_eq!((act.level.start().x, act.level.water(), act.level.bounds().right), (64, Some(300), 1280));
    let kinds: Vec<_> = act.level.placements().iter().map(|placed| placed.kind().name()).collect();
    assert_eq!(kinds.join(" "), "ring ring ring drifter giant_ring checkpoint signpost");
    let changes =
        [("roll.spin_dash", "true"), ("figures.top_speed", "7"), ("air.flight", "false"), ("ground.peel_out", "true")];
    assert_eq!(changes.iter().try_fold(Rules::S1, |rules, (name, value)| rules.with(name, value)), Ok(act.rules));

    let backdrop = act.scenery().layers.iter().find_map(|layer| layer.line_scroll.as_ref()).unwrap();
    // The water is a band of its own.
    assert_eq!((backdrop.bands.len(), backdrop.water_line), (3, Some(24)));
    assert_eq!(act.scenery().background, Some(Colour::rgb(0x20, 0x40, 0x80)));

    let (world, mut drifted) = (played(act.world(), &"10:-".parse().unwrap()), None);
    world.objects(|object| drifted = drifted.or((object.kind == "drifter").then_some(object.position)));
    assert_eq!((drifted, world.fault().is_none()), (Some(Point::new(220, 190)), true));
}

fn check_art(art: &Art) {
    let shown = [0, 4, 8].map(|age| art.picture("drifter", "blink", age).map(|(it, at)| (it.pixels()[0], at)).unwrap());
    assert_eq!(shown, [(0, 255), (255, 0), (0, 255)].map(|(red, blue)| (Colour::rgb(red, 0, blue), (4, 6))));
    assert_eq!(art.text_width(Font::Hud, "Ä?ä"), 3 + 6 + 3);
}

fn check_stage(stage: &SpecialStage) {
    let (map, floor) = (&stage.map, |y| stage.map.stage.floor_at(Point::new(100, y)));
    assert_eq!((&*map.title, map.stage.size(), map.stage.ufo_count()), ("Old Lagoon", (768, 768), 1));
    assert_eq!((stage.world().seconds(), floor(8), floor(40)), (45, Floor::Rough, Floor::Path));
}

#[test]
fn the_replays_play_and_the_trace_agrees() {
    let path = stored("act.replay");
    let replay = Replay::load(&Disk, &path).unwrap();
    assert_eq!((replay.hero.as_deref(), replay.character, replay.follower), (Some("Moth"), Character::Flyer, true));
    assert_eq!((replay.start, replay.vblank), (Some(Point::new(80, 236)), Some(9)));
    assert_eq!(replay.inputs.to_string(), "40:R 8:RJ+L 2:W 1:S 3:- 1:S 6:RB 120:R");
    assert_eq!(
        replay.rules,
        Rules::S3.with("camera.top_speed", "12").unwrap().with("roll.spin_dash", "false").unwrap()
    );
    let act = Act::open(&Disk, &stored(&replay.level)).unwrap().with(Choices::default().or_from(&replay));
    let mut act = act.starting_at(replay.start.unwrap(), &path);
    act.setup.vblank = 9;
    let drift = replay.drift(&path, &played(act.world(), &replay.inputs));

    let trace = Trace::load(&Disk, &stored("act.csv")).unwrap();
    let comparison = trace.compare(act.world(), &replay.inputs, |_| false);
    assert_eq!((trace.inputs(), comparison.columns.len(), comparison.left_out.len()), (Some(&replay.inputs), 41, 0));
    assert!(!PLAYS_ALIKE || (&drift, comparison.stop) == (&None, Stop::EndOfTrace), "{drift:?} {comparison:?}");

    let replay = Replay::load(&Disk, &stored("stage.replay")).unwrap();
    let mut world =
        SpecialStage::open(&Disk, &stored(&replay.level)).unwrap().with(Choices::default().or_from(&replay)).world();
    replay.inputs.frames().iter().for_each(|&input| _ = world.step(input));
    assert!(!PLAYS_ALIKE || replay.special_stage_drift(&path, &world).is_none());
}

#[test]
fn the_case_opens() {
    let case = load_case(&Disk, &stored("case.json")).unwrap();
    let (setup, level) = (case.setup, &case.level);
    assert_eq!(
        (setup.character, setup.shield, setup.rings, setup.ground_speed),
        (Character::Flyer, Some(Shield::Normal), 5, 256)
    );
    assert_eq!((setup.frame, setup.vblank, setup.seed, case.inputs.frames().len()), (3, 179, 2_442_001_516, 90));
    assert_eq!((level.water(), level.bounds().right, level.terrain().columns()), (Some(220), 320, 40));
    let kinds: Vec<_> = level.placements().iter().map(|placed| placed.kind().name()).collect();
    assert_eq!(kinds, ["ring", "ring", "spring", "roll_area"]);
    let world = played(World::with_setup(level.clone(), case.rules, &setup), &"40:R".parse().unwrap());
    assert_eq!((world.rings(), world.player().position.y), (7, 176));
}

#[test]
fn the_settings_and_saves_open() {
    let store = Store::default();
    store.put(Folder::Configuration, "settings.json", text("saves/settings.json"));
    ["first-progress.json", "first-times.json"]
        .iter()
        .for_each(|name| store.put(Folder::Data, name, text(&format!("saves/{name}"))));

    let it = Settings::load(&store);
    assert_eq!([it.music_volume, it.effects_volume, it.scale, it.dead_zone], [70, 40, 3, 25]);
    assert!(it.fullscreen && it.wide && it.reduced_flashing);
    assert_eq!(it.bindings(Device::Keyboard).control_of("KeyQ"), Some(Control::Jump));
    assert_eq!(it.bindings(Device::Pad).control_of("RightTrigger"), Some(Control::Rewind));

    let feats: Feats = store.load("first-progress");
    assert!(feats.cleared.contains("levels/act.tmx") && feats.gems.contains("levels/stage.tmx"));
    assert!(feats.good_futures["levels/act.tmx"]);

    let (act, times) = (Act::open(&Disk, &stored("game/levels/act.tmx")).unwrap(), store.load::<Times>("first-times"));
    let record = times.get("levels/act.tmx", act.hero()).unwrap();
    let ghost = played(act.world(), &record.inputs.parse().unwrap());
    assert!(!PLAYS_ALIKE || (ghost.progress(), ghost.time()) == (Progress::Finished, record.frames));
    assert_eq!(store.take_notices(), []);
}

#[test]
fn a_newer_format_is_refused_as_that() {
    let newer = |name: &str, (old, new): (&str, &str), open: &dyn Fn(Bundle) -> Option<Problem>| {
        let mut files = bundle();
        ["act.replay", "act.csv", "case.json"].iter().for_each(|name| files.insert(name, text(name)));
        let before = String::from_utf8(files.read(Path::new(name)).unwrap()).unwrap();
        files.insert(name, before.replacen(old, new, 1));
        let said = open(files).map(|problem| problem.to_string()).unwrap_or_default();
        assert!(
            said.starts_with(name) && said.contains("format 2") && said.contains("newer groundspeed"),
            "{name}: {said}"
        );
    };
    let of_game =
        |files| Campaign::exported(files).and_then(|it| it.level(0).and(it.level(1)).map(|_: Playable| ())).err();
    let (json, tiled) = (("\"format\": 1", "\"format\": 2, \"new\": [0]"), ("int\" value=\"1\"", "int\" value=\"2\""));
    ["game.json", "sprites/drifter.json", "fonts/hud.json"].iter().for_each(|name| newer(name, json, &of_game));
    ["levels/act.tmx", "levels/stage.tmx"].iter().for_each(|name| newer(name, tiled, &of_game));
    newer("objects/drifter.rhai", ("script 1", "script 2\n@new syntax"), &of_game);
    newer("act.replay", json, &|files| Replay::load(&files, Path::new("act.replay")).err());
    newer("case.json", json, &|files| load_case(&files, Path::new("case.json")).err());
    newer("act.csv", ("frame", "# groundspeed trace 2\nframe"), &|files| {
        Trace::load(&files, Path::new("act.csv")).err()
    });
}
