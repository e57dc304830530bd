use glam::DVec2;

use super::block::{Input, Output, SPARE};
use super::direct::Direct;
use super::job::{Pace, SLICE, finish};
use super::tree::Tree;
use crate::physics::SoftenedGravity;

/// Up to this many bodies, the direct sum is quicker than the tree.
const DIRECT_LIMIT: usize = 200;

/// A point mass in a swarm.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Particle {
    /// Where it is.
    pub position: DVec2,
    /// Distance per unit of time.
    pub velocity: DVec2,
    /// Above zero.
    pub mass: f64,
    /// The scene's own mark, which stays with the particle when a step reorders the swarm.
    pub tag: u32,
    /// The size of its acceleration in the last step, over G, or zero before the first. Where the
    /// pull is strong, the tree can bear larger errors.
    pub(super) last_pull: f32,
}

impl Particle {
    /// A particle that has not taken a step yet.
    pub fn new(position: DVec2, velocity: DVec2, mass: f64, tag: u32) -> Self {
        Self {
            position,
            velocity,
            mass,
            tag,
            last_pull: 0.0,
        }
    }
}

/// A way to sum the pulls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Pair by pair, in time that grows with the square of the count.
    Direct,
    /// Cell by cell, in time that grows with the count.
    Tree,
}

impl Method {
    /// The quicker method for `count` bodies.
    pub fn for_count(count: usize) -> Self {
        if count <= DIRECT_LIMIT {
            Self::Direct
        } else {
            Self::Tree
        }
    }
}

/// Finds accelerations. It keeps its buffers between calls, and nothing that affects a result.
#[derive(Default)]
pub struct Solver {
    direct: Direct,
    tree: Tree,
    output: Output,
}

impl Solver {
    /// The acceleration of each of `particles`, in their order.
    pub fn accelerations(
        &mut self,
        method: Method,
        law: SoftenedGravity,
        particles: &[Particle],
    ) -> Vec<DVec2> {
        let mut accelerations = vec![DVec2::ZERO; particles.len()];
        finish(
            self.solve(method, law, particles, 0.0, |index, acceleration| {
                accelerations[index] = acceleration;
            }),
        );
        accelerations
    }

    /// Gives `receive` the index and acceleration of each particle, for the moment when all have
    /// coasted for `lead`. Particles that are close in space come close in turn.
    pub async fn solve(
        &mut self,
        method: Method,
        law: SoftenedGravity,
        particles: &[Particle],
        lead: f64,
        mut receive: impl FnMut(usize, DVec2),
    ) {
        if particles.is_empty() {
            return;
        }
        let pace = &mut Pace::default();
        let mut total_mass = 0.0;
        for slice in particles.chunks(SLICE) {
            total_mass += slice.iter().map(|particle| particle.mass).sum::<f64>();
            pace.spend(slice.len()).await;
        }
        let input = Input::new(particles, lead, law.softening, total_mass);

        let output = &mut self.output;
        output.blocks.clear();
        output.indices.clear();
        match method {
            Method::Direct => self.direct.solve(input, output, pace).await,
            Method::Tree => self.tree.solve(input, output, pace).await,
        }

        let unit = law.g * input.acceleration_unit();
        for (blocks, indices) in output
            .blocks
            .chunks(SLICE / 4)
            .zip(output.indices.chunks(SLICE / 4))
        {
            for (block, indices) in blocks.iter().zip(indices) {
                let (ax, ay) = (block.ax.as_array(), block.ay.as_array());
                for lane in (0..4).filter(|&lane| indices[lane] != SPARE) {
                    let acceleration = DVec2::new(ax[lane].into(), ay[lane].into());
                    receive(indices[lane] as usize, acceleration * unit);
                }
            }
            pace.spend(4 * blocks.len()).await;
        }
    }
}
