use super::gauss::{self, NodeVector, Stages, Weights};
use crate::orbital::integrators::encounter::Encounter;
use crate::orbital::lanes::Vector;
use crate::orbital::particle::Particle;
use crate::orbital::plain::plain;
use glam::DVec3;
use wide::f64x8;

/// One body's course through a collocation step.
#[derive(Clone, Debug)]
pub struct Track {
    /// Its state where the step starts.
    pub particle: Particle,
    /// What rounding took from the position. Close pairs far from the origin need these digits.
    residue: DVec3,
    /// The x, y and z acceleration at the nodes.
    pub acceleration: NodeVector,
}

plain!(Track {
    particle,
    residue,
    acceleration
});

/// A sum, and what rounding took from it (Knuth's two-sum).
pub fn two_sum<T>(a: T, b: T) -> (T, T)
where
    T: Copy + std::ops::Add<Output = T> + std::ops::Sub<Output = T>,
{
    let sum = a + b;
    let taken = sum - a;
    (sum, (a - (sum - taken)) + (b - taken))
}

impl Track {
    pub fn new(particle: Particle) -> Self {
        Self {
            particle,
            residue: DVec3::ZERO,
            acceleration: Default::default(),
        }
    }

    /// The track of a body that is given `relative` to this one, with all its digits.
    pub fn beside(&self, relative: Particle) -> Self {
        let mut track = Self::new(relative.placed_about(&self.particle));
        (track.particle.position, track.residue) = self.shifted(relative.position);
        track
    }

    pub fn is_sound(&self) -> bool {
        let [x, y, z] = self.acceleration.map(|axis| f64x8::from_array(axis).abs());
        self.particle.is_sound()
            && self.residue.abs().element_sum() <= 1e60
            && (x + y + z).simd_le(f64x8::splat(1e250)).all()
    }

    #[inline]
    pub fn encounter(&self, other: &Self, g: f64) -> Encounter {
        let mut encounter = Encounter::between(&self.particle, &other.particle, g);
        encounter.conic.offset += other.residue - self.residue;
        encounter
    }

    /// The accelerations at the nodes, summed with `weights`.
    #[inline(always)]
    pub fn weigh(&self, weights: &Stages) -> DVec3 {
        let lanes = Vector::from_axes(|axis| f64x8::from_array(self.acceleration[axis]));
        lanes.reduce(|axis| gauss::weigh(axis, weights))
    }

    /// The body and its residue when `elapsed` of the `step` has passed, given the `weights` there.
    #[inline]
    pub fn after(&self, elapsed: f64, step: f64, weights: &Weights) -> (Particle, DVec3) {
        let fall = self.weigh(&weights.position) * step * step;
        let (position, residue) = self.shifted(self.particle.velocity * elapsed + fall);
        let particle = Particle {
            position,
            velocity: self.particle.velocity + self.weigh(&weights.velocity) * step,
            ..self.particle
        };
        (particle, residue)
    }

    pub fn finish(&mut self, step: f64) {
        (self.particle, self.residue) = self.after(step, step, &gauss::AT_END);
    }

    fn shifted(&self, by: DVec3) -> (DVec3, DVec3) {
        two_sum(self.particle.position, by + self.residue)
    }
}
