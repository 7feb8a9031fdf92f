//! Keys and buttons that are down, as the input of each tick.

use groundspeed::Input;

use crate::settings::{Control, Device};

/// The keyboard, the pad in a seat, or the pad that a touch screen shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Keyboard,
    Pad { seat: usize },
    Touch,
}

impl Source {
    pub fn device(self) -> Device {
        if self == Self::Keyboard { Device::Keyboard } else { Device::Pad }
    }

    /// Moves what the second pad does to the follower's side of an input, while there is one to play.
    pub fn route(self, input: Input, has_follower: bool) -> Input {
        if has_follower && self == (Self::Pad { seat: 1 }) { Input::NONE.with_second_pad(input) } else { input }
    }
}

pub(super) fn input_of(control: Control) -> Input {
    let follower = |input| Input::NONE.with_second_pad(input);
    match control {
        Control::Up => Input::UP,
        Control::Down => Input::DOWN,
        Control::Left => Input::LEFT,
        Control::Right => Input::RIGHT,
        Control::Jump => Input::JUMP,
        Control::FollowerUp => follower(Input::UP),
        Control::FollowerDown => follower(Input::DOWN),
        Control::FollowerLeft => follower(Input::LEFT),
        Control::FollowerRight => follower(Input::RIGHT),
        Control::FollowerJump => follower(Input::JUMP),
        Control::Pause | Control::Back | Control::Rewind => Input::NONE,
    }
}

#[derive(Default)]
pub(super) struct Held {
    /// Each with the control that it had when it went down.
    down: Vec<(Source, String, Option<Control>)>,
    /// Pressed since the last tick, so that a tap shorter than a frame still counts.
    tapped: Input,
    last_tick: Input,
}

impl Held {
    /// Says whether the press is new.
    pub fn press(&mut self, source: Source, name: &str, control: Option<Control>) -> bool {
        let is_new = !self.has(source, name);
        if is_new {
            self.down.push((source, name.to_owned(), control));
        }
        is_new
    }

    pub fn tap(&mut self, input: Input) {
        self.tapped |= input;
    }

    pub fn has(&self, source: Source, name: &str) -> bool {
        self.down.iter().any(|(from, held, _)| *from == source && held == name)
    }

    pub fn release(&mut self, source: Source, name: &str) {
        self.down.retain(|(from, held, _)| *from != source || held != name);
    }

    pub fn release_all(&mut self, source: Source) {
        self.down.retain(|(from, ..)| *from != source);
    }

    pub fn is_rewinding(&self) -> bool {
        self.down.iter().any(|&(.., control)| control == Some(Control::Rewind))
    }

    /// The buttons for one tick.
    pub fn take_input(&mut self, has_follower: bool) -> Input {
        let tapped = std::mem::take(&mut self.tapped);
        let held =
            self.down.iter().filter_map(|&(from, _, control)| Some(from.route(input_of(control?), has_follower)));
        let mut input = held.fold(tapped, |input, more| input | more);
        // A new press while jump is still down, as when drumming on two keys, needs a frame without it to be seen.
        for jump in [Control::Jump, Control::FollowerJump].map(input_of) {
            if tapped.holds(jump) && self.last_tick.holds(jump) {
                (input, self.tapped) = (input.without(jump), self.tapped | jump);
            }
        }
        self.last_tick = input;
        input
    }
}
