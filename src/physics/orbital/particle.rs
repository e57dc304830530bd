use crate::physics::Body;
use glam::DVec2;
use serde::{Deserialize, Serialize};

/// A body that passes this in any of its numbers is dropped, before arithmetic on it overflows.
const EDGE: f64 = 1e70;

/// A body with an identity that outlasts its place in a list.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Particle {
    /// Rises with the order of arrival.
    pub id: u32,
    /// Its state.
    pub body: Body,
}

/// Two bodies became one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Merger {
    /// The id that lives on: the heavier body's, or the older one's.
    pub survivor: u32,
    /// The id that is gone.
    pub absorbed: u32,
    /// The merged body's centre.
    pub position: DVec2,
    /// The merged body's mass.
    pub mass: f64,
}

impl Particle {
    /// Whether its numbers are safe to compute with.
    pub fn is_sound(&self) -> bool {
        self.body.radius >= 0.0 && self.body.to_row().iter().all(|value| value.abs() <= EDGE)
    }

    /// Joins two bodies, keeping mass, momentum, centre of mass and volume.
    pub(super) fn merge(older: Self, newer: Self) -> (Self, Merger) {
        let newer_wins = newer.body.mass.abs() > older.body.mass.abs();
        let (mut kept, lost) = if newer_wins {
            (newer, older)
        } else {
            (older, newer)
        };
        let (body, other) = (&mut kept.body, lost.body);
        // Masses that cancel have no centre of mass; the survivor then keeps its course.
        let share = mass_share(other.mass, body.mass).unwrap_or(0.0);
        body.position += (other.position - body.position) * share;
        body.velocity += (other.velocity - body.velocity) * share;
        body.mass += other.mass;
        let cube = |radius: f64| radius * radius * radius;
        body.radius = libm::cbrt(cube(body.radius) + cube(other.radius));
        let merger = Merger {
            survivor: kept.id,
            absorbed: lost.id,
            position: body.position,
            mass: body.mass,
        };
        (kept, merger)
    }
}

/// The part that `mass` has in its sum with `other`, unless the two all but cancel.
pub(super) fn mass_share(mass: f64, other: f64) -> Option<f64> {
    let share = mass / (mass + other);
    (share.abs() < 1e3).then_some(share)
}

/// Working memory that is neither cloned nor saved, because it can be rebuilt.
#[derive(Debug, Default)]
pub(super) struct Scratch<T>(pub T);

impl<T: Default> Clone for Scratch<T> {
    fn clone(&self) -> Self {
        Self::default()
    }
}
