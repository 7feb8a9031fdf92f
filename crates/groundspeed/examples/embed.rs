//! The simulation inside another program's game loop: `cargo run -p groundspeed --example embed`.
//!
//! The host here draws 25 times a second, as text. Yours would read a pad and draw pictures.

use std::time::Duration;

use groundspeed::{Error, Event, Input, Layer, Level, Placement, Point, Progress, Rules, Terrain, Tile, World};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
const PIXELS_PER_LETTER: i32 = 8;

struct Host {
    world: World,
    /// Time that has passed and that the world has yet to live through.
    owed: Duration,
    chimes: u32,
}

impl Host {
    fn new() -> Result<Self, Error> {
        let mut terrain = Terrain::new(100, 16);
        (0..100).for_each(|column| terrain.set(Layer::Front, column, 15, Tile::FULL));
        let level = Level::builder(terrain)
            .start(Point::new(64, 220))
            .place(Placement::new("ring", Point::new(300, 220))?.set("count", "5")?)
            .place(Placement::new("signpost", Point::new(1000, 216))?)
            .build()?;
        Ok(Self { world: World::new(level.into(), Rules::S2), owed: Duration::ZERO, chimes: 0 })
    }

    /// The world always steps by a sixtieth of a second, however often the host draws.
    fn update(&mut self, elapsed: Duration, buttons: Input) {
        self.owed += elapsed;
        while let Some(left) = self.owed.checked_sub(FRAME) {
            self.owed = left;
            let events = self.world.step(buttons);
            self.chimes += u32::from(events.contains(Event::Ring));
        }
    }

    /// The world says what to draw, by name, and has no art of its own.
    fn draw(&self) -> String {
        let mut row = ['_'; 40];
        let mut put = |at: Point, letter| {
            let column = usize::try_from((at.x - self.world.camera().x).div_euclid(PIXELS_PER_LETTER));
            column.ok().and_then(|column| row.get_mut(column)).into_iter().for_each(|place| *place = letter);
        };
        self.world.sprites(|sprite| put(sprite.position, if sprite.sheet == "ring" { 'o' } else { '|' }));
        put(self.world.player().position, '@');
        String::from_iter(row)
    }
}

fn play(mut show: impl FnMut(String)) -> Result<Host, Error> {
    let mut host = Host::new()?;
    while host.world.progress() == Progress::Playing {
        host.update(Duration::from_millis(40), Input::RIGHT);
        show(host.draw());
    }
    Ok(host)
}

fn main() -> Result<(), Error> {
    let host = play(|picture| println!("{picture}"))?;
    println!("Finished in {} frames, with {} chimes.", host.world.time(), host.chimes);
    Ok(())
}

#[test]
fn the_player_is_drawn_takes_every_ring_and_finishes() {
    let mut pictures = Vec::new();
    let host = play(|picture| pictures.push(picture)).unwrap();
    assert_eq!((host.world.progress(), host.chimes), (Progress::Finished, 5));
    assert!(pictures.iter().any(|picture| picture.contains('@') && picture.contains("o__o")));
}
