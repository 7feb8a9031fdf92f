//! A game's own art and characters.

#[path = "../../../render/tests/pixels/aseprite_file.rs"]
mod aseprite_file;

use std::path::Path;

use groundspeed::{Character, Input, Inputs, Pose, Rules};
use groundspeed_formats::{Bundle, Replay};
use groundspeed_game::{Act, Campaign, Choices, Screen, Store};
use groundspeed_render::{Art, Colour, Font, Frame, Image, Renderer, View, bundled_file};

use crate::support::{Player, giant_ring, map};

const PINK: Colour = Colour::rgb(255, 1, 254);
const LIME: Colour = Colour::rgb(3, 255, 2);
const TWO: &str = r#""characters": [
    {"name": "Dash", "sheet": "pink", "spin_dash": false, "figures": {"top_speed": 8}},
    {"name": "Plod", "sheet": "lime", "portrait": "pink", "figures": {"top_speed": 3.5}}],"#;

fn png(width: u32, height: u32, colour: Colour) -> Vec<u8> {
    Image::from_fn(width, height, |_, _| colour).encode_png().unwrap()
}

fn game(fields: &str, files: &[(&str, &[u8])]) -> Bundle {
    let mut bundle = Bundle::default();
    let rest = r#""zones": [{"name": "Hills", "acts": ["levels/1.tmx"]}], "special_stages": ["bundled:special-1"]"#;
    bundle.insert("game.json", format!(r#"{{"format": 1, "title": "Own", {fields} {rest}}}"#));
    bundle.insert("levels/1.tmx", map(""));
    bundle.insert("sprites/pink.png", png(20, 40, PINK));
    bundle.insert("sprites/lime.png", png(20, 40, LIME));
    files.iter().for_each(|(path, bytes)| bundle.insert(path, *bytes));
    bundle
}

fn open(files: &Bundle) -> Act {
    Act::open(files, Path::new("levels/1.tmx")).unwrap()
}

fn art(files: &[(&str, &[u8])]) -> Art {
    open(&game("", files)).scenery().art.clone()
}

fn colour(art: &Art, sheet: &str, animation: &str) -> Colour {
    let image = art.picture(sheet, animation, 0).unwrap().0;
    image.pixel(image.width() as i32 / 2, image.height() as i32 / 2)
}

fn count(frame: &Frame, colour: Colour) -> usize {
    frame.to_image().pixels().iter().filter(|&&it| it == colour).count()
}

fn hero(name: &str) -> Choices {
    let mut choices = Choices::default();
    choices.hero = Some(name.to_owned());
    choices
}

#[test]
fn one_picture_makes_a_whole_hero_who_stands_on_the_floor() {
    let act = open(&game("", &[("sprites/hero.png", &png(10, 30, PINK))]));
    let art = &act.scenery().art;
    assert!(Pose::all().iter().all(|pose| colour(art, "hero", pose.name()) == PINK));
    assert_eq!(
        [("hud", "life"), ("prize", "life"), ("hero_behind", "lean"), ("portraits", "hero")]
            .map(|it| colour(art, it.0, it.1)),
        [PINK; 4]
    );
    assert!(art.picture("signpost", "done", 0).unwrap().0.pixels().contains(&PINK));
    assert_eq!(colour(art, "hud", "ring"), colour(&Art::default(), "hud", "ring"));

    let (mut world, mut frame) = (act.world(), Frame::new(View::Classic));
    (0..30).for_each(|_| _ = world.step(Input::NONE));
    Renderer::new().draw_without_hud(&world, act.scenery(), &mut frame);
    let (x, floor) = (300 - world.camera().x, 320 - world.camera().y);
    assert_eq!([-31, -30, -1, 0].map(|row| frame.to_image().pixel(x, floor + row) == PINK), [false, true, true, false]);
}

#[test]
fn what_a_sheet_lacks_comes_from_its_nearest_animation_or_the_built_in_one() {
    let two = Image::from_fn(16, 8, |x, _| if x < 8 { PINK } else { LIME }).encode_png().unwrap();
    let layout = |first, second| {
        format!(
            r#"{{"format": 1, "frame_size": [8, 8], "animations": {{"{first}": {{"frames": [0]}}, "{second}": {{"frames": [1]}}}}}}"#
        )
    };
    for (sheet, (first, second), wanted, expected) in [
        ("hero", ("idle", "Walk"), "crouch", Some(PINK)),
        ("hero", ("idle", "Walk"), "sprint", Some(LIME)),
        ("hero", ("idle", "roll"), "spin_dash", Some(LIME)),
        ("crab", ("walk", "idle"), "fire", Some(LIME)),
        ("spring", ("red_up", "red_side"), "red_side_fire", Some(LIME)),
        ("spring", ("red_up", "red_side"), "yellow_up", None),
        ("new", ("z", "a"), "other", Some(PINK)),
    ] {
        let (png, json) = (format!("sprites/{sheet}.png"), format!("sprites/{sheet}.json"));
        let art = art(&[(&png, &two), (&json, layout(first, second).as_bytes())]);
        let expected = expected.unwrap_or_else(|| colour(&Art::default(), sheet, wanted));
        assert_eq!(colour(&art, sheet, wanted), expected, "{sheet} {wanted}");
    }
}

#[test]
fn a_picture_of_the_built_in_size_takes_its_layout_and_any_other_is_one_picture() {
    let ring = Image::decode(bundled_file("sprites/ring.png").unwrap()).unwrap();
    let glass = PINK.with_alpha(100);
    let repainted = art(&[("sprites/Ring.PNG", &png(ring.width(), ring.height(), glass))]);
    let (image, origin) = repainted.picture("ring", "sparkle", 0).unwrap();
    assert_eq!((image.width(), origin, image.pixel(0, 0)), (16, (8, 8), glass));
    let lone = art(&[("sprites/ring.png", &png(6, 6, PINK))]);
    assert_eq!(lone.picture("ring", "spin", 9).map(|(image, origin)| (image.width(), origin)), Some((6, (3, 3))));
    assert_eq!(lone.picture("ring", "sparkle", 0), Art::default().picture("ring", "sparkle", 0));
}

#[test]
fn an_aseprite_file_serves_as_a_sheet_and_as_a_skin() {
    use aseprite_file::*;
    let cel = filled_cel(0, (0, 0), (8, 8), &PINK.to_rgba());
    let chunks = vec![layer(VISIBLE, 0, 0, 0, 255), tags(&[("mvoe", 0, 0, 0, 0)]), slice((1, 1), (1, 2)), cel];
    let bytes = file((8, 8), RGBA, &[(100, chunks)]);
    let skinned = map("").replace(
        "<objectgroup>",
        r#"<objectgroup><properties><property name="skin_fill" value="a.ase"/></properties>"#,
    );
    let act = open(&game(
        "",
        &[("sprites/beetle.aseprite", &bytes), ("levels/a.ase", &bytes), ("levels/1.tmx", skinned.as_bytes())],
    ));
    assert_eq!(act.scenery().art.picture("beetle", "mvoe", 0).unwrap().1, (2, 3));
    let warning = "sprites/beetle.aseprite, animation \"mvoe\": the built-in sheet beetle has no animation of this name; did you mean \"move\"?";
    assert_eq!(act.warnings.iter().map(ToString::to_string).collect::<Vec<_>>(), [warning]);
    let mut frame = Frame::new(View::Classic);
    Renderer::new().draw(&act.world(), act.scenery(), &mut frame);
    assert!(count(&frame, PINK) > 10_000);
}

#[test]
fn a_font_of_its_own_is_drawn_and_measured() {
    let layout = br#"{"format": 1, "cell_size": [5, 6], "characters": "0\u00c9"}"#;
    let mut frame = Frame::new(View::Classic);
    frame.use_art(&art(&[("fonts/hud.png", &png(10, 6, PINK)), ("fonts/hud.json", layout)]));
    frame.draw_text("00é", Font::Hud, (9, 9), groundspeed_render::Align::Left, Colour::WHITE);
    assert_eq!((frame.text_width(Font::Hud, "00é"), count(&frame, PINK)), (15, 90));
}

#[test]
fn mistakes_are_told_with_their_file_place_and_cure() {
    let refusal = |fields, files: &[(&str, &[u8])]| {
        Campaign::open(game(fields, files), Path::new("game.json")).err().unwrap().to_string()
    };
    for (fields, expected) in [
        (r#""characters": [],"#, "game.json, field \"characters\": there is no character; add one"),
        (
            r#""characters": [{"name": "A", "sheet": "b"}],"#,
            "character \"A\": there is no sheet called \"b\"; add sprites/b.png",
        ),
        (r#""characters": [{"name": "A", "moves": "flier"}],"#, "did you mean \"flyer\""),
        (r#""characters": [{"name": "A", "figures": {"jmup": 7}}],"#, "did you mean \"figures.jump\""),
        (r#""characters": [{"name": "A", "figures": {"jump": 70}}],"#, "give a number from 2 to 12"),
        (r#""characters": [{"name": "A"}, {"name": "a"}],"#, "another has this name"),
    ] {
        assert!(refusal(fields, &[]).contains(expected), "{}", refusal(fields, &[]));
    }
    for (layout, expected) in [
        (r#"{"format": 1, "frame_size": [0, 99]}"#, "sprites/pink.json, field \"frame_size\": no frame of 0x99 fits"),
        (
            r#"{"format": 1, "animations": {"a": {"frames": [1]}}}"#,
            "animation \"a\": there is no frame 1; list numbers from 0 to 0",
        ),
        (r#"{"format": 1, "origin": [0, -2147483648]}"#, "field \"origin\""),
        (r#"{"format": 2}"#, "newer groundspeed"),
    ] {
        assert!(refusal("", &[("sprites/pink.json", layout.as_bytes())]).contains(expected), "{expected}");
    }
    assert!(refusal("", &[("sprites/pink.png", b"BM")]).starts_with("sprites/pink.png: the image is not a PNG"));
    let warnings = open(&game("", &[("sprites/rnig.png", &png(1, 1, PINK)), ("sprites/crab.gif", b"")])).warnings;
    assert!(
        warnings[0].to_string().ends_with("as crab.png or crab.aseprite")
            && warnings[1].to_string().ends_with("\"ring\"?")
    );
}

#[test]
fn a_characters_sheet_is_checked_as_a_heros_and_a_name_that_is_in_use_is_no_slip() {
    let (layout, picture) =
        (br#"{"format": 1, "animations": {"idle": {"frames": [0]}, "wlak": {"frames": [0]}}}"#, png(1, 1, PINK));
    let files =
        [("sprites/pink.json", &layout[..]), ("sprites/king.png", &picture), ("objects/boss.rhai", b"// \"king\"")];
    let warnings = open(&game(TWO, &files)).warnings;
    assert!(warnings.len() == 1 && warnings[0].to_string().ends_with("did you mean \"walk\"?"), "{warnings:?}");
}

#[test]
fn a_character_changes_the_rules_between_the_preset_and_the_players_own_changes() {
    let files = game(TWO, &[]);
    let figures = |act: Act| ["figures.top_speed", "roll.spin_dash"].map(|name| act.rules.rule(name).unwrap().value);
    assert_eq!(figures(open(&files)), ["8", "false"]);
    assert_eq!(figures(open(&files).with(hero("plod"))), ["3.5", "true"]);
    let mut choices = hero("Dash");
    (choices.rules, choices.changes) = (Some(Rules::S3), vec!["figures.top_speed=5".parse().unwrap()]);
    assert_eq!(figures(open(&files).with(choices)), ["5", "false"]);
    let glider = open(&files).with(hero("glider"));
    assert_eq!((glider.hero().name(), glider.setup.character, glider.rules), ("Sorrel", Character::Glider, Rules::S2));
    assert!(glider.cast().named("pango").unwrap_err().to_string().ends_with("Dash, Plod, runner, flyer, glider"));
}

#[test]
fn a_replay_keeps_its_hero_and_the_figures_that_he_had() {
    let act = open(&game(TWO, &[])).with(hero("Plod"));
    let mut replay = Replay::new("levels/1.tmx", Inputs::default(), &act.world());
    replay.hero = act.hero().own_name();
    let files = game(&TWO.replace("3.5", "4"), &[("a.replay", replay.to_text().as_bytes())]);
    let again = open(&files).with(Choices::default().or_from(&Replay::load(&files, Path::new("a.replay")).unwrap()));
    assert_eq!((again.hero().name(), again.rules), ("Plod", act.rules));
}

#[test]
fn the_chosen_hero_is_seen_in_acts_special_stages_and_the_ending() {
    let level = map(&giant_ring(true));
    let mut player = Player::new(game(TWO, &[("levels/1.tmx", level.as_bytes())]), &Store::default());
    let seen = |player: &mut Player| [PINK, LIME].map(|it| count(&player.hold("20:-").picture(View::Wide), it) > 300);
    assert_eq!(seen(player.hold("60:-")), [true, false]);
    assert_eq!(seen(player.tap("JJR").sees(Screen::Heroes)), [true, true]);
    assert_eq!(seen(player.tap("J").hold("300:-").sees(Screen::Act)), [false, true]);
    assert_eq!(seen(player.reach(Input::RIGHT, Screen::SpecialStage).win_special_stage()), [false, true]);
    player.tap("J").sees(Screen::Act).hold("60:-").clear_act(Screen::Ending);
    assert_eq!(seen(&mut player), [true, true]);
}

#[test]
fn one_hero_needs_no_choosing() {
    let mut player =
        Player::new(game(r#""characters": [{"name": "Solo", "moves": "flyer"}],"#, &[]), &Store::default());
    player.hold("20:-").tap("JDJ").sees(Screen::Acts).tap("<").sees(Screen::Title).tap("UJ").sees(Screen::Act);
    assert_eq!(player.world().player().character, Character::Flyer);
}

#[test]
fn heroes_with_the_same_moves_have_best_times_of_their_own() {
    let store = Store::default();
    let racer = |choice: &str| {
        let mut player = Player::new(game(TWO, &[]), &store);
        player.hold("20:-").tap(&format!("JDDJ{choice}JJ")).game.command(groundspeed_game::Command::Restart);
        player
    };
    let ghost = |choice| racer(choice).hold("60:-").picture(View::Classic);
    let before = ["", "R"].map(ghost);
    ["", "R"].iter().for_each(|choice| _ = racer(choice).reach(Input::RIGHT, Screen::Results).hold("5:-"));
    // The slower, later record would otherwise have replaced the other.
    assert!(["", "R"].map(ghost).iter().zip(&before).all(|(after, before)| after != before));
}
