//! Columns of numbers, two to a SIMD register, for the loops over every pair of orbs.
//!
//! They index instead of iterating, because the Toy is built for size and keeps iterators as calls.

use glam::DVec2;
use wide::f64x2;

/// A place and a number for each orb. An odd count is padded with one that is nowhere near.
#[derive(Default)]
pub struct Lanes {
    /// Each `[x, y, value]`.
    pub pairs: Vec<[f64x2; 3]>,
    count: usize,
}

const NOWHERE: f64x2 = f64x2::splat(1e100);

impl Lanes {
    pub fn push(&mut self, place: DVec2, value: f64) {
        if self.count.is_multiple_of(2) {
            self.pairs.push([NOWHERE, NOWHERE, f64x2::ZERO]);
        }
        self.count += 1;
        self.set(self.count - 1, place, value);
    }

    pub fn set(&mut self, index: usize, place: DVec2, value: f64) {
        let [x, y, own] = &mut self.pairs[index / 2];
        let lane = index % 2;
        (x.as_mut_array()[lane], y.as_mut_array()[lane]) = (place.x, place.y);
        own.as_mut_array()[lane] = value;
    }

    /// The `[x, y, value]` of one orb, in both lanes.
    pub fn splat(&self, index: usize) -> [f64x2; 3] {
        let [x, y, value] = &self.pairs[index / 2];
        let both = |lanes: &f64x2| {
            let own = lanes.as_array()[index % 2];
            f64x2::from_array([own, own])
        };
        [both(x), both(y), both(value)]
    }

    /// With the values as radii: the first circle from `from` on that overlaps circle `index`.
    pub fn next_overlapping(&self, index: usize, from: usize) -> Option<usize> {
        let [x, y, radius] = self.splat(index);
        let (pairs, mut pair, mut wanted) = (&*self.pairs, from / 2, 3 << (from % 2));
        while pair < pairs.len() {
            let [other_x, other_y, other_radius] = pairs[pair];
            let (dx, dy, reach) = (other_x - x, other_y - y, other_radius + radius);
            let overlaps = (dx * dx + dy * dy).simd_lt(reach * reach).to_bitmask() & wanted;
            if overlaps != 0 {
                return Some(2 * pair + overlaps.trailing_zeros() as usize);
            }
            (pair, wanted) = (pair + 1, 3);
        }
        None
    }
}
