//! Where a body will go. It is the real simulation, run ahead on a copy, so it is exactly what will
//! happen if nothing else is changed.

use crate::physics::orbital::System;
use crate::runtime::Deadline;
use crate::scenes::orbits::model::{TIME_LIMITS, strongest_tide, travel};
use crate::scenes::orbits::view::Reference;
use glam::DVec3;

const MAX_POINTS: usize = 1500;
const MAX_WORK: u64 = 200_000_000;

/// A path that grows until it is complete.
#[derive(Clone, Debug)]
pub(crate) struct Forecast {
    /// The places to come, measured by `reference`.
    pub path: Vec<DVec3>,
    /// The places on the path after which it merges. It goes on if it is the heavier body.
    pub crashes: Vec<DVec3>,
    pub reference: Reference,
    id: u32,
    future: System,
    /// The time for which the next place is wanted, until the forecast is complete.
    next: Option<f64>,
    span: f64,
    end: f64,
    last_work: u64,
}

impl Forecast {
    /// For the body `id` of `future`, over a `span` of time that may be negative.
    pub fn new(future: System, id: u32, span: f64, reference: Reference) -> Self {
        Self {
            path: Vec::new(),
            crashes: Vec::new(),
            reference,
            id,
            next: Some(future.time()),
            span,
            end: (future.time() + span).clamp(TIME_LIMITS.min, TIME_LIMITS.max),
            last_work: future.work() + MAX_WORK,
            future,
        }
    }

    /// Lengthens the path until `deadline`. Returns whether there was any left to do.
    pub fn lengthen(&mut self, deadline: &Deadline) -> bool {
        let unfinished = self.next.is_some();
        let mut mergers = Vec::new();
        while let Some(time) = self.next {
            let arrived = travel(
                &mut self.future,
                time,
                self.last_work,
                deadline,
                &mut mergers,
            );
            let id = self.id;
            if (mergers.drain(..))
                .any(|merger| [merger.absorbed.id, merger.survivor.id].contains(&id))
            {
                self.crashes.extend(self.path.last());
            }
            if self.future.work() >= self.last_work {
                self.next = None;
            } else if arrived {
                self.next = self.add_point();
            }
            if deadline.passed() {
                break;
            }
        }
        unfinished
    }

    /// Notes the present place, and returns the time of the next: soon where the path bends.
    fn add_point(&mut self) -> Option<f64> {
        let body = self.future.particle(self.id)?;
        let basis = self.reference.basis(|id| self.future.particle(id))?;
        self.path.push(basis.measure(body.position));
        let bend = strongest_tide(&self.future.massive(), |_| body.position).map(|primary| {
            primary.position.distance(body.position) / primary.velocity.distance(body.velocity)
        });
        let stride = (self.span.abs() / 300.0).min(0.06 * bend.unwrap_or(f64::INFINITY));
        let next = self.future.time() + stride.copysign(self.span);
        (self.path.len() < MAX_POINTS && (self.end - next) * self.span > 0.0).then_some(next)
    }
}
