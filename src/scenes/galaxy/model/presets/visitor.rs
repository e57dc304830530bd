//! A galaxy that is added to a scene: one of the collision's two, at any mass.

use super::galaxies::{COLLIDER, collider};
use super::population::populate;
use crate::physics::nbody::Particle;
use crate::physics::nbody::job::finish;
use crate::physics::{Random, SoftenedGravity};
use crate::raster::starlight::Appearance;
use crate::scenes::galaxy::model::addition::{Addition, USUAL_SHARE};

/// The most that its stars are brightened, where few have to light a large disc.
const MAX_BRIGHTENING: f64 = 8.0;

/// How many times as wide as the collision's a galaxy of `mass` is, at the same density.
fn enlargement(mass: f64) -> f64 {
    (mass / (COLLIDER[0].mass + COLLIDER[1].mass)).sqrt()
}

/// Where the disc of an added galaxy of `mass` fades out.
pub fn visitor_radius(mass: f64) -> f64 {
    0.8 * COLLIDER[1].radius * enlargement(mass)
}

/// What the scene decides about an added galaxy.
pub struct Visitor {
    pub stars: usize,
    /// How many were added before it.
    pub earlier: u32,
    /// Of the scene's layout.
    pub seed: u32,
    pub law: SoftenedGravity,
}

impl Visitor {
    /// Its stars, whose centre of mass is as `addition` says.
    pub fn generate(self, Addition { launch, form, .. }: Addition) -> Vec<Particle> {
        // It is balanced at the usual size, where the softening is as much smaller.
        let size = enlargement(launch.mass);
        let law = SoftenedGravity {
            softening: self.law.softening / (size * size),
            ..self.law
        };
        let seed = self.seed.wrapping_add(1 + self.earlier);
        let mut random = Random::new(seed);
        let populations = collider(law, self.earlier.is_multiple_of(2), &mut random);
        let among = (self.stars as f64 / form.share) as usize;
        let mut stars = finish(populate(populations, self.stars, among, random, seed, drop));
        let brightening = (size * size * USUAL_SHARE / form.share).clamp(1.0, MAX_BRIGHTENING);
        let mirror = form.spin.mirror();
        for star in &mut stars {
            star.position = launch.position + star.position * mirror * size;
            star.velocity = launch.velocity + star.velocity * mirror * size.sqrt();
            star.mass *= size * size;
            star.tag = Appearance::from(star.tag).brightened(brightening).into();
        }
        stars
    }
}
