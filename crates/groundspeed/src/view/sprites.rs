//! The things to draw, by name.

use crate::follower::Follower;
use crate::object::Body;
use crate::objects::ring;
use crate::rules::RingStore;
use crate::{Character, Level, Name, Point, Rules, VIEW_WIDTH, World};

/// Rings are listed this far to each side of the view, for pictures that are wider than it.
const WIDE_MARGIN: i32 = 128;

/// Something to draw, by name. The simulation knows no art.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sprite {
    /// The name of a sprite sheet.
    pub sheet: Name,
    /// The name of an animation in it.
    pub animation: Name,
    /// Frames since that animation began.
    pub age: u32,
    /// Where the sheet's origin goes.
    pub position: Point,
    /// Mirrored left to right.
    pub flip_x: bool,
    /// Mirrored top to bottom.
    pub flip_y: bool,
    /// Drawn over the player, not behind him.
    pub in_front: bool,
    /// The row of the level from which it is cut off, if it is sinking into the ground.
    pub hidden_from: Option<i32>,
}

impl Sprite {
    pub(crate) fn new(sheet: &'static str, animation: &'static str, position: Point, age: u32) -> Self {
        let (sheet, animation) = (sheet.into(), animation.into());
        Self { sheet, animation, age, position, flip_x: false, flip_y: false, in_front: false, hidden_from: None }
    }

    /// At an object's place, with its flips and its age.
    pub(crate) fn of(body: &Body, sheet: &'static str, animation: &'static str) -> Self {
        Self {
            flip_x: body.flip_x,
            flip_y: body.flip_y,
            ..Self::new(sheet, animation, body.position(), body.age.into())
        }
    }

    pub(crate) fn aged(self, age: impl Into<u32>) -> Self {
        Self { age: age.into(), ..self }
    }

    pub(crate) fn moved(self, x: i32, y: i32) -> Self {
        Self { position: self.position.offset(x, y), ..self }
    }

    pub(crate) fn flipped(self, flip_x: bool, flip_y: bool) -> Self {
        Self { flip_x, flip_y, ..self }
    }

    pub(crate) fn in_front(self) -> Self {
        Self { in_front: true, ..self }
    }
}

/// What an object draws on.
pub(crate) struct Canvas<'a> {
    pub level: &'a Level,
    pub rules: &'a Rules,
    pub camera: Point,
    /// The level's frame counter, for things that move in step.
    pub frame: u32,
    /// Nothing should blink or flash.
    pub steady: bool,
    leader: Character,
    visit: &'a mut dyn FnMut(Sprite),
}

impl Canvas<'_> {
    pub fn add(&mut self, sprite: Sprite) {
        (self.visit)(sprite);
    }

    /// The one of these that shows the player: the runner's, the flyer's or the glider's.
    pub fn for_leader(&self, [runner, flyer, glider]: [&'static str; 3]) -> &'static str {
        match self.leader {
            Character::Runner => runner,
            Character::Flyer => flyer,
            Character::Glider => glider,
        }
    }
}

impl World {
    /// Calls `visit` for everything to draw near the view but the player and the ground, from back to front.
    pub fn sprites(&self, visit: impl FnMut(Sprite)) {
        self.visit_sprites(false, visit);
    }

    /// The same, but whatever would blink or flash holds still.
    #[doc(hidden)]
    pub fn steady_sprites(&self, visit: impl FnMut(Sprite)) {
        self.visit_sprites(true, visit);
    }

    fn visit_sprites(&self, steady: bool, mut visit: impl FnMut(Sprite)) {
        let (state, camera) = (&self.state, self.camera());
        let leader = state.player.character;
        let mut canvas = Canvas {
            level: &self.level,
            rules: &self.rules,
            camera,
            frame: self.frame(),
            leader,
            steady,
            visit: &mut visit,
        };
        if self.rules.rings.kept_as == RingStore::Field {
            let rings = self.level.rings();
            for at in state.ring_field.between(rings, camera.x - WIDE_MARGIN, camera.x + VIEW_WIDTH + WIDE_MARGIN) {
                ring::draw(at, &mut canvas);
            }
            state.ring_field.draw_sparkles(rings, &mut canvas);
        }
        for (_, object) in state.pool.iter() {
            object.state.draw(&object.body, &mut canvas);
        }
        state.shared.travel.draw(&mut canvas);
        state.player.powers.draw(&state.player, &mut canvas);
        let players = std::iter::once(&state.player).chain(state.follower.as_ref().map(Follower::player));
        players.filter_map(|player| player.effects.splash(&self.level)).for_each(|splash| canvas.add(splash));
    }
}
