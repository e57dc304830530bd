//! What presets are made of.

use glam::DVec2;

use crate::physics::Random;
use crate::physics::nbody::Particle;
use crate::physics::nbody::job::Pace;
use crate::raster::starlight::Appearance;

/// Making a star costs about as much as this many of the units that [`Pace`] counts.
const STAR_WORK: usize = 4;

/// From the fraction of a population that lies further in, to a position and a velocity.
pub type Place = dyn Fn(f64, &mut Random) -> (DVec2, DVec2) + Send;

/// The position and velocity of a centre of mass.
#[derive(Clone, Copy, Default)]
pub struct Course {
    pub position: DVec2,
    pub velocity: DVec2,
}

impl Course {
    /// Puts `stars` of equal mass on this course.
    pub fn steer(self, stars: &mut [Particle]) {
        let mean =
            |of: fn(&Particle) -> DVec2| stars.iter().map(of).sum::<DVec2>() / stars.len() as f64;
        let shift = self.position - mean(|star| star.position);
        let push = self.velocity - mean(|star| star.velocity);
        for star in stars {
            star.position += shift;
            star.velocity += push;
        }
    }
}

/// Stars of one kind and mass.
pub struct Population {
    /// Its part of the count.
    pub share: f64,
    pub mass: f64,
    pub place: Box<Place>,
    pub course: Course,
    /// How far its stars are drawn above and below the plane, by their distance from its centre.
    pub thickness: fn(f64) -> f64,
    /// From that same fraction to a place in the palette.
    pub hue: fn(f64) -> f64,
}

/// Makes `count` stars, which will be seen `among` so many. `made` hears how many there are so far.
pub async fn populate(
    populations: Vec<Population>,
    count: usize,
    among: usize,
    mut random: Random,
    seed: u32,
    mut made: impl FnMut(usize),
) -> Vec<Particle> {
    let (random, pace) = (&mut random, &mut Pace::default());
    // A stream of its own, because saves rely on what the first gives each star.
    let heights = &mut Random::new(!seed);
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
            let look = Appearance::star((population.hue)(fraction), among, random);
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
