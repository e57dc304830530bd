//! Decides, for every pair of bodies, at which level of the tree it is handled: the dual tree walk of
//! Dehnen's method, taken a target cell at a time.
//!
//! Each cell is visited with a list of candidates that it still has to interact with. Those far
//! enough are settled by a series. The others are opened, or left to the cell's children.

use std::ops::Range;

use wide::f32x4;

use super::expansion::Moments;
use super::far::{self, Far};
use super::near::{FORCE_SCALE, Neighbours};
use super::quad::{Candidate, Cells, MIN_RADIUS, Quad, Slot, each, holds};
use super::sieve::Sieve;
use crate::nbody::block::{Block, spread, sum};

/// Of two close cells, both are opened unless one is this much wider than the other.
const WIDER: f32 = 1.6;

struct Visit {
    cell: Slot,
    /// The candidates that its parent left, in `Walk::inherited`.
    inherited: Range<usize>,
    /// Whether the pairs within its parent are still to be handled.
    inner_pairs: bool,
}

#[derive(Default)]
pub struct Walk {
    visits: Vec<Visit>,
    /// A stack of the lists that the cells on the current path left to their children.
    inherited: Sieve<Candidate>,
    /// Candidates that failed the test.
    close: Sieve<Candidate>,
    /// The children of close cells, to be tested next.
    opened: Sieve<Candidate>,
    close_leaves: Sieve<Slot>,
    /// Wide leaves, each with a crowd that its bodies are to meet one by one.
    scattered: Vec<(Slot, Slot)>,
    far: Far,
    neighbours: Neighbours,
}

impl Walk {
    pub fn start(&mut self) {
        self.visits.push(Visit {
            cell: Slot::new(0, 0),
            inherited: 0..0,
            inner_pairs: true,
        });
    }

    /// Visits one more cell, if there is one, and says how much work that was.
    #[inline(never)]
    pub fn visit_next(&mut self, quads: &mut [Quad], blocks: &mut [Block]) -> Option<usize> {
        let Visit {
            cell,
            inherited,
            mut inner_pairs,
        } = self.visits.pop()?;
        let (home, lane) = (cell.quad(), cell.lane());
        let target = quads[home].cells.spread(lane);

        // Each pair of siblings is handled by the earlier one.
        let siblings = Candidate {
            quad: home as u32,
            lanes: quads[home].occupied & (!1 << lane),
        };
        self.inherited.truncate(inherited.end);
        self.inherited.open(1).push_if(inner_pairs, siblings);
        if inner_pairs && far::from_itself(&target) {
            // The reaction alone counts, since each pair comes up twice.
            self.far
                .sift(&target, &[cell.into()], quads, &mut self.close);
            self.far.interact(&target, quads);
            inner_pairs = false;
        }
        self.far.sift(
            &target,
            &self.inherited[inherited.start..],
            quads,
            &mut self.close,
        );
        self.inherited.truncate(inherited.end);

        let mut work = 1;
        if holds(quads[home].leaves, lane) {
            self.find_neighbours(Some(cell), &target, &target, quads);
            if inner_pairs {
                self.neighbours
                    .add(quads[home].blocks(lane), 0.0, 0.0, true);
            }
            work += self.neighbours.interact(blocks, quads[home].bodies(lane)) / 4;
        } else {
            self.defer_to_children(cell, &target, quads);
            let children = quads[home].children(lane);
            for lane in (0..4).rev().filter(|&lane| holds(children.lanes, lane)) {
                self.visits.push(Visit {
                    cell: Slot::new(children.quad as usize, lane),
                    inherited: inherited.end..self.inherited.len(),
                    inner_pairs,
                });
            }
        }
        work += 2 * self.far.len();
        let field = self.far.interact(&target, quads);
        quads[home].field.collect(lane, &field);
        while let Some((leaf, crowd)) = self.scattered.pop() {
            work += self.visit_bodies(leaf, crowd, quads, blocks);
        }
        Some(work)
    }

    /// Turns the cells that are close to the branch `cell` into the list for its children.
    #[inline(never)]
    fn defer_to_children(&mut self, cell: Slot, target: &Cells, quads: &[Quad]) {
        let crowded = holds(quads[cell.quad()].crowds, cell.lane());
        while !self.close.is_empty() {
            self.opened.clear();
            let mut inherited = self.inherited.open(5 * self.close.len());
            let mut opened = self.opened.open(4 * self.close.len());
            for &Candidate { quad: index, lanes } in self.close.iter() {
                let quad = &quads[index as usize];
                let wider = quad
                    .cells
                    .radius
                    .simd_gt(target.radius * WIDER)
                    .to_bitmask();
                let narrower = target
                    .radius
                    .simd_gt(quad.cells.radius * WIDER)
                    .to_bitmask();
                let scattered = if crowded {
                    lanes & quad.leaves & wider
                } else {
                    0
                };
                let whole = lanes & !scattered & (quad.leaves | narrower);
                let split = lanes & !quad.leaves & !narrower;
                inherited.push_if(
                    whole != 0,
                    Candidate {
                        quad: index,
                        lanes: whole,
                    },
                );
                for lane in 0..4 {
                    inherited.push_if(holds(split & !wider, lane), quad.children(lane));
                    opened.push_if(holds(split & wider, lane), quad.children(lane));
                }
                for lane in each(scattered) {
                    self.scattered.push((Slot::new(index as usize, lane), cell));
                }
            }
            drop((inherited, opened));
            self.far.sift(target, &self.opened, quads, &mut self.close);
        }
    }

    /// Opens the cells that are close to `target` until only leaves are left.
    /// `target` is the leaf at `cell`, or else a single body of the leaf `home`.
    #[inline(never)]
    fn find_neighbours(
        &mut self,
        cell: Option<Slot>,
        target: &Cells,
        home: &Cells,
        quads: &[Quad],
    ) {
        self.close_leaves.clear();
        while !self.close.is_empty() {
            self.opened.clear();
            let mut leaves = self.close_leaves.open(4 * self.close.len());
            let mut opened = self.opened.open(4 * self.close.len());
            for &Candidate { quad: index, lanes } in self.close.iter() {
                let quad = &quads[index as usize];
                let mut split = lanes & !quad.leaves;
                let narrower = target
                    .radius
                    .simd_gt(quad.cells.radius * WIDER)
                    .to_bitmask();
                if let Some(cell) = cell {
                    for lane in each(split & narrower & quad.crowds) {
                        self.scattered.push((cell, Slot::new(index as usize, lane)));
                        split &= !(1 << lane);
                    }
                }
                for lane in 0..4 {
                    leaves.push_if(
                        holds(lanes & quad.leaves, lane),
                        Slot::new(index as usize, lane),
                    );
                    opened.push_if(holds(split, lane), quad.children(lane));
                }
            }
            drop((leaves, opened));
            self.far.sift(target, &self.opened, quads, &mut self.close);
        }
        for leaf in self.close_leaves.iter() {
            let (quad, lane) = (&quads[leaf.quad()], leaf.lane());
            let (x, y) = (
                quad.cells.x.spread(lane).minus(&home.x),
                quad.cells.y.spread(lane).minus(&home.y),
            );
            self.neighbours
                .add(quad.blocks(lane), x.as_array()[0], y.as_array()[0], false);
        }
    }

    /// Visits each body of `leaf` as a cell of its own. Summing the whole leaf against every body
    /// of a `crowd` beside it would take far longer.
    #[inline(never)]
    fn visit_bodies(
        &mut self,
        leaf: Slot,
        crowd: Slot,
        quads: &mut [Quad],
        blocks: &mut [Block],
    ) -> usize {
        let home = quads[leaf.quad()].cells.spread(leaf.lane());
        let mut work = 0;
        for body in quads[leaf.quad()].bodies(leaf.lane()) {
            let (block, lane) = (body / 4, body % 4);
            let mut target = Cells {
                radius: f32x4::splat(MIN_RADIUS),
                moments: Moments::point(spread(&blocks[block].mass, lane)),
                ..home
            };
            target.x.fine += spread(&blocks[block].x, lane);
            target.y.fine += spread(&blocks[block].y, lane);
            self.far
                .sift(&target, &[crowd.into()], quads, &mut self.close);
            self.find_neighbours(None, &target, &home, quads);
            work += 2 * self.far.len() + self.neighbours.interact(blocks, body..body + 1);
            let [ax, ay] = self.far.interact(&target, quads).acceleration;
            let to_force = target.moments.mass * FORCE_SCALE;
            blocks[block].ax.as_mut_array()[lane] += sum(ax * to_force);
            blocks[block].ay.as_mut_array()[lane] += sum(ay * to_force);
        }
        work
    }
}
