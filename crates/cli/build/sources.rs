//! Which sources a web runtime comes from. `cargo xtask web` and this crate's build script share this file.

use std::path::Path;
use std::{fs, io};

/// Where in a checkout `cargo xtask web` puts the runtime.
pub const RUNTIME: &str = "target/web/web-runtime.zip";

const CRATES: [&str; 7] = ["audio", "formats", "game", "groundspeed", "render", "script", "web"];

/// The files and folders that the runtime is built from, by their paths in a checkout.
pub fn paths() -> Vec<String> {
    let in_crates = CRATES.iter().flat_map(|name| ["Cargo.toml", "src"].map(|part| format!("crates/{name}/{part}")));
    ["Cargo.lock", "Cargo.toml", "assets", "crates/web/page"].map(str::to_owned).into_iter().chain(in_crates).collect()
}

/// FNV-1a over the names and the contents of the sources, which is the same on every system and in every Rust.
pub fn fingerprint(checkout: &Path) -> io::Result<String> {
    let (mut hash, mut waiting) = (0xCBF2_9CE4_8422_2325_u64, paths());
    while let Some(name) = waiting.pop() {
        let path = checkout.join(&name);
        if path.is_dir() {
            let mut parts = fs::read_dir(path)?.map(|entry| Ok(entry?.file_name())).collect::<io::Result<Vec<_>>>()?;
            // The licence is a link, which Git on Windows may write as a line of text.
            parts.retain(|part| part != "LICENSE" && !part.as_encoded_bytes().starts_with(b"."));
            parts.sort();
            waiting.extend(parts.iter().map(|part| format!("{name}/{}", part.display())));
            continue;
        }
        // Git on Windows adds a carriage return to each line.
        for byte in name.bytes().chain(fs::read(path)?).filter(|&byte| byte != b'\r') {
            hash = (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
        }
    }
    Ok(format!("{hash:016x}"))
}
