//! The starting scenes. Masses and sizes do not depend on the count: more bodies give a finer grain.

mod cloud;
mod disc;
mod galaxies;
mod population;

use glam::DVec2;

use crate::physics::nbody::Particle;
use crate::physics::nbody::job::Pace;
use crate::physics::{Random, SoftenedGravity};
use crate::raster::starlight::Appearance;
use crate::runtime::{Error, Result};
use population::Population;

/// Making a star costs about as much as this many of the units that [`Pace`] counts.
const STAR_WORK: usize = 4;

/// A starting scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    /// A disc that grows spiral arms.
    Spiral,
    /// Two galaxies that pass, throw out tails and merge.
    Collision,
    /// A cold cloud that falls into threads and clumps.
    Collapse,
    /// A ring around a massive core.
    Ring,
}

impl Preset {
    pub const ALL: [Self; 4] = [Self::Spiral, Self::Collision, Self::Collapse, Self::Ring];
    pub const NAMES: [&str; 4] = ["spiral", "collision", "collapse", "ring"];

    /// The preset of that name.
    pub fn named(name: &str) -> Result<Self> {
        let found = Self::ALL.into_iter().find(|preset| preset.name() == name);
        found.ok_or_else(|| Error::unknown("preset", name, &Self::NAMES))
    }

    /// Its name in the API.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The width and height that the view starts with.
    pub fn extent(self) -> DVec2 {
        match self {
            Self::Spiral => DVec2::splat(560.0),
            Self::Collision => DVec2::new(760.0, 660.0),
            Self::Collapse => DVec2::splat(680.0),
            Self::Ring => DVec2::splat(480.0),
        }
    }

    /// Makes `count` bodies around the origin. `made` hears how many there are so far.
    pub async fn generate(
        self,
        count: usize,
        seed: u32,
        law: SoftenedGravity,
        mut made: impl FnMut(usize),
    ) -> Vec<Particle> {
        let (random, pace) = (&mut Random::new(seed), &mut Pace::default());
        // A stream of its own, because saves rely on what the first gives each star.
        let heights = &mut Random::new(!seed);
        let populations = self.populations(law, random);
        let mut particles = Vec::with_capacity(count + count / 64);
        let mut share = 0.0;
        for population in populations {
            share += population.share;
            let first = particles.len();
            let stars = ((share * count as f64).round() as usize).min(count) - first;
            for star in 0..stars {
                let fraction = (star as f64 + random.unit()) / stars as f64;
                let (position, velocity) = (population.place)(fraction, random);
                let thickness = (population.thickness)(position.length());
                let look = Appearance::star((population.hue)(fraction), count, random);
                let look = look.lifted(thickness, heights);
                let mass = population.mass / stars as f64;
                particles.push(Particle::new(position, velocity, mass, look.into()));
                made(particles.len());
                pace.spend(STAR_WORK).await;
            }
            // By chance a bulge has some momentum, which would make its disc lopsided.
            population.course.steer(&mut particles[first..]);
        }
        particles
    }

    fn populations(self, law: SoftenedGravity, random: &mut Random) -> Vec<Population> {
        match self {
            Self::Spiral => galaxies::spiral(law, random),
            Self::Collision => galaxies::collision(law, random),
            Self::Collapse => vec![cloud::cloud(law, random)],
            Self::Ring => galaxies::ring(law),
        }
    }
}
