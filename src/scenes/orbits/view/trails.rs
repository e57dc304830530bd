//! Where the featured bodies have been, from the run's rows. Whole moments are kept, so that they can
//! be drawn as seen from whichever body is followed.

use super::reference::{Basis, Reference};
use crate::physics::orbital::{Particle, find};
use crate::runtime::run::{Pages, Run};
use crate::scenes::orbits::model::{Leap, Places, World};
use glam::DVec3;

/// The moments behind the one that is shown.
#[derive(Clone, Copy)]
pub struct Trails<'a> {
    rows: &'a Pages<Places>,
    step: u64,
    leap: &'a Leap,
}

/// One of them, with where the reference was.
pub struct Footprints<'a> {
    basis: Basis,
    bodies: &'a [Particle],
    /// Who did not get to the next moment by a step.
    leap: &'a Leap,
}

impl<'a> Trails<'a> {
    /// Trails reach back this many steps. In a frame of their own they are the picture, and reach
    /// further as long as the places of all bodies together stay this few.
    pub const LENGTH: usize = 330;
    pub const LONGEST: usize = 2400;
    const MOST_PLACES: usize = 24_000;

    pub fn of(run: &'a Run<World>) -> Self {
        Self {
            rows: run.rows(),
            step: run.step_shown(),
            leap: run.model().leap(),
        }
    }

    /// Up to `count` moments, newest first, as far back as `reference` has moved without a leap.
    pub fn behind(self, reference: Reference, count: usize) -> Vec<Footprints<'a>> {
        let (mut moments, mut leap) = (Vec::new(), self.leap);
        let earlier = (0..self.step).rev().map_while(|step| self.rows.get(step));
        for row in earlier.take(count) {
            let (bodies, most) = (&*row.bodies, Self::MOST_PLACES / row.bodies.len().max(1));
            let basis = reference.basis(|id| find(bodies, id).filter(|_| !leap.has(id)).copied());
            let Some(basis) = basis.filter(|_| moments.len() < most.max(Self::LENGTH)) else {
                break;
            };
            moments.push(Footprints {
                basis,
                bodies,
                leap,
            });
            leap = &row.leap;
        }
        moments
    }
}

impl Footprints<'_> {
    /// Where the body `id` was as the reference measured it, if its path goes on from there.
    pub fn of(&self, id: u32) -> Option<DVec3> {
        let body = find(self.bodies, id).filter(|_| !self.leap.has(id))?;
        Some(self.basis.measure(body.position))
    }
}
