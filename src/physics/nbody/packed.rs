use std::hint::select_unpredictable;

use glam::DVec2;

use super::particle::Particle;

/// A galaxy has only a few kinds of star.
const MAX_COMMON_MASSES: usize = 16;
/// Room that is made ahead has this many places for bodies that are added in the meantime.
const SPARE: usize = 16;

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

    /// Takes one of so many `parts` of the memory that it still lacks into use.
    pub fn make_room(&mut self, count: usize, parts: u32) {
        if self.kinds.capacity() == 0 {
            self.reserve(count + SPARE);
        }
        let lacking = self.kinds.capacity() - self.kinds.len();
        self.resize(self.kinds.len() + lacking / parts as usize);
    }

    fn reserve(&mut self, count: usize) {
        let more = count.saturating_sub(self.kinds.len());
        self.motions.reserve_exact(more);
        self.tags.reserve_exact(more);
        self.kinds.reserve_exact(more);
    }

    fn resize(&mut self, count: usize) {
        self.motions.resize(count, Default::default());
        self.tags.resize(count, 0);
        self.kinds.resize(count, 0);
    }

    /// Gives `particles` to one that has none yet.
    pub fn filled(mut self, particles: &[Particle]) -> Self {
        self.reserve(particles.len());
        self.resize(particles.len());
        let mut remembers = false;
        for (index, particle) in particles.iter().enumerate() {
            self.kinds[index] = self.kind_of(particle.mass) as u8;
            self.motions[index] = [particle.position, particle.velocity];
            self.tags[index] = particle.tag;
            remembers |= particle.last_acceleration != 0.0;
        }
        if remembers {
            self.last_accelerations = particles
                .iter()
                .map(|each| each.last_acceleration)
                .collect();
        }
        self
    }

    fn kind_of(&mut self, mass: f64) -> usize {
        let count = self.common_masses.len();
        // Without leaving the loop early, which could not be predicted.
        let commons = self.common_masses.iter().enumerate();
        let kind = commons.fold(count, |kind, (index, &common)| {
            select_unpredictable(common == mass, index, kind)
        });
        match kind {
            _ if kind < count => {}
            MAX_COMMON_MASSES => self.other_masses.push(mass),
            _ => self.common_masses.push(mass),
        }
        kind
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
