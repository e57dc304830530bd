use super::forces::GRAVITY;
use super::orb::{Orb, Role};
use crate::limits;
use crate::physics::SoftenedGravity;
use crate::runtime::Limits;
use glam::DVec2;

/// The mass of the reader's pointer. At most, it is a few stars.
pub const POINTER_MASS: Limits = limits!(0, 10000);

/// Nothing hits the pointer, so its mass is spread out. A point would sling orbs out of view.
const LAW: SoftenedGravity = SoftenedGravity {
    softening: 40.0 * 40.0,
    ..GRAVITY
};

/// The reader's pointer, as a mass that pulls and that nothing touches. Without mass, it is away.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Attractor {
    /// From the top left of the view, as a launch counts.
    pub position: DVec2,
    /// How hard it pulls.
    pub mass: f64,
}

impl Attractor {
    /// Gives `orbs` one frame of its pull, in a view whose top left is `origin`.
    pub(super) fn pull(&self, orbs: &mut [Orb], origin: DVec2) {
        for orb in orbs {
            if self.mass > 0.0 && orb.role != Role::Fixed {
                let pull = LAW.pull(origin + self.position - orb.body.position);
                orb.body.kick(pull, self.mass);
            }
        }
    }
}
