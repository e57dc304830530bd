use glam::DVec2;

use super::contact::{Contact, SLOP, WALL_NORMALS};
use super::grid::{Grid, refill};
use super::rest::{NOISE, Rest};
use super::support::positive;
use super::{Arena, Circles};
use crate::physics::{Body, direction};

const SEPARATION_PASSES: usize = 4;
/// Circles that are not on top of each other average three contacts each. The cap keeps
/// thousands on one spot from costing the square of their number.
const CONTACTS_PER_BODY: usize = 12;
/// How many times too fast for a new support an existing one may be.
const LEEWAY: f64 = 4.0;
const GOLDEN_ANGLE: f64 = 2.399_963_229_728_653;

/// This frame's contacts.
#[derive(Default)]
pub struct Contacts {
    /// Those too slow to bounce, in order of `Contact::body`.
    pub supports: Vec<Contact>,
    /// Those that will bounce or part by themselves, but have to be moved out of each other.
    overlaps: Vec<Contact>,
    /// Per body, and zero for the walls.
    inverse_masses: Vec<f64>,
    /// Per body: how far `separate` moved it.
    pub shifts: Vec<DVec2>,
    /// Per body: how far from its centre it looks for contacts.
    reaches: Vec<f64>,
    grid: Grid,
}

impl Contacts {
    /// Lists the contacts, giving each support the load it had a frame ago.
    pub fn find(&mut self, circles: &Circles, arena: &Arena) {
        let bodies = &circles.bodies;
        self.supports.clear();
        self.overlaps.clear();
        self.inverse_masses.clear();
        let inverses = bodies.iter().map(|body| 1.0 / body.mass);
        self.inverse_masses.extend(inverses.chain([0.0]));
        if !arena.collisions || bodies.is_empty() {
            return;
        }
        self.reaches.clear();
        self.reaches.extend(bodies.iter().map(reach));
        let mean_reach = self.reaches.iter().sum::<f64>() / bodies.len() as f64;
        self.grid.reset(bodies.len(), 2.0 * mean_reach);
        let rest = Rest::new(arena, bodies.len());
        let mut loads = &circles.loads[..];
        for index in 0..bodies.len() {
            let first = self.supports.len();
            self.find_circles(index, circles, arena, &rest);
            self.find_walls(index, bodies, arena, &rest);
            let own = loads.iter().take_while(|load| load.body == index as u32);
            let (own, later) = loads.split_at(own.count());
            for support in &mut self.supports[first..] {
                support.resume(own, bodies);
            }
            loads = later;
        }
    }

    fn find_circles(&mut self, index: usize, circles: &Circles, arena: &Arena, rest: &Rest) {
        let body = &circles.bodies[index];
        let (centre, own_reach) = (body.position, self.reaches[index]);
        let tolerance = |index: usize| rest.tolerance(circles.jammed[index], 0);
        let is_carried = |index: usize| {
            let body = &circles.bodies[index];
            circles.jammed[index] || (body.velocity.y == 0.0 && arena.clearance(body) <= 0.0)
        };
        let room = CONTACTS_PER_BODY * (index + 100);
        if self.supports.len() + self.overlaps.len() > room {
            return;
        }
        let (min, max) = (centre - own_reach, centre + own_reach);
        let is_near = |older: usize| {
            let within = own_reach + self.reaches[older];
            circles.bodies[older].position.distance_squared(centre) < within * within
        };
        for &older in self.grid.claim(index, min, max, is_near) {
            let other = &circles.bodies[older as usize];
            let offset = other.position - centre;
            let distance = offset.length();
            let normal = if distance > 1e-9 {
                offset * distance.recip()
            } else {
                direction(GOLDEN_ANGLE * index as f64)
            };
            let gap = distance - body.radius - other.radius;
            let contact = Contact::new([index, older as usize], normal, gap, &self.inverse_masses);
            let approach = (body.velocity - other.velocity).dot(normal);
            // Dropping a support that merely trembles would drop its load too.
            let limit = if circles.jammed[index] && circles.jammed[older as usize] {
                LEEWAY * rest.leaning
            } else {
                let slope = f64::from(is_carried(index) != is_carried(older as usize)) * normal.y;
                let limit = rest.pair_tolerance(tolerance(index), tolerance(older as usize), slope);
                // Two circles that were let sink into each other as too slow to bounce must be
                // caught, though they have gained speed since.
                let has_sunk = gap < -1e-6 && limit > NOISE;
                if has_sunk { LEEWAY * limit } else { limit }
            };
            if limit > NOISE && approach < limit {
                self.supports.push(contact);
            } else if contact.gap < -1e-9 {
                self.overlaps.push(contact);
            }
        }
    }

    fn find_walls(&mut self, index: usize, bodies: &[Body], arena: &Arena, rest: &Rest) {
        let body = &bodies[index];
        let (near, far) = (body.position, arena.size - body.position);
        if near.min(far).min_element() >= self.reaches[index] {
            return;
        }
        for (normal, distance) in WALL_NORMALS.into_iter().zip([near.x, near.y, far.x, far.y]) {
            if distance < self.reaches[index] && body.velocity.dot(normal) < rest.leaning {
                let (pair, gap) = ([index, bodies.len()], distance - body.radius);
                self.supports
                    .push(Contact::new(pair, normal, gap, &self.inverse_masses));
            }
        }
    }

    /// How many times over the contacts can afford to be solved. A few circles are looked at
    /// closely, and often differ much in mass, which takes more passes to balance.
    pub fn thoroughness(&self) -> usize {
        let contacts = self.supports.len() + self.overlaps.len();
        (4000 / (contacts + 2 * self.inverse_masses.len())).clamp(1, 12)
    }

    /// Moves overlapping circles apart, the lighter one furthest. Their speeds do not change.
    pub fn separate(&mut self, bodies: &mut [Body], arena: &Arena) {
        let walls = bodies.len() as u32;
        let passes = SEPARATION_PASSES * self.thoroughness();
        refill(&mut self.shifts, bodies.len() + 1, DVec2::ZERO);
        let shifts = &mut self.shifts[..];
        for support in &self.supports {
            support.push(support.shove, shifts);
        }
        for _ in 0..passes {
            for (contacts, slop) in [(&mut self.overlaps, 0.0), (&mut self.supports, SLOP)] {
                sweep(contacts, |contact| {
                    let slop = if contact.other == walls { 0.0 } else { slop };
                    let depth = -slop - contact.gap - contact.opening(shifts);
                    let shove = positive(contact.shove + depth * contact.reduced_mass);
                    let change = shove - std::mem::replace(&mut contact.shove, shove);
                    if change != 0.0 {
                        contact.push(change, shifts);
                    }
                });
            }
        }
        for (body, shift) in bodies.iter_mut().zip(shifts) {
            let target = arena.confine(body.position + *shift, body.radius);
            *shift = target - body.position;
            body.position = target;
        }
    }
}

/// Visits each contact once. Neighbours in the list share a body, so each would have to wait for
/// the last one's result; taking turns between distant stretches lets the processor overlap them.
#[inline(always)]
pub fn sweep(contacts: &mut [Contact], mut visit: impl FnMut(&mut Contact)) {
    let stretch = contacts.len().div_ceil(8);
    for start in 0..stretch {
        let mut index = start;
        while let Some(contact) = contacts.get_mut(index) {
            visit(contact);
            index += stretch;
        }
    }
}

fn reach(body: &Body) -> f64 {
    body.radius + (0.125 * body.radius).min(0.5)
}
