//! Draws routes and walls until they make a level that is good enough.

use super::dice::Dice;
use super::patterns::PATTERNS;
use super::route::{Route, slipped};
use super::shortcuts::shortcut;
use super::site::Site;
use super::week::{Grade, WEEK};
use crate::physics::wells::flight::{Course, path, wins};
use crate::physics::wells::wall::Wall;
use crate::physics::wells::well::Well;
use glam::DVec2;

const MASSES: [f64; 3] = [0.5, 1.0, 2.0];

const WALLS: std::ops::RangeInclusive<usize> = 3..=32;
/// Of this many slips, only a few may miss.
const SLIPS: usize = 40;
const MISSES: usize = 3;
/// A route is dear, so it gets several plans of walls, and each of those some bars against shortcuts.
const PLANS: usize = 3;
const MOST_BARS: usize = 4;
/// Some figures hardly fit some patterns, so the next is tried after this many setbacks. A draw
/// that gives no route is one, and a plan that fails is ten, as is roughly their cost.
const PATIENCE: usize = 250;

/// What makes up a level.
pub struct Puzzle {
    /// The centre of the target.
    pub target: DVec2,
    /// What stands in the way.
    pub walls: Vec<Wall>,
    /// The masses on offer, in the order in which they are handed out.
    pub hand: Vec<f64>,
    /// Wells that win robustly, in the order in which the dot meets them. Their number is the par.
    pub solution: Vec<Well>,
}

impl Puzzle {
    /// That of the day with this [number](super::Day::number).
    pub fn of(day: u32) -> Self {
        let grade = &WEEK[day as usize % WEEK.len()];
        let pattern = PATTERNS[day as usize % PATTERNS.len()];
        let dice = &mut Dice(u64::from(day) << 32);
        let mut setbacks = 0;
        loop {
            let turn = day as usize / WEEK.len() + setbacks / PATIENCE;
            let figure = grade.figures[turn % grade.figures.len()];
            let Some(route) = Route::draw(figure, grade.slip, dice) else {
                setbacks += 1;
                continue;
            };
            match (0..PLANS).find_map(|_| Self::round(&route, grade, pattern, dice)) {
                Some(puzzle) => return puzzle,
                None => setbacks += 10 * PLANS,
            }
        }
    }

    /// Builds `pattern` round `route`, and then a bar across each shortcut.
    fn round(
        route: &Route,
        grade: &Grade,
        pattern: fn(&mut Site),
        dice: &mut Dice,
    ) -> Option<Self> {
        let (target, hand) = (route.target, deal(route, grade, dice));
        let mut site = Site {
            walls: Vec::new(),
            target,
            corridor: &route.corridor(grade.slip, dice),
            room: grade.room,
            dice,
        };
        pattern(&mut site);
        for _ in 0..=MOST_BARS {
            let walls = &site.walls;
            let course = Course { target, walls };
            let misses = |_: &usize| !wins(course, &slipped(&route.wells, grade.slip, site.dice));
            if !WALLS.contains(&walls.len())
                || !wins(course, &route.wells)
                || (0..SLIPS).filter(misses).count() > MISSES
            {
                return None;
            }
            let Some(wells) = shortcut(course, &hand, &route.wells, site.dice) else {
                let (walls, solution) = (site.walls, route.wells.clone());
                return Some(Self {
                    target,
                    walls,
                    hand,
                    solution,
                });
            };
            if !site.obstruct(&path(course, &wells)) {
                return None;
            }
        }
        None
    }
}

/// The masses of the route's wells, and a spare one if there is room. That wins more easily, for a star less.
fn deal(route: &Route, grade: &Grade, dice: &mut Dice) -> Vec<f64> {
    let mut hand: Vec<_> = route.wells.iter().map(|well| well.mass).collect();
    if hand.len() < 3 {
        hand.push(MASSES[dice.index(2)]);
    }
    if !grade.hides_order {
        return hand;
    }
    let of_mass = |&mass| hand.iter().copied().filter(move |&other| other == mass);
    MASSES.iter().flat_map(of_mass).collect()
}
