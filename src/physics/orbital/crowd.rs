//! The integrator for many bodies: each takes steps of its own, so that one tight orbit does not
//! hold up the rest. Steps are powers of two, which makes bodies fall due together, in blocks.

use super::encounter::Encounter;
use super::field::{Field, Reading, find_sources};
use super::hermite::Walker;
use super::particle::{Merger, Particle, Scratch};
use crate::physics::{Body, median};
use glam::DVec2;
use serde::{Deserialize, Serialize};

/// A block is worked off in slices of about this many interactions.
const SLICE: usize = 50_000;

/// Bodies that each keep their own time.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Crowd {
    walkers: Vec<Walker>,
    /// Added to squared distances.
    softening: f64,
    #[serde(skip)]
    scratch: Scratch<Agenda>,
}

/// Who is next, and the unfinished work on them.
#[derive(Debug, Default)]
struct Agenda {
    /// Every walker, shortest step first. Those that are due are always at the front.
    queue: Vec<usize>,
    sources: Vec<usize>,
    has_radii: bool,
    field: Field,
    /// One for each due walker so far. Nobody moves until all are in.
    readings: Vec<(Reading, f64)>,
    contacts: Vec<(usize, usize)>,
}

impl Crowd {
    pub fn new(particles: Vec<Particle>) -> Self {
        let grain = softening_length(&particles);
        let sources = find_sources(&particles);
        let walker = |(particle, is_source)| Walker::new(particle, 0.0, is_source);
        Self {
            walkers: particles.into_iter().zip(sources).map(walker).collect(),
            softening: (grain * grain).max(1e-60),
            scratch: Scratch::default(),
        }
    }

    /// When the next block is due. The motion is known until then.
    pub fn horizon(&self) -> f64 {
        match self.scratch.0.queue.first() {
            Some(&next) => self.walkers[next].due(),
            None => (self.walkers.iter().map(Walker::due)).fold(f64::INFINITY, f64::min),
        }
    }

    /// Does a slice of the next block. The slice that finishes it returns the work of the whole
    /// block, and the others zero, so that the count is the same for a clone that starts it again.
    pub fn step(&mut self, g: f64, mergers: &mut Vec<Merger>) -> usize {
        if self.scratch.0.queue.is_empty() {
            self.scratch.0 = Agenda::new(&self.walkers);
        }
        let time = self.horizon();
        let (walkers, agenda) = (&self.walkers, &mut self.scratch.0);
        if agenda.readings.is_empty() {
            agenda.field.predict(walkers, &agenda.sources, g, time);
        }
        let cost = agenda.sources.len() * if agenda.has_radii { 4 } else { 1 } + 12;
        let pause_at = agenda.readings.len() + SLICE / cost + 1;
        while let Some(&index) = agenda.queue.get(agenda.readings.len())
            && walkers[index].due() == time
        {
            if agenda.readings.len() == pause_at {
                return 0;
            }
            let reading = agenda.field.read(&walkers[index], g, self.softening);
            let time_clear = agenda.look_out(walkers, index, g);
            agenda.readings.push((reading, time_clear));
        }
        let work = agenda.sources.len() + agenda.readings.len() * cost;
        self.finish_block(time, mergers);
        work
    }

    /// The bodies at `time`.
    pub fn sample(&self, time: f64) -> impl Iterator<Item = Particle> {
        self.walkers.iter().map(move |walker| walker.sample(time))
    }

    pub fn count(&self) -> usize {
        self.walkers.len()
    }

    pub fn is_sound(&self) -> bool {
        let horizon = self.horizon();
        let is_sound = |walker: &Walker| walker.is_sound() && walker.time <= horizon;
        (1e-60..1e140).contains(&self.softening) && self.walkers.iter().all(is_sound)
    }

    fn finish_block(&mut self, time: f64, mergers: &mut Vec<Merger>) {
        let (walkers, agenda) = (&mut self.walkers, &mut self.scratch.0);
        let pace = pace(walkers.len() * agenda.sources.len());
        let due = &mut agenda.queue[..agenda.readings.len()];
        let mut is_routine = agenda.contacts.is_empty();
        for (&index, (reading, time_clear)) in due.iter().zip(agenda.readings.drain(..)) {
            let walker = &mut walkers[index];
            // A body that has just warmed up may belong anywhere in the queue.
            is_routine &= walker.warm_ups == 0;
            walker.correct(reading.pull);
            let timescale = walker.timescale(reading.passing, reading.tide);
            walker.schedule(time_clear.min(pace * timescale));
            is_routine &= walker.is_sound();
        }
        due.sort_unstable_by_key(|&index| walkers[index].step.to_bits());
        if !is_routine {
            let contacts = std::mem::take(agenda).contacts;
            self.merge(contacts, time, mergers);
            self.walkers.retain(Walker::is_sound);
        }
    }

    fn merge(&mut self, mut contacts: Vec<(usize, usize)>, time: f64, mergers: &mut Vec<Merger>) {
        // The queue's order among equals is not saved, so it must not decide who merges first.
        contacts.sort_unstable();
        let mut gone = vec![false; self.walkers.len()];
        for (i, j) in contacts {
            if gone[i] || gone[j] {
                continue;
            }
            let [older, newer] = [i, j].map(|index| self.walkers[index].sample(time));
            let (merged, merger) = Particle::merge(older, newer);
            let (kept, lost) = if merged.id == older.id {
                (i, j)
            } else {
                (j, i)
            };
            self.walkers[kept] = Walker::new(merged, time, true);
            gone[lost] = true;
            mergers.push(merger);
        }
        let mut gone = gone.into_iter();
        self.walkers.retain(|_| gone.next() == Some(false));
    }
}

impl Agenda {
    fn new(walkers: &[Walker]) -> Self {
        let mut queue: Vec<usize> = (0..walkers.len()).collect();
        let sources = queue.iter().copied().filter(|&i| walkers[i].is_source);
        let sources = sources.collect();
        queue.sort_unstable_by_key(|&i| (walkers[i].due().to_bits(), walkers[i].step.to_bits()));
        Self {
            queue,
            sources,
            has_radii: walkers.iter().any(|w| w.particle.body.radius > 0.0),
            ..Self::default()
        }
    }

    /// Notes what a walker touches at the end of its step, and returns how long it stays clear of
    /// everything else.
    fn look_out(&mut self, walkers: &[Walker], index: usize, g: f64) -> f64 {
        let mut time_clear = f64::INFINITY;
        if !self.has_radii {
            return time_clear;
        }
        let time = walkers[index].due();
        let body = walkers[index].sample(time).body;
        for &other in self.sources.iter().filter(|&&other| other != index) {
            let encounter = Encounter::between(&body, &walkers[other].sample(time).body, g);
            if encounter.touches() {
                self.contacts.push((index.min(other), index.max(other)));
                // One at a time, or a heap of n bodies would list n² contacts.
                return time_clear.min(walkers[index].step);
            }
            time_clear = time_clear.min(encounter.time_clear());
        }
        time_clear
    }
}

/// A step, in units of the time in which a body's pull changes. Light work buys finer steps.
fn pace(interactions: usize) -> f64 {
    if interactions <= 50_000 { 0.06 } else { 0.3 }
}

/// A length too short to matter to any orbit, which lets point masses pass head-on. Among equals
/// it is half a percent of the miss that turns a body by a right angle; that keeps the binaries which
/// a dense cluster forms from tightening until they take all the time.
fn softening_length(particles: &[Particle]) -> f64 {
    // Medians, because stray and giant bodies must not sway it.
    let median = |measure: &dyn Fn(&Body) -> f64| {
        median(particles.iter().map(|p| measure(&p.body)).collect()).unwrap_or(0.0)
    };
    let centre = DVec2::new(median(&|b| b.position.x), median(&|b| b.position.y));
    let total_mass: f64 = particles.iter().map(|p| p.body.mass.abs()).sum();
    let share = median(&|body| body.mass.abs()) / total_mass;
    median(&|body| body.position.distance(centre)) * (0.005 * share).max(2e-7)
}
