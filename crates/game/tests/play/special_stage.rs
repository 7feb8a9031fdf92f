//! The bundled special stages.

use std::path::Path;

use groundspeed::special::{Phase, StageWorld, Stance};
use groundspeed::{Character, Input, Inputs, Progress};
use groundspeed_formats::{Disk, Replay};
use groundspeed_game::{Choices, Command, Game, SpecialStage, StageSession};
use groundspeed_render::{Frame, View};

fn stage(name: &str) -> SpecialStage {
    SpecialStage::open(&Disk, Path::new(name)).unwrap()
}

fn winning_run(stage: u8) -> Replay {
    let path = format!("{}/../../tests/replays/special-{stage}.replay", env!("CARGO_MANIFEST_DIR"));
    Replay::load(&Disk, Path::new(&path)).unwrap()
}

fn press(game: &mut Game, inputs: &str) {
    inputs.parse::<Inputs>().unwrap().frames().iter().for_each(|&input| game.tick(input));
}

#[test]
fn the_committed_replays_win_the_stages() {
    for replay in [1, 2, 3].map(winning_run) {
        let stage = stage(&replay.level);
        assert_eq!(stage.map.warnings, []);
        let mut world = stage.world();
        replay.inputs.frames().iter().for_each(|&input| _ = world.step(input));
        assert_eq!((world.progress(), world.phase().0), (Progress::Finished, Phase::Over));
        assert_eq!(world.bonuses().unwrap().score, 200 * (world.rings() + world.seconds()));
        assert_eq!(replay.special_stage_drift(Path::new(""), &world), None);
    }
}

#[test]
fn every_hero_is_drawn_in_his_own_way_in_every_stance() {
    let (replay, stage) = (winning_run(1), stage(SpecialStage::FIRST));
    let mut worlds: Vec<_> = Character::all()
        .iter()
        .map(|&character| StageWorld::new(stage.map.stage.clone(), stage.rules, character))
        .collect();
    let mut seen = Vec::new();
    for &input in replay.inputs.frames() {
        worlds.iter_mut().for_each(|world| _ = world.step(input));
        let stance = worlds[0].runner().stance;
        let lean = if let Stance::Running { lean, .. } = stance { lean } else { 0 };
        let situation = (worlds[0].phase().0, std::mem::discriminant(&stance), lean);
        if worlds[0].frame() > 30 && !seen.contains(&situation) {
            seen.push(situation);
            let mut frames = [(); 3].map(|()| Frame::new(View::Wide));
            worlds.iter().zip(&mut frames).for_each(|(world, frame)| stage.map.scenery.draw(world, frame));
            assert!(frames[0] != frames[1] && frames[1] != frames[2] && frames[0] != frames[2], "{situation:?}");
        }
    }
    assert!(seen.len() >= 12);
}

#[test]
fn it_pauses_steps_and_rewinds() {
    let mut session = StageSession::new(stage(SpecialStage::FIRST));
    let replay = winning_run(1);
    let (early, late) = replay.inputs.frames()[..700].split_at(500);
    early.iter().for_each(|&input| session.tick(input));
    let before = session.world().snapshot();
    late.iter().for_each(|&input| session.tick(input));
    (0..100).for_each(|_| session.rewind());
    assert_eq!((session.world().snapshot(), session.recording().0.frames()), (before, early));

    for (command, frame) in [(Command::Pause, 500), (Command::Step, 501), (Command::Pause, 506), (Command::Restart, 5)]
    {
        session.command(command);
        (0..5).for_each(|_| session.tick(Input::NONE));
        assert_eq!(session.world().frame(), frame);
    }
}

#[test]
fn the_lab_room_switches_the_swapped_lean() {
    let mut game = Game::lab("swapped_lean", Choices::default()).unwrap();
    assert_eq!(game.stage_session().unwrap().stage().map.warnings, []);
    press(&mut game, "330:- 3:R");
    let lean = |game: &Game| match game.stage_session().unwrap().world().runner().stance {
        Stance::Running { lean, .. } => lean,
        other => panic!("he is {other:?}"),
    };
    assert_eq!(lean(&game), -1);
    game.command(Command::NextRules);
    assert_eq!(lean(&game), 1);
    assert!(!game.leave());

    for (command, is_here) in
        [(Command::NextRoom, false), (Command::PreviousRoom, true), (Command::PreviousRoom, false)]
    {
        game.command(command);
        assert_eq!(game.place() == Some("Swapped lean"), is_here);
    }
}
