//! Which method suits the bodies. Nothing else has a say, so that every device takes the same.

use wide::bytemuck::cast;

use super::input::Input;
use super::mesh::spacing;
use super::particle::Particle;
use crate::order::sort_integers;

/// Up to this many bodies, the direct sum is quicker than the tree.
const DIRECT_LIMIT: usize = 200;
/// From this many, the mesh is quicker than the tree.
const MESH_COUNT: usize = 12_000;
/// Within a clump that is smaller than its grid, the mesh errs by up to 1%, and the tree by far less.
/// Such clumps hold too many bodies if this share of a sample has another within half a node spacing.
const CLUMPED_SHARE: f64 = 0.02;
const SAMPLE: usize = 512;

/// A way to sum the forces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Pair by pair, in time that grows with the square of the count.
    Direct,
    /// Cell by cell, in time that grows with the count.
    Tree,
    /// On grids, in a fraction of that time. It leaves the work to the tree if a body is 10¹⁰
    /// softening lengths from the origin.
    Mesh,
}

/// The best method, by the count and a sample of the bodies.
pub fn likeliest(input: Input) -> Method {
    match input.particles.len() {
        ..=DIRECT_LIMIT => Method::Direct,
        MESH_COUNT.. if !is_clumped(input) => Method::Mesh,
        _ => Method::Tree,
    }
}

fn is_clumped(input: Input) -> bool {
    let (lead, per_width) = ((0.5 * input.dt).into(), 2.0 / spacing(input));
    let square = |body: &Particle| cast((body.after(lead) * per_width).floor());
    // Odd and even ones in turn.
    let stride = (input.particles.len() / SAMPLE - 1) | 1;
    let sample = input.particles.iter().step_by(stride).take(SAMPLE);
    let mut squares: Vec<u128> = sample.map(square).collect();
    sort_integers(&mut squares);
    squares.dedup();
    (SAMPLE - squares.len()) as f64 > CLUMPED_SHARE * SAMPLE as f64
}
