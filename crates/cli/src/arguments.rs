//! The command line. The comments here are its help.

mod making;
mod solve;
mod study;
mod video;

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use groundspeed::{Inputs, Rules};
use groundspeed_formats::Problem;
use groundspeed_game::{Cast, Choices, RuleChange, lab_rooms};
use groundspeed_render::View;
pub use making::{CopyArt, Generate, New, Tiled};
pub use solve::Solve;
pub use study::{Export, Map, Timing, Verify};

use crate::spot::Spot;

const EXAMPLES: &str = "\
Examples:
  groundspeed                                    play the bundled game
  groundspeed new mygame                         start a game of your own
  groundspeed play mygame --level 1              play it, and see each save at once
  groundspeed play hills.tmx --rules s1          play your own level
  groundspeed run hills.tmx --inputs \"90:R 8:RJ\" --screenshot jump.png
  groundspeed play bundled:special-1             play the special stage
  groundspeed check hills.tmx
  groundspeed play SonLVL.ini --level \"hill 1\"   play a level of a disassembly project
  groundspeed lab spring                         try an object under each game's rules";

/// A frame-exact engine for classic 16-bit momentum platformers. With no command, it opens the title screen.
#[derive(Parser)]
#[command(name = "groundspeed", version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Make a small game to start from, with a level, an enemy, art and a Tiled project
    New(New),
    /// Bring a game's Tiled project up to date with its scripts and its art, or give it one
    Tiled(Tiled),
    /// Play a game or a level in a window, and reload it when you save
    #[command(after_help = crate::window::keys_help(false))]
    Play(Play),
    /// Try each object and each quirk in a room of its own, and switch rules while you play
    #[command(after_help = crate::window::keys_help(true))]
    Lab(Lab),
    /// Run a level or a case without a display, and write what happened
    Run(Run),
    /// Compare a run with a trace, and show the first difference
    Verify(Verify),
    /// Draw a whole level with its objects, and optionally its collision and a replay's path
    Map(Map),
    /// Search for a fast route to the goal or to a place, and save it as a replay
    Solve(Solve),
    /// Write a game as a web site or a folder that runs by itself, or a replay as a BizHawk movie
    Export(Export),
    /// List a level's errors and warnings, and how many of a project's objects groundspeed has
    Check(Check),
    /// List the levels of a SonLVL project
    Levels(Levels),
    /// Save a generated level as a Tiled map. To play one, give its name to any other command
    Generate(Generate),
    /// Measure how many frames a second the simulation runs, on one thread
    Bench(Bench),
    /// List the built-in sprite sheets, or copy some into a game as a starting point for your own
    Art(CopyArt),
    /// Print every rule's value under each preset, side by side
    Rules(ListRules),
    /// Print a script that completes these commands in your shell
    Completions(Completions),
}

#[derive(Args, Default)]
pub struct Play {
    /// A game's folder or file, a Tiled map (TMX or JSON), a SonLVL project or a case [default: the bundled act]
    pub level: Option<PathBuf>,
    #[command(flatten)]
    pub spot: Spot,
    #[command(flatten)]
    pub style: Style,
    /// Watch a replay or a BizHawk movie. Where it ends, the keys take over
    #[arg(long, value_name = "FILE")]
    pub replay: Option<PathBuf>,
    #[command(flatten)]
    pub timing: Timing,
    /// Save a replay of this level: your latest finish or, if there is none, your last attempt
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Start in full screen
    #[arg(long)]
    pub fullscreen: bool,
    #[command(flatten)]
    pub picture: Picture,
}

impl Play {
    pub fn script(&self) -> Script {
        let (level, replay) = (self.level.clone(), self.replay.clone());
        Script {
            level,
            spot: self.spot.clone(),
            inputs: None,
            replay,
            timing: self.timing.clone(),
            style: self.style.clone(),
        }
    }
}

#[derive(Args)]
pub struct Lab {
    /// The object or quirk whose room to start in
    #[arg(value_parser = room(), ignore_case = true)]
    pub room: Option<&'static str>,
    #[command(flatten)]
    pub style: Style,
    /// Start in full screen
    #[arg(long)]
    pub fullscreen: bool,
}

#[derive(Args, Clone, Default)]
pub struct Style {
    /// Which game to move as [default: the replay's or the level's own choice, or s2]
    #[arg(long, value_parser = preset(), ignore_case = true)]
    rules: Option<Rules>,
    /// Change one rule, such as roll.spin_dash=true; `groundspeed rules` lists them. Repeat it for more
    #[arg(long = "rule", value_name = "NAME=VALUE")]
    changes: Vec<RuleChange>,
    /// Who to play as: a character of the game, such as Pango, Fig or Sorrel, or the first with the moves of the runner
    /// (sonic), the flyer (tails) or the glider (knuckles) [default: the replay's or the case's own choice, or the first]
    #[arg(long, value_name = "NAME")]
    character: Option<String>,
    /// Add a second character, who follows by himself or answers a second pad
    #[arg(long)]
    follower: bool,
}

impl Style {
    /// The choices, unless they name someone who is not in `cast`.
    pub fn choices_among(&self, cast: &Cast) -> Result<Choices, Problem> {
        self.character.as_deref().map(|name| cast.named(name)).transpose()?;
        Ok(self.choices())
    }

    pub fn choices(&self) -> Choices {
        let mut choices = Choices::default();
        (choices.rules, choices.changes, choices.hero) = (self.rules, self.changes.clone(), self.character.clone());
        choices.follower = self.follower;
        choices
    }
}

#[derive(Args, Default)]
pub struct Picture {
    /// Show 400x224 pixels instead of 320x224; play is the same
    #[arg(long)]
    pub wide: bool,
}

impl Picture {
    pub fn view(&self) -> View {
        if self.wide { View::Wide } else { View::Classic }
    }
}

/// What to run, and with which inputs.
#[derive(Args)]
pub struct Script {
    /// A game's folder or file, a Tiled map (TMX or JSON), a SonLVL project, a case or bundled:NAME [default: the level that the replay names]
    #[arg(value_name = "LEVEL_OR_CASE", required_unless_present = "replay")]
    pub level: Option<PathBuf>,
    #[command(flatten)]
    pub spot: Spot,
    /// Runs of COUNT:BUTTONS, from U D L R J, or - for none: "30:R 8:RJ"; a second pad's follow a +, as in 8:R+J [default: a case's own]
    #[arg(long, conflicts_with = "replay")]
    pub inputs: Option<Inputs>,
    /// Take the inputs, the rules and the character from a replay file, or the inputs from a BizHawk movie (.bk2)
    #[arg(long, value_name = "FILE")]
    pub replay: Option<PathBuf>,
    #[command(flatten)]
    pub timing: Timing,
    #[command(flatten)]
    pub style: Style,
}

#[derive(Args)]
pub struct Run {
    #[command(flatten)]
    pub script: Script,
    /// Write the player's state after each frame, as CSV
    #[arg(long, value_name = "T.csv")]
    pub trace: Option<PathBuf>,
    /// Write each object's place after each frame, as CSV
    #[arg(long, value_name = "O.csv")]
    pub objects: Option<PathBuf>,
    /// Write a picture of the last frame, as PNG
    #[arg(long, value_name = "S.png")]
    pub screenshot: Option<PathBuf>,
    /// Write the music and the effects of every frame, as WAV
    #[arg(long, value_name = "A.wav")]
    pub audio: Option<PathBuf>,
    /// Draw sensors, hitboxes, solid boxes, triggers and speeds over the screenshot
    #[arg(long, requires = "screenshot")]
    pub overlay: bool,
    #[command(flatten)]
    pub video: video::Video,
    /// Save the run as a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub picture: Picture,
}

#[derive(Args)]
pub struct Check {
    /// A Tiled map (TMX or JSON) or a case; or a game's folder or file, or a SonLVL project: all of its levels unless one is named
    pub level: PathBuf,
    #[command(flatten)]
    pub spot: Spot,
    /// Also search, for up to 30 seconds, for a route that shows that the level can be finished
    #[arg(long)]
    pub solve: bool,
}

#[derive(Args)]
pub struct Levels {
    /// The file that SonLVL opens
    #[arg(value_name = "PROJECT.ini")]
    pub project: PathBuf,
}

#[derive(Args)]
pub struct Bench {
    #[command(flatten)]
    pub script: Script,
    /// Replay the inputs from the start, again and again, until this many frames have run
    /// [default: 10000000, or 20000 with --draw]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub frames: Option<u64>,
    /// Also draw every frame, at 320x224
    #[arg(long)]
    pub draw: bool,
    /// Print the nanoseconds that a snapshot and a restore take, and a world's bytes, as JSON
    #[arg(long, conflicts_with = "draw")]
    pub state: bool,
}

#[derive(Args)]
pub struct ListRules {
    /// Show only the rules whose names contain this, each with its meaning
    #[arg(value_name = "PART_OF_NAME")]
    pub part: Option<String>,
}

#[derive(Args)]
pub struct Completions {
    /// The shell that you use
    pub shell: clap_complete::Shell,
}

fn room() -> impl TypedValueParser<Value = &'static str> {
    let spellings = |room: &'static str| PossibleValue::new(room).aliases(["-", " "].map(|gap| room.replace('_', gap)));
    PossibleValuesParser::new(lab_rooms().into_iter().map(spellings)).try_map(move |typed| {
        lab_rooms().into_iter().find(|room| spellings(room).matches(&typed, true)).ok_or("there is no such room")
    })
}

fn preset() -> impl TypedValueParser<Value = Rules> {
    PossibleValuesParser::new(Rules::preset_names()).try_map(|name| Rules::preset(&name))
}
