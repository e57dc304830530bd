//! The rules.

use super::flight::{DT, Outcome};
use super::layout::{Layout, is_on_field};
use super::levels::Level;
use super::particles::Sparks;
use super::round::{Phase, Round};
use super::stars::Stars;
use crate::runtime::Events;
use glam::DVec2;

/// What the player is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Choosing a level.
    Select,
    /// Placing wells or watching the dot.
    Playing,
    /// Looking at a win.
    Complete,
}

impl Mode {
    /// Its name in the JavaScript API.
    pub fn name(self) -> &'static str {
        match self {
            Self::Select => "select",
            Self::Playing => "playing",
            Self::Complete => "complete",
        }
    }
}

/// The whole game. A move that the rules do not allow changes nothing and says so in its result.
///
/// ```
/// use gravity_toy::scenes::dots::{game::Game, game::Mode, levels::LEVELS};
///
/// let mut game = Game::new(1);
/// game.load_level(&LEVELS[1]);
/// game.place_well(LEVELS[1].solution[0]);
/// game.launch_particle();
/// (0..300).for_each(|_| game.step());
/// assert_eq!(game.mode(), Mode::Complete);
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    /// The best result on each level.
    pub stars: Stars,
    /// The sparks in the air.
    pub sparks: Sparks,
    /// What happened, for the page and its sounds.
    pub events: Events,
    /// Whether the page should keep quiet.
    pub muted: bool,
    round: Option<Round>,
    steps: u64,
    last_id: u32,
}

impl Game {
    /// A game at the level select. Only the sparks depend on `seed`.
    pub fn new(seed: u32) -> Self {
        Self {
            stars: Stars::default(),
            sparks: Sparks::new(seed),
            events: Events::default(),
            muted: false,
            round: None,
            steps: 0,
            last_id: 0,
        }
    }

    /// The level in play.
    pub fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    /// What the player is doing.
    pub fn mode(&self) -> Mode {
        match self.round().map(Round::rating) {
            None => Mode::Select,
            Some(None) => Mode::Playing,
            Some(Some(_)) => Mode::Complete,
        }
    }

    /// Simulated seconds since the game began.
    pub fn time(&self) -> f64 {
        self.steps as f64 * DT
    }

    /// Starts `level` afresh.
    pub fn load_level(&mut self, level: &'static Level) {
        self.enter(Some(level));
    }

    /// Goes back to the level select.
    pub fn show_levels(&mut self) {
        self.enter(None);
    }

    pub(super) fn enter(&mut self, level: Option<&'static Level>) {
        self.round = level.map(Round::new);
        self.sparks.clear();
        let number = level.map_or(0, |level| level.number);
        self.events.push("level", &[("level", number.into())]);
    }

    /// Places the level's next well and gives its id.
    pub fn place_well(&mut self, position: DVec2) -> Option<u32> {
        let slot = self.open_layout()?.free_slots().next()?;
        let id = self.place_in_slot(slot, position)?;
        self.events
            .push("place", &[("x", position.x), ("y", position.y)]);
        Some(id)
    }

    pub(super) fn place_in_slot(&mut self, slot: usize, position: DVec2) -> Option<u32> {
        if !is_on_field(position) {
            return None;
        }
        let (id, now) = (self.last_id.wrapping_add(1), self.time());
        self.next_attempt()?.layout.add(id, slot, position, now);
        self.last_id = id;
        Some(id)
    }

    /// Moves a well to the point of the field nearest to `position`.
    pub fn move_well(&mut self, id: u32, position: DVec2) -> bool {
        self.change_well("move", id, |layout, index| layout.shift(index, position))
    }

    /// Takes a well off the field.
    pub fn remove_well(&mut self, id: u32) -> bool {
        self.change_well("remove", id, Layout::remove)
    }

    fn change_well(
        &mut self,
        event: &'static str,
        id: u32,
        change: impl FnOnce(&mut Layout, usize) -> DVec2,
    ) -> bool {
        if let Some(index) = self.open_layout().and_then(|layout| layout.index_of(id))
            && let Some(round) = self.next_attempt()
        {
            let DVec2 { x, y } = change(&mut round.layout, index);
            self.events.push(event, &[("x", x), ("y", y)]);
            return true;
        }
        false
    }

    /// Sends the dot on its way.
    pub fn launch_particle(&mut self) -> bool {
        let now = self.time();
        let Some(round) = self.next_attempt() else {
            return false;
        };
        round.launch(now);
        let attempt = round.attempts.into();
        self.events.push("launch", &[("attempt", attempt)]);
        true
    }

    /// Calls the dot back and starts the next attempt, with or without the wells.
    pub fn reset_level(&mut self, keep_wells: bool) {
        let Some(round) = &mut self.round else { return };
        round.retry();
        if !keep_wells {
            round.layout = Layout::new(round.level());
        }
        self.sparks.clear();
        let attempt = round.attempts.into();
        self.events.push("reset", &[("attempt", attempt)]);
    }

    /// Marks one more well of the stored solution on the field, if a hint is on offer.
    pub fn show_hint(&mut self) -> bool {
        let Some(round) = self.round.as_mut().filter(|round| round.offers_hint()) else {
            return false;
        };
        round.hints += 1;
        self.events.push("hint", &[("hints", round.hints as f64)]);
        true
    }

    /// The wells, while they may be changed.
    pub fn open_layout(&self) -> Option<&Layout> {
        let round = self.round().filter(|round| round.is_open());
        round.map(|round| &round.layout)
    }

    /// The round, ready for a change: an attempt that missed makes way for the next.
    fn next_attempt(&mut self) -> Option<&mut Round> {
        let round = self.round.as_mut().filter(|round| round.is_open())?;
        if round.phase != Phase::Aiming {
            round.retry();
        }
        Some(round)
    }

    /// Advances by 1/60 s.
    pub fn step(&mut self) {
        self.steps += 1;
        let now = self.time();
        self.sparks.prune(now);
        let Some(round) = &mut self.round else { return };
        let Some(dot) = round.step(now) else { return };
        self.sparks.emit(dot, now);

        let level = round.level();
        if let Some(rating) = round.rating() {
            self.complete_level(level, rating);
        } else if let Some(outcome) = round.outcome() {
            self.miss(outcome, dot);
        }
    }

    fn complete_level(&mut self, level: &Level, rating: u8) {
        self.stars.record(level, rating);
        self.sparks.burst(level.target, 260.0, 110, self.time());
        let fields = [("level", level.number.into()), ("stars", rating.into())];
        self.events.push("complete", &fields);
    }

    fn miss(&mut self, outcome: Outcome, dot: DVec2) {
        if outcome != Outcome::Lost {
            self.sparks.burst(dot, 60.0, 24, self.time());
        }
        self.events.push("miss", &[("x", dot.x), ("y", dot.y)]);
    }
}
