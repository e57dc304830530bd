//! Copies of the bodies, so that going back in time need not replay from the beginning.

use super::goal::{Goal, Place};
use crate::physics::nbody::{Snapshot, Swarm};

/// The whole scene stays within this, as long as its bodies alone do.
const MEMORY: usize = 254_000_000;
/// What it takes without any copy: in all, for each body, and for each pixel of the picture.
const FIXED_BYTES: usize = 6_000_000;
const BODY_BYTES: usize = 200;
const PIXEL_BYTES: usize = 15;

/// Copies are spaced so that this many steps fit before any is dropped: half a minute.
const DENSE_STEPS: usize = 1800;
/// Few bodies are quick to replay, so they need no more memory than this many copies take.
const MAX_COPIES: usize = 120;
const MAX_BOOKMARKS: usize = 4;

pub struct Keyframe {
    pub place: Place,
    pub bodies: Snapshot,
}

#[derive(Default)]
pub struct Keyframes {
    /// At even distances, in the order of their steps, and one to a step.
    regular: Vec<Keyframe>,
    /// Moments that undo may return to, oldest first.
    bookmarks: Vec<Keyframe>,
}

/// The memory that copies may take.
fn budget(goal: &Goal) -> usize {
    MEMORY.saturating_sub(FIXED_BYTES + BODY_BYTES * goal.body_count() + PIXEL_BYTES * goal.pixels)
}

/// How many regular copies and how many bookmarks fit in that.
fn room(goal: &Goal) -> (usize, usize) {
    let each = Snapshot::BYTES_EACH * goal.body_count().max(1);
    let copies = (budget(goal) / each).min(MAX_COPIES);
    let bookmarks = copies.div_ceil(3).min(MAX_BOOKMARKS);
    (copies - bookmarks, bookmarks)
}

impl Keyframes {
    fn iter(&self) -> impl Iterator<Item = &Keyframe> {
        self.regular.iter().chain(&self.bookmarks)
    }

    /// The one that is furthest on the way to `goal`.
    pub fn nearest(&self, goal: &Goal) -> Option<&Keyframe> {
        let on_the_way = self.iter().filter(|kept| goal.follows(&kept.place));
        on_the_way.max_by_key(|kept| (kept.place.step, kept.place.joined))
    }

    /// Copies a `swarm` that is about to take a step, if its `place` is due for that.
    pub fn keep_if_due(&mut self, swarm: &Swarm, place: Place, goal: &Goal) {
        let (room, _) = room(goal);
        // One is for the last of the dense steps, and one for the start.
        let spacing = DENSE_STEPS.div_ceil(room.saturating_sub(2).max(1)) as u32;
        let is_due = goal.keeps_past && place.step.is_multiple_of(spacing);
        // Where there is little room, the first stars are better made again.
        let is_wanted = place.step > 0 || room > MAX_COPIES / 4;
        if room == 0 || !is_wanted || !(is_due || place.step == goal.start_step) {
            return;
        }
        let step_of = |kept: &Keyframe| kept.place.step;
        if let Ok(index) = self.regular.binary_search_by_key(&place.step, step_of) {
            if self.regular[index].place == place {
                return;
            }
            self.regular.remove(index);
        }
        self.thin_out(room - 1, place.step, goal);
        let index = (self.regular).partition_point(|kept| kept.place.step < place.step);
        let bodies = swarm.snapshot();
        self.regular.insert(index, Keyframe { place, bodies });
        self.fit_budget(goal);
    }

    /// Copies a `swarm` that an action is about to leave.
    pub fn bookmark(&mut self, swarm: &Swarm, place: Place, goal: &Goal) {
        let (_, room) = room(goal);
        let fits = swarm.particles().len() * Snapshot::BYTES_EACH <= budget(goal);
        if room > 0 && fits && place.step > 0 && self.iter().all(|kept| kept.place != place) {
            (self.bookmarks).drain(..self.bookmarks.len().saturating_sub(room - 1));
            let bodies = swarm.snapshot();
            self.bookmarks.push(Keyframe { place, bodies });
            self.fit_budget(goal);
        }
    }

    /// Drops the regular copies of another galaxy, and more until the rest fit beside the bodies of `goal`.
    pub fn fit_budget(&mut self, goal: &Goal) {
        (self.regular).retain(|kept| kept.place.recipe == goal.recipe());
        while self.iter().map(|kept| kept.bodies.bytes()).sum::<usize>() > budget(goal) {
            let is_foreign = |kept: &Keyframe| kept.place.recipe != goal.recipe();
            if self.regular.is_empty() || self.bookmarks.first().is_some_and(is_foreign) {
                self.bookmarks.remove(0);
            } else {
                self.thin_out(self.regular.len() - 1, goal.story.steps(), goal);
            }
        }
    }

    /// Leaves `count` regular copies. Each time the one goes that leaves the smallest gap for its
    /// distance from the step `focus`, and that of the start goes last.
    fn thin_out(&mut self, count: usize, focus: u32, goal: &Goal) {
        while self.regular.len() > count {
            let step_at = |index: usize| Some(self.regular.get(index)?.place.step);
            let loss = |&index: &usize| {
                let step = self.regular[index].place.step;
                let before = index.checked_sub(1).and_then(step_at).unwrap_or(0);
                let gap = u64::from(step_at(index + 1).unwrap_or(step.max(focus)) - before);
                let weighed = (gap << 20) / (u64::from(step.abs_diff(focus)) + 1);
                (step == goal.start_step, weighed)
            };
            let least_missed = (0..self.regular.len()).min_by_key(loss);
            self.regular.remove(least_missed.unwrap_or_default());
        }
    }
}
