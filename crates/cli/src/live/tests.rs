use std::fs;

use groundspeed::{Input, World};
use groundspeed_game::{Choices, Screen};
use groundspeed_render::{Frame, View, bundled_file};
use tempfile::TempDir;

use super::*;
use crate::open::{Content, Opened, open};

fn map(floor: i32) -> String {
    format!(
        r#"<map orientation="orthogonal" width="80" height="28" tilewidth="16" tileheight="16"><objectgroup>
        <object x="0" y="{floor}" width="1280" height="64"/><object type="start" x="64" y="280"/>
        <object type="signpost" x="900" y="276"/></objectgroup></map>"#
    )
}

fn game_file(zone: &str, acts: &str) -> String {
    format!(r#"{{"format": 1, "title": "A", "zones": [{{"name": "{zone}", "acts": [{acts}]}}]}}"#)
}

const BOTH: &str = r#""1.tmx", "2.tmx""#;

struct Maker {
    folder: TempDir,
    live: LiveGame,
    game: Game,
}

impl Maker {
    /// Some way into the first of two acts.
    fn playing() -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in [("game.json", game_file("Hills", BOTH)), ("1.tmx", map(300)), ("2.tmx", map(310))] {
            fs::write(folder.path().join(name), text).unwrap();
        }
        let Ok(Opened { path, files, content: Content::Game(campaign) }) =
            open(&WatchedDisk::default(), folder.path(), None)
        else {
            panic!("the game does not open")
        };
        let live = LiveGame::new(path, files, &campaign).unwrap();
        let mut maker = Self { folder, live, game: Game::new(campaign, Choices::default()) };
        maker.game.skip_to_act(0);
        maker.hold(Input::RIGHT, 60).hold(Input::NONE, 90);
        maker
    }

    fn hold(&mut self, input: Input, frames: usize) -> &mut Self {
        (0..frames).for_each(|_| self.game.tick(input));
        self
    }

    fn save(&mut self, name: &str, contents: impl AsRef<[u8]>) -> Result<(), String> {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.with_file_name("")).unwrap();
        // Two saves in a test can share a tick of the file system's clock.
        let before = path.metadata().and_then(|it| it.modified());
        fs::write(&path, contents).unwrap();
        if let Ok(before) = before {
            let file = fs::File::options().write(true).open(&path).unwrap();
            file.set_modified(before + std::time::Duration::from_secs(2)).unwrap();
        }
        assert_eq!([(); 2].map(|()| self.live.files.has_settled()), [false, true], "{name} is not watched");
        self.live.reload(&mut self.game).map_err(|problem| problem.to_string())
    }

    fn world(&self) -> &World {
        self.game.session().unwrap().world()
    }

    fn picture(&mut self) -> Frame {
        let mut frame = Frame::new(View::Classic);
        self.game.draw(&mut frame, &[]);
        frame
    }
}

#[test]
fn a_saved_map_or_game_file_shows_with_the_player_where_he_was() {
    let mut maker = Maker::playing();
    let (before, picture) = (maker.world().player(), maker.picture());
    assert!(before.position.x > 150);
    maker.save("1.tmx", map(340)).unwrap();
    assert_ne!(maker.picture().pixels(), picture.pixels());
    maker.save("game.json", game_file("Dales", r#""2.tmx", "1.tmx""#)).unwrap();
    assert_eq!((maker.world().player(), maker.game.place()), (before, Some("Dales")));
    assert_eq!(maker.hold(Input::NONE, 60).world().player().position.y, before.position.y + 40);
}

#[test]
fn play_goes_on_into_the_last_good_version_of_a_broken_act() {
    let mut maker = Maker::playing();
    let problem = maker.save("2.tmx", "<map>\n<layer></map>").unwrap_err();
    assert!(problem.contains("2.tmx, line 2"), "{problem}");
    assert_eq!(maker.save("1.tmx", map(304)), Err(problem));
    while maker.game.session().unwrap().act().number == Some(1) {
        assert_ne!(maker.hold(Input::RIGHT, 10).game.screen(), Screen::Problem);
    }
    assert_eq!(maker.hold(Input::NONE, 30).world().player().position.y, 290);
    maker.save("2.tmx", map(320)).unwrap();
    assert_eq!(maker.hold(Input::NONE, 30).world().player().position.y, 300);
}

#[test]
fn an_act_that_is_taken_out_gives_way_and_a_missing_one_is_waited_for() {
    let mut maker = Maker::playing();
    assert!(maker.save("game.json", game_file("Hills", r#""3.tmx""#)).unwrap_err().contains("3.tmx"));
    maker.save("3.tmx", map(320)).unwrap();
    assert_eq!(maker.world().player().position, groundspeed::Point::new(64, 300));
}

#[test]
fn a_new_tune_is_taken_up() {
    let mut maker = Maker::playing();
    assert!(maker.game.cues().music.is_some());
    maker.save("music/meadow.xm", bundled_file("music/boss.xm").unwrap()).unwrap();
    let [rest, next] = [(); 2].map(|()| maker.game.cues());
    assert!(rest.music.is_none() && next.music.is_some());
    assert_eq!(next.own.unwrap().tunes().collect::<Vec<_>>(), ["meadow"]);
}

#[test]
fn ground_that_rises_round_the_player_lifts_him() {
    let mut maker = Maker::playing();
    for floor in [284, 240] {
        maker.save("1.tmx", map(floor)).unwrap();
        assert_eq!(maker.hold(Input::NONE, 30).world().player().position.y, floor - 20);
    }
}

#[test]
fn the_heros_new_figures_and_moves_are_taken_up_where_he_stands() {
    let mut maker = Maker::playing();
    let x = maker.world().player().position.x;
    let with = |hero: &str| game_file("Hills", BOTH).replacen('{', &format!(r#"{{"characters": [{hero}], "#), 1);
    maker.save("game.json", with(r#"{"name": "Pip", "figures": {"jump": 9}}"#)).unwrap();
    assert_eq!(maker.hold(Input::JUMP, 1).world().player().y_speed, -9 * 256);
    maker.hold(Input::NONE, 120).save("game.json", with(r#"{"name": "Moth", "moves": "flyer"}"#)).unwrap();
    let player = maker.hold(Input::NONE, 30).world().player();
    assert_eq!((player.character, player.position.x, player.position.y), (groundspeed::Character::Flyer, x, 284));
    assert_eq!(maker.game.session().unwrap().act().hero().name(), "Moth");
}
