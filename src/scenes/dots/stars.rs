//! Scoring.

use super::levels::{LEVELS, Level};

/// Three stars at or under par, two for one well more, otherwise one.
pub fn star_rating(wells_used: usize, par: usize) -> u8 {
    3 - wells_used.saturating_sub(par).min(2) as u8
}

/// The best rating on each level, 0 until it is won. There is no way to lower one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stars([u8; LEVELS.len()]);

impl Stars {
    /// The best rating on `level`.
    pub fn best(&self, level: &Level) -> u8 {
        self.0[usize::from(level.number) - 1]
    }

    /// Keeps `rating` if it beats the best so far.
    pub fn record(&mut self, level: &Level, rating: u8) {
        self.0[usize::from(level.number) - 1] = self.best(level).max(rating);
    }
}
