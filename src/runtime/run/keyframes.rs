use super::model::Model;
use super::moment::Moment;
use std::rc::Rc;

const MIN_SPACING: u64 = 15;
/// Keyframes are spaced so that this many steps fit in the model's memory before any is dropped.
const DENSE_STEPS: u64 = 2 * 3600;

/// Copies of a run's moments, in order. The first is where the run begins, and always stays.
#[derive(Clone)]
pub struct Keyframes<M>(Vec<Rc<Moment<M>>>);

impl<M> Default for Keyframes<M> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<M: Model> Keyframes<M> {
    pub fn iter(&self) -> impl Iterator<Item = &Moment<M>> {
        self.0.iter().map(Rc::as_ref)
    }

    pub fn first(&self) -> Option<&Moment<M>> {
        self.iter().next()
    }

    /// The latest one at or before `step`.
    pub fn until(&self, step: u64) -> Option<&Moment<M>> {
        let count = self.0.partition_point(|kept| kept.step <= step);
        self.0[..count].last().map(Rc::as_ref)
    }

    /// Keeps `moment` if a replay to it has grown long, or if it is the first.
    pub fn keep_if_due(&mut self, moment: &mut Moment<M>, focus: u64) {
        let spacing = |bytes: usize| bytes as u64 * DENSE_STEPS / M::MEMORY as u64;
        let least = MIN_SPACING.max(DENSE_STEPS / M::KEYFRAMES as u64);
        if self.0.is_empty()
            || (moment.unkept >= least && moment.unkept >= spacing(moment.model.bytes()))
        {
            self.keep(moment, focus);
        }
    }

    /// Keeps a copy of `moment`. To make room, those far from the step `focus` thin out.
    pub fn keep(&mut self, moment: &mut Moment<M>, focus: u64) {
        if moment.is_mid_step {
            return;
        }
        moment.unkept = 0;
        let copy = Rc::new(moment.clone());
        match (self.0).binary_search_by_key(&moment.place(), |kept| kept.place()) {
            Ok(index) => self.0[index] = copy,
            Err(index) => self.0.insert(index, copy),
        }
        let mut bytes: usize = self.iter().map(|kept| kept.model.bytes()).sum();
        while (bytes > M::MEMORY || self.0.len() > M::KEYFRAMES)
            && let Some(index) = self.least_missed(focus)
        {
            bytes -= self.0.remove(index).model.bytes();
        }
    }

    /// The one that leaves the smallest gap for its distance from `focus`.
    fn least_missed(&self, focus: u64) -> Option<usize> {
        let loss = |&index: &usize| {
            let step = self.0[index].step;
            let next = self.0.get(index + 1).map_or(step, |next| next.step);
            ((next - self.0[index - 1].step) << 20) / (step.abs_diff(focus) + 1)
        };
        (1..self.0.len()).min_by_key(loss)
    }

    pub fn forget_after(&mut self, place: (u64, u64)) {
        let count = self.0.partition_point(|kept| kept.place() <= place);
        self.0.truncate(count);
    }

    pub fn forget_before(&mut self, place: (u64, u64)) {
        self.0.retain(|kept| kept.place() >= place);
    }

    pub fn forget_all_but_first(&mut self) {
        self.0.truncate(1);
    }

    /// Its share of the memory that it holds with its copies.
    pub fn bytes(&self) -> usize {
        let share = |kept: &Rc<Moment<M>>| kept.model.bytes() / Rc::strong_count(kept);
        self.0.iter().map(share).sum()
    }
}
