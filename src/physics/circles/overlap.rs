//! The start of a step: finding the circles that overlap, and moving them apart.

use super::arena::Arena;
use super::contact_graph::ContactGraph;
use super::flight::Flight;
use super::position_correction::PositionCorrection;
use super::state::Circles;
use super::thresholds::THRESHOLDS;

/// Overlap beyond the slop is left alone up to this share of it, which lets a pile be.
const TOLERATED: f64 = 0.25;

/// Marks the circles that were placed in others as being in contact.
pub fn find_placed(circles: &mut Circles, flight: &mut Flight, arena: &Arena) {
    if !arena.collisions || !circles.placed.contains(&true) {
        return;
    }
    let Circles {
        bodies,
        placed,
        in_contact,
        pressure,
        ..
    } = circles;
    for (index, body) in bodies.iter().enumerate() {
        let overlaps = |other: usize| {
            let touching = (1.0 - THRESHOLDS.touching) * (body.radius + bodies[other].radius);
            (placed[index] | placed[other])
                & (body.position.distance_squared(bodies[other].position) < touching * touching)
        };
        let bounds = [body.position - body.radius, body.position + body.radius];
        for &other in flight.grid.claim_all(index, bounds) {
            if overlaps(other as usize) {
                (
                    in_contact[index],
                    in_contact[other as usize],
                    pressure.untangling,
                ) = (true, true, true);
            }
        }
    }
    flight.work += flight.grid.work;
    flight.grid.reset(bodies, arena.step);
}

/// Corrects the overlap of the circles in `graph`. Returns the energy of height that this gave them.
pub fn correct(
    (circles, is_agitated): (&mut Circles, bool),
    graph: &mut ContactGraph,
    correction: &mut PositionCorrection,
    flight: &mut Flight,
    arena: &Arena,
) -> f64 {
    let slop = if graph.is_crowd() {
        THRESHOLDS.slop
    } else {
        0.0
    };
    let depth = correction.prepare(graph, slop, circles.pressure.crushed_for, arena);
    circles.pressure.crushed_for = if depth > THRESHOLDS.deep {
        circles.pressure.crushed_for.saturating_add(1)
    } else {
        0
    };
    circles.pressure.untangling &= depth > slop + THRESHOLDS.touching;
    flight.work += correction.solve(graph, depth > TOLERATED * slop);
    correction.apply(
        graph,
        is_agitated && !circles.pressure.untangling,
        flight,
        arena,
    )
}
