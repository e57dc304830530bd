//! How forgiving a win is.

use super::draws::within;
use crate::physics::Random;
use crate::physics::wells::flight::wins;
use crate::physics::wells::well::Well;
use crate::scenes::dots::model::level::Level;

/// How far a player's hand may be off, in px.
pub const SLIP: f64 = 3.0;
/// A solution is robust when it survives this share of slips.
pub const ROBUST: f64 = 0.8;

/// Wells that win.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    /// The solver's are in the order in which the dot meets them.
    pub wells: Vec<Well>,
    /// Whether they have been shown to survive slips.
    pub is_robust: bool,
}

/// Flies some wells again and again, each moved to a random point within a slip of its place.
#[derive(Clone, Debug)]
pub struct SlipTest {
    pub wells: Vec<Well>,
    moved: Vec<Well>,
    random: Random,
    slip: f64,
    tries: u32,
    tried: u32,
    misses: u32,
    to_beat: Option<u32>,
}

impl SlipTest {
    /// A test of `tries` flights. With a number of misses `to_beat`, it gives up, as if all had
    /// missed, once it is about a standard deviation behind.
    pub fn new(wells: Vec<Well>, tries: u32, to_beat: Option<u32>) -> Self {
        Self {
            moved: wells.clone(),
            wells,
            // Every layout faces the same slips, so that comparing two is not a matter of luck.
            random: Random::new(tries),
            slip: SLIP,
            tries,
            tried: 0,
            misses: 0,
            to_beat,
        }
    }

    /// Flies once. When that ends the test, gives the number of misses.
    pub fn advance(&mut self, level: &Level) -> Option<u32> {
        for (moved, well) in self.moved.iter_mut().zip(&self.wells) {
            moved.position = well.position + within(self.slip, &mut self.random);
        }
        self.misses += u32::from(!wins(level, &self.moved));
        self.tried += 1;
        if let Some(to_beat) = self.to_beat {
            let due = f64::from(to_beat) * f64::from(self.tried) / f64::from(self.tries);
            if self.misses > to_beat || f64::from(self.misses) > due + (1.0 + due).sqrt() {
                return Some(self.tries);
            }
        }
        (self.tried == self.tries).then_some(self.misses)
    }
}

/// The share of `tries` that win with every well moved to a random point within `slip` px.
pub fn robustness(level: &Level, wells: &[Well], slip: f64, tries: u32) -> f64 {
    let mut test = SlipTest::new(wells.into(), tries, None);
    test.slip = slip;
    loop {
        if let Some(misses) = test.advance(level) {
            return 1.0 - f64::from(misses) / f64::from(tries);
        }
    }
}
