//! Notes which web runtime suits this binary, and builds in the one that `GROUNDSPEED_WEB_RUNTIME` names.

mod sources;

use std::path::{Path, PathBuf};
use std::{env, fs};

const VARIABLE: &str = "GROUNDSPEED_WEB_RUNTIME";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = |variable| PathBuf::from(env::var_os(variable).expect("cargo sets it"));
    let package = folder("CARGO_MANIFEST_DIR");
    // A packaged crate has no checkout around it, so its runtime is known only by its version.
    let checkout = package.ancestors().nth(2).filter(|root| root.join("crates/web/page").is_dir());
    if let Some(checkout) = checkout {
        sources::paths().iter().for_each(|path| println!("cargo::rerun-if-changed=../../{path}"));
        println!("cargo::rustc-env=WEB_FINGERPRINT={}", sources::fingerprint(checkout)?);
        println!("cargo::rustc-env=WEB_RUNTIME_IN_CHECKOUT={}", checkout.join(sources::RUNTIME).display());
    }

    println!("cargo::rerun-if-env-changed={VARIABLE}");
    let mut built_in = Vec::new();
    if let Some(path) = env::var_os(VARIABLE).filter(|path| !path.is_empty()) {
        let path = checkout.unwrap_or(Path::new("")).join(path);
        println!("cargo::rerun-if-changed={}", path.display());
        built_in = fs::read(&path).map_err(|error| format!("{VARIABLE} names {}: {error}", path.display()))?;
    }
    Ok(fs::write(folder("OUT_DIR").join("web-runtime.zip"), built_in)?)
}
