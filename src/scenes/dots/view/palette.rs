//! The theme's colours, by what they stand for here. The controls' CSS picks the same ones.

use crate::scenes::dots::model::particles::SPARK_COLORS;
use crate::view::{Colour, Theme};

#[derive(Clone, Copy)]
pub struct Palette {
    pub theme: &'static Theme,
    pub dot: Colour,
    pub target: Colour,
    /// In the order of the masses.
    pub wells: [Colour; 3],
    /// In the order of [`SPARK_COLORS`].
    pub sparks: [Colour; 3],
    pub wall: Colour,
    pub wall_edge: Colour,
    /// How much heavier lines are than in the dark: a projector washes them out.
    pub weight: f64,
    /// The strength of a glow, which on a light ground reads as a stain.
    pub glow: f64,
}

impl Palette {
    pub fn of(theme: &'static Theme) -> Self {
        let [_, blue, _, pink, violet, _, teal, _] = theme.series;
        let sparks = match theme.is_light {
            true => [theme.highlight, teal, blue],
            false => SPARK_COLORS.map(Colour::hex),
        };
        let (dot, weight, glow) = match theme.is_light {
            true => (blue, 1.5, 0.5),
            false => (sparks[1], 1.0, 1.0),
        };
        Self {
            theme,
            dot,
            target: theme.highlight,
            wells: [teal, violet, pink],
            sparks,
            wall: mix(theme.ground, mix(theme.muted, blue, 0.5), 0.24),
            wall_edge: mix(theme.muted, blue, 0.4),
            weight,
            glow,
        }
    }
}

/// `part` of the way from `from` to `to`.
fn mix(from: Colour, to: Colour, part: f64) -> Colour {
    let channel = |index: usize| {
        let [from, to] = [from, to].map(|colour| f64::from(colour.rgb[index]));
        (from + (to - from) * part) as u8
    };
    Colour::rgb([0, 1, 2].map(channel))
}
