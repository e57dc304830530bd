//! Makes a win more forgiving, by hill climbing on the number of slips that miss.
//!
//! A few slips are enough to tell poor layouts apart, but a climb soon learns those few by heart.
//! So whenever it passes one set it moves up to a larger, and the last settles whether it is robust.

use super::draws::{index, place_near};
use super::slips::{ROBUST, SlipTest, Solution};
use crate::physics::Random;
use crate::physics::wells::flight::wins;
use crate::physics::wells::well::Well;
use crate::scenes::dots::model::level::Level;

/// The slips in each set.
const RUNGS: [u32; 3] = [20, 70, 500];
const TOP: usize = RUNGS.len() - 1;
/// Even the last set flatters what was picked to pass it, so a climb aims two standard deviations higher.
const MARGIN: f64 = 0.04;
/// It gives up after this many flights that gain nothing, if none of the slips win; and after up
/// to [`PATIENCE_EARNED`] more if they do.
const PATIENCE: f64 = 300.0;
const PATIENCE_EARNED: f64 = 3000.0;
/// A move takes a well this far at most, in px.
const LONGEST_MOVE: f64 = 24.0;
/// The share of moves that go on the way the climb has lately gone, which follows a narrow ridge
/// (a pattern move).
const PATTERN_MOVES: f64 = 0.4;
/// The chance that a move forgets where the climb stood before it.
const FORGETTING: f64 = 0.3;

/// One ascent, from wells that win.
#[derive(Clone, Debug)]
pub struct Climb {
    best: Vec<Well>,
    /// Where it stood a while ago.
    earlier: Vec<Well>,
    rung: usize,
    /// The share of a set that has to win.
    goal: f64,
    /// How many slips of this rung `best` misses, once that is known.
    misses: Option<u32>,
    test: Option<SlipTest>,
    idle_flights: u32,
    random: Random,
}

impl Climb {
    pub fn new(wells: Vec<Well>) -> Self {
        Self::from_rung(0, ROBUST + MARGIN, wells)
    }

    /// A climb that first settles whether `wells` are robust as they are.
    pub fn judging(wells: Vec<Well>) -> Self {
        Self::from_rung(TOP, ROBUST, wells)
    }

    fn from_rung(rung: usize, goal: f64, wells: Vec<Well>) -> Self {
        Self {
            test: Some(SlipTest::new(wells.clone(), RUNGS[rung], None)),
            earlier: wells.clone(),
            best: wells,
            rung,
            goal,
            misses: None,
            idle_flights: 0,
            random: Random::new(0),
        }
    }

    /// Flies once. When that ends the climb, gives where it got to.
    pub fn advance(&mut self, level: &Level) -> Option<Solution> {
        self.idle_flights += 1;
        if let Some(test) = &mut self.test {
            let misses = test.advance(level)?;
            let rival = self.test.take()?.wells;
            return self.compare(rival, misses);
        }
        let share = self.share_won();
        if f64::from(self.idle_flights) > PATIENCE + PATIENCE_EARNED * share * share {
            return Some(self.result(false));
        }
        self.goal = ROBUST + MARGIN;
        let rival = self.neighbour();
        self.test =
            wins(level, &rival).then(|| SlipTest::new(rival, RUNGS[self.rung], self.misses));
        None
    }

    fn share_won(&self) -> f64 {
        let tries = RUNGS[self.rung];
        f64::from(tries - self.misses.unwrap_or(tries)) / f64::from(tries)
    }

    /// An equal rival takes over too, which lets the climb wander across a plateau.
    fn compare(&mut self, rival: Vec<Well>, misses: u32) -> Option<Solution> {
        if self.misses.is_some_and(|best| misses > best) {
            return None;
        }
        if self.misses.replace(misses) != Some(misses) {
            self.idle_flights = 0;
        }
        let former = std::mem::replace(&mut self.best, rival);
        if self.random.unit() < FORGETTING {
            self.earlier = former;
        }
        if self.share_won() < self.goal {
            return None;
        }
        if self.rung == TOP {
            return Some(self.result(true));
        }
        (self.rung, self.misses) = (self.rung + 1, None);
        self.test = Some(SlipTest::new(self.best.clone(), RUNGS[self.rung], None));
        None
    }

    /// Moves one well or all of them, mostly by a little.
    fn neighbour(&mut self) -> Vec<Well> {
        let (random, count) = (&mut self.random, self.best.len());
        let (mut reach, mut onward) = (1.0 + LONGEST_MOVE * random.unit() * random.unit(), 0.0);
        let mut only = index(2 * count, random);
        if random.unit() < PATTERN_MOVES {
            (reach, onward, only) = (reach / 5.0, random.between(0.0, 2.0), count);
        }
        let mut rival = self.best.clone();
        for (place, (well, earlier)) in rival.iter_mut().zip(&self.earlier).enumerate() {
            if only == place || only >= count {
                let ahead = well.position + (well.position - earlier.position) * onward;
                well.position = place_near(ahead, reach, random);
            }
        }
        rival
    }

    fn result(&self, is_robust: bool) -> Solution {
        let wells = self.best.clone();
        Solution { wells, is_robust }
    }
}
