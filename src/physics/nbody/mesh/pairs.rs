//! The short-range part of the law, summed pair by pair for the bodies of a coarse leaf.
//!
//! Lengths are in the leaf's node spacing, from its corner.

use std::hint::black_box;
use std::ops::Range;

use glam::DVec2;
use wide::f32x4;

use super::kernel::{PAIR_RANGE, TERMS, kernel};
use super::patch::TILE;
use super::spline::PLACE_BITS;
use crate::nbody::block::{Precise, SPARE, spread};

/// Bodies are sorted into rows as high as the range, and along those into bins this many to a range.
const BINS_PER_RANGE: usize = 4;
/// Enough for a tile and the range on both sides.
const ROWS: usize = (TILE as f64 / PAIR_RANGE) as usize + 3;
const BINS: usize = ROWS * BINS_PER_RANGE;

/// A body in or beside the leaf.
#[derive(Clone, Copy, Default)]
pub struct Member {
    pub position: DVec2,
    pub mass: f32,
    /// Where its acceleration goes.
    pub slot: u32,
}

#[derive(Clone, Copy, Default)]
struct Block {
    x: Precise,
    y: Precise,
    mass: f32x4,
    ax: f32x4,
    ay: f32x4,
}

/// Bodies in rows, four to a block. Each row starts a new block.
pub struct Rows {
    pub members: Vec<Member>,
    blocks: Vec<Block>,
    slots: Vec<u32>,
    /// The bin along its row of each body.
    bins: Vec<u8>,
    /// The first body of each bin, and the end of each row.
    starts: [[u32; BINS + 1]; ROWS],
}

/// The bodies of one leaf, and those of other tiles that are within range of it.
#[derive(Default)]
pub struct Pairs {
    pub own: Rows,
    pub halo: Rows,
}

impl Pairs {
    /// Sums the pairs with a body in the leaf, adds `unit` times the result to `accelerations` by
    /// slot, and forgets the members. Returns how many times two blocks met.
    #[inline(never)]
    pub fn interact(&mut self, level: u32, unit: f32, accelerations: &mut [[f32; 2]]) -> usize {
        let Self { own, halo } = self;
        own.sort();
        halo.sort();
        let (law, mut work) = (ShortRange::new(level), 0);
        for row in 0..ROWS {
            let row_end = own.starts[row][BINS] as usize;
            for index in own.near(row, 0, BINS) {
                let [first, last] = [4 * index, (4 * index + 3).min(row_end - 1)];
                let [first, last] = [own.bins[first], own.bins[last]].map(usize::from);
                let beside = index + 1..own.near(row, first, last).end;
                let below = own.near(row + 1, first, last);
                let (mut block, mut itself) = (own.blocks[index], [own.blocks[index]]);
                law.meet(&mut block, &mut itself);
                for range in [beside, below] {
                    work += law.meet(&mut block, &mut own.blocks[range]);
                }
                for row in row.saturating_sub(1)..row + 2 {
                    let range = halo.near(row, first, last);
                    work += law.meet(&mut block, &mut halo.blocks[range]);
                }
                own.blocks[index] = block;
            }
        }
        own.deliver(unit, accelerations);
        halo.deliver(unit, accelerations);
        work
    }
}

impl Default for Rows {
    fn default() -> Self {
        Self {
            members: Vec::new(),
            blocks: Vec::new(),
            slots: Vec::new(),
            bins: Vec::new(),
            starts: [[0; BINS + 1]; ROWS],
        }
    }
}

impl Rows {
    /// A counting sort of the members into the blocks.
    fn sort(&mut self) {
        let bin = |member: &Member| {
            let ranges = member.position.as_vec2() * (1.0 / PAIR_RANGE as f32) + 1.0;
            (
                ranges.y as usize,
                (ranges.x * BINS_PER_RANGE as f32) as usize,
            )
        };
        self.starts = [[0; BINS + 1]; ROWS];
        for (row, bin) in self.members.iter().map(bin) {
            self.starts[row][bin] += 1;
        }
        // Each bin is filled from its end, which leaves its start.
        let mut end = 0;
        for row in &mut self.starts {
            for start in row {
                end += *start;
                *start = end;
            }
            end = end.next_multiple_of(4);
        }
        self.blocks.clear();
        self.blocks.resize(end as usize / 4, Block::default());
        self.slots.clear();
        self.slots.resize(end as usize, SPARE);
        self.bins.resize(end as usize, 0);
        for member in self.members.drain(..) {
            let (row, bin) = bin(&member);
            self.starts[row][bin] -= 1;
            let at = self.starts[row][bin] as usize;
            let block = &mut self.blocks[at / 4];
            block.x.set(at % 4, member.position.x);
            block.y.set(at % 4, member.position.y);
            block.mass.as_mut_array()[at % 4] = member.mass;
            (self.slots[at], self.bins[at]) = (member.slot, bin as u8);
        }
    }

    /// The blocks of `row` that can be in range of the bins `first` to `last`.
    #[inline]
    fn near(&self, row: usize, first: usize, last: usize) -> Range<usize> {
        let Some(starts) = self.starts.get(row) else {
            return 0..0;
        };
        let start = starts[first.saturating_sub(BINS_PER_RANGE)] as usize;
        let end = starts[(last + 1 + BINS_PER_RANGE).min(BINS)] as usize;
        if start == end {
            return 0..0;
        }
        start / 4..end.div_ceil(4)
    }

    fn deliver(&self, unit: f32, accelerations: &mut [[f32; 2]]) {
        for (block, slots) in self.blocks.iter().zip(self.slots.chunks(4)) {
            let (ax, ay) = ((block.ax * unit).to_array(), (block.ay * unit).to_array());
            for lane in 0..4 {
                if let Some(total) = accelerations.get_mut(slots[lane] as usize) {
                    *total = [total[0] + ax[lane], total[1] + ay[lane]];
                }
            }
        }
    }
}

/// The law without the levels that the mesh sums.
struct ShortRange {
    /// Whether the leaf is too large for a single `f32` to hold a place.
    precise: bool,
    softening: f32x4,
    range_squared: f32x4,
    one: f32x4,
    smooth: [f32x4; TERMS],
}

impl ShortRange {
    /// Hidden from the optimiser, because V8 would build a vector constant anew at each use.
    fn new(level: u32) -> Self {
        let kernel = kernel(level);
        black_box(Self {
            precise: PLACE_BITS + level >= f32::MANTISSA_DIGITS,
            softening: kernel.softening.into(),
            range_squared: ((PAIR_RANGE * PAIR_RANGE) as f32).into(),
            one: f32x4::ONE,
            smooth: kernel.smooth.map(f32x4::splat),
        })
    }

    /// Lets `own` and `others` pull on each other. Returns how many those are.
    #[inline(always)]
    fn meet(&self, own: &mut Block, others: &mut [Block]) -> usize {
        match others {
            [] => {}
            _ if self.precise => self.meet_some::<true>(own, others),
            _ => self.meet_some::<false>(own, others),
        }
        others.len()
    }

    #[inline(never)]
    fn meet_some<const PRECISE: bool>(&self, own: &mut Block, others: &mut [Block]) {
        let minus = |a: &Precise, b: &Precise| {
            if PRECISE {
                a.minus(b)
            } else {
                a.coarse - b.coarse
            }
        };
        let bodies = [0, 1, 2, 3].map(|lane| {
            (
                own.x.spread(lane),
                own.y.spread(lane),
                spread(&own.mass, lane),
            )
        });
        let (mut ax, mut ay) = ([f32x4::ZERO; 4], [f32x4::ZERO; 4]);
        for other in others {
            for (lane, (x, y, mass)) in bodies.iter().enumerate() {
                let (dx, dy) = (minus(&other.x, x), minus(&other.y, y));
                let strength = self.strength(dx * dx + dy * dy);
                let (px, py) = (dx * strength, dy * strength);
                ax[lane] += px * other.mass;
                ay[lane] += py * other.mass;
                other.ax -= px * *mass;
                other.ay -= py * *mass;
            }
        }
        own.ax += sums(ax);
        own.ay += sums(ay);
    }

    #[inline(always)]
    fn strength(&self, squared: f32x4) -> f32x4 {
        let smooth = (1..TERMS).fold(self.smooth[0], |sum, term| {
            sum * squared + self.smooth[term]
        });
        let softened = squared + self.softening;
        (self.one / (softened * softened.sqrt()) - smooth) & squared.simd_lt(self.range_squared)
    }
}

/// The sum of each vector's lanes.
#[inline(always)]
fn sums(vectors: [f32x4; 4]) -> f32x4 {
    let [a, b, c, d] = f32x4::transpose(vectors);
    (a + b) + (c + d)
}
