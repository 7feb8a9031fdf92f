//! Colours and the arithmetic on them.

/// A colour as `0xAARRGGBB`. Alpha is not premultiplied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Colour(pub u32);

impl Colour {
    /// Fully transparent.
    pub const CLEAR: Self = Self(0);
    /// Opaque black.
    pub const BLACK: Self = Self::rgb(0, 0, 0);
    /// Opaque white. As a tint it changes nothing.
    pub const WHITE: Self = Self::rgb(255, 255, 255);

    /// An opaque colour.
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self::rgba(red, green, blue, 255)
    }

    /// A colour that is transparent at alpha 0 and opaque at 255.
    pub const fn rgba(red: u8, green: u8, blue: u8, alpha: u8) -> Self {
        Self(u32::from_be_bytes([alpha, red, green, blue]))
    }

    /// Reads `#RRGGBB` or `#AARRGGBB`, with or without the `#`.
    #[doc(hidden)]
    pub fn from_hex(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').unwrap_or(text);
        let value = digits.chars().try_fold(0, |value: u32, digit| Some(value << 4 | digit.to_digit(16)?))?;
        match digits.len() {
            6 => Some(Self(value).with_alpha(255)),
            8 => Some(Self(value)),
            _ => None,
        }
    }

    /// Red, green, blue and alpha.
    pub const fn to_rgba(self) -> [u8; 4] {
        self.0.rotate_left(8).to_be_bytes()
    }

    /// 0 is transparent and 255 opaque.
    pub const fn alpha(self) -> u8 {
        (self.0 >> 24) as u8
    }

    /// The same colour with another alpha.
    #[doc(hidden)]
    pub const fn with_alpha(self, alpha: u8) -> Self {
        Self(self.0 & 0xFF_FFFF | (alpha as u32) << 24)
    }

    /// Multiplies each channel, alpha included, by the tint's.
    #[doc(hidden)]
    #[inline(always)]
    pub fn tinted(self, tint: Self) -> Self {
        let channel = |shift: u32| ((self.0 >> shift & 0xFF) * ((tint.0 >> shift & 0xFF) + 1)) >> 8 << shift;
        Self(channel(24) | channel(16) | channel(8) | channel(0))
    }

    /// The colour as a screen pixel.
    pub(crate) const fn rgb_bits(self) -> u32 {
        self.0 & 0xFF_FFFF
    }

    /// Blends this colour over a screen pixel.
    #[inline(always)]
    pub(crate) const fn over(self, pixel: u32) -> u32 {
        self.mixed_into(pixel, self.weight())
    }

    /// Its alpha in 256ths.
    #[inline(always)]
    pub(crate) const fn weight(self) -> u32 {
        (self.0 >> 24) + (self.0 >> 31)
    }

    /// A screen pixel of which `weight` 256ths have become this colour.
    #[inline(always)]
    pub(crate) const fn mixed_into(self, pixel: u32, weight: u32) -> u32 {
        /// A negative difference wraps round, and the sum wraps back.
        const fn mix(top: u32, below: u32, weight: u32) -> u32 {
            top.wrapping_sub(below).wrapping_mul(weight).wrapping_add(below << 8)
        }
        // Red and blue are far enough apart to share one multiplication.
        let red_blue = mix(self.0 & 0xFF_00FF, pixel & 0xFF_00FF, weight);
        let green = mix(self.0 & 0xFF00, pixel & 0xFF00, weight);
        (red_blue & 0xFF00_FF00 | green & 0xFF_0000) >> 8
    }

    /// This colour with another laid over it.
    pub(crate) fn under(self, top: Self) -> Self {
        if self.alpha() == 0 { top } else { Self(top.over(self.0)).with_alpha(self.alpha().max(top.alpha())) }
    }
}
