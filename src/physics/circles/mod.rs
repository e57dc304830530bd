//! Hard circles in a box: collisions, resting contacts and their energy.
//!
//! Impacts are resolved one at a time, at the moment they happen, which is exact. A pile would need
//! infinitely many of those, so contacts that have all but stopped bouncing are solved together as
//! supports. `rest` draws the line between the two, contact by contact.
//!
//! The parts below take one slice as their unit of time. A frame is one slice, except in a crush
//! or under strong gravity.

mod arena;
mod contact;
mod contacts;
mod event;
mod flight;
mod grid;
mod path;
mod rest;
mod support;

use serde::{Deserialize, Serialize};

use super::Body;
pub use arena::Arena;
use contact::Load;
use contacts::Contacts;
use flight::Flight;
use support::Support;

const MAX_HALVINGS: u8 = 3;
/// What a circle gains in a slice is also how far it can sink into another before it is caught.
const MAX_SLICE_GRAVITY: f64 = 0.35;

/// Everything about the circles that one step hands to the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Circles {
    bodies: Vec<Body>,
    /// Per body: whether it is pressed against other circles.
    jammed: Vec<bool>,
    /// What each support carried, in order of `Load::body`. The next step starts from these.
    loads: Vec<Load>,
    /// How often the frame is halved into slices.
    halvings: u8,
}

impl Circles {
    /// The circles, oldest first.
    pub fn bodies(&self) -> &[Body] {
        &self.bodies
    }

    /// The circles, to be changed from outside.
    pub fn bodies_mut(&mut self) -> &mut [Body] {
        &mut self.bodies
    }

    /// Adds a circle.
    pub fn push(&mut self, body: Body) {
        self.bodies.push(body);
        self.jammed.push(false);
    }

    /// Takes a circle out. Later ones move up by one.
    pub fn remove(&mut self, index: usize) {
        self.loads.retain_mut(|load| load.outlives(index as u32));
        self.jammed.remove(index);
        self.bodies.remove(index);
    }

    /// Scales the forces that the next step starts from. Call it when gravity weakens, or supports
    /// that still push for the old weight will throw a pile into the air.
    pub fn scale_loads(&mut self, factor: f64) {
        for load in &mut self.loads {
            load.scale(factor);
        }
    }

    /// The bytes that a copy takes.
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.bodies) + size_of_val(&*self.jammed) + size_of_val(&*self.loads)
    }

    /// Whether what the solver remembers fits the bodies. Decoded circles need not.
    pub fn is_consistent(&self) -> bool {
        self.halvings <= MAX_HALVINGS
            && self.jammed.len() == self.bodies.len()
            && self.loads.iter().all(Load::is_plausible)
    }

    /// Expresses speeds and loads in a unit of time that is `factor` times as long.
    fn rescale_time(&mut self, factor: f64) {
        if factor == 1.0 {
            return;
        }
        for body in &mut self.bodies {
            body.velocity *= factor;
        }
        self.scale_loads(factor * factor);
    }
}

/// Working memory for stepping [`Circles`]. What it holds never affects a result.
#[derive(Default)]
pub struct Solver {
    contacts: Contacts,
    support: Support,
    flight: Flight,
}

impl Solver {
    /// Advances one frame. Returns the energy that collisions and supports took.
    pub fn step(&mut self, circles: &mut Circles, arena: &Arena) -> f64 {
        while arena.gravity > MAX_SLICE_GRAVITY * f64::from(1 << (2 * circles.halvings)) {
            circles.halvings += 1;
        }
        // Scaling by a power of two loses no bits.
        let slices = 1 << circles.halvings;
        let slice = 1.0 / f64::from(slices);
        let gravity = arena.gravity * slice * slice;
        let arena = Arena { gravity, ..*arena };
        circles.rescale_time(slice);
        let lost: f64 = (0..slices).map(|_| self.slice(circles, &arena)).sum();
        circles.rescale_time(1.0 / slice);
        circles.halvings = self.next_halvings(circles);
        lost / (slice * slice)
    }

    fn slice(&mut self, circles: &mut Circles, arena: &Arena) -> f64 {
        let before = arena.energy(&circles.bodies);
        self.contacts.find(circles, arena);
        self.contacts.separate(&mut circles.bodies, arena);
        self.support.carry(&mut self.contacts, circles, arena);
        let absorbed = before - arena.energy(&circles.bodies);
        absorbed + self.flight.fly(circles, arena)
    }

    /// Shorter slices make supports stiffer, and leave more of a crush to them instead of to
    /// impacts, which cost far more.
    fn next_halvings(&self, circles: &Circles) -> u8 {
        let crush = self.flight.jammed_impacts as f64 / (circles.bodies.len() + 300) as f64;
        let strain = self.support.strain;
        if crush > 0.3 || strain > 3.0 {
            (circles.halvings + 1 + u8::from(crush > 2.0)).min(MAX_HALVINGS)
        } else if crush < 0.03 && strain < 0.6 {
            circles.halvings.saturating_sub(1)
        } else {
            circles.halvings
        }
    }
}
