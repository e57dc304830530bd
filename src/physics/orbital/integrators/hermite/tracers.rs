//! Light bodies. Each feels the massive ones and nothing else, so its path is the same whatever
//! other light bodies there are, and the work grows with their number alone.

use super::agenda::Agenda;
use super::body::{HermiteBody, next_multiple};
use super::field::Field;
use super::reading::{Reading, StepRule};
use crate::orbital::gravity::Gravity;
use crate::orbital::integrators::binary::{Binary, Isolation};
use crate::orbital::integrators::encounter::Encounter;
use crate::orbital::integrators::scratch::Scratch;
use crate::orbital::merger::Merger;
use crate::orbital::particle::{Motion, Particle, find};
use crate::orbital::plain::plain;

const STEP_RULE: StepRule = StepRule {
    turn: 0.08,
    passing: 0.08,
    misprediction: 1e-7,
};
/// A deep pass is taken in closed form if the others' tide is under this part of the host's attraction.
const ISOLATION: f64 = 1e-10;
/// A block is worked off in slices of about this many interactions.
const SLICE: usize = 20_000;
/// What a body's step costs besides its interactions, and what placing a source costs.
const STEP_WORK: usize = 25;
const SOURCE_WORK: usize = 5;

/// All the light bodies.
#[derive(Clone, Debug, Default)]
pub struct Tracers {
    /// An absorbed one leaves a gap, so that the agenda's indices hold.
    slots: Vec<Option<Tracer>>,
    agenda: Option<Agenda>,
    field: Scratch<Field>,
}

plain!(Tracers { slots; agenda, field });

#[derive(Clone, Debug)]
struct Tracer {
    body: HermiteBody,
    /// While this lasts, it is the body's step.
    pass: Option<Box<Binary>>,
}

plain!(Tracer { body, pass });

impl Tracers {
    /// Starts to follow `particle` at `time`.
    pub fn insert(&mut self, particle: Particle, time: f64) {
        if let Some(agenda) = &mut self.agenda {
            agenda.book(self.slots.len(), time);
        }
        self.slots.push(Some(Tracer::new(particle, time)));
    }

    /// Keeps those that `keep` says so of, given how each is at `time`.
    pub fn retain(
        &mut self,
        time: f64,
        massive: &[Particle],
        mut keep: impl FnMut(Particle) -> bool,
    ) {
        let mut is_kept = |tracer: &Tracer| tracer.at(time, massive).is_some_and(&mut keep);
        (self.slots).retain(|slot| slot.as_ref().is_some_and(&mut is_kept));
        self.agenda = None;
    }

    /// When the next block is due. The motion is known until then.
    pub fn horizon(&mut self) -> f64 {
        let next = self.agenda().next();
        next.map_or(f64::INFINITY, |(due, _)| due)
    }

    /// Does a slice of the next block, among the bodies that `place` adds to a list.
    /// Returns the work that it took.
    pub fn step(
        &mut self,
        place: impl FnOnce(&mut Vec<Motion>),
        gravity: &Gravity,
        mergers: &mut Vec<Merger>,
    ) -> usize {
        let (Some(agenda), field) = (&mut self.agenda, &mut self.field.0) else {
            return 0;
        };
        field.sources.clear();
        place(&mut field.sources);
        field.arrange(gravity);
        let cost = field.sources.len() + STEP_WORK;
        let slice = agenda.take((SLICE / cost).max(4 * SOURCE_WORK));
        for &index in &slice {
            let slot = &mut self.slots[index];
            match slot
                .as_mut()
                .and_then(|tracer| tracer.step(field, gravity, mergers))
            {
                Some(due) => agenda.book(index, due),
                None => *slot = None,
            }
        }
        slice.len() * cost + (field.sources.len() + 4) * SOURCE_WORK
    }

    /// Ends the passes about the two bodies of `merger`, whose conics no longer hold.
    pub fn notice(&mut self, merger: &Merger) {
        for tracer in self.slots.iter_mut().flatten() {
            let hosts = [merger.survivor, merger.absorbed];
            if tracer.pass.is_some() && tracer.leave_pass(merger.time, hosts.iter()) {
                self.agenda = None;
            }
        }
    }

    /// The bodies whose id `is_wanted` at `time`, given the `massive` ones then, in order of id.
    pub fn sample(
        &self,
        time: f64,
        massive: &[Particle],
        is_wanted: &dyn Fn(u32) -> bool,
    ) -> impl Iterator<Item = Particle> {
        let wanted =
            (self.slots.iter().flatten()).filter(|tracer| is_wanted(tracer.body.particle.id));
        wanted.filter_map(move |tracer| tracer.at(time, massive))
    }

    /// A copy with only the bodies that have these ids.
    pub fn only(&self, ids: &[u32]) -> Self {
        let is_kept = |tracer: &&Tracer| ids.contains(&tracer.body.particle.id);
        Self {
            slots: (self
                .slots
                .iter()
                .flatten()
                .filter(is_kept)
                .cloned()
                .map(Some))
            .collect(),
            ..Self::default()
        }
    }

    pub fn count(&self) -> usize {
        self.slots.iter().flatten().count()
    }

    pub fn is_sound(&self, time: f64) -> bool {
        self.slots.iter().flatten().all(|Tracer { body, pass }| {
            body.is_sound() && body.due >= time && pass.as_deref().is_none_or(Binary::is_sound)
        })
    }

    fn agenda(&mut self) -> &Agenda {
        let due = |(index, slot): (usize, &Option<Tracer>)| Some((index, slot.as_ref()?.body.due));
        (self.agenda)
            .get_or_insert_with(|| Agenda::of(self.slots.iter().enumerate().filter_map(due)))
    }
}

impl Tracer {
    fn new(particle: Particle, time: f64) -> Self {
        Self {
            body: HermiteBody::new(particle, time),
            pass: None,
        }
    }

    #[inline]
    fn at(&self, time: f64, massive: &[Particle]) -> Option<Particle> {
        match &self.pass {
            None => Some(self.body.predict(time).particle),
            Some(pass) => Some(self.in_pass(pass, time, find(massive, pass.id())?)),
        }
    }

    fn in_pass(&self, pass: &Binary, time: f64, host: &Particle) -> Particle {
        Particle {
            mass: self.body.particle.mass,
            ..pass.members_at(time)[1].placed_about(host)
        }
    }

    /// Takes up integration again at `time`, if the host of its pass is among `hosts`.
    fn leave_pass<'a>(&mut self, time: f64, mut hosts: impl Iterator<Item = &'a Particle>) -> bool {
        let particle = self.pass.as_ref().and_then(|pass| {
            Some(self.in_pass(pass, time, hosts.find(|host| host.id == pass.id())?))
        });
        (particle.map(|particle| *self = Self::new(particle, time))).is_some()
    }

    /// Ends its step, and returns when the next one ends, unless the body is gone.
    #[inline]
    fn step(&mut self, field: &Field, gravity: &Gravity, mergers: &mut Vec<Merger>) -> Option<f64> {
        let time = self.body.due;
        if self.pass.is_some() {
            let hosts = field.sources.iter().map(|source| &source.particle);
            return self.leave_pass(time, hosts).then_some(time);
        }
        let predicted = self.body.predict(time);
        let reading = field.read(&predicted, None, gravity);
        let wanted = self
            .body
            .step(&reading, &predicted, &STEP_RULE, f64::INFINITY);
        if let Some(host) = reading.contact {
            let host = field.sources[host].particle;
            mergers.push(Merger::impact(host, self.body.particle, time));
            return None;
        }
        if let Some(pass) = self.deep_pass(&reading, field, gravity, time) {
            self.body.due = next_multiple(pass.until, wanted);
            self.pass = Some(Box::new(pass));
        }
        self.body.is_sound().then_some(self.body.due)
    }

    #[inline]
    fn deep_pass(
        &self,
        reading: &Reading,
        field: &Field,
        gravity: &Gravity,
        time: f64,
    ) -> Option<Binary> {
        let isolation = Isolation {
            gravity,
            binaries: &[],
            tolerance: ISOLATION,
        };
        let around = &reading.surroundings;
        if !isolation.is_promising(around) {
            return None;
        }
        let body = Particle {
            mass: 0.0,
            ..self.body.particle
        };
        let host = field.sources[around.partner].particle;
        isolation.pass(
            [host, body],
            &Encounter::between(&host, &body, gravity.g),
            time,
        )
    }
}
