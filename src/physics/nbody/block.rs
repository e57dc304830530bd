//! The single-precision form in which the direct sum and the tree hold bodies.

use glam::DVec2;
use wide::f32x4;

use super::input::{Answer, Input, Receiver};
use super::job::Pace;
use super::particle::Particle;

/// The softening length in solver units, in which the total mass is 1. It is this small so that
/// the inverse cube of any distance from one to 10¹⁸ softening lengths fits an `f32`.
pub const SOFT_LENGTH: f32 = 1.0 / (1u32 << 30) as f32;
/// What the solvers add to d².
pub const SOFTENING: f32 = SOFT_LENGTH * SOFT_LENGTH;

/// The bodies to solve for, in solver units.
#[derive(Clone, Copy)]
pub struct Scaled<'a> {
    pub particles: &'a [Particle],
    pub capacity: usize,
    /// How long each body coasts before its acceleration is measured.
    lead: f64,
    length_scale: f64,
    mass_scale: f64,
}

impl<'a> Scaled<'a> {
    pub fn new(input: Input<'a>) -> Self {
        Self {
            particles: input.particles,
            capacity: input.capacity,
            lead: 0.5 * input.dt,
            length_scale: f64::from(SOFT_LENGTH) / input.law.softening.sqrt(),
            mass_scale: 1.0 / input.total_mass,
        }
    }

    #[inline]
    pub fn position(&self, index: u32) -> DVec2 {
        let particle = &self.particles[index as usize];
        (particle.position + particle.velocity * self.lead) * self.length_scale
    }

    #[inline]
    pub fn mass(&self, index: u32) -> f64 {
        self.particles[index as usize].mass * self.mass_scale
    }

    /// The factor that takes an acceleration back to the scene's units, but for G.
    #[inline]
    pub fn acceleration_unit(&self) -> f64 {
        self.length_scale * self.length_scale / self.mass_scale
    }
}

/// Up to four bodies, one a lane. Spare lanes have no mass.
#[derive(Clone, Copy, Default)]
pub struct Block {
    /// Measured from a point nearby, which keeps the digits that matter.
    pub x: f32x4,
    pub y: f32x4,
    pub mass: f32x4,
    /// The acceleration. Until its last pass, the tree keeps forces here.
    pub ax: f32x4,
    pub ay: f32x4,
}

/// Accelerations in the solver's own order, which keeps neighbours together.
#[derive(Default)]
pub struct Output {
    pub blocks: Vec<Block>,
    /// Which particle each lane of each block holds, or [`SPARE`].
    pub indices: Vec<[u32; 4]>,
}

impl Output {
    /// Hands the accelerations over, without the spare lanes.
    pub async fn deliver(&self, input: Scaled<'_>, receiver: &mut impl Receiver, pace: &mut Pace) {
        const RUN: usize = 128;
        let mut found = [(0, [0.0; 2]); RUN];
        for (blocks, lanes) in self
            .blocks
            .chunks(RUN / 4)
            .zip(self.indices.chunks(RUN / 4))
        {
            let mut count = 0;
            for (Block { ax, ay, .. }, lanes) in blocks.iter().zip(lanes) {
                for (lane, &index) in lanes.iter().enumerate() {
                    found[count % RUN] =
                        (index as usize, [ax.as_array()[lane], ay.as_array()[lane]]);
                    count += usize::from(index != SPARE);
                }
            }
            let answers = found[..count].iter().map(|&(index, acceleration)| Answer {
                particle: &input.particles[index],
                index,
                acceleration,
            });
            receiver.receive::<true>(input.acceleration_unit(), None, answers);
            pace.spend(count).await;
        }
    }
}

/// The index of a lane that holds no body.
pub const SPARE: u32 = u32::MAX;

/// Four coordinates, each the sum of two `f32`s, so that differences stay exact far from the origin.
#[derive(Clone, Copy, Default)]
pub struct Precise {
    pub coarse: f32x4,
    pub fine: f32x4,
}

impl Precise {
    #[inline]
    pub fn set(&mut self, lane: usize, value: f64) {
        let coarse = value as f32;
        self.coarse.as_mut_array()[lane] = coarse;
        self.fine.as_mut_array()[lane] = (value - f64::from(coarse)) as f32;
    }

    #[inline]
    pub fn get(&self, lane: usize) -> f64 {
        f64::from(self.coarse.as_array()[lane]) + f64::from(self.fine.as_array()[lane])
    }

    #[inline]
    pub fn spread(&self, lane: usize) -> Self {
        Self {
            coarse: spread(&self.coarse, lane),
            fine: spread(&self.fine, lane),
        }
    }

    #[inline]
    pub fn minus(&self, other: &Self) -> f32x4 {
        (self.coarse - other.coarse) + (self.fine - other.fine)
    }
}

impl From<f64> for Precise {
    #[inline]
    fn from(value: f64) -> Self {
        let mut precise = Self::default();
        precise.set(0, value);
        precise.spread(0)
    }
}

/// One lane of `values` in all four.
#[inline]
pub fn spread(values: &f32x4, lane: usize) -> f32x4 {
    f32x4::splat(values.as_array()[lane])
}

/// The sum of the lanes, added in the same order on every platform.
#[inline]
pub fn sum(values: f32x4) -> f32 {
    let [a, b, c, d] = values.to_array();
    (a + b) + (c + d)
}

/// The greatest of the lanes.
#[inline]
pub fn greatest(values: f32x4) -> f32 {
    let [a, b, c, d] = values.to_array();
    let pairs = values.fast_max(f32x4::from_array([c, d, a, b]));
    pairs.fast_max(spread(&pairs, 1)).as_array()[0]
}

/// The softened d².
#[inline]
pub fn distance_squared(dx: f32x4, dy: f32x4) -> f32x4 {
    dx * dx + f32x4::splat(SOFTENING) + dy * dy
}
