//! `groundspeed new` and `groundspeed tiled`.

use std::path::Path;
use std::{fs, io};

use groundspeed_formats::{Bundle, Disk, Files, GAME_FILE, Problem, TILED_PROJECT, tiled_files};

use crate::arguments::{New, Tiled};
use crate::terminal::say;
use crate::{Failure, open, output, template};

pub fn new(new: &New) -> Result<(), Failure> {
    let folder = &new.folder;
    if folder.exists() && !folder.is_dir() {
        return Err(Problem::new(folder, "this is a file", "name a new folder, or an empty one").into());
    }
    if !Disk.list(folder).is_empty() {
        return Err(Problem::new(folder, "this folder is not empty", "name a new folder, or an empty one").into());
    }
    let mut game = template::game(&output::resolve(folder).file_name().unwrap_or_default().to_string_lossy());
    for (path, bytes) in tiled_files(&game, Path::new(""))? {
        game.insert(path, bytes);
    }
    write_all_or_nothing(folder, &game).map_err(|error| output::unwritable(folder, error.kind()))?;

    let name = folder.display().to_string();
    let typed = if name.contains(char::is_whitespace) { format!("\"{name}\"") } else { name.clone() };
    say(format!("{name}: a new game"));
    say(format!("  to play it:  groundspeed play {typed} --level 1"));
    say(format!("  to edit it:  open {} in Tiled", folder.join(TILED_PROJECT).display()));
    Ok(())
}

pub fn tiled(tiled: &Tiled) -> Result<(), Failure> {
    let (file, files) = open::locate(&tiled.folder)?;
    if !open::is_game(&file) {
        let cure = format!("name the folder that holds its {GAME_FILE}");
        return Err(Problem::new(&tiled.folder, "there is no game here", cure).into());
    }
    let folder = file.with_file_name("");
    let mut changed = tiled_files(&files, &folder)?;
    changed.retain(|(path, bytes)| files.read(&folder.join(path)).ok().as_ref() != Some(bytes));
    for (path, _) in &changed {
        // A link in somebody else's game must not lead us to write outside it.
        files.may_write(&folder.join(path))?;
    }
    for (path, bytes) in &changed {
        let path = folder.join(path);
        fs::create_dir_all(path.with_file_name("")).map_err(|error| output::unwritable(&path, error.kind()))?;
        output::write(&path, |out| out.write_all(bytes))?;
    }
    let outcome = if changed.is_empty() { "already up to date" } else { "brought up to date; open it again in Tiled" };
    say(format!("{}: {outcome}", folder.join(TILED_PROJECT).display()));
    Ok(())
}

/// Writes a draft inside `folder`, which may be the one that the user is in, and then moves its parts into place.
fn write_all_or_nothing(folder: &Path, game: &Bundle) -> io::Result<()> {
    let made: Vec<_> = folder.ancestors().take_while(|it| !it.as_os_str().is_empty() && !it.exists()).collect();
    let mut moved = Vec::new();
    let mut write = || {
        fs::create_dir_all(folder)?;
        let draft = tempfile::tempdir_in(folder)?;
        for (path, bytes) in game.iter() {
            let path = draft.path().join(path);
            fs::create_dir_all(path.with_file_name(""))?;
            fs::write(path, bytes)?;
        }
        Disk.list(draft.path()).into_iter().try_for_each(|name| {
            fs::rename(draft.path().join(&name), folder.join(&name)).map(|()| moved.push(folder.join(name)))
        })
    };
    write().inspect_err(|_| {
        moved.iter().for_each(|path| drop(fs::remove_dir_all(path).or_else(|_| fs::remove_file(path))));
        made.iter().for_each(|folder| drop(fs::remove_dir(folder)));
    })
}
