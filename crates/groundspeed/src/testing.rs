//! Small worlds for tests.

use crate::{Event, Events, Inputs, Layer, Level, LevelBuilder, Placement, Point, Rules, Setup, Terrain, Tile, World};

/// The first solid row of a yard.
pub(crate) const FLOOR: i32 = 768;
/// The centre of a player who stands on it.
pub(crate) const STANDING: i32 = FLOOR - 20;
/// Where he starts.
pub(crate) const START_X: i32 = 1000;
pub(crate) const PRESETS: [Rules; 5] = [Rules::S1, Rules::S2, Rules::CD, Rules::S3, Rules::SK];
/// For where `cd` goes its own way, which has tests of its own: in what is solid, and in leaving an idle player.
pub(crate) const PRESETS_BUT_CD: [Rules; 4] = [Rules::S1, Rules::S2, Rules::S3, Rules::SK];

/// A flat floor from x = 0 to 3072, and then a pit up to 4096.
pub(crate) struct Yard {
    pub level: LevelBuilder,
    pub setup: Setup,
}

impl Yard {
    pub fn new() -> Self {
        Self::with_terrain(|_| {})
    }

    pub fn with_terrain(change: impl FnOnce(&mut Terrain)) -> Self {
        let mut terrain = Terrain::new(256, 64);
        for (column, row) in (0..192).flat_map(|column| (48..52).map(move |row| (column, row))) {
            terrain.set(Layer::Front, column, row, Tile::FULL);
        }
        change(&mut terrain);
        Self { level: Level::builder(terrain).start(Point::new(START_X, STANDING)), setup: Setup::default() }
    }

    /// Adds an object, given as its kind and then its properties: `"spring strength=red flip_x"`.
    pub fn place(self, object: &str, x: i32, y: i32) -> Self {
        let mut words = object.split(' ');
        let new = Placement::new(words.next().unwrap(), Point::new(x, y)).unwrap();
        let placed =
            words.filter_map(|word| word.split_once('=')).fold(new, |it, (name, value)| it.set(name, value).unwrap());
        Self { level: self.level.place(placed.flip(object.contains(" flip_x"), object.contains(" flip_y"))), ..self }
    }

    pub fn start(self, x: i32, y: i32) -> Self {
        Self { level: self.level.start(Point::new(x, y)), ..self }
    }

    pub fn water(self, y: i32) -> Self {
        Self { level: self.level.water(y), ..self }
    }

    pub fn rings(self, rings: u16) -> Self {
        Self { setup: Setup { rings, ..self.setup }, ..self }
    }

    pub fn world(self, rules: Rules) -> World {
        World::with_setup(self.level.build().unwrap().into(), rules, &self.setup)
    }
}

impl World {
    /// Runs inputs such as `"30:R 1:J"`, and gives every event that they raised.
    pub(crate) fn play(&mut self, inputs: &str) -> Events {
        let mut all = Events::default();
        for &input in inputs.parse::<Inputs>().unwrap().frames() {
            self.step(input).iter().for_each(|event| all.raise(event));
        }
        all
    }

    /// Holds `buttons` until `event`, and gives the number of frames that took.
    pub(crate) fn play_until(&mut self, buttons: &str, event: Event) -> u32 {
        let input = format!("1:{buttons}").parse::<Inputs>().unwrap().frames()[0];
        (1..=40_000).find(|_| self.step(input).contains(event)).unwrap_or_else(|| panic!("no {event:?}"))
    }

    /// Where the objects called `kind` are, with their parts.
    pub(crate) fn places_of(&self, kind: &str) -> Vec<Point> {
        let mut places = Vec::new();
        self.objects(|object| places.extend((object.kind == kind).then_some(object.position)));
        places
    }
}
