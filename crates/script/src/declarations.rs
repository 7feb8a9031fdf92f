//! The lines of a script that are outside any function. They run once, when it is loaded.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, PoisonError};

use groundspeed::custom::KindBuilder;
use groundspeed::{Error, Point, Values};
use rhai::{AST, Array, Dynamic, Engine, NativeCallContext, Scope};

use crate::errors::{self, Outcome};
use crate::sandbox;

/// How a value that the simulation keeps as a number looks to a script.
#[derive(Clone)]
pub enum Sort {
    Number(i32, i32),
    Flag,
    Word(Vec<String>),
}

impl Sort {
    pub fn values(&self) -> Values<'_> {
        match self {
            &Self::Number(least, most) => Values::Number(least, most),
            Self::Flag => Values::Flag,
            Self::Word(words) => Values::Words(words.iter().map(String::as_str).collect()),
        }
    }
}

/// A property or a variable.
pub struct Member {
    pub name: String,
    pub sort: Sort,
    pub first: String,
    /// Only a property has this.
    pub about: Option<String>,
}

pub enum Declaration {
    About(String),
    Size(i32, i32),
    Boss(Point, Option<Point>),
    Member(Member),
}

impl Declaration {
    pub fn add_to(&self, kind: KindBuilder) -> Result<KindBuilder, Error> {
        match self {
            Self::About(about) => Ok(kind.about(about)),
            &Self::Size(width, height) => Ok(kind.size(width, height)),
            &Self::Boss(entrance, seat) => kind.boss(entrance, seat),
            Self::Member(Member { name, sort, first, about: Some(about) }) => {
                kind.property(name, sort.values(), first, about)
            }
            Self::Member(Member { name, sort, first, about: None }) => kind.variable(name, sort.values(), first),
        }
    }
}

/// Declarations, each with its line.
pub type Lines = Vec<(Option<usize>, Declaration)>;

/// An engine for the outer lines, which notes what they declare.
pub struct Reader {
    pub engine: Engine,
    noted: Arc<Mutex<Lines>>,
}

impl Reader {
    pub fn new() -> Self {
        let (mut engine, noted) = (sandbox::engine(), Arc::<Mutex<Lines>>::default());
        macro_rules! declare {
            ($name:literal, |$($argument:ident: $sort:ty),*| $declaration:expr) => {{
                let noted = noted.clone();
                engine.register_fn($name, move |call: NativeCallContext, $($argument: $sort),*| -> Outcome<()> {
                    let line = (call.call_position().line(), $declaration);
                    noted.lock().unwrap_or_else(PoisonError::into_inner).push(line);
                    Ok(())
                });
            }};
        }
        fn property(name: &str, sort: Sort, default: impl ToString, about: &str) -> Declaration {
            Declaration::Member(Member {
                name: name.into(),
                sort,
                first: default.to_string(),
                about: Some(about.into()),
            })
        }
        declare!("about", |about: &str| Declaration::About(about.into()));
        declare!("size", |width: i32, height: i32| Declaration::Size(width, height));
        declare!("boss", |x: i32, y: i32| Declaration::Boss(Point::new(x, y), None));
        declare!("boss", |x: i32, y: i32, ahead: i32, down: i32| {
            Declaration::Boss(Point::new(x, y), Some(Point::new(ahead, down)))
        });
        declare!("number", |name: &str, least: i32, most: i32, default: i32, about: &str| {
            property(name, Sort::Number(least, most), default, about)
        });
        declare!("flag", |name: &str, default: bool, about: &str| property(name, Sort::Flag, default, about));
        declare!("choice", |name: &str, words: Array, about: &str| {
            let words: Vec<_> = words.iter().map(Dynamic::to_string).collect();
            property(name, Sort::Word(words.clone()), words.first().map_or("", String::as_str), about)
        });
        Self { engine, noted }
    }

    /// Runs them, and gives the declarations and the constants. A variable that holds a word can hold any of `words`.
    pub fn run(
        &self,
        ast: &AST,
        words: &BTreeSet<String>,
        line_of: impl Fn(&str) -> Option<usize>,
    ) -> Result<(Lines, BTreeMap<String, Dynamic>), Error> {
        let mut scope = Scope::new();
        self.engine.run_ast_with_scope(&mut scope, ast).map_err(|error| errors::of_running(*error, None))?;
        let mut lines = std::mem::take(&mut *self.noted.lock().unwrap_or_else(PoisonError::into_inner));
        let mut constants = BTreeMap::new();
        for (name, is_constant, value) in scope.iter() {
            let sort = match () {
                () if is_constant => {
                    constants.insert(name.to_owned(), value);
                    continue;
                }
                () if value.is_int() => Sort::Number(i16::MIN.into(), i16::MAX.into()),
                () if value.is_bool() => Sort::Flag,
                () if value.is_string() => Sort::Word(words.iter().cloned().collect()),
                () => {
                    let cure = "give it a number, true, false or a word in quotes, or make it a `const`";
                    let error = Error::new(format!("an object cannot remember what `{name}` is given"), cure);
                    return Err(errors::placed(error, line_of(name)));
                }
            };
            let variable = Member { name: name.to_owned(), sort, first: value.to_string(), about: None };
            lines.push((line_of(name), Declaration::Member(variable)));
        }
        Ok((lines, constants))
    }
}
