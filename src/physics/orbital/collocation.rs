//! The integrator for few bodies: Gauss–Legendre collocation of order 16 with one shared step.
//! A step's eight nodes are solved side by side, one in each SIMD lane.

use super::encounter::Encounter;
use super::gauss::{self, AT_END, NODES, Weights};
use super::particle::{Merger, Particle, Scratch, mass_share};
use super::solver::{Solver, index_pairs};
use super::track::{Track, two_sum};

use serde::{Deserialize, Serialize};
use wide::f64x8;

/// A pair that needs steps this much shorter than the longest so far is as good as colliding.
const PLUNGE: f64 = 1e-9;
/// An orbit this much shorter than the longest step so far would hold everything up.
const LOCKED: f64 = 1e-4;
const STEP_RANGE: std::ops::RangeInclusive<f64> = 1e-60..=1e20;

/// The bodies at the start of a step, and their accelerations throughout it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Collocation {
    tracks: Vec<Track>,
    /// When the step starts, and what rounding took from that sum.
    start: (f64, f64),
    step: f64,
    longest_step: f64,
    #[serde(skip)]
    scratch: Scratch<Solver>,
}

impl Collocation {
    pub fn new(particles: Vec<Particle>) -> Self {
        Self {
            tracks: particles.into_iter().map(Track::new).collect(),
            start: (0.0, 0.0),
            step: 0.0,
            longest_step: 0.0,
            scratch: Scratch::default(),
        }
    }

    /// When the step ends. The motion is known until then.
    pub fn horizon(&self) -> f64 {
        self.start.0 + (self.start.1 + self.step)
    }

    /// Takes the next step, and returns the work that it took.
    pub fn step(&mut self, g: f64, mergers: &mut Vec<Merger>) -> usize {
        self.finish_step();
        let step = self.plan_step(g, mergers);
        self.guess_pulls(1.0, step);
        self.scratch.0.solve(&mut self.tracks, step, g)
    }

    /// The bodies at `time`, read off the step's polynomial.
    pub fn sample(&self, time: f64) -> impl Iterator<Item = Particle> {
        let elapsed = self.time_into_step(time);
        let weights = Weights::at(elapsed / self.step.max(*STEP_RANGE.start()));
        self.tracks.iter().map(move |track| {
            let mut track = track.clone();
            track.advance(elapsed, self.step, &weights);
            track.particle
        })
    }

    /// The bodies at `time` to the full order of the method, by a step that ends there.
    pub fn land(&self, g: f64, time: f64) -> Vec<Particle> {
        let mut side = self.clone();
        side.guess_pulls(0.0, self.time_into_step(time));
        side.scratch.0.solve(&mut side.tracks, side.step, g);
        side.finish_step();
        side.tracks.iter().map(|track| track.particle).collect()
    }

    pub fn count(&self) -> usize {
        self.tracks.len()
    }

    pub fn is_sound(&self) -> bool {
        let steps = [self.step, self.longest_step];
        (steps.iter()).all(|step| (0.0..=*STEP_RANGE.end()).contains(step))
            && self.start.1.abs() <= self.start.0 * f64::EPSILON
            && self.tracks.len() <= super::FEW
            && self.tracks.iter().all(Track::is_sound)
    }

    fn time_into_step(&self, time: f64) -> f64 {
        (time - self.start.0 - self.start.1).clamp(0.0, self.step)
    }

    fn finish_step(&mut self) {
        for track in &mut self.tracks {
            track.advance(self.step, self.step, &AT_END);
        }
        self.tracks.retain(Track::is_sound);
        self.start = two_sum(self.start.0, self.start.1 + self.step);
    }

    /// Settles contacts and plunges, and returns the longest step that suits every pair.
    fn plan_step(&mut self, g: f64, mergers: &mut Vec<Merger>) -> f64 {
        let plunge_step = self.longest_step * PLUNGE;
        'survey: loop {
            let mut step = *STEP_RANGE.end();
            for (i, j) in index_pairs(self.tracks.len()) {
                let encounter = self.tracks[i].encounter(&self.tracks[j], g);
                let pulls = encounter.strength > 0.0 && self.tracks[i].is_apart(&self.tracks[j]);
                let own_step = match pulls {
                    true => encounter.time_smooth(),
                    false => f64::INFINITY,
                };
                if pulls && self.fuse_if_locked(i, j, &encounter) {
                    continue;
                }
                let plunges = own_step < plunge_step;
                if encounter.touches() || (plunges && self.swing_past(i, j, &encounter).is_err()) {
                    mergers.push(self.merge(i, j));
                    continue 'survey;
                }
                step = step.min(own_step).min(encounter.time_clear());
            }
            self.longest_step = self.longest_step.max(step);
            return step.max(plunge_step * 1e-6).max(*STEP_RANGE.start());
        }
    }

    /// Puts two point masses at their centre of mass, to move as one, if their orbit is too quick or
    /// too small to follow. A triple collision can leave a pair of any tightness behind.
    fn fuse_if_locked(&mut self, i: usize, j: usize, encounter: &Encounter) -> bool {
        let [first, second] = [i, j].map(|index| self.tracks[index].particle.body);
        let conic = encounter.conic();
        let is_locked = encounter.reach == 0.0
            && conic.period().is_some_and(|period| {
                period < self.longest_step * LOCKED
                    || encounter.offset.length() < 1e-12 * first.position.length()
                        && period < 1e3 * encounter.time_smooth()
            });
        let Some(share) = mass_share(second.mass, first.mass).filter(|_| is_locked) else {
            return false;
        };
        self.tracks[i].shift(encounter.offset * share);
        self.tracks[i].particle.body.velocity += encounter.velocity * share;
        let (head, tail) = self.tracks.split_at_mut(j);
        tail[0].join(&head[i]);
        true
    }

    /// Carries an approaching pair past its closest point in closed form. That keeps its energy
    /// and momenta, and skips a moment too short to see.
    fn swing_past(&mut self, i: usize, j: usize, encounter: &Encounter) -> Result<(), Collides> {
        let [first, second] = [i, j].map(|index| self.tracks[index].particle.body.mass);
        let conic = encounter.conic();
        if encounter.offset.dot(encounter.velocity) >= 0.0 {
            return Ok(());
        }
        if conic.periapsis() < encounter.reach {
            return Err(Collides);
        }
        if let Some(((offset, velocity), share)) = conic.mirrored().zip(mass_share(first, second)) {
            for (index, share) in [(i, share - 1.0), (j, share)] {
                let track = &mut self.tracks[index];
                track.shift((offset - encounter.offset) * share);
                track.particle.body.velocity += (velocity - encounter.velocity) * share;
            }
        }
        Ok(())
    }

    fn merge(&mut self, i: usize, j: usize) -> Merger {
        let (merged, merger) = Particle::merge(self.tracks[i].particle, self.tracks[j].particle);
        let (kept, lost) = match merged.id == self.tracks[i].particle.id {
            true => (i, j),
            false => (j, i),
        };
        self.tracks[kept] = Track::new(merged);
        self.tracks.remove(lost);
        merger
    }

    /// Starts the iteration for a new `step` from the last step's polynomial, read from `from` on.
    fn guess_pulls(&mut self, from: f64, step: f64) {
        // Further out the polynomial would be a worse guess than none.
        let ratio = (step / self.step).min(2.0);
        let table = gauss::resampling(f64x8::from_array(NODES) * ratio + from);
        for pull in self.tracks.iter_mut().flat_map(|track| &mut track.pull) {
            *pull = gauss::transform(&table, pull).to_array();
        }
        self.step = step;
    }
}

struct Collides;
