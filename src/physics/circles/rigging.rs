//! Friction, loads, springs and ropes in a crowd: an impulse each substep, as its contacts get.
//! That is of first order, and loses energy where it errs.

use glam::DVec2;

use super::arena::{Arena, Wall, mirror};
use super::batch::Node;
use super::contact_graph::ContactGraph;
use super::grid::refill;
use crate::apparatus::{Apparatus, End, Friction, Ramp};
use crate::clamp;

/// A circle that slides more slowly than this, in m/s, has static friction.
const CREEP: f64 = 1e-4;
/// Links are solved this often for each pass over the contacts, because a chain needs more.
const LINK_ITERATIONS: usize = 4;

/// The apparatus, with y down, and the impulses that it has given in this substep.
pub struct Rigging {
    apparatus: Apparatus,
    friction: Friction,
    /// Per link.
    pulls: Vec<f64>,
    /// Per contact with a wall or a ramp, or on a track per circle.
    grips: Vec<f64>,
}

impl Rigging {
    /// That of an `apparatus` which has y up.
    pub fn new(mut apparatus: Apparatus, friction: Friction, arena: &Arena) -> Self {
        apparatus.ramps.retain(|_| !arena.track);
        (apparatus.ramps.iter_mut().flat_map(|ramp| &mut ramp.0)).for_each(mirror);
        for link in &mut apparatus.links {
            if let End::Point(point) = &mut link.to {
                mirror(point);
            }
        }
        Self {
            apparatus,
            friction,
            pulls: Vec::new(),
            grips: Vec::new(),
        }
    }

    pub(super) fn ramps(&self) -> &[Ramp] {
        &self.apparatus.ramps
    }

    /// The work of one pass.
    pub(super) fn work(&self, graph: &ContactGraph) -> usize {
        4 * (LINK_ITERATIONS * self.pulls.len() + graph.lists[1].contact_count)
            + graph.members.len()
    }

    /// Begins a substep of this `duration`, with the loads.
    #[inline(never)]
    pub(super) fn begin(&mut self, graph: &mut ContactGraph, duration: f64, arena: &Arena) {
        refill(&mut self.pulls, self.apparatus.links.len(), 0.0);
        refill(
            &mut self.grips,
            graph.members.len().max(graph.lists[1].contact_count),
            0.0,
        );
        for (node, load) in graph.nodes.iter_mut().zip(self.apparatus.loads()) {
            let push = load.push * DVec2::new(1.0, -f64::from(!arena.track));
            let slowing = load.drag * node.velocity.length() * node.inverse_mass * duration;
            node.solved +=
                push * (node.inverse_mass * duration) - node.velocity * (slowing / (1.0 + slowing));
        }
    }

    /// One pass over the links and the friction.
    #[inline(never)]
    pub(super) fn iterate(&mut self, graph: &mut ContactGraph, duration: f64, arena: &Arena) {
        for _ in 0..LINK_ITERATIONS {
            self.pull(&mut graph.nodes, duration, arena);
        }
        let (count, nodes, friction) = (graph.members.len(), &mut graph.nodes, self.friction);
        if arena.track {
            for (node, grip) in nodes[..count].iter_mut().zip(&mut self.grips) {
                let weight = friction.track_gravity * duration / node.inverse_mass;
                rub(node, DVec2::X, weight, friction, grip);
            }
        } else if friction.resting > 0.0 {
            let mut place = 0;
            for batch in graph.lists[1].iter() {
                for (lane, [body, fixture]) in batch.contacts() {
                    // The ramps follow the floor.
                    if fixture >= count + Wall::Floor as usize {
                        let (tangent, pressure) =
                            (batch.normal(lane).perp(), batch.impulse.as_array()[lane]);
                        rub(
                            &mut nodes[body],
                            tangent,
                            pressure,
                            friction,
                            &mut self.grips[place],
                        );
                    }
                    place += 1;
                }
            }
        }
    }

    /// A spring takes an implicit step, so that no stiffness can make it blow up.
    fn pull(&mut self, nodes: &mut [Node], duration: f64, arena: &Arena) {
        for (link, pulled) in self.apparatus.links.iter().zip(&mut self.pulls) {
            let near = nodes[link.body as usize];
            let far = match link.to {
                End::Body(other) => nodes[other as usize],
                End::Point(point) => Node {
                    position: point.with_y(if arena.track {
                        near.position.y
                    } else {
                        point.y
                    }),
                    ..Node::default()
                },
            };
            let (outwards, distance) = (near.position - far.position).normalize_and_length();
            let (extension, parting) = (
                distance - link.length,
                outwards.dot(near.solved - far.solved),
            );
            let mobility = near.inverse_mass + far.inverse_mass;
            let change = match link.stiffness {
                Some(stiffness) => {
                    let firmness = stiffness * duration;
                    (firmness * (extension + parting * duration) - *pulled)
                        / (1.0 + firmness * duration * mobility)
                }
                // What a rope has been stretched by is won back over a step.
                None => {
                    let allowed = -extension
                        / if extension < 0.0 {
                            duration
                        } else {
                            arena.step
                        };
                    ((parting - allowed) / mobility).max(-*pulled)
                }
            };
            *pulled += change;
            nodes[link.body as usize].solved -= outwards * (change * near.inverse_mass);
            if let Some(other) = link.other() {
                nodes[other as usize].solved += outwards * (change * far.inverse_mass);
            }
        }
    }
}

/// Slows `node` along `tangent`, as far as its `grip` may grow under this `pressure`.
#[inline(never)]
fn rub(node: &mut Node, tangent: DVec2, pressure: f64, friction: Friction, grip: &mut f64) {
    let slides = node.velocity.dot(tangent).abs() > CREEP;
    let most = pressure
        * if slides {
            friction.kinetic
        } else {
            friction.resting
        };
    let wanted = clamp(
        *grip - node.solved.dot(tangent) / node.inverse_mass,
        -most,
        most,
    );
    node.solved += tangent * ((wanted - std::mem::replace(grip, wanted)) * node.inverse_mass);
}
