//! Images to and from the bytes of their files.

use std::fmt;
use std::io::Cursor;

use crate::{Colour, Image};

/// Why bytes could not be read as an image, or written as one. The caller adds the file's name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ImageError {
    /// Not a PNG, JPEG, GIF or Aseprite file.
    UnknownFormat,
    /// More than [`Image::MAX_PIXELS`].
    TooLarge {
        /// The width that the file declares.
        width: u32,
        /// The height that the file declares.
        height: u32,
    },
    /// The format is known, but the contents are not valid.
    Damaged(String),
}

impl fmt::Display for ImageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownFormat => write!(f, "the image is not a PNG, JPEG, GIF or Aseprite file; save it as a PNG"),
            Self::TooLarge { width, height } => write!(
                f,
                "the image is {width}x{height}, which is over the limit of {} million pixels; split it into parts",
                Image::MAX_PIXELS / 1_000_000
            ),
            Self::Damaged(reason) => write!(f, "the image is damaged ({reason}); save it again as a PNG"),
        }
    }
}

impl std::error::Error for ImageError {}

impl Image {
    /// The most pixels that [`Image::decode`] accepts.
    pub const MAX_PIXELS: u64 = groundspeed::limits::PICTURE_PIXELS as u64;

    /// Reads a PNG of any colour type, a JPEG, or the first frame of a GIF or an Aseprite file.
    pub fn decode(bytes: &[u8]) -> Result<Self, ImageError> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => decode_png(bytes),
            [0xFF, 0xD8, ..] => decode_jpeg(bytes),
            [b'G', b'I', b'F', ..] => decode_gif(bytes),
            [_, _, _, _, 0xE0, 0xA5, ..] => crate::aseprite::Aseprite::decode(bytes),
            _ => Err(ImageError::UnknownFormat),
        }
    }

    /// The bytes of an RGBA PNG file. Fails only for an image with no pixels.
    pub fn encode_png(&self) -> Result<Vec<u8>, ImageError> {
        let samples: Vec<u8> = self.pixels().iter().flat_map(|colour| colour.to_rgba()).collect();
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width(), self.height());
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header().map_err(damaged)?;
        writer.write_image_data(&samples).map_err(damaged)?;
        writer.finish().map_err(damaged)?;
        Ok(bytes)
    }
}

fn damaged(reason: impl fmt::Display) -> ImageError {
    ImageError::Damaged(reason.to_string())
}

fn check_size(width: u32, height: u32) -> Result<(), ImageError> {
    match u64::from(width) * u64::from(height) {
        0 => Err(damaged("it has no pixels")),
        1..=Image::MAX_PIXELS => Ok(()),
        _ => Err(ImageError::TooLarge { width, height }),
    }
}

/// Takes rows of 8-bit grey, grey and alpha, RGB or RGBA.
fn from_samples(width: u32, height: u32, channels: usize, samples: &[u8]) -> Image {
    let mut pixels = samples.chunks_exact(channels);
    Image::from_fn(width, height, |_, _| match pixels.next() {
        Some(&[grey]) => Colour::rgb(grey, grey, grey),
        Some(&[grey, alpha]) => Colour::rgba(grey, grey, grey, alpha),
        Some(&[red, green, blue]) => Colour::rgb(red, green, blue),
        Some(&[red, green, blue, alpha]) => Colour::rgba(red, green, blue, alpha),
        _ => Colour::CLEAR,
    })
}

fn decode_png(bytes: &[u8]) -> Result<Image, ImageError> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    check_size(width, height)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().ok_or(ImageError::TooLarge { width, height })?];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    Ok(from_samples(frame.width, frame.height, frame.color_type.samples(), &samples))
}

fn decode_jpeg(bytes: &[u8]) -> Result<Image, ImageError> {
    use jpeg_decoder::PixelFormat;
    let mut decoder = jpeg_decoder::Decoder::new(bytes);
    decoder.read_info().map_err(damaged)?;
    let info = decoder.info().ok_or_else(|| damaged("it has no header"))?;
    let (width, height) = (info.width.into(), info.height.into());
    check_size(width, height)?;
    if !matches!(info.pixel_format, PixelFormat::L8 | PixelFormat::RGB24) {
        return Err(damaged("only RGB and 8-bit grey JPEGs can be read"));
    }
    Ok(from_samples(width, height, info.pixel_format.pixel_bytes(), &decoder.decode().map_err(damaged)?))
}

fn decode_gif(bytes: &[u8]) -> Result<Image, ImageError> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).map_err(damaged)?;
    let (width, height) = (decoder.width().into(), decoder.height().into());
    check_size(width, height)?;
    let frame = decoder.read_next_frame().map_err(damaged)?.ok_or_else(|| damaged("it has no frames"))?;
    let part = from_samples(frame.width.into(), frame.height.into(), 4, &frame.buffer);
    Ok(part.crop(-i32::from(frame.left), -i32::from(frame.top), width, height))
}
