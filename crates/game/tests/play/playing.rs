//! The bundled game and the lab, played through a session.

use std::path::{Path, PathBuf};

use groundspeed::{Event, Input, Layer, Progress, Rules, World};
use groundspeed_formats::{Disk, Replay, standard_kinds};
use groundspeed_game::{Act, Choices, Command, Session};
use groundspeed_render::{Frame, View, bundled_file};

fn first_act() -> Act {
    Act::open(&Disk, Path::new(Act::FIRST)).unwrap()
}

fn replay_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../tests/replays/{name}.replay"))
}

/// A session in the first act alone, past its title card.
fn playing() -> Session {
    let mut session = Session::new(first_act(), Vec::new());
    session.command(Command::Restart);
    session
}

fn hold(session: &mut Session, input: Input, ticks: usize) {
    (0..ticks).for_each(|_| session.tick(input));
}

#[test]
fn the_committed_replays_finish_the_act_through_its_loops() {
    for preset in Rules::preset_names() {
        let path = replay_path(&format!("amber-meadow-1-{preset}"));
        let replay = Replay::load(&Disk, &path).unwrap();
        let act = Act::open(&Disk, Path::new(&replay.level)).unwrap();
        assert_eq!((replay.rules.preset_name(), &act.warnings[..]), (Some(preset), &[][..]));

        let (mut world, mut loops) = (World::new(act.level, replay.rules), 0);
        for &input in replay.inputs.frames() {
            let layer = world.player().layer;
            world.step(input);
            let player = world.player();
            loops += i32::from(player.layer != layer && !player.airborne && (96..160).contains(&player.angle.0));
        }
        assert_eq!((world.progress(), loops, world.player().layer), (Progress::Finished, 2, Layer::Front), "{preset}");
        assert_eq!(replay.drift(&path, &world), None);
    }
}

#[test]
fn the_second_act_can_be_finished_without_losing_a_life() {
    let path = replay_path("amber-meadow-2-s2");
    let replay = Replay::load(&Disk, &path).unwrap();
    let act = Act::open(&Disk, Path::new(&replay.level)).unwrap();
    let mut world = act.world();
    let died = replay.inputs.frames().iter().any(|&input| world.step(input).contains(Event::Death));
    assert_eq!((died, world.progress(), act.warnings), (false, Progress::Finished, Vec::new()));
}

#[test]
fn rewinding_goes_back_to_exactly_where_play_was() {
    let mut session = playing();
    hold(&mut session, Input::RIGHT, 290);
    let before = session.world().snapshot();
    hold(&mut session, Input::RIGHT | Input::JUMP, 40);
    (0..20).for_each(|_| session.rewind());
    assert!(session.world().snapshot() == before);
    assert_eq!(session.recording().unwrap().0.to_string(), "290:R");
}

#[test]
fn pause_step_and_slow_motion_set_the_pace() {
    let mut session = playing();
    let mut frames_after = |command| {
        session.command(command);
        hold(&mut session, Input::RIGHT, 40);
        session.world().frame()
    };
    let commands =
        [Command::Pause, Command::Step, Command::Step, Command::Pause, Command::SlowMotion, Command::Restart];
    assert_eq!(commands.map(&mut frames_after), [0, 1, 2, 42, 52, 10]);
}

#[test]
fn the_overlay_changes_the_picture_and_nothing_else() {
    let (mut session, mut plain, mut overlaid) = (playing(), Frame::new(View::Wide), Frame::new(View::Wide));
    hold(&mut session, Input::RIGHT, 300);
    let before = session.world().snapshot();
    session.draw(&mut plain, &[]);
    session.command(Command::Overlay);
    session.draw(&mut overlaid, &[]);
    assert!(plain != overlaid && session.world().snapshot() == before);
}

#[test]
fn a_finish_is_kept_when_play_starts_again() {
    let path = replay_path("amber-meadow-1-s2");
    let mut session = playing();
    Replay::load(&Disk, &path).unwrap().inputs.frames().iter().for_each(|&input| session.tick(input));
    hold(&mut session, Input::NONE, 1200);
    hold(&mut session, Input::JUMP, 5);
    assert_eq!(
        (session.world().progress(), session.recording().unwrap().1.progress()),
        (Progress::Playing, Progress::Finished)
    );
}

#[test]
fn the_tally_leads_to_the_next_act_with_the_score_and_the_lives() {
    let path = replay_path("amber-meadow-1-s2");
    let later = first_act().later(&Disk, Path::new(Act::FIRST)).unwrap();
    let mut session = Session::new(first_act(), later);
    hold(&mut session, Input::NONE, 111);
    assert_eq!(session.world().frame(), 0, "the title card holds play");
    Replay::load(&Disk, &path).unwrap().inputs.frames().iter().for_each(|&input| session.tick(input));

    let results = session.world().results().unwrap();
    hold(&mut session, Input::NONE, (results.leave_at + 17 - results.age) as usize);
    assert_eq!(session.act().number, Some(1));
    hold(&mut session, Input::NONE, 2);
    assert_eq!((session.act().number, session.world().frame(), session.world().rings()), (Some(2), 1, 0));
    assert_eq!((session.world().score(), session.world().lives()), (results.time_bonus + results.ring_bonus, 4));
}

#[test]
fn switching_rules_in_the_lab_keeps_the_player_where_he_is() {
    let mut choices = Choices::default();
    choices.rules = Some(Rules::SK);
    let mut session = Session::lab(standard_kinds()[1].name(), choices).unwrap();
    hold(&mut session, Input::RIGHT, 30);
    let player = session.world().player();
    session.command(Command::NextRules);
    assert_eq!((session.world().rules(), session.world().player()), (&Rules::S1, player));
    session.command(Command::PreviousRoom);
    assert_eq!(session.act().title, Act::lab_room(standard_kinds()[0].name()).unwrap().title);
    assert_eq!(session.world().rules(), &Rules::S1);
}

/// Wanders through every room under every preset, and looks up the art of all that is drawn.
#[test]
fn every_kind_has_a_sound_room_and_all_its_art() {
    for kind in standard_kinds() {
        let name = kind.name();
        let room = Act::open(&Disk, Path::new(&format!("bundled:lab/{name}"))).unwrap();
        assert!(room.level.placements().iter().any(|placed| placed.kind().name() == name), "{name} is in its room");
        assert!(room.warnings.iter().all(|warning| warning.to_string().contains("no goal")), "{:?}", room.warnings);
        assert!(room.hint.is_some(), "{name} has a hint");

        let wander: groundspeed::Inputs = "90:R 20:RJ 30:R 40:D 20:J 60:L 60:-".parse().unwrap();
        let inputs = [room.demo.as_ref().unwrap().frames(), &wander.frames().repeat(4)].concat();
        let mut drawn = std::collections::BTreeSet::new();
        for preset in Rules::preset_names() {
            let mut world = World::new(room.level.clone(), Rules::preset(preset).unwrap());
            for &input in &inputs {
                world.step(input);
                world.sprites(|sprite| drawn.extend([(sprite.sheet, sprite.animation)]));
            }
        }
        for (sheet, animation) in drawn {
            let listing = String::from_utf8_lossy(bundled_file(&format!("sprites/{sheet}.json")).unwrap_or_default());
            assert!(listing.contains(&format!("\"{animation}\"")), "{name} draws {sheet}/{animation}");
        }
    }
}
