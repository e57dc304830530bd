//! The dot in flight.

use super::levels::{FIELD, Level, TARGET_RADIUS};
use super::well::{Well, effective_wells};
use crate::physics::{Body, first_contact};
use glam::DVec2;

/// The length of a step, in seconds.
pub const DT: f64 = 1.0 / 60.0;
/// The dot at the moment of launch.
pub const LAUNCH: Body = Body {
    position: DVec2::new(32.0, FIELD.y / 2.0),
    velocity: DVec2::new(400.0, 0.0),
    mass: 0.0,
    radius: 8.0,
};
/// A flight still going after this many steps (15 s) is a miss.
pub const MAX_STEPS: u32 = 900;

/// How far past an edge the dot may stray.
const OVERSHOOT: f64 = 100.0;

/// How a flight ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The dot touched the target: a win.
    Target,
    /// It touched a wall.
    Wall,
    /// It left the field.
    Lost,
    /// It was still flying after 15 s.
    Timeout,
}

impl Outcome {
    /// Its name in the JavaScript API.
    pub fn name(self) -> &'static str {
        match self {
            Self::Target => "target",
            Self::Wall => "wall",
            Self::Lost => "lost",
            Self::Timeout => "timeout",
        }
    }
}

/// The dot under way. Play, the preview and the solver all fly this, so they cannot disagree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    /// Where it is and how it moves, in px and px/s.
    pub dot: Body,
    /// Steps since the launch.
    pub steps: u32,
}

impl Flight {
    /// A flight that has just been launched.
    pub const START: Self = Self {
        dot: LAUNCH,
        steps: 0,
    };

    /// Flies one step. A dot that touches something stops at the point of contact.
    #[inline]
    pub fn step(&mut self, level: &Level, wells: &[Well]) -> Option<Outcome> {
        self.steps += 1;
        let position = self.dot.position;
        for well in effective_wells(position, wells) {
            self.dot.kick(well.pull(position), DT);
        }
        if let Some((fraction, outcome)) = self.next_contact(level) {
            self.dot.drift(DT * fraction);
            return Some(outcome);
        }
        self.dot.drift(DT);
        if is_out_of_bounds(self.dot.position) {
            return Some(Outcome::Lost);
        }
        (self.steps >= MAX_STEPS).then_some(Outcome::Timeout)
    }

    /// The first thing in the way of the coming drift, and how far into the drift it is.
    #[inline]
    fn next_contact(&self, level: &Level) -> Option<(f64, Outcome)> {
        let (start, motion, radius) = (self.dot.position, self.dot.velocity * DT, self.dot.radius);
        let mut first = first_contact(start - level.target, motion, radius + TARGET_RADIUS)
            .map(|fraction| (fraction, Outcome::Target));
        for wall in level.walls {
            if let Some(fraction) = wall.first_contact(start, motion, radius)
                && first.is_none_or(|(earliest, _)| fraction < earliest)
            {
                first = Some((fraction, Outcome::Wall));
            }
        }
        first
    }
}

/// Whether a dot at `point` has left the field for good.
#[inline]
pub fn is_out_of_bounds(point: DVec2) -> bool {
    (point.cmplt(DVec2::splat(-OVERSHOOT)) | point.cmpgt(FIELD + OVERSHOOT)).any()
}

/// Flies from the launch to the end, showing `visit` the dot's position after each step.
#[inline]
pub fn fly(level: &Level, wells: &[Well], mut visit: impl FnMut(DVec2)) -> Outcome {
    let mut flight = Flight::START;
    loop {
        let outcome = flight.step(level, wells);
        visit(flight.dot.position);
        if let Some(outcome) = outcome {
            return outcome;
        }
    }
}

/// Whether these wells bring the dot to the target.
pub fn wins(level: &Level, wells: &[Well]) -> bool {
    fly(level, wells, |_| ()) == Outcome::Target
}

/// Every position of the flight, the launch point included.
pub fn path(level: &Level, wells: &[Well]) -> Vec<DVec2> {
    let mut points = vec![LAUNCH.position];
    fly(level, wells, |point| points.push(point));
    points
}
