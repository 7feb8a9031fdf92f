//! `groundspeed art`: built-in art as a starting point.

use std::fs;
use std::path::{Path, PathBuf};

use groundspeed_formats::Problem;
use groundspeed_render::{Art, Font, Skin, bundled_file, bundled_paths};

use crate::arguments::CopyArt;
use crate::terminal::say;
use crate::{Failure, output};

pub fn art(asked: &CopyArt) -> Result<(), Failure> {
    if asked.names.is_empty() {
        list();
    }
    let mut copies = Vec::new();
    for name in &asked.names {
        copies.extend(files_of(name)?.into_iter().map(|file| (file, destination(&asked.out, file))));
    }
    if let Some((_, path)) = copies.iter().find(|(_, path)| path.symlink_metadata().is_ok()) {
        return Err(Problem::new(path, "it is there already", "move it, or choose another folder with --out").into());
    }
    for (file, path) in copies {
        let folder = output::folder_of(&path);
        fs::create_dir_all(folder).map_err(|error| {
            Problem::new(folder, format!("it cannot be made ({error})"), "choose another with --out")
        })?;
        output::write(&path, |out| out.write_all(bundled_file(file).unwrap_or_default()))?;
        say(path.display());
    }
    Ok(())
}

fn list() {
    let art = Art::default();
    for sheet in art.sheets() {
        say(format!("{sheet:<18}{}", art.animations(sheet).join(" ")));
    }
    [Font::Hud, Font::Title].iter().for_each(|font| say(format!("fonts/{}", font.name())));
    Skin::names().for_each(|skin| say(format!("skins/{skin}")));
}

fn files_of(name: &str) -> Result<Vec<&'static str>, Problem> {
    let stem = name.to_lowercase();
    let starts = [format!("sprites/{stem}."), format!("{stem}."), format!("{stem}/")];
    let is_art = |file: &&str| ["sprites/", "fonts/", "skins/"].iter().any(|folder| file.starts_with(folder));
    let files: Vec<_> =
        bundled_paths().filter(is_art).filter(|it| starts.iter().any(|start| it.starts_with(start))).collect();
    if files.is_empty() {
        return Err(Problem::new(name, "no built-in art has this name", "`groundspeed art` lists the names"));
    }
    Ok(files)
}

/// Whoever names the `sprites` folder itself does not want another inside it.
fn destination(folder: &Path, file: &str) -> PathBuf {
    let within = folder.file_name().and_then(|name| Path::new(file).strip_prefix(name).ok());
    folder.join(within.unwrap_or(Path::new(file)))
}
