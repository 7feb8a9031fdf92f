//! Buttons as Python gives them.

use groundspeed::{Input, Inputs};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::refused;

/// In the order of the bits of Python's `Buttons`.
const BITS: [Input; 8] =
    [Input::UP, Input::DOWN, Input::LEFT, Input::RIGHT, Input::JUMP, Input::JUMP_B, Input::JUMP_C, Input::START];

/// One frame's buttons, from flags or from letters.
pub fn held(buttons: &Bound<'_, PyAny>) -> PyResult<Input> {
    let fault = || format!("{buttons:?} is not a set of buttons; give Buttons, or letters from U D L R J such as 'RJ'");
    if let Ok(letters) = buttons.cast::<PyString>() {
        return from_letters(letters.to_str()?).ok_or_else(|| refused(fault()));
    }
    let number: i64 = buttons.extract().map_err(|_| PyTypeError::new_err(fault()))?;
    let flags = u8::try_from(number).map_err(|_| refused(fault()))?;
    Ok((0..BITS.len()).filter(|bit| flags >> bit & 1 == 1).fold(Input::NONE, |held, bit| held | BITS[bit]))
}

fn from_letters(letters: &str) -> Option<Input> {
    if letters.is_empty() {
        return Some(Input::NONE);
    }
    let inputs: Inputs = format!("1:{letters}").parse().ok()?;
    <[Input; 1]>::try_from(inputs.frames()).ok().map(|[input]| input)
}
