//! Cases: a starting situation and button presses, for comparison with a recording of an original game.

pub(crate) mod layout;
mod project;
mod terrain;
mod time_zones;

use std::path::Path;
use std::sync::Arc;

use groundspeed::limits::OBJECTS;
use groundspeed::{Bounds, Character, Inputs, Level, LevelBuilder, Placement, Point, Rules, Setup, Shield, TimeZone};
use groundspeed_render::Scenery;
use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};

use crate::json::{self, in_field};
use crate::project::Art;
use crate::tiled::plain_word;
use crate::{Files, Problem};

const FORMAT: u32 = 1;

/// A case, ready to run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case {
    /// Its terrain and objects.
    pub level: Arc<Level>,
    /// The rules of the game that it was recorded in.
    pub rules: Rules,
    /// The situation before frame 0.
    pub setup: Setup,
    /// The buttons held in each frame.
    pub inputs: Inputs,
    art: Option<Art>,
}

impl Case {
    /// Its looks: those of the project that it names, or else its collision with a skin.
    pub fn scenery(&self) -> Scenery {
        self.art.as_ref().map_or_else(|| Scenery::from_terrain(&self.level), |art| art.scenery(self.level.bounds()))
    }
}

#[derive(Deserialize)]
struct CaseFile {
    rules: layout::Game,
    #[serde(default)]
    character: CharacterName,
    #[serde(default, deserialize_with = "word")]
    zone: String,
    act: Option<u8>,
    terrain: Option<String>,
    project: Option<project::Reference>,
    #[serde(default)]
    whole_act: bool,
    #[serde(default)]
    clock: Clock,
    inputs: String,
}

/// The fields of a case that is not a whole act.
#[derive(Deserialize)]
struct Situation {
    bounds: BoundsField,
    water_y: Option<i16>,
    #[serde(default, deserialize_with = "time_zones::one")]
    time_zone: Option<TimeZone>,
    start: Start,
    camera: Place,
    #[serde(default)]
    objects: Vec<layout::Entry>,
    #[serde(default)]
    rings: Vec<(i16, i16)>,
    #[serde(default)]
    roll_areas: Vec<[i16; 4]>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum CharacterName {
    #[default]
    Sonic,
    Tails,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum ShieldName {
    Normal,
    Fire,
    Lightning,
    Bubble,
}

#[derive(Deserialize)]
struct BoundsField {
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
}

#[derive(Deserialize)]
struct Place {
    x: i16,
    y: i16,
}

#[derive(Deserialize)]
struct Start {
    x: i16,
    y: i16,
    #[serde(default)]
    ground_speed: i16,
    #[serde(default)]
    rings_held: u16,
    shield: Option<ShieldName>,
}

#[derive(Default, Deserialize)]
struct Clock {
    frame: u32,
    vblank: u32,
    rng: u32,
}

/// The fields by which a case is told from a Tiled map saved as JSON.
#[derive(Deserialize)]
struct Signature {
    inputs: Option<IgnoredAny>,
    clock: Option<IgnoredAny>,
    /// Only a replay has it.
    simulation: Option<IgnoredAny>,
}

fn word<'de, D: Deserializer<'de>>(field: D) -> Result<String, D::Error> {
    String::deserialize(field).map(|word| plain_word(&word))
}

/// Whether the file at `path` is meant as a case. One that is damaged or cut short may still be.
pub fn is_case(files: &dyn Files, path: &Path) -> bool {
    json::read(files, path).is_ok_and(|text| match json::parse::<Signature>(path, &text, "case") {
        Ok(found) => found.inputs.is_some() || found.clock.is_some(),
        Err(_) => text.contains("\"format\"") && text.contains("\"rules\":"),
    })
}

/// Reads a case, and the terrain file or the level of a project that it names.
pub fn load_case(files: &dyn Files, path: &Path) -> Result<Case, Problem> {
    let text = json::read(files, path)?;
    if json::parse::<Signature>(path, &text, "case")?.simulation.is_some() {
        return Err(Problem::new(path, "this is a replay, not a level", "give it after --replay"));
    }
    let case: CaseFile = json::parse_versioned(path, &text, "case", FORMAT)?;
    let rules = case.rules().map_err(in_field(path, "rules"))?;
    let inputs = case.inputs.parse().map_err(in_field(path, "inputs"))?;
    if let Some(project) = case.project.as_ref().filter(|_| case.whole_act) {
        let act = project.open(files, path)?.load(files, &project.level)?;
        return Ok(Case { level: act.level, rules, setup: case.setup(act.setup), inputs, art: Some(act.art) });
    }
    let situation: Situation = json::parse(path, &text, "case")?;
    let (ground, art) = case.ground(files, path)?;
    let level = situation.level(ground, &case, path)?.into();
    Ok(Case { level, rules, setup: case.setup(situation.setup()), inputs, art })
}

/// Refuses too many objects and rings before the work of placing them.
pub(crate) fn check_count(count: usize, blame: impl FnOnce(String, String) -> Problem) -> Result<(), Problem> {
    if count > OBJECTS {
        return Err(blame(format!("it has {count} objects and rings"), format!("keep to {OBJECTS}")));
    }
    Ok(())
}

pub(crate) fn roll_area([left, top, right, bottom]: [i32; 4]) -> Result<Placement, groundspeed::Error> {
    let (width, height) = (right - left, bottom - top);
    Placement::new("roll_area", Point::new(left + width / 2, top + height / 2))?
        .set("width", &width.to_string())?
        .set("height", &height.to_string())
}

impl CaseFile {
    fn rules(&self) -> Result<Rules, groundspeed::Error> {
        let mut rules = self.rules.rules();
        if matches!(self.character, CharacterName::Tails) && !matches!(self.rules, layout::Game::S3) {
            rules = rules.with("air.flight", "false")?;
        }
        match (&*self.zone, self.act) {
            ("angel_island", Some(1)) => rules.with("ground.holds_to_buried_wall", "true"),
            _ => Ok(rules),
        }
    }

    fn ground(&self, files: &dyn Files, path: &Path) -> Result<(LevelBuilder, Option<Art>), Problem> {
        match (&self.project, &self.terrain) {
            (Some(project), _) => {
                let (level, art) = project.open(files, path)?.load_bare(files, &project.level)?;
                Ok((level, Some(art)))
            }
            (_, Some(name)) => Ok((
                Level::builder(terrain::load(files, &path.with_file_name("").join(name.replace('\\', "/")))?),
                None,
            )),
            _ => Err(Problem::new(path, "this case has no ground", "give it a \"terrain\" or a \"project\" field")),
        }
    }

    fn setup(&self, mut setup: Setup) -> Setup {
        setup.character = match self.character {
            CharacterName::Sonic => Character::Runner,
            CharacterName::Tails => Character::Flyer,
        };
        (setup.frame, setup.vblank, setup.seed) = (self.clock.frame, self.clock.vblank, self.clock.rng);
        setup
    }
}

impl Situation {
    fn level(&self, ground: LevelBuilder, case: &CaseFile, path: &Path) -> Result<Level, Problem> {
        check_count(self.objects.len() + self.rings.len() + self.roll_areas.len(), |fault, cure| {
            Problem::new(path, fault, cure)
        })?;
        let BoundsField { left, top, right, bottom } = self.bounds;
        let mut level = ground
            .bounds(Bounds { left, top, right, bottom })
            .start(Point::new(self.start.x.into(), self.start.y.into()));
        if let Some(y) = self.water_y {
            level = level.water(y.into());
        }
        for (index, entry) in self.objects.iter().enumerate() {
            let placed = entry
                .placement(case.rules, &case.zone, case.act)
                .map_err(|(fault, cure)| Problem::new(path, fault, cure));
            level = level.place(placed.map_err(|problem| problem.at(format!("object {}", index + 1)))?);
        }
        for &(x, y) in &self.rings {
            level =
                level.place(Placement::new("ring", Point::new(x.into(), y.into())).map_err(in_field(path, "rings"))?);
        }
        for area in &self.roll_areas {
            level = level.place(roll_area(area.map(i32::from)).map_err(in_field(path, "roll_areas"))?);
        }
        level = layout::animals(level, case.rules, &case.zone).map_err(in_field(path, "zone"))?;
        level.build().map_err(|error| Problem::new(path, error.fault(), error.cure()))
    }

    fn setup(&self) -> Setup {
        let mut setup = Setup::default();
        (setup.ground_speed, setup.rings) = (self.start.ground_speed, self.start.rings_held);
        setup.camera = Some(Point::new(self.camera.x.into(), self.camera.y.into()));
        setup.shield = self.start.shield.map(|name| match name {
            ShieldName::Normal => Shield::Normal,
            ShieldName::Fire => Shield::Fire,
            ShieldName::Lightning => Shield::Lightning,
            ShieldName::Bubble => Shield::Bubble,
        });
        (setup.preloaded, setup.time_zone) = (false, self.time_zone);
        setup
    }
}
