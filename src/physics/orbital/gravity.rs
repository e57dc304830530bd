//! The law of gravity: Newton's, and three small corrections that belong to one body each.
//!
//! A correction is given as the acceleration of another body per unit of the owner's GM. The owner
//! feels the opposite per unit of the other's, so momentum is kept.

use super::lanes::{Lanes, Vector};
use super::plain::plain;
use glam::{DMat3, DVec3};

/// Beyond this many radii, flattening changes a body's attraction by under 1e-10 and is left out.
const OBLATENESS_RANGE: f64 = 1e4;

/// How bodies attract each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gravity {
    /// The gravitational constant.
    pub g: f64,
    /// One body's general relativity.
    pub relativity: Option<Relativity>,
    /// One body's flattening.
    pub oblateness: Option<Oblateness>,
    /// The tide that one moon raises on its planet.
    pub tide: Option<Tide>,
}

plain!(Gravity { g, relativity, oblateness; tide });

/// The first post-Newtonian term of one dominant mass, which turns Mercury's perihelion.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Relativity {
    /// The id of that mass.
    pub body: u32,
    /// The speed of light.
    pub c: f64,
}

plain!(Relativity { body, c });

/// The second zonal harmonic of a body that spins about a fixed pole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Oblateness {
    /// The body's id.
    pub body: u32,
    /// The harmonic's coefficient.
    pub j2: f64,
    /// The equatorial radius that `j2` refers to.
    pub radius: f64,
    /// A unit vector to the north pole.
    pub pole: DVec3,
}

plain!(Oblateness {
    body,
    j2,
    radius,
    pole
});

/// A tidal bulge that a planet's spin about the z axis carries ahead of its moon, and that pulls
/// the moon on. It depends on no velocity, so running back undoes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tide {
    /// The planet's id.
    pub body: u32,
    /// The moon's id.
    pub moon: u32,
    /// The forward pull, as a part of the planet's attraction.
    pub lead: f64,
    /// The part of that attraction which pulls towards the xy plane once more. It stands for the
    /// moon's own flattening, which turns the plane of its orbit.
    pub level: f64,
}

plain!(Tide {
    body,
    moon,
    lead,
    level
});

impl Gravity {
    /// Newton's law alone.
    pub const fn newtonian(g: f64) -> Self {
        Self {
            g,
            relativity: None,
            oblateness: None,
            tide: None,
        }
    }

    /// Whether the body with this id attracts by more than Newton's law.
    pub(super) fn corrects(&self, id: u32) -> bool {
        self.relativity.is_some_and(|law| law.body == id)
            || self.oblateness.is_some_and(|law| law.body == id)
            || self.tide.is_some_and(|law| law.body == id)
    }

    pub(super) fn is_sound(&self) -> bool {
        let is_flattening = |law: Oblateness| {
            law.j2.abs() <= 1.0 && (0.0..=1e30).contains(&law.radius) && law.pole.is_normalized()
        };
        (0.0..=1e20).contains(&self.g)
            && self.relativity.is_none_or(|law| law.c > 0.0)
            && self.oblateness.is_none_or(is_flattening)
            && self
                .tide
                .is_none_or(|law| law.lead.abs() + law.level.abs() <= 2.0)
    }
}

impl Relativity {
    /// At `r` and `v` from the owner, whose GM is `mu`: ((4μ/r − v²) r + 4 (r·v) v) / c²r³.
    #[inline(always)]
    pub(super) fn acceleration<T: Lanes>(&self, mu: f64, r: Vector<T>, v: Vector<T>) -> Vector<T> {
        let inverse_square = r.inverse_square();
        let inverse = inverse_square.square_root();
        let scale = inverse_square * inverse * (1.0 / (self.c * self.c));
        r * ((inverse * (4.0 * mu) - v.dot(v)) * scale) + v * (r.dot(v) * scale * 4.0)
    }
}

impl Oblateness {
    /// The axes of the body's equator, as columns. The first is as near to the x axis as can be.
    pub fn axes(&self) -> DMat3 {
        let x = DVec3::X
            .reject_from_normalized(self.pole)
            .normalize_or(DVec3::Y);
        DMat3::from_cols(x, self.pole.cross(x), self.pole)
    }

    /// Whether it is felt at this squared distance.
    pub(super) fn reaches(&self, distance_squared: f64) -> bool {
        let range = OBLATENESS_RANGE * self.radius;
        distance_squared < range * range
    }

    /// At `r` from the owner, with z along the pole p: 1.5 J₂R² ((5z²/r² − 1) r − 2z p) / r⁵.
    #[inline(always)]
    pub(super) fn acceleration<T: Lanes>(&self, r: Vector<T>) -> Vector<T> {
        let (pole, inverse_square) = (Vector::splat(self.pole), r.inverse_square());
        let z = r.dot(pole);
        let inverse_fifth = inverse_square * inverse_square * inverse_square.square_root();
        let scale = inverse_fifth * (1.5 * self.j2 * self.radius * self.radius);
        r * ((z * z * inverse_square * 5.0 - 1.0.into()) * scale) - pole * (z * scale * 2.0)
    }
}

impl Tide {
    /// On the moon at `r` from the planet: (−lead y, lead x, −level z) / r³.
    #[inline(always)]
    pub(super) fn acceleration<T: Lanes>(&self, r: Vector<T>) -> Vector<T> {
        let (Vector([x, y, z]), inverse_square) = (r, r.inverse_square());
        Vector([y * -self.lead, x * self.lead, z * -self.level])
            * (inverse_square * inverse_square.square_root())
    }
}
