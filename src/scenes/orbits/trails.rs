use super::world::find;
use crate::physics::orbital::{FEW, Particle, System};
use glam::DVec2;
use std::collections::VecDeque;

/// Where the bodies were at the end of each recent step. Keeping whole moments lets a trail be
/// drawn as seen from whichever body is followed.
#[derive(Clone, Debug, Default)]
pub(super) struct Trails(VecDeque<(u64, Vec<Particle>)>);

impl Trails {
    /// Trails reach back this many steps.
    pub const LENGTH: usize = 330;

    /// Notes the end of `step`. A crowd has no trails: they would hide it.
    pub fn record(&mut self, step: u64, system: &System) {
        while self.0.back().is_some_and(|(last, _)| *last >= step) {
            self.0.pop_back();
        }
        if self.0.back().is_some_and(|(last, _)| last + 1 != step) {
            self.0.clear();
        }
        if self.0.len() == Self::LENGTH {
            self.0.pop_front();
        }
        if system.count() <= FEW {
            self.0.push_back((step, system.particles()));
        }
    }

    /// Where body `id` was before `step`, newest first, measured from the body `frame` if given.
    pub fn behind(&self, step: u64, id: u32, frame: Option<u32>) -> impl Iterator<Item = DVec2> {
        let earlier = self.0.iter().rev().skip_while(move |(at, _)| *at >= step);
        (1..).zip(earlier).map_while(move |(age, (at, particles))| {
            let place = |id| Some(find(particles, id)?.body.position);
            let origin = frame.map_or(Some(DVec2::ZERO), place)?;
            (at + age == step).then_some(place(id)? - origin)
        })
    }
}
