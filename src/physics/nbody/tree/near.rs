//! Body-by-body sums between leaves that are too close for a series.

use std::ops::Range;

use wide::f32x4;

use crate::physics::nbody::block::{Block, inverse_cube, spread, sum};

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
    /// Zero in the leaf itself, whose pairs all come up twice: there the reaction alone counts.
    mass_factor: f32,
}

/// A neighbouring block, measured from the centre of the leaf.
#[derive(Clone, Copy, Default)]
struct Neighbour {
    block: Block,
    /// The inverse cube of the distance to the next body. Working one body ahead keeps the
    /// processor from waiting on each square root, which is worth a third of the time.
    ahead: f32x4,
}

impl Neighbours {
    /// Adds the blocks of a leaf whose centre lies at `x, y`.
    #[inline]
    pub fn add(&mut self, blocks: Range<usize>, x: f32, y: f32, is_own: bool) {
        let mass_factor = f32::from(!is_own);
        self.origins.extend(blocks.map(|block| Origin {
            block: block as u32,
            x,
            y,
            mass_factor,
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
        let copies = &mut self.copies[..count];

        let mut body = Body::at(blocks, bodies.start);
        for (copy, origin) in copies.iter_mut().zip(&self.origins) {
            let block = &blocks[origin.block as usize];
            let (x, y, mass) = (
                block.x + origin.x,
                block.y + origin.y,
                block.mass * origin.mass_factor,
            );
            copy.block = Block {
                x,
                y,
                mass,
                ..Block::default()
            };
            copy.ahead = inverse_cube(x - body.x, y - body.y);
        }
        for index in bodies.start + 1..bodies.end {
            let next = Body::at(blocks, index);
            for Neighbour { block, ahead } in copies.iter_mut() {
                let strength =
                    std::mem::replace(ahead, inverse_cube(block.x - next.x, block.y - next.y));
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

/// One body in all four lanes, with the pull on it so far.
struct Body {
    x: f32x4,
    y: f32x4,
    mass: f32x4,
    ax: f32x4,
    ay: f32x4,
}

impl Body {
    #[inline(always)]
    fn at(blocks: &[Block], index: usize) -> Self {
        let (block, lane) = (&blocks[index / 4], index % 4);
        Self {
            x: spread(&block.x, lane),
            y: spread(&block.y, lane),
            mass: spread(&block.mass, lane),
            ax: f32x4::ZERO,
            ay: f32x4::ZERO,
        }
    }

    #[inline(always)]
    fn meet(&mut self, other: &mut Block, inverse_cube: f32x4) {
        let (x, y) = (
            (other.x - self.x) * inverse_cube,
            (other.y - self.y) * inverse_cube,
        );
        self.ax += x * other.mass;
        self.ay += y * other.mass;
        other.ax -= x * self.mass;
        other.ay -= y * self.mass;
    }

    #[inline(always)]
    fn store(&self, blocks: &mut [Block], index: usize) {
        let (block, lane) = (&mut blocks[index / 4], index % 4);
        block.ax.as_mut_array()[lane] += sum(self.ax);
        block.ay.as_mut_array()[lane] += sum(self.ay);
    }
}
