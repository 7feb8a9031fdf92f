//! The desktop window.

mod gamepads;
mod keyboard;
mod pacing;
mod scale;
mod shape;

use std::num::NonZeroU32;
use std::rc::Rc;
use std::time::Instant;

use gamepads::Gamepads;
use groundspeed_game::{Console, Game, PadEvent, Settings};
use groundspeed_render::{Frame, Image, View, bundled_file};
pub use keyboard::keys_help;
use pacing::Pacer;
use shape::Shape;
use winit::application::ApplicationHandler;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::PhysicalKey;
use winit::window::{Icon, Window, WindowId};

use crate::speakers::Speakers;
use crate::{Failure, home};

const WITHOUT_A_WINDOW: &str = "use `groundspeed run`, which needs no display and can write a screenshot";

type Surface = softbuffer::Surface<Rc<Window>, Rc<Window>>;

/// Plays `game` until the window is closed, calling `chores` with the count of ticks after each. A wide `view` and
/// `fullscreen` win over the settings, and are not saved.
pub fn show(
    game: &mut Game,
    view: View,
    fullscreen: bool,
    chores: &mut dyn FnMut(&mut Game, u32),
) -> Result<(), Failure> {
    show_as("groundspeed", game, view, fullscreen, chores)
}

/// [`show`], with another name in the window's title.
pub fn show_as(
    name: &str,
    game: &mut Game,
    view: View,
    fullscreen: bool,
    chores: &mut dyn FnMut(&mut Game, u32),
) -> Result<(), Failure> {
    let no_display = |_| format!("there is no display to open a window on; {WITHOUT_A_WINDOW}");
    let event_loop = EventLoop::new().map_err(no_display)?;
    let mut console = Console::new(home::store());
    if view == View::Wide {
        console.force_wide();
    }
    if fullscreen {
        console.force_fullscreen();
    }
    let mut app = App {
        name,
        game,
        chores,
        shape: Shape::of(&console),
        frame: Frame::new(console.view()),
        console,
        surface: None,
        gamepads: Gamepads::open(),
        has_focus: true,
        pacer: Pacer::new(Instant::now()),
        shown_title: String::new(),
        ticks: 0,
        speakers: Speakers::open(),
        failure: None,
    };
    let ran = event_loop.run_app(&mut app).map_err(Failure::from);
    app.failure.map_or(ran, Err).map_err(|error| format!("the window failed ({error}); {WITHOUT_A_WINDOW}").into())
}

struct App<'a> {
    name: &'a str,
    game: &'a mut Game,
    chores: &'a mut dyn FnMut(&mut Game, u32),
    shape: Shape,
    frame: Frame,
    console: Console,
    surface: Option<Surface>,
    gamepads: Gamepads,
    has_focus: bool,
    pacer: Pacer,
    shown_title: String,
    ticks: u32,
    speakers: Speakers,
    failure: Option<Failure>,
}

impl App<'_> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), Failure> {
        let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let attributes = Window::default_attributes()
            .with_title(self.title())
            .with_window_icon(icon())
            .with_inner_size(self.shape.size_on(monitor))
            .with_min_inner_size(self.shape.least_size());
        let window = Rc::new(event_loop.create_window(attributes)?);
        self.shape.fill_screen(&window);
        self.surface = Some(Surface::new(&softbuffer::Context::new(window.clone())?, window)?);
        self.pacer = Pacer::new(Instant::now());
        Ok(())
    }

    fn title(&self) -> String {
        let title = self.game.place().map_or(self.name.to_owned(), |place| format!("{place} - {}", self.name));
        // X11 cannot take a title with a NUL in it.
        title.replace(char::is_control, " ")
    }

    fn window(&self) -> Option<&Window> {
        self.surface.as_ref().map(|surface| &**surface.window())
    }

    /// Brings the frame and the window into line with the settings.
    fn reshape(&mut self) {
        let old = std::mem::replace(&mut self.shape, Shape::of(&self.console));
        if old != self.shape {
            self.frame = Frame::new(self.console.view());
            self.window().inspect(|window| self.shape.apply(old, window));
        }
    }

    fn key(&mut self, event: &KeyEvent) {
        let PhysicalKey::Code(key) = event.physical_key else { return };
        if event.state.is_pressed() {
            self.console.press_key(self.game, &keyboard::name(key));
        } else {
            self.console.release_key(&keyboard::name(key));
        }
    }

    fn tick(&mut self) {
        while let Some((pad, event)) = self.gamepads.next_event() {
            // A pad talks to every program at once, and its presses are for the one in front.
            if self.has_focus || !matches!(event, PadEvent::Pressed(_)) {
                self.console.pad(self.game, pad, event);
            }
        }
        self.console.tick(self.game);
        self.reshape();
        let Settings { music_volume, effects_volume, .. } = *self.console.settings();
        self.speakers.set_volumes(music_volume as f32 / 100.0, effects_volume as f32 / 100.0);
        self.speakers.play(&self.console.cues(self.game));
        if self.shown_title != self.title() {
            self.shown_title = self.title();
            self.window().inspect(|window| window.set_title(&self.shown_title));
        }
        self.ticks = self.ticks.wrapping_add(1);
        (self.chores)(self.game, self.ticks);
        home::store().take_notices().iter().for_each(crate::terminal::warn);
    }

    fn draw(&mut self) -> Result<(), Failure> {
        let Some(surface) = &mut self.surface else { return Ok(()) };
        let size = surface.window().inner_size();
        let Some((width, height)) = NonZeroU32::new(size.width).zip(NonZeroU32::new(size.height)) else {
            return Ok(());
        };
        self.console.draw(self.game, &mut self.frame);
        surface.resize(width, height)?;
        let mut buffer = surface.buffer_mut()?;
        scale::fit(self.frame.pixels(), self.frame.width() as usize, &mut buffer, size.width as usize);
        Ok(buffer.present()?)
    }

    fn stop_on_failure(&mut self, result: Result<(), Failure>, event_loop: &ActiveEventLoop) {
        if let Err(failure) = result {
            self.failure = Some(failure);
            event_loop.exit();
        }
    }
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.surface.is_none() {
            let opened = self.open(event_loop);
            self.stop_on_failure(opened, event_loop);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::Focused(has_focus) => {
                self.has_focus = has_focus;
                self.console.release_keys();
            }
            // A key that is already down when the window gains focus, such as the Enter that started us, is no press.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if !event.repeat => self.key(&event),
            WindowEvent::RedrawRequested => {
                let drawn = self.draw();
                self.stop_on_failure(drawn, event_loop);
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let ticks = self.pacer.due(Instant::now());
        (0..ticks).for_each(|_| self.tick());
        if let Some(window) = self.window().filter(|_| ticks > 0) {
            window.request_redraw();
        }
        if self.console.has_quit() {
            event_loop.exit();
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.pacer.next()));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.surface = None;
    }
}

fn icon() -> Option<Icon> {
    let image = Image::decode(bundled_file("icon.png")?).ok()?;
    Icon::from_rgba(image.pixels().iter().flat_map(|pixel| pixel.to_rgba()).collect(), image.width(), image.height())
        .ok()
}
