//! Builds the runtime that `groundspeed export --web` copies: the page, and the engine as WebAssembly.

#[path = "../../crates/cli/build/sources.rs"]
mod sources;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;
use groundspeed_formats::Bundle;
use groundspeed_render::bundled_file;
use wasm_bindgen_cli_support::Bindgen;

use crate::{Result, root};

const TARGET: &str = "wasm32-unknown-unknown";
/// Names a folder with a `cargo` and a `rustc`, to use in place of those on the path.
const TOOLCHAIN_VARIABLE: &str = "GROUNDSPEED_WASM_BIN";

pub fn build() -> ExitCode {
    let built = write_runtime().inspect_err(|error| eprintln!("error: {error}"));
    if built.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn write_runtime() -> Result<()> {
    let (root, mut runtime) = (root(), Bundle::default());
    // Taken first, so that an edit during the build leaves the runtime stale and not wrong.
    runtime.insert("made-from", format!("{} {}", env!("CARGO_PKG_VERSION"), sources::fingerprint(&root)?));
    for entry in fs::read_dir(root.join("crates/web/page"))? {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") {
            runtime.insert(Path::new("site").join(entry.file_name()), fs::read(entry.path())?);
        }
    }
    runtime.insert("site/icon.png", bundled_file("icon.png").ok_or("the assets have no icon.png")?);

    // Cargo.lock holds this library and the runtime's wasm-bindgen at one version, as they must be.
    let path = root.join(sources::RUNTIME);
    let mut bound =
        Bindgen::new().input_path(compile(&path.with_file_name("build"))?).no_modules(true)?.generate_output()?;
    runtime.insert("site/engine.js", bound.js());
    let mut packed = GzEncoder::new(Vec::new(), Compression::default());
    packed.write_all(&bound.wasm_mut().emit_wasm())?;
    let data = BASE64_STANDARD.encode(packed.finish()?);
    runtime.insert("site/engine-data.js", format!("const ENGINE_DATA = \"{data}\";\n"));

    fs::write(path, runtime.to_bytes())?;
    println!("wrote {}", sources::RUNTIME);
    Ok(())
}

/// Builds in `folder`, since another toolchain in the usual one would make everything there build again.
fn compile(folder: &Path) -> Result<PathBuf> {
    let on_path: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    let candidates = env::var_os(TOOLCHAIN_VARIABLE).map_or_else(|| on_path.clone(), |folder| vec![folder.into()]);
    let toolchain = candidates.into_iter().find(|folder| has_target(folder)).ok_or_else(|| {
        format!(
            "no Rust toolchain with the {TARGET} target was found; run `rustup target add {TARGET}`, or install \
             conda-forge's `rust` and `rust-std-{TARGET}` and set {TOOLCHAIN_VARIABLE} to their bin folder"
        )
    })?;
    let toolchain = std::path::absolute(toolchain)?;
    let status = Command::new(toolchain.join("cargo"))
        .args(["rustc", "--locked", "--package", "groundspeed-web", "--crate-type", "cdylib"])
        .args(["--profile", "web", "--target", TARGET])
        .current_dir(root())
        .env("PATH", env::join_paths([&toolchain].into_iter().chain(&on_path))?)
        .env("RUSTC", toolchain.join("rustc"))
        .env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-feature=+simd128")
        .envs([("CARGO_TARGET_DIR", folder), ("CARGO_BUILD_BUILD_DIR", folder)])
        .status()?;
    if !status.success() {
        return Err("the engine did not build for the web".into());
    }
    Ok(folder.join(TARGET).join("web/groundspeed_web.wasm"))
}

fn has_target(toolchain: &Path) -> bool {
    let asked = Command::new(toolchain.join("rustc")).args(["--print", "target-libdir", "--target", TARGET]).output();
    asked.is_ok_and(|answer| Path::new(String::from_utf8_lossy(&answer.stdout).trim_end()).is_dir())
}
