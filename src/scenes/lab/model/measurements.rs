use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::labels::Label;
use super::quantity::Row;
use super::world::World;
use crate::runtime::STEPS_PER_SECOND;
use crate::runtime::run::{Model, Run};

/// What was measured of a run: its rows, and the moment shown, which may have none yet.
#[derive(Clone, Copy)]
pub struct Measurements<'a>(pub &'a Run<World>);

impl<'a> Measurements<'a> {
    /// The balls in the box that have a name, up to the most that are measured one by one.
    pub fn named(self) -> impl Iterator<Item = (u32, &'a Label)> {
        self.0.notes().labels.measured(self.0.model().balls())
    }

    /// The row of the moment shown.
    pub fn now(self) -> Row {
        self.0.model().measure(self.0.notes())
    }

    /// The row of a `step` of the timeline, if that is known.
    pub fn at(self, step: u64) -> Option<Cow<'a, Row>> {
        let logged = self.0.rows().get(step).map(Cow::Borrowed);
        logged.or_else(|| (step == self.0.step_shown()).then(|| Cow::Owned(self.now())))
    }

    /// Every row, oldest first: also those that lie ahead of the moment shown.
    pub fn all(self) -> impl Iterator<Item = Cow<'a, Row>> {
        self.steps().filter_map(move |step| self.at(step))
    }

    /// The time of a `step`. One that is too much for the solver covers less than a frame, so the
    /// rows are asked. Beyond them, steps count as whole.
    pub fn seconds_at(self, step: u64) -> f64 {
        let (first, last) = self.steps().into_inner();
        let nearest = step.clamp(first, last);
        let (known, frame) = match self.0.rows().get(nearest) {
            Some(row) => (nearest, row.frame),
            None => (self.0.step_shown(), self.0.model().frame()),
        };
        (frame + step as f64 - known as f64) / STEPS_PER_SECOND
    }

    fn steps(self) -> RangeInclusive<u64> {
        let (logged, shown) = (self.0.rows().span(), self.0.step_shown());
        logged.start.min(shown)..=logged.end.saturating_sub(1).max(shown)
    }
}
