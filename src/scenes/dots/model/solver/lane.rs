//! The search with one number of wells.

use super::climb::Climb;
use super::sampler::Sampler;
use super::slips::{SlipTest, Solution};
use crate::physics::wells::well::Well;
use crate::scenes::dots::model::level::{Level, MAX_WELLS};

/// How many flights it makes with one, two and three wells before it gives up.
const FLIGHTS: [u32; MAX_WELLS] = [15_000, 150_000, 250_000];
/// After this many, the most forgiving win among them is climbed from.
const HEAT_FLIGHTS: u32 = 1000;
/// Slips tried to rank a win.
const RANKING_TRIES: u32 = 16;

#[derive(Clone, Debug)]
enum Task {
    Sample,
    Rank(SlipTest),
    Climb(Climb),
}

/// Samples and climbs by turns.
#[derive(Clone, Debug)]
pub struct Lane {
    pub count: usize,
    pub flights_left: u32,
    sampler: Sampler,
    task: Task,
    heat_flights: u32,
    /// The best win of this heat, and how many slips missed.
    leader: Option<(Vec<Well>, u32)>,
}

impl Lane {
    pub fn new(count: usize) -> Self {
        Self {
            count,
            flights_left: FLIGHTS[count - 1],
            sampler: Sampler::new(count),
            task: Task::Sample,
            heat_flights: 0,
            leader: None,
        }
    }

    /// Flies once, and gives any win that comes of it.
    pub fn advance(&mut self, level: &Level) -> Option<Solution> {
        self.flights_left -= 1;
        self.heat_flights += 1;
        let to_beat = self.leader.as_ref().map(|(_, misses)| *misses);
        match &mut self.task {
            Task::Sample => {
                if self.heat_flights >= HEAT_FLIGHTS
                    && let Some((wells, _)) = self.leader.take()
                {
                    self.task = Task::Climb(Climb::new(wells));
                    return None;
                }
                let wells = self.sampler.advance(level)?;
                self.task = Task::Rank(SlipTest::new(wells.clone(), RANKING_TRIES, to_beat));
                let is_robust = false;
                Some(Solution { wells, is_robust })
            }
            Task::Rank(test) => {
                let misses = test.advance(level)?;
                if to_beat.is_none_or(|to_beat| misses <= to_beat) {
                    self.leader = Some((std::mem::take(&mut test.wells), misses));
                }
                self.task = Task::Sample;
                None
            }
            Task::Climb(climb) => {
                let summit = climb.advance(level)?;
                (self.task, self.heat_flights) = (Task::Sample, 0);
                Some(summit)
            }
        }
    }
}
