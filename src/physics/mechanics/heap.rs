//! A step of the circles that are left to the contact solver, with its books.

use glam::DVec2;

use super::setup::Setup;
use super::sign::{Cue, Sign, Surface};
use crate::circles::{Circles, Demands, Hit, Rigging, Solver, Wall};
use crate::{Body, kinetic_energy, momentum, total_mass};

/// Where the energy of a step went.
#[derive(Clone, Copy, Debug, Default)]
pub struct Account {
    /// The share of the step that was simulated: 1, unless the work ran over its budget.
    pub elapsed: f64,
    /// The energy that impacts, resting contacts, friction and drag took.
    pub lost: f64,
    /// The work of the pushes, and of moving apart circles that were placed overlapping.
    pub added: f64,
}

/// Steps `heap` up to the time `stop`. Its contacts give a little, and spring back: what energy that
/// makes is taken out of its motion.
#[inline(never)]
pub fn step(solver: &mut Solver, heap: &mut Circles, setup: &Setup, stop: f64) -> Account {
    let mut arena = setup.arena;
    let rigging = (!setup.is_plain()).then(|| {
        // Only a box that can lose energy lets circles rest, and only there do they feel the apparatus.
        let restitution = arena.restitution.min(1.0 - f64::EPSILON) * f64::from(!arena.stick);
        (arena.restitution, arena.stick) = (restitution, false);
        Rigging::new(setup.apparatus.clone(), setup.friction, &arena)
    });
    let demands = Demands {
        stop,
        rigging,
        is_watched: setup.is_watched,
        is_strict: true,
    };
    let (before, pushed) = (
        setup.energy(heap.bodies()),
        push_level(heap.bodies(), setup),
    );
    let outcome = solver.step_as(heap, &arena, demands);
    let mut added = outcome.lifted + push_level(heap.bodies(), setup) - pushed;
    let made = setup.energy(heap.bodies()) - before - added;
    if made > 0.0 && outcome.has_untangled && !setup.apparatus.is_empty() {
        // Moving them apart has stretched a spring, or gone against a push.
        added += made;
    } else if made > 0.0 {
        take_energy(heap.bodies_mut(), made, setup);
    }
    Account {
        elapsed: outcome.elapsed,
        lost: (-made).max(0.0),
        added,
    }
}

/// The work of the pushes is the rise in this.
#[inline(never)]
fn push_level(bodies: &[Body], setup: &Setup) -> f64 {
    let loads = setup.apparatus.loads().iter().zip(bodies);
    loads.fold(0.0, |sum, (load, body)| sum + load.push.dot(body.position))
}

/// Slows the circles. Without walls, they keep their momentum.
#[inline(never)]
fn take_energy(bodies: &mut [Body], energy: f64, setup: &Setup) {
    let momentum = momentum(&*bodies) * f64::from(!setup.arena.walls);
    let drift = momentum / total_mass(&*bodies);
    let kinetic = kinetic_energy(&*bodies) - 0.5 * momentum.dot(drift);
    let slowing = (1.0 - energy / kinetic).clamp(0.0, 1.0).sqrt();
    for body in bodies.iter_mut().filter(|_| kinetic > 0.0) {
        body.velocity = drift + (body.velocity - drift) * slowing;
    }
}

/// What the contact solver's `hit` on the circle at `index` tells.
pub fn sign_of(hit: &Hit, index: usize) -> Sign {
    Sign {
        time: hit.time,
        index,
        cue: match hit.wall {
            None => Cue::Collision,
            Some(Wall::Floor) => Cue::Impact(Surface::Floor),
            Some(_) => Cue::Impact(Surface::Wall),
        },
        position: hit.position,
        velocities: [hit.party.before, hit.party.after],
        arm: DVec2::ZERO,
        tension: 0.0,
    }
}
