//! What a body feels at the end of a step, and how long that lets the next step be.

use crate::orbital::integrators::encounter::Surroundings;
use crate::orbital::particle::Motion;
use glam::DVec3;

/// The part by which a position is rounded, times what extrapolating the polynomial makes of that.
const AMPLIFIED_ROUNDING: f64 = 1e4 * f64::EPSILON;
/// A poor prediction shortens a step by at most this factor.
const MAX_SHORTENING: f64 = 8.0;

/// Acceleration, jerk and snap.
pub type Derivatives = [DVec3; 3];

/// What a body feels.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub derivatives: Derivatives,
    pub surroundings: Surroundings,
    /// The index of a source that it touches.
    pub contact: Option<usize>,
    /// The square of the rate at which the sources go by, each weighted by its attraction.
    pub passing: f64,
    /// The longest step in which it misses no encounter and no contact.
    pub longest_step: f64,
    /// The sizes of all attractions added up, which cannot cancel.
    pub attraction: f64,
}

/// How long a step may be.
#[derive(Clone, Copy, Debug)]
pub struct StepRule {
    /// In radians of a circular orbit about the body's partner.
    pub turn: f64,
    /// In the time that the sources take to go by their own distance.
    pub passing: f64,
    /// The part of the attraction by which the predicted acceleration may be off. This catches what
    /// the other two miss, such as the flutter of a binary close by.
    pub misprediction: f64,
}

impl StepRule {
    /// The step after one of `last`, whose end was `predicted` to be so. `plunge`
    /// raises the squared rate of turning.
    #[inline]
    pub fn step(&self, reading: &Reading, predicted: &Motion, last: f64, plunge: f64) -> f64 {
        let turn = reading.surroundings.tide * plunge / (self.turn * self.turn);
        let passing = reading.passing / (self.passing * self.passing);
        let smooth = reading.longest_step.min(1.0 / (turn + passing).sqrt());
        if last == 0.0 {
            return smooth;
        }
        // The error of the prediction goes with the sixth power of the step.
        let error = (reading.derivatives[0] - predicted.acceleration)
            .abs()
            .element_sum();
        let distance = predicted.particle.position.abs().element_sum();
        let rounding = AMPLIFIED_ROUNDING * distance * reading.surroundings.tide;
        let margin = (self.misprediction * reading.attraction + rounding) / error;
        let predictable = last * rough_cube_root(margin.min(1e30)).sqrt();
        smooth.min(predictable.max(smooth / MAX_SHORTENING))
    }
}

/// Within 6%, by dividing the exponent by three; steps are rounded to powers of two anyway.
pub fn rough_cube_root(value: f64) -> f64 {
    f64::from_bits(value.abs().to_bits() / 3 + 1f64.to_bits() / 3 * 2)
}
