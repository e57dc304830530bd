//! Arrows for velocity and force, and their scales.

use crate::physics::orbital::Particle;
use crate::scenes::orbits::model::{Orbit, conic_about};
use glam::DVec3;

/// On a circular orbit of the first part of the view's radius, the arrows are the other parts long.
const USUAL_ORBIT: f64 = 0.7;
const VELOCITY_LENGTH: f64 = 0.33;
const FORCE_LENGTH: f64 = 0.24;
/// An orbit that is over this many times smaller or larger than that gets arrows to its own scale.
const RANGE: f64 = 8.0;

/// A body's arrows, as displacements in the scene. Their scales depend on the view and on the
/// primary, but not on the orbit, so that lengths can be compared.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Arrows {
    /// About the primary, if it has a true orbit about one.
    pub velocity: DVec3,
    /// The pull of that primary, or else of all bodies, for each unit of the body's mass.
    pub force: DVec3,
    /// The length of the velocity's arrow for each unit of speed.
    pub per_speed: f64,
    /// That primary, which feels the opposite force.
    pub primary: Option<Particle>,
}

impl Arrows {
    /// In a view of this `radius`. Without a primary, the scales are those of the `heaviest` mass.
    pub fn of(body: &Particle, massive: &[Particle], g: f64, radius: f64, heaviest: f64) -> Self {
        let orbit = Orbit::of(body, massive, g).filter(Orbit::is_about_one);
        let primary = orbit.map(|orbit| orbit.primary);
        let pull = |other: &Particle| {
            let way = other.position - body.position;
            (way * (g * other.mass / (way.length() * way.length_squared()))).map(finite)
        };
        let (velocity, acceleration, distance, mu) = match &primary {
            Some(primary) => {
                let conic = conic_about(body, primary, g);
                let own = conic.offset.length();
                let distance = (USUAL_ORBIT * radius).min(own * RANGE).max(own / RANGE);
                (conic.velocity, pull(primary), distance, g * primary.mass)
            }
            None => (
                body.velocity,
                massive.iter().map(pull).sum(),
                USUAL_ORBIT * radius,
                g * heaviest,
            ),
        };
        let per_speed = finite(VELOCITY_LENGTH * radius * (distance / mu).sqrt());
        Self {
            velocity: velocity * per_speed,
            force: acceleration * finite(FORCE_LENGTH * radius * distance * distance / mu),
            per_speed,
            primary,
        }
    }
}

fn finite(number: f64) -> f64 {
    if number.is_finite() { number } else { 0.0 }
}
