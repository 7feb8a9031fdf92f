//! Declaring a custom kind.

use std::sync::Arc;

use super::{Behaviour, Figure};
use crate::catalog::{MOST_PROPERTIES, Origin};
use crate::object::{Body, Size};
use crate::objects::boss::{Fight, HITS};
use crate::objects::custom::Custom;
use crate::{Error, Kind, Name, Placement, Point, Property, Sprite, Values, hash, kinds, words};

pub(crate) struct Definition {
    pub name: Name,
    pub about: String,
    pub properties: Vec<Property>,
    pub variables: Vec<Variable>,
    pub sounds: Vec<Name>,
    pub size: Size,
    pub is_enemy: bool,
    pub boss: Option<Boss>,
    /// The file of its script, and a hash of the text.
    pub script: Option<(String, u64)>,
    pub behaviour: Box<dyn Behaviour>,
}

#[derive(Clone, Copy)]
pub(crate) struct Boss {
    pub entrance: Point,
    pub seat: Option<Point>,
}

/// A value in an object's memory, where it takes as many bits as its range needs.
pub(crate) struct Variable {
    pub declared: Property,
    first_bit: u32,
    bits: u32,
}

impl Variable {
    pub fn read(&self, state: &Custom) -> i32 {
        (self.declared.least() + state.bits(self.first_bit, self.bits) as i64 % self.declared.count()) as i32
    }

    pub fn write(&self, state: &mut Custom, value: i32) {
        let place = (i64::from(value) - self.declared.least()).rem_euclid(self.declared.count());
        state.set_bits(self.first_bit, self.bits, place as u64);
    }
}

impl Size {
    /// That of a box whose whole width and height are given.
    pub(crate) fn across(width: i32, height: i32) -> Self {
        let half = |pixels: i32| (pixels / 2).clamp(1, u8::MAX.into()) as u8;
        Self::new(half(width), half(height))
    }
}

impl Kind {
    /// Begins a kind of your own, 32 pixels square. `name` is its class in Tiled, such as `spiked_ball`.
    pub fn custom(name: &str, behaviour: impl Behaviour) -> Result<KindBuilder, Error> {
        words::check_name(name)?;
        if kinds().iter().any(|kind| kind.name() == name) {
            return Err(Error::new(format!("\"{name}\" is a built-in kind of object"), "choose another name"));
        }
        Ok(KindBuilder(Definition {
            name: Name::new(name)?,
            about: String::new(),
            properties: Vec::new(),
            variables: Vec::new(),
            sounds: Vec::new(),
            size: Size::across(32, 32),
            is_enemy: false,
            boss: None,
            script: None,
            behaviour: Box::new(behaviour),
        }))
    }

    /// How a custom object at 0,0 looks before its first turn, from back to front. A built-in kind gives nothing.
    #[doc(hidden)]
    pub fn icon(&self) -> Vec<Sprite> {
        let Some(kind) = self.definition() else { return Vec::new() };
        let (placed, mut sprites) = (&Placement::of(self, Point::default()), Vec::new());
        let (body, fight) =
            (Body { extent: kind.size, ..Body::default() }, kind.boss.map(|_| Fight::new(placed).begun()));
        let state = Custom::new(0, kind);
        let figure = Figure { body, state, fight, placed, kind, steady: true, script_steps: 0.into() };
        _ = kind.behaviour.draw(&figure, &mut |sprite| sprites.push(sprite));
        sprites
    }

    /// The file of a scripted kind, and a hash of its text.
    #[doc(hidden)]
    pub fn script(&self) -> Option<(&str, u64)> {
        self.definition()?.script.as_ref().map(|(file, hash)| (file.as_str(), *hash))
    }
}

/// A custom kind in the making.
#[must_use]
pub struct KindBuilder(Definition);

impl KindBuilder {
    /// Says what it does, in a sentence.
    pub fn about(mut self, about: &str) -> Self {
        about.clone_into(&mut self.0.about);
        self
    }

    /// Sets the width and the height, each up to 510, of the box that is touched, is solid and meets the ground.
    pub fn size(mut self, width: i32, height: i32) -> Self {
        self.0.size = Size::across(width, height);
        self
    }

    /// Adds something that a level can set, with its default as a level would give it. There can be 16.
    pub fn property(self, name: &str, values: Values, default: &str, about: &str) -> Result<Self, Error> {
        self.with_property(Property::declared(name, values, default, about)?)
    }

    /// Adds something that each object remembers, with its first value. An object has 128 bits for these, and each takes
    /// as many as its values need.
    pub fn variable(mut self, name: &str, values: Values, first: &str) -> Result<Self, Error> {
        self.check_new(name)?;
        let declared = Property::declared(name, values, first, "")?;
        let bits = i64::BITS - (declared.count() - 1).leading_zeros();
        self.0.variables.push(Variable { declared, first_bit: 0, bits });
        self.lay_out()
    }

    /// Names an effect that it plays with [`Actor::sound`](super::Actor::sound). A level's kinds can have 32 in all.
    pub fn sound(mut self, name: &str) -> Result<Self, Error> {
        if !self.0.sounds.iter().any(|known| *known == name) {
            self.0.sounds.push(Name::new(name)?);
        }
        Ok(self)
    }

    /// Makes it a flower in a time that is at peace, as the built-in enemies are.
    pub fn enemy(mut self) -> Self {
        self.0.is_enemy = true;
        self
    }

    /// Makes it a boss, which runs only during its fight and starts at `entrance` from where it is placed. A pilot
    /// flees from `seat` when it is beaten.
    #[doc(hidden)]
    pub fn boss(mut self, entrance: Point, seat: Option<Point>) -> Result<Self, Error> {
        self.0.boss = Some(Boss { entrance: entrance.within_reach(), seat: seat.map(Point::within_reach) });
        self.with_property(HITS)?.lay_out()
    }

    /// Notes the script that it comes from.
    #[doc(hidden)]
    pub fn script(mut self, file: &str, text: &str) -> Self {
        self.0.script = Some((file.to_owned(), hash::of(&text.lines().collect::<Vec<_>>())));
        self
    }

    /// Finishes the kind.
    pub fn build(self) -> Kind {
        Kind(Origin::Custom(Arc::new(self.0)))
    }

    fn with_property(mut self, property: Property) -> Result<Self, Error> {
        self.check_new(property.name())?;
        if property.name() == "times" {
            return Err(Error::new("every object has the property \"times\" already", "choose another name"));
        }
        if self.0.properties.len() == MOST_PROPERTIES {
            return Err(Error::new("there are too many properties", format!("keep to {MOST_PROPERTIES}")));
        }
        self.0.properties.push(property);
        Ok(self)
    }

    fn check_new(&self, name: &str) -> Result<(), Error> {
        if self.0.names().any(|known| known == name) {
            return Err(Error::new(format!("\"{name}\" is declared twice"), "rename one of them"));
        }
        Ok(())
    }

    fn lay_out(mut self) -> Result<Self, Error> {
        let start = self.0.boss.map_or(0, |_| Fight::BITS);
        let mut end = start;
        for variable in &mut self.0.variables {
            (variable.first_bit, end) = (end, end + variable.bits);
        }
        if end > u128::BITS {
            let fault = format!("the variables need {} bits, and there are {}", end - start, u128::BITS - start);
            return Err(Error::new(
                fault,
                "use fewer: a number from -32768 to 32767 takes 16, and true or false takes 1",
            ));
        }
        Ok(self)
    }
}

impl Definition {
    /// Those of its properties, and then of its variables.
    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.properties.iter().chain(self.variables.iter().map(|variable| &variable.declared)).map(Property::name)
    }

    pub fn variable(&self, name: &str) -> Result<&Variable, Error> {
        if self.properties.iter().any(|property| property.name() == name) {
            return Err(Error::new(format!("{name} is a property, which only a level sets"), "copy it to a variable"));
        }
        let names = self.variables.iter().map(|variable| variable.declared.name());
        Ok(&self.variables[words::find(name, names, || format!("a variable of {}", self.name))?])
    }
}
