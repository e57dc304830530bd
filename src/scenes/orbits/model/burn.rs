//! A sudden change of a body's velocity.

use super::orbit::Orbit;
use super::setup::COLUMNS;
use crate::physics::orbital::{Particle, System};
use crate::runtime::Result;
use crate::runtime::document::{Fields, Record};
use glam::DVec3;

/// A Δv, in three directions at right angles. Motion is that about the primary.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Burn {
    /// Along the motion, or against it if negative.
    pub prograde: f64,
    /// Across it, in the plane of the orbit and away from the primary.
    pub radial: f64,
    /// Out of that plane, to the side from which the orbit runs anticlockwise.
    pub normal: f64,
}

impl Burn {
    /// The names of its parts.
    pub const KEYS: [&str; 3] = ["prograde", "radial", "normal"];

    /// The burn whose parts `get` gives by name, unless no body may have such a speed.
    pub fn by_key(get: impl Fn(&'static str) -> Result<Option<f64>>) -> Result<Self> {
        let [prograde, radial, normal] =
            Self::KEYS.map(|key| COLUMNS[2].1.check(key, get(key)?.unwrap_or(0.0)));
        Ok(Self {
            prograde: prograde?,
            radial: radial?,
            normal: normal?,
        })
    }

    /// In the order of [`KEYS`](Self::KEYS).
    pub fn parts(&self) -> [f64; 3] {
        [self.prograde, self.radial, self.normal]
    }

    pub(crate) fn read(fields: &Fields) -> Result<Self> {
        Self::by_key(|key| fields.number(key, COLUMNS[2].1))
    }

    pub(crate) fn write(&self) -> Record {
        Record::of_numbers(&Self::KEYS, &self.parts())
    }

    /// `body` just after it.
    pub fn applied_to(&self, body: &Particle, system: &System) -> Particle {
        let orbit = Orbit::of(body, &system.massive(), system.g());
        let relative = body.relative_to(&orbit.map(|orbit| orbit.primary).unwrap_or_default());
        // From rest, "along" is the way of an anticlockwise orbit.
        let sideways = DVec3::Z.cross(relative.position).normalize_or(DVec3::Y);
        let along = relative.velocity.normalize_or(sideways);
        let up = relative.position.cross(along).try_normalize();
        let up = up.unwrap_or_else(|| {
            DVec3::Z
                .reject_from_normalized(along)
                .normalize_or(DVec3::X)
        });
        let change = along * self.prograde + along.cross(up) * self.radial + up * self.normal;
        Particle {
            velocity: body.velocity + change,
            ..*body
        }
    }
}
