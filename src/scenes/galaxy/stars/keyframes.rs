//! Copies of the bodies, so that going back in time need not replay from the beginning.

use std::mem::take;

use super::goal::{Goal, Place};
use crate::physics::nbody::{Blank, Snapshot, Swarm};

/// The whole scene stays within this, as long as its bodies alone do.
const MEMORY: usize = 254_000_000;
/// What it takes without any copy: in all, for each body, and for each pixel of the picture.
const FIXED_BYTES: usize = 4_000_000;
const BODY_BYTES: usize = 220;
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
    /// At even distances, in the order of their steps.
    regular: Vec<Keyframe>,
    /// Moments that undo or a step back may return to, oldest first.
    bookmarks: Vec<Keyframe>,
    /// For the next regular one.
    blank: Blank,
}

/// The memory that copies may take.
fn budget(goal: &Goal) -> usize {
    MEMORY.saturating_sub(FIXED_BYTES + BODY_BYTES * goal.body_count() + PIXEL_BYTES * goal.pixels)
}

fn bytes(copies: &[Keyframe]) -> usize {
    copies.iter().map(|kept| kept.bodies.bytes()).sum()
}

impl Keyframes {
    fn iter(&self) -> impl Iterator<Item = &Keyframe> {
        self.regular.iter().chain(&self.bookmarks)
    }

    /// What the next copy will take, going by the latest.
    fn bytes_each(&self, goal: &Goal) -> usize {
        let latest = self.regular.last().map_or(0, |kept| kept.bodies.bytes());
        latest.max(Snapshot::BYTES_EACH * goal.body_count().max(1))
    }

    /// How many regular copies and how many bookmarks fit in the budget.
    fn room(&self, goal: &Goal) -> (usize, usize) {
        let copies = (budget(goal) / self.bytes_each(goal)).min(MAX_COPIES);
        let bookmarks = copies.div_ceil(3).min(MAX_BOOKMARKS);
        (copies - bookmarks, bookmarks)
    }

    /// The one that is furthest on the way to `goal`.
    pub fn nearest(&self, goal: &Goal) -> Option<&Keyframe> {
        let on_the_way = self.iter().filter(|kept| goal.follows(&kept.place));
        on_the_way.max_by_key(|kept| (kept.place.step, kept.place.joined))
    }

    /// Copies a `swarm` that is about to take a step, if its `place` is due for that.
    pub fn keep_if_due(&mut self, swarm: &Swarm, place: Place, goal: &Goal) {
        let (room, bookmarks) = self.room(goal);
        let spacing = DENSE_STEPS.div_ceil(room.saturating_sub(1).max(1)) as u32;
        let previous = self.latest_step(place.step, goal);
        let waited = place.step - previous.unwrap_or(0);
        let is_due = goal.keeps_past && waited >= spacing;
        // Where there is little room, the first stars are better made again.
        let is_start = place.step == goal.start_step && (place.step > 0 || room > MAX_COPIES / 4);
        if room == 0 || previous == Some(place.step) {
            return;
        }
        // Copies differ in size, so it is their memory that counts.
        let most = budget(goal).saturating_sub((1 + bookmarks) * self.bytes_each(goal));
        let is_full =
            |kept: &[Keyframe]| kept.len() + bookmarks >= MAX_COPIES || bytes(kept) > most;
        if !(is_due || is_start) {
            // Once they are full, the next gets the memory of one that goes.
            if goal.keeps_past && !is_full(&self.regular) {
                (self.blank).prepare(swarm, spacing - waited);
            }
            return;
        }
        while is_full(&self.regular) {
            self.regular.remove(self.least_missed(place.step, goal));
        }
        let index = self.count_until(place.step);
        let bodies = swarm.snapshot(take(&mut self.blank));
        self.regular.insert(index, Keyframe { place, bodies });
        self.fit_budget(goal);
    }

    fn count_until(&self, step: u32) -> usize {
        self.regular.partition_point(|kept| kept.place.step <= step)
    }

    /// That of the last regular copy up to `step`. Those of a future that was given up go first.
    fn latest_step(&mut self, step: u32, goal: &Goal) -> Option<u32> {
        loop {
            let index = self.count_until(step).checked_sub(1)?;
            if goal.follows(&self.regular[index].place) {
                return Some(self.regular[index].place.step);
            }
            self.regular.remove(index);
        }
    }

    /// Copies a `swarm` that is about to leave a moment which may soon be wanted again.
    pub fn bookmark(&mut self, swarm: &Swarm, place: Place, goal: &Goal) {
        let (_, room) = self.room(goal);
        let fits = swarm.particles().len() * Snapshot::BYTES_EACH <= budget(goal);
        if room > 0 && fits && place.step > 0 && self.iter().all(|kept| kept.place != place) {
            (self.bookmarks).drain(..self.bookmarks.len().saturating_sub(room - 1));
            let bodies = swarm.snapshot(take(&mut self.blank));
            self.bookmarks.push(Keyframe { place, bodies });
            self.fit_budget(goal);
        }
    }

    /// Drops the regular copies of another galaxy, and more until the rest fit beside the bodies of `goal`.
    pub fn fit_budget(&mut self, goal: &Goal) {
        self.blank = Blank::default();
        (self.regular).retain(|kept| kept.place.recipe == goal.recipe());
        while bytes(&self.regular) + bytes(&self.bookmarks) > budget(goal) {
            let is_foreign = |kept: &Keyframe| kept.place.recipe != goal.recipe();
            if self.regular.is_empty() || self.bookmarks.first().is_some_and(is_foreign) {
                self.bookmarks.remove(0);
            } else {
                self.regular
                    .remove(self.least_missed(goal.story.steps(), goal));
            }
        }
    }

    /// The regular copy that leaves the smallest gap for its distance from the step `focus`. That of
    /// the start goes last.
    fn least_missed(&self, focus: u32, goal: &Goal) -> usize {
        let step_at = |index: usize| Some(self.regular.get(index)?.place.step);
        let loss = |&index: &usize| {
            let step = self.regular[index].place.step;
            let before = index.checked_sub(1).and_then(step_at).unwrap_or(0);
            let gap = u64::from(step_at(index + 1).unwrap_or(step.max(focus)) - before);
            let weighed = (gap << 20) / (u64::from(step.abs_diff(focus)) + 1);
            (step == goal.start_step, weighed)
        };
        (0..self.regular.len()).min_by_key(loss).unwrap_or_default()
    }
}
