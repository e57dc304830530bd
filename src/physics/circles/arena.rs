use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::physics::{Body, kinetic_energy};

/// The box and the laws inside it. Time is in frames, and y points down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arena {
    /// The corner opposite the origin.
    pub size: DVec2,
    /// Downward acceleration; never negative.
    pub gravity: f64,
    /// Speed of parting over speed of approach, for circles and walls alike.
    pub restitution: f64,
    /// Whether circles meet each other. They always meet the walls.
    pub collisions: bool,
}

impl Arena {
    /// The place nearest to `position` where a circle of `radius` is wholly inside.
    pub fn confine(&self, position: DVec2, radius: f64) -> DVec2 {
        position.max(DVec2::splat(radius)).min(self.size - radius)
    }

    /// How far `body` is above the floor.
    pub fn clearance(&self, body: &Body) -> f64 {
        self.size.y - body.radius - body.position.y
    }

    /// The energy of height, which is zero for a circle that lies on the floor.
    pub fn potential_energy(&self, bodies: &[Body]) -> f64 {
        let raised = |body: &Body| body.mass * self.clearance(body);
        self.gravity * bodies.iter().map(raised).sum::<f64>()
    }

    /// Kinetic plus potential energy.
    pub fn energy(&self, bodies: &[Body]) -> f64 {
        kinetic_energy(bodies) + self.potential_energy(bodies)
    }
}
