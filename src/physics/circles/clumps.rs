//! Circles that have stuck together. Nothing about them is stored between steps: a clump is
//! whatever touches and has the same velocity.

use super::arena::Arena;
use super::flight::Flight;
use super::thresholds::THRESHOLDS;

/// A partition of the circles.
#[derive(Default)]
pub struct Clumps {
    /// Per circle: the next in its clump, which forms a ring.
    next: Vec<u32>,
    /// Per circle: the one that stands for its clump.
    roots: Vec<u32>,
    /// Per root.
    sizes: Vec<u32>,
}

impl Clumps {
    /// Makes each of `count` circles a clump of its own.
    #[inline(never)]
    pub fn reset(&mut self, count: usize) {
        self.next.clear();
        self.next.extend(0..count as u32);
        self.roots.clone_from(&self.next);
        self.sizes.clear();
        self.sizes.resize(count, 1);
    }

    /// Finds the clumps at the start of a step. Where one circle lies on the floor, all do.
    pub fn find(&mut self, flight: &mut Flight, arena: &Arena) {
        let count = flight.paths.len();
        self.reset(count);
        for index in 0..count {
            let path = flight.paths[index];
            let reach = (1.0 + THRESHOLDS.touching) * path.radius;
            for &other in flight
                .grid
                .claim_all(index, [path.origin - reach, path.origin + reach])
            {
                let theirs = &flight.paths[other as usize];
                let within = reach + (1.0 + THRESHOLDS.touching) * theirs.radius;
                if theirs.launch == path.launch
                    && theirs.origin.distance_squared(path.origin) < within * within
                {
                    self.unite(index, other as usize);
                }
            }
        }
        for root in (0..count).filter(|&index| self.root(index) == index) {
            if self
                .members(root)
                .any(|member| flight.paths[member].fall < arena.gravity)
            {
                self.members(root)
                    .for_each(|member| flight.paths[member].fall = 0.0);
            }
        }
    }

    /// The circle that stands for the clump of circle `index`.
    pub fn root(&self, index: usize) -> usize {
        self.roots[index] as usize
    }

    /// The clump of circle `index`, itself first.
    pub fn members(&self, index: usize) -> impl Iterator<Item = usize> + '_ {
        let next = move |&member: &usize| Some(self.next[member] as usize).filter(|&n| n != index);
        std::iter::successors(Some(index), next)
    }

    /// Makes one clump of those of two circles.
    pub fn unite(&mut self, first: usize, second: usize) {
        let mut roots = [self.root(first), self.root(second)];
        if roots[0] == roots[1] {
            return;
        }
        if self.sizes[roots[0]] > self.sizes[roots[1]] {
            roots.reverse();
        }
        let [small, large] = roots;
        let mut member = small;
        for _ in 0..self.sizes[small] {
            self.roots[member] = large as u32;
            member = self.next[member] as usize;
        }
        self.sizes[large] += self.sizes[small];
        self.next.swap(small, large);
    }
}
