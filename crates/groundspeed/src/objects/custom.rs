//! An object of a custom kind. Its slot holds its variables, and the level holds what it is and how it behaves.

use super::State;
use super::boss::Fight;
use super::puff::Puff;
use crate::context::Context;
use crate::custom::{Actor, Definition, Figure, Stop, Touch};
use crate::object::{Behaviour, Body, Object};
use crate::things::Role;
use crate::view::Canvas;
use crate::{Error, Level, Name, Point, Tile, VIEW_HEIGHT};

/// It goes when it is this far below the level or, if it was spawned, above or below the view.
const MARGIN: i32 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Presence {
    /// It has yet to run.
    New,
    Intangible,
    Touchable(Touch),
    /// It has no touch, but is solid.
    Solid,
}

/// Every field is made of single bytes, so that they and the tag of [`State`] fill a slot without growing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Custom {
    role: [u8; 2],
    pub presence: Presence,
    /// Its variables, after a boss's fight.
    memory: [u8; 16],
}

impl Presence {
    /// What it means to an agent.
    pub fn role(self) -> Option<Role> {
        match self {
            Self::Touchable(Touch::Enemy) => Some(Role::Enemy),
            Self::Touchable(Touch::Harmful) => Some(Role::Hazard),
            Self::Touchable(Touch::Collectable) => Some(Role::Ring),
            Self::Solid => Some(Role::Solid),
            _ => None,
        }
    }
}

impl State {
    /// The name of its kind, which for a custom object only the level knows.
    #[inline]
    pub fn name_in(&self, level: &Level) -> Name {
        let custom = if let Self::Custom(custom) = self { level.role(custom.role()) } else { None };
        custom.map_or_else(|| self.name().into(), |(_, kind)| kind.name)
    }
}

impl Custom {
    pub fn new(role: usize, kind: &Definition) -> Self {
        let mut custom = Self { role: (role as u16).to_le_bytes(), presence: Presence::New, memory: [0; 16] };
        kind.variables.iter().for_each(|variable| variable.write(&mut custom, variable.declared.default));
        custom
    }

    pub fn object(role: usize, kind: &Definition, at: Point) -> Object {
        Object { body: Body { extent: kind.size, ..Body::at(at) }, state: Self::new(role, kind).into() }
    }

    /// The number by which the level knows its placement.
    pub fn role(&self) -> u16 {
        u16::from_le_bytes(self.role)
    }

    /// The `count` bits of its memory from `first` on.
    pub fn bits(&self, first: u32, count: u32) -> u64 {
        (u128::from_le_bytes(self.memory).unbounded_shr(first) & ((1 << count) - 1)) as u64
    }

    pub fn set_bits(&mut self, first: u32, count: u32, bits: u64) {
        let change = u128::from(self.bits(first, count) ^ bits).unbounded_shl(first);
        self.memory = (u128::from_le_bytes(self.memory) ^ change).to_le_bytes();
    }

    pub fn fight(&self, level: &Level) -> Option<Fight> {
        let (placed, kind) = level.role(self.role())?;
        kind.boss.map(|_| Fight::unpacked(placed, self.bits(0, Fight::BITS)))
    }

    /// Lends it to `act`, and stops it if that fails.
    fn perform(&mut self, body: &mut Body, cx: &mut Context, act: fn(&mut Actor) -> Result<(), Error>) {
        let Some(figure) = Figure::of(*self, *body, cx.level) else { return cx.destroy() };
        figure.script_steps.set(cx.shared.script_steps);
        let mut actor = Actor::new(figure, cx);
        if let Err(error) = act(&mut actor) {
            actor.cx.shared.stop.get_or_insert_with(|| Stop::new(self.role(), &error));
            actor.destroy();
        }
        if actor.cx.gone {
            actor.let_go();
        }
        actor.cx.shared.script_steps = actor.figure.script_steps.get();
        (*self, *body) = (actor.figure.state, actor.figure.body);
        actor.figure.fight.inspect(|fight| self.set_bits(0, Fight::BITS, fight.packed()));
    }
}

impl Actor<'_, '_> {
    fn take_turn(&mut self) -> Result<(), Error> {
        let Figure { body, fight, kind, .. } = &mut self.figure;
        let behaviour = &*kind.behaviour;
        let runs = match (fight, kind.boss) {
            (Some(fight), Some(boss)) => fight.take_turn(boss.entrance, body, self.cx),
            _ => true,
        };
        if runs {
            self.run()?;
        }
        if self.cx.gone {
            return Ok(());
        }
        match self.figure.fight {
            Some(fight) if !fight.holds_arena() => return Ok(()),
            Some(fight) => fight.end_turn(&mut self.figure.body, self.cx),
            None => self.leave_if_astray(),
        }
        // A picture cannot change the world, so an error in one has to be found here.
        behaviour.draw(&self.figure, &mut |_| {})
    }

    fn run(&mut self) -> Result<(), Error> {
        let Figure { body, state, kind, .. } = &mut self.figure;
        let behaviour = &*kind.behaviour;
        body.hitbox = None;
        if std::mem::replace(&mut state.presence, Presence::Intangible) == Presence::New {
            behaviour.start(self)?;
        }
        behaviour.update(self)?;
        if !self.is_solid {
            self.let_go();
        }
        self.figure.body.shown = true;
        Ok(())
    }

    fn leave_if_astray(&mut self) {
        let (body, home, cx) = (&self.figure.body, self.figure.home(), &mut *self.cx);
        let is_lost = match self.figure.is_spawned() {
            true => !(-MARGIN..VIEW_HEIGHT + MARGIN).contains(&(body.y() - cx.camera.position.y)),
            false => body.y() > cx.level.terrain().rows() as i32 * Tile::SIZE + MARGIN,
        };
        if is_lost {
            cx.destroy();
        } else if cx.is_far(home.x) {
            cx.unload_if_far(body, body.x());
        }
    }

    fn meet_player(&mut self) -> Result<(), Error> {
        let kind = self.figure.kind;
        kind.behaviour.touched(self)?;
        let (Figure { body, state, fight, .. }, cx) = (&mut self.figure, &mut *self.cx);
        match (state.presence, fight) {
            _ if cx.gone => {}
            (Presence::Touchable(Touch::Enemy), Some(fight)) => fight.meet(body, cx),
            (Presence::Touchable(Touch::Enemy), None) => cx.meet_enemy(body),
            (Presence::Touchable(Touch::Harmful), _) => cx.harm(body.x()),
            (Presence::Touchable(Touch::Collectable), _) => _ = cx.replace(body.position(), Puff::SPARKLE),
            _ => {}
        }
        Ok(())
    }

    /// Frees whoever stands on it or pushes it.
    fn let_go(&mut self) {
        let (body, cx) = (&mut self.figure.body, &mut *self.cx);
        let follower = cx.follower.as_mut().map(|follower| follower.player_mut());
        for player in follower.into_iter().chain([&mut *cx.player]) {
            player.airborne |= player.standing_on.take_if(|slot| *slot == body.slot).is_some();
        }
        cx.each_player(body, |body, cx| {
            body.stood_on = false;
            cx.miss(body);
        });
    }
}

impl Behaviour for Custom {
    const NAME: &'static str = "custom";

    #[inline(never)]
    fn update(&mut self, body: &mut Body, cx: &mut Context) {
        self.perform(body, cx, |actor| actor.take_turn());
    }

    #[inline(never)]
    fn touched(&mut self, body: &mut Body, cx: &mut Context) {
        self.perform(body, cx, |actor| actor.meet_player());
    }

    fn draw(&self, body: &Body, canvas: &mut Canvas) {
        let Some(figure) = Figure::of(*self, *body, canvas.level) else { return };
        let draw = |body: &Body, canvas: &mut Canvas| {
            let mut shown = figure.clone();
            (shown.body, shown.steady) = (*body, canvas.steady);
            _ = figure.kind.behaviour.draw(&shown, &mut |sprite| canvas.add(sprite));
        };
        match (figure.fight, figure.kind.boss) {
            (Some(fight), Some(boss)) => fight.draw(body, boss.seat, canvas, draw),
            _ => draw(body, canvas),
        }
    }
}
