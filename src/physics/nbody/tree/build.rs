//! Divides the bodies over a quadtree and fills in its leaves.

use glam::DVec2;
use wide::f32x4;

use super::expansion::Moments;
use super::quad::{MIN_RADIUS, Quad, Slot, ones};
use super::sort::{Sorter, Square};
use crate::nbody::block::{Block, Output, SOFT_LENGTH, SPARE, Scaled, greatest};
use crate::nbody::job::Pace;

/// A cell with more bodies is divided.
const LEAF_SIZE: usize = 24;
/// So is one that is this many times wider than the finest detail, which an `f32` offset would lose.
const LEAF_RANGE: f64 = 16384.0;
/// The usual tree has more bodies than this for each quad and block.
const BODIES_PER_QUAD: usize = 27;
const BODIES_PER_BLOCK: usize = 3;
/// The finest detail is judged from this many pairs of bodies.
const DETAIL_SAMPLE: usize = 64;
/// A cell with more bodies is a crowd.
const CROWD_SIZE: usize = 64;

#[derive(Default)]
pub struct Builder {
    sorter: Sorter,
    pending: Vec<(Slot, Square)>,
}

impl Builder {
    pub async fn build(
        &mut self,
        input: Scaled<'_>,
        quads: &mut Vec<Quad>,
        output: &mut Output,
        pace: &mut Pace,
    ) {
        let count = input.particles.len();
        // Room for the usual tree at once: doubling on the way would strand as much again.
        quads.clear();
        quads.reserve_exact(input.capacity / BODIES_PER_QUAD);
        output
            .blocks
            .reserve_exact(input.capacity / BODIES_PER_BLOCK);
        output
            .indices
            .reserve_exact(input.capacity / BODIES_PER_BLOCK);

        let leaf_width = LEAF_RANGE * finest_detail(input);
        quads.push(Quad {
            occupied: 1,
            ..Quad::default()
        });
        self.pending.clear();
        self.pending
            .push((Slot::new(0, 0), self.sorter.start(count, input.capacity)));
        while let Some((slot, mut square)) = self.pending.pop() {
            let count = self.sorter.bodies(square).len();
            quads[slot.quad()].counts[slot.lane()] = count as u32;
            let mut divide = count > LEAF_SIZE || (count > 1 && square.width > leaf_width);
            if divide && !square.is_divisible() {
                match self.sorter.refine(square, input, pace).await {
                    Some(finer) => square = finer,
                    None => divide = false,
                }
            }
            if divide {
                self.divide(slot, square, quads);
            } else {
                fill_leaf(
                    &mut quads[slot.quad()],
                    slot.lane(),
                    self.sorter.bodies(square),
                    input,
                    output,
                );
                pace.spend(count).await;
            }
        }
    }

    fn divide(&mut self, slot: Slot, square: Square, quads: &mut Vec<Quad>) {
        let (index, count) = (quads.len(), self.sorter.bodies(square).len());
        let mut occupied = 0_u32;
        for lane in (0..4).rev() {
            let quarter = square.quarter(lane);
            match self.sorter.bodies(quarter).len() {
                0 => continue,
                // An only child takes its parent's place.
                all if all == count => return self.pending.push((slot, quarter)),
                _ => self.pending.push((Slot::new(index, lane), quarter)),
            }
            occupied |= 1 << lane;
        }
        debug_assert!(occupied.count_ones() > 1, "a quad divides nothing");
        let (home, lane) = (&mut quads[slot.quad()], slot.lane());
        home.contents[lane] = index as u32;
        home.child_lanes[lane] = occupied;
        home.crowds |= u32::from(count > CROWD_SIZE) << lane;
        quads.push(Quad {
            parent: slot,
            occupied,
            ..Quad::default()
        });
    }
}

/// The smallest gap in a sample of consecutive bodies, or the softening length if that is more.
fn finest_detail(input: Scaled) -> f64 {
    let count = input.particles.len();
    let gap = |index| input.position(index).distance(input.position(index - 1));
    let gaps = (1..count as u32)
        .step_by(count.div_ceil(DETAIL_SAMPLE))
        .map(gap);
    gaps.fold(f64::INFINITY, f64::min).max(SOFT_LENGTH.into())
}

fn fill_leaf(quad: &mut Quad, lane: usize, bodies: &[u32], input: Scaled, output: &mut Output) {
    let (mut mass, mut moment) = (0.0, DVec2::ZERO);
    let anchor = input.position(bodies[0]);
    // The bits of positive floats sort as the floats do, and compare without a branch.
    let mut weakest = u32::MAX;
    for &index in bodies {
        weakest = weakest.min(input.particles[index as usize].last_acceleration.to_bits());
        mass += input.mass(index);
        moment += (input.position(index) - anchor) * input.mass(index);
    }
    let centre = anchor + moment / mass;

    let first = output.blocks.len();
    let mut reach = f32x4::ZERO;
    for four in bodies.chunks(4) {
        // Spare lanes repeat the last body, without its mass.
        let indices: [u32; 4] = std::array::from_fn(|lane| four[lane.min(four.len() - 1)]);
        let offsets = indices.map(|index| input.position(index) - centre);
        let x = f32x4::from_array(offsets.map(|offset| offset.x as f32));
        let y = f32x4::from_array(offsets.map(|offset| offset.y as f32));
        let mass = f32x4::from_array(indices.map(|index| input.mass(index) as f32))
            * ones((1 << four.len()) - 1);
        reach = reach.fast_max(x * x + y * y);
        output.blocks.push(Block {
            x,
            y,
            mass,
            ..Block::default()
        });
        output.indices.push(std::array::from_fn(|lane| {
            if lane < four.len() {
                indices[lane]
            } else {
                SPARE
            }
        }));
    }
    let radius = greatest(reach).sqrt() + MIN_RADIUS;
    debug_assert!(
        centre.is_finite() && radius.is_finite(),
        "a leaf has no centre of mass"
    );

    let mut moments = Moments::default();
    let scale = f32x4::splat(1.0 / radius);
    for block in &output.blocks[first..] {
        moments.add_points(block.mass, block.x * scale, block.y * scale);
    }
    quad.least_acceleration.as_mut_array()[lane] =
        (f64::from(f32::from_bits(weakest)) / input.acceleration_unit()) as f32;
    quad.leaves |= 1 << lane;
    quad.contents[lane] = first as u32;
    quad.cells.set(lane, centre, radius, &moments);
}
