//! The lab's rooms for quirks.

use groundspeed::{Input, Inputs};
use groundspeed_formats::standard_kinds;
use groundspeed_game::{Choices, Command, Game, lab_rooms};
use groundspeed_render::{Frame, View};

fn hint_and_demo(game: &Game) -> (Option<String>, Option<Inputs>) {
    let of_stage = game.stage_session().map(|it| (it.stage().map.hint.clone(), it.stage().map.demo.clone()));
    of_stage.or(game.session().map(|it| (it.act().hint.clone(), it.act().demo.clone()))).unwrap()
}

/// Each picture of the room's demo, once the lab's news has gone and without its label that says on or off.
fn pictures_of_demo(game: &mut Game) -> Vec<Vec<u32>> {
    const COLUMNS: usize = 256;
    (0..300).for_each(|_| game.tick(Input::NONE));
    game.command(Command::Restart);
    let (demo, mut frame) = (hint_and_demo(game).1.unwrap(), Frame::new(View::Classic));
    let picture = |inputs: &[Input]| {
        inputs.iter().for_each(|&input| game.tick(input));
        game.draw(&mut frame, &[]);
        frame.pixels().chunks(frame.width() as usize).flat_map(|row| &row[..COLUMNS]).copied().collect()
    };
    demo.frames().chunks(15).map(picture).collect()
}

#[test]
fn every_quirk_can_be_seen_in_its_room_and_switched_off_and_on() {
    for room in lab_rooms().into_iter().skip(standard_kinds().len()) {
        let mut game = Game::lab(room, Choices::default()).unwrap();
        assert!(hint_and_demo(&game).0.is_some(), "{room} has a hint");
        let on = pictures_of_demo(&mut game);
        game.command(Command::NextRules);
        assert!(pictures_of_demo(&mut game) != on, "{room} looks the same with its quirk off");
        game.command(Command::NextRules);
        assert!(pictures_of_demo(&mut game) == on, "{room} does not switch back");
    }
}
