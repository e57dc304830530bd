//! One body as seen from another, and what all its encounters add up to.

use crate::orbital::geometry::conic::Conic;
use crate::orbital::particle::Particle;

/// Bodies touch once their gap is this part of their summed radii.
const TOUCHING: f64 = 1e-6;
/// No step closes two thirds of any distance, so contact is looked for only within this many times
/// the summed radii.
pub const NEAR_SURFACE: f64 = 3.0;
/// Two points that meet part again, but three that meet have no future. They count as meeting once
/// the tides on one would turn it through this many radians in the time so far, which they do some
/// millionths of their first distance apart. Any closer, and rounding would decide where they go.
const COLLAPSE: f64 = 1e8;
/// A collapse takes in every pair with this part of its tide, which is ten times as wide.
const EDGE_OF_COLLAPSE: f64 = 1e-3;

/// One body as seen from another.
#[derive(Clone, Copy, Debug)]
pub struct Encounter {
    /// The other's place and motion, and G times the sum of the masses.
    pub conic: Conic,
    /// G times the sum of the masses' sizes, which bounds their attraction whatever the signs.
    pub strength: f64,
    /// The sum of the radii.
    pub reach: f64,
}

impl Encounter {
    /// `other` as seen from `body`.
    #[inline]
    pub fn between(body: &Particle, other: &Particle, g: f64) -> Self {
        Self {
            conic: Conic {
                offset: other.position - body.position,
                velocity: other.velocity - body.velocity,
                mu: g * (body.mass + other.mass),
            },
            strength: g * (body.mass.abs() + other.mass.abs()),
            reach: body.radius + other.radius,
        }
    }

    /// Whether they are within [`NEAR_SURFACE`], as points are that coincide.
    #[inline]
    pub fn is_near_surface(&self) -> bool {
        let near = NEAR_SURFACE * self.reach;
        self.conic.offset.length_squared() <= near * near
    }

    /// Whether the two overlap, are on one point, or meet at this moment. Two that part at this
    /// moment do not: that is a merger run backwards.
    pub fn touches(&self) -> bool {
        let Conic {
            offset, velocity, ..
        } = self.conic;
        let margin = match offset.dot(velocity) > 0.0 {
            true => -TOUCHING,
            false => TOUCHING,
        };
        offset.length() <= self.reach * (1.0 + margin)
    }

    /// A time within which the surfaces cannot meet. Steps of this length close in on the moment
    /// of contact as Newton's method would, so nothing tunnels and no step is taken back.
    pub fn time_clear(&self) -> f64 {
        let distance = self.conic.offset.length();
        let gap = (distance - self.reach).max(0.5 * TOUCHING * self.reach);
        let closing = (-self.conic.offset.dot(self.conic.velocity) / distance).max(0.0);
        let attraction = 2.0 * self.strength / (distance * distance);
        2.0 * gap / (closing + (closing * closing + 2.0 * attraction * gap).sqrt())
    }
}

/// What surrounds a body. A tide is G times the mass of a pair over its distance cubed: the square
/// of the rate at which the two would circle each other.
#[derive(Clone, Copy, Debug, Default)]
pub struct Surroundings {
    /// The strongest tide.
    pub tide: f64,
    /// The index of the body that raises it.
    pub partner: usize,
    /// The strongest tide of any other body.
    pub next_tide: f64,
    /// Whether some body is within [`NEAR_SURFACE`].
    pub is_near_surface: bool,
}

impl Surroundings {
    /// If two other bodies at once have all but reached it at `time`, the least tide between any
    /// two that meet there.
    #[inline]
    pub fn collapse(&self, time: f64) -> Option<f64> {
        let is_collapsing = self.next_tide * time * time > COLLAPSE * COLLAPSE;
        is_collapsing.then_some(EDGE_OF_COLLAPSE * self.next_tide)
    }

    /// Takes account of the body at `index`.
    #[inline]
    pub fn notice(&mut self, index: usize, tide: f64) {
        if tide > self.tide {
            (self.next_tide, self.tide, self.partner) = (self.tide, tide, index);
        } else if tide > self.next_tide {
            self.next_tide = tide;
        }
    }
}
