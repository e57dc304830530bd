//! The circles in contact, and which of them are neighbours: a Verlet list.

use glam::DVec2;

use super::arena::{Arena, Wall};
use super::batch::{Batch, Batches, Node};
use super::flight::Flight;
use super::grid::refill;
use super::path::Path;
use super::state::{CachedContact, Circles, FIRST_FIXTURE, NO_ANCHOR, fixture_number};
use super::thresholds::{THRESHOLDS, contact_limit};
use crate::apparatus::Ramp;
use crate::{GOLDEN_ANGLE, direction};

/// An anchor lies ahead of its circle by up to this share of the skin, so that it lasts longer.
const LEAD: f64 = 0.6;
const END: u32 = u32::MAX;

/// An entry in a circle's list of the older circles and the walls that it has a contact with.
struct Link {
    other: u32,
    next: u32,
}

/// The circles in contact and their contacts, during one step.
#[derive(Default)]
pub struct ContactGraph {
    /// The circles in contact.
    pub members: Vec<u32>,
    /// Per circle, of which only the members are kept up, then per wall, and then per end of a ramp.
    pub nodes: Vec<Node>,
    /// Between circles, and with the fixtures: the walls and ramps.
    pub lists: [Batches; 2],
    /// Whether it is solved as a crowd however few they are, because there is an apparatus.
    pub is_rigged: bool,
    /// Per circle: its first link.
    heads: Vec<u32>,
    links: Vec<Link>,
    nearby: Vec<u32>,
}

impl ContactGraph {
    /// Empties the graph, for `count` circles.
    pub fn reset(&mut self, count: usize, ramps: &[Ramp], arena: &Arena) {
        self.members.clear();
        self.lists.iter_mut().for_each(|list| list.reset(count));
        self.links.clear();
        refill(&mut self.heads, count, END);
        self.nodes.resize(count, Node::default());
        let fixed = |position| Node {
            position,
            ..Node::default()
        };
        (self.nodes).extend(Wall::ALL.map(|wall| fixed(wall.corner(arena))));
        for ramp in ramps {
            self.nodes.extend(ramp.0.map(fixed));
        }
    }

    /// The contacts in both lists.
    pub fn batches(&self) -> impl Iterator<Item = &Batch> {
        self.lists.iter().flat_map(Batches::iter)
    }

    /// Whether there are too many to solve exactly. Only overlapping circles have many contacts each.
    pub fn is_crowd(&self) -> bool {
        self.is_rigged
            || self.members.len() > THRESHOLDS.few
            || self.contact_count() > 3 * THRESHOLDS.few
    }

    pub fn work_a_substep(&self) -> usize {
        self.contact_count() + 2 * self.members.len()
    }

    pub fn contact_count(&self) -> usize {
        self.lists[0].contact_count + self.lists[1].contact_count
    }

    /// Takes in the circles that were in contact a step ago, with what their contacts carried.
    pub fn resume(&mut self, circles: &Circles, flight: &mut Flight, arena: &Arena) {
        for index in (0..self.heads.len()).filter(|&index| circles.in_contact[index]) {
            self.enrol(index, flight);
            if circles.anchors[index] != NO_ANCHOR {
                flight.grid.occupy(index, flight.skin_bounds(index));
            }
        }
        for cached in &circles.contacts {
            let (batch, lane) = match (cached.other >= FIRST_FIXTURE)
                .then(|| fixture_number(cached.other) as usize)
            {
                _ if !circles.in_contact[cached.body as usize] => continue,
                Some(wall) if wall < Wall::ALL.len() && !arena.walls => continue,
                Some(fixture) if self.heads.len() + fixture >= self.nodes.len() => continue,
                Some(fixture) => self.link_fixture(cached.body, fixture),
                None if !circles.in_contact[cached.other as usize] => continue,
                None => {
                    self.link([cached.body, cached.other]);
                    self.lists[0].add([cached.body, cached.other])
                }
            };
            batch.impulse.as_mut_array()[lane] = cached.impulse.into();
            batch.correction.as_mut_array()[lane] = cached.correction.into();
        }
        for batch in self.lists[0].iter_mut() {
            if !batch.describe_both(&self.nodes) {
                for (lane, bodies) in batch.contacts() {
                    describe(batch, lane, bodies, &self.nodes, arena);
                }
            }
        }
        flight.work += 2 * circles.contacts.len();
        for place in 0..self.members.len() {
            let index = self.members[place] as usize;
            if circles.anchors[index] == NO_ANCHOR {
                self.anchor(index, flight, arena);
            }
        }
        self.face_ramps(&flight.ramps);
    }

    /// Turns each contact with a ramp towards its nearest point, and measures from the nearer end.
    #[inline(never)]
    pub fn face_ramps(&mut self, ramps: &[Ramp]) {
        let first = self.heads.len() + Wall::ALL.len();
        for batch in self.lists[1].iter_mut().take_while(|_| !ramps.is_empty()) {
            for (lane, [body, node]) in batch.contacts().filter(|contact| contact.1[1] >= first) {
                let (number, position) = ((node - first) / 2, self.nodes[body].position);
                let end = usize::from(ramps[number].share(position) > 0.5);
                batch.bodies[lane][1] = (first + 2 * number + end) as u32;
                batch.set_normal(lane, -ramps[number].towards(position).0);
            }
        }
    }

    /// Takes in circle `index`, and lists its contacts.
    pub fn add(&mut self, index: usize, flight: &mut Flight, arena: &Arena) {
        self.enrol(index, flight);
        self.anchor(index, flight, arena);
    }

    fn enrol(&mut self, index: usize, flight: &mut Flight) {
        let (position, velocity) = flight.state(index);
        self.members.push(index as u32);
        flight.paths[index].in_contact = true;
        self.nodes[index] = Node {
            position,
            velocity,
            solved: velocity,
            inverse_mass: 1.0 / flight.masses[index],
            radius: flight.paths[index].radius,
        };
    }

    /// Lists what member `index` can touch while it stays within its skin of its new anchor.
    pub fn anchor(&mut self, index: usize, flight: &mut Flight, arena: &Arena) {
        let Node {
            position,
            velocity,
            radius,
            ..
        } = self.nodes[index];
        let lead = (velocity * arena.step).clamp_length_max(LEAD * THRESHOLDS.skin * radius);
        flight.anchors[index] = position + lead;
        let [min, max] = flight.skin_bounds(index);
        let (paths, anchors) = (&flight.paths, &flight.anchors);
        let is_close = |other: usize| {
            !paths[other].in_contact | are_neighbours([index, other], paths, anchors)
        };
        let mut nearby = std::mem::take(&mut self.nearby);
        nearby.clear();
        nearby.extend(flight.grid.claim(index, [min, max], is_close));
        let room = contact_limit(self.members.len()) * usize::from(arena.collisions);
        for &other in &nearby {
            let bodies = [other.max(index as u32), other.min(index as u32)];
            if !flight.paths[other as usize].in_contact {
                flight.watch(other, index as u32);
            } else if self.lists[0].contact_count < room && !self.has(bodies) {
                self.link_circles(bodies, arena);
            }
        }
        flight.work += 8 + 2 * nearby.len();
        self.nearby = nearby;
        if arena.walls && (min.cmplt(arena.min) | max.cmpgt(arena.max)).any() {
            (0..Wall::ALL.len()).for_each(|wall| self.link_if_near(index, wall, flight, arena));
        }
        for ramp in 0..flight.ramps.len() {
            self.link_if_near(index, Wall::ALL.len() + 2 * ramp, flight, arena);
        }
    }

    #[inline(never)]
    fn link_if_near(&mut self, index: usize, fixture: usize, flight: &Flight, arena: &Arena) {
        let bodies = [index, self.heads.len() + fixture].map(|node| node as u32);
        if is_near(index, fixture, flight, arena) && !self.has(bodies) {
            self.link_fixture(index as u32, fixture);
        }
    }

    fn link_circles(&mut self, bodies: [u32; 2], arena: &Arena) {
        self.link(bodies);
        let (batch, lane) = self.lists[0].add(bodies);
        describe(
            batch,
            lane,
            bodies.map(|index| index as usize),
            &self.nodes,
            arena,
        );
    }

    /// A contact with a ramp gets its normal from [`face_ramps`](Self::face_ramps).
    fn link_fixture(&mut self, body: u32, fixture: usize) -> (&mut Batch, usize) {
        let bodies = [body, (self.heads.len() + fixture) as u32];
        self.link(bodies);
        let (batch, lane) = self.lists[1].add(bodies);
        batch.describe(
            lane,
            Wall::ALL[fixture % Wall::ALL.len()].normal(),
            bodies.map(|index| &self.nodes[index as usize]),
        );
        (batch, lane)
    }

    #[inline(always)]
    fn link(&mut self, bodies: [u32; 2]) {
        let next = std::mem::replace(&mut self.heads[bodies[0] as usize], self.links.len() as u32);
        self.links.push(Link {
            other: bodies[1],
            next,
        });
    }

    fn has(&self, [body, other]: [u32; 2]) -> bool {
        let first = self.links.get(self.heads[body as usize] as usize);
        std::iter::successors(first, |link| self.links.get(link.next as usize))
            .any(|link| link.other == other)
    }

    /// Stores the contacts that the next step may need.
    pub fn store(&self, cache: &mut Vec<CachedContact>, flight: &Flight, arena: &Arena) {
        let cached = |batch: &Batch, lane: usize, other| CachedContact {
            body: batch.bodies[lane][0],
            other,
            impulse: batch.impulse.as_array()[lane] as f32,
            correction: batch.correction.as_array()[lane] as f32,
        };
        cache.clear();
        for batch in self.lists[0].iter() {
            for (lane, bodies) in batch.contacts() {
                if are_neighbours(bodies, &flight.paths, &flight.anchors) {
                    cache.push(cached(batch, lane, bodies[1] as u32));
                }
            }
        }
        for batch in self.lists[1].iter() {
            for (lane, [body, node]) in batch.contacts() {
                let fixture = node - self.heads.len();
                // A ramp goes by its first end.
                let fixture = fixture - fixture % 2 * usize::from(fixture >= Wall::ALL.len());
                if is_near(body, fixture, flight, arena) {
                    cache.push(cached(batch, lane, fixture_number(fixture as u32)));
                }
            }
        }
    }
}

/// Fills in a contact between circles, where they are now.
fn describe(batch: &mut Batch, lane: usize, bodies: [usize; 2], nodes: &[Node], arena: &Arena) {
    let [first, second] = bodies.map(|index| &nodes[index]);
    let normal = (second.position - first.position).try_normalize();
    let normal = normal.unwrap_or_else(|| parting_direction(bodies[0] as u32, arena));
    batch.describe(lane, normal, [first, second]);
}

/// Circles on one spot part in all directions.
#[cold]
fn parting_direction(body: u32, arena: &Arena) -> DVec2 {
    direction(if arena.track {
        0.0
    } else {
        GOLDEN_ANGLE * f64::from(body)
    })
}

#[inline(always)]
fn are_neighbours([first, second]: [usize; 2], paths: &[Path], anchors: &[DVec2]) -> bool {
    let within = (1.0 + THRESHOLDS.skin) * (paths[first].radius + paths[second].radius);
    anchors[first].distance_squared(anchors[second]) < within * within
}

fn is_near(index: usize, fixture: usize, flight: &Flight, arena: &Arena) -> bool {
    let anchor = flight.anchors[index];
    let distance = match Wall::ALL.get(fixture) {
        Some(wall) => (wall.corner(arena) - anchor).dot(wall.normal()),
        None => {
            flight.ramps[(fixture - Wall::ALL.len()) / 2]
                .towards(anchor)
                .1
        }
    };
    distance < (1.0 + THRESHOLDS.skin) * flight.paths[index].radius
}
