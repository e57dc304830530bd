use super::reference::{Basis, Reference};
use crate::physics::orbital::{Particle, find};
use std::collections::{HashSet, VecDeque};

/// Where the featured bodies were at the end of each recent step. Unlike a [`Trail`] for each, whole
/// moments can be drawn as seen from whichever body is followed.
///
/// [`Trail`]: crate::view::Trail
#[derive(Clone, Debug, Default)]
pub(crate) struct Trails(VecDeque<(u64, Vec<Particle>)>);

impl Trails {
    /// Trails reach back this many steps. In a frame of their own they are the picture, and reach
    /// further as long as the places of all bodies together stay this few.
    pub const LENGTH: usize = 330;
    pub const LONGEST: usize = 2400;
    const MOST_PLACES: usize = 24_000;

    /// Notes the end of `step`.
    pub fn record(&mut self, step: u64, particles: Vec<Particle>) {
        while self.0.back().is_some_and(|(last, _)| *last >= step) {
            self.0.pop_back();
        }
        if self.0.back().is_some_and(|(last, _)| last + 1 != step) {
            self.0.clear();
        }
        let most = (Self::MOST_PLACES / particles.len().max(1)).clamp(Self::LENGTH, Self::LONGEST);
        while self.0.len() >= most {
            self.0.pop_front();
        }
        self.0.push_back((step, particles));
    }

    /// Forgets where the bodies with these `ids` have been.
    pub fn forget(&mut self, ids: &HashSet<u32>) {
        for (_, particles) in &mut self.0 {
            particles.retain(|body| !ids.contains(&body.id));
        }
    }

    /// Up to `count` of the moments before `step`, newest first, each with where `reference` was.
    pub fn behind(
        &self,
        step: u64,
        reference: Reference,
        count: usize,
    ) -> Vec<(Basis, &[Particle])> {
        let earlier = self.0.iter().rev().skip_while(move |(at, _)| *at >= step);
        let moments = (1..)
            .zip(earlier.take(count))
            .map_while(|(age, (at, particles))| {
                let basis = reference.basis(|id| find(particles, id).copied())?;
                (at + age == step).then_some((basis, &particles[..]))
            });
        moments.collect()
    }
}
