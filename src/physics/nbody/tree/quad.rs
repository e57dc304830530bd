use std::ops::Range;

use glam::DVec2;
use wide::f32x4;

use super::expansion::{Field, Moments};
use crate::nbody::block::{Precise, SOFT_LENGTH, spread};

/// No cell is smaller, because expansions are stored in units of the radius.
pub const MIN_RADIUS: f32 = 1e-3 * SOFT_LENGTH;

/// Four cells as seen from afar.
#[derive(Clone, Copy, Default)]
pub struct Cells {
    /// The centre of mass.
    pub x: Precise,
    pub y: Precise,
    /// No body is further from the centre.
    pub radius: f32x4,
    /// One over the error in acceleration that a single interaction may cause here.
    pub strictness: f32x4,
    pub moments: Moments,
}

impl Cells {
    /// Fills in `lane`, whose moments are the sum of the lanes of `parts`.
    #[inline]
    pub fn set(&mut self, lane: usize, centre: DVec2, radius: f32, parts: &Moments) {
        self.x.set(lane, centre.x);
        self.y.set(lane, centre.y);
        self.radius.as_mut_array()[lane] = radius;
        self.moments.collect(lane, parts);
    }

    /// One of the cells in all four lanes.
    #[inline]
    pub fn spread(&self, lane: usize) -> Self {
        Self {
            x: self.x.spread(lane),
            y: self.y.spread(lane),
            radius: spread(&self.radius, lane),
            strictness: spread(&self.strictness, lane),
            moments: self.moments.spread(lane),
        }
    }
}

/// The children of one cell.
#[derive(Clone, Copy, Default)]
pub struct Quad {
    pub cells: Cells,
    /// The acceleration of each cell from the cells that are far from it.
    pub field: Field,
    /// The least acceleration that a body in each cell felt in the last step.
    pub least_acceleration: f32x4,
    /// The strongest acceleration that each cell or an ancestor causes at its own rim.
    pub rim_acceleration: f32x4,
    /// For a branch, the quad of its children. For a leaf, its first block.
    pub contents: [u32; 4],
    /// For a branch, the lanes that its children occupy.
    pub child_lanes: [Lanes; 4],
    /// How many bodies each cell holds.
    pub counts: [u32; 4],
    /// The cell whose children these are.
    pub parent: Slot,
    /// The lanes that hold a cell.
    pub occupied: Lanes,
    /// The lanes that hold a leaf.
    pub leaves: Lanes,
    /// The lanes that hold too many bodies to sum a whole leaf against.
    pub crowds: Lanes,
}

impl Quad {
    /// The children of the branch in `lane`.
    #[inline]
    pub fn children(&self, lane: usize) -> Candidate {
        Candidate {
            quad: self.contents[lane],
            lanes: self.child_lanes[lane],
        }
    }

    /// The bodies of the leaf in `lane`, counted four to a block.
    #[inline]
    pub fn bodies(&self, lane: usize) -> Range<usize> {
        let first = 4 * self.contents[lane] as usize;
        first..first + self.counts[lane] as usize
    }

    /// The blocks of the leaf in `lane`.
    #[inline]
    pub fn blocks(&self, lane: usize) -> Range<usize> {
        let first = self.contents[lane] as usize;
        first..first + (self.counts[lane] as usize).div_ceil(4)
    }
}

/// The address of a cell.
#[derive(Clone, Copy, Default)]
pub struct Slot(u32);

impl Slot {
    #[inline]
    pub fn new(quad: usize, lane: usize) -> Self {
        Self((4 * quad + lane) as u32)
    }

    #[inline]
    pub fn quad(self) -> usize {
        self.0 as usize / 4
    }

    #[inline]
    pub fn lane(self) -> usize {
        self.0 as usize % 4
    }
}

/// Some of the cells of one quad.
#[derive(Clone, Copy, Default)]
pub struct Candidate {
    pub quad: u32,
    pub lanes: Lanes,
}

impl From<Slot> for Candidate {
    fn from(cell: Slot) -> Self {
        Self {
            quad: cell.quad() as u32,
            lanes: 1 << cell.lane(),
        }
    }
}

/// A set of lanes, a bit each.
pub type Lanes = u32;

/// Whether `lane` is one of `lanes`.
#[inline]
pub fn holds(lanes: Lanes, lane: usize) -> bool {
    lanes >> lane & 1 != 0
}

/// The members of `lanes`, lowest first.
#[inline]
pub fn each(mut lanes: Lanes) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then(|| lanes.trailing_zeros() as usize % 4);
        lanes &= lanes.wrapping_sub(1);
        lane
    })
}

/// One in the members of `lanes`, zero in the others.
#[inline]
pub fn ones(lanes: Lanes) -> f32x4 {
    static ONES: [f32x4; 16] = {
        let mut table = [f32x4::ZERO; 16];
        let mut set = 0;
        while set < 16 {
            let bits = [set & 1, set >> 1 & 1, set >> 2 & 1, set >> 3];
            table[set] = f32x4::from_array([
                bits[0] as f32,
                bits[1] as f32,
                bits[2] as f32,
                bits[3] as f32,
            ]);
            set += 1;
        }
        table
    };
    ONES[lanes as usize % 16]
}
