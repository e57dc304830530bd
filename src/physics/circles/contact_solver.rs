//! The impulses with which circles in contact carry each other, one substep at a time.
//!
//! A few contacts are solved exactly. A crowd gets one iteration a substep.

use glam::DVec2;
use wide::f64x2;

use super::arena::Arena;
use super::batch::{Batches, push};
use super::contact_graph::ContactGraph;
use super::crowd::{Bounces, Iteration};
use super::flight::Flight;
use super::inner_loop::{dot, lanes, vector};
use super::lcp::{Lcp, Row};
use super::rigging::Rigging;
use super::thresholds::THRESHOLDS;

/// A small crowd gets more iterations, up to this many visits a substep.
const SPARE_VISITS: usize = 1000;
/// A change of velocity that differs from gravity's by less than this share is gravity's.
const UNCARRIED: f64 = 1e-11;
const MAX_ITERATIONS: usize = 8;
/// A longer substep is not given more than this many times the last one's impulses, which may have
/// been those of a blow.
const MAX_WARM_START_GROWTH: f64 = 1.2;

/// How a substep is solved.
#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    /// By the LCP, for the contacts that approach more slowly than the resting speed.
    Exact,
    /// By sequential impulses, with bounces above the resting speed.
    Crowd,
    /// By bounces alone.
    Agitated,
}

/// What one substep is to do.
#[derive(Clone, Copy)]
pub struct Substep {
    pub duration: f64,
    /// When it is over, counted from the start of the step.
    pub end: f64,
    pub method: Method,
    /// A slower approach is stopped, and a faster one bounces.
    pub resting_speed: f64,
    /// An approach that is faster still is an event.
    pub contact_speed: f64,
}

/// Solves the contacts of one step.
#[derive(Default)]
pub struct ContactSolver {
    pub graph: ContactGraph,
    /// The duration of the substep that the contacts' impulses are for.
    pub duration: f64,
    pub bounces: Bounces,
    pub rigging: Option<Rigging>,
    /// The members that are too fast to stay within their skin in this substep.
    pub fast: Vec<u32>,
    /// The order of the next iteration. In a fixed order, the first contacts would creep shut.
    backwards: bool,
    /// Whether each node's `solved` less its `velocity` is what gravity and the contacts add.
    is_warm: bool,
    /// The members that are about to leave their skin.
    strayed: Vec<u32>,
    lcp: Lcp,
}

impl ContactSolver {
    /// Begins a step with no circles, and impulses that are for a substep of `duration`.
    pub fn reset(&mut self, flight: &Flight, duration: f64, arena: &Arena) {
        self.graph.reset(flight.paths.len(), &flight.ramps, arena);
        self.graph.is_rigged = self.rigging.is_some();
        (self.duration, self.bounces) = (duration, Bounces::default());
        (self.is_warm, self.backwards) = (false, false);
    }

    /// Takes in circle `index` during the step.
    pub fn add(&mut self, index: usize, flight: &mut Flight, arena: &Arena) {
        self.graph.add(index, flight, arena);
        self.graph.nodes[index].solved.y += arena.gravity * self.duration;
    }

    /// Gives each circle in contact its path for the substep that begins now.
    pub fn solve(&mut self, substep: Substep, flight: &mut Flight, arena: &Arena) {
        self.prepare(substep, flight, arena);
        if substep.method == Method::Exact {
            flight.work += self.solve_exactly(substep, arena);
        } else {
            let contacts = self.graph.contact_count();
            let iterations = (SPARE_VISITS / contacts.max(1)).clamp(1, MAX_ITERATIONS);
            if let Some(rigging) = &mut self.rigging {
                rigging.begin(&mut self.graph, substep.duration, arena);
                rigging.iterate(&mut self.graph, substep.duration, arena);
                flight.work += iterations * rigging.work(&self.graph);
            }
            for _ in 0..iterations {
                self.iterate(substep, arena);
                if let Some(rigging) = &mut self.rigging {
                    rigging.iterate(&mut self.graph, substep.duration, arena);
                }
            }
            flight.work += (iterations - 1) * contacts;
        }
        self.redirect(flight, arena);
    }

    /// Brings the nodes up to now, and applies gravity and the warm start.
    fn prepare(&mut self, substep: Substep, flight: &mut Flight, arena: &Arena) {
        let growth = substep.duration / self.duration;
        let is_warm =
            self.is_warm && (growth - 1.0).abs() < 1e-9 && substep.method == Method::Crowd;
        let gained = lanes(DVec2::new(0.0, arena.gravity * substep.duration));
        // Slices of one length share one check of the index.
        let (paths, count, now) = (&flight.paths[..], flight.paths.len(), flight.now);
        let (nodes, anchors) = (&mut self.graph.nodes[..count], &flight.anchors[..count]);
        self.strayed.clear();
        for &member in &self.graph.members {
            let index = member as usize;
            let node = &mut nodes[index];
            // The same impulses again give the same change, which takes no pass over the contacts.
            let change = if is_warm {
                lanes(node.solved) - lanes(node.velocity)
            } else {
                gained
            };
            let [position, velocity] = paths[index].state(now);
            (node.position, node.velocity) = (vector(position), vector(velocity));
            node.solved = vector(velocity + change);
            let way = position + velocity * substep.duration - lanes(anchors[index]);
            let skin = THRESHOLDS.skin * node.radius;
            if dot(way, way) > skin * skin {
                self.strayed.push(member);
            }
        }
        for &member in &self.strayed {
            if !flight.is_spent() {
                self.graph.anchor(member as usize, flight, arena);
            }
        }
        flight.work += self.graph.work_a_substep();
        self.graph.face_ramps(&flight.ramps);
        if !is_warm {
            self.warm_start(substep.method, growth.min(MAX_WARM_START_GROWTH));
        }
        (self.duration, self.is_warm) = (substep.duration, self.rigging.is_none());
    }

    /// Scales the last impulses by `growth`, and applies those of a crowd.
    fn warm_start(&mut self, method: Method, growth: f64) {
        let nodes = &mut self.graph.nodes[..];
        let scale = f64x2::splat(if method == Method::Agitated {
            0.0
        } else {
            growth
        });
        for colour in self.graph.lists.iter_mut().flat_map(Batches::colours) {
            for batch in colour {
                batch.impulse *= scale;
                if method == Method::Crowd {
                    push(batch.bodies, batch.normals_of(batch.impulse), nodes);
                }
            }
        }
    }

    /// One iteration over the contacts between circles, and then over those with walls.
    fn iterate(&mut self, substep: Substep, arena: &Arena) {
        let rests = substep.method == Method::Crowd;
        let mut iteration = Iteration {
            bounces: &mut self.bounces,
            rate: 1.0 / substep.duration,
            rests,
            bounce_speed: if rests { substep.resting_speed } else { 0.0 },
            restitution: arena.restitution,
        };
        let ([between_circles, with_walls], nodes) = (&mut self.graph.lists, &mut self.graph.nodes);
        if self.backwards {
            iteration.run::<false>(between_circles.iter_mut().rev(), nodes);
        } else {
            for colour in between_circles.colours() {
                iteration.run::<false>(colour.iter_mut(), nodes);
            }
        }
        iteration.restitution = arena.wall_restitution;
        iteration.run::<true>(with_walls.iter_mut(), nodes);
        self.backwards ^= !rests;
    }

    /// Returns the work done.
    fn solve_exactly(&mut self, substep: Substep, arena: &Arena) -> usize {
        let ContactGraph {
            lists,
            nodes,
            members,
            ..
        } = &mut self.graph;
        // Should a crowd take over, its warm start must be a weight, and not the impulse of a blow.
        let mass: f64 = members
            .iter()
            .map(|&member| 1.0 / nodes[member as usize].inverse_mass)
            .sum();
        let most = (mass * arena.gravity * substep.duration).max(f32::MIN_POSITIVE.into());
        self.lcp.rows.clear();
        for batch in lists.iter_mut().flat_map(Batches::iter_mut) {
            for (lane, bodies) in batch.contacts() {
                let [first, second] = bodies.map(|index| &nodes[index]);
                let (normal, gap) = batch.manifold(lane, [first, second]);
                // A faster approach is an impact, which will be an event.
                let rests = (first.velocity - second.velocity).dot(normal) < substep.resting_speed;
                let (allowed, impulse) = if rests {
                    (
                        gap.max(0.0) / substep.duration,
                        batch.impulse.as_array()[lane],
                    )
                } else {
                    (f64::MAX, 0.0)
                };
                batch.set_normal(lane, normal);
                self.lcp.rows.push(Row {
                    bodies: batch.bodies[lane],
                    inverse_masses: [first.inverse_mass, second.inverse_mass],
                    normal,
                    excess: (first.solved - second.solved).dot(normal) - allowed,
                    impulse,
                });
            }
        }
        let work = self.lcp.solve();
        let mut rows = self.lcp.rows.iter();
        for batch in lists.iter_mut().flat_map(Batches::iter_mut) {
            let mut impulses = f64x2::ZERO;
            for ((lane, _), row) in batch.contacts().zip(&mut rows) {
                impulses.as_mut_array()[lane] = row.impulse;
                batch.impulse.as_mut_array()[lane] = row.impulse.min(most);
            }
            push(batch.bodies, batch.normals_of(impulses), nodes);
        }
        work
    }

    /// A carried circle goes straight on at its solved velocity. Any other falls freely.
    fn redirect(&mut self, flight: &mut Flight, arena: &Arena) {
        let (gravity, now, count) = (arena.gravity, flight.now, flight.paths.len());
        let gained = lanes(DVec2::new(0.0, gravity * self.duration));
        let (nodes, masses) = (&self.graph.nodes[..count], &flight.masses[..count]);
        let (paths, squared_gain) = (&mut flight.paths[..], dot(gained, gained));
        let (mut absorbed, pace) = (0.0, THRESHOLDS.skin / self.duration);
        self.fast.clear();
        for &member in &self.graph.members {
            let index = member as usize;
            let node = &nodes[index];
            let (before, solved) = (lanes(node.velocity), lanes(node.solved));
            let pushed = solved - before - gained;
            let squares = [dot(before, before), dot(solved, solved)];
            let noise = UNCARRIED * UNCARRIED * (squares[1] + squared_gain);
            let (velocity, square, fall) = if dot(pushed, pushed) > noise {
                (solved, squares[1], 0.0)
            } else {
                (before, squares[0], gravity)
            };
            let given_up =
                paths[index].redirect(now, (node.position, vector(velocity)), fall, gravity);
            absorbed += masses[index] * (0.5 * (squares[0] - square) + given_up);
            let limit = pace * node.radius;
            if square > limit * limit {
                self.fast.push(member);
            }
        }
        flight.absorbed += absorbed;
    }
}
