//! Draws a swarm as a long exposure would: light adds up, spreads into a glow and is tone-mapped.

mod film;
mod glow;
mod palette;
mod stars;
mod tone;

use crate::physics::nbody::Swarm;
use crate::view::Viewport;
use film::Film;
use glow::Glow;
pub use palette::{Colouring, Look};

/// What to draw, and how.
#[derive(Clone, Copy, PartialEq)]
pub struct Shot {
    /// In whole pixels of the picture.
    pub viewport: Viewport,
    /// The scale at which the preset would fill the picture. It sets the glow and the exposure.
    pub home_scale: f64,
    /// How far back in time to draw each body, between two steps.
    pub lag: f64,
    /// What colour shows.
    pub colouring: Colouring,
    /// The speed in the middle of the palette.
    pub usual_speed: f64,
    /// From this mass up, a body is drawn as a bright star with rays.
    pub heavy_mass: f64,
}

/// The buffers that a picture is made in.
#[derive(Default)]
pub struct Camera {
    film: Film,
    glow: Glow,
    /// The last picture, as rows of red, green, blue and alpha.
    pub rgba: Vec<u8>,
}

impl Camera {
    /// Makes a picture of `swarm`.
    pub fn shoot(&mut self, swarm: &Swarm, shot: &Shot) {
        let [width, height] = shot.viewport.size.to_array().map(|side| side as usize);
        self.film.prepare(width, height);
        stars::expose(&mut self.film, swarm, shot);
        self.glow.spread(&self.film, |cell| {
            glow_weight(cell / shot.home_scale as f32)
        });
        self.rgba.resize(4 * width * height, 0);
        tone::develop(&self.film, &mut self.glow, width, &mut self.rgba);
    }
}

/// The strength of the blur whose cells are `size` units of the scene wide, before any zoom: a
/// milky light close by, and a faint halo at every scale.
fn glow_weight(size: f32) -> f32 {
    0.14 + 2.0 / (1.0 + size * size / 12.0)
}
