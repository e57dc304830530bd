//! Frames of reference: what stands still while paths are drawn.

use crate::physics::orbital::Particle;
use glam::{DMat3, DVec3};

/// From where the motion is seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReferenceFrame {
    /// The scene's own, in which steady orbits are drawn as ellipses.
    Still,
    /// Moving with a body.
    From(u32),
    /// Turning with a primary and a body, which stay on the x axis.
    Turning([u32; 2]),
}

/// What places are measured from: a body or the origin, and a pair that the axes turn with.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reference {
    pub origin: Option<u32>,
    pub pair: Option<[u32; 2]>,
}

/// Where a reference is at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Basis {
    pub origin: DVec3,
    /// As columns.
    pub axes: DMat3,
}

impl ReferenceFrame {
    /// The ids that it is made of.
    pub fn ids(&self) -> &[u32] {
        match self {
            Self::Still => &[],
            Self::From(id) => std::slice::from_ref(id),
            Self::Turning(pair) => pair,
        }
    }

    /// Undoes [`ids`](Self::ids), for up to two that differ.
    pub fn of(ids: &[u32]) -> Option<Self> {
        match *ids {
            [] => Some(Self::Still),
            [id] => Some(Self::From(id)),
            [primary, body] if primary != body => Some(Self::Turning([primary, body])),
            _ => None,
        }
    }

    /// What paths are measured from while the view moves with the `followed` body.
    pub(crate) fn reference(self, followed: Option<u32>) -> Reference {
        let (origin, pair) = match self {
            Self::Still => (followed, None),
            Self::From(id) => (Some(id), None),
            // The distance between a pair varies, so only one of them can stand quite still.
            Self::Turning(pair) => (
                followed.filter(|id| *id == pair[1]).or(Some(pair[0])),
                Some(pair),
            ),
        };
        Reference { origin, pair }
    }
}

impl Reference {
    /// Its basis among the bodies that `find` gives, if those that it needs are there.
    pub fn basis(&self, find: impl Fn(u32) -> Option<Particle>) -> Option<Basis> {
        let origin = self
            .origin
            .map_or(Some(DVec3::ZERO), |id| Some(find(id)?.position))?;
        let Some([primary, body]) = self.pair else {
            return Some(Basis::at(origin));
        };
        let relative = find(body)?.relative_to(&find(primary)?);
        let x = relative.position.try_normalize()?;
        // A pair that runs clockwise is not turned upside down.
        let normal = x.cross(relative.velocity).try_normalize();
        let z = normal.map_or_else(|| x.any_orthonormal_vector(), |z| z * z.z.signum());
        let axes = DMat3::from_cols(x, z.cross(x), z);
        Some(Basis { origin, axes })
    }
}

impl Basis {
    pub fn at(origin: DVec3) -> Self {
        Self {
            origin,
            axes: DMat3::IDENTITY,
        }
    }

    /// A point of the scene, as it is measured here.
    pub fn measure(&self, point: DVec3) -> DVec3 {
        self.axes.transpose() * (point - self.origin)
    }

    /// Undoes [`measure`](Self::measure).
    pub fn place(&self, measured: DVec3) -> DVec3 {
        self.origin + self.axes * measured
    }
}
