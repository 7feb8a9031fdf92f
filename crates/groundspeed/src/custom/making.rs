//! What a custom object can make: other objects, shots and sounds.

use super::Actor;
use super::actor::speed;
use super::roster::FIRST_SPAWNED;
use crate::math::Speed;
use crate::objects::State;
use crate::objects::missile::Load;
use crate::objects::puff::{Look, Puff};
use crate::objects::shot::Shot;
use crate::{Error, Event, Placement, Point, kinds, words};

/// Sounds whose events mean no more than that they were heard, and so can be raised by anything.
const NOISES: [(&str, Event); 10] = [
    ("boss_enraged", Event::BossEnraged),
    ("boss_lunge", Event::BossLunge),
    ("boss_step", Event::BossStep),
    ("boss_tick", Event::BossTick),
    ("boss_warning", Event::BossWarning),
    ("explosion", Event::Explosion),
    ("shot", Event::Shot),
    ("smash", Event::Smash),
    ("spring", Event::Spring),
    ("thud", Event::Thud),
];

fn pick<T: Copy>(word: &str, table: &[(&str, T)], what: &str) -> Result<T, Error> {
    Ok(table[words::find(word, table.iter().map(|(word, _)| *word), || what.to_owned())?].1)
}

impl Actor<'_, '_> {
    /// Makes an object of a built-in kind or of one that [the level has](crate::LevelBuilder::kind), and says whether
    /// there was room. `settings` are the properties of a built-in object, or the variables of a custom one, which also
    /// takes its maker's facing.
    pub fn spawn(&mut self, kind: &str, at: Point, settings: &[(&str, &str)]) -> Result<bool, Error> {
        let level = self.cx.level;
        let known = level.roster.spawnable.iter().map(Placement::kind).chain(kinds().iter().copied());
        let index = words::find(kind, known.clone().map(|kind| kind.name()), || "a kind of object here".into())?;
        let Some(kind) = known.clone().nth(index) else { return Ok(false) };
        let placed = Placement::of(kind, at.within_reach());
        let mut object = placed.entry(FIRST_SPAWNED + index).object;
        match (&mut object.state, kind.definition()) {
            (_, Some(kind)) if kind.boss.is_some() => {
                return Err(Error::new(
                    format!("{} is a boss, which cannot be spawned", kind.name),
                    "place it in the level",
                ));
            }
            (State::Custom(state), Some(kind)) => {
                for (name, value) in settings {
                    let variable = kind.variable(name)?;
                    variable.write(state, variable.declared.parse(value)?);
                }
                object.body.flip_x = self.body.flip_x;
            }
            _ => object = settings.iter().try_fold(placed, |it, (name, value)| it.set(name, value))?.entry(0).object,
        }
        Ok(self.cx.pool.insert_from(0, object, self.cx.rules).is_some())
    }

    /// Fires a shot that flies straight until it is off the screen, and that a shield can turn away.
    pub fn shoot(&mut self, from: Point, x_speed: i32, y_speed: i32) {
        Shot::Spit.fire(from.within_reach(), (speed(x_speed), speed(y_speed)), self.cx);
    }

    /// The same with one that flies in an arc.
    pub fn toss(&mut self, from: Point, x_speed: i32, y_speed: i32) {
        Shot::Nut.fire(from.within_reach(), (speed(x_speed), speed(y_speed)), self.cx);
    }

    /// Plays an effect that its kind has [named](super::KindBuilder::sound). One such as `thud` or `shot` is raised as
    /// its [`Event`], and the others are among [the level's sounds](crate::Level::sounds).
    pub fn sound(&mut self, name: &str) -> Result<(), Error> {
        if let Some(&(_, event)) = NOISES.iter().find(|(noise, _)| *noise == name) {
            self.cx.events.raise(event);
            return Ok(());
        }
        let index = self.cx.level.roster.sounds.iter().position(|sound| *sound == name);
        let index = index.filter(|_| self.kind.sounds.iter().any(|sound| *sound == name));
        let unknown =
            || Error::new(format!("{} has no sound \"{name}\"", self.kind.name), "name it with KindBuilder::sound");
        let index = index.ok_or_else(unknown)?;
        self.cx.events.sound(index);
        Ok(())
    }

    /// Shows a short animation that does nothing.
    #[doc(hidden)]
    pub fn puff(&mut self, look: &str, at: Point) -> Result<(), Error> {
        const PUFFS: [(&str, (Puff, i32)); 5] = [
            ("smoke", (Puff::new(Look::Smoke, 23), -1)),
            ("dust", (Puff::SKID_DUST, 0)),
            ("pop", (Puff::new(Look::Pop, 31), 0)),
            ("blast", (Puff::new(Look::Blast, 31), 0)),
            ("sparkle", (Puff::SPARKLE, 0)),
        ];
        let (puff, y_speed) = pick(look, &PUFFS, "a puff")?;
        if let Some(body) = self.cx.spawn(at.within_reach(), puff) {
            body.motion.y_speed = Speed::pixels(y_speed);
        }
        Ok(())
    }

    /// Throws a boss's missile, to land on the arena's floor in the column `x` after `frames`.
    #[doc(hidden)]
    pub fn lob(&mut self, load: &str, from: Point, x: i32, frames: i32) -> Result<(), Error> {
        let load = pick(load, &[("bale", Load::Bale), ("glob", Load::Glob)], "something to lob")?;
        let fight = self.fight.ok_or_else(|| Error::new("only a boss can lob", "use toss"))?;
        load.lob(from.within_reach(), x, frames.clamp(1, 600), fight.arena, self.cx);
        Ok(())
    }
}
