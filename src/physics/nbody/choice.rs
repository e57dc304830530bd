//! Which method suits the bodies. Nothing else has a say, so that every device takes the same.

use wide::bytemuck::cast;
use wide::f64x2;

use super::input::Input;
use super::mesh::{Demands, Mesh, TILE_BREAK_EVEN};
use crate::order::sort_integers;

/// Up to this many bodies, the direct sum is quicker than the tree.
const DIRECT_LIMIT: usize = 200;
/// The mesh is quicker than the tree if this many bodies lie densely, and this share of all besides.
const DENSE_COUNT: usize = 7000;
const DENSE_SHARE: f64 = 0.4;
/// Within a clump that is smaller than its grid, the mesh errs by up to 1%, and the tree by far less.
/// Such clumps hold too many bodies if this share of a sample has another within half a node spacing.
const CLUMPED_SHARE: f64 = 0.02;
/// The tree's order crosses the borders of tiles, so this part of a tile's width counts as in it too.
const NEAR: f64 = 0.35;
/// With fewer bodies to a cell on average, the cells would take too much memory.
const BODIES_PER_CELL: usize = 3;
const SAMPLE: usize = 512;

/// A way to sum the forces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Pair by pair, in time that grows with the square of the count.
    Direct,
    /// Cell by cell, in time that grows with the count.
    Tree,
    /// On grids, in time that grows with the count and the area that the bodies fill. It leaves the
    /// work to the tree if a body is 10¹⁰ softening lengths from the origin.
    Mesh,
}

/// How many of the bodies must lie densely for the mesh to be worth it.
fn dense_bodies_needed(input: Input) -> usize {
    DENSE_COUNT + (DENSE_SHARE * input.particles.len() as f64) as usize
}

/// What the mesh's survey has to find, for a [`likeliest`] method to hold.
pub fn demands(input: Input) -> Demands {
    Demands {
        max_cells: input.particles.len() / BODIES_PER_CELL,
        // Bodies in order were judged by the sample. A second opinion could waste a survey each step.
        dense_bodies: if input.in_order {
            0
        } else {
            dense_bodies_needed(input)
        },
    }
}

/// The best method by a sample of the bodies. The mesh has yet to survey them all.
pub fn likeliest(input: Input) -> Method {
    if input.particles.len() <= DIRECT_LIMIT {
        Method::Direct
    } else if may_be_dense(input) && !is_clumped(input) {
        Method::Mesh
    } else {
        Method::Tree
    }
}

/// Spares a sparse scene the survey. Once in order, a body lies densely if a later one shares its tile.
fn may_be_dense(input: Input) -> bool {
    let (count, needed) = (input.particles.len(), dense_bodies_needed(input));
    if count < needed || !input.in_order {
        return count >= needed;
    }
    let per_width = 1.0 / Mesh::tile_width(input);
    let dense = sample(input).filter(|&index| {
        let [own, later] =
            [index, index + TILE_BREAK_EVEN].map(|index| position(input, index) * per_width);
        own.floor().simd_eq(later.floor()).all()
            || (own - later).abs().simd_lt(f64x2::splat(NEAR)).all()
    });
    dense.count() * count >= needed * SAMPLE
}

fn is_clumped(input: Input) -> bool {
    let per_width = 2.0 / Mesh::spacing(input);
    let square = |index| cast((position(input, index) * per_width).floor());
    let mut squares: Vec<u128> = sample(input).map(square).collect();
    sort_integers(&mut squares);
    squares.dedup();
    (SAMPLE - squares.len()) as f64 > CLUMPED_SHARE * SAMPLE as f64
}

/// Evenly spread indices, odd and even in turn.
fn sample(input: Input) -> impl Iterator<Item = usize> {
    let stride = ((input.particles.len() - TILE_BREAK_EVEN) / SAMPLE - 1) | 1;
    (0..SAMPLE).map(move |turn| turn * stride)
}

fn position(input: Input, index: usize) -> f64x2 {
    input.particles[index].after(input.lead.into())
}
