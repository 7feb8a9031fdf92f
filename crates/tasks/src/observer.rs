//! What an agent is shown.

use groundspeed::{VIEW_HEIGHT, VIEW_WIDTH, World};
use groundspeed_render::{Frame, Miniature, MiniatureRenderer, Renderer, View};

use crate::{Course, STATE_LEN, TaskError, state};

/// The rows and columns of a grey picture.
pub const GREY_SHAPE: [usize; 2] = [Miniature::SIDE; 2];
/// The rows, columns and channels of a full picture.
pub const RGB_SHAPE: [usize; 3] = [VIEW_HEIGHT as usize, VIEW_WIDTH as usize, 3];

const GREY_LEN: usize = GREY_SHAPE[0] * GREY_SHAPE[1];
const RGB_LEN: usize = RGB_SHAPE[0] * RGB_SHAPE[1] * RGB_SHAPE[2];

/// Room for observations of one kind, one after another.
#[derive(Debug)]
pub enum Observations<'a> {
    /// State vectors of [`STATE_LEN`] values, each from -1 to 1.
    State(&'a mut [f32]),
    /// Small pictures, of [`GREY_SHAPE`].
    Grey(&'a mut [u8]),
    /// The game's own frames, of [`RGB_SHAPE`].
    Rgb(&'a mut [u8]),
}

impl Observations<'_> {
    pub(crate) fn check(&self, count: usize) -> Result<(), TaskError> {
        let (len, each) = match self {
            Self::State(values) => (values.len(), STATE_LEN),
            Self::Grey(bytes) => (bytes.len(), GREY_LEN),
            Self::Rgb(bytes) => (bytes.len(), RGB_LEN),
        };
        if len == count * each {
            return Ok(());
        }
        Err(TaskError::new(
            format!("the observations have room for {len} values"),
            format!("give {count} times {each}"),
        ))
    }

    /// Splits off the first `count`.
    pub(crate) fn take(&mut self, count: usize) -> Self {
        match self {
            Self::State(values) => Self::State(values.split_off_mut(..count * STATE_LEN).unwrap_or_default()),
            Self::Grey(bytes) => Self::Grey(bytes.split_off_mut(..count * GREY_LEN).unwrap_or_default()),
            Self::Rgb(bytes) => Self::Rgb(bytes.split_off_mut(..count * RGB_LEN).unwrap_or_default()),
        }
    }
}

/// Makes observations. It holds nothing but caches: keep one, and use it for any course.
#[derive(Debug, Default)]
pub struct Observer {
    renderer: Renderer,
    frame: Option<Frame>,
    small: MiniatureRenderer,
}

impl Observer {
    /// Makes one observation of a world in the course's level.
    pub fn observe(&mut self, course: &Course, world: &World, out: Observations) -> Result<(), TaskError> {
        out.check(1)?;
        self.write(course, world, out);
        Ok(())
    }

    /// Another, for another thread, which shares the shrunk levels.
    pub(crate) fn sibling(&self) -> Self {
        Self { small: self.small.sibling(), ..Self::default() }
    }

    pub(crate) fn write(&mut self, course: &Course, world: &World, out: Observations) {
        match out {
            Observations::State(values) => state::write(course, world, values),
            Observations::Grey(bytes) => {
                if let Some(greys) = bytes.first_chunk_mut() {
                    self.small.draw(world, course.miniature(), greys);
                }
            }
            Observations::Rgb(bytes) => {
                for (rgb, pixel) in bytes.as_chunks_mut::<3>().0.iter_mut().zip(self.draw(course, world).pixels()) {
                    let [_, red, green, blue] = pixel.to_be_bytes();
                    *rgb = [red, green, blue];
                }
            }
        }
    }

    fn draw(&mut self, course: &Course, world: &World) -> &Frame {
        let frame = self.frame.get_or_insert_with(|| Frame::new(View::Classic));
        self.renderer.draw(world, course.scenery(), frame);
        frame
    }
}
