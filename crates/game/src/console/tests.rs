use groundspeed::Condition;

use super::*;
use crate::Choices;

/// A console and a room of the lab with a follower in it.
struct Rig {
    console: Console,
    game: Game,
}

impl Rig {
    fn new() -> Self {
        let game = Game::lab("ring", Choices { follower: true, ..Choices::default() }).unwrap();
        Self { console: Console::new(Store::default()), game }
    }

    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.console.tick(&mut self.game));
    }

    fn hold(&mut self, key: &str) {
        self.console.press_key(&mut self.game, key);
    }

    fn type_keys(&mut self, keys: &str) {
        for key in keys.split(' ') {
            self.hold(key);
            self.console.release_key(key);
            self.wait(2);
        }
    }

    fn pad(&mut self, id: usize, event: PadEvent) {
        self.console.pad(&mut self.game, id, event);
    }

    fn tap_buttons(&mut self, buttons: &str) {
        for button in buttons.split(' ') {
            self.pad(0, PadEvent::Pressed(button));
            self.pad(0, PadEvent::Released(button));
            self.wait(2);
        }
    }

    fn input(&mut self) -> Input {
        self.console.take_input(&self.game)
    }

    fn saved(&self) -> Settings {
        Settings::load(&self.console.store)
    }
}

#[test]
fn a_tap_between_two_ticks_lasts_one() {
    let mut rig = Rig::new();
    rig.hold("Space");
    rig.console.release_key("Space");
    assert_eq!([rig.input(), rig.input()], [Input::JUMP, Input::NONE]);
}

#[test]
fn the_followers_keys_are_apart() {
    let mut rig = Rig::new();
    ["KeyD", "KeyJ", "KeyO"].into_iter().for_each(|key| rig.hold(key));
    assert_eq!(rig.input(), Input::RIGHT.with_second_pad(Input::LEFT | Input::JUMP));
}

#[test]
fn a_second_jump_key_makes_a_second_press() {
    let mut rig = Rig::new();
    rig.hold("KeyZ");
    rig.input();
    rig.hold("KeyX");
    assert_eq!([(); 3].map(|()| rig.input()), [Input::NONE, Input::JUMP, Input::JUMP]);
}

#[test]
fn the_second_pad_to_be_used_plays_the_follower_if_there_is_one() {
    let mut rig = Rig::new();
    rig.pad(1, PadEvent::StickRight(0.1));
    rig.pad(7, PadEvent::Pressed("DPadRight"));
    rig.pad(3, PadEvent::Pressed("South"));
    rig.pad(3, PadEvent::StickRight(-1.0));
    assert_eq!(rig.input(), Input::RIGHT.with_second_pad(Input::LEFT | Input::JUMP));
    rig.game = Game::lab("ring", Choices::default()).unwrap();
    assert_eq!(rig.input(), Input::RIGHT | Input::LEFT | Input::JUMP);
}

#[test]
fn unplugging_a_pad_in_use_lets_go_and_pauses_and_the_next_takes_its_seat() {
    let mut rig = Rig::new();
    rig.pad(5, PadEvent::Unplugged);
    assert!(rig.game.is_playing());
    rig.pad(0, PadEvent::Pressed("South"));
    rig.pad(0, PadEvent::StickRight(1.0));
    rig.pad(1, PadEvent::Pressed("RightTrigger"));
    rig.wait(5);
    rig.pad(0, PadEvent::Unplugged);
    assert_eq!((rig.input(), rig.game.is_playing()), (Input::NONE, false));
    rig.pad(2, PadEvent::Pressed("Start"));
    rig.pad(2, PadEvent::Pressed("DPadLeft"));
    assert_eq!((rig.input(), rig.game.is_playing()), (Input::LEFT, true));
}

#[test]
fn a_pads_back_button_neither_ends_play_nor_quits() {
    let mut rig = Rig::new();
    rig.tap_buttons("East");
    assert!(rig.game.is_playing());
    rig.tap_buttons("Start East East");
    assert!(!rig.console.has_quit());
}

#[test]
fn a_pad_alone_sets_options_and_binds_a_button() {
    let mut rig = Rig::new();
    rig.tap_buttons("Select DPadLeft DPadUp DPadUp DPadUp DPadUp DPadRight DPadRight");
    rig.tap_buttons("DPadDown DPadDown South DPadDown DPadDown DPadDown DPadDown South RightTrigger East East");
    assert!(rig.console.options.is_none());
    let saved = rig.saved();
    assert_eq!((saved.music_volume, saved.dead_zone), (90, 40));
    assert_eq!(saved.bindings(Device::Pad).label(Control::Jump), "Right trigger");
    rig.pad(0, PadEvent::StickRight(0.35));
    rig.pad(0, PadEvent::Pressed("RightTrigger"));
    assert_eq!(rig.input(), Input::JUMP);
}

#[test]
fn a_new_key_plays_and_shows_in_the_legend() {
    let mut rig = Rig::new();
    rig.wait(30);
    rig.type_keys("F1 ArrowUp ArrowUp ArrowUp Enter KeyS KeyS KeyS KeyS Space ShiftLeft Escape Escape Enter ShiftLeft");
    let player = rig.game.session().unwrap().world().player();
    assert!(player.airborne && player.condition != Condition::Dead);
    assert_eq!(legend(Device::Keyboard, &rig.saved().bindings(Device::Keyboard))[1], ("Jump", "Shift left".to_owned()));
}

#[test]
fn listening_is_called_off_by_escape_a_fixed_key_the_other_device_or_waiting() {
    let mut rig = Rig::new();
    rig.type_keys("F1 ArrowUp ArrowUp ArrowUp Enter Enter Escape Enter F11 Enter");
    rig.tap_buttons("South");
    rig.type_keys("Enter");
    assert!(rig.console.options.as_ref().unwrap().is_listening());
    rig.wait(300);
    rig.type_keys("KeyQ");
    assert_eq!(rig.console.settings, Settings::default());
}

#[test]
fn the_defaults_can_be_restored_when_no_bound_key_exists() {
    let mut rig = Rig::new();
    rig.console.settings.keys.iter_mut().for_each(|(control, keys)| *keys = vec![format!("No{control}")]);
    rig.type_keys("F1 ArrowUp ArrowUp ArrowUp Enter ArrowUp ArrowUp Enter");
    assert_eq!(rig.console.settings, Settings::default());
}

#[test]
fn what_is_forced_is_not_saved_unless_the_player_sets_it() {
    let mut rig = Rig::new();
    rig.console.force_wide();
    rig.console.force_fullscreen();
    rig.type_keys("F10 F10 F1 ArrowLeft");
    let saved = rig.saved();
    assert_eq!((saved.music_volume, saved.wide, saved.fullscreen), (90, true, false));
    assert!(rig.console.settings().fullscreen);
}

#[test]
fn a_held_key_moves_a_figure_to_its_end_and_flips_a_switch_once() {
    let mut rig = Rig::new();
    rig.type_keys("F1");
    rig.hold("ArrowLeft");
    rig.wait(90);
    rig.console.release_keys();
    rig.type_keys("KeyS KeyS KeyS");
    rig.hold("ArrowRight");
    rig.wait(24);
    assert_eq!((rig.saved().music_volume, rig.saved().fullscreen), (0, true));
}

#[test]
fn a_pad_alone_goes_from_the_title_to_the_options_and_back() {
    let mut rig = Rig { game: Game::bundled(), ..Rig::new() };
    rig.wait(60);
    rig.tap_buttons("Start");
    for up in [1.0, 0.0, 1.0, 0.0] {
        rig.pad(0, PadEvent::StickUp(up));
        rig.wait(2);
    }
    rig.tap_buttons("South");
    rig.wait(60);
    assert!(rig.console.options.is_some());
    rig.tap_buttons("DPadUp South");
    rig.wait(60);
    assert!(rig.console.options.is_none() && !rig.console.has_quit());
    assert_eq!(rig.game.screen(), crate::Screen::Title);
}

#[test]
fn a_touch_screen_keeps_its_buttons_and_takes_no_pads_seat() {
    let mut rig = Rig::new();
    let mut buttons = Bindings::usual(Device::Pad);
    buttons.bind(Control::Jump, "DPadRight");
    rig.console.settings.set_bindings(Device::Pad, &buttons);
    rig.console.touch(&mut rig.game, "DPadRight", true);
    assert_eq!(rig.input(), Input::RIGHT);
    rig.pad(7, PadEvent::Pressed("DPadRight"));
    rig.console.touch(&mut rig.game, "DPadRight", false);
    assert_eq!(rig.input(), Input::JUMP);
}
