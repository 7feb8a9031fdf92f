//! `cargo xtask generate` writes the object reference, the table of rules, the manual's pictures and the Tiled project.
//! `cargo xtask check` fails if any of them is out of date. `cargo xtask web` builds the runtime for browsers.

mod pictures;
mod reference;
mod showcase;
mod tiled;
mod web;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// A path from the root of the project, and what belongs there.
type Generated = (String, Vec<u8>);

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn main() -> Result<ExitCode> {
    let check = match std::env::args().nth(1).as_deref() {
        Some("generate") => false,
        Some("check") => true,
        Some("web") => return Ok(web::build()),
        _ => {
            eprintln!("usage: cargo xtask generate|check|web");
            return Ok(ExitCode::from(2));
        }
    };
    let root = root();
    let mut files = reference::files(&root)?;
    files.extend(showcase::files()?);
    files.extend(tiled::files()?);
    files.retain(|(path, contents)| fs::read(root.join(path)).ok().as_ref() != Some(contents));
    for (path, contents) in &files {
        if check {
            eprintln!("{path} is out of date; run `cargo xtask generate`");
        } else {
            fs::create_dir_all(root.join(path).with_file_name(""))?;
            fs::write(root.join(path), contents)?;
            println!("wrote {path}");
        }
    }
    Ok(if check && !files.is_empty() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}
