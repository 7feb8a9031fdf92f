//! The list of controls that the pause panel and the help show.

use crate::settings::{Bindings, Control, Device};

/// What each control does and where it is. The opening banner shows the first three.
pub(super) fn legend(device: Device, bindings: &Bindings) -> Vec<(&'static str, String)> {
    let (down, jump) = (bindings.label(Control::Down), bindings.label(Control::Jump));
    let run = format!("{}, {}", bindings.label(Control::Left), bindings.label(Control::Right));
    let run = match run.as_str() {
        "Left, Right" => "Arrows".to_owned(),
        "D-pad left, D-pad right" => "D-pad".to_owned(),
        _ => run,
    };
    let down = down.replace("D-pad down", "Down");
    let mut rows = vec![
        ("Run", run),
        ("Jump", jump.clone()),
        ("Pause", bindings.label(Control::Pause)),
        ("Roll", format!("{down} while running")),
        ("Spin dash", format!("{down} and {jump}")),
        ("Rewind", format!("Hold {}", bindings.label(Control::Rewind))),
    ];
    if device == Device::Pad {
        rows.extend([("Options", "Select".to_owned()), ("Back", bindings.label(Control::Back))]);
    } else {
        rows.extend(FIXED_KEYS.map(|(does, key)| (does, key.to_owned())));
    }
    rows
}

/// The same of a touch screen, whose buttons cannot be moved.
pub(super) const TOUCH_LEGEND: [(&str, &str); 7] = [
    ("Run", "D-pad"),
    ("Jump", "A"),
    ("Pause", "Start"),
    ("Roll", "Down while running"),
    ("Spin dash", "Down and A"),
    ("Rewind", "Hold Rewind"),
    ("Back", "B"),
];

const FIXED_KEYS: [(&str, &str); 5] = [
    ("Options, restart", "F1, F2"),
    ("Overlay", "F3"),
    ("Step, slow motion", "F5, F6"),
    ("Wide, full screen", "F10, F11"),
    ("Back", "Esc"),
];
