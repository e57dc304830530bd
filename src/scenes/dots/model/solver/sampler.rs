//! Draws layouts that may win.
//!
//! A well that the dot never comes near does nothing, so every layout worth trying can be built in
//! flight order: each well goes within reach of the path that the wells before it give. Those
//! openings are kept in an archive, one for each place and heading at which a flight can end, and
//! are drawn from there. A pocket that few flights get into is then tried as often as the open
//! field. Openings that a slip changes little are preferred, because robust wins come of those.

use super::draws::{index, place_near};
use super::slips::SLIP;
use crate::physics::wells::field::{FIELD, OVERSHOOT};
use crate::physics::wells::flight::{Flight, MAX_STEPS, Outcome};
use crate::physics::wells::well::{MASSES, REACH, Well};
use crate::physics::{Random, direction};
use crate::scenes::dots::model::level::{Level, MAX_WELLS};
use glam::DVec2;
use std::f64::consts::TAU;

/// Tries of the next well for each opening, whose path they share.
const TRIES: u32 = 32;
/// Of the openings drawn, this share is to extend the archive rather than to win.
const EXPLORING: f64 = 0.15;
/// The archive tells apart this many places along each side, and eight headings.
const CELLS: usize = 20;
const NICHES: usize = CELLS * CELLS * 8;
/// An opening's sensitivity grows by this with each challenge, or a lucky one would never go.
const AGEING: f64 = 1.05;
/// A flight with 8 s left. Longer wins are seldom robust, and a dot in orbit is costly to follow.
const START: Flight = Flight {
    steps: MAX_STEPS - 480,
    ..Flight::START
};

/// The first wells of a layout.
#[derive(Clone, Copy, Debug, Default)]
struct Opening {
    wells: [Well; MAX_WELLS],
    count: usize,
    /// How far one slip moved the end of its flight, in px and px/s.
    sensitivity: f64,
}

impl Opening {
    fn wells(&self) -> &[Well] {
        &self.wells[..self.count]
    }

    /// With its sensitivity, given the `end` of its flight.
    fn rated(mut self, level: &Level, end: &Flight, random: &mut Random) -> Self {
        let (mut slipped, mut flight) = (self, START);
        for well in &mut slipped.wells[..self.count] {
            well.position += direction(random.between(0.0, TAU)) * SLIP;
        }
        flight.finish(level, slipped.wells());
        let (dot, other) = (end.dot, flight.dot);
        self.sensitivity =
            dot.position.distance(other.position) + dot.velocity.distance(other.velocity);
        self
    }
}

/// Openings with the same number of wells.
#[derive(Clone, Debug)]
struct Archive {
    openings: Vec<Opening>,
    /// For each niche, one more than the index of its opening.
    niches: Vec<u16>,
}

impl Archive {
    /// The less sensitive of two at random.
    fn draw(&self, random: &mut Random) -> Opening {
        let [a, b] = [(); 2].map(|_| self.openings[index(self.openings.len(), random)]);
        if b.sensitivity < a.sensitivity { b } else { a }
    }

    /// Gives `opening` the niche in which its flight ends, unless a less sensitive one has that.
    fn keep(&mut self, opening: Opening, end: &Flight) {
        let place = (end.dot.position + OVERSHOOT) / (FIELD + 2.0 * OVERSHOOT) * CELLS as f64;
        let [column, row] = place.to_array().map(|cell| (cell as usize).min(CELLS - 1));
        let DVec2 { x, y } = end.dot.velocity;
        let octant =
            usize::from(x > 0.0) + 2 * usize::from(y > 0.0) + 4 * usize::from(x.abs() > y.abs());
        let niche = &mut self.niches[(row * CELLS + column) * 8 + octant];
        if *niche == 0 {
            self.openings.push(opening);
            *niche = self.openings.len() as u16;
        }
        let kept = &mut self.openings[usize::from(*niche) - 1];
        kept.sensitivity *= AGEING;
        if opening.sensitivity <= kept.sensitivity {
            *kept = opening;
        }
    }
}

/// Draws layouts of one number of wells.
#[derive(Clone, Debug)]
pub struct Sampler {
    /// By their number of wells, from none to one short of a layout.
    archives: Vec<Archive>,
    opening: Opening,
    /// The opening's flight, step by step.
    path: Vec<Flight>,
    /// The step at which its last well takes hold.
    last_entry: usize,
    spare_masses: Vec<f64>,
    tries_left: u32,
    random: Random,
}

impl Sampler {
    pub fn new(count: usize) -> Self {
        let empty = Archive {
            openings: Vec::new(),
            niches: vec![0; NICHES],
        };
        let mut archives = vec![empty; count];
        archives[0].openings.push(Opening::default());
        Self {
            archives,
            opening: Opening::default(),
            path: Vec::new(),
            last_entry: 0,
            spare_masses: Vec::new(),
            tries_left: 0,
            random: Random::new(count as u32),
        }
    }

    /// Flies once or twice, and gives the wells if they won.
    pub fn advance(&mut self, level: &Level) -> Option<Vec<Well>> {
        if self.tries_left == 0 {
            self.draw_opening(level);
            return None;
        }
        self.tries_left -= 1;
        let random = &mut self.random;
        let step = self.last_entry + index(self.path.len() - self.last_entry, random);
        let well = Well {
            position: place_near(self.path[step].dot.position, REACH, random),
            mass: self.spare_masses[index(self.spare_masses.len(), random)],
        };
        let mut layout = self.opening;
        layout.wells[layout.count] = well;
        layout.count += 1;

        let mut flight = self.path[entry(&self.path, &well)?];
        let outcome = flight.finish(level, layout.wells());
        match self.archives.get_mut(layout.count) {
            Some(archive) => archive.keep(layout.rated(level, &flight, random), &flight),
            None if outcome == Outcome::Target => return Some(layout.wells().into()),
            None => {}
        }
        None
    }

    fn draw_opening(&mut self, level: &Level) {
        let mut count = self.archives.len() - 1;
        while count > 0
            && (self.random.unit() < EXPLORING || self.archives[count].openings.is_empty())
        {
            count -= 1;
        }
        self.opening = self.archives[count].draw(&mut self.random);
        self.tries_left = TRIES;

        let (wells, mut flight) = (self.opening.wells(), START);
        self.path.clear();
        self.path.push(flight);
        while flight.step(level, wells).is_none() {
            self.path.push(flight);
        }
        let last_entry = wells.last().and_then(|last| entry(&self.path, last));
        self.last_entry = last_entry.unwrap_or(0);

        // Sorted, so that par does not depend on the order in which the wells are handed out.
        self.spare_masses.clear();
        for mass in MASSES {
            (self.spare_masses).extend(level.masses.iter().filter(|&&other| other == mass));
        }
        for well in wells {
            let used = self.spare_masses.iter().position(|&mass| mass == well.mass);
            self.spare_masses.swap_remove(used.unwrap_or(0));
        }
    }
}

/// The first step of `path` at which `well` pulls. Up to there, it changes nothing.
fn entry(path: &[Flight], well: &Well) -> Option<usize> {
    (path.iter()).position(|flight| well.reaches(flight.dot.position))
}
