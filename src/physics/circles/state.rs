use glam::DVec2;

use super::thresholds::contact_limit;
use crate::Body;

/// In a [`CachedContact`], the walls have the numbers from here up.
pub const FIRST_WALL: u32 = u32::MAX - 3;

/// The anchor of a circle that has yet to look for neighbours.
pub const NO_ANCHOR: DVec2 = DVec2::MAX;

/// A contact at the end of a step, with the warm start of the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CachedContact {
    pub body: u32,
    /// An older circle, or a wall.
    pub other: u32,
    /// Per substep.
    pub impulse: f32,
    /// The distance by which position correction moved the two apart.
    pub correction: f32,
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
    /// The length of the last substep, as a share of the step.
    pub(super) substep: f64,
    /// The summed change of speed in the last step's bounces in a crowd: a measure of pressure.
    pub(super) bounced: f64,
    /// The number of those bounces.
    pub(super) bounces: u32,
    /// The steps in a row that began with a deep overlap.
    pub(super) crushed_for: u8,
    /// Whether circles that were placed overlapping are still being moved apart.
    pub(super) untangling: bool,
    /// Whether a lossless crowd is in motion, so that impacts alone carry it.
    pub(super) agitated: bool,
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
            contact.other -= u32::from(contact.other > gone && contact.other < FIRST_WALL);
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
        let pressure = (self.substep, self.bounced, self.bounces, self.crushed_for);
        (
            states.collect(),
            contacts.collect(),
            pressure,
            (self.untangling, self.agitated),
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
            substep,
            bounced,
            bounces,
            crushed_for,
            untangling: flags.0,
            agitated: flags.1,
        };
        circles.is_consistent().then_some(circles)
    }

    pub(super) fn is_consistent(&self) -> bool {
        let count = self.bodies.len();
        let is_plausible = |contact: &CachedContact| {
            (contact.body as usize) < count
                && (contact.other < contact.body || contact.other >= FIRST_WALL)
                && (0.0..1e15).contains(&contact.impulse)
                && (0.0..1e9).contains(&contact.correction)
        };
        self.in_contact.len() == count
            && self.anchors.iter().all(|anchor| anchor.is_finite())
            && self.contacts.len() <= contact_limit(count) + 4 * count
            && self.contacts.iter().all(is_plausible)
            && (0.0..=1.0).contains(&self.substep)
            && (0.0..1e30).contains(&self.bounced)
    }
}

/// What the solver remembers of [`Circles`], as plain values: per circle, per contact, and in all.
pub type Memory = (
    Vec<(bool, bool, Option<[f64; 2]>)>,
    Vec<(u32, u32, f32, f32)>,
    (f64, f64, u32, u8),
    (bool, bool),
);
