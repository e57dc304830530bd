//! Mass assignment and force interpolation, by cubic B-splines over four by four nodes.

use std::array::from_fn;
use std::hint::black_box;

use glam::DVec2;
use wide::bytemuck::cast;
use wide::{f32x4, f64x2};

use super::patch::{Field, MARGIN, Patch, SIDE, TILE, add, load, store};
use crate::nbody::block::spread;
use crate::nbody::particle::lanes;

/// A body's place in its tile takes this many bits on each axis.
pub const PLACE_BITS: u32 = 16;
/// Added to a number from 0 to 2⁵², this leaves it rounded in the low bits, at less cost than a cast.
pub const ROUNDER: f64 = (1u64 << 52) as f64;
/// Its place between two nodes is one of so many, whose weights are looked up.
const FRACTIONS: usize = 512;
/// How many of the bits are finer than a node, and than a fraction.
const NODE_SHIFT: u32 = PLACE_BITS - TILE.ilog2();
const FRACTION_SHIFT: u32 = NODE_SHIFT - FRACTIONS.ilog2();
/// The first node that a body in a tile can touch.
const FIRST_NODE: usize = MARGIN - 1;

/// Mass that comes up from a finer level has little aliasing. A body that joins a coarse level
/// directly has as little, and nearly the same spectrum, if its spline is blunted by this much of
/// the second derivative and the nodes are then [`sharpen`]ed by as much of the second difference.
const BLUNTING: f64 = 1.0 / 28.0;

/// The weights of four nodes, for each fraction.
pub struct Spline([f32x4; FRACTIONS]);

impl Spline {
    /// The one for bodies that join the grids at `level`.
    #[inline]
    pub fn of(level: u32) -> &'static Self {
        static SPLINES: [Spline; 2] = [Spline::blunted(0.0), Spline::blunted(BLUNTING)];
        &SPLINES[usize::from(level > 0)]
    }

    const fn blunted(by: f64) -> Self {
        const fn outer(near: f64, by: f64) -> f32 {
            (near * near * near / 6.0 + by * near) as f32
        }
        const fn inner(far: f64, by: f64) -> f32 {
            (2.0 / 3.0 - far * far * (1.0 - far / 2.0) + by * (3.0 * far - 2.0)) as f32
        }
        let mut table = [f32x4::ZERO; FRACTIONS];
        let mut index = 0;
        while index < FRACTIONS {
            let past = (index as f64 + 0.5) / FRACTIONS as f64;
            let left = 1.0 - past;
            let weights = [
                outer(left, by),
                inner(past, by),
                inner(left, by),
                outer(past, by),
            ];
            table[index] = f32x4::from_array(weights);
            index += 1;
        }
        Self(table)
    }

    /// The grid square that `place` lies in, along one axis, and the weights of the nodes around that.
    #[inline(always)]
    fn stencil(&self, place: Place, axis: u32) -> (usize, &f32x4) {
        let along = (place.0 >> (axis * PLACE_BITS)) as usize;
        (
            (along >> NODE_SHIFT) % TILE,
            &self.0[(along >> FRACTION_SHIFT) % FRACTIONS],
        )
    }

    /// Adds the `mass` of a single body to `density`.
    #[inline]
    pub fn assign(&self, place: Place, mass: f32, density: &mut Patch) {
        let ((x, across), (y, down)) = (self.stencil(place, 0), self.stencil(place, 1));
        for row in 0..4 {
            let nodes = &mut density[FIRST_NODE + y + row];
            add(nodes, FIRST_NODE + x, *across * mass * spread(down, row));
        }
    }

    /// The value of `field` at `place`, in the first two lanes.
    #[inline(always)]
    pub fn interpolate(&self, place: Place, field: &Field) -> f32x4 {
        let ((x, across), (y, down)) = (self.stencil(place, 0), self.stencil(place, 1));
        let first = (FIRST_NODE + y) * SIDE + FIRST_NODE + x;
        let nodes = &field.as_flattened().as_flattened()[first..];
        let (x, y) = (
            sum_rows(nodes, down) * *across,
            sum_rows(&nodes[SIDE * SIDE..], down) * *across,
        );
        let halves = x.interleave_low(y) + x.interleave_high(y);
        let pairs: f64x2 = cast(halves);
        halves + cast::<_, f32x4>(pairs.interleave_high(pairs))
    }
}

/// Undoes the blunting, for the mass or the field of bodies on a coarse level. The outermost nodes,
/// which no spline touches, become meaningless in a field.
#[inline(never)]
pub fn sharpen(patch: &mut Patch) {
    let [middle, side] =
        black_box([1.0 + 2.0 * BLUNTING, -BLUNTING].map(|tap| f32x4::splat(tap as f32)));
    let mut rows = [[0.0; SIDE + 8]; SIDE - 2];
    for (row, [above, own, below]) in rows
        .iter_mut()
        .zip(patch.windows(3).filter_map(|rows| rows.first_chunk()))
    {
        for x in (0..SIDE).step_by(4) {
            store(
                row,
                x + 4,
                load(own, x) * middle + (load(above, x) + load(below, x)) * side,
            );
        }
    }
    for (nodes, row) in patch[1..].iter_mut().zip(&rows) {
        for x in (0..SIDE).step_by(4) {
            store(
                nodes,
                x,
                load(row, x + 4) * middle + (load(row, x + 3) + load(row, x + 5)) * side,
            );
        }
    }
}

/// Where a body is in its tile: x in the low bits, and y in the high.
#[derive(Clone, Copy, Default)]
pub struct Place(pub u32);

impl Place {
    /// The one nearest to `place`, which goes from 0 to 1 across the tile.
    #[inline]
    pub fn nearest(place: DVec2) -> Self {
        let steps = f64::from(1 << PLACE_BITS);
        let within = (lanes(place) * steps)
            .fast_max(f64x2::ZERO)
            .fast_min((steps - 1.0).into());
        let [x, y] = cast::<_, [u64; 2]>(within + ROUNDER);
        Self(x as u32 | (y as u32) << PLACE_BITS)
    }

    /// Its x and y.
    #[inline]
    pub fn axes(self) -> [u32; 2] {
        [self.0 % (1 << PLACE_BITS), self.0 >> PLACE_BITS]
    }
}

/// Mass on its way to a patch: for each row of nodes and each grid square, what the bodies in that
/// column give to its four nodes. Added straight to a patch, each sum would wait for any that overlaps it.
pub struct Assignment([[f32x4; TILE]; TILE + 3]);

impl Default for Assignment {
    fn default() -> Self {
        Self([[f32x4::ZERO; TILE]; TILE + 3])
    }
}

impl Assignment {
    #[inline(always)]
    pub fn add(&mut self, spline: &Spline, place: Place, mass: f32) {
        let ((x, across), (y, down)) = (spline.stencil(place, 0), spline.stencil(place, 1));
        let across = *across * mass;
        for row in 0..4 {
            self.0[y + row][x] += across * spread(down, row);
        }
    }

    /// Moves the mass to `density`.
    #[inline(never)]
    pub fn empty_into(&mut self, density: &mut Patch) {
        for (squares, nodes) in self.0.iter_mut().zip(&mut density[FIRST_NODE..]) {
            let mut carried = f32x4::ZERO;
            for (x, four) in squares.as_chunks_mut::<4>().0.iter_mut().enumerate() {
                let [a, b, c, d] = std::mem::take(four);
                let shifted = |values: f32x4, by: isize| {
                    f32x4::from_array(from_fn(|lane| {
                        let from = lane.wrapping_add_signed(-by);
                        values.as_array().get(from).copied().unwrap_or(0.0)
                    }))
                };
                let here = a + shifted(b, 1) + (shifted(c, 2) + shifted(d, 3));
                add(nodes, FIRST_NODE + 4 * x, here + carried);
                carried = shifted(b, -3) + shifted(c, -2) + shifted(d, -1);
            }
            add(nodes, FIRST_NODE + TILE, carried);
        }
    }
}

/// The first four by four of the `nodes` of a patch, with their rows weighed by `down`.
#[inline(always)]
fn sum_rows(nodes: &[f32], down: &f32x4) -> f32x4 {
    let row = |row| load(nodes, row * SIDE) * spread(down, row);
    row(0) + row(1) + (row(2) + row(3))
}
