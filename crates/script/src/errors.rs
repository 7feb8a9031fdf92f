//! Rhai's errors in our words, and ours on their way through Rhai.

use groundspeed::Error;
use rhai::{Dynamic, EvalAltResult, LexError, ParseError, ParseErrorType, Position};

use crate::sandbox::{LONGEST_TEXT, MOST_CALLS, MOST_ITEMS, MOST_OPERATIONS, MOST_STEPS_IN_A_FRAME};

pub type Outcome<T> = Result<T, Box<EvalAltResult>>;

pub fn raise(error: Error) -> Box<EvalAltResult> {
    EvalAltResult::ErrorRuntime(Dynamic::from(error), Position::NONE).into()
}

pub fn placed(error: Error, line: Option<usize>) -> Error {
    line.into_iter().fold(error, |error, line| error.at_line(line as u32))
}

/// One of Rhai's sentences as a part of one of ours.
fn clause(sentence: impl ToString) -> String {
    let mut sentence = sentence.to_string();
    sentence.get_mut(..1).into_iter().for_each(str::make_ascii_lowercase);
    sentence
}

pub fn of_syntax(ParseError(error, position): ParseError) -> Error {
    let cure = match &*error {
        ParseErrorType::Reserved(_) => "use another word",
        ParseErrorType::ExprTooDeep => "split it up with `let`, or move a part into a function",
        ParseErrorType::BadInput(LexError::MalformedNumber(_)) => "use a whole number",
        ParseErrorType::PropertyExpected => "put a name after the dot: numbers are whole, and 256 is a pixel a frame",
        _ => "check this line and the one before it",
    };
    placed(Error::new(clause(error), cure), position.line())
}

/// `reached` is the last line that ran, since Rhai forgets where a limit was met.
pub fn of_running(mut error: EvalAltResult, reached: Option<usize>) -> Error {
    use EvalAltResult as E;
    if let E::ErrorInFunctionCall(.., inner, position) = error {
        return of_running(*inner, reached.or(position.line()));
    }
    let line = error.take_position().line();
    let line = if matches!(error, E::ErrorTooManyOperations(_) | E::ErrorStackOverflow(_) | E::ErrorDataTooLarge(..)) {
        reached.or(line)
    } else {
        line.or(reached)
    };
    let error = match error {
        E::ErrorRuntime(value, _) => value
            .try_cast_result()
            .unwrap_or_else(|thrown| Error::new(format!("the script threw \"{thrown}\""), "mend what it complains of")),
        E::ErrorTooManyOperations(_) => Error::new(
            format!("the script was still running after {MOST_OPERATIONS} steps"),
            "let the loop end: update() is called again in every frame",
        ),
        E::ErrorTerminated(..) => Error::new(
            format!("the scripts took over {MOST_STEPS_IN_A_FRAME} steps between them in one frame"),
            "spawn fewer objects, or shorten their loops",
        ),
        E::ErrorStackOverflow(_) => {
            Error::new(format!("functions call one another more than {MOST_CALLS} deep"), "use a loop")
        }
        E::ErrorDataTooLarge(..) => Error::new(
            "a list or a text has grown too long",
            format!("keep to {MOST_ITEMS} items and {LONGEST_TEXT} letters"),
        ),
        E::ErrorFunctionNotFound(call, _) => Error::new(
            format!("there is no {}", plain_types(&call)),
            "check the sorts of value that it is given against docs/scripts.md",
        ),
        E::ErrorArithmetic(what, _) => Error::new(clause(what), "keep numbers within two billion, and divisors from 0"),
        other => Error::new(plain_types(&clause(other)), "check the values in this line"),
    };
    placed(error, line)
}

fn plain_types(text: &str) -> String {
    text.replace("&str | ImmutableString | String", "string").replace("i32", "number")
}
