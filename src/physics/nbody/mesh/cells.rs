//! The division of the plane into cells, which follows the bodies from step to step.

use super::square::Square;

/// A square whose bodies are consecutive. Together the cells cover the world, in Z-order.
#[derive(Clone, Copy, Default)]
pub struct Cell {
    pub(super) square: Square,
    /// How many bodies the last step left in its turn. Some will have crossed its edge since.
    pub(super) count: u32,
    /// How many steps its short range has been left out of.
    pub(super) owed: u32,
}

impl Cell {
    /// The first of them gets all the bodies, and the next census hands those on.
    pub(super) fn quarters(self) -> [Self; 4] {
        [0, 1, 2, 3].map(|which| Self {
            square: self.square.quarter(which),
            count: if which == 0 { self.count } else { 0 },
            ..self
        })
    }
}
