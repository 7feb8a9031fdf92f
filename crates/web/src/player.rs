//! A game and its console, as the page's scripts see them.

use std::path::Path;

use groundspeed_audio::Mixer;
use groundspeed_formats::{Bundle, Problem};
use groundspeed_game::{Campaign, Choices, Console, Game, PadEvent, Settings, Store, bundled_sounds};
use groundspeed_render::{Frame, View};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

use crate::replay;
use crate::saves::Saves;

#[wasm_bindgen]
pub struct Player {
    files: Bundle,
    store: Store,
    game: Game,
    console: Console,
    view: View,
    frame: Frame,
    mixer: Mixer,
}

fn switch_on(files: &Bundle, store: &Store) -> Result<(Game, Console), Problem> {
    let mut game = Game::new(Campaign::exported(files.clone())?, Choices::default());
    game.use_store(store.clone());
    let mut console = Console::new(store.clone());
    // A page cannot start in full screen.
    console.note_fullscreen(false);
    Ok((game, console))
}

#[wasm_bindgen]
impl Player {
    /// Opens the exported game in `bundle` at its title screen.
    #[wasm_bindgen(constructor)]
    pub fn new(bundle: &[u8], saves: Saves) -> Result<Player, JsError> {
        let (files, store) = (Bundle::from_bytes(Path::new("game-data.js"), bundle)?, Store::new(saves));
        let (game, console) = switch_on(&files, &store)?;
        let view = console.view();
        Ok(Self { view, frame: Frame::new(view), mixer: Mixer::new(bundled_sounds()), files, store, game, console })
    }

    pub fn key(&mut self, code: &str, is_down: bool) {
        if is_down { self.console.press_key(&mut self.game, code) } else { self.console.release_key(code) }
    }

    #[wasm_bindgen(js_name = releaseKeys)]
    pub fn release_keys(&mut self) {
        self.console.release_keys();
    }

    pub fn touch(&mut self, button: &str, is_down: bool) {
        self.console.touch(&mut self.game, button, is_down);
    }

    pub fn button(&mut self, pad: usize, name: &str, is_down: bool) {
        self.console.pad(&mut self.game, pad, if is_down { PadEvent::Pressed(name) } else { PadEvent::Released(name) });
    }

    pub fn stick(&mut self, pad: usize, right: f32, up: f32) {
        for event in [PadEvent::StickRight(right), PadEvent::StickUp(up)] {
            self.console.pad(&mut self.game, pad, event);
        }
    }

    pub fn unplug(&mut self, pad: usize) {
        self.console.pad(&mut self.game, pad, PadEvent::Unplugged);
    }

    pub fn pause(&mut self) {
        self.game.pause();
    }

    /// A sixtieth of a second. Sounds that nobody takes would pile up, so they are played only if it `is_heard`.
    pub fn tick(&mut self, is_heard: bool) -> Result<(), JsError> {
        self.console.tick(&mut self.game);
        let cues = self.console.cues(&mut self.game);
        if is_heard {
            let Settings { music_volume, effects_volume, .. } = *self.console.settings();
            self.mixer.set_volumes(music_volume as f32 / 100.0, effects_volume as f32 / 100.0);
            self.mixer.cue(&cues);
        }
        // A page cannot close itself, so quitting leaves full screen and starts again.
        if self.console.has_quit() {
            (self.game, self.console) = switch_on(&self.files, &self.store)?;
        }
        Ok(())
    }

    /// The picture, as RGBA.
    pub fn draw(&mut self) -> Clamped<Vec<u8>> {
        if std::mem::replace(&mut self.view, self.console.view()) != self.view {
            self.frame = Frame::new(self.view);
        }
        self.console.draw(&mut self.game, &mut self.frame);
        let pixels: Vec<_> = self.frame.pixels().iter().map(|pixel| (pixel << 8 | 0xFF).to_be_bytes()).collect();
        Clamped(pixels.into_flattened())
    }

    /// The next `count` samples of the left side, and then those of the right.
    pub fn samples(&mut self, count: usize) -> Vec<f32> {
        let mut both = vec![[0.0; 2]; count];
        self.mixer.fill(&mut both);
        [0, 1].into_iter().flat_map(|side| both.iter().map(move |sample| sample[side])).collect()
    }

    /// What has gone wrong with saves since this was last asked.
    #[wasm_bindgen(js_name = takeNotices)]
    pub fn take_notices(&self) -> Vec<String> {
        self.store.take_notices().iter().map(Problem::to_string).collect()
    }

    /// The size that the player has chosen, or 0 for the largest that fits.
    #[wasm_bindgen(getter)]
    pub fn scale(&self) -> u32 {
        self.console.settings().scale
    }

    /// Whether the player wants full screen. The page sets it to what the browser allows.
    #[wasm_bindgen(getter)]
    pub fn fullscreen(&self) -> bool {
        self.console.settings().fullscreen
    }

    #[wasm_bindgen(setter)]
    pub fn set_fullscreen(&mut self, is_fullscreen: bool) {
        self.console.note_fullscreen(is_fullscreen);
    }

    /// The name of the screen that is shown, such as `Title` or `Act`.
    #[wasm_bindgen(getter)]
    pub fn screen(&self) -> String {
        format!("{:?}", self.game.screen())
    }

    /// The hero's x and y, in an act.
    #[wasm_bindgen(getter)]
    pub fn position(&self) -> Option<Vec<i32>> {
        self.game.session().map(|session| session.world().player().position).map(|at| vec![at.x, at.y])
    }

    /// The state hash at the end of a replay, as `groundspeed bench` prints it.
    #[wasm_bindgen(js_name = stateHash)]
    pub fn state_hash(&self, replay: &str) -> Result<String, JsError> {
        Ok(format!("{:016x}", replay::state_hash(&self.files, replay)?))
    }
}
