//! The integrator for few massive bodies: Gauss–Legendre collocation of order 16, with one shared
//! step. A step's eight nodes are solved side by side, one in each SIMD lane.
//!
//! Each step surveys the pairs, settles contacts and binaries, predicts the accelerations from the
//! last step's polynomial, and iterates them.

mod gauss;
mod iteration;
mod survey;
mod track;

use super::binary::{self, Binary, Isolation};
use super::scratch::Scratch;
use crate::orbital::gravity::Gravity;
use crate::orbital::merger::Merger;
use crate::orbital::particle::{Motion, Particle};
use crate::orbital::plain::plain;
use crate::order::clamp;
use gauss::{NODES, Weights};
use iteration::Iteration;
use survey::Survey;
use track::{Track, two_sum};
use wide::f64x8;

/// A tide under this part of a pair's own attraction is lost in the error of a step.
const ISOLATION: f64 = 1e-14;
const STEP_RANGE: std::ops::RangeInclusive<f64> = 1e-60..=1e20;
/// No step is shorter than this part of the time so far, so that no singularity stops the clock.
const CLOCK_RESOLUTION: f64 = 1e-20;
/// The end of a pass is overshot by this part of its time, so that the clock can tell it is over.
const OVERSHOOT: f64 = 1e-15;
/// Beyond this many of its own lengths, a step's polynomial is a worse guess than none.
const MAX_EXTRAPOLATION: f64 = 2.0;

/// The bodies at the start of a step, and their accelerations throughout it.
#[derive(Clone, Debug)]
pub struct Collocation {
    tracks: Vec<Track>,
    /// Each is one track.
    pub binaries: Vec<Binary>,
    /// When the step starts.
    start: f64,
    /// What rounding took from that sum.
    start_residue: f64,
    step: f64,
    survey: Scratch<Survey>,
    iteration: Scratch<Iteration>,
}

plain!(Collocation { tracks, binaries, start, start_residue, step; survey, iteration });

impl Collocation {
    pub fn new(particles: Vec<Particle>) -> Self {
        Self {
            tracks: particles.into_iter().map(Track::new).collect(),
            binaries: Vec::new(),
            start: 0.0,
            start_residue: 0.0,
            step: 0.0,
            survey: Scratch::default(),
            iteration: Scratch::default(),
        }
    }

    /// When the step ends. The motion is known until then.
    pub fn horizon(&self) -> f64 {
        self.start + (self.start_residue + self.step)
    }

    /// Takes the next step, and returns the work that it took.
    pub fn step(&mut self, gravity: &Gravity, mergers: &mut Vec<Merger>) -> usize {
        self.finish_step();
        self.survey(gravity);
        let collapse =
            (self.survey.0.surroundings.iter()).find_map(|around| around.collapse(self.start));
        while self.release_binary() || self.merge(collapse, mergers) {
            self.survey(gravity);
        }
        if self.form_binary(gravity) {
            self.survey(gravity);
        }
        let time = self.start;
        let passes =
            (self.binaries.iter()).map(|binary| binary.until - time + OVERSHOOT * binary.until);
        let step = (passes.fold(self.survey.0.step, f64::min))
            .min(*STEP_RANGE.end())
            .max(CLOCK_RESOLUTION * time)
            .max(*STEP_RANGE.start());
        debug_assert!(
            self.start_residue + step > self.start_residue,
            "a step is lost in rounding"
        );
        self.solve(1.0, step, gravity)
    }

    /// The bodies and their accelerations at `time`, read off the step's polynomial.
    pub fn sample(&self, time: f64) -> impl Iterator<Item = Motion> {
        let elapsed = self.time_into_step(time);
        let part = elapsed / self.step.max(*STEP_RANGE.start());
        let (weights, basis) = (Weights::at(part), gauss::basis_at(part));
        self.tracks.iter().map(move |track| Motion {
            particle: track.after(elapsed, self.step, &weights).0,
            acceleration: track.weigh(&basis),
        })
    }

    /// A copy whose step ends at `time`, where it then has the full order of the method.
    pub fn landed(&self, gravity: &Gravity, time: f64) -> Self {
        let mut copy = self.clone();
        copy.survey(gravity);
        copy.solve(0.0, self.time_into_step(time), gravity);
        copy.finish_step();
        copy.step = 0.0;
        copy
    }

    pub fn count(&self) -> usize {
        self.tracks.len()
    }

    pub fn is_sound(&self) -> bool {
        (0.0..=*STEP_RANGE.end()).contains(&self.step)
            && self.start_residue.abs() <= self.start * f64::EPSILON
            && self.tracks.iter().all(Track::is_sound)
    }

    fn time_into_step(&self, time: f64) -> f64 {
        clamp(time - self.start - self.start_residue, 0.0, self.step)
    }

    fn finish_step(&mut self) {
        for track in &mut self.tracks {
            track.finish(self.step);
        }
        (self.start, self.start_residue) = two_sum(self.start, self.start_residue + self.step);
    }

    /// Finds the accelerations throughout a new `step`, starting from the last step's polynomial,
    /// read from the part `from` of it on.
    fn solve(&mut self, from: f64, step: f64, gravity: &Gravity) -> usize {
        let ratio = (step / self.step).min(MAX_EXTRAPOLATION);
        let table = gauss::resampling(f64x8::from_array(NODES) * ratio + from);
        for axis in self
            .tracks
            .iter_mut()
            .flat_map(|track| &mut track.acceleration)
        {
            *axis = gauss::transform(&table, axis).to_array();
        }
        self.step = step;
        let work = (self.iteration.0).solve(&mut self.tracks, &self.survey.0, step, gravity);
        self.tracks.retain(Track::is_sound);
        work
    }

    fn survey(&mut self, gravity: &Gravity) {
        self.survey.0.take(&self.tracks, gravity.g);
    }

    fn release_binary(&mut self) -> bool {
        let time = self.start;
        for (index, around) in self.survey.0.surroundings.iter().enumerate() {
            let centre = &self.tracks[index];
            if let Some(binary) =
                binary::release(&mut self.binaries, centre.particle.id, around, time)
            {
                let [first, second] = binary.members_at(time).map(|member| centre.beside(member));
                self.tracks[index] = first;
                self.tracks.push(second);
                return true;
            }
        }
        false
    }

    /// Joins two bodies that touch, or two points whose tide is that of a `collapse`.
    fn merge(&mut self, collapse: Option<f64>, mergers: &mut Vec<Merger>) -> bool {
        let survey = &self.survey.0;
        let is_point = |index: usize| {
            let Particle { id, radius, .. } = self.tracks[index].particle;
            radius == 0.0 && binary::with_centre(&self.binaries, id).is_none()
        };
        let collapsing = collapse.and_then(|tide| {
            let mut close = survey.pairs.iter().filter(|pair| pair.tide > tide);
            close.find_map(|pair| Some(pair.indices).filter(|&[i, j]| is_point(i) && is_point(j)))
        });
        let Some([i, j]) = survey.contact.or(collapsing) else {
            return false;
        };
        let merger = Merger::of(self.tracks[i].particle, self.tracks[j].particle, self.start);
        self.tracks[i] = Track::new(merger.merged);
        self.tracks.remove(j);
        mergers.push(merger);
        true
    }

    fn form_binary(&mut self, gravity: &Gravity) -> bool {
        let isolation = Isolation {
            gravity,
            binaries: &self.binaries,
            tolerance: ISOLATION,
        };
        let surroundings = &self.survey.0.surroundings;
        let found = surroundings.iter().enumerate().find_map(|(index, around)| {
            if !isolation.is_promising(around) {
                return None;
            }
            let [first, second] = [index, around.partner].map(|index| &self.tracks[index]);
            let members = [first.particle, second.particle];
            let encounter = first.encounter(second, gravity.g);
            let binary = isolation.pair(members, &encounter, around, self.start)?;
            Some((index, around.partner, binary))
        });
        let Some((index, partner, binary)) = found else {
            return false;
        };
        self.tracks[index] = self.tracks[index].beside(binary.centre());
        self.tracks.remove(partner);
        self.binaries.push(binary);
        true
    }
}
