//! One visit to a level.

use super::flight::{DT, Flight, LAUNCH, Outcome};
use super::layout::Layout;
use super::levels::Level;
use super::particles::{TRAIL_AGE, Trail};
use super::stars::star_rating;
use super::well::Well;
use glam::DVec2;

/// Hints are offered after this many misses.
pub const MISSES_BEFORE_HINT: u32 = 3;

/// Where the current attempt stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// The dot waits and wells can be changed.
    Aiming,
    /// The dot is under way.
    Flying(Flight),
    /// The flight is over. After a miss, any change to the wells starts the next attempt.
    Ended {
        /// The dot where it stopped.
        flight: Flight,
        /// Why it stopped.
        outcome: Outcome,
        /// The game time at which it did, in seconds.
        time: f64,
    },
}

/// The wells and the attempts on one level.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    /// The level and the wells on it.
    pub layout: Layout,
    /// The current attempt.
    pub phase: Phase,
    /// The number of the current attempt.
    pub attempts: u32,
    /// Flights that missed or were called off.
    pub misses: u32,
    /// How many wells of the stored solution are marked on the field.
    pub hints: usize,
    /// The flight in progress, so far.
    pub flown: Vec<DVec2>,
    /// The whole of the previous flight.
    pub ghost: Vec<DVec2>,
    /// The glowing end of the flight.
    pub trail: Trail,
    /// The wells of the flight in progress, gathered once at its launch.
    pulling: Vec<Well>,
}

impl Round {
    pub(super) fn new(level: &'static Level) -> Self {
        Self {
            layout: Layout::new(level),
            phase: Phase::Aiming,
            attempts: 1,
            misses: 0,
            hints: 0,
            flown: Vec::new(),
            ghost: Vec::new(),
            trail: Trail::default(),
            pulling: Vec::new(),
        }
    }

    /// The level being played.
    pub fn level(&self) -> &'static Level {
        self.layout.level
    }

    /// How the current attempt ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Ended { outcome, .. } => Some(outcome),
            _ => None,
        }
    }

    /// The stars that the current attempt earned, once it is won.
    pub fn rating(&self) -> Option<u8> {
        let rating = star_rating(self.layout.placed().len(), self.level().par());
        (self.outcome() == Some(Outcome::Target)).then_some(rating)
    }

    /// Whether the dot is under way.
    pub fn is_flying(&self) -> bool {
        matches!(self.phase, Phase::Flying(_))
    }

    /// Whether wells can be changed and the dot launched.
    pub fn is_open(&self) -> bool {
        !self.is_flying() && self.rating().is_none()
    }

    /// Whether the player has missed often enough, and a well is left to give away.
    pub fn offers_hint(&self) -> bool {
        self.misses >= MISSES_BEFORE_HINT && self.hints < self.level().par()
    }

    /// The wells of the stored solution that have been given away.
    pub fn hinted(&self) -> impl Iterator<Item = Well> {
        self.level().solution_wells().into_iter().take(self.hints)
    }

    pub(super) fn launch(&mut self, now: f64) {
        self.phase = Phase::Flying(Flight::START);
        self.pulling = self.layout.wells();
        self.flown = vec![LAUNCH.position];
        self.trail = Trail::default();
        self.trail.add(LAUNCH.position, now);
    }

    /// Advances the flight, if there is one, and gives the dot's new position.
    pub(super) fn step(&mut self, now: f64) -> Option<DVec2> {
        // Half a step of slack, or rounding would make the oldest point flicker.
        self.trail.prune(now, TRAIL_AGE + DT / 2.0);
        let Phase::Flying(mut flight) = self.phase else {
            return None;
        };
        let outcome = flight.step(self.level(), &self.pulling);
        self.phase = Phase::Flying(flight);
        self.flown.push(flight.dot.position);
        self.trail.add(flight.dot.position, now);
        if let Some(outcome) = outcome {
            self.end_flight(outcome != Outcome::Target);
            self.phase = Phase::Ended {
                flight,
                outcome,
                time: now,
            };
        }
        Some(flight.dot.position)
    }

    /// Starts the next attempt with the same wells.
    pub(super) fn retry(&mut self) {
        if self.is_flying() {
            self.end_flight(true);
        }
        self.phase = Phase::Aiming;
        self.attempts = self.attempts.saturating_add(1);
        self.trail = Trail::default();
    }

    fn end_flight(&mut self, missed: bool) {
        self.ghost = std::mem::take(&mut self.flown);
        self.misses = self.misses.saturating_add(missed.into());
    }
}
