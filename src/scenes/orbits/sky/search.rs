//! Runs a copy of the system on, a slice at a time, and lists what happens in it.

use super::agenda;
use super::eclipse::greatest;
use super::event::{Event, EventKind};
use super::query::Query;
use super::roles::Sky;
use super::scout::Scout;
use super::watch::Watch;
use crate::physics::orbital::Merger;
use crate::runtime::Deadline;
use crate::scenes::orbits::model::NamedWorld;
use crate::view::kit::units::YEAR;

/// It looks once for each of these radians of the fastest motion, and at least after this much work.
const STRIDE: f64 = 0.7;
const STRIDE_WORK: u64 = 200_000;
/// What a look costs for each thing that it looks at.
const LOOK_WORK: u64 = 20;
/// A search gives up after this much work: a second if it is waited for, and otherwise a minute.
const AWAITED_WORK: u64 = 200_000_000;
const SLICED_WORK: u64 = 60 * AWAITED_WORK;
/// A slice ends after this much, also where there is no deadline.
const SLICE_WORK: u64 = AWAITED_WORK / 20;
/// What is this many seconds from the start is the present event. Among fast bodies it is this
/// part of a radian.
const SAME_MOMENT: f64 = 60.0;
const SAME_PLACE: f64 = 2e-4;

/// A search that is under way, or over.
#[derive(Clone)]
pub struct Search {
    query: Query,
    sky: Option<Sky>,
    scout: Scout,
    /// The look before that.
    before: Scout,
    /// Each with its signal at the last look.
    watches: Vec<(Watch, Option<f64>)>,
    /// The bodies whose motion sets the stride.
    watched: Vec<u32>,
    /// Events count from here, and it ends there.
    from: f64,
    to: f64,
    work: u64,
    max_work: u64,
    events: Vec<Event>,
    is_over: bool,
}

impl Search {
    /// Sets out from the moment of `world`.
    pub fn new(world: NamedWorld, query: Query) -> Self {
        let (sky, system) = (Sky::of(world), world.system());
        let watches = agenda::watches(&query, sky, system);
        let mut watched = Vec::new();
        for watch in &watches {
            // Earth's own motion counts wherever the view is from there.
            let eye = sky.filter(|_| watch.kind != EventKind::Approach);
            for id in [watch.ids[0], eye.map_or(watch.ids[1], |sky| sky.earth)] {
                watched.extend((!watched.contains(&id)).then_some(id));
            }
        }
        let needed: Vec<u32> = watches.iter().flat_map(|watch| watch.ids).collect();
        let scout = Scout::new(system.without_light(&needed));
        let margin = SAME_MOMENT.min(SAME_PLACE * scout.radian(&watched));
        let mut search = Self {
            watches: watches
                .iter()
                .map(|watch| (*watch, watch.signal(sky, &scout)))
                .collect(),
            from: system.time() + margin * query.direction,
            to: system.time() + query.years * YEAR * query.direction,
            work: 0,
            max_work: SLICED_WORK,
            events: Vec::new(),
            is_over: false,
            before: scout.clone(),
            query,
            sky,
            scout,
            watched,
        };
        // An eclipse that is past its greatest may still be to come for the observer.
        if let Some(watch) = watches
            .iter()
            .find(|watch| watch.kind == EventKind::Eclipse)
            && let Some(peak) = sky.and_then(|sky| greatest(sky, system))
            && (peak.time() - system.time()) * query.direction < 0.0
        {
            search.note(watch.judge(sky, &query, &peak));
        }
        search
    }

    /// The first event that answers `query`, if about a second of looking finds one.
    pub fn first(world: NamedWorld, query: Query) -> Option<Event> {
        let mut search = Self::new(world, Query { limit: 1, ..query });
        search.max_work = AWAITED_WORK;
        while !search.is_over {
            search.work_until(&Deadline::NONE);
        }
        world.bodies().note_scouted(search.before.system);
        search.events.pop()
    }

    /// What it has found, the nearest first.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// What it was asked.
    pub fn query(&self) -> &Query {
        &self.query
    }

    /// The time up to which its list is complete.
    pub fn reached(&self) -> f64 {
        let last = self.events.get(self.query.limit - 1);
        last.map_or(self.scout.time(), |event| event.time)
    }

    /// How far it is, from 0 to 1, until it is over.
    pub fn progress(&self) -> Option<f64> {
        let parts = [
            (self.scout.time() - self.from) / (self.to - self.from),
            self.events.len() as f64 / self.query.limit as f64,
            self.work as f64 / self.max_work as f64,
        ];
        (!self.is_over).then(|| parts.into_iter().fold(0.0, f64::max).min(1.0))
    }

    /// Ends it where it is.
    pub fn stop(&mut self) {
        self.is_over = true;
    }

    /// Goes on until it is over, a slice is done or `deadline` passes.
    pub fn work_until(&mut self, deadline: &Deadline) {
        let slice_end = self.work + SLICE_WORK;
        while !self.is_over && self.work < slice_end {
            self.is_over = self.events.len() >= self.query.limit || !self.stride();
            if deadline.passed() {
                break;
            }
        }
    }

    /// Takes the next look. Says whether there can be another.
    fn stride(&mut self) -> bool {
        let (before, mut mergers) = (self.scout.clone(), Vec::new());
        // Rounding may have put the last look just past the end.
        let left = ((self.to - before.time()) * self.query.direction).max(0.0);
        let stride = (STRIDE * before.radian(&self.watched)).min(left);
        let target = before.time() + stride * self.query.direction;
        if target == before.time() || self.watches.iter().all(|(_, value)| value.is_none()) {
            return false;
        }
        self.scout.head_for(target, STRIDE_WORK, &mut mergers);
        for index in 0..self.watches.len() {
            let (watch, last) = self.watches[index];
            let value = watch.signal(self.sky, &self.scout);
            self.watches[index].1 = value;
            self.note(match last.zip(value) {
                Some(values) => {
                    watch.between(self.sky, &self.query, [&before, &self.scout], values.into())
                }
                None => mergers.iter().find_map(|merger| impact(&watch, merger)),
            });
        }
        let looked_at = self.watches.len() + self.scout.bodies.len();
        self.work += self.scout.system.work() - before.system.work() + LOOK_WORK * looked_at as u64;
        self.before = before;
        self.work < self.max_work
    }

    fn note(&mut self, event: Option<Event>) {
        let direction = self.query.direction;
        if let Some(event) = event.filter(|event| (event.time - self.from) * direction > 0.0) {
            let later = self
                .events
                .iter()
                .rev()
                .take_while(|other| (other.time - event.time) * direction > 0.0);
            self.events.insert(self.events.len() - later.count(), event);
            self.events.truncate(self.query.limit);
        }
    }
}

/// An approach that ends in a collision is nearest there.
fn impact(watch: &Watch, merger: &Merger) -> Option<Event> {
    let struck = |id| {
        [merger.survivor, merger.absorbed]
            .into_iter()
            .find(|body| body.id == id)
    };
    let bodies = [struck(watch.ids[0])?, struck(watch.ids[1])?];
    (watch.kind == EventKind::Approach).then_some(Event {
        kind: watch.kind,
        time: merger.time,
        bodies,
        gap: Some(bodies[0].position.distance(bodies[1].position)),
        eclipse: None,
        passage: None,
        seen_at: None,
    })
}
