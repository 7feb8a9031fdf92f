//! Lists the files of this folder, so that they are built into the library.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let directory = |variable| PathBuf::from(env::var_os(variable).expect("cargo sets it"));
    let assets = directory("CARGO_MANIFEST_DIR");
    println!("cargo::rerun-if-changed={}", assets.display());
    let mut files = Vec::new();
    collect(&assets, "", &mut files)?;
    files.sort();
    let entries: String = files.iter().map(|(name, path)| format!("({name:?}, include_bytes!({path:?})),\n")).collect();
    fs::write(directory("OUT_DIR").join("bundled.rs"), format!("&[\n{entries}]"))
}

fn collect(directory: &Path, prefix: &str, files: &mut Vec<(String, PathBuf)>) -> io::Result<()> {
    for entry in fs::read_dir(directory)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_the_crates = name.starts_with("Cargo.") || name == "LICENSE" || name.ends_with(".rs");
        if is_the_crates || name.starts_with('.') || name.ends_with(".md") {
            continue;
        }
        if entry.path().is_dir() {
            collect(&entry.path(), &format!("{prefix}{name}/"), files)?;
        } else {
            files.push((format!("{prefix}{name}"), entry.path()));
        }
    }
    Ok(())
}
