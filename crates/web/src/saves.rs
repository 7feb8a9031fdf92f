//! Settings, progress and times, in the browser's storage.

use std::io;

use groundspeed_game::{Folder, Storage};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The class in `saves.js`, which itself tells the player when the browser refuses.
    pub type Saves;

    #[wasm_bindgen(method)]
    fn load(this: &Saves, name: &str) -> Option<String>;

    #[wasm_bindgen(method)]
    fn save(this: &Saves, name: &str, text: &str);

    #[wasm_bindgen(method, js_name = move)]
    fn move_to(this: &Saves, name: &str, new_name: &str) -> bool;
}

impl Storage for Saves {
    fn read(&self, _: Folder, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.load(name).map(String::into_bytes))
    }

    fn write(&mut self, _: Folder, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.save(name, &String::from_utf8_lossy(bytes));
        Ok(())
    }

    fn rename(&mut self, _: Folder, name: &str, new_name: &str) -> io::Result<()> {
        if self.move_to(name, new_name) { Ok(()) } else { Err(io::ErrorKind::PermissionDenied.into()) }
    }
}
