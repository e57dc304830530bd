//! The names and colours of balls. They change no motion, so rewinding leaves them alone.

use std::rc::Rc;

use super::balls::Balls;
use crate::runtime::document::Words;
use crate::view::{Colour, CssColour, Theme};

/// Only this many named balls are measured one by one.
pub const MAX_MEASURED: usize = 64;

/// What sets a ball apart.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Label {
    /// Empty for none. A ball with a name is graphed and exported.
    pub name: Words,
    /// Its own colour.
    pub colour: Option<CssColour>,
    /// Whether the graphs leave it out.
    pub is_hidden: bool,
}

impl Label {
    /// The colour of the ball with `id`, unless that shows its speed.
    pub fn colour_in(&self, theme: &Theme, id: u32) -> Option<Colour> {
        let usual = (!self.name.is_empty()).then(|| theme.series[id as usize % theme.series.len()]);
        self.colour.as_ref().map(CssColour::colour).or(usual)
    }

    /// That colour as lines and dots take it, which must stand out from the ground.
    pub fn ink_in(&self, theme: &Theme, id: u32) -> Colour {
        theme.legible(self.colour_in(theme, id).unwrap_or(theme.ink))
    }
}

/// Labels by id. Those of removed balls stay, for the past in which the balls are there.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Labels(Rc<Vec<(u32, Label)>>);

impl Labels {
    /// That of the ball with `id`, if it has one.
    pub fn get(&self, id: u32) -> Option<&Label> {
        self.place(id).ok().map(|place| &self.0[place].1)
    }

    /// The same, or a blank one.
    pub fn get_or_blank(&self, id: u32) -> Label {
        self.get(id).cloned().unwrap_or_default()
    }

    /// Gives the ball with `id` another.
    pub fn set(&mut self, id: u32, label: Label) {
        match (self.place(id), label == Label::default()) {
            (Ok(place), true) => drop(Rc::make_mut(&mut self.0).remove(place)),
            // Undo shares them until one changes.
            (Ok(place), false) if self.0[place].1 == label => {}
            (Ok(place), false) => Rc::make_mut(&mut self.0)[place].1 = label,
            (Err(place), false) => Rc::make_mut(&mut self.0).insert(place, (id, label)),
            (Err(_), true) => {}
        }
    }

    fn place(&self, id: u32) -> Result<usize, usize> {
        self.0.binary_search_by_key(&id, |entry| entry.0)
    }

    /// All of them, in order of id.
    pub fn iter(&self) -> impl Iterator<Item = (u32, &Label)> {
        self.0.iter().map(|(id, label)| (*id, label))
    }

    /// Those of the balls that are not among `balls`.
    pub fn absent_from<'a>(&'a self, balls: &'a Balls) -> impl Iterator<Item = (u32, &'a Label)> {
        self.iter().filter(|(id, _)| balls.get(*id).is_none())
    }

    /// Those of `balls` that are measured one by one.
    pub fn measured<'a>(&'a self, balls: &'a Balls) -> impl Iterator<Item = (u32, &'a Label)> {
        let is_measured =
            |(id, label): &(u32, &Label)| !label.name.is_empty() && balls.get(*id).is_some();
        self.iter().filter(is_measured).take(MAX_MEASURED)
    }

    /// As many as that can be.
    pub(super) fn most_measured(&self) -> usize {
        self.0.len().min(MAX_MEASURED)
    }

    /// Takes what `other` has for the balls that are not among `balls`.
    pub fn join(&mut self, other: &Self, balls: &Balls) {
        let mut joined = Self::default();
        let mut own = self.iter().peekable();
        for (id, label) in other.absent_from(balls) {
            while let Some((earlier, label)) = own.next_if(|entry| entry.0 < id) {
                joined.set(earlier, label.clone());
            }
            joined.set(id, label.clone());
        }
        own.for_each(|(id, label)| joined.set(id, label.clone()));
        *self = joined;
    }
}
