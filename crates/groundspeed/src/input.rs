//! The pad, and runs of presses written as `30:R 8:RJ`.

use std::fmt;
use std::ops::{BitOr, BitOrAssign};
use std::str::FromStr;

use crate::Error;

/// The buttons held during one frame. Combine them with `|`. It has room for a second pad.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Input(u32);

impl Input {
    /// No button.
    pub const NONE: Self = Self(0);
    /// Up, written `U`.
    pub const UP: Self = Self(1);
    /// Down, written `D`.
    pub const DOWN: Self = Self(2);
    /// Left, written `L`.
    pub const LEFT: Self = Self(4);
    /// Right, written `R`.
    pub const RIGHT: Self = Self(8);
    /// Jump, written `J`.
    pub const JUMP: Self = Self(16);

    /// A second jump button, written `B`. Pressing it while another is held is a new press. `J` is the pad's A.
    pub const JUMP_B: Self = Self(32);
    /// A third, written `C`.
    pub const JUMP_C: Self = Self(64);
    /// Start, written `S`. On the first pad it pauses and resumes.
    pub const START: Self = Self(128);
    /// Not a button, but a lag frame, written `W`: the game waits, and only the count of vertical blanks goes on.
    pub const LAG: Self = Self(1 << 16);

    const LETTERS: [(char, Self); 9] = [
        ('U', Self::UP),
        ('D', Self::DOWN),
        ('L', Self::LEFT),
        ('R', Self::RIGHT),
        ('J', Self::JUMP),
        ('B', Self::JUMP_B),
        ('C', Self::JUMP_C),
        ('S', Self::START),
        ('W', Self::LAG),
    ];

    /// As the player's code sees it: any jump button is jump, and Start is nothing.
    fn merged(self) -> Self {
        Self(self.0 & 0x1F | (self.0 >> 1 | self.0 >> 2) & Self::JUMP.0)
    }

    /// Whether any of `buttons` is held.
    pub fn holds(self, buttons: Self) -> bool {
        self.0 & buttons.0 != 0
    }

    /// The same with `buttons` too: `|` for constants.
    #[must_use]
    pub const fn with(self, buttons: Self) -> Self {
        Self(self.0 | buttons.0)
    }

    /// The same without `buttons`.
    #[must_use]
    pub fn without(self, buttons: Self) -> Self {
        Self(self.0 & !buttons.0)
    }

    /// The same on the first pad, with `second` held on the follower's. As text that is `RJ+L`.
    #[must_use]
    pub const fn with_second_pad(self, second: Self) -> Self {
        Self(self.0 & !0xFF00 | second.first_pad().0 << 8)
    }

    /// The buttons of the first pad alone.
    #[must_use]
    pub const fn first_pad(self) -> Self {
        Self(self.0 & 0xFF)
    }

    /// The buttons of the second pad, as if they were on the first.
    #[must_use]
    pub const fn second_pad(self) -> Self {
        Self(self.0 >> 8 & 0xFF)
    }

    fn from_pads(text: &str) -> Option<Self> {
        let (first, second) = text.split_once('+').unwrap_or((text, "-"));
        Some(Self::from_letters(first)?.with_second_pad(Self::from_letters(second)?))
    }

    fn from_letters(letters: &str) -> Option<Self> {
        let button = |typed: char| Self::LETTERS.iter().find(|(letter, _)| letter.eq_ignore_ascii_case(&typed));
        match letters {
            "" => None,
            "-" => Some(Self::NONE),
            _ => letters.chars().try_fold(Self::NONE, |held, letter| Some(held | button(letter)?.1)),
        }
    }
}

impl BitOr for Input {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Input {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.second_pad() != Self::NONE {
            return write!(f, "{}+{}", self.with_second_pad(Self::NONE), self.second_pad());
        }
        if *self == Self::NONE {
            return f.write_str("-");
        }
        Self::LETTERS.iter().filter(|(_, button)| self.holds(*button)).try_for_each(|(letter, _)| write!(f, "{letter}"))
    }
}

/// The pad as the player's code sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Pad {
    pub held: Input,
    /// The buttons that went down in this frame.
    pub pressed: Input,
    pub jump_pressed: bool,
    real: Input,
    pub paused: bool,
    /// Held in place of the real buttons, while an object has taken the pad.
    pub forced: Option<Input>,
}

impl Pad {
    pub fn read(&mut self, input: Input) {
        let input = input.first_pad();
        self.pressed = if self.forced.is_none() { input.without(self.real).merged() } else { Input::NONE };
        self.jump_pressed = self.pressed.holds(Input::JUMP);
        self.held = self.forced.unwrap_or(input.merged());
        self.real = input;
    }

    /// Whether `button` is held in `input`, and was not when the pad was last read.
    pub fn is_new(&self, input: Input, button: Input) -> bool {
        input.without(self.real).holds(button)
    }

    pub fn holds(&self, buttons: Input) -> bool {
        self.held.holds(buttons)
    }
}

/// The inputs of many frames. As text it is runs of `COUNT:BUTTONS`, such as `30:R 8:RJ 60:-`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inputs(Vec<Input>);

impl Inputs {
    /// The most frames that text may ask for: over 77 hours of play.
    pub const MAX_FRAMES: usize = crate::limits::INPUT_FRAMES;

    /// One input for each frame.
    pub fn frames(&self) -> &[Input] {
        &self.0
    }

    /// Adds a frame.
    pub fn push(&mut self, input: Input) {
        self.0.push(input);
    }

    /// Keeps the first `frames` frames.
    pub fn truncate(&mut self, frames: usize) {
        self.0.truncate(frames);
    }
}

impl FromStr for Inputs {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut frames = Vec::new();
        for (index, run) in
            text.split(|c: char| c == ',' || c.is_whitespace()).filter(|run| !run.is_empty()).enumerate()
        {
            let parsed = run.split_once(':').and_then(|(n, held)| n.parse::<usize>().ok().zip(Input::from_pads(held)));
            let Some((count, input)) = parsed else {
                return Err(Error::new(
                    format!("run {} of the inputs, {run:?}, is not COUNT:BUTTONS", index + 1),
                    "write it like 30:RJ, with buttons from U D L R J, or - for none",
                ));
            };
            if count > Self::MAX_FRAMES - frames.len() {
                let fault = format!("run {} takes the inputs past {} frames", index + 1, Self::MAX_FRAMES);
                return Err(Error::new(fault, "shorten them"));
            }
            frames.resize(frames.len() + count, input);
        }
        Ok(Self(frames))
    }
}

impl fmt::Display for Inputs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, run) in self.0.chunk_by(|a, b| a == b).enumerate() {
            write!(f, "{}{}:{}", if index == 0 { "" } else { " " }, run.len(), run[0])?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_read_loosely_and_written_plainly() {
        let inputs: Inputs = " 2:jr,1:RJ\n0:U 3:- ".parse().unwrap();
        assert_eq!(inputs.frames()[2], Input::RIGHT | Input::JUMP);
        assert_eq!(inputs.to_string(), "3:RJ 3:-");
    }

    #[test]
    fn a_second_pad_comes_after_a_plus() {
        let inputs: Inputs = "1:r+jl 2:-+D 1:U+-".parse().unwrap();
        assert_eq!(inputs.frames()[0], Input::RIGHT.with_second_pad(Input::LEFT | Input::JUMP));
        assert_eq!(inputs.to_string(), "1:R+LJ 2:-+D 1:U");
    }

    #[test]
    fn a_bad_run_is_named() {
        for bad in ["5:X", "R", "5:", "-1:R", "1:R+", "1:R+L+J", "99999999999:R"] {
            let error = format!("1:R {bad}").parse::<Inputs>().unwrap_err();
            assert!(error.fault().starts_with("run 2 "), "{error}");
        }
    }
}
