//! Runs a groundspeed game in a browser. The scripts in `page/` work the devices, and `cargo xtask web` builds both
//! into the runtime that `groundspeed export --web` copies. This crate is a part of the engine, with no promised API.

mod player;
mod replay;
mod saves;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Notices)]
    fn fail(message: &str);
}

/// Shows a panic's message, of which the page would otherwise learn only "unreachable".
#[wasm_bindgen(js_name = reportPanics)]
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| fail(&format!("This is a fault in groundspeed: it {panic}"))));
}
