//! The energy of a body about its primary, or of a whole system.

use crate::physics::orbital::Particle;

/// The energy of some bodies' motion about their centre of mass, and of their pull on each other.
#[derive(Clone, Copy, Debug, Default)]
pub struct Energy {
    /// For a light body about a heavy one, ½mv².
    pub kinetic: f64,
    /// Zero when all are infinitely far apart.
    pub potential: f64,
}

impl Energy {
    /// That of `body` and its `primary`. For a body without mass it is that of each kilogram.
    pub fn about(body: &Particle, primary: &Particle, g: f64) -> Self {
        let mut energy = Self::default();
        let product = primary.mass * reckoned_mass(body);
        energy.add([body, primary], product, body.mass + primary.mass, g);
        energy
    }

    /// That of all `bodies`.
    pub fn among(bodies: &[Particle], g: f64) -> Self {
        let (mut energy, mass) = (Self::default(), bodies.iter().map(|body| body.mass).sum());
        for (index, body) in bodies.iter().enumerate() {
            for other in &bodies[..index] {
                energy.add([body, other], body.mass * other.mass, mass, g);
            }
        }
        energy
    }

    /// Kinetic, potential, and their sum, which is negative while they are bound.
    pub fn parts(&self) -> [f64; 3] {
        [self.kinetic, self.potential, self.kinetic + self.potential]
    }

    /// Summed by pairs, a probe's energy is not lost in the rounding of a planet's velocity.
    fn add(&mut self, [a, b]: [&Particle; 2], product: f64, whole_mass: f64, g: f64) {
        if product != 0.0 {
            self.kinetic += 0.5 * product / whole_mass * a.velocity.distance_squared(b.velocity);
            self.potential -= g * product / a.position.distance(b.position);
        }
    }
}

/// Its mass, or for a body without any, one kilogram.
fn reckoned_mass(body: &Particle) -> f64 {
    if body.mass == 0.0 { 1.0 } else { body.mass }
}
