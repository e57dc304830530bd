//! The colours of stars.

use std::array::from_fn;

use wide::i16x8;

pub const HUES: usize = 128;

/// Old gold through white to young blue, then violet and rose to ember.
const ORIGINS: [[f32; 3]; 11] = [
    [1.00, 0.48, 0.16],
    [1.00, 0.60, 0.28],
    [0.85, 0.62, 0.50],
    [0.50, 0.58, 0.85],
    [0.26, 0.54, 1.00],
    [0.16, 0.48, 1.00],
    [0.20, 0.34, 1.00],
    [0.52, 0.26, 1.00],
    [1.00, 0.22, 0.55],
    [1.00, 0.32, 0.24],
    [1.00, 0.54, 0.18],
];

/// From slow to fast.
const SPEEDS: [[f32; 3]; 6] = [
    [0.20, 0.16, 1.00],
    [0.10, 0.50, 1.00],
    [0.20, 0.80, 0.70],
    [1.00, 0.62, 0.16],
    [1.00, 0.24, 0.16],
    [1.00, 0.26, 0.60],
];

/// What the colour of a star shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colouring {
    /// Where it was born.
    #[default]
    Origin,
    /// How fast it moves.
    Speed,
}

impl Colouring {
    /// Every one, in the order of [`NAMES`](Self::NAMES).
    pub const ALL: [Self; 2] = [Self::Origin, Self::Speed];
    /// Their names in the API.
    pub const NAMES: [&str; 2] = ["origin", "speed"];

    /// Its name in the API.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// The colours of a [`Colouring`], each twice over, for two neighbouring pixels.
pub struct Palette([i16x8; HUES]);

impl Palette {
    pub fn new(colouring: Colouring) -> Self {
        let stops: &[[f32; 3]] = match colouring {
            Colouring::Origin => &ORIGINS,
            Colouring::Speed => &SPEEDS,
        };
        Self(from_fn(|hue| {
            let along = (hue * (stops.len() - 1)) as f32 / HUES as f32;
            let (from, to) = (stops[along as usize], stops[along as usize + 1]);
            let channel = |index: usize| from[index] + (to[index] - from[index]) * along.fract();
            i16x8::from_array(from_fn(|lane| {
                if lane % 4 == 3 {
                    0
                } else {
                    (32767.0 * channel(lane % 4)) as i16
                }
            }))
        }))
    }

    #[inline]
    pub fn colour(&self, hue: usize) -> i16x8 {
        self.0[hue % HUES]
    }
}
