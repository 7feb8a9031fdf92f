//! Someone to play as, and how menus draw him.

use std::sync::{Arc, OnceLock};

use groundspeed::{Character, Rules};
use groundspeed_formats::GameCharacter;
use groundspeed_render::{Art, Flip, Frame};

/// One of a game's characters, with his looks. Clones share them.
#[derive(Clone, Debug)]
pub struct Hero {
    shared: Arc<Shared>,
    changes_rules: bool,
}

#[derive(Debug)]
struct Shared {
    character: GameCharacter,
    follower: Option<GameCharacter>,
    game_art: Art,
    art: OnceLock<Art>,
}

impl Hero {
    pub(crate) fn new(character: GameCharacter, follower: Option<GameCharacter>, game_art: Art) -> Self {
        Self { shared: Arc::new(Shared { character, follower, game_art, art: OnceLock::new() }), changes_rules: true }
    }

    /// His name.
    pub fn name(&self) -> &str {
        &self.character().name
    }

    /// His set of moves.
    pub fn moves(&self) -> Character {
        self.character().moves
    }

    /// What a replay or a record has to call him. The bundled heroes are known by their moves alone.
    #[doc(hidden)]
    pub fn own_name(&self) -> Option<String> {
        let is_bundled = GameCharacter::bundled().iter().any(|it| (&*it.name, it.moves) == (self.name(), self.moves()));
        (!is_bundled).then(|| self.name().to_owned())
    }

    pub(crate) fn character(&self) -> &GameCharacter {
        &self.shared.character
    }

    /// The same hero, who takes the rules as they come.
    pub(crate) fn plain(&self) -> Self {
        Self { changes_rules: false, ..self.clone() }
    }

    pub(crate) fn applied_to(&self, rules: Rules) -> Rules {
        let changes = self.character().rules.iter().filter(|_| self.changes_rules);
        changes.fold(rules, |rules, (name, value)| rules.with(name, value).unwrap_or(rules))
    }

    /// The game's art, with him as the player.
    pub(crate) fn art(&self) -> &Art {
        let Shared { character, follower, game_art, art } = &*self.shared;
        let cast = |art: Art, it: &GameCharacter| art.starring(it.moves, &it.sheet, it.portrait.as_deref());
        art.get_or_init(|| follower.iter().chain([character]).fold(game_art.clone(), cast))
    }

    fn draw_sprite(&self, sheet: &str, animation: &str, age: u32, at: (i32, i32), frame: &mut Frame) {
        let before = frame.art().clone();
        frame.use_art(self.art());
        frame.draw_sprite(sheet, animation, age, at, Flip::NONE);
        frame.use_art(&before);
    }

    /// Draws him with his feet just above the row `floor`.
    pub(crate) fn draw(&self, pose: &str, age: u32, (x, floor): (i32, i32), frame: &mut Frame) {
        let height = match (pose, self.moves()) {
            ("roll", _) => 15,
            ("fly" | "swim" | "glide" | "climb", _) => 21,
            (_, Character::Flyer) => 16,
            _ => 20,
        };
        self.draw_sprite(Art::sheet_for(self.moves()), pose, age, (x, floor - height), frame);
    }

    pub(crate) fn draw_icon(&self, at: (i32, i32), frame: &mut Frame) {
        let icon = match self.moves() {
            Character::Flyer => "life_flyer",
            Character::Glider => "life_glider",
            _ => "life",
        };
        self.draw_sprite("hud", icon, 0, at, frame);
    }

    /// With no `age`, it holds still.
    pub(crate) fn draw_portrait(&self, age: Option<u32>, corner: (i32, i32), frame: &mut Frame) {
        let animation = format!("{}{}", Art::sheet_for(self.moves()), if age.is_some() { "" } else { "_still" });
        self.draw_sprite("portraits", &animation, age.unwrap_or(0), corner, frame);
    }
}
