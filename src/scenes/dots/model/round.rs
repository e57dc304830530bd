//! A level in play.

use super::layout::Layout;
use super::level::Level;
use super::stars::star_rating;
use crate::physics::wells::field::LAUNCH;
use crate::physics::wells::flight::{DT, Flight, Outcome};
use crate::physics::wells::well::Well;
use crate::runtime::run::Work;
use glam::DVec2;
use std::rc::Rc;

/// Hints are offered after this many misses.
pub const MISSES_BEFORE_HINT: u32 = 3;
/// The age at which a trail point goes, in seconds: 80 px at launch speed.
pub const TRAIL_AGE: f64 = 0.2;

/// Where the current attempt stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// The dot waits and wells can be changed.
    Aiming,
    /// The dot waits and the level itself can be changed.
    Editing,
    /// The dot is under way.
    Flying(Flight),
    /// The flight is over. After a miss, any change to the wells starts the next attempt.
    Ended {
        /// The dot where it stopped.
        flight: Flight,
        /// Why it stopped.
        outcome: Outcome,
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
    /// Flights begun. A reset is an attempt too, but no launch.
    pub launches: u32,
    /// Flights that missed or were called off.
    pub misses: u32,
    /// How many wells of the stored solution are marked on the field.
    pub hints: usize,
    /// Whether a well has been moved or taken back, which the first level teaches.
    pub has_adjusted: bool,
    /// Whether its wells came with a link or a file, and nothing has been done since.
    pub is_given: bool,
    /// Which round of its game this is, once it has been in play, and how often it was changed.
    pub work: Work,
    /// Whether the current attempt's win finishes the game.
    pub is_ending: bool,
    /// The flight in progress, so far.
    pub flown: Vec<DVec2>,
    /// The whole of the previous flight.
    pub ghost: Vec<DVec2>,
    /// The game time at which the dot got to where it is, in seconds.
    moved_at: f64,
    /// The wells of the flight in progress, gathered once at its launch.
    pulling: Vec<Well>,
}

impl Round {
    /// Nothing has been tried yet.
    pub fn new(level: Rc<Level>) -> Self {
        Self {
            layout: Layout::new(level),
            phase: Phase::Aiming,
            attempts: 1,
            launches: 0,
            misses: 0,
            hints: 0,
            has_adjusted: false,
            is_given: false,
            work: Work::default(),
            is_ending: false,
            flown: Vec::new(),
            ghost: Vec::new(),
            moved_at: 0.0,
            pulling: Vec::new(),
        }
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        &self.layout.level
    }

    /// How the current attempt ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Ended { outcome, .. } => Some(outcome),
            _ => None,
        }
    }

    /// The game time at which it did.
    pub fn ended_at(&self) -> Option<f64> {
        self.outcome().map(|_| self.moved_at)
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

    /// Whether the level is being changed instead of played.
    pub fn is_editing(&self) -> bool {
        self.phase == Phase::Editing
    }

    /// Whether wells can be changed and the dot launched.
    pub fn is_open(&self) -> bool {
        !self.is_flying() && !self.is_editing() && self.rating().is_none()
    }

    /// How many wells of the known solution have not been given away.
    pub fn hints_left(&self) -> usize {
        self.level().solution.len().saturating_sub(self.hints)
    }

    /// Whether the player has missed often enough, and a well is left to give away.
    pub fn offers_hint(&self) -> bool {
        self.misses >= MISSES_BEFORE_HINT && self.hints_left() > 0 && !self.is_editing()
    }

    /// The wells of the stored solution that have been given away.
    pub fn hinted(&self) -> impl Iterator<Item = Well> {
        self.level().solution_wells().into_iter().take(self.hints)
    }

    /// Where the dot has been in the last 0.2 s, with the game times, oldest first.
    pub fn trail(&self, now: f64) -> Vec<(DVec2, f64)> {
        let flown = self.ended_at().map_or(&self.flown, |_| &self.ghost);
        let times = (0..).map(|back| self.moved_at - f64::from(back) * DT);
        // Half a step of slack, or rounding would make the oldest point flicker.
        let recent = times.take_while(|time| now - time <= TRAIL_AGE + DT / 2.0);
        let mut points: Vec<_> = flown.iter().rev().copied().zip(recent).collect();
        points.reverse();
        points
    }

    /// As it waits for the player's return. A miss stays in view, but a win has been seen.
    pub fn set_aside(mut self) -> Self {
        if self.rating().is_some() {
            self.launches = 0;
        }
        if !self.is_open() {
            self.call_back();
        }
        self
    }

    /// Notes a change that is worth keeping.
    pub(super) fn touch(&mut self) {
        (self.work.version, self.is_given) = (self.work.version.wrapping_add(1).max(1), false);
    }

    pub(super) fn launch(&mut self, now: f64) {
        self.phase = Phase::Flying(Flight::START);
        self.launches = self.launches.saturating_add(1);
        self.pulling = self.layout.wells();
        self.flown = vec![LAUNCH.position];
        self.moved_at = now;
    }

    /// Advances the flight, if there is one, and gives the dot's new position.
    pub(super) fn step(&mut self, now: f64) -> Option<DVec2> {
        let Phase::Flying(mut flight) = self.phase else {
            return None;
        };
        let outcome = flight.step(self.level(), &self.pulling);
        self.phase = Phase::Flying(flight);
        self.flown.push(flight.dot.position);
        self.moved_at = now;
        if let Some(outcome) = outcome {
            self.end_flight(outcome != Outcome::Target);
            self.phase = Phase::Ended { flight, outcome };
            self.touch();
        }
        Some(flight.dot.position)
    }

    /// Shows how a launch with the present wells ends, as if it were long ago.
    pub(in crate::scenes::dots) fn show_outcome(&mut self) {
        let before = (self.launches, self.misses, self.work);
        self.launch(f64::MIN);
        while self.step(f64::MIN).is_some() {}
        (self.launches, self.misses, self.work) = before;
    }

    /// Puts the dot back in the launcher. If it had left, that was an attempt.
    pub(super) fn call_back(&mut self) {
        if !matches!(self.phase, Phase::Aiming | Phase::Editing) {
            self.retry();
        }
    }

    /// Takes on other wells, or another version of the level, on which nothing has been tried yet.
    pub(super) fn set_layout(&mut self, layout: Layout, is_editing: bool) {
        if !layout.looks_like(&self.layout) {
            self.touch();
        }
        if layout.level.plays_like(self.level()) {
            self.call_back();
        } else {
            *self = Self {
                work: self.work,
                ..Self::new(layout.level.clone())
            };
        }
        self.layout = layout;
        self.phase = if is_editing {
            Phase::Editing
        } else {
            Phase::Aiming
        };
    }

    /// Starts the next attempt with the same wells.
    pub(super) fn retry(&mut self) {
        if self.is_flying() {
            self.end_flight(true);
            self.touch();
        }
        (self.phase, self.is_ending) = (Phase::Aiming, false);
        self.attempts = self.attempts.saturating_add(1);
    }

    fn end_flight(&mut self, missed: bool) {
        self.ghost = std::mem::take(&mut self.flown);
        self.misses = self.misses.saturating_add(missed.into());
    }
}
