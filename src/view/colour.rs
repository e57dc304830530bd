/// An sRGB colour with an opacity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour {
    /// Red, green and blue.
    pub rgb: [u8; 3],
    /// From 0 (clear) to 1 (opaque).
    pub alpha: f64,
}

impl Colour {
    /// Opaque white.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// The site's accent.
    pub const TEAL: Self = Self::hex(0x5eead4);
    /// The site's colour for a refusal.
    pub const CORAL: Self = Self::hex(0xfb7185);

    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self {
            rgb: [red, green, blue],
            alpha: 1.0,
        }
    }

    /// CSS `hsl()`: a hue from 0 to 360 and two percentages.
    pub fn hsl(hue: f64, saturation: f64, lightness: f64) -> Self {
        let lightness = lightness / 100.0;
        let amplitude = saturation / 100.0 * lightness.min(1.0 - lightness);
        let channel = |phase: f64| {
            let turn = phase + hue / 30.0;
            let turn = if turn >= 12.0 { turn - 12.0 } else { turn };
            let wave = (turn - 3.0).min(9.0 - turn).clamp(-1.0, 1.0);
            ((lightness - amplitude * wave) * 255.0 + 0.5) as u8
        };
        Self {
            rgb: [channel(0.0), channel(8.0), channel(4.0)],
            alpha: 1.0,
        }
    }

    /// The same colour at another opacity.
    pub const fn with_alpha(self, alpha: f64) -> Self {
        Self { alpha, ..self }
    }

    /// `0xRRGGBB`.
    pub const fn to_hex(self) -> u32 {
        let [red, green, blue] = self.rgb;
        u32::from_be_bytes([0, red, green, blue])
    }
}
