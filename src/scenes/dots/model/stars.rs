//! Scoring.

use super::level::Level;
use super::levels::LEVEL_COUNT;

/// What a win within par earns.
pub const MAX_STARS: u8 = 3;

/// Three stars at or under par, two for one well more, otherwise one.
pub fn star_rating(wells_used: usize, par: usize) -> u8 {
    MAX_STARS - wells_used.saturating_sub(par).min(2) as u8
}

/// The best rating on each stock level, 0 until it is won. There is no way to lower one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stars([u8; LEVEL_COUNT]);

impl Stars {
    /// The best rating on `level`.
    pub fn best(&self, level: &Level) -> u8 {
        let index = usize::from(level.number).checked_sub(1);
        index.map_or(0, |index| self.0[index])
    }

    /// Keeps `rating` if it beats the best so far.
    pub fn record(&mut self, level: &Level, rating: u8) {
        if level.is_stock() {
            self.0[usize::from(level.number) - 1] = self.best(level).max(rating);
        }
    }

    /// The stars that every level has: 1 once the game is finished, 3 once it is perfect.
    pub fn lowest(&self) -> u8 {
        self.0.into_iter().min().unwrap_or(0)
    }
}
