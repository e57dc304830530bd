//! Moves overlapping circles apart without changing their velocities: Box2D's position solver, with
//! the normals held fixed and a warm start.

use glam::DVec2;
use wide::f64x2;

use super::arena::Arena;
use super::batch::{Batch, Batches, Bodies, differences, sides};
use super::contact_graph::ContactGraph;
use super::flight::Flight;
use super::grid::refill;
use super::inner_loop::{add, positive};
use super::thresholds::THRESHOLDS;

const ITERATIONS: usize = 4;
/// Few contacts get more iterations, up to this many visits in all.
const SPARE_VISITS: usize = 4000;
const MAX_ITERATIONS: usize = 64;
/// The part of last step's correction that is tried again. It lets a squashed pile rise in a
/// fraction of a second, where the iterations alone would take many; more makes it tremble.
const WARM_START: f64 = 0.6;
/// After this many steps with a deep overlap, circles give way by size instead of by mass. A light
/// circle between a heavy one and a wall would otherwise never get room.
const BY_SIZE_AFTER: u8 = 2;
/// After this many, a straight row buckles. A crowd's does so at once.
const BUCKLE_AFTER: u8 = 30;
/// The share of a crowd's kinetic energy that one correction may cost.
const MAX_PAYMENT: f64 = 0.25;
/// The overlap at which it does, in radii.
const BUCKLE_DEPTH: f64 = 1.5 * THRESHOLDS.slop;
/// The most that buckling tilts a normal, in radians.
const MAX_TILT: f64 = 0.18;

/// What is asked of the contacts in one batch.
struct Constraint {
    /// How much further apart the two should be.
    depth: f64x2,
    /// The share of a correction that moves the first of them.
    share: f64x2,
}

impl Constraint {
    #[inline(always)]
    fn apply(&self, bodies: Bodies, ways: [f64x2; 2], shifts: &mut [DVec2]) {
        for (lane, whole) in ways.into_iter().enumerate() {
            let first = whole * self.share.as_array()[lane];
            add(&mut shifts[bodies[lane][0] as usize], -first);
            add(&mut shifts[bodies[lane][1] as usize], whole - first);
        }
    }
}

/// Working memory for position correction.
#[derive(Default)]
pub struct PositionCorrection {
    /// Per batch.
    constraints: Vec<Constraint>,
    /// Per node.
    shifts: Vec<DVec2>,
}

impl PositionCorrection {
    /// Aims for an overlap of `slop` radii at most. Returns by how many radii the worst exceeds that.
    pub fn prepare(
        &mut self,
        graph: &mut ContactGraph,
        slop: f64,
        crushed_for: u8,
        arena: &Arena,
    ) -> f64 {
        let buckles = !arena.track && (slop > 0.0 || crushed_for > BUCKLE_AFTER);
        let (nodes, mut worst) = (&graph.nodes[..], f64x2::ZERO);
        self.constraints.clear();
        for (list, is_wall) in graph.lists.iter_mut().zip([false, true]) {
            for batch in list.iter_mut() {
                let [first, second] = sides(batch.bodies, nodes, |node| node.radius);
                let (radius, slop) = if is_wall {
                    (first, 0.0)
                } else {
                    (first.fast_min(second), slop)
                };
                let offset = differences(batch.bodies, nodes, |node| node.position);
                let overlap = batch.reach - batch.along(offset);
                let share = if is_wall {
                    f64x2::ONE
                } else if crushed_for > BY_SIZE_AFTER {
                    second * second / (first * first + second * second)
                } else {
                    sides(batch.bodies, nodes, |node| node.inverse_mass)[0] * batch.mass
                };
                // An unused lane may have read anything from its node.
                let is_used = batch.reach.simd_gt(f64x2::ZERO);
                let (depth, share) = ((overlap - radius * slop) & is_used, share & is_used);
                self.constraints.push(Constraint { depth, share });
                worst = worst.fast_max(positive(depth / radius));
                let excess = overlap / radius - BUCKLE_DEPTH;
                if buckles && !is_wall && excess.simd_gt(f64x2::ZERO).any() {
                    buckle(batch, excess);
                }
            }
        }
        worst.reduce_max()
    }

    /// Finds how far each circle has to move, which is not at all unless that `is_needed`. Returns
    /// the work done.
    pub fn solve(&mut self, graph: &mut ContactGraph, is_needed: bool) -> usize {
        refill(&mut self.shifts, graph.nodes.len(), DVec2::ZERO);
        let (count, shifts) = (graph.contact_count(), &mut self.shifts[..]);
        if !is_needed {
            for_each(graph, &self.constraints, |batch, _| {
                batch.correction = f64x2::ZERO
            });
            return 2 * count;
        }
        let iterations = (SPARE_VISITS / count).clamp(ITERATIONS, MAX_ITERATIONS);
        for_each(graph, &self.constraints, |batch, constraint| {
            batch.correction *= f64x2::splat(WARM_START);
            constraint.apply(batch.bodies, batch.normals_of(batch.correction), shifts);
        });
        for _ in 0..iterations {
            for_each(graph, &self.constraints, |batch, constraint| {
                let bodies = batch.bodies;
                let opened = batch.along(differences(bodies, shifts, |&shift| shift));
                let correction = positive(batch.correction + constraint.depth - opened);
                constraint.apply(
                    bodies,
                    batch.normals_of(correction - batch.correction),
                    shifts,
                );
                batch.correction = correction;
            });
        }
        (iterations + 2) * count
    }

    /// Moves the circles as solved. Returns the energy of height that this gives them, unless it
    /// `is_paid` out of their motion: a lossless crowd would otherwise heat up for ever.
    pub fn apply(
        &mut self,
        graph: &mut ContactGraph,
        is_paid: bool,
        flight: &mut Flight,
        arena: &Arena,
    ) -> f64 {
        let (mut lift, mut kinetic) = (0.0, 0.0);
        for index in graph.members.iter().map(|&member| member as usize) {
            let (node, shift) = (&graph.nodes[index], &mut self.shifts[index]);
            *shift = arena.confine(node.position + *shift, node.radius) - node.position;
            lift -= flight.masses[index] * arena.gravity * shift.y;
            kinetic += 0.5 * flight.masses[index] * node.velocity.length_squared();
        }
        let (mut share, mut slowing) = (1.0, 1.0);
        if is_paid && kinetic > 0.0 {
            share = (MAX_PAYMENT * kinetic / lift.abs()).min(1.0);
            slowing = (1.0 - share * std::mem::take(&mut lift) / kinetic).sqrt();
        }
        for index in graph.members.iter().map(|&member| member as usize) {
            let (node, path) = (&mut graph.nodes[index], &mut flight.paths[index]);
            node.position += self.shifts[index] * share;
            (path.origin, path.launch) = (node.position, node.velocity * slowing);
        }
        lift
    }
}

/// Visits each batch with its constraint.
#[inline(always)]
fn for_each(
    graph: &mut ContactGraph,
    constraints: &[Constraint],
    mut visit: impl FnMut(&mut Batch, &Constraint),
) {
    let mut rest = constraints;
    for colour in graph.lists.iter_mut().flat_map(Batches::colours) {
        let own;
        (own, rest) = rest.split_at(colour.len());
        for (batch, constraint) in colour.iter_mut().zip(own) {
            visit(batch, constraint);
        }
    }
}

/// Tilts the contacts that are crushed, by `excess` radii. A row of circles along a wall is perfectly
/// straight, so without a tilt nothing would squeeze out the one too many.
fn buckle(batch: &mut Batch, excess: f64x2) {
    for (lane, [body, _]) in batch.contacts() {
        let (normal, excess) = (batch.normal(lane), excess.as_array()[lane]);
        if excess > 0.0 && (normal.x * normal.y).abs() <= 0.001 {
            let side = if body.is_multiple_of(2) { 1.0 } else { -1.0 };
            let tilted = normal + normal.perp() * side * (4.0 * excess).min(MAX_TILT);
            batch.set_normal(lane, tilted.normalize());
        }
    }
}
