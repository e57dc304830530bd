//! The model's long job: going to another time, and taking in new bodies there.

use super::arrivals::Arrivals;
use super::bodies::Bodies;
use super::goal::Goal;
use super::newcomer::Newcomer;
use super::waypoint;
use crate::physics::orbital::Merger;
use crate::runtime::{Deadline, Events};
use std::rc::Rc;

/// One stretch does this much work: some centuries of the solar system, or a tenth of a second.
const STRETCH: u64 = 16_000_000;

/// What happens when a journey ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// Nothing: the caller has waited for it.
    Quiet,
    /// An event says so.
    Announced,
    /// The same, and the scene is ready to be a start.
    Opening,
}

#[derive(Clone, Debug)]
pub struct Journey {
    from: f64,
    to: f64,
    arrivals: Arrivals,
    ending: Ending,
}

impl Journey {
    pub fn new(from: f64, to: f64, newcomers: Rc<[Newcomer]>, ending: Ending) -> Self {
        Self {
            from,
            to,
            arrivals: Arrivals::of(newcomers),
            ending,
        }
    }

    /// What is left of it at `time`, with another `ending`.
    pub fn rest(&self, time: f64, ending: Ending) -> Self {
        Self::new(time, self.to, self.newcomers().clone(), ending)
    }

    pub fn destination(&self) -> f64 {
        self.to
    }

    pub fn newcomers(&self) -> &Rc<[Newcomer]> {
        self.arrivals.newcomers()
    }

    /// Whether stopping it would lose part of what was opened or added.
    pub fn must_finish(&self) -> bool {
        self.ending == Ending::Opening || !self.newcomers().is_empty()
    }

    /// How far it has come at `time`, from 0 to 1.
    pub fn progress(&self, time: f64) -> f64 {
        let travelled = ((time - self.from) / (self.to - self.from)).max(0.0);
        match (self.newcomers().is_empty(), self.from == self.to) {
            (true, _) => travelled,
            (_, true) => self.arrivals.progress(),
            _ => 0.5 * (travelled + self.arrivals.progress()),
        }
    }

    /// Where to stop it once it has got to `time`. That is a hair further on, so that a replay,
    /// which heads straight there, takes the same steps of the integrator.
    pub fn stopping_place(&self, time: f64) -> f64 {
        let hair = 1e-10 * (time - self.from).abs() + 1e-14 * time.abs();
        match self.to - time {
            left if left.abs() > hair => time + hair.copysign(left),
            _ => self.to,
        }
    }

    /// Does one stretch, or works until `deadline`. Says whether it is over.
    pub fn work(
        &mut self,
        bodies: &mut Bodies,
        goal: &mut Option<Goal>,
        deadline: &Deadline,
        mergers: &mut Vec<Merger>,
        events: &mut Events,
    ) -> bool {
        bodies.skip_towards(self.to);
        let system = bodies.system_mut();
        if self.ending == Ending::Opening
            && let Some(waypoint) = waypoint::on_the_way(system, self.to)
        {
            *system = waypoint;
        }
        // What happens on the way to a start is not the reader's doing.
        let goal = if self.ending == Ending::Opening {
            &mut None
        } else {
            goal
        };
        let end = (self.to, system.work() + STRETCH);
        if !Goal::travel(goal, system, end, deadline, (mergers, events)) {
            return false;
        }
        let has_newcomers = !self.newcomers().is_empty();
        if has_newcomers {
            if !self.arrivals.carry_to(self.to, STRETCH, deadline) {
                return false;
            }
            let before = bodies.system().count();
            let lost = self.arrivals.place(bodies);
            let count = bodies.system().count().saturating_sub(before);
            events.push("add", &[("count", count as f64), ("lost", lost as f64)]);
        }
        if self.ending != Ending::Quiet && (!has_newcomers || self.from != self.to) {
            events.push("arrive", &[("time", self.to)]);
        }
        // A run begins with no more than a document holds, so that a link replays it exactly.
        if self.ending == Ending::Opening {
            *bodies = bodies.afresh(bodies.system().landed());
        }
        true
    }
}
