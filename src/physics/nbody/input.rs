//! What a solver is given, and where its answer goes.

use glam::DVec2;

use super::mesh::Cell;
use super::particle::Particle;
use crate::SoftenedGravity;

/// Of more heavy bodies than this, the others count as ordinary ones.
pub const MAX_HEAVY: usize = 256;
/// A [`Receiver`] gets at most this many answers at a time.
pub const PARCEL: usize = 1024;

/// The bodies to solve for.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub particles: &'a [Particle],
    /// How many there may come to be. Buffers of this size need not be moved for a newcomer.
    pub capacity: usize,
    /// The cells by which the last step put them in order, if that was on the mesh.
    pub cells: &'a [Cell],
    pub total_mass: f64,
    /// From this mass on, encounters with a body get substeps.
    pub heavy_mass: f64,
    pub law: SoftenedGravity,
    /// The length of the step. Each body coasts for half of it before its acceleration is measured.
    pub dt: f64,
    /// Whether slow forces may be saved up for a later step.
    pub may_defer: bool,
}

impl Input<'_> {
    /// Gives `buffer` a place for each body, with whatever it held before.
    pub fn fit<T: Clone + Default>(&self, buffer: &mut Vec<T>) {
        buffer.reserve_exact(self.capacity.saturating_sub(buffer.len()));
        buffer.resize(self.particles.len(), T::default());
    }
}

/// The square of the angle by which the tightest orbit around `mass` turns in a step of `dt`.
pub fn stiffness(mass: f64, law: SoftenedGravity, dt: f64) -> f64 {
    law.g * mass * dt * dt / (law.softening * law.softening.sqrt())
}

/// What a method found for one body.
pub struct Answer<'a> {
    pub particle: &'a Particle,
    /// Its place in the input.
    pub index: usize,
    pub acceleration: [f32; 2],
}

/// Takes the answers, in an order that keeps bodies together that are close in space.
pub trait Receiver {
    /// `unit` takes the accelerations to the scene's units, but for G. `REMEMBER` is whether the
    /// method can use their sizes in the next step. `light` is the lowest and the highest corner of
    /// a box around the bodies, if the method knows one, and that none of them is heavy.
    fn receive<'a, const REMEMBER: bool>(
        &mut self,
        unit: f64,
        light: Option<[DVec2; 2]>,
        answers: impl ExactSizeIterator<Item = Answer<'a>>,
    );
}
