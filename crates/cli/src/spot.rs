//! Which level of a game or a project to open, and where in a level to start.

use clap::Args;
use groundspeed::{Point, Terrain, Tile};
use groundspeed_formats::Replay;
use groundspeed_game::Act;

const FURTHEST: i32 = Terrain::MAX_TILES as i32 * Tile::SIZE;

#[derive(Args, Clone, Default, PartialEq, Eq)]
pub struct Spot {
    /// The level to open in a game or a SonLVL project: its name, or a part that fits no other
    #[arg(long = "level", value_name = "NAME")]
    pub name: Option<String>,
    /// Start with the player's centre here, in pixels; 0x marks hexadecimal
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    pub at: Option<Point>,
}

impl Spot {
    /// That at which `act` was opened, with the whole of its name.
    pub fn of(act: &Act) -> Self {
        Self { name: act.project_level.clone(), at: act.setup.start }
    }

    /// Takes from a replay what the command line does not say.
    pub fn or_from(&self, replay: Option<&Replay>) -> Self {
        let name = self.name.clone().or_else(|| replay?.project_level.clone());
        Self { name, at: self.at.or_else(|| replay?.start) }
    }
}

pub fn point(text: &str) -> Result<Point, String> {
    let number = |text: &str| {
        let text = text.trim().to_lowercase();
        let number = text.strip_prefix("0x").map_or_else(|| text.parse(), |digits| i32::from_str_radix(digits, 16));
        number.ok().filter(|number| (-FURTHEST..=FURTHEST).contains(number))
    };
    let point = text.split_once(',').and_then(|(x, y)| Some(Point::new(number(x)?, number(y)?)));
    point.ok_or_else(|| format!("give two whole numbers up to {FURTHEST} with a comma between, such as 4200,640"))
}
