//! The levels that the player has left, as they left them.

use super::level::Level;
use super::round::Round;

/// Beyond this many, the custom level that was left longest ago starts afresh.
pub const MAX_SHELVED: usize = 32;

/// At most one round of each level, the latest last.
#[derive(Clone, Debug, Default)]
pub struct Shelf(Vec<Round>);

impl Shelf {
    pub fn rounds(&self) -> &[Round] {
        &self.0
    }

    pub fn has(&self, level: &Level) -> bool {
        self.0.iter().any(|round| round.level().is(level))
    }

    pub fn put(&mut self, round: Round) {
        self.take(round.level());
        if self.0.len() == MAX_SHELVED {
            let oldest = self.0.iter().position(|round| !round.level().is_stock());
            self.0.remove(oldest.unwrap_or(0));
        }
        self.0.push(round.set_aside());
    }

    pub fn take(&mut self, level: &Level) -> Option<Round> {
        let index = self.0.iter().position(|round| round.level().is(level))?;
        Some(self.0.remove(index))
    }
}
