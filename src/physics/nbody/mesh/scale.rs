//! The mesh's units.

use glam::DVec2;

use super::kernel::SOFTENING_NODES;
use super::patch::TILE;
use crate::nbody::input::Input;
use crate::nbody::particle::Particle;

/// How far apart the finest nodes are, in the scene's units.
pub fn spacing(input: Input) -> f64 {
    input.law.softening.sqrt() / SOFTENING_NODES
}

/// Takes bodies to the mesh's units.
#[derive(Clone, Copy)]
pub struct Scale {
    pub lead: f64,
    pub length: f64,
    pub mass: f64,
}

impl Scale {
    pub fn of(input: Input) -> Self {
        Self {
            lead: 0.5 * input.dt,
            length: 1.0 / (TILE as f64 * spacing(input)),
            mass: 1.0 / input.total_mass,
        }
    }

    #[inline]
    pub fn position(self, body: &Particle) -> DVec2 {
        (body.after(self.lead.into()) * self.length)
            .to_array()
            .into()
    }

    #[inline]
    pub fn share(self, body: &Particle) -> f32 {
        (body.mass * self.mass) as f32
    }
}
