//! The force law.

use crate::SoftenedGravity;
use glam::DVec2;

/// The gravitational constant, for distances in units of 10 px.
pub const G: f64 = 50_000.0;
/// How far a well pulls, in px.
pub const REACH: f64 = 150.0;
/// Inside this distance the pull falls linearly to zero, so that a close pass keeps a sane speed.
pub const CORE: f64 = 40.0;
/// The masses that a well can have.
pub const MASSES: [f64; 3] = [0.5, 1.0, 2.0];

const PX_PER_UNIT: f64 = 10.0;

/// A fixed attractor that the player places.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Well {
    /// Its centre on the field.
    pub position: DVec2,
    /// One of [`MASSES`].
    pub mass: f64,
}

impl Well {
    /// Whether it pulls on something at `point`.
    #[inline]
    pub fn reaches(&self, point: DVec2) -> bool {
        self.position.distance_squared(point) <= REACH * REACH
    }

    /// The acceleration it gives at `point`, in px/s², whatever its reach.
    #[inline]
    pub fn pull(&self, point: DVec2) -> DVec2 {
        let offset = self.position - point;
        let law = SoftenedGravity {
            g: G * PX_PER_UNIT * PX_PER_UNIT * self.mass,
            // Just enough that the law never sees a distance under the core's.
            softening: (CORE * CORE - offset.length_squared()).max(0.0),
        };
        law.pull(offset)
    }
}

/// The wells that pull on something at `point`.
pub fn effective_wells(point: DVec2, wells: &[Well]) -> impl Iterator<Item = &Well> {
    wells.iter().filter(move |well| well.reaches(point))
}
