//! Which keys and buttons work each control.

use std::collections::BTreeMap;

use groundspeed_formats::plain_word;

/// Something that a key or a button can be given to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Up,
    Down,
    Left,
    Right,
    Jump,
    Pause,
    Back,
    Rewind,
    FollowerUp,
    FollowerDown,
    FollowerLeft,
    FollowerRight,
    FollowerJump,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Device {
    #[default]
    Keyboard,
    Pad,
}

/// A control, its name in the file, and its keys or buttons until the player says otherwise.
type Usual = (Control, &'static str, &'static [&'static str]);

const KEYS: &[Usual] = &[
    (Control::Up, "up", &["ArrowUp", "KeyW"]),
    (Control::Down, "down", &["ArrowDown", "KeyS"]),
    (Control::Left, "left", &["ArrowLeft", "KeyA"]),
    (Control::Right, "right", &["ArrowRight", "KeyD"]),
    (Control::Jump, "jump", &["Space", "KeyZ", "KeyX", "KeyC"]),
    (Control::Pause, "pause", &["Enter", "KeyP"]),
    (Control::Rewind, "rewind", &["Backspace"]),
    (Control::FollowerUp, "follower_up", &["KeyI"]),
    (Control::FollowerDown, "follower_down", &["KeyK"]),
    (Control::FollowerLeft, "follower_left", &["KeyJ"]),
    (Control::FollowerRight, "follower_right", &["KeyL"]),
    (Control::FollowerJump, "follower_jump", &["KeyU", "KeyO"]),
];

const BUTTONS: &[Usual] = &[
    (Control::Up, "up", &["DPadUp"]),
    (Control::Down, "down", &["DPadDown"]),
    (Control::Left, "left", &["DPadLeft"]),
    (Control::Right, "right", &["DPadRight"]),
    (Control::Jump, "jump", &["South", "West", "North"]),
    (Control::Pause, "pause", &["Start"]),
    (Control::Back, "back", &["East"]),
    (Control::Rewind, "rewind", &["LeftShoulder"]),
];

/// For one control: more than any keyboard has keys.
const MOST_NAMES: usize = 256;

/// Bindings as the file has them: the names of keys or buttons, by the name of their control.
pub(crate) type Written = BTreeMap<String, Vec<String>>;

impl Device {
    fn usual(self) -> &'static [Usual] {
        if self == Self::Keyboard { KEYS } else { BUTTONS }
    }

    /// Whether a key or button has a fixed job, ours or the desktop's.
    pub fn reserves(self, name: &str) -> bool {
        let name = &*name.to_lowercase();
        let is_function_key = name.strip_prefix('f').is_some_and(|number| matches!(number.parse(), Ok(1..=12)));
        match self {
            Self::Keyboard => {
                is_function_key
                    || ["escape", "tab", "pageup", "pagedown"].contains(&name)
                    || ["alt", "super", "meta"].iter().any(|modifier| name.starts_with(modifier))
            }
            Self::Pad => ["select", "home"].contains(&name),
        }
    }
}

/// One device's bindings. Every control has at least one name, and no two controls have the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bindings {
    device: Device,
    /// In the order of the device's table. The first name of each is its main one.
    names: Vec<Vec<String>>,
}

impl Bindings {
    pub fn usual(device: Device) -> Self {
        let names = device.usual().iter().map(|(.., names)| names.iter().map(|&name| name.to_owned()).collect());
        Self { device, names: names.collect() }
    }

    /// Mends whatever a file says. A name stays with the first control that has it, and a control that has none
    /// takes those of its usual ones that are free. If none is, all go back to the defaults.
    pub fn read(device: Device, written: &Written) -> Self {
        let mut bindings = Self { device, names: vec![Vec::new(); device.usual().len()] };
        for (row, (_, control, _)) in device.usual().iter().enumerate() {
            let loosely = || written.iter().find(|(typed, _)| plain_word(typed) == *control).map(|(_, names)| names);
            let names = written.get(*control).or_else(loosely).into_iter().flatten();
            names.take(MOST_NAMES).for_each(|name| bindings.offer(row, name));
        }
        for (row, (.., usual)) in device.usual().iter().enumerate() {
            if bindings.names[row].is_empty() {
                usual.iter().for_each(|name| bindings.offer(row, name));
            }
        }
        if bindings.names.iter().any(Vec::is_empty) { Self::usual(device) } else { bindings }
    }

    fn offer(&mut self, row: usize, name: &str) {
        if !self.device.reserves(name) && self.find(name).is_none() {
            self.names[row].push(name.to_owned());
        }
    }

    pub fn written(&self) -> Written {
        self.device.usual().iter().map(|(_, control, _)| (*control).to_owned()).zip(self.names.clone()).collect()
    }

    pub fn controls(&self) -> impl Iterator<Item = Control> + use<> {
        self.device.usual().iter().map(|&(control, ..)| control)
    }

    fn row_of(&self, control: Control) -> Option<usize> {
        self.controls().position(|it| it == control)
    }

    fn find(&self, name: &str) -> Option<(usize, usize)> {
        self.names
            .iter()
            .enumerate()
            .find_map(|(row, names)| Some((row, names.iter().position(|it| it.eq_ignore_ascii_case(name))?)))
    }

    pub fn control_of(&self, name: &str) -> Option<Control> {
        self.controls().nth(self.find(name)?.0)
    }

    /// What the player calls each of a control's keys or buttons, the main one first.
    pub fn labels(&self, control: Control) -> Vec<String> {
        self.row_of(control).iter().flat_map(|&row| &self.names[row]).map(|name| label(name)).collect()
    }

    pub fn label(&self, control: Control) -> String {
        self.labels(control).into_iter().next().unwrap_or_default()
    }

    /// Makes `name` a control's main key or button, and gives the other control that had it, if one did. Where it
    /// was that one's main key the two swap, so that neither is left without.
    pub fn bind(&mut self, control: Control, name: &str) -> Option<Control> {
        let (row, found) = (self.row_of(control)?, self.find(name));
        let old = std::mem::replace(&mut self.names[row][0], name.to_owned());
        let (other, place) = found?;
        if place == 0 || other == row {
            self.names[other][place] = old;
        } else {
            self.names[other].remove(place);
        }
        self.controls().nth(other).filter(|_| other != row)
    }
}

impl Control {
    pub fn label(self) -> String {
        spaced(&format!("{self:?}"))
    }
}

/// What the player calls a key or a button. Those of a pad have the letters that an Xbox pad gives them.
pub(crate) fn label(name: &str) -> String {
    match name {
        "South" => "South (A)".to_owned(),
        "East" => "East (B)".to_owned(),
        "West" => "West (X)".to_owned(),
        "North" => "North (Y)".to_owned(),
        _ => match name.strip_prefix("DPad") {
            Some(way) => format!("D-pad {}", way.to_lowercase()),
            None => spaced(["Key", "Digit", "Arrow"].iter().find_map(|kind| name.strip_prefix(kind)).unwrap_or(name)),
        },
    }
}

/// `ShiftLeft` as `Shift left`, and `Numpad4` as `Numpad 4`.
fn spaced(name: &str) -> String {
    let mut words = String::new();
    for letter in name.chars() {
        if !letter.is_lowercase() && words.ends_with(char::is_lowercase) {
            words.extend([' ', letter.to_ascii_lowercase()]);
        } else {
            words.push(letter);
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_main_key_is_swapped_and_a_spare_one_is_taken() {
        let mut keys = Bindings::usual(Device::Keyboard);
        assert_eq!(keys.bind(Control::Jump, "Backspace"), Some(Control::Rewind));
        assert_eq!([Control::Jump, Control::Rewind].map(|it| keys.label(it)), ["Backspace", "Space"]);
        assert_eq!(keys.bind(Control::Pause, "KeyZ"), Some(Control::Jump));
        assert_eq!(keys.bind(Control::Jump, "KeyC"), None);
        assert_eq!(keys.labels(Control::Jump), ["C", "X", "Backspace"]);
    }

    #[test]
    fn no_run_of_bindings_leaves_a_control_without_a_key_or_a_key_with_two_controls() {
        let names: Vec<_> = KEYS.iter().flat_map(|(.., names)| *names).chain(&["KeyQ", "Numpad4"]).collect();
        let mut keys = Bindings::usual(Device::Keyboard);
        for turn in 0..600 {
            let (control, name) = (KEYS[turn * 7 % KEYS.len()].0, names[(turn * turn + turn / 5) % names.len()]);
            keys.bind(control, name);
            assert_eq!(keys.control_of(name), Some(control));
            assert_eq!(Bindings::read(Device::Keyboard, &keys.written()), keys);
        }
    }

    #[test]
    fn an_edited_file_is_mended() {
        let read = |json| Bindings::read(Device::Keyboard, &serde_json::from_str(json).unwrap());
        let keys = read(r#"{"up": ["Space", "Escape"], "down": ["Space"], "pause": [], "dance": ["KeyZ"]}"#);
        let labels = [Control::Up, Control::Down, Control::Jump, Control::Pause].map(|it| keys.labels(it).join(" "));
        assert_eq!(labels, ["Space", "Down S", "Z X C", "Enter P"]);
        let keys = read(r#"{"Jump": ["keyq", "ESCAPE"]}"#);
        assert_eq!([keys.control_of("KeyQ"), keys.control_of("Escape")], [Some(Control::Jump), None]);
        assert_eq!(read(r#"{"up": ["Backspace"]}"#), Bindings::usual(Device::Keyboard));
    }
}
