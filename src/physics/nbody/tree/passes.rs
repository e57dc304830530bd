//! The passes up and down the tree, a quad at a time.

use glam::DVec2;
use wide::f32x4;

use super::near::FORCE_SCALE;
use super::quad::{Quad, each, ones};
use crate::nbody::block::{Block, SOFTENING, greatest, spread};

/// The error that one interaction may cause, by estimate, as a share of the acceleration in a cell.
const TOLERANCE: f32 = 0.009;
/// The acceleration that a cell is taken to feel lies between these, as shares of the strongest that
/// an ancestor causes at its own rim.
const LEAST_FELT: f32 = 0.22;
const MOST_FELT: f32 = 10.0;
/// The tolerance grows with that share, by this factor and up to this limit.
const LEEWAY_GAIN: f32 = 1.4;
const MAX_LEEWAY: f32 = 2.1;

/// Works out the parent of the quad at `index` from its cells.
#[inline(never)]
pub fn summarise(quads: &mut [Quad], index: usize) {
    let Quad {
        cells,
        parent,
        occupied,
        least_acceleration,
        ..
    } = &quads[index];
    let (mut mass, mut moment) = (0.0, DVec2::ZERO);
    for (lane, &part) in cells.moments.mass.as_array().iter().enumerate() {
        mass += f64::from(part);
        moment += DVec2::new(cells.x.get(lane), cells.y.get(lane)) * f64::from(part);
    }
    let centre = moment / mass;
    let x = cells.x.minus(&centre.x.into()) * ones(*occupied);
    let y = cells.y.minus(&centre.y.into()) * ones(*occupied);
    let radius = greatest((x * x + y * y).sqrt() + cells.radius);
    let scale = f32x4::splat(1.0 / radius);
    let moments = cells
        .moments
        .shifted(x * scale, y * scale, cells.radius * scale);
    let vacant = (1.0 - ones(*occupied)) * f32::MAX;
    let weakest = -greatest(-(*least_acceleration + vacant));
    let parent = *parent;
    quads[parent.quad()].least_acceleration.as_mut_array()[parent.lane()] = weakest;
    quads[parent.quad()]
        .cells
        .set(parent.lane(), centre, radius, &moments);
}

/// Sets the error that the cells at `index` can bear, from how strong the field in them is.
pub fn set_tolerance(quads: &mut [Quad], index: usize) {
    let (earlier, rest) = quads.split_at_mut(index);
    let quad = &mut rest[0];
    let rim = quad.cells.radius * quad.cells.radius + SOFTENING;
    let own = quad.cells.moments.mass / rim * (quad.cells.radius / rim.sqrt());
    // A cell's own pull is no guide: a close pair has a strong one, that its neighbours do not feel.
    let around = earlier.get(quad.parent.quad()).map_or(own, |parent| {
        spread(&parent.rim_acceleration, quad.parent.lane())
    });
    quad.rim_acceleration = around.fast_max(own);
    // Before the first step the floor holds. The ceiling guards against a pull that has since gone.
    let felt = quad
        .least_acceleration
        .fast_max(around * LEAST_FELT)
        .fast_min(around * MOST_FELT);
    // Where the pulls from around do not cancel, the errors of their series add up to less.
    let leeway = (felt / around * LEEWAY_GAIN)
        .fast_max(f32x4::ONE)
        .fast_min(f32x4::splat(MAX_LEEWAY));
    quad.cells.strictness = 1.0 / (felt * leeway * TOLERANCE);
}

/// Adds the parent's field to the cells at `index`, and that of each leaf to its bodies, whose
/// forces become accelerations.
#[inline(never)]
pub fn hand_down(quads: &mut [Quad], index: usize, blocks: &mut [Block]) {
    let (earlier, rest) = quads.split_at_mut(index);
    let quad = &mut rest[0];
    if let Some(parent) = earlier.get(quad.parent.quad()) {
        let lane = quad.parent.lane();
        let scale = ones(quad.occupied) / spread(&parent.cells.radius, lane);
        let x = quad.cells.x.minus(&parent.cells.x.spread(lane)) * scale;
        let y = quad.cells.y.minus(&parent.cells.y.spread(lane)) * scale;
        quad.field
            .inherit(&parent.field.spread(lane), x, y, quad.cells.radius * scale);
    }
    for lane in each(quad.leaves) {
        let field = quad.field.spread(lane);
        let scale = 1.0 / spread(&quad.cells.radius, lane);
        for block in &mut blocks[quad.blocks(lane)] {
            let [ax, ay] = field.at(block.x * scale, block.y * scale);
            // The least float keeps spare lanes from dividing by zero.
            let per_force = 1.0 / (block.mass * FORCE_SCALE + f32::MIN_POSITIVE);
            block.ax = block.ax * per_force + ax;
            block.ay = block.ay * per_force + ay;
        }
    }
}
