//! What presets are made of.

use glam::DVec2;

use crate::physics::Random;
use crate::physics::nbody::Particle;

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
