//! What someone who edits a level relies on: reloading, starting anywhere, and the count of slots.

use std::path::Path;

use groundspeed::{Input, Point, Rules};
use groundspeed_formats::{Bundle, Problem};
use groundspeed_game::{Act, Command, Game, Session};
use groundspeed_render::{Frame, View};

/// A floor 4000 pixels long with its top at `floor`, and a marker at each of `markers`.
fn act(floor: i32, markers: impl IntoIterator<Item = i32>) -> Act {
    let markers: String = markers.into_iter().map(|x| format!(r#"<object type="marker" x="{x}" y="200"/>"#)).collect();
    let map = format!(
        r#"<map orientation="orthogonal" width="250" height="40" tilewidth="16" tileheight="16"><objectgroup>
        <object x="0" y="{floor}" width="4000" height="64"/><object type="start" x="64" y="280"/>{markers}
        </objectgroup></map>"#
    );
    let mut files = Bundle::default();
    files.insert("level.tmx", map);
    Act::open(&files, Path::new("level.tmx")).unwrap()
}

fn running() -> Session {
    let mut session = Session::new(act(300, []), Vec::new());
    session.command(Command::Restart);
    (0..90).for_each(|_| session.tick(Input::RIGHT));
    session
}

#[test]
fn a_reload_keeps_the_player_and_changes_the_ground_and_the_objects() {
    let mut session = running();
    let before = session.world().player();
    session.reload(act(400, [300]), Vec::new());
    assert_eq!(session.world().player(), before);
    let mut kinds = Vec::new();
    session.world().objects(|object| kinds.push(object.kind));
    assert_eq!(kinds, ["marker"]);
    (0..60).for_each(|_| session.tick(Input::NONE));
    assert_eq!(session.world().player().position.y, before.position.y + 100);
}

#[test]
fn nothing_is_recorded_from_a_reload_to_the_next_start() {
    let mut session = running();
    session.reload(act(400, []), Vec::new());
    session.tick(Input::RIGHT);
    assert!(session.recording().is_none());
    session.command(Command::Restart);
    session.tick(Input::LEFT);
    assert_eq!(session.recording().unwrap().0.to_string(), "1:L");
}

#[test]
fn a_broken_save_shows_until_a_good_one() {
    let mut game = Game::from(running());
    let bottom_row = |game: &mut Game| {
        let mut frame = Frame::new(View::Classic);
        game.draw(&mut frame, &[]);
        frame.pixels()[223 * 320..].to_vec()
    };
    let clear = bottom_row(&mut game);
    game.report_reload(&Err(Problem::new("level.tmx", "it is broken", "mend it")));
    assert_ne!(bottom_row(&mut game), clear);
    game.report_reload(&Ok(()));
    assert_eq!(bottom_row(&mut game), clear);
}

#[test]
fn a_start_outside_the_level_gets_a_warning() {
    let warnings = |x, y| act(300, []).starting_at(Point::new(x, y), Path::new("level.tmx")).warnings.len();
    let usual = act(300, []).warnings.len();
    assert_eq!([warnings(3000, 100), warnings(4100, 100), warnings(3000, 900)], [usual, usual + 1, usual + 1]);
}

#[test]
fn slots_run_out_where_a_crowd_is_in_reach() {
    let under = |rules| {
        let mut act = act(300, 2000..2100);
        act.rules = rules;
        act.slot_use()
    };
    let (tight, roomy) = (under(Rules::S1), under(Rules::S2));
    assert_eq!([(tight.slots, tight.most), (roomy.slots, roomy.most)], [(96, 96), (112, 100)]);
    let stretches: Vec<_> = tight.full.iter().map(|(from, to)| (from.x, to.x)).collect();
    assert_eq!((stretches, roomy.full), (vec![(1536 + 152, 2048 + 152)], vec![]));
}
