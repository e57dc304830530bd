use glam::DVec2;

use super::particle::Particle;

/// A galaxy has only a few kinds of star.
const MAX_COMMON_MASSES: usize = 16;

/// Particles in less memory, without the loss of a bit.
#[derive(Default)]
pub struct Packed {
    motions: Vec<[DVec2; 2]>,
    tags: Vec<u32>,
    /// Empty if all are zero, as they are after a step on the mesh.
    last_accelerations: Vec<f32>,
    /// Each an index of `common_masses`, or one past them for the next of `other_masses`.
    kinds: Vec<u8>,
    common_masses: Vec<f64>,
    other_masses: Vec<f64>,
}

impl Packed {
    /// What a particle takes at the least.
    pub const BYTES_EACH: usize = size_of::<[DVec2; 2]>() + size_of::<u32>() + size_of::<u8>();

    pub fn of(particles: &[Particle]) -> Self {
        let mut packed = Self::default();
        packed.motions.reserve_exact(particles.len());
        packed.tags.reserve_exact(particles.len());
        packed.kinds.reserve_exact(particles.len());
        let mut remembers = false;
        for particle in particles {
            let kind = packed.kind_of(particle.mass);
            packed.motions.push([particle.position, particle.velocity]);
            packed.tags.push(particle.tag);
            packed.kinds.push(kind as u8);
            remembers |= particle.last_acceleration != 0.0;
        }
        if remembers {
            packed.last_accelerations = particles
                .iter()
                .map(|each| each.last_acceleration)
                .collect();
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
        (self.motions.iter().enumerate()).map(move |(index, &[position, velocity])| {
            let kind = usize::from(self.kinds[index]);
            let mass = self.common_masses.get(kind).or_else(|| others.next());
            Particle {
                position,
                velocity,
                mass: *mass.expect("each particle has left its mass"),
                tag: self.tags[index],
                last_acceleration: self.last_accelerations.get(index).copied().unwrap_or(0.0),
            }
        })
    }

    pub fn bytes(&self) -> usize {
        self.motions.len() * Self::BYTES_EACH
            + size_of_val(&self.last_accelerations[..])
            + self.other_masses.capacity() * size_of::<f64>()
    }
}
