//! Pairs that the others cannot disturb. An integrator follows only the centre of mass, while the
//! two move about it in closed form. So a hard binary holds nobody up, and point masses may pass
//! as close as they like.

use super::encounter::{Encounter, Surroundings};
use crate::orbital::geometry::conic::Conic;
use crate::orbital::gravity::Gravity;
use crate::orbital::lanes::TINY;
use crate::orbital::particle::{Motion, Particle};
use crate::orbital::plain::plain;
use std::ops::Range;

/// A pair is released when it is disturbed this many times more than when it could form.
const HYSTERESIS: f64 = 16.0;
/// A single pass is taken in closed form if it comes this many times closer than the pair is now.
const DEEP_PASS: f64 = 10.0;
/// It starts this far inside the apoapsis, so that ending it late cannot land in the next one.
const INSIDE_APOAPSIS: f64 = 3.0;

/// Two bodies on a Kepler orbit.
#[derive(Clone, Copy, Debug)]
pub struct Binary {
    /// The two, as they were when it formed. The centre of mass goes by the first one's id.
    members: [Particle; 2],
    /// The second about the first, at `since`.
    conic: Conic,
    /// The second's part of the mass.
    share: f64,
    since: f64,
    /// When a single pass is over. Infinite for a pair that stays together.
    pub until: f64,
    /// The strongest tide in which it holds.
    bearable_tide: f64,
}

plain!(Binary {
    members,
    conic,
    share,
    since,
    until,
    bearable_tide
});

/// Decides which pairs are undisturbed.
#[derive(Clone, Copy, Debug)]
pub struct Isolation<'a> {
    pub gravity: &'a Gravity,
    /// The binaries so far. Their centres do not pair up again.
    pub binaries: &'a [Binary],
    /// The part of a pair's own attraction that the others' tide may be, and be left out.
    pub tolerance: f64,
}

impl Isolation<'_> {
    /// A quick test of whether a body and its partner could form a [`Binary`].
    #[inline]
    pub fn is_promising(&self, around: &Surroundings) -> bool {
        around.next_tide < self.tolerance * around.tide && !around.is_near_surface
    }

    /// The binary of `members`, the heavier first, if it is undisturbed throughout its orbit or one
    /// deep pass.
    pub fn pair(
        &self,
        members: [Particle; 2],
        encounter: &Encounter,
        around: &Surroundings,
        time: f64,
    ) -> Option<Binary> {
        let conic = &encounter.conic;
        match conic.apoapsis() {
            Some(size) if around.next_tide < self.tolerable_tide(conic, size) => {
                self.binary(members, encounter, size, time..f64::INFINITY)
            }
            _ => self.pass(members, encounter, time),
        }
    }

    /// The binary of `members` for one deep pass, if they are heading for one.
    pub fn pass(&self, members: [Particle; 2], encounter: &Encounter, time: f64) -> Option<Binary> {
        let conic = &encounter.conic;
        // Most orbits are ruled out cheaply: a deep pass is headed within 45° of the other body.
        let closing = -conic.offset.dot(conic.velocity);
        if closing * closing.abs() <= conic.angular_momentum().length_squared() {
            return None;
        }
        let outermost = conic.apoapsis().unwrap_or(f64::INFINITY) / INSIDE_APOAPSIS;
        let distance = conic.offset.length();
        if !(DEEP_PASS * conic.periapsis()..outermost).contains(&distance) {
            return None;
        }
        let until = time - 2.0 * conic.time_since_periapsis();
        self.binary(members, encounter, distance, time..until)
    }

    fn binary(
        &self,
        members: [Particle; 2],
        encounter: &Encounter,
        size: f64,
        span: Range<f64>,
    ) -> Option<Binary> {
        let is_plain = |body: &Particle| {
            !self.gravity.corrects(body.id) && with_centre(self.binaries, body.id).is_none()
        };
        let conic = encounter.conic;
        let binary = Binary {
            members,
            conic,
            share: members[1].mass / (members[0].mass + members[1].mass),
            since: span.start,
            until: span.end,
            bearable_tide: HYSTERESIS * self.tolerable_tide(&conic, size),
        };
        let misses = conic.periapsis() >= encounter.reach;
        (members.iter().all(is_plain) && misses && binary.is_sound()).then_some(binary)
    }

    fn tolerable_tide(&self, conic: &Conic, size: f64) -> f64 {
        self.tolerance * conic.mu / (size * size * size)
    }
}

impl Binary {
    /// The id that the centre of mass goes by.
    pub fn id(&self) -> u32 {
        self.members[0].id
    }

    /// The one body that stands in for the two when they pair up, relative to the first.
    pub fn centre(&self) -> Particle {
        let [first, second] = self.members;
        Particle {
            id: first.id,
            position: self.conic.offset * self.share,
            velocity: self.conic.velocity * self.share,
            mass: first.mass + second.mass,
            radius: first.radius + second.radius,
        }
    }

    /// How long a single pass takes.
    pub fn duration(&self) -> f64 {
        self.until - self.since
    }

    /// Whether the two must be integrated again, given what surrounds their centre at `time`.
    pub fn is_over(&self, around: &Surroundings, time: f64) -> bool {
        time > self.until || around.tide > self.bearable_tide || around.is_near_surface
    }

    /// The two at `time`, relative to their centre of mass.
    pub fn members_at(&self, time: f64) -> [Particle; 2] {
        let conic = self.conic.after(time - self.since);
        let member = |body: Particle, arm: f64| Particle {
            position: conic.offset * arm,
            velocity: conic.velocity * arm,
            ..body
        };
        [
            member(self.members[0], -self.share),
            member(self.members[1], 1.0 - self.share),
        ]
    }

    /// The two at `time`, given their `centre` then.
    pub fn resolve(&self, centre: &Motion, time: f64) -> [Motion; 2] {
        let members = self.members_at(time);
        let distance = members[0].position.distance(members[1].position);
        let tide = self.conic.mu / (distance * distance * distance + TINY);
        members.map(|member| Motion {
            particle: member.placed_about(&centre.particle),
            acceleration: centre.acceleration - member.position * tide,
        })
    }

    pub fn is_sound(&self) -> bool {
        self.members.iter().all(Particle::is_sound)
            && self.centre().is_sound()
            && self.conic.eccentricity().is_finite()
            && self.conic.mu > 0.0
            && (0.0..=0.5).contains(&self.share)
            && (self.since >= 0.0 && self.until >= self.since)
    }
}

/// Takes the binary whose centre has this `id` out of `binaries`, if it is over.
pub fn release(
    binaries: &mut Vec<Binary>,
    id: u32,
    around: &Surroundings,
    time: f64,
) -> Option<Binary> {
    let is_over = |binary: &Binary| binary.id() == id && binary.is_over(around, time);
    Some(binaries.remove(binaries.iter().position(is_over)?))
}

/// The binary whose centre has this `id`.
pub fn with_centre(binaries: &[Binary], id: u32) -> Option<&Binary> {
    binaries.iter().find(|binary| binary.id() == id)
}
