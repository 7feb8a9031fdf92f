//! `cargo xtask generate` writes the object reference, the table of rules and the manual's pictures.
//! `cargo xtask api` writes the listings of the public API. With `check` first, either fails if its files are out of
//! date instead. `cargo xtask web` builds the runtime for browsers.

mod api;
mod pictures;
mod reference;
mod showcase;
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
    if std::env::var_os(api::AS_RUSTDOC).is_some() {
        return api::rustdoc();
    }
    let words: Vec<_> = std::env::args().skip(1).collect();
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["generate"] => write(from_tables()?),
        ["check"] => Ok(compare(from_tables()?, "generate")),
        ["api"] => write(api::files()?),
        ["check", "api"] => Ok(compare(api::files()?, "api")),
        ["web"] => Ok(web::build()),
        _ => {
            eprintln!("usage: cargo xtask generate | check | api | check api | web");
            Ok(ExitCode::from(2))
        }
    }
}

fn from_tables() -> Result<Vec<Generated>> {
    let mut files = reference::files(&root())?;
    files.extend(showcase::files()?);
    Ok(files)
}

fn out_of_date(mut files: Vec<Generated>) -> Vec<Generated> {
    files.retain(|(path, contents)| fs::read(root().join(path)).ok().as_ref() != Some(contents));
    files
}

fn write(files: Vec<Generated>) -> Result<ExitCode> {
    for (path, contents) in out_of_date(files) {
        let file = root().join(&path);
        fs::create_dir_all(file.with_file_name(""))?;
        fs::write(file, contents)?;
        println!("wrote {path}");
    }
    Ok(ExitCode::SUCCESS)
}

fn compare(files: Vec<Generated>, command: &str) -> ExitCode {
    let stale = out_of_date(files);
    for (path, _) in &stale {
        eprintln!("{path} is out of date; run `cargo xtask {command}`");
    }
    if stale.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
