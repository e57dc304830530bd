use crate::Body;
use crate::apparatus::{Apparatus, Friction};
use crate::circles::Arena;

/// The box, and all that acts in it.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Setup<'a> {
    pub arena: Arena,
    pub apparatus: &'a Apparatus,
    pub friction: Friction,
    /// Whether a step tells all that happens in it, and not only its collisions.
    pub is_watched: bool,
}

impl Setup<'_> {
    /// Whether nothing acts but gravity and contact without friction.
    pub fn is_plain(&self) -> bool {
        self.apparatus.is_empty() && self.friction.resting == 0.0
    }

    /// The energy of motion, of height and in the springs.
    pub fn energy(&self, bodies: &[Body]) -> f64 {
        self.arena.energy(bodies) + self.apparatus.energy(bodies, self.arena.track)
    }
}
