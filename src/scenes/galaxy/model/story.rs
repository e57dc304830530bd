//! How a moment came about. Steps give the same bits everywhere, so this stands in for the bodies.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use super::action::{Action, STEP};
use super::addition::{Addition, COORDINATE, Form, MASS, Missile, SHARE};
use super::notes::Notes;
use super::presets::Preset;
use crate::runtime::document::Fields;
use crate::runtime::run::Model;
use crate::runtime::{Deadline, Error, Events, Result, Table};
use crate::scenes::galaxy::view::Camera;

/// There is room for this many bodies, so that the largest preset can still be thrown at. An added
/// galaxy counts as one.
pub const MAX_BODIES: usize = 1_010_000;
/// A document holds this many added bodies.
pub const MAX_RECORDED: usize = 100_000;
/// The share of an added galaxy is of at least this count, so that it has stars in any scene.
const FEWEST_SHARED: u32 = 4000;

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

/// Some added galaxies, together.
#[derive(Clone, Copy, Debug, Default)]
pub struct Galaxies {
    pub count: u32,
    share: f64,
}

impl Galaxies {
    /// How many stars they have, where a preset has `count`.
    pub fn stars(self, count: u32) -> usize {
        (self.share * f64::from(count.max(FEWEST_SHARED))).round() as usize
    }

    fn and(self, form: Form) -> Self {
        Self {
            count: self.count + u32::from(form.kind == Missile::Galaxy),
            share: self.share + form.share,
        }
    }
}

/// An addition that joins after so many steps.
#[derive(Clone, Copy, Debug)]
struct Entry {
    step: u32,
    addition: Addition,
    /// Of this entry and all before it.
    fingerprint: u64,
    galaxies: Galaxies,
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
        let joined = self.joined_by(self.step).min(self.room(count));
        let galaxies = self.galaxies_among(joined);
        self.layout.stars(count) + joined - galaxies.count as usize + galaxies.stars(count)
    }

    /// How many additions can join, where a preset has `count`. Any more are passed over.
    pub fn room(&self, count: u32) -> usize {
        MAX_BODIES - self.layout.stars(count)
    }

    /// The galaxies among the first `additions`.
    pub fn galaxies_among(&self, additions: usize) -> Galaxies {
        let last = self.entries[..additions].last();
        last.map_or(Galaxies::default(), |entry| entry.galaxies)
    }

    /// All added galaxies, with those that are still to come.
    pub fn galaxies(&self) -> Galaxies {
        self.galaxies_among(self.entries.len())
    }

    /// Whether the galaxies leave enough stars for an addition of that `form`.
    pub fn has_stars_for(&self, form: Form) -> bool {
        // Hundredths do not add up exactly.
        self.galaxies().and(form).share <= SHARE.max + 1e-9
    }

    /// The additions from the one with the index `first` on, each with the step after which it joins.
    pub fn additions(&self, first: usize) -> impl ExactSizeIterator<Item = (u32, Addition)> {
        (self.entries[first..].iter()).map(|entry| (entry.step, entry.addition))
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
    pub fn add(&mut self, step: u32, addition: Addition) -> Result<()> {
        if !self.has_stars_for(addition.form) {
            let message = "the shares of all added galaxies must not add up to more than 1";
            return Err(Error::new("galaxy-shares", message));
        }
        let index = self.joined_by(step);
        let mut entry = Entry {
            step,
            addition,
            fingerprint: self.fingerprint(index).unwrap_or_default(),
            galaxies: self.galaxies_among(index),
        };
        let entries = Rc::make_mut(&mut self.entries);
        entries.insert(index, entry);
        for next in &mut entries[index..] {
            next.follow(&entry);
            entry = *next;
        }
        Ok(())
    }
}

impl Entry {
    fn follow(&mut self, before: &Self) {
        let Addition {
            launch,
            form,
            is_thrown,
        } = self.addition;
        let (at, velocity) = (launch.position, launch.velocity);
        let numbers = [at.x, at.y, velocity.x, velocity.y, launch.mass, form.share];
        let choices = [form.kind as u8, form.spin as u8, is_thrown.into()];
        let mut hasher = DefaultHasher::new();
        (
            before.fingerprint,
            self.step,
            choices,
            numbers.map(f64::to_bits),
        )
            .hash(&mut hasher);
        (self.fingerprint, self.galaxies) = (hasher.finish(), before.galaxies.and(form));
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
                self.add(self.step, addition)?;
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
