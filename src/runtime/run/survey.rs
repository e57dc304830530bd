//! A replay beside the present, which brings back the measurements of the past.

use super::keyframes::Keyframes;
use super::model::Model;
use super::moment::{Log, Moment};
use super::pages::Pages;
use crate::runtime::{Deadline, Events};
use std::rc::Rc;

/// One stretch replays this many nanoseconds' worth, or less if its deadline comes first.
const STRETCH_COST: u64 = 50_000_000;

/// Why a stretch ended.
pub enum Halt<M> {
    /// There is more to do.
    Paused,
    /// It arrived at the saved moment.
    Arrived,
    /// It got to the step of this saved moment, and to something else.
    Strayed(Rc<Moment<M>>),
    Finished,
}

#[derive(Clone)]
pub struct Survey<M: Model> {
    pub moment: Moment<M>,
    pub rows: Pages<M::Row>,
    first: u64,
    pub last: u64,
    /// The moment of the save that was opened, until the replay has been checked against it.
    pub saved: Option<Rc<Moment<M>>>,
}

impl<M: Model> Survey<M> {
    /// A replay from `moment` to the step `last`.
    pub fn new(moment: Moment<M>, last: u64) -> Self {
        Self {
            rows: Pages::starting_at(moment.step),
            first: moment.step,
            last,
            moment,
            saved: None,
        }
    }

    pub fn progress(&self) -> f64 {
        (self.moment.step - self.first) as f64 / (self.last.saturating_sub(self.first) + 1) as f64
    }

    /// Replays one stretch, and leaves keyframes on the way.
    pub fn stretch(
        &mut self,
        log: &Log<M>,
        notes: &M::Notes,
        keyframes: &mut Keyframes<M>,
        deadline: &Deadline,
    ) -> Halt<M> {
        let (moment, mut cost) = (&mut self.moment, 0);
        while cost < STRETCH_COST && !deadline.passed() {
            let unheard = &mut Events::default();
            if let Some(saved) = (self.saved).take_if(|saved| saved.place() == moment.place()) {
                if moment.is_busy() && !saved.is_busy() {
                    self.saved = Some(saved);
                    cost += moment.work(deadline, unheard);
                } else if moment.model.arrives_at(&saved.model) {
                    return Halt::Arrived;
                } else {
                    return Halt::Strayed(saved);
                }
            } else if !moment.is_settled(log) {
                cost += moment.settle(log, deadline, unheard);
            } else {
                moment.measure(notes, &mut self.rows);
                if moment.step >= self.last {
                    return Halt::Finished;
                }
                keyframes.keep_if_due(moment, self.last);
                moment.step(deadline, unheard);
                cost += moment.model.step_cost().max(1000);
            }
        }
        Halt::Paused
    }

    /// Its rows followed by the later ones of `live`, unless there is a gap between them.
    pub fn joined_to(mut self, live: &Pages<M::Row>) -> Option<Pages<M::Row>> {
        let end = self.rows.span().end;
        (live.span().start <= end).then(|| {
            for row in live.since(end) {
                self.rows.push(row.clone());
            }
            self.rows
        })
    }
}
