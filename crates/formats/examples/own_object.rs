//! An object written in Rust, and placed by a Tiled map: `cargo run -p groundspeed-formats --example own_object`.

use groundspeed::custom::{Actor, Behaviour, Figure, Touch};
use groundspeed::{Error, Input, Kind, Rules, Sprite, Values, World};
use groundspeed_formats::{Bundle, load_map_with};

/// A pad that throws the player up, a number of times, and then breaks.
struct Trampoline;

impl Behaviour for Trampoline {
    fn update(&self, me: &mut Actor) -> Result<(), Error> {
        me.set_touch(Touch::Trigger);
        Ok(())
    }

    fn touched(&self, me: &mut Actor) -> Result<(), Error> {
        if me.player().y_speed < 0 {
            return Ok(());
        }
        me.launch_player(0, -8 * 256);
        me.set("used", me.get("used")? + 1)?;
        if me.get("used")? == me.get("bounces")? {
            me.destroy();
        }
        me.sound("boing")
    }

    fn draw(&self, me: &Figure, add: &mut dyn FnMut(Sprite)) -> Result<(), Error> {
        add(me.sprite("trampoline", "idle")?);
        Ok(())
    }
}

fn trampoline() -> Result<Kind, Error> {
    let kind = Kind::custom("trampoline", Trampoline)?
        .size(32, 16)
        .property("bounces", Values::Number(1, 9), "1", "The throws that it lasts for.")?
        .variable("used", Values::Number(0, 9), "0")?
        .sound("boing")?;
    Ok(kind.build())
}

const MAP: &str = r#"<map width="40" height="20" tilewidth="16" tileheight="16"><objectgroup>
  <object type="ground" x="0" y="288" width="640" height="32"/>
  <object type="start" x="100" y="268"/>
  <object type="trampoline" x="100" y="280"><properties><property name="bounces" value="3"/></properties></object>
</objectgroup></map>"#;

/// What is heard in ten seconds.
fn play() -> Result<Vec<String>, Box<dyn std::error::Error>> {
    let mut files = Bundle::default();
    files.insert("level.tmx", MAP);
    let map = load_map_with(&files, "level.tmx".as_ref(), &[trampoline()?])?;
    let (mut world, mut heard) = (World::new(map.level.into(), Rules::S2), Vec::new());
    for _ in 0..600 {
        let events = world.step(Input::NONE);
        heard.extend(world.level().sounds(events).map(|sound| format!("{sound} in frame {}", world.frame())));
    }
    world.fault().map_or(Ok(heard), |fault| Err(fault.error.into()))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    play()?.iter().for_each(|sound| println!("{sound}"));
    Ok(())
}

#[test]
fn it_throws_the_player_as_often_as_the_map_says() {
    assert_eq!(play().unwrap().iter().filter(|sound| sound.starts_with("boing")).count(), 3);
}
