use glam::DVec2;

use super::particle::Particle;

/// A galaxy has only a few kinds of star.
const MAX_COMMON_MASSES: usize = 16;

/// Particles in less memory, without the loss of a bit.
#[derive(Default)]
pub struct Packed {
    rest: Vec<(DVec2, DVec2, u32, f32)>,
    /// Each an index of `common_masses`, or one past them for the next of `other_masses`.
    kinds: Vec<u8>,
    common_masses: Vec<f64>,
    other_masses: Vec<f64>,
}

impl Packed {
    /// What a particle of a common mass takes.
    pub const BYTES_EACH: usize = size_of::<(DVec2, DVec2, u32, f32)>() + 1;

    pub fn of(particles: &[Particle]) -> Self {
        let mut packed = Self::default();
        packed.rest.reserve_exact(particles.len());
        packed.kinds.reserve_exact(particles.len());
        for &particle in particles {
            let Particle {
                position,
                velocity,
                mass,
                tag,
                last_acceleration,
            } = particle;
            let kind = packed.kind_of(mass);
            packed
                .rest
                .push((position, velocity, tag, last_acceleration));
            packed.kinds.push(kind as u8);
        }
        packed
    }

    fn kind_of(&mut self, mass: f64) -> usize {
        let count = self.common_masses.len();
        let known = self.common_masses.iter().position(|&common| common == mass);
        known.unwrap_or_else(|| {
            match count {
                MAX_COMMON_MASSES => self.other_masses.push(mass),
                _ => self.common_masses.push(mass),
            }
            count
        })
    }

    pub fn particles(&self) -> impl ExactSizeIterator<Item = Particle> {
        let mut others = self.other_masses.iter();
        (self.rest.iter().zip(&self.kinds)).map(move |(&rest, &kind)| {
            let (position, velocity, tag, last_acceleration) = rest;
            let mass = (self.common_masses.get(usize::from(kind))).or_else(|| others.next());
            Particle {
                position,
                velocity,
                mass: *mass.expect("each particle has left its mass"),
                tag,
                last_acceleration,
            }
        })
    }

    pub fn bytes(&self) -> usize {
        self.rest.len() * Self::BYTES_EACH + self.other_masses.capacity() * size_of::<f64>()
    }
}
