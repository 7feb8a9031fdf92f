//! `groundspeed export`.

mod desktop;
mod folder;
mod movie;
mod site;

use std::path::{Path, PathBuf};

use groundspeed_formats::{Bundle, Files, GAME_FILE, Noting, Problem};
use groundspeed_game::Campaign;

pub use self::desktop::title;
use self::folder::{Destination, real_place};
use self::site::Runtime;
use super::check::check_game;
use crate::Failure;
use crate::arguments::Export;
use crate::open::{is_game, locate};
use crate::terminal::say;

/// A game that has been checked, and taken out of its folder.
struct Packed {
    title: String,
    id: String,
    /// A [`Bundle`] for [`Campaign::exported`].
    bytes: Vec<u8>,
    /// The paths that it was read from.
    inputs: Vec<PathBuf>,
}

pub fn export(export: &Export) -> Result<(), Failure> {
    if let Some(out) = &export.out {
        return movie::write(export, out);
    }
    if let Some((web, desktop)) = export.web.as_ref().zip(export.desktop.as_ref()) {
        let (one, other) = (real_place(web), real_place(desktop));
        if one.starts_with(&other) || other.starts_with(&one) {
            return Err(Problem::new(web, "--web and --desktop would share this folder", "give each its own").into());
        }
    }
    let game = pack(&export.source)?;
    // Whatever can be refused is refused before either is written.
    let mut exports = Vec::new();
    if let Some(folder) = &export.web {
        let files = Runtime::find()?.site(&game);
        let advice = "open its index.html, or zip its files for itch.io".to_owned();
        exports.push((Destination::new(folder, files, &game.inputs)?, advice));
    }
    if let Some(folder) = &export.desktop {
        let program = std::env::current_exe()?;
        let files = desktop::files(&game, &program)?;
        let inputs = [&game.inputs[..], &[program]].concat();
        exports.push((Destination::new(folder, files, &inputs)?, format!("run {} in it", desktop::name(&game))));
    }
    for (destination, advice) in exports {
        destination.write()?;
        say(format!("{destination}; {advice}"));
    }
    Ok(())
}

fn pack(source: &Path) -> Result<Packed, Failure> {
    let (path, disk) = locate(source)?;
    if !is_game(&path) {
        let fault = if path.exists() { "this is not a game" } else { "there is no such game" };
        let cure = format!("name a folder that has a {GAME_FILE}, or {}; a replay takes --out", Campaign::BUNDLED);
        return Err(Problem::new(source, fault, cure).into());
    }
    let disk = Noting::new(disk);
    let campaign = Campaign::open(disk.clone(), &path)?;
    check_game(&campaign, &path, false)?;

    let mut files = Bundle::default();
    if path != Path::new(Campaign::BUNDLED) {
        files = disk.bundle().within(&path.with_file_name(""))?;
        files.insert(GAME_FILE, disk.read(&path)?);
        open_all(&files).map_err(|problem| {
            format!("{problem}\nThe game does not open away from its folder: keep each path relative, and inside it")
        })?;
    }
    let (title, id) = (campaign.file().title.clone(), campaign.file().id.clone());
    Ok(Packed { title, id, bytes: files.to_bytes(), inputs: disk.paths() })
}

/// Opens a game as its players will. An absolute path to one of its own files works only on its maker's disk.
fn open_all(files: &Bundle) -> Result<(), Problem> {
    let campaign = Campaign::exported(files.clone())?;
    (0..campaign.level_paths().len()).try_for_each(|index| campaign.level(index).map(drop))
}
