//! The cold collapse.

use std::array::from_fn;
use std::f64::consts::TAU;

use glam::DVec2;

use super::population::{Course, Population};
use crate::physics::{Random, SoftenedGravity, direction};

const MASS: f64 = 200.0;
const RADIUS: f64 = 310.0;

/// A cloud without random motion, which turns and still swells too slowly to hold itself up.
/// Ripples seed its threads, so that the large ones do not depend on the count.
pub fn cloud(law: SoftenedGravity, random: &mut Random) -> Population {
    let rate = (law.g * MASS / (RADIUS * RADIUS * RADIUS)).sqrt();
    let ripples: [_; 24] = from_fn(|_| Ripple::new(random));
    let place = move |fraction: f64, random: &mut Random| {
        // Thinner towards the rim, in the way that makes the pull proportional to the radius.
        let out = (1.0 - libm::cbrt((1.0 - fraction) * (1.0 - fraction))).sqrt();
        let even = direction(random.between(0.0, TAU)) * RADIUS * out;
        let shift: DVec2 = ripples.iter().map(|ripple| ripple.shift(even)).sum();
        (
            even + shift,
            (even.perp() * 0.85 + even * 0.45 + shift * 3.0) * rate,
        )
    };
    Population {
        share: 1.0,
        mass: MASS,
        place: Box::new(place),
        course: Course::default(),
        thickness: |_| 4.0,
        hue: |out| 1.0 - 0.6 * out,
    }
}

/// A plane wave that moves bodies along its direction.
struct Ripple {
    waves_per_length: DVec2,
    phase: f64,
    height: DVec2,
}

impl Ripple {
    fn new(random: &mut Random) -> Self {
        let wavelength = 40.0 * libm::pow(6.0, random.unit());
        let along = direction(random.between(0.0, TAU));
        Self {
            waves_per_length: along / wavelength,
            phase: random.unit(),
            height: along * wavelength * 0.018,
        }
    }

    fn shift(&self, at: DVec2) -> DVec2 {
        // Two parabolas are as good here as a sine, at a fraction of the cost.
        let waves = self.waves_per_length.dot(at) + self.phase;
        let along = waves - waves.floor() - 0.5;
        self.height * (16.0 * along * (0.5 - along.abs()))
    }
}
