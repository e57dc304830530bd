use super::orb::{Orb, Role};
use crate::physics::SoftenedGravity;
use glam::DVec2;

/// The Toy's law, in pixels and frames.
pub const GRAVITY: SoftenedGravity = SoftenedGravity {
    g: 0.2,
    softening: 50.0,
};

/// At full strength the Solar preset's planets throw each other out within seconds.
const PULL_BETWEEN_PLANETS: f64 = 0.002;

/// The pull on each orb from all the others.
pub fn accelerations(orbs: &[Orb]) -> Vec<DVec2> {
    let mut accelerations = vec![DVec2::ZERO; orbs.len()];
    for (index, orb) in orbs.iter().enumerate() {
        let mut own = accelerations[index];
        for (other, theirs) in orbs.iter().zip(&mut accelerations).skip(index + 1) {
            let mut pull = GRAVITY.pull(other.body.position - orb.body.position);
            if orb.role == Role::Planet && other.role == Role::Planet {
                pull *= PULL_BETWEEN_PLANETS;
            }
            own += pull * other.body.mass;
            *theirs -= pull * orb.body.mass;
        }
        accelerations[index] = own;
    }
    accelerations
}
