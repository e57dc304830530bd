use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::happening::Happening;
use super::labels::Label;
use super::quantity::Row;
use super::world::World;
use crate::runtime::STEPS_PER_SECOND;
use crate::runtime::run::{Model, Run};

/// Of more balls than this, only what happens to the named ones is listed.
const FEW: usize = 12;

/// Unless a stretch is marked, slopes and means are of the run's last this many seconds.
const USUAL_STRETCH: f64 = 60.0;

/// What was measured of a run: its rows, and the moment shown, which may have none yet.
#[derive(Clone, Copy)]
pub struct Measurements<'a>(pub &'a Run<World>);

impl<'a> Measurements<'a> {
    /// The balls in the box that have a name, up to the most that are measured one by one.
    pub fn named(self) -> impl Iterator<Item = (u32, &'a Label)> {
        self.0.notes().labels.measured(self.0.model().balls())
    }

    /// The ball whose forces are shown: the marked one, or else the first that has a name, or any.
    pub fn chosen(self) -> Option<u32> {
        let balls = self.0.model().balls();
        let marked = self.0.view.selected.filter(|&id| balls.get(id).is_some());
        (marked.or_else(|| Some(self.named().next()?.0))).or(balls.ids().first().copied())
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

    /// What happened in all of the run, each with the step that first shows it.
    pub fn happenings(self) -> Vec<(u64, &'a Happening)> {
        let mut all = Vec::new();
        let (labels, is_few) = (&self.0.notes().labels, self.0.model().bodies().len() <= FEW);
        let is_wanted = |id| is_few || labels.get(id).is_some_and(|label| !label.name.is_empty());
        for step in self.steps() {
            let happenings = match self.0.rows().get(step) {
                Some(row) => row.happenings.as_deref(),
                None => self
                    .0
                    .model()
                    .happenings()
                    .filter(|_| step == self.0.step_shown()),
            };
            for happening in happenings.into_iter().flatten() {
                if happening.involves(&is_wanted) {
                    all.push((step, happening));
                }
            }
        }
        all
    }

    /// The seconds between which slopes and means are read.
    pub fn stretch_ends(self) -> [f64; 2] {
        let end = self.seconds_at(*self.steps().end());
        (self.0.view.stretch_ends).unwrap_or([(end - USUAL_STRETCH).max(0.0), end])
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
