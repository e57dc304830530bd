//! Going to another time, and bringing bodies in from theirs.

use super::model::arrivals::Arrivals;
use super::model::calendar::time_by;
use super::model::journey::Journey;
use super::model::world::{TIME_LIMITS, WORK_PER_STEP};
use super::state::Orbits;
use super::view::trails::Trails;
use crate::runtime::{Deadline, History, Result, Undo};

/// A journey does this much work before the call that starts it returns: some centuries of the solar
/// system, or a tenth of a second. Without a deadline, each update does as much.
const FIRST_STRETCH: u64 = 8 * WORK_PER_STEP;

impl Orbits {
    /// Sets off for `time`. The next updates get there, with `progress` on the way.
    pub fn go_to(&mut self, time: f64) -> Result<()> {
        let to = TIME_LIMITS.check("time", time)?;
        self.world.catch_up(&Deadline::NONE);
        // Stopping or redirecting a journey is part of that one action.
        if self.journey.is_none() {
            self.checkpoint();
        }
        self.keep_setup();
        let arrivals = self.journey.take().and_then(|journey| journey.arrivals);
        self.set_off(to, arrivals);
        Ok(())
    }

    /// Like [`go_to`](Self::go_to), but there at once unless the way is long.
    pub fn jump_to(&mut self, time: f64) -> Result<()> {
        self.go_to(time)?;
        self.continue_journey(&Deadline::NONE);
        Ok(())
    }

    /// Ends a journey where it is. Bodies that were being carried are left out.
    pub fn stop(&mut self) {
        let now = self.world.system().time();
        if let Some(journey) = self.journey.take().filter(|journey| journey.to != now) {
            self.set_off(now, journey.arrivals);
            self.continue_journey(&Deadline::NONE);
        }
    }

    /// The time of an ISO 8601 date, or of `now` if the scene has been given a clock.
    pub fn time_of(&self, date: &str) -> Result<f64> {
        time_by(self.clock, date)
    }

    /// Tells the scene how to read the present moment, in milliseconds of Unix time.
    pub fn set_clock(&mut self, unix_ms: fn() -> f64) {
        self.clock = Some(unix_ms);
    }

    pub(super) fn set_off(&mut self, to: f64, arrivals: Option<Arrivals>) {
        self.interrupt();
        self.journey = Some(Journey {
            from: self.world.system().time(),
            to,
            step: self.world.position(),
            arrivals,
            opening: None,
        });
    }

    /// Works on the journey, and says whether there was one.
    pub(super) fn continue_journey(&mut self, deadline: &Deadline) -> bool {
        let step = self.world.position();
        let Some(mut journey) = self.journey.take().filter(|journey| journey.step == step) else {
            return false;
        };
        if self.world.system().time() != journey.to {
            let mut mergers = Vec::new();
            let arrived = self
                .edit(|world| world.jump_until(journey.to, FIRST_STRETCH, deadline, &mut mergers));
            self.trails = Trails::default();
            self.report(&mergers);
            if !arrived {
                self.journey = Some(journey);
                return true;
            }
        }
        if let Some(arrivals) = &mut journey.arrivals {
            if !arrivals.carry_to(&self.world, FIRST_STRETCH, deadline) {
                self.journey = Some(journey);
                return true;
            }
            let before = self.world.system().count();
            let lost = self.edit(|world| arrivals.place(world));
            let count = self.world.system().count() - before;
            (self.events).push("add", &[("count", count as f64), ("lost", lost as f64)]);
        }
        if journey.arrivals.is_none() || journey.from != journey.to {
            self.events.push("arrive", &[("time", journey.to)]);
        }
        true
    }

    /// Makes the present whole before something else happens to it: a seek is caught up with, and a
    /// journey that would otherwise lose something is finished.
    pub(super) fn complete_present(&mut self) {
        self.world.catch_up(&Deadline::NONE);
        while self.journey.as_ref().is_some_and(Journey::must_finish) {
            self.continue_journey(&Deadline::NONE);
        }
    }
}
