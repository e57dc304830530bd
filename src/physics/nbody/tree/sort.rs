//! Puts bodies in Z-order by counting sorts on a grid. A grid square that is still crowded gets a
//! grid of its own, fitted to its bodies, so outliers cost one more pass and no resolution.

use std::ops::Range;

use glam::DVec2;
use wide::f64x2;

use crate::nbody::block::{SOFT_LENGTH, Scaled};
use crate::nbody::job::{Pace, SLICE};

/// A grid has at most 2 to this power squares a side.
const MAX_LEVELS: u32 = 9;
/// Bodies this close together act as one, so there is no point in parting them.
const MIN_WIDTH: f64 = 0.01 * SOFT_LENGTH as f64;

/// Each number with a zero put before each of its bits.
static SPACED_BITS: [u32; 1 << MAX_LEVELS] = {
    let mut table = [0; 1 << MAX_LEVELS];
    let mut number = 1;
    while number < table.len() {
        table[number] = table[number / 2] << 2 | (number as u32 & 1);
        number += 1;
    }
    table
};

/// A square made of consecutive squares of one grid.
#[derive(Clone, Copy)]
pub struct Square {
    first: usize,
    span: usize,
    /// Where its grid ends in `Sorter::starts`.
    grid_end: usize,
    pub width: f64,
}

impl Square {
    /// Whether it can be quartered without a finer grid.
    pub fn is_divisible(&self) -> bool {
        self.span > 1
    }

    pub fn quarter(&self, which: usize) -> Self {
        Self {
            first: self.first + which * self.span / 4,
            span: self.span / 4,
            grid_end: self.grid_end,
            width: 0.5 * self.width,
        }
    }
}

#[derive(Default)]
pub struct Sorter {
    /// Particle indices.
    order: Vec<u32>,
    /// A stack of grids: where each square starts in `order`, and where the last one ends.
    starts: Vec<u32>,
    /// The grid square and the index of each body that is being sorted.
    keyed: Vec<[u32; 2]>,
}

impl Sorter {
    /// Begins anew, with one square around all `count` bodies, and room for `capacity`.
    pub fn start(&mut self, count: usize, capacity: usize) -> Square {
        self.order.clear();
        self.order.reserve_exact(capacity);
        self.order.extend(0..count as u32);
        self.keyed.clear();
        self.keyed.reserve_exact(capacity);
        self.starts.clear();
        self.starts.extend([0, count as u32]);
        Square {
            first: 0,
            span: 1,
            grid_end: 2,
            width: f64::INFINITY,
        }
    }

    /// The indices of the bodies in `square`.
    #[inline]
    pub fn bodies(&self, square: Square) -> &[u32] {
        &self.order[self.range(square)]
    }

    #[inline]
    fn range(&self, square: Square) -> Range<usize> {
        self.starts[square.first] as usize..self.starts[square.first + square.span] as usize
    }

    /// Lays a grid over the bodies of `square`, unless they coincide. Grids made after that of
    /// `square` are dropped, so squares must be refined depth first.
    pub async fn refine(
        &mut self,
        square: Square,
        input: Scaled<'_>,
        pace: &mut Pace,
    ) -> Option<Square> {
        let range = self.range(square);
        let order = &mut self.order[range.clone()];
        let mut bounds = (DVec2::INFINITY, DVec2::NEG_INFINITY);
        for slice in order.chunks(SLICE) {
            bounds = widen(bounds, slice, input);
            pace.spend(slice.len()).await;
        }
        let width = (bounds.1 - bounds.0).max_element();
        if width < MIN_WIDTH {
            return None;
        }

        let levels = (order.len().ilog2() / 2).clamp(1, MAX_LEVELS);
        let (first, span) = (square.grid_end, 1 << (2 * levels));
        self.starts.truncate(first);
        self.starts.resize(first + span + 1, 0);
        // Counted one place late: placing the bodies then moves each start to where it belongs.
        self.starts[first] = range.start as u32;
        let cursors = &mut self.starts[first + 1..];
        let scale = f64::from(1 << levels) * (1.0 - 1e-6) / width;
        self.keyed.clear();
        for slice in order.chunks(SLICE) {
            count(slice, input, (bounds.0, scale), cursors, &mut self.keyed);
            pace.spend(slice.len()).await;
        }
        let mut start = range.start as u32;
        for cursor in cursors.iter_mut() {
            start += std::mem::replace(cursor, start);
        }
        for slice in self.keyed.chunks(SLICE) {
            place(slice, cursors, &mut self.order);
            pace.spend(slice.len()).await;
        }
        Some(Square {
            first,
            span,
            grid_end: self.starts.len(),
            width,
        })
    }
}

fn widen(bounds: (DVec2, DVec2), indices: &[u32], input: Scaled) -> (DVec2, DVec2) {
    // Scalar minima compile to branches in WebAssembly.
    let wide = |point: DVec2| f64x2::from_array(point.to_array());
    let (mut low, mut high) = (wide(bounds.0), wide(bounds.1));
    for &index in indices {
        let position = wide(input.position(index));
        (low, high) = (low.fast_min(position), high.fast_max(position));
    }
    (low.to_array().into(), high.to_array().into())
}

fn count(
    indices: &[u32],
    input: Scaled,
    (corner, scale): (DVec2, f64),
    counts: &mut [u32],
    keyed: &mut Vec<[u32; 2]>,
) {
    // Adding 2²⁰ leaves the whole part in the upper half of the bits, at less cost than a cast.
    let spaced = |along: f64| {
        SPACED_BITS[((along + 1_048_576.0).to_bits() >> 32) as usize % SPACED_BITS.len()]
    };
    keyed.extend(indices.iter().map(|&index| {
        let at = (input.position(index) - corner) * scale;
        let key = spaced(at.x) | spaced(at.y) << 1;
        counts[key as usize] += 1;
        [key, index]
    }));
}

fn place(keyed: &[[u32; 2]], cursors: &mut [u32], order: &mut [u32]) {
    for &[key, index] in keyed {
        let cursor = &mut cursors[key as usize];
        order[*cursor as usize] = index;
        *cursor += 1;
    }
}
