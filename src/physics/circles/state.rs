use glam::DVec2;

use super::arena::mirror;
use super::thresholds::{THRESHOLDS, contact_limit};
use crate::Body;

/// In a [`CachedContact`], the walls and ramps have the numbers from here up.
pub const FIRST_FIXTURE: u32 = u32::MAX - 0xffff;

/// Turns the place of a wall or a ramp among the fixtures into that number, or back. The walls have
/// the last four, in their order.
pub fn fixture_number(place: u32) -> u32 {
    !(place ^ 3)
}

/// More walls and ramps than a box can have.
const MAX_FIXTURES: usize = 128;

/// The anchor of a circle that has yet to look for neighbours.
pub const NO_ANCHOR: DVec2 = DVec2::MAX;

/// A contact at the end of a step, with the warm start of the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CachedContact {
    pub body: u32,
    /// An older circle, a wall or a ramp.
    pub other: u32,
    /// Per substep.
    pub impulse: f32,
    /// The distance by which position correction moved the two apart.
    pub correction: f32,
}

/// How hard the circles in contact were pressed in the last step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pressure {
    /// The length of the last substep, as a share of the step.
    pub substep: f64,
    /// The summed change of speed in the last step's bounces in a crowd: a measure of pressure.
    pub bounced: f64,
    /// The number of those bounces.
    pub bounces: u32,
    /// The steps in a row that began with a deep overlap.
    pub crushed_for: u8,
    /// Whether circles that were placed overlapping are still being moved apart.
    pub untangling: bool,
    /// Whether a lossless crowd is in motion, so that impacts alone carry it.
    pub agitated: bool,
}

/// Everything about the circles that one step hands to the next.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Circles {
    pub(super) bodies: Vec<Body>,
    /// Per body: whether the contact solver has it.
    pub(super) in_contact: Vec<bool>,
    /// Per body: where it last looked for neighbours, or [`NO_ANCHOR`].
    pub(super) anchors: Vec<DVec2>,
    /// Per body: whether it was put in its place from outside since the last step.
    pub(super) placed: Vec<bool>,
    pub(super) contacts: Vec<CachedContact>,
    pub(super) pressure: Pressure,
}

impl Circles {
    /// The circles, oldest first.
    pub fn bodies(&self) -> &[Body] {
        &self.bodies
    }

    /// Adds a circle.
    pub fn push(&mut self, body: Body) {
        self.bodies.push(body);
        self.in_contact.push(false);
        self.anchors.push(NO_ANCHOR);
        self.placed.push(true);
    }

    /// Replaces a circle.
    pub fn set(&mut self, index: usize, body: Body) {
        let old = std::mem::replace(&mut self.bodies[index], body);
        if old.position != body.position || old.radius != body.radius {
            (self.placed[index], self.anchors[index]) = (true, NO_ANCHOR);
        }
        if old.mass != body.mass {
            // Contacts that still push for the old weight would throw the circles about.
            self.scale_warm_start((body.mass / old.mass).min(1.0));
        }
    }

    /// Takes a circle out. Later ones move up by one.
    pub fn remove(&mut self, index: usize) {
        let gone = index as u32;
        self.contacts.retain(|c| c.body != gone && c.other != gone);
        for contact in &mut self.contacts {
            contact.body -= u32::from(contact.body > gone);
            contact.other -= u32::from(contact.other > gone && contact.other < FIRST_FIXTURE);
        }
        self.bodies.remove(index);
        self.in_contact.remove(index);
        self.anchors.remove(index);
        self.placed.remove(index);
    }

    /// Drops the solver's memory, and treats each circle as newly placed. Call it when circles that
    /// could overlap no longer may.
    pub fn place_anew(&mut self) {
        let bodies = std::mem::take(self).bodies;
        bodies.into_iter().for_each(|body| self.push(body));
    }

    /// Scales the impulses that the next step starts from. Call it when gravity weakens, or
    /// contacts that still push for the old weight will throw a pile into the air.
    pub fn scale_warm_start(&mut self, factor: f64) {
        for contact in &mut self.contacts {
            contact.impulse *= factor as f32;
        }
    }

    /// Whether the contact solver has more of them than it can solve exactly.
    pub(crate) fn is_crowd(&self) -> bool {
        self.pressure.agitated
            || self.in_contact.iter().filter(|&&is_in| is_in).count() > THRESHOLDS.few
    }

    /// Whether circle `index` is known to press on no other.
    pub(crate) fn is_free(&self, index: usize) -> bool {
        !self.in_contact[index] && !self.placed[index]
    }

    /// For changing only their velocities.
    pub(crate) fn bodies_mut(&mut self) -> &mut [Body] {
        &mut self.bodies
    }

    /// Becomes a copy of `other`, in the memory that it already has.
    #[inline(never)]
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.bodies.clone_from(&other.bodies);
        self.in_contact.clone_from(&other.in_contact);
        self.anchors.clone_from(&other.anchors);
        self.placed.clone_from(&other.placed);
        self.contacts.clone_from(&other.contacts);
        self.pressure = other.pressure;
    }

    /// Puts circle `index` where another solver has moved it.
    pub(crate) fn advance(
        &mut self,
        index: usize,
        position: DVec2,
        velocity: DVec2,
        is_in_contact: bool,
    ) {
        (self.bodies[index].position, self.bodies[index].velocity) = (position, velocity);
        (
            self.in_contact[index],
            self.anchors[index],
            self.placed[index],
        ) = (is_in_contact, NO_ANCHOR, false);
    }

    /// Turns y the other way.
    #[inline(never)]
    pub(crate) fn mirror(&mut self) {
        for body in &mut self.bodies {
            mirror(&mut body.position);
            mirror(&mut body.velocity);
        }
    }

    /// Drops what the contact solver knows of them together, when it has had none of them.
    pub(crate) fn forget_contacts(&mut self) {
        self.contacts.clear();
        self.pressure = Pressure::default();
    }

    /// Those at `members`, which rise. `places` has the place of each circle among those.
    #[inline(never)]
    pub(crate) fn part(&self, members: &[u32], places: &[Option<u32>]) -> Self {
        let mut part = Self {
            pressure: self.pressure,
            ..Self::default()
        };
        for (place, &index) in members.iter().enumerate() {
            part.push(self.bodies[index as usize]);
            part.take_circle(place, self, index as usize);
        }
        part.take_contacts(self, &|index| places[index as usize]);
        part
    }

    /// Takes back a `part` that was made of `members`.
    #[inline(never)]
    pub(crate) fn join(&mut self, part: Self, members: &[u32]) {
        for (place, &index) in members.iter().enumerate() {
            self.take_circle(index as usize, &part, place);
        }
        self.take_contacts(&part, &|place| Some(members[place as usize]));
        self.pressure = part.pressure;
    }

    #[inline(never)]
    fn take_circle(&mut self, index: usize, other: &Self, theirs: usize) {
        (self.bodies[index], self.anchors[index]) = (other.bodies[theirs], other.anchors[theirs]);
        (self.in_contact[index], self.placed[index]) =
            (other.in_contact[theirs], other.placed[theirs]);
    }

    #[inline(never)]
    fn take_contacts(&mut self, from: &Self, renumber: &dyn Fn(u32) -> Option<u32>) {
        self.contacts.clear();
        for &contact in &from.contacts {
            let is_fixed = contact.other >= FIRST_FIXTURE;
            let other = if is_fixed {
                Some(contact.other)
            } else {
                renumber(contact.other)
            };
            if let Some((body, other)) = renumber(contact.body).zip(other) {
                self.contacts.push(CachedContact {
                    body,
                    other,
                    ..contact
                });
            }
        }
    }

    /// The bytes that a copy takes.
    pub fn bytes(&self) -> usize {
        let each = size_of::<(Body, DVec2)>() + 2;
        each * self.bodies.len() + size_of_val(&*self.contacts)
    }

    /// What the solver remembers, to be saved.
    pub fn memory(&self) -> Memory {
        let states = self.in_contact.iter().zip(&self.placed).zip(&self.anchors);
        let states = states.map(|((&in_contact, &placed), &anchor)| {
            (
                in_contact,
                placed,
                (anchor != NO_ANCHOR).then_some(anchor.into()),
            )
        });
        let contacts = self
            .contacts
            .iter()
            .map(|c| (c.body, c.other, c.impulse, c.correction));
        let own = self.pressure;
        let pressure = (own.substep, own.bounced, own.bounces, own.crushed_for);
        (
            states.collect(),
            contacts.collect(),
            pressure,
            (own.untangling, own.agitated),
        )
    }

    /// These circles with a saved `memory`, if that is safe to run. It may hold anything.
    pub fn with_memory(&self, (states, contacts, pressure, flags): Memory) -> Option<Self> {
        let (substep, bounced, bounces, crushed_for) = pressure;
        let cached = |(body, other, impulse, correction)| CachedContact {
            body,
            other,
            impulse,
            correction,
        };
        let circles = Self {
            bodies: self.bodies.clone(),
            in_contact: states.iter().map(|state| state.0).collect(),
            placed: states.iter().map(|state| state.1).collect(),
            anchors: states
                .iter()
                .map(|state| state.2.map_or(NO_ANCHOR, DVec2::from))
                .collect(),
            contacts: contacts.into_iter().map(cached).collect(),
            pressure: Pressure {
                substep,
                bounced,
                bounces,
                crushed_for,
                untangling: flags.0,
                agitated: flags.1,
            },
        };
        circles.is_consistent().then_some(circles)
    }

    pub(super) fn is_consistent(&self) -> bool {
        let count = self.bodies.len();
        let is_plausible = |contact: &CachedContact| {
            (contact.body as usize) < count
                && (contact.other < contact.body || contact.other >= FIRST_FIXTURE)
                && (0.0..1e15).contains(&contact.impulse)
                && (0.0..1e9).contains(&contact.correction)
        };
        self.in_contact.len() == count
            && self.anchors.iter().all(|anchor| anchor.is_finite())
            && self.contacts.len() <= contact_limit(count) + MAX_FIXTURES * count
            && self.contacts.iter().all(is_plausible)
            && (0.0..=1.0).contains(&self.pressure.substep)
            && (0.0..1e30).contains(&self.pressure.bounced)
    }
}

/// What the solver remembers of [`Circles`], as plain values: per circle, per contact, and in all.
pub type Memory = (
    Vec<(bool, bool, Option<[f64; 2]>)>,
    Vec<(u32, u32, f32, f32)>,
    (f64, f64, u32, u8),
    (bool, bool),
);
