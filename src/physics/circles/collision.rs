//! The record of the latest collision, for a before-and-after table.

use glam::DVec2;

use super::arena::{Wall, mirror};

/// A circle in a [`Collision`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Party {
    /// Its place among the bodies.
    pub index: usize,
    /// Its velocity on the way in.
    pub before: DVec2,
    /// Its velocity on the way out.
    pub after: DVec2,
}

/// An impact on one circle.
#[derive(Clone, Copy)]
pub struct Hit {
    /// From the start of the step.
    pub time: f64,
    pub party: Party,
    pub position: DVec2,
    /// What it hit, unless that was another circle.
    pub wall: Option<Wall>,
}

/// All impacts between circles at one instant, such as those that run through a cradle.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Collision {
    /// From the start of the step.
    pub time: f64,
    /// In the order in which they were hit.
    pub parties: Vec<Party>,
}

impl Collision {
    /// A collision of more circles than this is not recorded.
    pub const MAX_PARTIES: usize = 32;

    /// Notes that an impact at `time` changed a velocity. One that comes more than `instant` after
    /// the recorded collision begins another.
    pub(crate) fn note(&mut self, time: f64, instant: f64, party: Party) {
        if self.parties.is_empty() || time > self.time + instant {
            self.time = time;
            self.parties.clear();
        }
        if self.parties.len() > Self::MAX_PARTIES {
            return;
        }
        match self
            .parties
            .iter_mut()
            .find(|known| known.index == party.index)
        {
            Some(known) => known.after = party.after,
            None => self.parties.push(party),
        }
    }

    /// Turns y the other way.
    pub(crate) fn mirror(&mut self) {
        for party in &mut self.parties {
            mirror(&mut party.before);
            mirror(&mut party.after);
        }
    }

    /// The record, unless it is empty or incomplete.
    pub(crate) fn whole(&self) -> Option<&Self> {
        (1..=Self::MAX_PARTIES)
            .contains(&self.parties.len())
            .then_some(self)
    }
}
