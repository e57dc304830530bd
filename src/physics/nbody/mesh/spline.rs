//! Mass assignment and force interpolation, by cubic B-splines over four by four nodes.

use std::array::from_fn;

use glam::DVec2;
use wide::bytemuck::cast;
use wide::{f32x4, f64x2};

use super::patch::{Field, MARGIN, Patch, SIDE, TILE, add, load};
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

static WEIGHTS: [f32x4; FRACTIONS] = {
    const fn outer(near: f64) -> f32 {
        (near * near * near / 6.0) as f32
    }
    const fn inner(far: f64) -> f32 {
        (2.0 / 3.0 - far * far * (1.0 - far / 2.0)) as f32
    }
    let mut table = [f32x4::ZERO; FRACTIONS];
    let mut index = 0;
    while index < FRACTIONS {
        let past = (index as f64 + 0.5) / FRACTIONS as f64;
        let left = 1.0 - past;
        table[index] = f32x4::from_array([outer(left), inner(past), inner(left), outer(past)]);
        index += 1;
    }
    table
};

/// A body as its tile sees it. In the end its acceleration takes its place.
#[derive(Clone, Copy, Default)]
pub struct Point([f32; 2]);

impl Point {
    /// `place` is x in the low bits and y in the high, and `mass` its share of all mass.
    #[inline(always)]
    pub fn new(place: u32, mass: f32) -> Self {
        Self([f32::from_bits(place), mass])
    }

    /// The same body at `place`, from 0 to 1 across its tile.
    pub fn at(self, place: DVec2) -> Self {
        let [x, y] =
            cast::<_, [u64; 2]>((lanes(place) * f64::from(1 << PLACE_BITS)).floor() + ROUNDER);
        Self::new(x as u32 | (y as u32) << PLACE_BITS, self.mass())
    }

    /// From 0 to 1 across its tile.
    #[inline]
    pub fn place(self) -> DVec2 {
        let [x, y] = cast::<_, [u16; 2]>(self.0[0]);
        (DVec2::new(x.into(), y.into()) + 0.5) / f64::from(1 << PLACE_BITS)
    }

    #[inline(always)]
    pub fn mass(self) -> f32 {
        self.0[1]
    }

    /// What [`interpolate`] found.
    #[inline(always)]
    pub fn acceleration(self) -> [f32; 2] {
        self.0
    }

    #[inline(always)]
    pub fn set_acceleration(&mut self, acceleration: [f32; 2]) {
        self.0 = acceleration;
    }

    /// The grid square that it lies in, along one axis, and the weights of the nodes around that.
    #[inline(always)]
    fn stencil(self, axis: u32) -> (usize, &'static f32x4) {
        let along = (self.0[0].to_bits() >> (axis * PLACE_BITS)) as usize;
        (
            (along >> NODE_SHIFT) % TILE,
            &WEIGHTS[(along >> FRACTION_SHIFT) % FRACTIONS],
        )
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
    #[inline(never)]
    pub fn add(&mut self, points: &[Point]) {
        for point in points {
            let ((x, across), (y, down)) = (point.stencil(0), point.stencil(1));
            let across = *across * point.mass();
            for row in 0..4 {
                self.0[y + row][x] += across * spread(down, row);
            }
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

/// Replaces each of `points` by the value of `field` there.
#[inline(never)]
pub fn interpolate(points: &mut [Point], field: &Field) {
    for point in points {
        let ((x, across), (y, down)) = (point.stencil(0), point.stencil(1));
        let first = (FIRST_NODE + y) * SIDE + FIRST_NODE + x;
        let (x, y) = (
            sum_rows(&field[0], first, down) * *across,
            sum_rows(&field[1], first, down) * *across,
        );
        let halves = x.interleave_low(y) + x.interleave_high(y);
        let pairs: f64x2 = cast(halves);
        let total = halves + cast::<_, f32x4>(pairs.interleave_high(pairs));
        point.set_acceleration(cast::<_, [[f32; 2]; 2]>(total)[0]);
    }
}

/// The four by four nodes from `first` on, with their rows weighed by `down`.
#[inline(always)]
fn sum_rows(patch: &Patch, first: usize, down: &f32x4) -> f32x4 {
    let row = |row| load(patch.as_flattened(), first + row * SIDE) * spread(down, row);
    row(0) + row(1) + (row(2) + row(3))
}
