//! Which music is wanted when.

use std::path::{Path, PathBuf};

use groundspeed::{Event, Input, Inputs, Progress};
use groundspeed_audio::{Music, Sound};
use groundspeed_formats::{Bundle, Disk, Replay};
use groundspeed_game::{Act, Campaign, Choices, Command, Game, Session, SpecialStage, StageSession};
use groundspeed_render::{Frame, View, bundled_file};

fn folder(files: Vec<(&str, Vec<u8>)>) -> Bundle {
    let mut folder = Bundle::default();
    files.into_iter().for_each(|(path, bytes)| folder.insert(path, bytes));
    folder
}

fn asset(path: &str) -> Vec<u8> {
    bundled_file(path).unwrap().to_vec()
}

/// A flat map with some properties, some objects, and some other files beside it.
fn open(properties: &[(&str, &str)], objects: &str, mut files: Vec<(&'static str, Vec<u8>)>) -> Result<Act, String> {
    let properties: String =
        properties.iter().map(|(name, value)| format!("<property name='{name}' value='{value}'/>")).collect();
    let map = format!(
        "<map orientation='orthogonal' width='100' height='20' tilewidth='16' tileheight='16'>
          <properties>{properties}</properties>
          <objectgroup><object x='0' y='256' width='1600' height='64'/><object type='start' x='64' y='236'/>{objects}</objectgroup>
         </map>"
    );
    files.push(("game/map.tmx", map.into()));
    Act::open(&folder(files), Path::new("game/map.tmx")).map_err(|problem| problem.to_string())
}

fn started(act: Act) -> Session {
    let mut session = Session::new(act, Vec::new());
    session.command(Command::Restart);
    session
}

fn name(music: Option<Music>) -> &'static str {
    match music {
        Some(Music::Named(name)) => name,
        Some(_) => "own",
        None => "silence",
    }
}

/// The tunes that are heard in turn. Rewinding must then hear the same on each frame.
fn heard(act: Act, inputs: &Inputs) -> Vec<&'static str> {
    let (mut session, mut by_frame) = (started(act), Vec::new());
    for &input in inputs.frames() {
        session.tick(input);
        let cues = session.cues();
        by_frame.push((name(cues.music), cues.hurried));
        if session.world().progress() == Progress::GameOver {
            break;
        }
    }
    for &expected in by_frame.iter().rev().step_by(2).skip(1).take(200) {
        session.rewind();
        let cues = session.cues();
        assert_eq!(((name(cues.music), cues.hurried), cues.rewinding, cues.events.iter().count()), (expected, true, 0));
    }
    let mut names: Vec<_> = by_frame.iter().map(|&(name, hurried)| if hurried { "hurried" } else { name }).collect();
    names.dedup();
    names
}

fn replay(name: &str) -> Replay {
    Replay::load(&Disk, &PathBuf::from(format!("{}/../../tests/replays/{name}.replay", env!("CARGO_MANIFEST_DIR"))))
        .unwrap()
}

#[test]
fn powers_change_the_music_for_as_long_as_they_last() {
    for (prize, during) in [("invincibility", "invincible"), ("shoes", "hurried")] {
        let prize = format!("<properties><property name='prize' value='{prize}'/></properties>");
        let act = open(&[], &format!("<object type='monitor' x='250' y='241'>{prize}</object>"), vec![]).unwrap();
        assert_eq!(heard(act, &"60:R 40:D 1400:-".parse().unwrap()), ["meadow", during, "meadow"]);
    }
}

#[test]
fn drowning_ends_in_silence_and_then_game_over() {
    let act = open(&[("water", "16"), ("lives", "1"), ("music", "grotto")], "", vec![]).unwrap();
    assert_eq!(heard(act, &"2400:-".parse().unwrap()), ["grotto", "drowning", "silence", "game_over"]);
}

#[test]
fn a_boss_and_the_results_have_their_own_music() {
    let arena = Act::lab_room("wrecker").unwrap();
    assert_eq!(heard(arena, &"110:R".parse().unwrap()), ["meadow", "boss"]);
    let act = open(&[], "<object type='signpost' x='900' y='232'/>", vec![]).unwrap();
    assert_eq!(heard(act, &"700:R".parse().unwrap()), ["meadow", "results"]);
}

#[test]
fn each_era_has_its_variant_of_a_tune_or_of_a_file() {
    let music = |asked, era| {
        let files = vec![("game/a.xm", asset("music/life.xm")), ("game/a_past.xm", asset("music/results.xm"))];
        started(open(&[("music", asked), ("start_time", era)], "", files).unwrap()).cues().music
    };
    let own = |path| Some(Music::Own(Sound::decode(&asset(path)).unwrap()));
    assert_eq!(name(music("coast", "bad future")), "coast_bad_future");
    assert_eq!(name(music("grotto", "past")), "grotto");
    assert_eq!(name(music("none", "past")), "silence");
    assert_eq!(music("a.xm", "past"), own("music/results.xm"));
    assert_eq!(music("a.xm", "good future"), own("music/life.xm"));
}

#[test]
fn a_special_stage_falls_silent_for_its_gem() {
    let mut session = StageSession::new(SpecialStage::open(&Disk, Path::new(SpecialStage::FIRST)).unwrap());
    let mut names = Vec::new();
    for &input in replay("special-1").inputs.frames() {
        session.tick(input);
        names.push(name(session.cues().music));
    }
    names.dedup();
    assert_eq!(names, ["special", "silence", "results"]);
}

#[test]
fn an_event_is_heard_once_even_if_the_overlay_runs_its_frame_again() {
    let mut session = started(open(&[], "", vec![]).unwrap());
    session.command(Command::Overlay);
    (0..5).for_each(|_| session.tick(Input::NONE));
    session.tick(Input::JUMP);
    assert!(session.cues().events.contains(Event::Jump));
    session.draw(&mut Frame::new(View::Classic), &[]);
    session.command(Command::Pause);
    session.tick(Input::NONE);
    let cues = session.cues();
    assert!(cues.paused && !cues.events.contains(Event::Jump));
}

#[test]
fn bad_music_is_named_with_its_cure() {
    let problem = |asked| open(&[("music", asked)], "", vec![("game/a.ogg", b"OggS".into())]).err().unwrap();
    assert!(
        problem("medow").starts_with("game/map.tmx, property \"music\": \"medow\" was not found; name a sound file")
    );
    assert!(problem("b.ogg").contains("\"b.ogg\" was not found"));
    assert!(problem("a.ogg").contains("a.ogg: this Ogg file is damaged (a part of it is missing); save it again"));
}

#[test]
fn a_game_replaces_effects_and_tunes_by_name() {
    let load = |names: &[&'static str]| {
        let mut files: Vec<_> = names.iter().map(|&name| (name, asset("sound/pop.wav"))).collect();
        files.extend([("g/game.json", asset("game.json")), ("g/title/logo.png", asset("title/logo.png"))]);
        let campaign = Campaign::open(folder(files), Path::new("g/game.json"));
        campaign.map(|campaign| Game::new(campaign, Choices::default()).cues().own.unwrap())
    };
    let sounds = load(&["g/sound/Ring.WAV", "g/sound/notes.txt", "g/music/boss.wav", "g/music/lagoon.wav"]).unwrap();
    assert_eq!(sounds.effects().chain(sounds.tunes()).collect::<Vec<_>>(), ["ring", "boss"]);
    assert!(load(&["g/sound/rign.wav"]).unwrap_err().to_string().contains("no effect is called rign"));
}
