use glam::DVec2;
use std::f64::consts::TAU;

/// The orbit that one body would keep about another if nothing else pulled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Conic {
    offset: DVec2,
    velocity: DVec2,
    mu: f64,
}

impl Conic {
    /// From the relative position and velocity, and G times the sum of the masses.
    pub fn new(offset: DVec2, velocity: DVec2, mu: f64) -> Self {
        Self {
            offset,
            velocity,
            mu,
        }
    }

    /// Points at the closest approach, and is as long as the eccentricity.
    pub fn eccentricity(&self) -> DVec2 {
        self.runge_lenz() / self.mu
    }

    /// Half the long axis, if the orbit is closed.
    pub fn semi_major_axis(&self) -> Option<f64> {
        let axis = 1.0 / (2.0 / self.offset.length() - self.velocity.length_squared() / self.mu);
        (self.mu > 0.0 && axis > 0.0 && axis.is_finite()).then_some(axis)
    }

    /// For a closed orbit, the two radii from its centre, to the body and to a quarter turn on,
    /// of which the ellipse is the cosine times the one plus the sine times the other.
    pub fn conjugate_axes(&self) -> Option<[DVec2; 2]> {
        let axis = self.semi_major_axis()?;
        let onward = self.velocity * (self.offset.length() * (axis / self.mu).sqrt());
        Some([self.offset + self.eccentricity() * axis, onward])
    }

    /// The time of one revolution, if the orbit is closed.
    pub fn period(&self) -> Option<f64> {
        let axis = self.semi_major_axis()?;
        Some(TAU * axis * (axis / self.mu).sqrt())
    }

    /// The distance of closest approach under attraction.
    pub fn periapsis(&self) -> f64 {
        self.spin() * self.spin() / (self.mu + self.runge_lenz().length())
    }

    /// Angular momentum per unit of mass.
    fn spin(&self) -> f64 {
        self.offset.perp_dot(self.velocity)
    }

    /// The offset and velocity at the same distance on the other side of the closest approach.
    /// A head-on fall comes back the way it went, as ever narrower ellipses do.
    pub fn mirrored(&self) -> Option<(DVec2, DVec2)> {
        let axis = self.runge_lenz().try_normalize()?;
        let mirror = |vector: DVec2| axis * (2.0 * vector.dot(axis)) - vector;
        Some((mirror(self.offset), -mirror(self.velocity)))
    }

    fn runge_lenz(&self) -> DVec2 {
        -self.velocity.perp() * self.spin() - self.offset * (self.mu / self.offset.length())
    }
}
