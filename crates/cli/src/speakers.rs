//! The sound device. Only this file knows the library that drives it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use groundspeed_audio::{Cues, Mixer};
use groundspeed_game::bundled_sounds;
use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

/// Shorter than a frame, so that effects keep time with the picture.
const PERIOD_MILLISECONDS: u32 = 12;
const _: () = assert!(groundspeed_audio::SAMPLE_RATE == 44_100);

/// Plays cues for as long as it is kept, or ignores them if there is no device.
pub struct Speakers {
    mixer: Arc<Mutex<Mixer>>,
    device: Option<Device<f32>>,
}

impl Speakers {
    /// Opens the first device that works, or else says in one line that there is none.
    pub fn open() -> Self {
        let mixer = Arc::new(Mutex::new(Mixer::new(bundled_sounds())));
        let mut backends = Backend::all_supported_on_this_platform()
            .filter(|backend| !matches!(backend, Backend::Null | Backend::Custom));
        let device = hushed(|| backends.find_map(|backend| start(backend, mixer.clone()).ok()));
        if device.is_none() {
            crate::terminal::show("note: no sound device was found, so the game is silent\n");
        }
        Self { mixer, device }
    }

    /// Plays a tick's cues.
    pub fn play(&self, cues: &Cues) {
        if self.device.is_some() {
            lock(&self.mixer).cue(cues);
        }
    }

    /// Sets the volumes, each from 0 to 1.
    pub fn set_volumes(&self, music: f32, effects: f32) {
        lock(&self.mixer).set_volumes(music, effects);
    }
}

fn lock(mixer: &Mutex<Mixer>) -> MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}

fn start(backend: Backend, mixer: Arc<Mutex<Mixer>>) -> MaResult<Device<f32>> {
    let context = ContextBuilder::new().preferred_backends([backend]).build()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(2)
        .sample_rate(SampleRate::Sr44100)
        .period_size_millis(PERIOD_MILLISECONDS)
        .with_callback(move |_, out| lock(&mixer).fill(out.as_chunks_mut().0))?;
    device.device_start()?;
    Ok(device)
}

/// Runs `work` with standard error shut. ALSA and JACK print there about every device that they fail to find.
#[cfg(unix)]
fn hushed<T>(work: impl FnOnce() -> T) -> T {
    use std::fs::File;
    use std::os::fd::{AsFd, AsRawFd, BorrowedFd};

    fn send_errors_to(target: BorrowedFd) {
        #[allow(unsafe_code)]
        unsafe extern "C" {
            // It takes no pointers, and descriptor 2 stays open throughout.
            safe fn dup2(from: std::ffi::c_int, to: std::ffi::c_int) -> std::ffi::c_int;
        }
        dup2(target.as_raw_fd(), std::io::stderr().as_raw_fd());
    }

    let (kept, nowhere) =
        (std::io::stderr().as_fd().try_clone_to_owned(), File::options().write(true).open("/dev/null"));
    let (Ok(kept), Ok(nowhere)) = (kept, nowhere) else { return work() };
    send_errors_to(nowhere.as_fd());
    let result = work();
    send_errors_to(kept.as_fd());
    result
}

#[cfg(not(unix))]
fn hushed<T>(work: impl FnOnce() -> T) -> T {
    work()
}
