//! Puts the solver to work on a custom level: for its par while it is the maker's, and for hints
//! once it is somebody else's.

use super::level::Level;
use super::round::Round;
use super::solver::{Search, Solution};
use std::rc::Rc;

/// What is known about winning a level.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Verdict {
    /// Whether the solver is still looking for a win, or for a better one.
    pub is_searching: bool,
    /// The wells of the best win, if one has been found.
    pub wells: Option<usize>,
    /// Whether that win is robust.
    pub is_robust: bool,
}

/// The search of the level in play, once there is a reason for one.
#[derive(Clone, Debug, Default)]
pub(super) struct Referee(Option<Search>);

impl Referee {
    /// For a level that has just been opened or changed. Only what the player knew counts as given.
    pub fn of(round: &Round) -> Self {
        let mut referee = Self::default();
        if round.level().own.is_some() {
            referee.witness(round);
        } else if round.misses > 0 || round.rating().is_some() {
            referee.witness_flight(round);
        }
        referee
    }

    /// Hears that a flight is over. Somebody else's level needs no search if it came with hints.
    pub fn witness_flight(&mut self, round: &Round) {
        if round.level().own.is_some() || round.level().solution.is_empty() {
            self.witness(round);
        }
    }

    fn witness(&mut self, round: &Round) {
        let level = round.level();
        let search = self.0.get_or_insert_with(|| {
            let mut search = Search::new(level);
            search.offer(level, &level.solution_wells());
            search
        });
        search.offer(level, &round.layout.wells());
    }

    /// The search, while it has work to do.
    pub fn running(&self) -> Option<&Search> {
        self.0.as_ref().filter(|search| !search.is_done())
    }

    /// Makes this many flights.
    pub fn search(&mut self, level: &Level, flights: u32) {
        if let Some(search) = &mut self.0 {
            (0..flights).for_each(|_| search.advance(level));
        }
    }

    pub fn verdict(&self, level: &Level) -> Verdict {
        let Some(search) = &self.0 else {
            let wells = Some(level.solution.len()).filter(|&wells| wells > 0);
            let is_robust = !level.is_custom();
            return Verdict {
                wells,
                is_robust,
                ..Verdict::default()
            };
        };
        Verdict {
            is_searching: !search.is_done(),
            wells: search.best().map(|best| best.wells.len()),
            is_robust: search.best().is_some_and(|best| best.is_robust),
        }
    }

    /// Writes the best win into the level, unless hints have shown another. The par of somebody
    /// else's level is theirs to set, and its hints wait for a win that the search will not outdo.
    pub fn record(&self, round: &mut Round) {
        let Some(Solution { wells, is_robust }) = self.0.as_ref().and_then(Search::best) else {
            return;
        };
        let level = Rc::make_mut(&mut round.layout.level);
        let is_settled = self.running().is_none() || (*is_robust && wells.len() <= level.par);
        if round.hints == 0 && (level.own.is_some() || is_settled) {
            level.set_solution(wells);
        }
        if *is_robust && level.own.is_some() {
            level.par = level.par.min(wells.len().max(1));
        }
    }
}
