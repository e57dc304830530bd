//! The values on the nodes of one tile.

use wide::f32x4;

use crate::nbody::block::greatest;

/// How many node spacings a tile measures.
pub const TILE: usize = 32;
/// How many nodes beyond its edge a tile's mass can reach, by way of finer levels.
pub const MARGIN: usize = 3;
/// The nodes along each side of a patch, in whole SIMD vectors.
pub const SIDE: usize = (TILE + 1 + 2 * MARGIN).next_multiple_of(4);

/// A tile's nodes with their margin, in rows.
pub type Patch = [[f32; SIDE]; SIDE];
/// The two components of the acceleration.
pub type Field = [Patch; 2];

pub const EMPTY: Patch = [[0.0; SIDE]; SIDE];

/// The four values from `at` on.
#[inline(always)]
pub fn load(row: &[f32], at: usize) -> f32x4 {
    f32x4::from_array(*row[at..].first_chunk().expect("within the row"))
}

#[inline(always)]
pub fn store(row: &mut [f32], at: usize, values: f32x4) {
    *row[at..].first_chunk_mut().expect("within the row") = values.to_array();
}

#[inline(always)]
pub fn add(row: &mut [f32], at: usize, values: f32x4) {
    store(row, at, load(row, at) + values);
}

/// The greatest value in `patch`.
pub fn peak(patch: &Patch) -> f32 {
    let fours = patch.as_flattened().as_chunks().0.iter();
    greatest(fours.fold(f32x4::ZERO, |most, &four| {
        most.fast_max(f32x4::from_array(four))
    }))
}
