//! One body's predictor, corrector and step.

use super::reading::{Derivatives, Reading, StepRule, rough_cube_root};
use crate::orbital::particle::{Motion, Particle};
use crate::orbital::plain::plain;
use glam::DVec3;

const STEP_RANGE: std::ops::RangeInclusive<f64> = 1e-30..=1e20;
/// A step under this part of the time so far would be lost in the rounding of the clock.
const CLOCK_RESOLUTION: f64 = 1e-15;
/// A first step has no higher derivatives to predict with, so it is this part of a usual one.
const FIRST_STEP: f64 = 0.25;
/// Steps shorten no further once the tide is this many times the weakest so far.
const DEEPEST_PLUNGE: f64 = 1e18;
/// Snap depends on accelerations, so a new body is evaluated this often on the spot.
const WARM_UPS: u8 = 2;

/// A body that keeps its own time.
#[derive(Clone, Copy, Debug)]
pub struct HermiteBody {
    /// Its state at `time`.
    pub particle: Particle,
    time: f64,
    /// When its step ends.
    pub due: f64,
    warm_ups: u8,
    evaluated: Derivatives,
    /// Crackle and the two derivatives after it, from the last step's interpolating polynomial.
    interpolated: [DVec3; 3],
    weakest_tide: f64,
}

plain!(HermiteBody {
    particle,
    time,
    due,
    warm_ups,
    evaluated,
    interpolated,
    weakest_tide
});

impl HermiteBody {
    pub fn new(particle: Particle, time: f64) -> Self {
        Self {
            particle,
            time,
            due: time,
            warm_ups: WARM_UPS,
            evaluated: Derivatives::default(),
            interpolated: Default::default(),
            weakest_tide: f64::MAX,
        }
    }

    /// Its motion at `time`, by Taylor series.
    #[inline]
    pub fn predict(&self, time: f64) -> Motion {
        let t = time - self.time;
        let [t2, t3, t4, t5, t6, t7] = [2.0, 3.0, 4.0, 5.0, 6.0, 7.0].map(|n| t * (1.0 / n));
        let ([a, j, s], [c, p, l]) = (self.evaluated, self.interpolated);
        let Particle {
            position, velocity, ..
        } = self.particle;
        let fall = a + (j + (s + (c + (p + l * t7) * t6) * t5) * t4) * t3;
        Motion {
            particle: Particle {
                position: position + (velocity + fall * t2) * t,
                velocity: velocity + (a + (j + (s + (c + (p + l * t6) * t5) * t4) * t3) * t2) * t,
                ..self.particle
            },
            acceleration: a + (j + (s + (c + (p + l * t5) * t4) * t3) * t2) * t,
        }
    }

    /// Ends the step, given the derivatives at its end. Returns how long it was.
    #[inline]
    fn correct(&mut self, evaluated: Derivatives) -> f64 {
        let (h, [a0, j0, s0], [a1, j1, s1]) = (self.due - self.time, self.evaluated, evaluated);
        debug_assert!(h >= 0.0, "a body is due before its own time");
        let integral = |sum: DVec3, slopes: DVec3, bends: DVec3| {
            (sum * 0.5 + (bends * (h * (1.0 / 120.0)) - slopes * 0.1) * h) * h
        };
        let body = &mut self.particle;
        let velocity = body.velocity + integral(a1 + a0, j1 - j0, s1 + s0);
        body.position += integral(velocity + body.velocity, a1 - a0, j1 + j0);
        body.velocity = velocity;
        if h > 0.0 {
            // The derivatives in the middle of the step, then shifted to its end.
            let (half, per_half) = (0.5 * h, 2.0 / h);
            let (odd, bend) = (((a1 - a0) * per_half - (j1 + j0)) * per_half, s1 - s0);
            let third = (odd * -5.0 - bend) * (0.75 * per_half);
            let fourth = (s1 + s0 - (j1 - j0) * per_half) * (1.5 * per_half * per_half);
            let fifth = (odd * 3.0 + bend) * (7.5 * per_half * per_half * per_half);
            self.interpolated = [
                third + (fourth + fifth * (0.5 * half)) * half,
                fourth + fifth * half,
                fifth,
            ];
        }
        (self.evaluated, self.time) = (evaluated, self.due);
        self.warm_ups = self.warm_ups.saturating_sub(1);
        h
    }

    /// Whether it has moved since it was new.
    pub fn has_stepped(&self) -> bool {
        self.interpolated[0] != DVec3::ZERO
    }

    /// Ends the step with `reading`, which was taken for the `predicted` body, and starts the next.
    /// That is at most `longest`, and ends on a multiple of a power of two. Returns the step that
    /// `rule` asks for.
    #[inline]
    pub fn step(
        &mut self,
        reading: &Reading,
        predicted: &Motion,
        rule: &StepRule,
        longest: f64,
    ) -> f64 {
        let last = self.correct(reading.derivatives);
        let plunge = self.plunge_factor(reading.surroundings.tide);
        let wanted = rule.step(reading, predicted, last, plunge).min(longest);
        if self.warm_ups == 0 {
            let limit = match last {
                0.0 => FIRST_STEP * wanted,
                _ => wanted.min(2.0 * last),
            };
            self.due = next_multiple(self.time, limit);
        }
        wanted
    }

    /// An error made deep in a plunge weighs on the whole orbit that the body climbs back to, so the
    /// step shortens with the sixth root of how much closer it is than it has been.
    fn plunge_factor(&mut self, tide: f64) -> f64 {
        self.weakest_tide = self.weakest_tide.min(tide).max(f64::MIN_POSITIVE);
        rough_cube_root(rough_cube_root(
            (tide / self.weakest_tide).min(DEEPEST_PLUNGE),
        ))
    }

    pub fn is_sound(&self) -> bool {
        let size = |vectors: &[DVec3; 3]| {
            (vectors[0].abs() + vectors[1].abs() + vectors[2].abs()).element_sum()
        };
        self.particle.is_sound()
            && size(&self.evaluated) + size(&self.interpolated) <= 1e290
            && self.warm_ups <= WARM_UPS
            && (0.0 <= self.time && self.time <= self.due && self.due.is_finite())
    }
}

/// The first time after `time` that is a multiple of the power of two below `step`.
pub fn next_multiple(time: f64, step: f64) -> f64 {
    let step = (step.min(*STEP_RANGE.end()))
        .max(CLOCK_RESOLUTION * time)
        .max(*STEP_RANGE.start());
    let power = f64::from_bits(step.to_bits() & f64::INFINITY.to_bits());
    let due = ((time / power).floor() + 1.0) * power;
    debug_assert!(due > time, "a step is lost in rounding");
    due
}
