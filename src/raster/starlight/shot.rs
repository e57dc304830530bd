use glam::DVec2;

use super::palette::Colouring;

/// What to draw, and how. Sizes are in pixels of the picture.
#[derive(Clone, Copy, PartialEq)]
pub struct Shot {
    /// In whole pixels.
    pub size: DVec2,
    /// The point of the plane in the middle.
    pub centre: DVec2,
    /// Pixels to a unit, across.
    pub scale: f64,
    /// The cosine and the sine of the tilt.
    pub tilt: DVec2,
    /// The scale at which the preset would fill the picture. It sets the bloom and the exposure.
    pub home_scale: f64,
    /// From 0, for no light, to 1.
    pub exposure: f64,
    /// How far back in time to draw each body, between two steps.
    pub lag: f64,
    /// What the colour of a star shows.
    pub colouring: Colouring,
    /// The speed in the middle of the palette.
    pub usual_speed: f64,
    /// How many stars share the light that a scene has.
    pub crowd: usize,
    /// From this mass up, a body is drawn as a bright star with rays.
    pub heavy_mass: f64,
}
