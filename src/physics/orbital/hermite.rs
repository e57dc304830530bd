//! One body's part in the sixth-order Hermite scheme (Nitadori and Makino, 2008).

use super::particle::Particle;
use glam::DVec2;
use serde::{Deserialize, Serialize};

/// Acceleration and its first two rates of change: jerk and snap.
pub type Pull = [DVec2; 3];

/// A body that keeps its own time.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Walker {
    /// Its state at `time`.
    pub particle: Particle,
    pub time: f64,
    /// A power of two that divides `time`, or zero while it is warming up.
    pub step: f64,
    /// Snap depends on accelerations, so a new body is evaluated twice on the spot.
    pub warm_ups: u8,
    /// Whether it is heavy enough for any other body to feel.
    pub is_source: bool,
    pull: Pull,
    crackle: DVec2,
    /// The weakest tide that it has been in.
    calmest: f64,
}

impl Walker {
    pub fn new(particle: Particle, time: f64, is_source: bool) -> Self {
        Self {
            particle,
            time,
            step: 0.0,
            warm_ups: 2,
            is_source,
            pull: Pull::default(),
            crackle: DVec2::ZERO,
            calmest: f64::MAX,
        }
    }

    /// When its step ends.
    pub fn due(&self) -> f64 {
        self.time + self.step
    }

    /// Its position, velocity and acceleration at `time`, by Taylor series.
    #[inline]
    pub fn predict(&self, time: f64) -> [DVec2; 3] {
        let t = time - self.time;
        let [t2, t3, t4, t5] = [t * 0.5, t * (1.0 / 3.0), t * 0.25, t * 0.2];
        let (body, [a, j, s], c) = (&self.particle.body, self.pull, self.crackle);
        [
            body.position + (body.velocity + (a + (j + (s + c * t5) * t4) * t3) * t2) * t,
            body.velocity + (a + (j + (s + c * t4) * t3) * t2) * t,
            a + (j + (s + c * t3) * t2) * t,
        ]
    }

    /// The body at `time`.
    pub fn sample(&self, time: f64) -> Particle {
        let mut particle = self.particle;
        [particle.body.position, particle.body.velocity, _] = self.predict(time);
        particle
    }

    /// Ends the step, given the pull at its end.
    pub fn correct(&mut self, pull: Pull) {
        let (h, [a0, j0, s0], [a1, j1, s1]) = (self.step, self.pull, pull);
        let integral = |sum: DVec2, slopes: DVec2, bends: DVec2| {
            (sum * 0.5 + (bends * (h * (1.0 / 120.0)) - slopes * 0.1) * h) * h
        };
        let body = &mut self.particle.body;
        let velocity = body.velocity + integral(a1 + a0, j1 - j0, s1 + s0);
        body.position += integral(velocity + body.velocity, a1 - a0, j1 + j0);
        body.velocity = velocity;
        if h > 0.0 {
            let per = 1.0 / h;
            let slopes = (a1 - a0) * (60.0 * per) - j1 * 36.0 - j0 * 24.0;
            self.crackle = (slopes * per + s1 * 9.0 - s0 * 3.0) * per;
        }
        self.pull = pull;
        self.time += h;
    }

    /// The time in which its pull changes, from two squared rates.
    ///
    /// An error made deep in a plunge weighs on the whole orbit that the body climbs back to, so the
    /// time shortens with the sixth root of how much closer it is than it has been.
    pub fn timescale(&mut self, passing: f64, tide: f64) -> f64 {
        self.calmest = self.calmest.min(tide).max(f64::MIN_POSITIVE);
        let depth = rough_cube_root(rough_cube_root((tide / self.calmest).min(1e18)));
        1.0 / (passing + tide * depth * depth).sqrt()
    }

    /// Picks the next step: at most `wanted`, and in time with the bodies that take longer ones.
    pub fn schedule(&mut self, wanted: f64) {
        self.warm_ups = self.warm_ups.saturating_sub(1);
        if self.warm_ups > 0 {
            return;
        }
        // A first step has no crackle to go by, so it is a short one.
        let limit = match self.step {
            0.0 => wanted * 0.25,
            step => wanted.min(2.0 * step),
        };
        // Any shorter step would be lost in the rounding of the clock.
        let shortest = (self.time * 1e-15).max(SHORTEST_STEP);
        self.step = power_of_two_below(limit.min(LONGEST_STEP).max(shortest));
        while !self.is_in_time() {
            self.step *= 0.5;
        }
    }

    pub fn is_sound(&self) -> bool {
        let is_bounded = |vector: &DVec2| vector.abs().element_sum() <= 1e200;
        let is_scheduled = match self.step {
            0.0 => (1..=2).contains(&self.warm_ups),
            step => {
                (self.warm_ups == 0 && step <= LONGEST_STEP && self.due() > self.time)
                    && (step == power_of_two_below(step) && self.is_in_time())
            }
        };
        is_scheduled
            && self.time >= 0.0
            && self.particle.is_sound()
            && self.pull.iter().chain([&self.crackle]).all(is_bounded)
    }

    fn is_in_time(&self) -> bool {
        let steps = self.time / self.step;
        steps == (steps as u64) as f64
    }
}

const SHORTEST_STEP: f64 = 1e-30;
const LONGEST_STEP: f64 = 1e20;

fn power_of_two_below(value: f64) -> f64 {
    f64::from_bits(value.to_bits() & f64::INFINITY.to_bits())
}

/// Within 6%, by dividing the exponent by three; steps are rounded to powers of two anyway.
pub fn rough_cube_root(value: f64) -> f64 {
    f64::from_bits(value.to_bits() / 3 + 1f64.to_bits() / 3 * 2)
}
