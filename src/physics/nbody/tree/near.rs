//! Body-by-body sums between leaves that are too close for a series.
//!
//! They add up forces, not accelerations: one product then serves both bodies of a pair.

use std::hint::black_box;
use std::mem::replace;
use std::ops::Range;

use wide::bytemuck::cast;
use wide::{f32x4, u32x4};

use crate::nbody::block::{Block, SOFTENING, spread, sum};

/// Forces are kept this many times larger, so that the product of two small masses fits an `f32`.
pub const FORCE_SCALE: f32 = (1u64 << 34) as f32;
/// Added to half the bits of a float, this gives its square root to 3.5%.
const ROOT_BITS: u32 = 0x1fbb_67a8;
/// [`Law::strength`] gives half the force. The excess over 2 centres its error.
const GAIN: f32 = 2.000_3 * FORCE_SCALE;

/// The blocks around one leaf.
#[derive(Default)]
pub struct Neighbours {
    origins: Vec<Origin>,
    copies: Vec<Neighbour>,
}

/// Where a neighbouring block is.
#[derive(Clone, Copy)]
struct Origin {
    block: u32,
    /// The centre of its leaf.
    x: f32,
    y: f32,
    /// What its masses count for: half in the leaf itself, whose pairs all come up twice.
    gain: f32,
}

/// A neighbouring block, measured from the centre of the leaf.
#[derive(Clone, Copy, Default)]
struct Neighbour {
    block: Block,
    /// The strength of its pull on the next body. Working one body ahead keeps the processor
    /// from waiting on each division, which is worth a third of the time.
    ahead: f32x4,
}

impl Neighbours {
    /// Adds the blocks of a leaf whose centre lies at `x, y`.
    #[inline]
    pub fn add(&mut self, blocks: Range<usize>, x: f32, y: f32, is_own: bool) {
        let gain = if is_own { 0.5 * GAIN } else { GAIN };
        self.origins.extend(blocks.map(|block| Origin {
            block: block as u32,
            x,
            y,
            gain,
        }));
    }

    /// Lets `bodies` (four to a block) and the neighbours pull on each other, and forgets the
    /// neighbours. Returns how many times a body met a block.
    #[inline(never)]
    pub fn interact(&mut self, blocks: &mut [Block], bodies: Range<usize>) -> usize {
        let count = self.origins.len();
        if count == 0 {
            return 0;
        }
        if self.copies.len() < count {
            self.copies.resize(count, Neighbour::default());
        }
        let (copies, law) = (&mut self.copies[..count], Law::new());

        let mut body = Body::at(blocks, bodies.start);
        for (copy, origin) in copies.iter_mut().zip(&self.origins) {
            let block = &blocks[origin.block as usize];
            copy.block = Block {
                x: block.x + origin.x,
                y: block.y + origin.y,
                mass: block.mass * origin.gain,
                ..Block::default()
            };
            copy.ahead = law.strength(&body, &copy.block);
        }
        for index in bodies.start + 1..bodies.end {
            let next = Body::at(blocks, index);
            for Neighbour { block, ahead } in copies.iter_mut() {
                let strength = replace(ahead, law.strength(&next, block));
                body.meet(block, strength);
            }
            body.store(blocks, index - 1);
            body = next;
        }
        for (copy, origin) in copies.iter().zip(&self.origins) {
            let mut met = copy.block;
            body.meet(&mut met, copy.ahead);
            let block = &mut blocks[origin.block as usize];
            block.ax += met.ax;
            block.ay += met.ay;
        }
        body.store(blocks, bodies.end - 1);
        self.origins.clear();
        count * bodies.len()
    }
}

/// The constants of the inner loop.
struct Law {
    softening: f32x4,
    root_bits: u32x4,
}

impl Law {
    /// Hidden from the optimiser, because V8 would build a vector constant anew in each turn of a loop.
    #[inline(always)]
    fn new() -> Self {
        black_box(Self {
            softening: f32x4::splat(SOFTENING),
            root_bits: u32x4::splat(ROOT_BITS),
        })
    }

    /// Half of m₁m₂ / d³, to 0.05%. One step of Heron's method on a guessed root shares the
    /// division, where a real square root would take longer than all the rest.
    #[inline(always)]
    fn strength(&self, body: &Body, other: &Block) -> f32x4 {
        let (dx, dy) = (other.x - body.x, other.y - body.y);
        let squared = dx * dx + self.softening + dy * dy;
        let root: f32x4 = cast((cast::<_, u32x4>(squared) >> 1) + self.root_bits);
        other.mass * body.mass * root / (squared * (root * root + squared))
    }
}

/// One body in all four lanes, with the force on it so far.
struct Body {
    x: f32x4,
    y: f32x4,
    mass: f32x4,
    fx: f32x4,
    fy: f32x4,
}

impl Body {
    #[inline(always)]
    fn at(blocks: &[Block], index: usize) -> Self {
        let (block, lane) = (&blocks[index / 4], index % 4);
        Self {
            x: spread(&block.x, lane),
            y: spread(&block.y, lane),
            mass: spread(&block.mass, lane),
            fx: f32x4::ZERO,
            fy: f32x4::ZERO,
        }
    }

    #[inline(always)]
    fn meet(&mut self, other: &mut Block, strength: f32x4) {
        let (fx, fy) = ((other.x - self.x) * strength, (other.y - self.y) * strength);
        self.fx += fx;
        self.fy += fy;
        other.ax -= fx;
        other.ay -= fy;
    }

    #[inline(always)]
    fn store(&self, blocks: &mut [Block], index: usize) {
        let (block, lane) = (&mut blocks[index / 4], index % 4);
        block.ax.as_mut_array()[lane] += sum(self.fx);
        block.ay.as_mut_array()[lane] += sum(self.fy);
    }
}
