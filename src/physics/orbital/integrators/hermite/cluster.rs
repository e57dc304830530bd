//! Many massive bodies, each on its own step.

use super::agenda::Agenda;
use super::body::HermiteBody;
use super::field::Field;
use super::reading::{Reading, StepRule};
use crate::orbital::gravity::Gravity;
use crate::orbital::integrators::binary::{self, Binary, Isolation};
use crate::orbital::integrators::encounter::Encounter;
use crate::orbital::integrators::scratch::Scratch;
use crate::orbital::merger::Merger;
use crate::orbital::particle::{Motion, Particle};
use crate::orbital::plain::plain;
use crate::order::sort_by;

const STEP_RULE: StepRule = StepRule {
    turn: 0.08,
    passing: 0.2,
    misprediction: 1e-4,
};
/// A pair moves in closed form while the others' tide is under this part of its own attraction.
const ISOLATION: f64 = 1e-6;
/// A block is worked off in slices of about this many interactions.
const SLICE: usize = 50_000;
/// What a body's step costs besides its interactions, and what predicting it costs.
const STEP_WORK: usize = 20;
const PREDICTION_WORK: usize = 3;

/// Massive bodies that each keep their own time.
#[derive(Clone, Debug)]
pub struct Cluster {
    bodies: Vec<HermiteBody>,
    /// Each is one of `bodies`.
    pub binaries: Vec<Binary>,
    block: Scratch<Block>,
}

plain!(Cluster { bodies, binaries; block });

/// Who is next, and the unfinished work on them.
#[derive(Debug, Default)]
struct Block {
    agenda: Agenda,
    field: Field,
    /// One for each due body so far. Nobody moves until all are in.
    readings: Vec<Reading>,
}

/// What is to become of the body at some index, once its block is done.
#[derive(Clone, Copy)]
enum Change {
    Release(Binary),
    Merge(usize),
    Pair(usize, Binary),
}

impl Cluster {
    pub fn new(particles: Vec<Particle>) -> Self {
        let start = |particle| HermiteBody::new(particle, 0.0);
        Self {
            bodies: particles.into_iter().map(start).collect(),
            binaries: Vec::new(),
            block: Scratch::default(),
        }
    }

    /// When the next block is due. The motion is known until then.
    pub fn horizon(&self) -> f64 {
        match self.block.0.agenda.next() {
            Some((due, _)) => due,
            None => (self.bodies.iter()).fold(f64::INFINITY, |soonest, body| soonest.min(body.due)),
        }
    }

    /// Does a slice of the next block. The slice that finishes it returns the work of the whole
    /// block, and the others zero, so that the count is the same for a clone that starts it again.
    pub fn step(&mut self, gravity: &Gravity, mergers: &mut Vec<Merger>) -> usize {
        let Block {
            agenda,
            field,
            readings,
        } = &mut self.block.0;
        if agenda.next().is_none() {
            *agenda = Agenda::of(self.bodies.iter().map(|body| body.due).enumerate());
        }
        let Some((time, due)) = agenda.next() else {
            return 0;
        };
        if readings.is_empty() {
            field.sources.clear();
            (field.sources).extend(self.bodies.iter().map(|body| body.predict(time)));
            field.arrange(gravity);
        }
        let cost = self.bodies.len() + STEP_WORK;
        let slice = due[readings.len()..].iter().take(SLICE / cost + 1);
        readings
            .extend(slice.map(|&index| field.read(&field.sources[index], Some(index), gravity)));
        if readings.len() < due.len() {
            return 0;
        }
        let work = due.len() * cost + self.bodies.len() * PREDICTION_WORK;
        self.finish_block(time, gravity, mergers);
        work
    }

    /// The bodies at `time`.
    pub fn sample(&self, time: f64) -> impl Iterator<Item = Motion> {
        self.bodies.iter().map(move |body| body.predict(time))
    }

    pub fn count(&self) -> usize {
        self.bodies.len()
    }

    pub fn is_sound(&self) -> bool {
        self.bodies.iter().all(HermiteBody::is_sound)
    }

    fn finish_block(&mut self, time: f64, gravity: &Gravity, mergers: &mut Vec<Merger>) {
        let mut block = std::mem::take(&mut self.block.0);
        let due = block.agenda.take(usize::MAX);
        let mut is_routine = true;
        for (&index, reading) in due.iter().zip(&block.readings) {
            let body = &mut self.bodies[index];
            let pass = binary::with_centre(&self.binaries, body.particle.id).map(Binary::duration);
            let longest = 0.5 * pass.unwrap_or(f64::INFINITY);
            body.step(reading, &block.field.sources[index], &STEP_RULE, longest);
            is_routine &= body.is_sound();
            block.agenda.book(index, body.due.max(time));
        }
        let collapse = (due.iter().zip(&block.readings))
            .find_map(|(&heart, reading)| Some((heart, reading.surroundings.collapse(time)?)));
        let mut changes = Vec::new();
        for (&index, reading) in due.iter().zip(&block.readings) {
            let change = collapse
                .and_then(|(heart, tide)| self.join_collapse(index, heart, tide, gravity.g))
                .or_else(|| self.change(index, reading, time, gravity));
            changes.extend(change.map(|change| (index, change)));
        }
        if !(is_routine && changes.is_empty()) {
            // The order within a block is not saved, so it must not decide what happens first.
            sort_by(&mut changes, |(index, _)| *index as f64);
            self.apply(&changes, time, mergers);
            block.agenda = Agenda::default();
        }
        block.readings.clear();
        self.block.0 = block;
    }

    /// A point merges with the one at the `heart` of a collapse, if their tide is that strong.
    fn join_collapse(&self, index: usize, heart: usize, tide: f64, g: f64) -> Option<Change> {
        let [body, other] = [index, heart].map(|index| &self.bodies[index].particle);
        let encounter = Encounter::between(body, other, g);
        let distance = encounter.conic.offset.length();
        let is_point =
            encounter.reach == 0.0 && binary::with_centre(&self.binaries, body.id).is_none();
        (is_point && encounter.strength > tide * distance * distance * distance)
            .then_some(Change::Merge(heart))
    }

    fn change(
        &self,
        index: usize,
        reading: &Reading,
        time: f64,
        gravity: &Gravity,
    ) -> Option<Change> {
        let (body, around) = (&self.bodies[index], &reading.surroundings);
        if let Some(binary) = binary::with_centre(&self.binaries, body.particle.id) {
            return (binary.is_over(around, time)).then_some(Change::Release(*binary));
        }
        if let Some(other) = reading.contact {
            return Some(Change::Merge(other));
        }
        let isolation = Isolation {
            gravity,
            binaries: &self.binaries,
            tolerance: ISOLATION,
        };
        if !(isolation.is_promising(around) && body.has_stepped()) {
            return None;
        }
        let members = [
            body.particle,
            self.bodies[around.partner].predict(time).particle,
        ];
        let encounter = Encounter::between(&members[0], &members[1], gravity.g);
        let binary = isolation.pair(members, &encounter, around, time)?;
        Some(Change::Pair(around.partner, binary))
    }

    fn apply(&mut self, changes: &[(usize, Change)], time: f64, mergers: &mut Vec<Merger>) {
        // Where each body is now to be found: at its own index, until it joins another.
        let mut homes: Vec<usize> = (0..self.bodies.len()).collect();
        let mut is_changed = vec![false; homes.len()];
        for &(index, change) in changes {
            let now = |index: usize| self.bodies[index].predict(time).particle;
            let (kept, lost, particle) = match change {
                Change::Release(binary) => {
                    let [first, second] = binary
                        .members_at(time)
                        .map(|member| member.placed_about(&now(index)));
                    self.binaries.retain(|other| other.id() != binary.id());
                    homes.push(self.bodies.len());
                    self.bodies.push(HermiteBody::new(second, time));
                    (index, index, first)
                }
                Change::Merge(other) => {
                    let [a, b] = [index, other].map(|index| home_of(&homes, index));
                    let is_centre = binary::with_centre(&self.binaries, now(b).id).is_some();
                    if a == b || is_centre {
                        continue;
                    }
                    mergers.push(Merger::of(now(a), now(b), time));
                    (a.min(b), a.max(b), mergers[mergers.len() - 1].merged)
                }
                Change::Pair(partner, _) if is_changed[index] || is_changed[partner] => continue,
                Change::Pair(partner, binary) => {
                    self.binaries.push(binary);
                    (index, partner, binary.centre().placed_about(&now(index)))
                }
            };
            self.bodies[kept] = HermiteBody::new(particle, time);
            (homes[lost], is_changed[kept], is_changed[lost]) = (kept, true, true);
        }
        let mut is_home = homes.iter().enumerate().map(|(index, &home)| index == home);
        (self.bodies).retain(|body| is_home.next() == Some(true) && body.is_sound());
    }
}

fn home_of(homes: &[usize], mut index: usize) -> usize {
    while homes[index] != index {
        index = homes[index];
    }
    index
}
