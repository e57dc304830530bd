use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::grid::{Grid, refill};
use super::rest::{NOISE, Rest};
use super::support::positive;
use super::{Arena, Circles};
use crate::physics::{Body, direction};

/// Supports may stay this deep in each other, so that they do not flicker in and out of touch.
const SLOP: f64 = 0.2;
const SEPARATION_PASSES: usize = 4;
/// The part of last frame's separation that is tried again. It lets a squashed pile rise in a
/// fraction of a second, where the passes alone would take many; more makes it tremble.
const SHOVE_MEMORY: f64 = 0.8;
/// Circles that are not on top of each other average three contacts each. The cap keeps
/// thousands on one spot from costing the square of their number.
const CONTACTS_PER_BODY: usize = 12;
/// Walls are named by the numbers from here up, in the order of `WALL_NORMALS`.
const FIRST_WALL: u32 = u32::MAX - 3;
const WALL_NORMALS: [DVec2; 4] = [DVec2::NEG_X, DVec2::NEG_Y, DVec2::X, DVec2::Y];
const GOLDEN_ANGLE: f64 = 2.399_963_229_728_653;

/// The impulse that a support carried per substep.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Load {
    body: u32,
    /// An older circle, or a wall.
    other: u32,
    impulse: f64,
    shove: f64,
    crushed_for: u8,
}

impl Load {
    /// Renumbers this load for the removal of circle `index`, unless it goes with it.
    pub fn outlives(&mut self, index: u32) -> bool {
        let outlives = self.body != index && self.other != index;
        self.body -= u32::from(self.body > index);
        self.other -= u32::from(self.other > index && self.other < FIRST_WALL);
        outlives
    }

    pub fn is_plausible(&self) -> bool {
        (0.0..1e15).contains(&self.impulse) && (0.0..1e15).contains(&self.shove)
    }

    pub fn rescale_time(&mut self, factor: f64) {
        self.impulse *= factor * factor;
    }
}

/// A circle that touches, or nearly touches, an older circle or a wall.
#[derive(Clone, Copy)]
pub struct Contact {
    /// From `body` towards `other`.
    pub normal: DVec2,
    /// Negative when they overlap.
    pub gap: f64,
    pub reduced_mass: f64,
    pub impulse: f64,
    /// Mass times distance by which the two are moved apart.
    pub shove: f64,
    /// Whether it carried anything this frame.
    pub pressed: bool,
    /// The slices for which it has been too deep.
    crushed_for: u8,
    pub body: u32,
    /// A wall is the immovable body one past the last circle.
    pub other: u32,
}

/// This frame's contacts.
#[derive(Default)]
pub struct Contacts {
    /// Those too slow to bounce, in order of `Contact::body`.
    pub supports: Vec<Contact>,
    /// Those that will bounce or part by themselves, but have to be moved out of each other.
    overlaps: Vec<Contact>,
    /// Per body, and zero for the walls.
    pub inverse_masses: Vec<f64>,
    /// Per body: how far `separate` moved it.
    pub shifts: Vec<DVec2>,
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
        let mean_reach = bodies.iter().map(reach).sum::<f64>() / bodies.len() as f64;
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
                let other = support.lasting_name(bodies.len());
                if let Some(load) = own.iter().find(|load| load.other == other) {
                    support.resume(load);
                    if other < FIRST_WALL {
                        support.buckle(bodies[index].radius);
                    }
                }
            }
            loads = later;
        }
    }

    fn find_circles(&mut self, index: usize, circles: &Circles, arena: &Arena, rest: &Rest) {
        let body = &circles.bodies[index];
        let (centre, own_reach) = (body.position, reach(body));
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
        for &older in self.grid.claim(index, min, max) {
            let other = &circles.bodies[older as usize];
            let offset = other.position - centre;
            let within = own_reach + reach(other);
            if offset.length_squared() >= within * within {
                continue;
            }
            let distance = offset.length();
            let normal = if distance > 1e-9 {
                offset / distance
            } else {
                direction(GOLDEN_ANGLE * index as f64)
            };
            let inverse_mass = self.inverse_masses[index] + self.inverse_masses[older as usize];
            let contact = Contact {
                normal,
                gap: distance - body.radius - other.radius,
                reduced_mass: 1.0 / inverse_mass,
                impulse: 0.0,
                shove: 0.0,
                pressed: false,
                crushed_for: 0,
                body: index as u32,
                other: older,
            };
            let slope = f64::from(is_carried(index) != is_carried(older as usize)) * normal.y;
            let limit = rest.pair_tolerance(tolerance(index), tolerance(older as usize), slope);
            let approach = (body.velocity - other.velocity).dot(normal);
            // Dropping a support that merely trembles would drop its load too. And two circles that
            // were let sink into each other as too slow to bounce must be caught, though they have
            // gained speed since.
            let in_pile = circles.jammed[index] && circles.jammed[older as usize];
            let leeway = if in_pile || contact.gap < -1e-6 {
                4.0
            } else {
                1.0
            };
            if limit > NOISE && approach < limit * leeway {
                self.supports.push(contact);
            } else if contact.gap < -1e-9 {
                self.overlaps.push(contact);
            }
        }
    }

    fn find_walls(&mut self, index: usize, bodies: &[Body], arena: &Arena, rest: &Rest) {
        let body = &bodies[index];
        let (near, far) = (body.position, arena.size - body.position);
        if near.min(far).min_element() >= reach(body) {
            return;
        }
        for (normal, distance) in WALL_NORMALS.into_iter().zip([near.x, near.y, far.x, far.y]) {
            if distance < reach(body) && body.velocity.dot(normal) < rest.leaning {
                self.supports.push(Contact {
                    normal,
                    gap: distance - body.radius,
                    reduced_mass: body.mass,
                    impulse: 0.0,
                    shove: 0.0,
                    pressed: false,
                    crushed_for: 0,
                    body: index as u32,
                    other: bodies.len() as u32,
                });
            }
        }
    }

    /// How many times over the contacts can afford to be solved. A few circles are looked at
    /// closely, and often differ much in mass, which takes more passes to balance.
    pub fn thoroughness(&self) -> usize {
        (4000 / (1 + self.supports.len() + self.overlaps.len())).clamp(1, 12)
    }

    /// Moves overlapping circles apart, the lighter one furthest. Their speeds do not change.
    pub fn separate(&mut self, bodies: &mut [Body], arena: &Arena) {
        let walls = bodies.len() as u32;
        let passes = SEPARATION_PASSES * self.thoroughness();
        refill(&mut self.shifts, bodies.len() + 1, DVec2::ZERO);
        let (shifts, inverses) = (&mut self.shifts[..], &self.inverse_masses[..]);
        for support in &self.supports {
            support.push(support.shove, shifts, inverses);
        }
        for _ in 0..passes {
            for (contacts, slop) in [(&mut self.overlaps, 0.0), (&mut self.supports, SLOP)] {
                sweep(contacts, |contact| {
                    let slop = if contact.other == walls { 0.0 } else { slop };
                    let depth = -slop - contact.gap - contact.opening(shifts);
                    let shove = positive(contact.shove + depth * contact.reduced_mass);
                    let change = shove - std::mem::replace(&mut contact.shove, shove);
                    contact.push(change, shifts, inverses);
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

impl Contact {
    /// Takes up the load that this support had a slice ago.
    fn resume(&mut self, load: &Load) {
        self.impulse = load.impulse;
        self.shove = load.shove * SHOVE_MEMORY;
        if self.gap < -2.0 * SLOP {
            self.crushed_for = load.crushed_for.saturating_add(1);
        }
    }

    /// Tilts a support that stays crushed. A row of circles along a wall is perfectly straight, so
    /// without this nothing would squeeze out the one too many.
    fn buckle(&mut self, radius: f64) {
        if self.crushed_for > 30 && (self.normal.x * self.normal.y).abs() < 0.001 {
            let side = if self.body.is_multiple_of(2) {
                1.0
            } else {
                -1.0
            };
            let tilt = side * (2.0 * (-self.gap - 2.0 * SLOP) / radius).min(0.3);
            self.normal = (self.normal + self.normal.perp() * tilt).normalize();
        }
    }

    /// How much the gap widens when the bodies move by `motions`.
    #[inline(always)]
    pub fn opening(&self, motions: &[DVec2]) -> f64 {
        (motions[self.other as usize] - motions[self.body as usize]).dot(self.normal)
    }

    /// Shares `amount` out over the two bodies' `motions`, in inverse proportion to their masses.
    #[inline(always)]
    pub fn push(&self, amount: f64, motions: &mut [DVec2], inverse_masses: &[f64]) {
        let (body, other) = (self.body as usize, self.other as usize);
        motions[body] -= self.normal * (amount * inverse_masses[body]);
        motions[other] += self.normal * (amount * inverse_masses[other]);
    }

    /// What to remember of this contact, among `count` circles.
    pub fn load(&self, count: usize) -> Load {
        Load {
            body: self.body,
            other: self.lasting_name(count),
            impulse: self.impulse,
            shove: self.shove,
            crushed_for: self.crushed_for,
        }
    }

    /// `other` under a number that stays the same when circles are added.
    fn lasting_name(&self, count: usize) -> u32 {
        if (self.other as usize) < count {
            return self.other;
        }
        let wall = WALL_NORMALS.iter().take_while(|&&n| n != self.normal);
        FIRST_WALL + wall.count() as u32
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

/// How far from its centre a circle looks for contacts.
fn reach(body: &Body) -> f64 {
    body.radius + (0.125 * body.radius).min(0.5)
}
