//! Looks for a win with fewer wells than par. It makes a fixed number of tries, and does not use
//! the solver, which is free to improve.

use super::dice::Dice;
use super::route::slipped;
use crate::physics::wells::field::is_on_field;
use crate::physics::wells::flight::{Course, Flight, Outcome, wins};
use crate::physics::wells::well::Well;

/// The search is made of heats. Each draws some layouts, and nudges the one that ends nearest to the target.
/// These are the heats of one round, by par.
const STARTS: [&[Start]; 3] = {
    use Start::*;
    [
        &[],
        &[Single],
        &[Without(1), Without(2), Without(0), Pair, Single],
    ]
};
const ROUNDS: usize = 8;
const NUDGES: usize = 250;
/// A heat's tries of a single well.
const SINGLES: usize = 120;
/// A heat's tries of the first of two wells. Each gets a try of the second for every few steps that it flies.
const OPENINGS: usize = 16;
const STEPS_A_TRY: usize = 3;
/// A win counts if it survives one of so many slips of 2 px. Flukes are the player's to find.
const SLIPS: usize = 4;
/// A flight is followed this far, in steps.
const LONGEST: usize = 360;

/// What a heat draws.
#[derive(Clone, Copy)]
enum Start {
    Single,
    Pair,
    /// The solution without one of its wells, whose turn the others may take over.
    Without(usize),
}

/// Fewer wells than the `solution` has, out of `hand`, that win; if any turn up.
pub fn shortcut(
    course: Course,
    hand: &[f64],
    solution: &[Well],
    dice: &mut Dice,
) -> Option<Vec<Well>> {
    if wins(course, &[]) {
        return Some(Vec::new());
    }
    let straight = flown(course, Flight::START, &[]);
    let mut starts = (0..ROUNDS).flat_map(|_| STARTS[solution.len() - 1]);
    starts.find_map(|start| {
        let (leader, miss) = (Vec::new(), f64::MAX);
        let mut heat = Heat {
            course,
            dice,
            leader,
            miss,
        };
        let drawn = match *start {
            Start::Single => (0..SINGLES).find_map(|_| heat.add_last(&[], &straight, hand)),
            Start::Pair => (0..OPENINGS).find_map(|_| heat.open(&straight, hand)),
            Start::Without(well) => heat.leave_out(well, solution),
        };
        drawn.or_else(|| (0..NUDGES).find_map(|_| heat.nudge()))
    })
}

/// Each of its methods gives the wells that it tried, if they won.
struct Heat<'a> {
    course: Course<'a>,
    dice: &'a mut Dice,
    leader: Vec<Well>,
    /// The square of the distance from the end of the leader's flight to the target.
    miss: f64,
}

impl Heat<'_> {
    fn leave_out(&mut self, index: usize, solution: &[Well]) -> Option<Vec<Well>> {
        let mut wells = solution.to_vec();
        let (spare, heir) = (wells.remove(index), self.dice.index(wells.len()));
        if self.dice.chance(70) {
            wells[heir].mass = wells[heir].mass.max(spare.mass);
        }
        self.fly(Flight::START, wells)
    }

    fn open(&mut self, straight: &[Flight], hand: &[f64]) -> Option<Vec<Well>> {
        let mut hand = hand.to_vec();
        let mass = hand.remove(self.dice.index(hand.len()));
        let (first, start) = draw_well(straight, mass, self.dice)?;
        let onward = flown(self.course, start, &[first]);
        (0..onward.len() / STEPS_A_TRY).find_map(|_| self.add_last(&[first], &onward, &hand))
    }

    /// Tries one well after those that were `placed`, which give the `flight`.
    fn add_last(&mut self, placed: &[Well], flight: &[Flight], hand: &[f64]) -> Option<Vec<Well>> {
        let (last, start) = draw_well(flight, hand[self.dice.index(hand.len())], self.dice)?;
        self.fly(start, [placed, &[last]].concat())
    }

    fn nudge(&mut self) -> Option<Vec<Well>> {
        let (mut wells, reach) = (self.leader.clone(), self.dice.roll(2, 40));
        for well in &mut wells {
            if self.dice.chance(70) {
                well.position += self.dice.offset(reach);
            }
        }
        self.fly(Flight::START, wells)
    }

    fn fly(&mut self, mut flight: Flight, wells: Vec<Well>) -> Option<Vec<Well>> {
        if !wells.iter().all(|well| is_on_field(well.position)) {
            return None;
        }
        if flight.finish(self.course, &wells) == Outcome::Target
            && (0..SLIPS).any(|_| wins(self.course, &slipped(&wells, 2.0, self.dice)))
        {
            return Some(wells);
        }
        let miss = flight.dot.position.distance_squared(self.course.target);
        if miss <= self.miss {
            (self.leader, self.miss) = (wells, miss);
        }
        None
    }
}

/// A well near `flight`, and the moment at which it first pulls.
fn draw_well(flight: &[Flight], mass: f64, dice: &mut Dice) -> Option<(Well, Flight)> {
    let position = flight[dice.index(flight.len())].dot.position + dice.offset(135);
    let well = Well { position, mass };
    let start = flight.iter().find(|at| well.reaches(at.dot.position))?;
    Some((well, *start))
}

/// Each step from `flight` on.
fn flown(course: Course, mut flight: Flight, wells: &[Well]) -> Vec<Flight> {
    let mut steps = vec![flight];
    while steps.len() < LONGEST && flight.step(course, wells).is_none() {
        steps.push(flight);
    }
    steps
}
