//! What stands between a front end's devices and the game: bindings, gamepads, settings and the options screen.

mod held;
mod legend;
mod options;
mod pads;
#[cfg(test)]
mod tests;

use groundspeed::Input;
use groundspeed_audio::Cues;
use groundspeed_render::{Frame, View};
pub use pads::PadEvent;

use self::held::{Held, Source, input_of};
use self::legend::{TOUCH_LEGEND, legend};
use self::options::Options;
use self::pads::Pads;
use crate::menu::Press;
use crate::settings::{Bindings, Control, Device};
use crate::{Command, Game, Settings, Store};

/// Plays a [`Game`] by the player's keys, pads and settings. Call [`Self::tick`] 60 times a second.
///
/// Keys go by their place, in the web's names such as `KeyW` and `ArrowUp`, so that WASD is a cross on any layout.
pub struct Console {
    store: Store,
    settings: Settings,
    /// What is saved of the settings that can be forced for one run.
    saved_wide: bool,
    saved_fullscreen: bool,
    held: Held,
    pads: Pads,
    last_used: Device,
    /// Whether a touch screen was used after that device.
    was_touched: bool,
    options: Option<Options>,
    /// The latest press on the options screen, until its sound is asked for.
    unheard: Option<Press>,
    has_quit: bool,
}

impl Console {
    /// A console with the settings in `store`, where it saves each change.
    pub fn new(store: Store) -> Self {
        let settings = Settings::load(&store);
        Self {
            store,
            saved_wide: settings.wide,
            saved_fullscreen: settings.fullscreen,
            settings,
            held: Held::default(),
            pads: Pads::default(),
            last_used: Device::Keyboard,
            was_touched: false,
            options: None,
            unheard: None,
            has_quit: false,
        }
    }

    /// Turns on the wide view without saving it.
    pub fn force_wide(&mut self) {
        self.settings.wide = true;
    }

    /// Turns on full screen without saving it.
    pub fn force_fullscreen(&mut self) {
        self.settings.fullscreen = true;
    }

    /// Says whether the game does fill the screen, where the system has the last word. That is not saved.
    #[doc(hidden)]
    pub fn note_fullscreen(&mut self, is_fullscreen: bool) {
        self.settings.fullscreen = is_fullscreen;
    }

    /// The settings in force. The front end sees to the volumes, the scale and full screen.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The size of frame to draw on.
    pub fn view(&self) -> View {
        if self.settings.wide { View::Wide } else { View::Classic }
    }

    /// Whether the player has asked to quit.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// What each key does and where it is, before the player has moved any.
    pub fn default_keys() -> Vec<(&'static str, String)> {
        legend(Device::Keyboard, &Bindings::usual(Device::Keyboard))
    }

    /// A key went down.
    pub fn press_key(&mut self, game: &mut Game, key: &str) {
        self.press(game, Source::Keyboard, key);
    }

    /// A key came up.
    pub fn release_key(&mut self, key: &str) {
        self.held.release(Source::Keyboard, key);
    }

    /// Lets go of every key, as when the window loses the keyboard.
    pub fn release_keys(&mut self) {
        self.held.release_all(Source::Keyboard);
    }

    /// Takes an event from a pad. `id` is any number that tells it from the others.
    pub fn pad(&mut self, game: &mut Game, id: usize, event: PadEvent) {
        match event {
            PadEvent::Pressed(button) => {
                let seat = self.pads.seat(id);
                self.press(game, Source::Pad { seat }, button);
            }
            PadEvent::Released(button) => {
                if let Some(seat) = self.pads.get(id).seat {
                    self.held.release(Source::Pad { seat }, button);
                }
            }
            PadEvent::StickRight(right) => self.pads.get(id).right = right,
            PadEvent::StickUp(up) => self.pads.get(id).up = up,
            PadEvent::Unplugged => {
                if let Some(seat) = self.pads.unplug(id) {
                    self.held.release_all(Source::Pad { seat });
                    self.last_used = Device::Keyboard;
                    game.pause();
                }
            }
        }
    }

    /// A button on a touch screen went down or came up. It has a pad's name, and keeps that button's usual job.
    #[doc(hidden)]
    pub fn touch(&mut self, game: &mut Game, button: &str, is_down: bool) {
        self.was_touched = true;
        if is_down { self.press(game, Source::Touch, button) } else { self.held.release(Source::Touch, button) }
    }

    fn press(&mut self, game: &mut Game, source: Source, name: &str) {
        let device = source.device();
        (self.last_used, self.was_touched) = (device, source == Source::Touch);
        if let Some(options) = self.options.as_mut().filter(|options| options.is_listening()) {
            let mut settings = self.settings.clone();
            options.hear(device, if source == Source::Touch { "Escape" } else { name }, &mut settings);
            self.unheard = Some(if settings == self.settings { Press::Back } else { Press::Confirm });
            return self.change(settings);
        }
        let has_alt = ["AltLeft", "AltRight"].iter().any(|alt| self.held.has(source, alt));
        let is_shortcut = has_alt && name == "Enter";
        let control = self.control_of(source, name).filter(|_| !is_shortcut);
        if !self.held.press(source, name, control) {
            return;
        }
        match (control, name) {
            (Some(Control::Pause), _) if self.options.is_some() => self.press_in_options(Press::Confirm),
            (Some(Control::Pause), _) => game.command(Command::Pause),
            (Some(Control::Back), _) | (_, "Escape") => self.go_back(game, device),
            (Some(control), _) => self.held.tap(source.route(input_of(control), self.has_follower(game))),
            (_, "F1" | "Select") if self.options.is_some() => self.show_options(None),
            (_, "F1" | "Select") => {
                game.pause();
                self.show_options(Some(Options::default()));
            }
            (_, "F10") => self.change(Settings { wide: !self.settings.wide, ..self.settings.clone() }),
            _ if is_shortcut || name == "F11" => {
                self.change(Settings { fullscreen: !self.settings.fullscreen, ..self.settings.clone() });
            }
            _ if has_alt || self.options.is_some() => {}
            _ => command_of(name).into_iter().for_each(|command| game.command(command)),
        }
    }

    /// On the options screen the default keys work too, so that bad bindings can always be undone.
    fn control_of(&self, source: Source, name: &str) -> Option<Control> {
        let device = source.device();
        let bindings = if source == Source::Touch { Bindings::usual(device) } else { self.settings.bindings(device) };
        let bound = bindings.control_of(name);
        if self.options.is_none() {
            return bound;
        }
        let works_menus =
            |&control: &Control| control != Control::Rewind && input_of(control).second_pad() == Input::NONE;
        bound.filter(works_menus).or_else(|| Bindings::usual(device).control_of(name))
    }

    /// A pad's back button lies next to jump, so it neither ends play nor quits.
    fn go_back(&mut self, game: &mut Game, device: Device) {
        match device {
            _ if self.options.is_some() => self.press_in_options(Press::Back),
            Device::Keyboard => self.has_quit |= !game.leave(),
            Device::Pad if game.is_playing() => {}
            Device::Pad => drop(game.leave()),
        }
    }

    fn has_follower(&self, game: &Game) -> bool {
        self.options.is_none() && game.is_playing() && game.session().is_some_and(|it| it.world().follower().is_some())
    }

    /// Whatever is held is let go, so that one screen's press is not the next one's too.
    fn show_options(&mut self, options: Option<Options>) {
        (self.options, self.held) = (options, Held::default());
    }

    fn press_in_options(&mut self, press: Press) {
        self.unheard = Some(press);
        let mut settings = self.settings.clone();
        if self.options.as_mut().is_some_and(|options| options.press(press, &mut settings).is_break()) {
            self.show_options(None);
        }
        self.change(settings);
    }

    fn change(&mut self, new: Settings) {
        if new == self.settings {
            return;
        }
        if new.wide != self.settings.wide {
            self.saved_wide = new.wide;
        }
        if new.fullscreen != self.settings.fullscreen {
            self.saved_fullscreen = new.fullscreen;
        }
        Settings { wide: self.saved_wide, fullscreen: self.saved_fullscreen, ..new.clone() }.save(&self.store);
        self.settings = new;
    }

    fn take_input(&mut self, game: &Game) -> Input {
        let has_follower = self.has_follower(game);
        let mut input = self.held.take_input(has_follower);
        for id in self.pads.ids() {
            if self.pads.get(id).aim(self.settings.dead_zone) != Input::NONE {
                (self.last_used, self.was_touched) = (Device::Pad, false);
            }
            let tilt = self.pads.get(id).tilt;
            if tilt != Input::NONE {
                input |= Source::Pad { seat: self.pads.seat(id) }.route(tilt, has_follower);
            }
        }
        input
    }

    /// A sixtieth of a second.
    pub fn tick(&mut self, game: &mut Game) {
        let input = self.take_input(game);
        match &mut self.options {
            Some(options) => options.tick(input).into_iter().for_each(|press| self.press_in_options(press)),
            None if self.held.is_rewinding() => game.rewind(),
            None => game.tick(input),
        }
        if game.take_options_request() {
            self.show_options(Some(Options::default()));
        }
        self.has_quit |= game.has_quit();
    }

    /// What the latest tick sounds like. Call it once after each.
    pub fn cues(&mut self, game: &mut Game) -> Cues {
        let mut cues = game.cues();
        // The music plays on the options screen, so that its volume can be set by ear.
        cues.paused &= self.options.is_none();
        cues.effects.extend(self.unheard.take().map(Press::effect));
        cues
    }

    /// Draws the game, or the options screen while that is open.
    pub fn draw(&self, game: &mut Game, frame: &mut Frame) {
        frame.set_reduced_flashing(self.settings.reduced_flashing);
        if let Some(options) = &self.options {
            return options.draw(&self.settings, frame);
        }
        if self.was_touched {
            return game.draw(frame, &TOUCH_LEGEND);
        }
        let legend = legend(self.last_used, &self.settings.bindings(self.last_used));
        game.draw(frame, &legend.iter().map(|(does, key)| (*does, key.as_str())).collect::<Vec<_>>());
    }
}

fn command_of(key: &str) -> Option<Command> {
    Some(match key {
        "F2" => Command::Restart,
        "F3" => Command::Overlay,
        "F4" => Command::Differences,
        "F5" => Command::Step,
        "F6" => Command::SlowMotion,
        "Tab" => Command::NextRules,
        "PageDown" | "BracketRight" => Command::NextRoom,
        "PageUp" | "BracketLeft" => Command::PreviousRoom,
        _ => return None,
    })
}
