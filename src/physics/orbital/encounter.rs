use super::conic::Conic;
use crate::physics::Body;
use glam::DVec2;

/// Bodies touch once their gap is this part of their summed radii.
const TOUCHING: f64 = 1e-6;

/// One body as seen from another.
#[derive(Clone, Copy, Debug)]
pub struct Encounter {
    /// Where the other is.
    pub offset: DVec2,
    /// How the other moves.
    pub velocity: DVec2,
    /// G times the sum of the masses.
    pub mu: f64,
    /// G times the sum of the masses' sizes, which bounds their pull whatever the signs.
    pub strength: f64,
    /// The sum of the radii.
    pub reach: f64,
}

impl Encounter {
    /// `other` as seen from `body`.
    pub fn between(body: &Body, other: &Body, g: f64) -> Self {
        Self {
            offset: other.position - body.position,
            velocity: other.velocity - body.velocity,
            mu: g * (body.mass + other.mass),
            strength: g * (body.mass.abs() + other.mass.abs()),
            reach: body.radius + other.radius,
        }
    }

    /// A time over which the pull between the two changes smoothly: a radian of a circular orbit,
    /// and less the more the distance changes, since that is what heads for the singularity.
    ///
    /// It is made of distances, speeds and masses, never of summed accelerations, so forces that
    /// cancel cannot shrink it.
    pub fn time_smooth(&self) -> f64 {
        let distance = self.offset.length();
        let inverse = 1.0 / distance;
        let closing = self.offset.dot(self.velocity) * inverse;
        let (speed, radial) = (self.velocity.length_squared(), closing * closing);
        let imbalance = (speed - radial - self.mu * inverse).abs();
        let depth = self.strength * inverse;
        // Bodies that barely deflect each other need less care.
        let care = if depth < 1e-4 * speed { 0.3 } else { 1.0 };
        distance / (speed.max(depth) + care * (24.0 * radial + 7.0 * imbalance)).sqrt()
    }

    /// The orbit that the two would keep if left alone.
    pub fn conic(&self) -> Conic {
        Conic::new(self.offset, self.velocity, self.mu)
    }

    /// Whether the surfaces have met.
    pub fn touches(&self) -> bool {
        self.reach > 0.0 && self.offset.length() <= self.reach * (1.0 + TOUCHING)
    }

    /// A time within which the surfaces cannot meet. Steps of this length close in on the moment
    /// of contact as Newton's method would, so nothing tunnels and no step is taken back.
    pub fn time_clear(&self) -> f64 {
        if self.reach == 0.0 {
            return f64::INFINITY;
        }
        let distance = self.offset.length();
        let gap = distance - self.reach;
        let closing = (-self.offset.dot(self.velocity) / distance).max(0.0);
        let pull = 2.0 * self.strength / (distance * distance);
        2.0 * gap / (closing + (closing * closing + 2.0 * pull * gap).sqrt())
    }
}
