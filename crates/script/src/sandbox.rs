//! An engine that can compute, within limits, and can reach nothing.

use rhai::packages::{ArithmeticPackage, BasicIteratorPackage, BasicStringPackage, LogicPackage, Package};
use rhai::{Array, Engine, LexError, Module, Token};

/// In one call of `update`, `draw` or the like.
pub const MOST_OPERATIONS: u64 = 20_000;
/// Between all the objects of a world, so that a crowd of busy ones cannot bring it to a standstill.
pub const MOST_STEPS_IN_A_FRAME: u32 = 100_000;
pub const MOST_CALLS: usize = 12;
pub const MOST_ITEMS: usize = 256;
pub const LONGEST_TEXT: usize = 4096;
const LONGEST_NAME: usize = 64;
/// Of expressions and blocks in one another. Times `MOST_CALLS`, it bounds the stack that a script takes.
const DEEPEST: usize = 32;

pub fn engine() -> Engine {
    let mut engine = Engine::new_raw();
    let mut basics = Module::new();
    ArithmeticPackage::init(&mut basics);
    LogicPackage::init(&mut basics);
    BasicIteratorPackage::init(&mut basics);
    BasicStringPackage::init(&mut basics);
    // Otherwise Rhai hashes every function of these packages at each look-up.
    basics.register_lazy_functions();
    basics.set_iterable::<Array>();
    engine.register_global_module(basics.into());
    engine.register_fn("len", |items: Array| items.len() as i32);
    engine.register_fn("contains", |items: Array, number: i32| items.iter().any(|it| it.as_int() == Ok(number)));
    engine.register_fn("contains", |items: Array, word: &str| {
        items.iter().any(|it| it.as_immutable_string_ref().is_ok_and(|it| *it == word))
    });
    engine.register_fn("+", |text: &str, number: i32| format!("{text}{number}"));
    engine.register_fn("clamp", |value: i32, least: i32, most: i32| value.min(most).max(least));
    engine.register_fn("sin", |angle: i32| groundspeed::Angle(angle as u8).sin());
    engine.register_fn("cos", |angle: i32| groundspeed::Angle(angle as u8).cos());

    engine.set_max_operations(MOST_OPERATIONS).set_max_call_levels(MOST_CALLS).set_max_expr_depths(DEEPEST, DEEPEST);
    engine.set_max_array_size(MOST_ITEMS).set_max_map_size(MOST_ITEMS).set_max_string_size(LONGEST_TEXT);
    engine.set_max_variables(MOST_ITEMS).set_max_functions(MOST_ITEMS).set_allow_anonymous_fn(false);
    // Worlds on other threads share the engine, and would wait for one another at its table of strings.
    engine.set_max_strings_interned(0).disable_symbol("eval");
    // Rhai keeps `spawn` for a use that it has yet to find.
    #[expect(deprecated, reason = "Rhai marks what may change this way")]
    engine.on_parse_token(|token, _, _| match token {
        Token::Reserved(word) if *word == "spawn" => Token::Identifier(word),
        Token::Identifier(name) if name.len() > LONGEST_NAME => {
            let fault = format!("This name has more than {LONGEST_NAME} letters");
            Token::LexError(LexError::ImproperSymbol(String::new(), fault).into())
        }
        token => token,
    });
    engine
}
