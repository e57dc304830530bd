//! The search for the fewest wells that win a level robustly.

use super::climb::Climb;
use super::lane::Lane;
use super::slips::Solution;
use crate::physics::wells::flight::wins;
use crate::physics::wells::well::Well;
use crate::scenes::dots::model::level::Level;

/// A script can win faster than wins are judged. The oldest then go unjudged.
const MAX_OFFERS: usize = 32;

/// A search of one level, which every method must be given.
///
/// ```
/// use gravity_toy::scenes::dots::{levels::LEVELS, model::solver::Search};
///
/// let mut search = Search::new(&LEVELS[3]);
/// while !search.is_done() {
///     search.advance(&LEVELS[3]);
/// }
/// assert_eq!(search.best().unwrap().wells.len(), 2);
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    best: Option<Solution>,
    /// Wins that came from outside, which go first.
    offers: Vec<Climb>,
    /// One for each number of wells that could still lower par. They take turns.
    lanes: Vec<Lane>,
    turn: usize,
    flights: u32,
}

impl Search {
    /// A search that has only tried the straight shot.
    pub fn new(level: &Level) -> Self {
        let lanes: Vec<_> = (1..=level.masses.len()).map(Lane::new).collect();
        let mut search = Self {
            best: None,
            offers: Vec::new(),
            flights: lanes.iter().map(|lane| lane.flights_left).sum(),
            lanes,
            turn: 0,
        };
        let (wells, is_robust) = (Vec::new(), true);
        search.consider(level, Solution { wells, is_robust });
        search
    }

    /// The best win so far: a robust one before a narrow one, and then the one with fewest wells.
    pub fn best(&self) -> Option<&Solution> {
        self.best.as_ref()
    }

    /// Whether it has nothing left to try.
    pub fn is_done(&self) -> bool {
        self.offers.is_empty() && self.lanes.is_empty()
    }

    /// How much of the work is behind it, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let left: u32 = self.lanes.iter().map(|lane| lane.flights_left).sum();
        1.0 - f64::from(left) / f64::from(self.flights)
    }

    /// Takes somebody's wells into account, if they win, and any of them that win without the rest.
    pub fn offer(&mut self, level: &Level, wells: &[Well]) {
        for subset in 1..1 << wells.len() {
            let chosen = (0..wells.len()).filter(|place| subset >> place & 1 == 1);
            let wells: Vec<_> = chosen.map(|place| wells[place]).collect();
            if self.could_gain(wells.len()) && wins_in_play(level, &wells) {
                if self.offers.len() == MAX_OFFERS {
                    self.offers.remove(0);
                }
                self.offers.push(Climb::judging(wells.clone()));
                let is_robust = false;
                self.consider(level, Solution { wells, is_robust });
            }
        }
    }

    /// Flies once or twice, which takes microseconds.
    pub fn advance(&mut self, level: &Level) {
        let found = if let Some(climb) = self.offers.first_mut() {
            climb
                .advance(level)
                .inspect(|_| drop(self.offers.remove(0)))
        } else if !self.lanes.is_empty() {
            self.turn = (self.turn + 1) % self.lanes.len();
            let found = self.lanes[self.turn].advance(level);
            if self.lanes[self.turn].flights_left == 0 {
                self.lanes.remove(self.turn);
            }
            found
        } else {
            None
        };
        if let Some(found) = found {
            self.consider(level, found);
        }
    }

    fn could_gain(&self, count: usize) -> bool {
        (self.best()).is_none_or(|best| !best.is_robust || count < best.wells.len())
    }

    fn consider(&mut self, level: &Level, found: Solution) {
        let rank = |solution: &Solution| (!solution.is_robust, solution.wells.len());
        let is_better = self.best().is_none_or(|best| rank(&found) < rank(best));
        if is_better && wins_in_play(level, &found.wells) {
            if found.is_robust {
                self.lanes.retain(|lane| lane.count < found.wells.len());
            }
            self.best = Some(found);
        }
    }
}

fn wins_in_play(level: &Level, wells: &[Well]) -> bool {
    (level.in_hand_order(wells)).is_some_and(|wells| wins(level, &wells))
}
