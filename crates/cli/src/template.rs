//! The game that `groundspeed new` makes.

use groundspeed_formats::{Bundle, GAME_FILE};
use groundspeed_render::{bundled_file, bundled_paths};

const TEXTS: [(&str, &str); 4] = [
    ("levels/meadow.tmx", include_str!("../template/levels/meadow.tmx")),
    ("levels/scenery.tsx", include_str!("../template/levels/scenery.tsx")),
    ("objects/snail.rhai", include_str!("../template/objects/snail.rhai")),
    // Without it, Tiled would show the level tiny, with its locked backdrop as the layer to draw on.
    ("tiled/game.tiled-session", include_str!("../template/tiled-session.json")),
];

/// How the paths begin of the built-in art that is copied for the maker to paint over.
const COPIED: [&str; 3] = ["sprites/snail.", "sprites/ring.", "skins/meadow/"];

/// All but its Tiled project. Its title comes from the name of its folder.
pub fn game(folder_name: &str) -> Bundle {
    let mut game = Bundle::default();
    game.insert(GAME_FILE, include_str!("../template/game.json").replace("My Game", &title(folder_name)).into_bytes());
    for (path, text) in TEXTS {
        game.insert(path, text.as_bytes().to_vec());
    }
    let is_shown = |path: &str| TEXTS.iter().any(|(_, text)| text.contains(&format!("\"../{path}\"")));
    for path in bundled_paths().filter(|path| is_shown(path) || COPIED.iter().any(|start| path.starts_with(start))) {
        game.insert(path, bundled_file(path).unwrap_or_default().to_vec());
    }
    game
}

/// The fonts have only ASCII.
fn title(folder_name: &str) -> String {
    let words = folder_name.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let title = words.map(|word| word[..1].to_uppercase() + &word[1..]).collect::<Vec<_>>().join(" ");
    if title.is_empty() || !folder_name.is_ascii() { "My Game".to_owned() } else { title }
}
