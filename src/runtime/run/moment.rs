//! A place in a run, and the one way to get from it to the next.

use super::model::{Action, Model};
use super::pages::Pages;
use crate::runtime::{Deadline, Events};

/// Rows reach back ten minutes, or as far as fits.
const MAX_ROWS: u64 = 36_000;
/// What [`Model::work`] may take, in nanoseconds.
const WORK_COST: u64 = 100_000_000;

/// The actions of a run in order, each with the step at which it was taken.
pub type Log<M> = Pages<(u64, <M as Model>::Action)>;

/// A model, and how far along the log it is.
#[derive(Clone)]
pub struct Moment<M> {
    pub model: M,
    pub step: u64,
    /// The number of the next entry of the log.
    pub done: u64,
    pub is_mid_step: bool,
    /// How many steps it would be worth to replay from the last keyframe to here.
    pub unkept: u64,
}

impl<M: Model> Moment<M> {
    pub fn new(model: M, step: u64, done: u64) -> Self {
        Self {
            model,
            step,
            done,
            is_mid_step: false,
            unkept: 0,
        }
    }

    /// Orders the moments of one run.
    pub fn place(&self) -> (u64, u64) {
        (self.step, self.done)
    }

    pub fn is_busy(&self) -> bool {
        self.model.progress().is_some()
    }

    /// The logged action that comes before the next step.
    pub fn next_action<'a>(&self, log: &'a Log<M>) -> Option<&'a M::Action> {
        let (step, action) = log.get(self.done)?;
        (*step <= self.step).then_some(action)
    }

    /// Whether nothing is left to do at this step.
    pub fn is_settled(&self, log: &Log<M>) -> bool {
        !self.is_busy() && self.next_action(log).is_none()
    }

    /// Does one piece of what is left at this step: an action, or a stretch of a long job. Returns
    /// roughly the nanoseconds that it took.
    pub fn settle(&mut self, log: &Log<M>, deadline: &Deadline, events: &mut Events) -> u64 {
        match self.next_action(log) {
            Some(action) if !(self.is_busy() && action.waits()) => {
                // Only a forged log holds an action that is refused.
                let _ = self.model.apply(action, &mut Events::default());
                self.count_action();
                self.model.bytes() as u64 + self.model.step_cost()
            }
            _ => self.work(deadline, events),
        }
    }

    pub fn count_action(&mut self) {
        self.done += 1;
        self.unkept = self.unkept.saturating_add(1);
    }

    pub fn work(&mut self, deadline: &Deadline, events: &mut Events) -> u64 {
        self.model.work(deadline, events);
        self.unkept = u64::MAX;
        WORK_COST
    }

    /// Works on the next step, and says whether it is finished.
    pub fn step(&mut self, deadline: &Deadline, events: &mut Events) -> bool {
        self.is_mid_step = !self.model.step(deadline, events);
        if !self.is_mid_step {
            self.step += 1;
            self.unkept = self.unkept.saturating_add(1);
        }
        !self.is_mid_step
    }

    /// Adds its row to `rows`, if that is the one that they lack next.
    pub fn measure(&self, notes: &M::Notes, rows: &mut Pages<M::Row>) {
        if !M::IS_SURVEYED || self.is_mid_step || self.step != rows.span().end {
            return;
        }
        let row = self.model.measure(notes);
        let room = (M::ROW_MEMORY / M::row_bytes(&row).max(1)) as u64;
        if rows.push(row) {
            rows.forget_before(self.step.saturating_sub(room.min(MAX_ROWS)));
        }
    }
}
