//! The one door through which moves reach the game, so that each can be undone.

use super::game::Game;
use super::moves::Move;
use super::round::Round;
use crate::runtime::{Deadline, Events, Snapshot, Undo, UndoStack};

/// The solver's share of a frame. Some browsers' clocks count whole milliseconds.
const SEARCH_MS: f64 = 0.9;
/// Flights between two looks at the clock, and looks a frame, for when there is no clock.
const FLIGHTS_A_LOOK: u32 = 8;
const LOOKS_A_FRAME: u32 = 256;

/// The round that was in play, or none at the level select.
#[derive(Clone, Debug)]
pub struct Setup(Option<Round>);

impl Setup {
    /// Whether `game` has the same wells on the same level. Attempts, misses and hints are not undone.
    fn is_shown_by(&self, game: &Game) -> bool {
        match (&self.0, game.round()) {
            (Some(before), Some(now)) => before.layout.looks_like(&now.layout),
            (before, now) => before.is_none() && now.is_none(),
        }
    }
}

impl Snapshot for Setup {
    /// A level with all its walls, and its longest flight.
    fn bytes(&self) -> usize {
        16_000
    }
}

/// A game with its undo.
#[derive(Clone)]
pub struct Play {
    game: Game,
    undo: UndoStack<Setup>,
}

impl Play {
    /// `game`, with nothing to undo.
    pub fn new(game: Game) -> Self {
        let undo = UndoStack::default();
        Self { game, undo }
    }

    /// The game, to read.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The queue that the page drains.
    pub fn events(&mut self) -> &mut Events {
        &mut self.game.events
    }

    /// Makes a move, and says whether the rules allow it.
    pub fn apply(&mut self, wanted: Move) -> bool {
        self.adjust(wanted.adjusts(&self.game), wanted)
    }

    /// The same for a move that is undone together with those before it on the same `thing`.
    pub fn adjust(&mut self, thing: Option<&'static str>, wanted: Move) -> bool {
        let (before, goes_elsewhere) = (self.snapshot(), matches!(wanted, Move::Go(_)));
        let is_allowed = wanted.make(&mut self.game);
        if goes_elsewhere {
            self.clear_undo();
        } else if !before.is_shown_by(&self.game) {
            let before = self.undo.wants(thing).then_some(before);
            self.undo.record(thing, before);
        }
        is_allowed
    }

    /// Advances by 1/60 s.
    pub fn step(&mut self) {
        self.undo.next_frame();
        self.game.step();
    }

    /// Gives the solver its share of a frame, and says whether it has news.
    pub fn search_briefly(&mut self, deadline: &Deadline) -> bool {
        let (verdict, end) = (self.game.verdict(), deadline.now_ms() + SEARCH_MS);
        for _ in 0..LOOKS_A_FRAME {
            self.game.search(FLIGHTS_A_LOOK);
            if self.game.verdict() != verdict || deadline.now_ms() >= end {
                break;
            }
        }
        self.game.verdict() != verdict
    }
}

impl Undo for Play {
    type Snapshot = Setup;

    fn snapshot(&mut self) -> Setup {
        Setup(self.game.round().cloned())
    }

    fn return_to(&mut self, setup: Setup) {
        self.game.return_to(setup.0);
    }

    fn undo_stack(&mut self) -> &mut UndoStack<Setup> {
        &mut self.undo
    }
}
