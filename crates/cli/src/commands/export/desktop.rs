//! A game that runs by itself: a copy of this program, which plays the game that it finds beside it.

use std::path::Path;
use std::{env, fs, io};

use groundspeed_formats::{Bundle, Problem};
use groundspeed_game::{Campaign, Choices, Game};
use groundspeed_render::View;

use super::Packed;
use super::folder::Part;
use crate::{Failure, home, output, window};

/// No id has a dot, so no program has this name.
const GAME: &str = "game.groundspeed";

pub(super) fn name(game: &Packed) -> String {
    format!("{}{}", game.id, env::consts::EXE_SUFFIX)
}

pub(super) fn files(game: &Packed, program: &Path) -> io::Result<Vec<Part>> {
    let permissions = Some(fs::metadata(program)?.permissions());
    Ok(vec![Part { permissions, ..Part::new(&name(game), fs::read(program)?) }, Part::new(GAME, &game.bytes[..])])
}

/// Plays the game that was exported with this program or, if there is none, the bundled one.
pub fn title() -> Result<(), Failure> {
    let beside = env::current_exe().ok().map(|program| output::resolve(&program).with_file_name(GAME));
    let mut files = Bundle::default();
    if let Some(path) = beside.filter(|path| path.exists()) {
        let unreadable = |error| Problem::new(&path, format!("it cannot be read ({error})"), "check its permissions");
        files = Bundle::from_bytes(&path, &fs::read(&path).map_err(unreadable)?)?;
    }
    let campaign = Campaign::exported(files)?;
    let name = campaign.file().title.clone();
    let mut game = Game::new(campaign, Choices::default());
    game.use_store(home::store());
    window::show_as(&name, &mut game, View::Classic, false, &mut |_, _| {})
}
