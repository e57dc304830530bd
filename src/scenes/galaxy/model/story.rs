//! How a moment came about. Steps give the same bits everywhere, so this stands in for the bodies.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use super::action::{Action, Addition, COORDINATE, MASS, STEP};
use super::notes::Notes;
use super::presets::Preset;
use crate::runtime::document::Fields;
use crate::runtime::run::Model;
use crate::runtime::{Deadline, Events, Launch, Result, Table};
use crate::scenes::galaxy::view::Camera;

/// There is room for this many bodies, so that the largest preset can still be thrown at.
pub const MAX_BODIES: usize = 1_010_000;
/// A document holds this many added bodies.
pub const MAX_RECORDED: usize = 100_000;

/// Which stars there are at first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub preset: Preset,
    pub seed: u32,
    /// Whether the preset's stars were removed.
    pub is_cleared: bool,
}

impl Layout {
    /// How many there are, where a preset has `count`.
    pub fn stars(&self, count: u32) -> usize {
        if self.is_cleared { 0 } else { count as usize }
    }
}

/// An addition that joins after so many steps.
#[derive(Clone, Copy, Debug)]
struct Entry {
    step: u32,
    launch: Launch,
    is_thrown: bool,
    /// Of this entry and all before it.
    fingerprint: u64,
}

/// The first stars, what was added to them, and how many steps were taken.
#[derive(Clone, Debug)]
pub struct Story {
    layout: Layout,
    /// In the order of their steps. Some may be still to come.
    entries: Rc<Vec<Entry>>,
    step: u32,
}

/// The count of steps stops where a document's does.
pub fn next_step(step: u32) -> u32 {
    (step + 1).min(STEP.max as u32)
}

impl Story {
    /// One without additions, after so many steps.
    pub fn new(layout: Layout, step: u32) -> Self {
        Self {
            layout,
            entries: Rc::default(),
            step,
        }
    }

    /// Which stars there are at first.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// How many steps there are up to the moment.
    pub fn steps(&self) -> u32 {
        self.step
    }

    /// How many bodies there are at the moment, where a preset has `count`.
    pub fn body_count(&self, count: u32) -> usize {
        (self.layout.stars(count) + self.joined_by(self.step)).min(MAX_BODIES)
    }

    /// The additions from the one with the index `first` on, each with the step after which it joins.
    pub fn additions(&self, first: usize) -> impl ExactSizeIterator<Item = (u32, Addition)> {
        self.entries[first..].iter().map(|entry| {
            let (launch, is_thrown) = (entry.launch, entry.is_thrown);
            (entry.step, Addition { launch, is_thrown })
        })
    }

    /// How many of them have joined after `step` steps.
    pub fn joined_by(&self, step: u32) -> usize {
        match self.entries.last() {
            Some(last) if last.step > step => {
                self.entries.partition_point(|entry| entry.step <= step)
            }
            _ => self.entries.len(),
        }
    }

    /// Stands for the first `count` additions, so that two stories are compared at once.
    pub fn fingerprint(&self, count: usize) -> Option<u64> {
        let last = count.checked_sub(1);
        last.map_or(Some(0), |last| Some(self.entries.get(last)?.fingerprint))
    }

    /// Has `addition` join after `step` steps, and after all else that does.
    pub fn add(&mut self, step: u32, Addition { launch, is_thrown }: Addition) {
        let index = self.joined_by(step);
        let mut fingerprint = self.fingerprint(index).unwrap_or_default();
        let entry = Entry {
            step,
            launch,
            is_thrown,
            fingerprint,
        };
        let entries = Rc::make_mut(&mut self.entries);
        entries.insert(index, entry);
        for entry in &mut entries[index..] {
            fingerprint = entry.fingerprint_after(fingerprint);
            entry.fingerprint = fingerprint;
        }
    }
}

impl Entry {
    fn fingerprint_after(&self, before: u64) -> u64 {
        let (at, velocity) = (self.launch.position, self.launch.velocity);
        let numbers = [at.x, at.y, velocity.x, velocity.y, self.launch.mass];
        let mut hasher = DefaultHasher::new();
        (before, self.step, self.is_thrown, numbers.map(f64::to_bits)).hash(&mut hasher);
        hasher.finish()
    }
}

impl Model for Story {
    type Action = Action;
    type Notes = Notes;
    type View = Camera;
    type Row = ();

    const KEYFRAMES: usize = 32;
    const IS_SURVEYED: bool = false;

    fn step(&mut self, _: &Deadline, _: &mut Events) -> bool {
        self.step = next_step(self.step);
        true
    }

    fn apply(&mut self, action: &Action, _: &mut Events) -> Result<()> {
        match *action {
            Action::Add(addition) => {
                addition.launch.check(COORDINATE, COORDINATE, MASS)?;
                self.add(self.step, addition);
            }
            Action::Clear => {
                self.layout.is_cleared = true;
                *self = Self::new(self.layout, 0);
            }
            Action::GoBack(step) => self.step = self.step.min(step),
            Action::Set(_) => {}
        }
        Ok(())
    }

    fn annotate(&self, notes: &mut Notes, action: &Action) -> Result<()> {
        if let Action::Set(setting) = action {
            notes.settings = notes.settings.with(setting, ())?;
        }
        Ok(())
    }

    fn read_action(&self, entry: &Fields) -> Result<Action> {
        Action::read(entry)
    }

    fn measure(&self, _: &Notes) {}

    fn as_start(&self) -> Self {
        self.clone()
    }

    /// Its beginning, from where all that was added comes again.
    fn presumed_start(&self) -> Cow<'_, Self> {
        Cow::Owned(Self {
            step: 0,
            ..self.clone()
        })
    }

    fn steps_since(&self, start: &Self) -> Option<u64> {
        let whole = |story: &Self| (story.layout, story.fingerprint(story.entries.len()));
        let steps = self.step.checked_sub(start.step)?;
        (whole(self) == whole(start)).then_some(steps.into())
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&self.entries[..]) / Rc::strong_count(&self.entries)
    }

    fn step_cost(&self) -> u64 {
        1
    }
}
